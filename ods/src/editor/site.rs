//! Where a string stands in a spec, and so what its words can name.

use std::ops::Range;

use crate::syntax::schema::{self, Property, Shape};
use crate::syntax::{Key, Keyword};

/// A set of names.
#[derive(Clone, Copy)]
pub(super) enum Names<'a> {
    /// Those that the entry declares, with its templates: fields, parameters, cases and the names of `let`.
    Fields,
    /// Those of comprehensions in this string.
    LoopVariables,
    /// The `$names` of the pattern.
    PatternVariables,
    /// The attributes of the op that a pattern names so.
    AttributesOf(&'a str),
    /// Of the enums that the entry's fields hold, or in a pattern of any enum.
    Cases,
    /// Of the enum that the field of this name holds.
    CasesOf(&'a str),
    Constraints,
    Traits,
    Interfaces,
    Ops,
    Templates,
    Functions,
    DeclaredDirectives,
    Dialects,
    Files,
    BuiltIn(BuiltIn),
}

#[derive(Clone, Copy)]
pub(super) enum BuiltIn {
    Constraints,
    SuccessorConstraints,
    PropertyKinds,
    ParameterKinds,
    Functions,
    Values,
    Relations,
    PatternFunctions,
    Directives,
    Words(&'static [&'static str]),
}

/// A string that is a value in an entry.
pub(super) struct Site<'a> {
    pub(super) section: Key,
    /// Empty in `[dialect]`.
    pub(super) entry: &'a str,
    /// The entry's key that it is under.
    key: Key,
    /// Its own key, if it is in a table under that.
    inner_key: Option<Key>,
    shape: &'static Shape,
    pub(super) text: &'a str,
}

/// The keys that a table at `path` can have, or `None` where the spec chooses them.
pub(super) fn properties(path: &[&str]) -> Option<&'static [Property]> {
    fn inside(shape: &'static Shape, path: &[&str]) -> Option<&'static [Property]> {
        match shape {
            Shape::Array(item) => inside(item, path),
            Shape::Table(keys) | Shape::TextOrTable(keys) => follow(keys, path),
            Shape::Named(keys) => follow(keys, path.get(1..)?),
            Shape::Text | Shape::Bool | Shape::Scalar | Shape::Word(_) => None,
        }
    }
    fn follow(keys: &'static [Property], path: &[&str]) -> Option<&'static [Property]> {
        let Some((first, rest)) = path.split_first() else { return Some(keys) };
        inside(&keys.iter().find(|property| property.key.word() == *first)?.shape, rest)
    }
    follow(schema::SPEC, path)
}

/// What the value at `path` must be, or each item of it.
pub(super) fn shape(path: &[&str]) -> Option<&'static Shape> {
    let (key, table) = path.split_last()?;
    match &properties(table)?.iter().find(|property| property.key.word() == *key)?.shape {
        Shape::Array(item) => Some(item),
        shape => Some(shape),
    }
}

impl<'a> Site<'a> {
    /// `None` if the schema has no such `path`.
    pub(super) fn new(path: &[&'a str], text: &'a str) -> Option<Self> {
        let (shape, section) = (shape(path)?, Key::from_word(path.first()?)?);
        let (entry, keys) =
            if section == Key::Dialect { ("", path.get(1..)?) } else { (*path.get(1)?, path.get(2..)?) };
        let (key, inner_key) = (Key::from_word(keys.first()?)?, keys.get(1).and_then(|key| Key::from_word(key)));
        Some(Self { section, entry, key, inner_key, shape, text })
    }

    /// The word that `offset` is in or at an end of, which may be empty. It has no `$` before it.
    pub(super) fn word_at(&self, offset: usize) -> Range<usize> {
        if self.key == Key::Include || matches!(self.shape, Shape::Word(_)) {
            return 0..self.text.len();
        }
        let continues = |c: char| c.is_alphanumeric() || c == '_' || c == '.' || (c == '-' && self.key == Key::Format);
        let start = self.text[..offset].trim_end_matches(continues).len();
        start..self.text.len() - self.text[offset..].trim_start_matches(continues).len()
    }

    /// Whether the word at `word` is the name that the string declares.
    pub(super) fn declares(&self, word: &Range<usize>) -> bool {
        let is_first = self.text[..word.start].trim().is_empty();
        is_first && super::fields::KEYS.contains(&self.key) && matches!(self.inner_key, None | Some(Key::Name))
    }

    /// The sets that the word at `word` can be from. Of two names that are alike, the first hides the other.
    pub(super) fn names(&self, word: &Range<usize>) -> Vec<Names<'a>> {
        let (before, after) = (&self.text[..word.start], &self.text[word.end..]);
        let is_inside = |delimiter| before.matches(delimiter).count() % 2 == 1;
        if let Shape::Word(words) = self.shape {
            return vec![Names::BuiltIn(BuiltIn::Words(words))];
        } else if self.declares(word) {
            return vec![Names::Fields];
        }
        match self.inner_key.unwrap_or(self.key) {
            Key::Include => vec![Names::Files],
            Key::Uses => vec![Names::Dialects],
            Key::Extends if self.section != Key::Interfaces => vec![Names::Templates],
            Key::Extends | Key::Interfaces => vec![Names::Interfaces],
            Key::NameFrom | Key::NamesFrom | Key::Cases | Key::Value => vec![Names::Fields],
            Key::Default if self.key != Key::Methods => vec![Names::Cases],
            Key::Message if before.replace("{{", "").rfind('{') > before.replace("{{", "").rfind('}') => {
                self.in_rule(after)
            }
            // A word in a string literal is no name.
            _ if is_inside('"') => Vec::new(),
            Key::Traits | Key::Implies if before.contains('<') => vec![Names::Fields, Names::Ops],
            Key::Traits | Key::Implies => vec![Names::Traits],
            Key::Is => self.in_constraint(),
            Key::Type | Key::Rule | Key::Checks | Key::Relations | Key::Let => self.in_rule(after),
            Key::Format if is_inside('`') => Vec::new(),
            Key::Format if before.ends_with('$') => vec![Names::Fields],
            Key::Format if before.trim_end().ends_with("custom<") => vec![Names::DeclaredDirectives],
            Key::Format if self.text[word.clone()].starts_with(char::is_uppercase) => vec![Names::Constraints],
            Key::Format => vec![Names::BuiltIn(BuiltIn::Directives)],
            Key::Match | Key::Replace | Key::Where => self.in_pattern(before, after),
            key if super::fields::KEYS.contains(&key) => match before.split_once(':') {
                Some((name, rest)) if rest.contains('=') => vec![Names::CasesOf(name.trim())],
                Some(_) => self.in_constraint(),
                None => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn in_constraint(&self) -> Vec<Names<'a>> {
        let constraints = [Names::BuiltIn(BuiltIn::Constraints), Names::Constraints];
        let with = |first| [&[first][..], &constraints].concat();
        match (self.section, self.key) {
            (Key::Traits, _) => vec![Names::BuiltIn(BuiltIn::Words(crate::syntax::TraitParameter::WORDS))],
            (Key::Constraints, Key::Parameters) => {
                vec![Names::BuiltIn(BuiltIn::Words(crate::syntax::ConstraintParameter::WORDS))]
            }
            (Key::Constraints, _) => with(Names::Fields),
            (_, Key::Successors) => vec![Names::BuiltIn(BuiltIn::SuccessorConstraints)],
            (_, Key::Parameters) => with(Names::BuiltIn(BuiltIn::ParameterKinds)),
            (_, Key::Properties) => [&constraints[..], &[Names::BuiltIn(BuiltIn::PropertyKinds)]].concat(),
            _ => constraints.to_vec(),
        }
    }

    fn in_rule(&self, after: &str) -> Vec<Names<'a>> {
        let mut functions = vec![Names::Functions, Names::BuiltIn(BuiltIn::Functions)];
        functions.extend((self.key == Key::Relations).then_some(Names::BuiltIn(BuiltIn::Relations)));
        if after.trim_start().starts_with('(') {
            return functions;
        }
        let values = [Names::LoopVariables, Names::Fields, Names::BuiltIn(BuiltIn::Values), Names::Cases];
        [&values[..], &functions, &[Names::Constraints]].concat()
    }

    fn in_pattern(&self, before: &'a str, after: &str) -> Vec<Names<'a>> {
        if before.ends_with('$') {
            return vec![Names::PatternVariables];
        } else if before.trim_end().ends_with(':') && self.key == Key::Match {
            return self.in_constraint();
        }
        let is_key = after.trim_start().starts_with('=') && !after.trim_start().starts_with("==");
        let attributes = enclosing_call(before).map(Names::AttributesOf);
        if is_key {
            return attributes.into_iter().collect();
        }
        let ops = (self.key != Key::Where).then_some(Names::Ops);
        let functions = Names::BuiltIn(BuiltIn::PatternFunctions);
        ops.into_iter().chain([functions]).chain(self.in_rule(after)).chain(attributes).collect()
    }
}

/// The name before the last `(` of `text` that is still open.
fn enclosing_call(text: &str) -> Option<&str> {
    let mut depth = 0;
    let (open, _) = text.rmatch_indices(['(', ')']).find(|&(_, bracket)| {
        depth += if bracket == ")" { 1 } else { -1 };
        depth < 0
    })?;
    text[..open].rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').next()
}
