//! What `tomlir import` and `tomlir new` ask of the generator: which names exist, how Rust spells
//! them, and where the mistakes in a draft are. Only `tomlir-cli` may depend on it.

use std::collections::{HashMap, HashSet};

use crate::model::{Dialect, EnumStorage, Section};
use crate::report::Failure;
use crate::{Errors, Library, library, names};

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
        Self::of(&library::prelude_names())
    }

    /// The names in `dialect`, if `library` knows it.
    pub fn dialect(library: &Library, dialect: &str) -> Option<Self> {
        let spec = names::is_identifier(dialect).then(|| format!("[dialect]\nname = 'user'\nuses = ['{dialect}']"))?;
        library.load_str("user.toml", &spec).ok()?.0.uses.first().map(|used| Self::of(used))
    }

    fn of(dialect: &Dialect) -> Self {
        let sigil = |section| if section == Section::Type { '!' } else { '#' };
        let items = dialect.parametrics.iter().map(|def| &def.item);
        let plain = items.map(|item| (format!("{}{}", sigil(item.section), item.name), item.rust_name.clone()));
        let enums = dialect.enums.iter().filter_map(|def| match &def.storage {
            EnumStorage::Attribute(attribute) => Some((format!("#{}", attribute.name), def.item.rust_name.clone())),
            EnumStorage::Integer { .. } => None,
        });
        Self {
            constraints: dialect.scope.constraint_names().into_iter().collect(),
            traits: dialect.traits.iter().map(|def| def.item.rust_name.clone()).collect(),
            mnemonics: plain.chain(enums).collect(),
        }
    }
}

/// Each mistake's file, its offset there, and its message.
pub fn places(errors: &Errors) -> Vec<(&str, usize, &str)> {
    let Failure::Mistakes(mistakes) = &errors.0 else { return Vec::new() };
    mistakes.iter().map(|mistake| (&*mistake.span.file.name, mistake.span.range.start, &*mistake.message)).collect()
}

/// How generated code spells `name`, which differs for a keyword.
pub fn identifier(name: &str) -> String {
    names::ident(name).to_string()
}
