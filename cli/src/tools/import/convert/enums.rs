//! Enums, whether an attribute of the dialect holds them or an integer does.

use std::collections::HashMap;

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::super::draft::{Case, Entry, Item, Section, Value};
use super::super::dump::Record;
use super::constraint::Converted;
use super::term::Term;
use super::{Importer, cpp, directive, format};

impl<'a> Importer<'a> {
    /// The entry for an `EnumAttr` of this dialect, unless its syntax is C++.
    pub(super) fn enum_attribute(&mut self, attribute: Record<'a>) -> Option<Entry> {
        let info = attribute.record("enum").filter(|_| attribute.is("EnumAttr"))?;
        let format = is_declarative(attribute).then(|| format::of(attribute))?;
        let mut entry = self.enum_entry(attribute, info, &["Attr"]);
        if attribute.text("mnemonic") != entry.name.to_snake_case() {
            entry.set_text("mnemonic", attribute.text("mnemonic"));
        }
        if format != "`<` $value `>`" {
            entry.set_text("format", &format);
        }
        Some(entry)
    }

    /// An enum that is stored as an integer. One of another dialect is copied, unless that has a spec.
    pub(super) fn integer_enum(&mut self, info: Record<'a>) -> Converted {
        let name = info.text("className");
        let owner = self.dialect_in(&cpp::normalize(info.text("cppNamespace")));
        if let Some(owner) = owner.filter(|owner| *owner != self.name())
            && self.catalog(owner).is_some_and(|names| {
                names.constraints.contains(name) && !names.mnemonics.values().any(|held| held == name)
            })
        {
            return self.used(owner, name);
        }
        let mut entry = self.enum_entry(info, info, &[]);
        let bits = info.integer("bitwidth").or_else(|| info.record("valueType")?.integer("bitwidth"));
        entry.set_text("stored_as", &format!("i{}", bits.unwrap_or(32)));
        self.entries.push(entry);
        self.known[info.name].clone()
    }

    /// An enum as a parameter, for which it does not matter how an attribute would store it.
    pub(super) fn enum_parameter(&mut self, info: Record<'a>) -> Converted {
        let holds_it = |attribute: &Record<'a>| attribute.record("enum").is_some_and(|held| held.name == info.name);
        let attributes = self.dump.instances("EnumAttr").into_iter().filter(holds_it);
        let held = attributes
            .filter(|attribute| is_declarative(*attribute))
            .find_map(|attribute| self.known.get(attribute.name));
        self.known.get(info.name).or(held).cloned().unwrap_or_else(|| self.integer_enum(info))
    }

    /// An `EnumParameter` with a printer of its own writes flags bare, whatever the enum asks for.
    fn is_quoted(&self, info: Record<'_>) -> bool {
        let prints_it = |parameter: &Record<'_>| {
            parameter.has("printer") && cpp::unqualified(parameter.text("cppType")) == info.text("className")
        };
        info.has("printBitEnumQuoted") && !self.dump.instances("EnumParameter").iter().any(prints_it)
    }

    fn enum_entry(&mut self, record: Record<'a>, info: Record<'a>, suffixes: &[&str]) -> Entry {
        let shipped = self.shipped_name('#', record.text("mnemonic"));
        let name = self.claim(shipped.as_deref().unwrap_or(info.text("className")), suffixes);
        let mut entry = super::documented(Section::Enums, &name, record);
        self.known.insert(record.name, Converted::exact(Term::Word(name)));
        let is_flags = is_flags(info);
        if is_flags {
            entry.set("flags", Value::Bool(true));
            entry.set_text(
                "separator",
                info.verbatim("separator").filter(|separator| *separator != " | ").unwrap_or_default(),
            );
            if self.is_quoted(info) {
                entry.set("quoted", Value::Bool(true));
            }
            let is_group = |case: Record<'_>| case.integer("value").is_some_and(|bits| bits.count_ones() > 1);
            if !info.has("printBitEnumPrimaryGroups") && info.records("enumerants").any(is_group) {
                entry.set("primary_groups", Value::Bool(false));
            }
        }
        let mut keywords = HashMap::new();
        for case in info.records("enumerants") {
            let keyword = keyword(case);
            let Some(value) = case.integer("value").filter(|&value| is_flags || value >= 0).map(i64::cast_unsigned)
            else {
                entry.note(format!("not imported: the case `{keyword}`, whose value is negative"));
                continue;
            };
            match *keywords.entry(value).or_insert(keyword) {
                first if first == keyword => entry.push("cases", Item::Case(self::case(case, value))),
                first => entry.note(format!("not imported: the case `{keyword}`, which has the value of `{first}`")),
            }
        }
        entry
    }
}

pub(super) fn is_declarative(attribute: Record<'_>) -> bool {
    attribute.has("assemblyFormat") && directive::first_in_cpp(&format::of(attribute)).is_none()
}

fn is_flags(info: Record<'_>) -> bool {
    info.is("BitEnumBase") || info.is("BitEnumAttr")
}

fn keyword(case: Record<'_>) -> &str {
    case.verbatim("str").unwrap_or(case.text("symbol"))
}

fn case(case: Record<'_>, value: u64) -> Case {
    let keyword = keyword(case).to_owned();
    let symbol = case.text("symbol").to_upper_camel_case();
    let symbol = if symbol.starts_with(char::is_uppercase) { symbol } else { format!("Case{symbol}") };
    Case { rust_name: (!is_word(&keyword)).then_some(symbol), keyword, value }
}

fn is_word(keyword: &str) -> bool {
    keyword.starts_with(|c: char| c.is_ascii_alphabetic())
        && keyword.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// A case as a default or a pattern writes it.
pub(super) fn literal(case: Record<'_>) -> String {
    let keyword = keyword(case);
    if is_word(keyword) { keyword.to_owned() } else { format!("{keyword:?}") }
}

/// The case that C++ such as `Mode::Fast | Mode::Safe` names, as a spec writes it.
pub(super) fn default(info: Record<'_>, code: &str) -> Option<String> {
    let is_zero = code == "{}" || code == "0" || cpp::constructs(code, info.text("className"));
    let case = |path: &str| {
        let is_it = |case: &Record<'_>| match is_zero {
            true => case.integer("value") == Some(0),
            false => cpp::is_path(path) && case.text("symbol") == cpp::unqualified(path),
        };
        info.records("enumerants").find(is_it).map(literal)
    };
    let cases = code.split('|').map(case).collect::<Option<Vec<_>>>().map(|cases| cases.join(" | "));
    cases.or_else(|| (is_zero && is_flags(info)).then(|| "0".to_owned()))
}
