//! The questions that an editor asks about a place in a file.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use super::items::{Item, Role, items};
use super::names::{Lookup, plain_entry};
use super::site::{self, Names, Site};
use super::symbol::Docs;
use super::{Analysis, Kind, Place, Symbol, fields};
use crate::support::{File, Span};
use crate::syntax::schema::{Property, Shape};
use crate::syntax::{Key, Keyword};
use crate::tables::{Entry, Section};

/// An entry of a file.
pub struct Outline {
    pub symbol: Symbol,
    /// From its key to its last value.
    pub extent: Range<usize>,
    pub fields: Vec<Symbol>,
}

impl Analysis {
    fn file(&self, path: &Path) -> Option<&Rc<File>> {
        self.dialect.files.iter().map(|(_, file)| file).find(|file| file.path.as_deref() == Some(path))
    }

    /// The name at `offset` of the file at `path`, and what it stands for.
    pub fn symbol_at(&self, path: &Path, offset: usize) -> Option<(Range<usize>, Symbol)> {
        let file = self.file(path)?;
        self.symbol_in(file, items(&file.text).iter().find(|item| touches(&item.range, offset))?, offset)
    }

    fn symbol_in(&self, file: &Rc<File>, item: &Item<'_>, offset: usize) -> Option<(Range<usize>, Symbol)> {
        let (text, start) = (&file.text[item.range.clone()], item.range.start);
        if item.role != Role::String {
            let symbol = match (site::properties(&item.path), item.path.as_slice()) {
                _ if item.role == Role::Bare => None,
                (Some(keys), _) => keys.iter().find(|property| property.key.word() == text).map(key),
                (None, [section]) => self.entry_symbol(Key::from_word(section)?, text),
                (None, _) => None,
            };
            return Some((item.range.clone(), symbol?));
        }
        let site = Site::new(&item.path, text).filter(|_| text.is_char_boundary(offset - start))?;
        let (lookup, word) = (Lookup { analysis: self, site: &site, file, start }, site.word_at(offset - start));
        let (sets, name) = (site.names(&word), &text[word.clone()]);
        if let Some(symbol) = lookup.find(&sets, name) {
            return Some((start + word.start..start + word.end, symbol));
        }
        // `x.name`, of which the part at the cursor is meant.
        let cursor = offset - start - word.start;
        let from = name[..cursor].rfind('.').map_or(0, |dot| dot + 1);
        let part = name[from..].split('.').next()?;
        let symbol = match from {
            0 => lookup.find(&sets, part),
            _ => lookup.members(&name[..from - 1])?.into_iter().find(|member| member.name == part),
        };
        Some((start + word.start + from..start + word.start + from + part.len(), symbol?))
    }

    /// The entry that this spec has under `[section.name]`.
    fn entry_symbol(&self, section: Key, name: &str) -> Option<Symbol> {
        let scope = &self.dialect.scope;
        let of_section = |section| {
            let mut entries = scope.entries.values().map(|def| def.entry());
            entries.find(|entry| entry.section == section && *entry.name == *name)
        };
        let entry = match section {
            Key::Ops => scope.ops.get(name),
            Key::Types => of_section(Section::Type),
            Key::Attributes => of_section(Section::Attribute),
            Key::Enums => of_section(Section::Enum),
            Key::Traits => of_section(Section::Trait),
            Key::Interfaces => of_section(Section::Interface),
            Key::Constraints => scope.constraints.get(name).map(|def| &def.entry),
            Key::Directives => scope.directives.get(name).map(|def| &def.entry),
            Key::Functions => return scope.functions.iter().find(|def| *def.name == *name).map(Symbol::of_function),
            _ => return self.table(section, name).map(|(name, table)| plain_entry(section, name, table)),
        };
        entry.map(|entry| Symbol::of_entry(name, entry))
    }

    /// Its ops, or its types or attributes, under the names that they have in MLIR.
    pub fn declared(&self, section: Section) -> Vec<Symbol> {
        let ops = self.dialect.ops.iter().map(|op| &op.entry);
        let entries = ops.chain(self.dialect.parametrics.iter().map(|def| &def.entry));
        let symbol = |entry: &Rc<Entry>| Symbol::of_entry(&entry.full_name(), entry);
        entries.filter(|entry| entry.section == section).map(symbol).collect()
    }

    /// What can be written at `offset`, and the text that it would replace. `uses` can have any of `dialects`.
    pub fn completions(&self, path: &Path, offset: usize, dialects: &[&str]) -> Option<(Range<usize>, Vec<Symbol>)> {
        let file = self.file(path)?;
        // With a letter at the cursor there is an item there, also on an empty line.
        let typed = format!("{}x{}", file.text.get(..offset)?, &file.text[offset..]);
        let all = items(&typed);
        let item = all.iter().find(|item| item.range.contains(&offset))?;
        let range = item.range.start..item.range.end - 1;
        let (range, mut symbols) = match item.role {
            Role::Header | Role::Key => {
                let is_beside = |other: &&Item<'_>| other.table == item.table && other.path == item.path;
                let beside = all.iter().filter(is_beside).filter(|other| other.role == Role::Key);
                let taken: Vec<&str> = beside.map(|other| &typed[other.range.clone()]).collect();
                let keys = site::properties(&item.path)?.iter().filter(|it| can_be_written(it, item.role, &taken));
                (range, keys.map(key).collect())
            }
            Role::Bare if matches!(site::shape(&item.path)?, Shape::Bool) => {
                (range, ["true", "false"].map(|word| Symbol::built_in(word, Kind::Keyword, "")).to_vec())
            }
            Role::Bare => return None,
            Role::String => {
                let (start, site) = (range.start, Site::new(&item.path, file.text.get(range)?)?);
                let (lookup, word) =
                    (Lookup { analysis: self, site: &site, file, start }, site.word_at(offset - start));
                let owner = site.text[word.start..offset - start].rsplit_once('.').map(|parts| parts.0);
                match (owner.and_then(|owner| Some((owner, lookup.members(owner)?))), site.names(&word)) {
                    (_, sets) if sets.is_empty() || site.declares(&word) => return None,
                    (Some((owner, members)), _) => (start + word.start + owner.len() + 1..start + word.end, members),
                    (None, sets) => {
                        let usable = dialects.iter().filter(|&&name| name != &*self.dialect.name);
                        let of_set = |names| match names {
                            Names::Dialects => {
                                usable.clone().map(|it| Symbol::built_in(it, Kind::Dialect, "")).collect()
                            }
                            Names::Files => Vec::new(),
                            names => lookup.all(names),
                        };
                        (start + word.start..start + word.end, sets.into_iter().flat_map(of_set).collect())
                    }
                }
            }
        };
        let mut seen = HashSet::new();
        symbols.retain(|symbol: &Symbol| seen.insert(symbol.name.clone()));
        Some((range, symbols))
    }

    /// The names in this spec's own files that stand for `symbol`, which may be from another spec's analysis.
    pub fn references(&self, symbol: &Symbol) -> Vec<Place> {
        let Some(definition) = &symbol.definition else { return Vec::new() };
        let mut spellings = vec![&definition.text()[definition.range()]];
        if let Docs::Entry(entry) = &symbol.docs {
            spellings.push(&entry.rust_name);
        }
        let mut found: Vec<Place> = Vec::new();
        for (_, file) in &self.dialect.files {
            for item in items(&file.text) {
                let text = &file.text[item.range.clone()];
                for (at, _) in spellings.iter().filter(|it| !it.is_empty()).flat_map(|it| text.match_indices(it)) {
                    let Some((range, named)) = self.symbol_in(file, &item, item.range.start + at) else { continue };
                    let place = Place(Span { file: file.clone(), range });
                    if named.definition == symbol.definition && !found.contains(&place) {
                        found.push(place);
                    }
                }
            }
        }
        found
    }

    /// The entries of the file at `path`, in order.
    pub fn outline(&self, path: &Path) -> Vec<Outline> {
        let Some(file) = self.file(path) else { return Vec::new() };
        let mut extents: Vec<((&str, &str), Range<usize>)> = Vec::new();
        for item in items(&file.text) {
            let entry = match item.path.as_slice() {
                [section] if matches!(item.role, Role::Header | Role::Key) => {
                    (*section, &file.text[item.range.clone()])
                }
                [section, name, ..] => (*section, *name),
                _ => continue,
            };
            match extents.iter_mut().rfind(|known| known.0 == entry) {
                Some((_, extent)) => extent.end = item.range.end,
                None => extents.push((entry, item.range)),
            }
        }
        let outline = |((section, name), extent): ((&str, &str), Range<usize>)| {
            let section = Key::from_word(section).filter(|&section| section != Key::Dialect)?;
            let symbol = self
                .entry_symbol(section, name)
                .filter(|it| it.definition.as_ref().is_some_and(|it| it.path() == path))?;
            let fields = fields::declared_in(self.table(section, name)?.1);
            // The last item is followed by its quote and its brackets.
            let end = file.text[extent.end..].find('\n').map_or(file.text.len(), |length| extent.end + length);
            Some(Outline {
                symbol,
                extent: extent.start..end,
                fields: fields.into_iter().map(|it| it.symbol).collect(),
            })
        };
        extents.into_iter().filter_map(outline).collect()
    }
}

fn touches(range: &Range<usize>, offset: usize) -> bool {
    range.start <= offset && offset <= range.end
}

fn key(property: &Property) -> Symbol {
    Symbol::built_in(property.key.word(), Kind::Key, property.doc)
}

/// Whether to offer a key where the table has those in `taken`.
fn can_be_written(property: &Property, role: Role, taken: &[&str]) -> bool {
    match &property.shape {
        Shape::Table(_) | Shape::Named(_) => true,
        Shape::Array(Shape::Table(_) | Shape::TextOrTable(_)) if role == Role::Header => true,
        _ => role == Role::Key && !taken.contains(&property.key.word()),
    }
}
