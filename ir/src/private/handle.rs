//! What makes a generated struct the handle of one kind of op, type or attribute.
//!
//! A dialect can have hundreds, and rustc has work to do for each `impl` and each function. So a handle has as few as it can.

use std::fmt::{self, Debug, Formatter};
use std::ops::Deref;

use crate::context::def::{Defined, OpDef};
use crate::context::{Attribute, Type};
use crate::graph::field::OpBuilder;
use crate::graph::{Builder, Ir, Op, OpView, Value};

/// The handle of one kind of op, type or attribute.
pub trait Handle<Erased>: Copy + Deref<Target = Erased> {
    /// With no check of the kind.
    fn wrap(erased: Erased) -> Self;
}

macro_rules! from_handle {
    ($($erased:ident)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Handle<$erased>> From<T> for $erased {
            #[inline]
            fn from(handle: T) -> Self {
                *handle
            }
        }
    )*};
}

from_handle!(Op Type Attribute);

/// Gives the handle of an op both `Defined` and `Handle`, with one item.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the handle of an op",
    note = "`#[derive(Op)]` on a struct `Add` gives the handle `AddOp`"
)]
pub trait OpHandle: Copy + Deref<Target = Op> {
    const OP: OpEntry<Self>;
}

/// The table of an op, and the constructor of its handle.
pub type OpEntry<Handle> = (&'static OpDef, fn(Op) -> Handle);

pub const fn nth(ops: &'static [OpDef], position: usize) -> &'static OpDef {
    &ops[position]
}

#[diagnostic::do_not_recommend]
impl<T: OpHandle> Defined for T {
    type Def = OpDef;
    const DEF: &'static OpDef = T::OP.0;
}

#[diagnostic::do_not_recommend]
impl<T: OpHandle> Handle<Op> for T {
    #[inline]
    fn wrap(op: Op) -> Self {
        T::OP.1(op)
    }
}

impl<T: Handle<Op> + Defined<Def = OpDef>> OpView for T {
    fn from_op(ir: &Ir, op: Op) -> Option<Self> {
        std::ptr::eq(op.def(ir)?, T::DEF).then(|| T::wrap(op))
    }
}

/// Implements the standard traits for handles that wrap `Op`, `Type` or `Attribute`. rustc takes longer over derives.
/// The handle of a type or an attribute still derives `PartialEq`, since only that lets a constant be a pattern.
#[doc(hidden)]
#[macro_export]
macro_rules! __handles {
    (Op: $($handle:ident),*) => {
        $crate::__private::handles!(@common Op: $($handle),*);

        $(impl ::core::cmp::PartialEq for $handle {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        })*
    };
    ($(@common)? $erased:ident: $($handle:ident),*) => {$(
        impl ::core::marker::Copy for $handle {}

        impl ::core::clone::Clone for $handle {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl ::core::cmp::Eq for $handle {}

        impl ::core::hash::Hash for $handle {
            fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
                ::core::hash::Hash::hash(&self.0, state);
            }
        }

        impl ::core::fmt::Debug for $handle {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::__private::debug_handle(::core::stringify!($handle), self.0, f)
            }
        }

        impl ::core::ops::Deref for $handle {
            type Target = $crate::$erased;

            #[inline]
            fn deref(&self) -> &$crate::$erased {
                &self.0
            }
        }
    )*};
}

/// Builds an op that has no fields but single operands and results. `result_types` is empty if they are derived.
#[inline]
pub fn build_from<T: OpHandle, const OPERANDS: usize, const RESULTS: usize>(
    b: &mut Builder<'_>,
    operands: [Value; OPERANDS],
    result_types: [Type; RESULTS],
) -> T {
    let mut op = OpBuilder::of::<T>();
    op.singles(&operands, &result_types);
    T::wrap(op.build(b))
}

pub fn debug_handle(name: &str, erased: impl Debug, f: &mut Formatter<'_>) -> fmt::Result {
    f.debug_tuple(name).field(&erased).finish()
}
