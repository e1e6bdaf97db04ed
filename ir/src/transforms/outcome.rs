//! What a pattern or a `canonicalize` hook returns.

use smallvec::SmallVec;

use crate::graph::{Op, OpView, Value};

/// What is left to do with the root of a pattern that applied.
///
/// It converts from the [`Value`] or the op that replaces the root.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Rewrite(Action);

#[derive(Clone, PartialEq, Eq, Debug)]
enum Action {
    Nothing,
    Erase,
    Values(SmallVec<[Value; 2]>),
    ResultsOf(Op),
}

impl Rewrite {
    /// The pattern made all its changes itself.
    pub const DONE: Self = Self(Action::Nothing);

    /// Erases the root, which must be unused.
    pub const ERASE: Self = Self(Action::Erase);

    /// Replaces the root with a value for each of its results.
    pub fn values(values: &[Value]) -> Self {
        Self(Action::Values(values.into()))
    }

    /// The values that replace the root, if it is replaced.
    #[cfg(feature = "conversion")]
    pub(super) fn replacement<'a>(&'a self, ir: &'a crate::graph::Ir) -> Option<&'a [Value]> {
        match &self.0 {
            Action::Nothing | Action::Erase => None,
            Action::Values(values) => Some(values),
            Action::ResultsOf(op) => Some(op.results(ir)),
        }
    }

    #[cfg(feature = "passes")]
    pub(super) fn finish(self, ir: &mut crate::graph::Ir, root: Op) -> crate::support::diagnostic::Result<()> {
        match self.0 {
            Action::Nothing => Ok(()),
            Action::Erase => root.erase(ir),
            Action::Values(values) => root.replace_with(ir, &values),
            Action::ResultsOf(op) => root.replace_with_op(ir, op),
        }
    }
}

impl From<Value> for Rewrite {
    fn from(value: Value) -> Self {
        Self::values(&[value])
    }
}

impl<T: OpView> From<T> for Rewrite {
    fn from(op: T) -> Self {
        Self(Action::ResultsOf(op.into()))
    }
}
