//! The conditions and computed attributes of `patterns.toml`.

use tomlir::interfaces::TypedAttr;
use tomlir::number::Integer;
use tomlir::{Attribute, Ir, Type, Value};

use super::converted::Conversion;
use super::int::{Int, Sign};
use super::{ArithPatterns, ArithPatternsHooks, CmpIPredicate, IntegerOverflowFlags, lanes};

fn combine(ir: &Ir, a: Attribute, b: Attribute, compute: fn(&Integer, &Integer) -> Integer) -> Option<Attribute> {
    let ty = a.cast::<TypedAttr>(ir)?.ty(ir);
    lanes::zip(ir, ty, [Some(a), Some(b)], |a: &Int, b| Some(compute(a.signed(), b.signed())))
}

/// Those of the flags `f` and `g` that both have, and under which `compute` does not overflow on `a` and `b`.
fn flags_for(ir: &Ir, [a, b, f, g]: [Attribute; 4], compute: fn(&Integer, &Integer) -> Integer) -> Option<Attribute> {
    let (ty, common) = (a.cast::<TypedAttr>(ir)?.ty(ir), common(ir, f, g)?);
    let mut kept = IntegerOverflowFlags::NONE;
    for (flag, sign) in [(IntegerOverflowFlags::NSW, Sign::Signed), (IntegerOverflowFlags::NUW, Sign::Unsigned)] {
        let exact =
            |a: &Int, b: &Int| Some(compute(&a.read(sign), &b.read(sign))).filter(|it| sign.fits(it, a.width()));
        if common.contains(flag) && lanes::zip(ir, ty, [Some(a), Some(b)], exact).is_some() {
            kept |= flag;
        }
    }
    Some(kept.to_attribute(ir))
}

fn common(ir: &Ir, f: Attribute, g: Attribute) -> Option<IntegerOverflowFlags> {
    Some(IntegerOverflowFlags::from_attribute(ir, f)? & IntegerOverflowFlags::from_attribute(ir, g)?)
}

impl ArithPatternsHooks for ArithPatterns {
    fn sum(ir: &Ir, a: Attribute, b: Attribute) -> Option<Attribute> {
        combine(ir, a, b, |a, b| a + b)
    }

    fn difference(ir: &Ir, a: Attribute, b: Attribute) -> Option<Attribute> {
        combine(ir, a, b, |a, b| a - b)
    }

    fn product(ir: &Ir, a: Attribute, b: Attribute) -> Option<Attribute> {
        combine(ir, a, b, |a, b| a * b)
    }

    fn flags_for_sum(ir: &Ir, a: Attribute, b: Attribute, f: Attribute, g: Attribute) -> Option<Attribute> {
        flags_for(ir, [a, b, f, g], |a, b| a + b)
    }

    fn flags_for_difference(ir: &Ir, a: Attribute, b: Attribute, f: Attribute, g: Attribute) -> Option<Attribute> {
        flags_for(ir, [a, b, f, g], |a, b| a - b)
    }

    fn flags_for_product(ir: &Ir, a: Attribute, b: Attribute, f: Attribute, g: Attribute) -> Option<Attribute> {
        flags_for(ir, [a, b, f, g], |a, b| a * b)
    }

    fn common_flags(ir: &Ir, f: Attribute, g: Attribute) -> Option<Attribute> {
        Some(common(ir, f, g)?.to_attribute(ir))
    }

    fn zero(ir: &Ir, ty: Type) -> Option<Attribute> {
        lanes::zero(ir, ty)
    }

    fn opposite(ir: &Ir, predicate: Attribute) -> Option<Attribute> {
        Some(CmpIPredicate::from_attribute(ir, predicate)?.inverted().to_attribute(ir))
    }

    fn is_exact_conversion(ir: &Ir, value: Value) -> bool {
        Conversion::of(ir, value).is_some_and(|conversion| conversion.is_exact())
    }

    fn is_wider_by(ir: &Ir, value: Value, other: Value, bits: Attribute) -> bool {
        let widths = lanes::width(ir, value.ty(ir)).zip(lanes::width(ir, other.ty(ir)));
        widths
            .is_some_and(|(wide, narrow)| lanes::is(ir, Some(bits), |it: &Int| it.shift_count() == Some(wide - narrow)))
    }

    fn is_wider(ir: &Ir, value: Value, other: Value) -> bool {
        lanes::width(ir, value.ty(ir)) > lanes::width(ir, other.ty(ir))
    }
}
