//! The entries of a spec, by which unlinked tables refer to each other.

use super::Docs;
use crate::support::{Position, Text};

/// The table of a spec that an entry is in.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Section {
    Op,
    Type,
    Attribute,
    Enum,
    Constraint,
    Trait,
    Interface,
    Pattern,
    /// A `custom<Name>` of a format. Unless `[directives]` has it, its first use declares it.
    Directive,
    /// A condition or a computed attribute of a pattern. Its first use declares it.
    PatternHook,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) enum Owner {
    Prelude,
    Dialect(String),
}

/// An op, a type or any other named part of a spec: what they all have, and all that is needed to refer to it.
pub struct Entry {
    pub(crate) owner: Owner,
    pub section: Section,
    /// Its key in the spec.
    pub(crate) name: Text,
    pub rust_name: String,
    pub(crate) docs: Docs,
}

impl Entry {
    /// The entry's key in the spec.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is in the prelude, and not in a dialect.
    pub fn is_in_prelude(&self) -> bool {
        self.owner == Owner::Prelude
    }

    pub fn position(&self) -> Position {
        Position::of(self.name.span())
    }

    pub(crate) fn is_prelude(&self, name: &str) -> bool {
        self.owner == Owner::Prelude && self.rust_name == name
    }

    pub fn dialect_name(&self) -> &str {
        self.owner.dialect_name()
    }

    /// With its dialect, as in `poly.add`.
    pub fn full_name(&self) -> String {
        format!("{}.{}", self.dialect_name(), self.name)
    }
}

impl Owner {
    pub fn dialect_name(&self) -> &str {
        match self {
            Self::Prelude => "builtin",
            Self::Dialect(name) => name,
        }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (&self.owner, self.section, &self.rust_name) == (&other.owner, other.section, &other.rust_name)
    }
}

impl Section {
    /// What a message calls an entry of it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Op => "op",
            Self::Type => "type",
            Self::Attribute => "attribute",
            Self::Enum => "enum",
            Self::Constraint => "constraint",
            Self::Trait => "trait",
            Self::Interface => "interface",
            Self::Pattern => "pattern",
            Self::Directive => "directive",
            Self::PatternHook => "pattern hook",
        }
    }
}
