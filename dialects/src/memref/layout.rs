//! Sizes, strides and offsets, any of which may be `DYNAMIC`.
//!
//! Arithmetic on them never overflows: what does not fit is not known, so it is `DYNAMIC` too.

use std::fmt;

use tomlir::builtin::{AffineMap, DYNAMIC, MemRefType, StridedLayoutAttr, UnrankedMemRefType};
use tomlir::interfaces::ShapedType;
use tomlir::{Attribute, Context, Diagnostic, Ir, Op, Result, Type, Value};

use super::{HasIdentityLayout, HasIdentityLayoutHooks};

pub(super) fn add(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { a.checked_add(b).unwrap_or(DYNAMIC) }
}

/// Zero times anything is zero, even if that is not known.
pub(super) fn multiply(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.checked_mul(b).unwrap_or(DYNAMIC),
    }
}

/// Whether the two can be equal at run time.
pub(super) fn may_equal(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

/// Whether the lists have one length, and can be equal at run time.
pub(super) fn all_may_equal(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| may_equal(a, b))
}

pub(super) fn dynamic_count(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&&number| number == DYNAMIC).count()
}

/// The operand that stands for the `DYNAMIC` at `position`.
pub(super) fn dynamic_at(numbers: &[i64], operands: &[Value], position: usize) -> Option<Value> {
    (*numbers.get(position)? == DYNAMIC).then(|| operands.get(dynamic_count(&numbers[..position])).copied())?
}

/// An error at `op` that does not start with its name.
pub(super) fn plain_error(ir: &Ir, op: Op, message: impl fmt::Display) -> Diagnostic {
    Diagnostic::error(message).at_op(ir, op)
}

/// The error for two types that differ in `what`, such as their memory spaces.
pub(super) fn different(ir: &Ir, op: Op, what: &str, a: (&str, Type), b: (&str, Type)) -> Diagnostic {
    let (first, second) = (a.1.display(ir), b.1.display(ir));
    plain_error(ir, op, format_args!("different {what} specified for {} '{first}' and {} '{second}'", a.0, b.0))
}

/// Whether the layout, as a map, is the identity. In one dimension `strided<[1]>` says that too.
pub(super) fn has_identity_layout(cx: &Context, ty: MemRefType) -> bool {
    ty.layout(cx).is_none_or(|layout| match layout.cast::<StridedLayoutAttr>(cx) {
        Some(strided) => strided.strides(cx) == [1] && strided.offset(cx) == 0,
        None => layout.cast::<AffineMap>(cx).is_some_and(|map| map.is_identity(cx)),
    })
}

impl HasIdentityLayoutHooks for HasIdentityLayout {
    fn check(cx: &Context, ty: ShapedType) -> bool {
        ty.cast::<MemRefType>(cx).is_none_or(|ranked| has_identity_layout(cx, ranked))
    }
}

/// The memory space of a memref, ranked or not.
pub(super) fn memory_space(cx: &Context, ty: Type) -> Option<Attribute> {
    match ty.cast::<MemRefType>(cx) {
        Some(ranked) => ranked.memory_space(cx),
        None => ty.cast::<UnrankedMemRefType>(cx)?.memory_space(cx),
    }
}

/// Where a memref's elements are: at the offset, plus each index times its stride.
#[derive(PartialEq, Eq)]
pub(super) struct Strided {
    pub(super) offset: i64,
    pub(super) strides: Vec<i64>,
}

impl Strided {
    pub(super) fn of(cx: &Context, ty: MemRefType) -> Option<Self> {
        let (strides, offset) = ty.strides_and_offset(cx)?;
        Some(Self { offset, strides })
    }

    /// A type with this layout and `shape`, and the elements and memory space of `like`.
    pub(super) fn to_type(&self, cx: &Context, shape: &[i64], like: MemRefType) -> Result<MemRefType> {
        let layout = StridedLayoutAttr::try_new(cx, self.offset, &self.strides)?;
        MemRefType::try_new(cx, shape, like.element_type(cx), Some(layout.into()), like.memory_space(cx))
    }
}
