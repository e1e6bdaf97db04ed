//! Loading the specs that a command is given.

use std::path::PathBuf;

use tomlir::Dialect;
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

fn report(error: &Error) {
    terminal::report(if terminal::wants_colour() { format!("{error:#}") } else { error.to_string() });
    if let Error::Hooks(_) = error {
        terminal::report("help: `--skip-hooks` loads the spec without them, and says what is then unchecked");
    }
}
