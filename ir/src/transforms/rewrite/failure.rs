//! Why a pattern did not rewrite an op.

use std::borrow::Cow;
use std::fmt;

use super::mismatch::Mismatch;
use crate::support::diagnostic::Diagnostic;

/// Why a pattern did not rewrite an op.
///
/// It converts from a string, which is the reason why the pattern does not apply. The driver then tries the next
/// pattern, and shows the reason in a [trace](crate::Context::trace_patterns). It also converts from a [`Diagnostic`],
/// which is an error that stops the driver. So `?` works on `option.ok_or("why not")` and on a `tomlir::Result`.
#[derive(Clone, Debug)]
pub struct Failure(pub(crate) Cause);

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// The pattern returned `None`.
    Unexplained,
    Reason(Cow<'static, str>),
    Mismatch(Mismatch),
    Error(Diagnostic),
}

impl Failure {
    pub(crate) const UNEXPLAINED: Self = Self(Cause::Unexplained);
}

impl From<&'static str> for Failure {
    fn from(reason: &'static str) -> Self {
        Self(Cause::Reason(reason.into()))
    }
}

impl From<String> for Failure {
    fn from(reason: String) -> Self {
        Self(Cause::Reason(reason.into()))
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self(Cause::Error(error))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Unexplained => f.write_str("it gave no reason"),
            Cause::Reason(reason) => f.write_str(reason),
            Cause::Mismatch(mismatch) => mismatch.fmt(f),
            Cause::Error(error) => f.write_str(error.message()),
        }
    }
}
