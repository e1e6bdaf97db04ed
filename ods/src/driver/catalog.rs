//! What `tomlir import` and `tomlir new` ask of the generator: which names exist, how Rust spells
//! them, and where the mistakes in a draft are. Only `tomlir-cli` may depend on it.

use std::collections::{HashMap, HashSet};

use super::Library;
pub use super::excerpt::{Excerpt, Findings, range};
use crate::model::Dialect;
use crate::support::{Errors, names};
use crate::tables::Section;

/// The names that one dialect gives to the specs that use it.
#[derive(Default)]
pub struct Catalog {
    /// Its constraints, types, attributes, enums, and its interfaces.
    pub constraints: HashSet<String>,
    /// Its traits.
    pub traits: HashSet<String>,
    /// The constraint for each type and attribute, by its mnemonic behind `!` or `#`.
    pub mnemonics: HashMap<String, String>,
}

impl Catalog {
    /// The names in the prelude.
    pub fn prelude() -> Self {
        Self::of(&super::library::prelude_names())
    }

    /// The names in `dialect`, if `library` knows it.
    pub fn dialect(library: &Library, dialect: &str) -> Option<Self> {
        let spec = names::is_identifier(dialect).then(|| format!("[dialect]\nname = 'user'\nuses = ['{dialect}']"))?;
        library.load_str("user.toml", &spec).ok()?.0.uses.first().map(|used| Self::of(used))
    }

    fn of(dialect: &Dialect) -> Self {
        let sigil = |section| if section == Section::Type { '!' } else { '#' };
        let items = dialect.parametrics.iter().map(|def| &def.entry);
        let plain = items.map(|entry| (format!("{}{}", sigil(entry.section), entry.name), entry.rust_name.clone()));
        let enums = dialect
            .enums
            .iter()
            .filter_map(|def| Some((format!("#{}", def.attribute()?.name), def.entry.rust_name.clone())));
        Self {
            constraints: dialect.scope.constraint_names().into_iter().collect(),
            traits: dialect.traits.iter().map(|def| def.entry.rust_name.clone()).collect(),
            mnemonics: plain.chain(enums).collect(),
        }
    }
}

/// Each mistake's file, its offset there, and its message.
pub fn places(errors: &Errors) -> Vec<(&str, usize, &str)> {
    errors.iter().filter_map(|error| error.position().map(|at| (at.file(), at.offset, error.message()))).collect()
}

/// How generated code spells `name`, which differs for a keyword.
pub fn identifier(name: &str) -> String {
    names::ident(name)
}
