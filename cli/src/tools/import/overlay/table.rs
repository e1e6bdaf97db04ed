//! The entries of a TOML file, with each value kept as it is written, so that an error can be traced back to it.

use std::ops::Range;

use toml_edit::{Document, TableLike};
use tomlir_ods::catalog::{Excerpt, Findings};

/// Text that is put together from excerpts.
#[derive(Clone, Default)]
pub(super) struct Traced {
    pub(super) text: String,
    /// Where each excerpt starts, ascending.
    origins: Vec<(usize, Origin)>,
}

#[derive(Clone)]
pub(super) struct Origin {
    pub(super) at: Excerpt,
    pub(super) is_imported: bool,
}

impl Traced {
    pub(super) fn of(at: Excerpt, is_imported: bool) -> Self {
        Self { text: at.text().to_owned(), origins: vec![(0, Origin { at, is_imported })] }
    }

    /// Appends `punctuation`, and then `other`.
    pub(super) fn push(&mut self, punctuation: &str, other: &Self) {
        self.text.push_str(punctuation);
        self.origins.extend(other.origins.iter().map(|(start, origin)| (self.text.len() + start, origin.clone())));
        self.text.push_str(&other.text);
    }

    /// Where the bytes in `range` were written. Punctuation counts as the excerpt that follows it.
    pub(super) fn origin(&self, range: Range<usize>) -> Option<Origin> {
        let reaches = |(start, origin): &&(usize, Origin)| range.start < start + origin.at.text().len();
        let (start, origin) = self.origins.iter().find(reaches).or(self.origins.last())?;
        let at = origin.at.part(range.start.saturating_sub(*start)..range.end.saturating_sub(*start));
        Some(Origin { at, ..*origin })
    }
}

/// A key, or an item of a list.
#[derive(Clone)]
pub(super) struct Named {
    /// Of a field or a case, its name. Of any other string, the string.
    pub(super) name: String,
    pub(super) at: Excerpt,
    pub(super) written: Traced,
}

#[derive(Clone)]
pub(super) enum Value {
    One(Traced),
    List(Vec<Named>),
}

/// `[section.name]`, or `[dialect]`, which has no name.
#[derive(Clone)]
pub(super) struct Table {
    pub(super) section: Named,
    pub(super) name: Option<Named>,
    pub(super) pairs: Vec<(Named, Value)>,
}

impl Table {
    /// The last key of its heading.
    pub(super) fn title(&self) -> &Named {
        self.name.as_ref().unwrap_or(&self.section)
    }

    /// As the report calls it: `ops.add`.
    pub(super) fn path(&self) -> String {
        let section = &self.section.name;
        self.name.as_ref().map_or_else(|| section.clone(), |name| format!("{section}.{}", name.name))
    }

    pub(super) fn get(&self, key: &str) -> Option<&(Named, Value)> {
        self.pairs.iter().find(|pair| pair.0.name == key)
    }

    pub(super) fn take(&mut self, key: &str) -> Option<(Named, Value)> {
        self.pairs.iter().position(|pair| pair.0.name == key).map(|index| self.pairs.remove(index))
    }

    pub(super) fn items(&self, key: &str) -> &[Named] {
        if let Some((_, Value::List(items))) = self.get(key) { items } else { &[] }
    }

    /// Writes it, with the lines of `comments` under its heading.
    pub(super) fn write(&self, comments: &str, out: &mut Traced) {
        out.push("[", &self.section.written);
        self.name.iter().for_each(|name| out.push(".", &name.written));
        out.text += &format!("]\n{comments}");
        for (key, value) in &self.pairs {
            out.push("", &key.written);
            match value {
                Value::One(written) => out.push(" = ", written),
                Value::List(items) => {
                    let fits = items.iter().map(|item| item.written.text.len() + 2).sum::<usize>() <= 85;
                    let (first, between, last) = if fits { ("", ", ", "]") } else { ("\n  ", ",\n  ", ",\n]") };
                    out.text += " = [";
                    for (index, item) in items.iter().enumerate() {
                        out.push(if index == 0 { first } else { between }, &item.written);
                    }
                    out.text += last;
                }
            }
            out.text += "\n";
        }
    }
}

pub(super) struct Reader<'a> {
    pub(super) file: &'a Excerpt,
    pub(super) is_imported: bool,
    pub(super) findings: &'a mut Findings,
}

impl Reader<'_> {
    pub(super) fn tables(&mut self) -> Vec<Table> {
        let document = match Document::parse(self.file.text()) {
            Ok(document) => document,
            Err(error) => {
                self.findings.add(&self.file.part(error.span().unwrap_or(0..0)), error.message(), None);
                return Vec::new();
            }
        };
        let mut tables = Vec::new();
        for (section, entries) in self.subtables(document.as_table()) {
            if section.name == "dialect" {
                tables.push(Table { section, name: None, pairs: self.pairs(entries) });
                continue;
            }
            for (name, entry) in self.subtables(entries) {
                tables.push(Table { section: section.clone(), name: Some(name), pairs: self.pairs(entry) });
            }
        }
        tables
    }

    fn named(&self, name: &str, span: Option<Range<usize>>) -> Named {
        let at = self.file.part(span.unwrap_or(0..0));
        Named { name: name.to_owned(), written: Traced::of(at.clone(), self.is_imported), at }
    }

    fn keys<'t>(&self, table: &'t dyn TableLike) -> Vec<(Named, &'t toml_edit::Item)> {
        table.iter().map(|(key, item)| (self.named(key, table.key(key).and_then(toml_edit::Key::span)), item)).collect()
    }

    fn subtables<'t>(&mut self, table: &'t dyn TableLike) -> Vec<(Named, &'t dyn TableLike)> {
        let mut found = Vec::new();
        for (key, item) in self.keys(table) {
            match item.as_table_like() {
                Some(inner) => found.push((key, inner)),
                None => self.findings.add(&key.at, &format!("`{}` must be a table", key.name), None),
            }
        }
        found
    }

    fn pairs(&self, table: &dyn TableLike) -> Vec<(Named, Value)> {
        let value = |item: &toml_edit::Item| match (item.as_array(), item.as_array_of_tables()) {
            (Some(items), _) => Value::List(items.iter().map(|item| self.item(item)).collect()),
            (_, Some(tables)) => Value::List(tables.iter().map(|table| self.table_item(table)).collect()),
            _ => Value::One(self.inline(item)),
        };
        self.keys(table).into_iter().map(|(key, item)| (key, value(item))).collect()
    }

    fn item(&self, item: &toml_edit::Value) -> Named {
        let text = item.as_str().or_else(|| item.as_inline_table()?.get("name")?.as_str()).unwrap_or_default();
        self.named(text.split([':', '=']).next().unwrap_or_default().trim(), item.span())
    }

    /// An item that is written `[[ops.name.key]]`.
    fn table_item(&self, table: &toml_edit::Table) -> Named {
        let name = table.get("name").and_then(toml_edit::Item::as_str).unwrap_or_default();
        Named { written: self.inline_table(table), ..self.named(name, table.span()) }
    }

    fn inline(&self, item: &toml_edit::Item) -> Traced {
        item.as_table_like().map_or_else(|| self.named("", item.span()).written, |table| self.inline_table(table))
    }

    fn inline_table(&self, table: &dyn TableLike) -> Traced {
        let mut out = Traced { text: "{".to_owned(), origins: Vec::new() };
        for (index, (key, item)) in self.keys(table).into_iter().enumerate() {
            out.push(if index == 0 { " " } else { ", " }, &key.written);
            out.push(" = ", &self.inline(item));
        }
        out.text += " }";
        out
    }
}
