//! The conditions and computed attributes of `patterns.toml`.

use tomlir::interfaces::TypedAttr;
use tomlir::number::Integer;
use tomlir::{Attribute, Ir, Type, Value};

use super::int::Int;
use super::{ArithPatterns, ArithPatternsHooks, CmpIPredicate, lanes};

fn combine(ir: &Ir, a: Attribute, b: Attribute, compute: fn(&Integer, &Integer) -> Integer) -> Option<Attribute> {
    let ty = a.cast::<TypedAttr>(ir)?.ty(ir);
    lanes::zip(ir, ty, [Some(a), Some(b)], |a: &Int, b| Some(compute(a.signed(), b.signed())))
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

    fn zero(ir: &Ir, ty: Type) -> Option<Attribute> {
        lanes::zero(ir, ty)
    }

    fn opposite(ir: &Ir, predicate: Attribute) -> Option<Attribute> {
        Some(CmpIPredicate::from_attribute(ir, predicate)?.inverted().to_attribute(ir))
    }

    fn is_wider(ir: &Ir, value: Value, other: Value) -> bool {
        lanes::width(ir, value.ty(ir)) > lanes::width(ir, other.ty(ir))
    }
}
