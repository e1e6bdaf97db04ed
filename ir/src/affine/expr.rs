//! Interned affine expressions.

use crate::context::interner::Id;

/// An affine expression over dimensions and symbols.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct AffineExpr(Id);

#[derive(PartialEq)]
pub(crate) struct AffineNode;
