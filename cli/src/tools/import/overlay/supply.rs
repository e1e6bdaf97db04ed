//! Taking back the losses of an import that its overlay makes good, so that the report says what is still to do.

use super::super::draft::{Entry, Item, Section};
use super::Overlay;
use super::merge::NAMED_LISTS;
use super::table::Table;

impl Overlay {
    /// Gives each entry the formats and traits that the overlay has the parts for, and drops the notes that it answers.
    pub(in super::super) fn supply(&self, entries: &mut [Entry]) {
        for entry in entries.iter_mut().filter(|entry| !entry.is_left_out) {
            let tables = self.tables_of(entry);
            let gives = |key| tables.iter().any(|table| table.get(key).is_some());
            let has_hook = |hook| tables.iter().flat_map(|table| table.items("hooks")).any(|item| item.name == hook);
            if gives("replace") || NAMED_LISTS.into_iter().any(gives) {
                // What the overlay changes must stay in the op, and not move to a template.
                entry.class = None;
            }
            if entry.section == Section::Ops {
                if gives("format") || has_hook("syntax") {
                    entry.regain_syntax();
                    entry.has_overlaid_syntax = true;
                } else if !entry.has_hook("syntax")
                    && entry.lost_format().is_some_and(|format| self.has_directives_of(format))
                {
                    let format = entry.regain_syntax().unwrap_or_default();
                    entry.set_text("format", &format);
                }
                let traits = entry.take_missing(|part| self.trait_for(part).is_some());
                for name in traits.iter().filter_map(|part| self.trait_for(part)) {
                    entry.push("traits", Item::Text(name.to_owned()));
                }
            } else if entry.has_text_body() && gives("parameters") {
                entry.regain_syntax();
                entry.remove("parameters");
                entry.remove("format");
            }
            if gives("checks") || has_hook("verify") || has_hook("verify_regions") {
                entry.take_missing(|part| ["verifier", "region verifier"].contains(&part));
            }
            if entry.section == Section::Dialect
                && tables.iter().flat_map(|table| table.items("replace")).any(|key| key.name == "open")
            {
                entry.notes.retain(|note| !note.starts_with("loosened"));
            }
            if entry.section == Section::Constraints && (gives("is") || has_hook("check")) {
                entry.notes.clear();
            }
        }
    }

    /// What the overlay says of the entry, and the templates that it gives it.
    fn tables_of(&self, entry: &Entry) -> Vec<&Table> {
        let path = entry.path();
        let mut tables: Vec<_> = self.tables.iter().filter(|table| table.path() == path).collect();
        let templates = tables.iter().flat_map(|table| table.items("extends"));
        let templates: Vec<_> = templates.filter_map(|name| self.find("templates", &name.name)).collect();
        tables.extend(templates);
        tables
    }

    fn find(&self, section: &str, name: &str) -> Option<&Table> {
        self.tables.iter().find(|table| table.section.name == section && table.title().name == name)
    }

    /// Whether the format has directives that the overlay declares, and no others.
    fn has_directives_of(&self, format: &str) -> bool {
        let after = format.split('`').step_by(2).flat_map(|text| text.split("custom").skip(1));
        let mut names = after.filter_map(|rest| rest.trim_start().strip_prefix('<')?.split('>').next()).peekable();
        names.peek().is_some() && names.all(|name| self.find("directives", name.trim()).is_some())
    }

    /// The overlay's trait for a C++ one: that of the same name, with or without a prefix such as `HLO_`.
    fn trait_for(&self, cpp_name: &str) -> Option<&str> {
        let table = self.find("traits", cpp_name).or_else(|| self.find("traits", cpp_name.split_once('_')?.1))?;
        Some(&table.title().name)
    }
}
