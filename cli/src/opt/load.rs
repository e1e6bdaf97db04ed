//! Loading the specs that a command is given.

use std::path::PathBuf;

use tomlir::Dialect;
use tomlir::reflect::DialectDecl;
use tomlir_load::{Error, Loader};

use crate::terminal;

/// The dialects of the specs at `paths`. It warns of each hook that it skips, and gives `None` once it has reported
/// why a spec cannot be loaded.
pub(crate) fn specs(loader: &mut Loader, paths: &[PathBuf]) -> Option<Vec<Dialect>> {
    let warned = loader.skipped_hooks().len();
    let loaded = loader.load_all(paths).map_err(|error| report(&error)).ok()?;
    // Standard error has no buffer, and a large spec has thousands of hooks.
    let warnings: Vec<String> = (loader.skipped_hooks()[warned..].iter())
        .map(|hook| format!("{}: warning: {hook}, so {}", hook.position(), hook.effect()))
        .collect();
    if !warnings.is_empty() {
        terminal::report(warnings.join("\n"));
    }
    Some(loaded)
}

/// Whether one of `specs` has a file `NAME.toml` beside it, which is then what the name of `dialect` means in `uses`.
pub(crate) fn has_namesake_beside(dialect: Dialect, specs: &[PathBuf]) -> bool {
    let file_name = format!("{}.toml", dialect.name());
    specs.iter().any(|spec| !spec.is_dir() && spec.with_file_name(&file_name).is_file())
}

/// The dialects of `loader`, and each of `optional` whose name is free and whose uses have not been replaced.
pub(crate) fn with_those_that_fit(loader: &Loader, optional: &[Dialect]) -> Vec<Dialect> {
    let loaded: Vec<Dialect> = loader.dialects().collect();
    let fits = |&&dialect: &&Dialect| {
        loaded.iter().all(|other| other.name() != dialect.name())
            && DialectDecl::of(dialect).uses().iter().all(|used| loaded.contains(used))
    };
    loaded.iter().chain(optional.iter().filter(fits)).copied().collect()
}

fn report(error: &Error) {
    terminal::report(if terminal::wants_colour() { format!("{error:#}") } else { error.to_string() });
    if let Error::Hooks(_) = error {
        terminal::report("help: `--skip-hooks` loads the spec without them, and says what is then unchecked");
    }
}
