//! Constraints on attributes.

use super::*;
use crate::context::{Attribute, Context, Type};
use crate::prelude::builtin::{ArrayAttr, DenseArrayAttr, FloatAttr, FloatType, IntegerAttr, SymbolRefAttr, TypeAttr};
use crate::prelude::interfaces::TypedAttr;
use crate::support::number::Integer;

/// The argument of a fact about a dense array. It is checked before the hook runs.
type ArrayKind = Check<Attribute>;

checks! {
    IntegerAttrOfHooks for IntegerAttrOf(cx: &Context, attr: IntegerAttr, ty: Check<Type>) = ty(cx, attr.ty(cx));
    FloatAttrOfHooks for FloatAttrOf(cx: &Context, attr: FloatAttr, ty: Check<Type>) = ty(cx, attr.ty(cx).into());
    TypedAttrOfHooks for TypedAttrOf(cx: &Context, attr: TypedAttr, ty: Check<Type>) = ty(cx, attr.ty(cx));
    TypeAttrOfHooks for TypeAttrOf(cx: &Context, attr: TypeAttr, ty: Check<Type>) = ty(cx, attr.value(cx));
    FlatSymbolRefAttrHooks for FlatSymbolRefAttr(cx: &Context, attr: SymbolRefAttr) = attr.nested(cx).is_empty();

    IntMinValueHooks for IntMinValue(cx: &Context, attr: IntegerAttr, min: i64) = attr.value(cx) >= Integer::from(min);
    IntMaxValueHooks for IntMaxValue(cx: &Context, attr: IntegerAttr, max: i64) = attr.value(cx) <= Integer::from(max);
    IntIsOneOfHooks for IntIsOneOf(cx: &Context, attr: IntegerAttr, values: &[i64]) =
        attr.to_i64(cx).is_some_and(|value| values.contains(&value));
    IntPowerOf2Hooks for IntPowerOf2(cx: &Context, attr: IntegerAttr) = is_power_of_two(&attr.value(cx));

    ArrayAttrOfHooks for ArrayAttrOf(cx: &Context, attr: ArrayAttr, element: Check<Attribute>) =
        attr.elements(cx).iter().all(|&attr| element(cx, attr));
    ArrayMinCountHooks for ArrayMinCount(cx: &Context, attr: ArrayAttr, min: i64) =
        attr.elements(cx).len() as i64 >= min;
    ArrayMaxCountHooks for ArrayMaxCount(cx: &Context, attr: ArrayAttr, max: i64) =
        attr.elements(cx).len() as i64 <= max;
    ArrayNthElemHooks for ArrayNthElem(cx: &Context, attr: ArrayAttr, index: i64, element: Check<Attribute>) =
        usize::try_from(index).is_ok_and(|index| attr.elements(cx).get(index).is_some_and(|&attr| element(cx, attr)));

    DenseArrayAttrOfHooks for DenseArrayAttrOf(cx: &Context, attr: DenseArrayAttr, element: Check<Type>) =
        element(cx, attr.element_type(cx));
    DenseArrayMinCtHooks for DenseArrayMinCt(cx: &Context, attr: DenseArrayAttr, min: i64) =
        attr.len(cx) as i64 >= min;
    DenseArrayMaxCtHooks for DenseArrayMaxCt(cx: &Context, attr: DenseArrayAttr, max: i64) =
        attr.len(cx) as i64 <= max;
    DenseArrayStrictlyPositiveHooks for DenseArrayStrictlyPositive(cx: &Context, attr: DenseArrayAttr, _: ArrayKind) =
        ordinals(cx, attr).is_some_and(|mut values| values.all(|value| value > 0));
    DenseArrayNonNegativeHooks for DenseArrayNonNegative(cx: &Context, attr: DenseArrayAttr, _: ArrayKind) =
        ordinals(cx, attr).is_some_and(|mut values| values.all(|value| value >= 0));
    DenseArraySortedHooks for DenseArraySorted(cx: &Context, attr: DenseArrayAttr, _: ArrayKind) =
        ordinals(cx, attr).is_some_and(Iterator::is_sorted);
    DenseArrayStrictlySortedHooks for DenseArrayStrictlySorted(cx: &Context, attr: DenseArrayAttr, _: ArrayKind) =
        ordinals(cx, attr).is_some_and(|values| values.is_sorted_by(|a, b| a < b));
}

fn is_power_of_two(value: &Integer) -> bool {
    *value >= Integer::ONE && (value & (value - Integer::ONE)).is_zero()
}

/// Integers with the signs and the order of the elements. `None` for elements of over 64 bits.
fn ordinals(cx: &Context, attr: DenseArrayAttr) -> Option<impl Iterator<Item = i64>> {
    let words = Some(attr.words(cx)).filter(|words| words.len() == attr.len(cx))?;
    let float = attr.element_type(cx).cast::<FloatType>(cx);
    let sign_bit = float.and_then(|ty| 1_i64.checked_shl(ty.kind(cx).width() - 1)).unwrap_or(0);
    Some(words.iter().map(move |&word| if word & sign_bit == 0 { word } else { -(word & !sign_bit) }))
}
