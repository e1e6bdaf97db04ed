//! Loading the specs that a command is given.

use std::path::PathBuf;

use tomlir::Dialect;
use tomlir_load::{Error, Loader};

use crate::terminal;

/// A loader with `compiled` and the specs at `paths`, and the dialects of those specs. It warns of each hook that
/// it skips, and gives `None` once it has reported why a spec cannot be loaded.
pub(crate) fn with_specs(
    compiled: Vec<Dialect>,
    paths: &[PathBuf],
    skip_hooks: bool,
) -> Option<(Loader, Vec<Dialect>)> {
    let mut loader = Loader::new().with_dialects(compiled).skip_hooks(skip_hooks);

    let loaded = loader.load_all(paths).map_err(|error| report(&error)).ok()?;
    for hook in loader.skipped_hooks() {
        terminal::report(format!("{}: warning: {hook}, so {}", hook.position(), hook.effect()));
    }
    Some((loader, loaded))
}

fn report(error: &Error) {
    terminal::report(if terminal::wants_colour() { format!("{error:#}") } else { error.to_string() });
    if let Error::Hooks(_) = error {
        terminal::report("help: `--skip-hooks` loads the spec without them, and says what is then unchecked");
    }
}
