//! The dialects that the command has.

use std::path::PathBuf;

use tomlir::Dialect;
pub(super) use tomlir_dialects::OPTIONAL;
use tomlir_ods::Library;

use crate::opt::load;

/// Those that `specs` can name in `uses`.
pub(super) fn dialects(specs: &[PathBuf]) -> impl Iterator<Item = Dialect> {
    let optional = OPTIONAL.iter().filter(|&&dialect| !load::has_namesake_beside(dialect, specs));
    tomlir_dialects::ALL.iter().chain(optional).copied()
}

/// A library that knows the dialects that `specs` can use.
pub(super) fn library(specs: &[PathBuf]) -> Library {
    let mut library = Library::new();
    for dialect in dialects(specs) {
        library.add_bundled(dialect.name(), &files(dialect));
    }
    library
}

/// The path and the text of each file of the spec of `dialect`.
pub(super) fn files(dialect: Dialect) -> Vec<(&'static str, &'static str)> {
    dialect.def().files.iter().map(|file| (file.path, file.text)).collect()
}
