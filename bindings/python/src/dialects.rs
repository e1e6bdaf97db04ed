//! The dialects of the process: the shipped ones and those that `tomlir.load` has added. And the `tomlir` command.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tomlir::Dialect;
use tomlir_cli::tools::python;

static GENERATION: AtomicUsize = AtomicUsize::new(0);

fn lock() -> MutexGuard<'static, Vec<Dialect>> {
    static DIALECTS: LazyLock<Mutex<Vec<Dialect>>> =
        LazyLock::new(|| Mutex::new([tomlir_dialects::ALL, tomlir_dialects::OPTIONAL].concat()));
    DIALECTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn all() -> Vec<Dialect> {
    lock().clone()
}

/// A number that changes when [`all`] does.
pub(crate) fn generation() -> usize {
    GENERATION.load(Ordering::Acquire)
}

#[pyfunction]
pub(crate) fn dialect_names() -> Vec<&'static str> {
    all().into_iter().map(Dialect::name).collect()
}

/// The Python source of a dialect's module.
#[pyfunction]
pub(crate) fn dialect_source(name: &str) -> PyResult<String> {
    let dialect = all().into_iter().find(|dialect| dialect.name() == name);
    let dialect = dialect.ok_or_else(|| PyValueError::new_err(format!("Dialect '{name}' not found")))?;
    python::source(dialect).map_err(|errors| PyValueError::new_err(errors.to_string()))
}

/// Gives the name of the dialect, and a warning for each hook that was skipped.
#[pyfunction]
pub(crate) fn load_spec(path: PathBuf, skip_hooks: bool) -> PyResult<(&'static str, Vec<String>)> {
    let loaded = python::load(&mut lock(), &path, skip_hooks);
    let (dialect, skipped) = loaded.map_err(|error| match error {
        tomlir_load::Error::Hooks(_) => {
            PyValueError::new_err(format!("{error}\nhelp: `skip_hooks=True` loads the spec without them"))
        }
        _ => PyValueError::new_err(error.to_string()),
    })?;
    GENERATION.fetch_add(1, Ordering::Release);
    let warnings = skipped.iter().map(|hook| format!("{}: {hook}, so {}", hook.position(), hook.effect()));
    Ok((dialect.name(), warnings.collect()))
}

/// `arguments` start with the program's name. It gives the exit status, unless it ends the process itself.
#[pyfunction]
pub(crate) fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| u8::from(tomlir_cli::tools::run(&arguments) != ExitCode::SUCCESS))
}
