//! Making a draft pass the checker, by giving up exactly the parts that its mistakes point at.
//!
//! Every step takes something out of the draft, or is taken only once, so the rounds come to an end.

use std::collections::BTreeMap;

use heck::ToUpperCamelCase;
use tomlir_ods::{Library, catalog};

use super::draft::{Arity, Entry, Item, Section, Subject, Value};
use super::render::{Origin, Rendered};

const FILE: &str = "<imported>";

pub(super) fn until_sound(entries: &mut [Entry], library: &Library) -> Result<(), String> {
    loop {
        let rendered = Rendered::new(entries);
        let Err(errors) = library.load_str(FILE, &rendered.text) else {
            open_to_what_is_left_out(entries);
            return Ok(());
        };
        let places = catalog::places(&errors).into_iter().filter(|place| place.0 == FILE);
        let mut mistakes = BTreeMap::new();
        for (origin, message) in places.filter_map(|(_, offset, message)| Some((rendered.origin(offset)?, message))) {
            mistakes.entry(origin).or_insert(message);
        }
        // A mistake in an earlier stage may be the cause of those in later ones.
        let stage = mistakes.keys().map(|origin| stage(&entries[origin.entry], origin)).min();
        mistakes.retain(|origin, _| Some(self::stage(&entries[origin.entry], origin)) == stage);
        let mut has_changed = false;
        // From the back, so that taking an item out moves none that is still to come.
        for (origin, message) in mistakes.into_iter().rev() {
            has_changed |= repair(&mut entries[origin.entry], origin, message);
        }
        if !has_changed {
            return Err(format!("this dialect cannot be made into a spec:\n{errors}"));
        }
    }
}

fn open_to_what_is_left_out(entries: &mut [Entry]) {
    let Some((dialect, others)) = entries.split_first_mut() else { return };
    for entry in others.iter().filter(|entry| entry.is_left_out) {
        match entry.section {
            Section::Types | Section::Attributes | Section::Ops => dialect.open_to(entry.section),
            Section::Enums => dialect.open_to(Section::Attributes),
            _ => {}
        }
    }
}

fn stage(entry: &Entry, origin: &Origin) -> (usize, bool) {
    const ORDER: [Section; 6] =
        [Section::Dialect, Section::Enums, Section::Constraints, Section::Types, Section::Attributes, Section::Ops];
    let section = ORDER.iter().position(|section| *section == entry.section).unwrap_or(ORDER.len());
    (section, origin.key == Some("format"))
}

/// Whether there was something to give up.
fn repair(entry: &mut Entry, origin: Origin, why: &str) -> bool {
    match (entry.section, origin.key, origin.item) {
        _ if entry.is_left_out => return false,
        (Section::Patterns, ..) => entry.leave_out(why),
        (_, Some(key @ ("hooks" | "checks")), Some(index)) => drop_item(entry, key, index, why),
        (Section::Dialect, ..) => return false,
        (_, Some("format"), _) if rename_directive(entry, why) => {}
        (_, Some(key @ ("rust_name" | "alias" | "default_dialect")), _) => {
            entry.remove(key);
            entry.note(format!("not imported: its `{key}` ({why})"));
        }
        (_, Some(key @ ("traits" | "relations" | "cases")), Some(index)) => drop_item(entry, key, index, why),
        (Section::Types | Section::Attributes, Some("format" | "parameters"), _) if !entry.has_text_body() => {
            // A hook can stand in for a format, but not for parameters.
            entry.spare_hooks.retain(|_| origin.key == Some("format"));
            entry.give_up_syntax(why);
        }
        (Section::Types | Section::Attributes, Some("parameters"), _) => return false,
        (Section::Constraints, Some("is"), _) => loosen_constraint(entry, why),
        (Section::Ops, Some("format"), _) => {
            let lacks_result =
                entry.fields("results").any(|result| why.ends_with(&format!("type of `{}`", result.name)));
            if !(lacks_result && entry.take_spare_hook("infer")) {
                entry.give_up_syntax(why);
            }
        }
        (Section::Ops, Some(key), Some(index)) => loosen_field(entry, key, index, why),
        _ => entry.leave_out(why),
    }
    true
}

/// C++ can overload a directive, or give it the name of a type, and Rust cannot. So the entry gets one of its own.
fn rename_directive(entry: &mut Entry, why: &str) -> bool {
    let Some((name, _)) = why.strip_prefix("the directive `").and_then(|rest| rest.split_once('`')) else {
        return false;
    };
    let (suffix, format) = (format!("Of{}", entry.name.to_upper_camel_case()), entry.format().unwrap_or_default());
    let renamed = format.replace(&format!("custom<{name}>"), &format!("custom<{name}{suffix}>"));
    let is_new = !name.ends_with(&suffix) && renamed != format;
    if is_new {
        entry.set_text("format", &renamed);
        entry.note(format!("renamed: custom<{name}> is custom<{name}{suffix}> here ({why})"));
    }
    is_new
}

fn drop_item(entry: &mut Entry, key: &str, index: usize, why: &str) {
    if let Some(item) = entry.items_mut(key).map(|items| items.remove(index)) {
        entry.note(format!("not imported: {} ({why})", item.title()));
    }
}

fn loosen_constraint(entry: &mut Entry, why: &str) {
    let anything = entry.subject.unwrap_or(Subject::Type).anything();
    match entry.remove("is") {
        Some(Value::Text(was)) if was != anything => {
            entry.note(format!("loosened: it was {was} ({why})"));
            entry.set_text("is", anything);
        }
        _ => entry.leave_out(why),
    }
}

/// Gives up the field's default, or else its constraint, or else the op.
fn loosen_field(op: &mut Entry, key: &str, index: usize, why: &str) {
    let subject = match key {
        "operands" | "results" => Subject::Type,
        "attributes" | "properties" => Subject::Attribute,
        "regions" => Subject::Region,
        _ => return op.leave_out(why),
    };
    let Some(Item::Field(field)) = op.items_mut(key).map(|items| &mut items[index]) else { return op.leave_out(why) };
    let name = field.name.clone();
    if let Some(default) = field.default.take() {
        field.arity = Arity::Optional;
        op.note(format!("not imported: the default of `{name}`, {default} ({why})"));
    } else if field.constraint != subject.anything() {
        let was = std::mem::replace(&mut field.constraint, subject.anything().to_owned());
        op.note(format!("loosened: `{name}` was {was} ({why})"));
        // An attribute's constraint decides how it is written.
        if subject == Subject::Attribute && op.prints(&name) {
            op.give_up_syntax(&format!("the syntax of `{name}` is not known"));
        }
    } else {
        op.leave_out(why);
    }
}
