//! Writing a draft as TOML.

use std::fmt::Write;

use super::draft::{Case, Entry, Field, Item, Section, Value};

const WIDTH: usize = 100;

/// The part of a draft that some text came from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Origin {
    pub(super) entry: usize,
    pub(super) key: Option<&'static str>,
    pub(super) item: Option<usize>,
}

#[derive(Default)]
pub(super) struct Rendered {
    pub(super) text: String,
    /// Where each part starts, ascending.
    origins: Vec<(usize, Origin)>,
}

impl Rendered {
    pub(super) fn new(entries: &[Entry]) -> Self {
        let mut out = Self::default();
        for (index, entry) in entries.iter().enumerate() {
            out.entry(index, entry);
        }
        out
    }

    pub(super) fn origin(&self, offset: usize) -> Option<Origin> {
        self.origins[..self.origins.partition_point(|part| part.0 <= offset)].last().map(|part| part.1)
    }

    fn start(&mut self, origin: Origin) {
        self.origins.push((self.text.len(), origin));
    }

    fn entry(&mut self, index: usize, entry: &Entry) {
        if index > 0 {
            self.text.push('\n');
        }
        let origin = Origin { entry: index, key: None, item: None };
        self.start(origin);
        let header = match entry.section {
            Section::Dialect => "[dialect]".to_owned(),
            section => format!("[{}.{}]", section.key(), key(&entry.name)),
        };
        let _ = writeln!(self.text, "{}{header}", if entry.is_left_out { "# " } else { "" });
        for note in &entry.notes {
            let _ = writeln!(self.text, "# {}", wrap(note.split(' ')).join("\n#   "));
        }
        for (key, value) in entry.keys().iter().filter(|_| !entry.is_left_out) {
            self.pair(Origin { key: Some(key), ..origin }, key, value, entry.get("flags").is_some());
        }
    }

    fn pair(&mut self, origin: Origin, key: &str, value: &Value, is_flags: bool) {
        self.start(origin);
        let _ = match value {
            Value::Bool(flag) => writeln!(self.text, "{key} = {flag}"),
            Value::Integer(number) => writeln!(self.text, "{key} = {number}"),
            Value::Text(text) if key == "format" => writeln!(self.text, "{key} = {}", format(text)),
            Value::Text(text) if text.contains('\n') => writeln!(self.text, "{key} = {}", block(text)),
            Value::Text(text) => writeln!(self.text, "{key} = {}", string(text)),
            Value::List(items) if items.is_empty() => Ok(()),
            Value::List(items) => return self.list(origin, key, &spell(items, is_flags)),
        };
    }

    fn list(&mut self, origin: Origin, key: &str, items: &[String]) {
        let fits = key.len() + 3 + items.iter().map(|item| item.len() + 2).sum::<usize>() <= WIDTH;
        let (first, between, last) = if fits { ("", ", ", "") } else { ("\n  ", ",\n  ", ",\n") };
        let _ = write!(self.text, "{key} = [");
        for (index, item) in items.iter().enumerate() {
            self.text.push_str(if index == 0 { first } else { between });
            self.start(Origin { item: Some(index), ..origin });
            self.text.push_str(item);
        }
        let _ = writeln!(self.text, "{last}]");
    }
}

/// A case has no value where it follows from those before it.
fn spell(items: &[Item], is_flags: bool) -> Vec<String> {
    let (mut next, mut used_bits) = (Some(u64::from(is_flags)), 0_u64);
    let spell = |item: &Item| match item {
        Item::Text(text) => string(text),
        Item::Table(pairs) => table(pairs),
        Item::UnverifiedRelation(rule) => format!("{{ rule = {}, verify = false }}", string(rule)),
        Item::Field(item) => field(item),
        Item::Case(item @ Case { value, .. }) => {
            let shown = if is_flags && *value > 8 { format!("{value:#x}") } else { value.to_string() };
            let text = case(item, (next != Some(*value)).then_some(shown));
            used_bits |= value;
            next =
                if is_flags { 1_u64.checked_shl(u64::BITS - used_bits.leading_zeros()) } else { value.checked_add(1) };
            text
        }
    };
    items.iter().map(spell).collect()
}

fn case(Case { keyword, rust_name, .. }: &Case, value: Option<String>) -> String {
    if rust_name.is_none() {
        return string(&value.map_or_else(|| keyword.clone(), |value| format!("{keyword} = {value}")));
    }
    let pairs = [("name", Some(keyword.clone())), ("value", value), ("rust_name", rust_name.clone())];
    table(&pairs.into_iter().filter_map(|(key, text)| Some((key, text?))).collect::<Vec<_>>())
}

fn field(field @ Field { name, default, doc, hint, .. }: &Field) -> String {
    if doc.is_empty() && hint.is_none() {
        let default = default.as_ref().map(|default| format!(" = {default}")).unwrap_or_default();
        return string(&format!("{name}: {}{default}", field.is()));
    }
    let mut pairs = vec![("name", name.clone()), ("is", field.is())];
    pairs.extend(default.as_ref().map(|default| ("default", unquoted(default))));
    pairs.extend(hint.clone().map(|hint| ("hint", hint)));
    pairs.extend((!doc.is_empty()).then(|| ("doc", doc.clone())));
    table(&pairs)
}

/// In a table, a string has no quotes of its own.
fn unquoted(literal: &str) -> String {
    let Some(inner) = literal.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\''])) else {
        return literal.to_owned();
    };
    inner.split("\\\\").map(|part| part.replace('\\', "")).collect::<Vec<_>>().join("\\")
}

fn table(pairs: &[(&str, String)]) -> String {
    let pairs: Vec<_> = pairs.iter().map(|(key, text)| format!("{key} = {}", string(text))).collect();
    format!("{{ {} }}", pairs.join(", "))
}

fn key(name: &str) -> String {
    let is_bare = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    if is_bare { name.to_owned() } else { string(name) }
}

fn string(text: &str) -> String {
    if text.contains(['"', '\\']) && !text.contains(|c: char| c == '\'' || c.is_control()) {
        return format!("'{text}'");
    }
    // JSON's escapes are all TOML's too, but it leaves the delete character bare.
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

/// A string of several lines, which ends in a line break.
fn block(text: &str) -> String {
    if text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
        string(text)
    } else if !text.contains('\\') && !text.contains("\"\"\"") {
        format!("\"\"\"\n{text}\n\"\"\"")
    } else if !text.contains("'''") {
        format!("'''\n{text}\n'''")
    } else {
        string(text)
    }
}

/// A format on one line if it fits, and else on its own lines.
fn format(text: &str) -> String {
    if text.len() + "format = \"\"".len() <= WIDTH {
        return string(text);
    }
    // The space in the literal `` ` ` `` is no place for a line break.
    let mut is_in_literal = false;
    let words = text.split(|c| {
        is_in_literal ^= c == '`';
        c == ' ' && !is_in_literal
    });
    block(&format!("  {}", wrap(words).join("\n  ")))
}

fn wrap<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.len() + 5 <= WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
