//! A spec as a tree of values with spans. TOML and the derive both produce one.

use std::collections::HashSet;
use std::rc::Rc;

use toml::de::{DeTable, DeValue};

use super::{Key, Keyword};
use crate::support::{CollectVec, File, Mistakes, Span, Text};

#[derive(Clone)]
pub(crate) enum Node {
    Text(Text),
    Bool(bool, Span),
    /// As it is written.
    Number(Text),
    Array(Vec<Node>, Span),
    Table(Table),
}

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) entries: Vec<(Text, Node)>,
    pub(crate) span: Span,
}

impl Node {
    pub(crate) fn span(&self) -> &Span {
        match self {
            Self::Text(text) | Self::Number(text) => text.span(),
            Self::Bool(_, span) | Self::Array(_, span) | Self::Table(Table { span, .. }) => span,
        }
    }

    pub(crate) fn as_text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn as_table(&self) -> Option<&Table> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }
}

impl Table {
    pub(crate) fn empty(span: &Span) -> Self {
        Self { entries: Vec::new(), span: span.clone() }
    }

    /// Lists that are given twice are joined; of other values the later counts.
    pub(crate) fn set(&mut self, key: Text, node: Node) {
        match (self.entries.iter_mut().find(|entry| *entry.0 == *key), node) {
            (Some((_, Node::Array(items, _))), Node::Array(mut more, _)) => items.append(&mut more),
            (Some(entry), node) => entry.1 = node,
            (None, node) => self.entries.push((key, node)),
        }
    }

    /// [Sets](Self::set) `key` to what `other` has for it, if anything.
    pub(crate) fn add_from(&mut self, other: &Self, key: Key) {
        if let Some((key, node)) = other.entries.iter().find(|entry| *entry.0 == *key.word()) {
            self.set(key.clone(), node.clone());
        }
    }
}

/// These expect a table that the schema has been applied to, and take any other value as absent.
impl Table {
    pub(crate) fn get(&self, key: Key) -> Option<&Node> {
        self.entries.iter().find(|entry| *entry.0 == *key.word()).map(|entry| &entry.1)
    }

    pub(crate) fn text(&self, key: Key) -> Option<&Text> {
        self.get(key)?.as_text()
    }

    pub(crate) fn string(&self, key: Key) -> Option<String> {
        self.text(key).map(Text::to_string)
    }

    pub(crate) fn flag(&self, key: Key) -> Option<bool> {
        match self.get(key)? {
            Node::Bool(value, _) => Some(*value),
            _ => None,
        }
    }

    pub(crate) fn array(&self, key: Key) -> &[Node] {
        match self.get(key) {
            Some(Node::Array(items, _)) => items,
            _ => &[],
        }
    }

    pub(crate) fn texts(&self, key: Key) -> impl Iterator<Item = &Text> + use<'_> {
        self.array(key).iter().filter_map(Node::as_text)
    }

    pub(crate) fn word<Word: Keyword>(&self, key: Key) -> Option<Word> {
        Word::from_word(self.text(key)?)
    }

    /// Where it lists `hook`, if it does.
    pub(crate) fn hook(&self, hook: impl Keyword) -> Option<&Text> {
        self.texts(Key::Hooks).find(|listed| ***listed == *hook.word())
    }

    /// The hooks that it lists, each once and in a fixed order.
    pub(crate) fn hooks<Hook: Keyword>(&self) -> Vec<Hook> {
        Hook::ALL.iter().copied().filter(|&hook| self.hook(hook).is_some()).collect_vec()
    }

    /// The named tables in the table at `key`, such as the ops in `ops`.
    pub(crate) fn tables(&self, key: Key) -> impl Iterator<Item = (&Text, &Table)> + use<'_> {
        let entries = self.get(key).and_then(Node::as_table).map_or(&[][..], |table| &table.entries);
        entries.iter().filter_map(|(name, node)| Some((name, node.as_table()?)))
    }
}

/// Reads as much of a TOML file as can be read.
pub(crate) fn parse_toml(file: &Rc<File>, mistakes: &mut Mistakes) -> Table {
    let span = |range| Span { file: file.clone(), range };
    let (mut root, mut errors) = DeTable::parse_recoverable(&file.text);

    // The TOML parser takes an invisible character for a part of what is beside it, and blames that. So the first
    // of a line is reported alone, and the file is read again with spaces for all of that line's.
    let line_of = |range: &std::ops::Range<usize>| file.line_of(range.start).0;
    let mut reported_lines = HashSet::new();
    for (at, name) in errors.iter().filter_map(|error| span(error.span()?).first_invisible()) {
        if reported_lines.insert(line_of(&at.range)) {
            mistakes.add(&at, format!("TOML does not allow the invisible character {name} here"));
        }
    }
    let mut cleaned = String::new();
    if !reported_lines.is_empty() {
        for (at, character) in file.text.char_indices() {
            match tomlir_report::invisible(character) {
                Some(_) if reported_lines.contains(&line_of(&(at..at))) => cleaned += &" ".repeat(character.len_utf8()),
                _ => cleaned.push(character),
            }
        }
        (root, errors) = DeTable::parse_recoverable(&cleaned);
    }

    for error in errors {
        let range = error.span().unwrap_or(0..0);
        let key = file.text.get(range.clone()).filter(|_| error.message() == "duplicate key");
        let message = key.map_or_else(|| error.message().to_owned(), |key| format!("`{key}` is defined twice"));
        if !reported_lines.contains(&line_of(&range)) {
            mistakes.add(&span(range), message);
        }
    }
    convert_table(root.get_ref(), span(0..0))
}

/// The entries come in the order of the file.
fn convert_table(table: &DeTable<'_>, span: Span) -> Table {
    let at = |range| Span { file: span.file.clone(), range };
    let mut entries = table.iter().collect_vec();
    entries.sort_unstable_by_key(|(key, _)| key.span().start);
    let mut converted = Table::empty(&span);
    for (key, value) in entries {
        converted
            .entries
            .push((Text::from_toml(key.get_ref(), at(key.span())), convert(value.get_ref(), at(value.span()))));
    }
    converted
}

fn convert(value: &DeValue<'_>, span: Span) -> Node {
    match value {
        DeValue::String(text) => Node::Text(Text::from_toml(text, span)),
        DeValue::Boolean(value) => Node::Bool(*value, span),
        DeValue::Table(table) => Node::Table(convert_table(table, span)),
        DeValue::Array(items) => {
            let at = |range| Span { file: span.file.clone(), range };
            Node::Array(items.iter().map(|item| convert(item.get_ref(), at(item.span()))).collect_vec(), span)
        }
        DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_) => {
            Node::Number(Text::new(span.file.text.get(span.range.clone()).unwrap_or_default(), span.clone()))
        }
    }
}
