//! A dialect, as the API names it.

use super::DialectDef;

/// A dialect that can be loaded into a [`Context`](crate::Context). Each expansion of
/// [`dialect!`](crate::dialect) defines one, as `DIALECT`.
#[derive(Clone, Copy)]
pub struct Dialect(&'static DialectDef);

impl Dialect {
    #[doc(hidden)]
    pub const fn new(def: &'static DialectDef) -> Self {
        Self(def)
    }

    /// The prefix of its ops, such as `arith`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    #[doc(hidden)]
    pub fn def(self) -> &'static DialectDef {
        self.0
    }
}

impl std::fmt::Debug for Dialect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// Two dialects are equal if they come from one expansion, or from one load.
impl PartialEq for Dialect {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Dialect {}
