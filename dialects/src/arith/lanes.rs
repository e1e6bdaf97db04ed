//! Computing with constants, one element at a time.
//!
//! A scalar, a splat and a dense constant all go through the same closure. A splat is computed once,
//! whatever its size. If the closure gives `None` for any element, there is no result.

use tomlir::builtin::{DenseElementsAttr, FloatAttr, IntegerAttr};
use tomlir::interfaces::ShapedType;
use tomlir::number::{Float, FloatKind, Integer};
use tomlir::text::limits::INTEGER_BITS;
use tomlir::{Attribute, Context, Fold, Ir, Op, OpView, Type, Value};

use super::int::Int;

/// The width that constants of type `index` have.
const INDEX_WIDTH: u32 = 64;

pub(crate) fn float_kind(cx: &Context, ty: Type) -> Option<FloatKind> {
    ty.element_type_or_self(cx).float_kind(cx)
}

/// The number of bits in a number of type `ty`, or in each of its elements.
pub(crate) fn width(cx: &Context, ty: Type) -> Option<u32> {
    match ty.element_type_or_self(cx) {
        Type::INDEX => Some(INDEX_WIDTH),
        element => element.bit_width(cx),
    }
}

/// The op of kind `T` that `value` comes from.
pub(crate) fn source<T: OpView>(ir: &Ir, value: Value) -> Option<T> {
    ir.cast(value.defining_op(ir)?)
}

/// What a closure can read an element as. Any element can be read as an [`Int`], which gives its bits.
pub(crate) trait Lane: Clone {
    fn from_bits(cx: &Context, element: Type, bits: &Integer) -> Option<Self>;
}

impl Lane for Int {
    fn from_bits(cx: &Context, element: Type, bits: &Integer) -> Option<Self> {
        // A wider result could take minutes to compute and print, and would not be read back.
        Some(Self::wrapping(bits, width(cx, element).filter(|&width| width <= INTEGER_BITS)?))
    }
}

impl Lane for Float {
    fn from_bits(cx: &Context, element: Type, bits: &Integer) -> Option<Self> {
        Some(Self::from_bits(float_kind(cx, element)?, bits.to_u128()?))
    }
}

/// What a closure can give for an element. It is wrapped to the element's width.
pub(crate) trait IntoBits {
    fn into_bits(self) -> Integer;
}

impl IntoBits for Integer {
    fn into_bits(self) -> Integer {
        self
    }
}

impl IntoBits for Float {
    fn into_bits(self) -> Integer {
        self.to_bits().into()
    }
}

impl IntoBits for bool {
    fn into_bits(self) -> Integer {
        i64::from(self).into()
    }
}

/// The elements of a constant: just one if they are all the same.
fn read<A: Lane>(cx: &Context, constant: Attribute) -> Option<Vec<A>> {
    let Some(dense) = constant.cast::<DenseElementsAttr>(cx) else { return Some(vec![splat(cx, Some(constant))?]) };
    let element = dense.ty(cx).element_type(cx);
    let count = if dense.is_splat(cx) { 1 } else { usize::MAX };
    let lane = |bits: Integer| <A as Lane>::from_bits(cx, element, &bits);
    match dense.integers(cx) {
        Some(integers) => integers.take(count).map(lane).collect(),
        None => dense.floats(cx)?.take(count).map(IntoBits::into_bits).map(lane).collect(),
    }
}

/// The one value that a constant has throughout.
pub(crate) fn splat<A: Lane>(cx: &Context, constant: Option<Attribute>) -> Option<A> {
    let constant = constant?;
    if let Some(integer) = constant.cast::<IntegerAttr>(cx) {
        return <A as Lane>::from_bits(cx, integer.ty(cx), &integer.value(cx));
    }
    if let Some(float) = constant.cast::<FloatAttr>(cx) {
        return <A as Lane>::from_bits(cx, float.ty(cx).into(), &float.bits(cx));
    }
    constant.cast::<DenseElementsAttr>(cx).filter(|dense| dense.is_splat(cx))?;
    read(cx, constant)?.pop()
}

/// Whether a constant has one value throughout, and that passes `test`.
pub(crate) fn is<A: Lane>(cx: &Context, constant: Option<Attribute>, test: impl FnOnce(&A) -> bool) -> bool {
    splat(cx, constant).is_some_and(|value| test(&value))
}

/// The constant of type `ty` with these elements, or with one throughout. A dynamic shape has none.
fn write(cx: &Context, ty: Type, mut elements: impl Iterator<Item = Option<Integer>>) -> Option<Attribute> {
    let kind = float_kind(cx, ty);
    let float = |bits: Option<Integer>| Some(Float::from_bits(kind?, bits?.to_u128()?));
    Some(match (ty.is::<ShapedType>(cx), kind) {
        (false, None) => IntegerAttr::new(cx, ty, elements.next()??).into(),
        (false, Some(_)) => FloatAttr::of(cx, float(elements.next()?)?).into(),
        (true, None) => DenseElementsAttr::from_integers(cx, ty, elements.collect::<Option<Vec<_>>>()?).ok()?.into(),
        (true, Some(_)) => {
            DenseElementsAttr::from_floats(cx, ty, elements.map(float).collect::<Option<Vec<_>>>()?).ok()?.into()
        }
    })
}

/// The constant of type `ty` that is `value` throughout.
pub(crate) fn filled(cx: &Context, ty: Type, value: impl IntoBits) -> Option<Attribute> {
    write(cx, ty, std::iter::once(Some(value.into_bits())))
}

pub(crate) fn zero(cx: &Context, ty: Type) -> Option<Attribute> {
    filled(cx, ty, false)
}

/// The constant of type `ty` that `compute` makes of each element of `operand`.
pub(crate) fn map<A: Lane, R: IntoBits>(
    cx: &Context,
    ty: Type,
    operand: Option<Attribute>,
    compute: impl Fn(&A) -> Option<R>,
) -> Option<Attribute> {
    write(cx, ty, read(cx, operand?)?.iter().map(|a| compute(a).map(R::into_bits)))
}

/// As [`map`], for two operands of one shape.
pub(crate) fn zip<A: Lane, R: IntoBits>(
    cx: &Context,
    ty: Type,
    [lhs, rhs]: [Option<Attribute>; 2],
    compute: impl Fn(&A, &A) -> Option<R>,
) -> Option<Attribute> {
    let (lhs, rhs) = lhs.zip(rhs)?;
    let (lhs, rhs) = (read::<A>(cx, lhs)?, read::<A>(cx, rhs)?);
    let pairs = lhs.iter().cycle().zip(rhs.iter().cycle()).take(lhs.len().max(rhs.len()));
    write(cx, ty, pairs.map(|(a, b)| compute(a, b).map(R::into_bits)))
}

/// The constant with the elements of `yes` where `mask` is true, and those of `no` elsewhere.
pub(crate) fn blend(cx: &Context, ty: Type, mask: Attribute, yes: Attribute, no: Attribute) -> Option<Attribute> {
    let (mask, yes, no) = (read::<Int>(cx, mask)?, read::<Int>(cx, yes)?, read::<Int>(cx, no)?);
    let choices = mask.iter().zip(yes.iter().cycle().zip(no.iter().cycle()));
    write(cx, ty, choices.map(|(bit, (yes, no))| Some(if bit.is_zero() { no } else { yes }.unsigned())))
}

/// An op with two operands, as its folder sees it.
pub(crate) struct Binary<'a> {
    pub(crate) ir: &'a Ir,
    pub(crate) lhs: Value,
    pub(crate) rhs: Value,
    constants: [Option<Attribute>; 2],
    result: Type,
}

impl<'a> Binary<'a> {
    pub(crate) fn new(ir: &'a Ir, op: Op, constants: [Option<Attribute>; 2]) -> Self {
        let operands = op.operands(ir);
        Self { ir, lhs: operands[0], rhs: operands[1], constants, result: op.results(ir)[0].ty(ir) }
    }

    /// Whether the right operand is a constant that passes `test` throughout.
    pub(crate) fn rhs_is<A: Lane>(&self, test: impl FnOnce(&A) -> bool) -> bool {
        is(self.ir, self.constants[1], test)
    }

    /// Folds to the left operand if the right one passes `test`.
    pub(crate) fn identity<A: Lane>(&self, test: impl FnOnce(&A) -> bool) -> Option<Fold> {
        self.rhs_is(test).then(|| self.lhs.into())
    }

    /// Folds to the right operand if that passes `test`.
    pub(crate) fn absorbing<A: Lane>(&self, test: impl FnOnce(&A) -> bool) -> Option<Fold> {
        self.rhs_is(test).then(|| self.rhs.into())
    }

    /// Folds to the operand, if both are the same.
    pub(crate) fn repeated(&self) -> Option<Fold> {
        (self.lhs == self.rhs).then(|| self.lhs.into())
    }

    /// Folds to `value` throughout, if `condition` holds.
    pub(crate) fn filled_if(&self, condition: bool, value: impl IntoBits) -> Option<Fold> {
        condition.then(|| filled(self.ir, self.result, value))?.map(Into::into)
    }

    /// The first result, if both operands are constants.
    pub(crate) fn compute<A: Lane, R: IntoBits>(&self, compute: impl Fn(&A, &A) -> Option<R>) -> Option<Attribute> {
        zip(self.ir, self.result, self.constants, compute)
    }

    /// Folds to what [`compute`](Self::compute) gives.
    pub(crate) fn evaluate<A: Lane, R: IntoBits>(&self, compute: impl Fn(&A, &A) -> Option<R>) -> Option<Fold> {
        self.compute(compute).map(Into::into)
    }
}

/// Implements the `fold` hook of ops with the operands `lhs` and `rhs`, each by a `fn(&Binary) -> Option<Fold>`.
macro_rules! binary_folders {
    ($($op:ident, $hooks:ident, $constants:ident => $fold:expr;)*) => {$(
        impl super::$hooks for super::$op {
            fn fold(self, ir: &mut tomlir::Ir, constants: super::$constants) -> Option<Fold> {
                let fold: fn(&Binary<'_>) -> Option<Fold> = $fold;
                fold(&Binary::new(ir, *self, [constants.lhs, constants.rhs]))
            }
        }
    )*};
}
pub(crate) use binary_folders;
