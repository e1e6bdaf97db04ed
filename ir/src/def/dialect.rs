//! A dialect's table.

use super::{OpDef, ParametricDef, PatternDef};
use crate::{Attribute, Builder, Op, Type};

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

    pub(crate) fn def(self) -> &'static DialectDef {
        self.0
    }
}

impl std::fmt::Debug for Dialect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

type MaterializeHook = fn(&mut Builder<'_>, Attribute, Type) -> Option<Op>;

pub struct DialectDef {
    pub name: &'static str,
    pub uses: &'static [Dialect],
    pub ops: &'static [&'static OpDef],
    pub parametrics: &'static [&'static ParametricDef],
    pub patterns: &'static [PatternDef],
    pub materialize_constant: Option<MaterializeHook>,
}

impl DialectDef {
    pub const BLANK: Self =
        Self { name: "", uses: &[], ops: &[], parametrics: &[], patterns: &[], materialize_constant: None };
}
