//! Text and lists that borrow the context, where an op's accessor gives ones that borrow the IR.

use super::{DenseArrayAttr, StringAttr};
use crate::context::{Context, Type};

impl Context {
    /// The context's own copy of `text`, which can be held while the IR is edited. With
    /// [`let cx = &b.cx()`](crate::Ir::cx), `cx.intern_str(function.sym_name(b))` leaves `b` free.
    pub fn intern_str(&self, text: &str) -> &str {
        StringAttr::of(self, text).as_str(self)
    }

    /// As [`intern_str`](Self::intern_str), for the value of an attribute that is an array of integers.
    pub fn intern_integers(&self, integers: &[i64]) -> &[i64] {
        DenseArrayAttr::new(self, Type::I64, integers).words(self)
    }
}
