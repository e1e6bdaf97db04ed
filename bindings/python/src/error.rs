//! Why a call fails.

use pyo3::PyErr;
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use tomlir::Diagnostic;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// It can be made with no Python code running, since `new_err` makes its exception later.
pub(crate) enum Error {
    Raise(PyErr),
    /// An `MLIRError`: its message, and what was wrong.
    Refused(&'static str, Diagnostic),
}

impl Error {
    pub(crate) fn value(message: impl Into<String>) -> Self {
        Self::Raise(PyValueError::new_err(message.into()))
    }

    pub(crate) fn index(message: impl Into<String>) -> Self {
        Self::Raise(PyIndexError::new_err(message.into()))
    }

    pub(crate) fn runtime(message: impl Into<String>) -> Self {
        Self::Raise(PyRuntimeError::new_err(message.into()))
    }

    /// For `map_err`.
    pub(crate) fn refused(message: &'static str) -> impl Fn(Diagnostic) -> Self {
        move |diagnostic| Self::Refused(message, diagnostic)
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self::Raise(error)
    }
}

/// The `ValueError` for a diagnostic that is about an argument, and not about IR.
impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::value(diagnostic.message())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Raise(error.into())
    }
}
