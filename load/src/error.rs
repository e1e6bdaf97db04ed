//! Why a spec cannot be loaded.

use std::fmt;

use tomlir_ods::{Errors, Position};

/// Why a spec cannot be loaded. The alternate form, `{:#}`, adds colours for a terminal.
#[non_exhaustive]
pub enum Error {
    /// A spec has mistakes, or cannot be read.
    Spec(Errors),
    /// A spec leaves something to Rust. [`Loader::skip_hooks`](crate::Loader::skip_hooks) loads it even so.
    Hooks(Vec<MissingHook>),
    /// A folder cannot be read or has no spec, or a dialect cannot stand beside those that it uses.
    Other(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spec(errors) => errors.fmt(f),
            Self::Hooks(hooks) => {
                f.write_str("error: only a compiled dialect can have hooks of its own:")?;
                hooks.iter().try_for_each(|hook| write!(f, "\n  {}: {hook}", hook.position))
            }
            Self::Other(message) => write!(f, "error: {message}"),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for Error {}

impl From<Errors> for Error {
    fn from(errors: Errors) -> Self {
        Self::Spec(errors)
    }
}

/// Rust that a spec needs, and that a loaded dialect cannot have. It displays as, for example,
/// ``the op `poly.add` needs its `verify` hook``.
#[derive(Clone, Debug)]
pub struct MissingHook {
    pub(crate) position: Position,
    pub(crate) description: String,
    pub(crate) effect: &'static str,
}

impl MissingHook {
    /// The entry of the spec that needs it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What is different without it, such as `it has only the generic form`.
    pub fn effect(&self) -> &str {
        self.effect
    }

    /// Whether it leaves the op with this full name only the generic form.
    #[doc(hidden)]
    pub fn is_syntax_of(&self, op: &str) -> bool {
        self.effect == crate::hooks::ONLY_GENERIC && self.description.starts_with(&format!("the op `{op}` "))
    }
}

impl fmt::Display for MissingHook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}
