//! The ops that a pass runs on.

use std::fmt;

use super::options::short_type_name;
use crate::graph::{Ir, Op, OpView};

/// The ops that a pass [runs on](super::Pass::anchor).
///
/// ```
/// use tomlir::interfaces::FunctionLike;
/// use tomlir::pass::Anchor;
///
/// assert_eq!(Anchor::of::<FunctionLike>().to_string(), "FunctionLike");
/// assert_eq!(Anchor::named("func.func").to_string(), "'func.func'");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Anchor(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Any,
    Named(&'static str),
    View { name: &'static str, is_it: fn(&Ir, Op) -> bool },
}

impl Anchor {
    /// Every op.
    pub const ANY: Self = Self(Kind::Any);

    /// The ops called `name`, such as `func.func`.
    pub const fn named(name: &'static str) -> Self {
        Self(Kind::Named(name))
    }

    /// The ops that are a `T`, which is one kind of op or an interface.
    pub fn of<T: OpView>() -> Self {
        Self(Kind::View { name: short_type_name::<T>(), is_it: |ir, op| op.is::<T>(ir) })
    }

    /// Whether it is [`ANY`](Self::ANY).
    pub fn is_any(self) -> bool {
        matches!(self.0, Kind::Any)
    }

    /// Whether `op` is one of its ops.
    pub fn admits(self, ir: &Ir, op: impl Into<Op>) -> bool {
        let op = op.into();
        match self.0 {
            Kind::Any => true,
            Kind::Named(name) => op.name(ir).as_str(ir) == name,
            Kind::View { is_it, .. } => is_it(ir, op),
        }
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Any => f.write_str("any op"),
            Kind::Named(name) => write!(f, "'{name}'"),
            Kind::View { name, .. } => f.write_str(name),
        }
    }
}
