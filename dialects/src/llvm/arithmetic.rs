//! Arithmetic, comparisons and casts: the text of predicates, when a division is safe, and the folders.

use std::fmt::Display;

use tomlir::builtin::{DenseElementsAttr, IntegerAttr};
use tomlir::interfaces::{ConditionallySpeculatableImpl, Speculatability};
use tomlir::number::Integer;
use tomlir::text::{OpParser, OpPrinter};
use tomlir::{Attribute, Fold, Ir, Op, Result, Type, Value};

use super::syntax::case_spelled;
use super::*;

fn parse_predicate<E: Copy + Display>(parser: &mut OpParser<'_>, cases: &[E]) -> Result<E> {
    let (start, text) = (parser.mark(), parser.string()?);
    case_spelled(cases, &text).ok_or_else(|| {
        let text = String::from_utf8_lossy(&text);
        parser.error_at(start, format_args!("'{text}' is an incorrect value of the 'predicate' attribute"))
    })
}

fn print_predicate(printer: &mut OpPrinter<'_>, predicate: Option<impl Display>) {
    match predicate {
        Some(predicate) => write!(printer, "\"{predicate}\""),
        None => printer.decline(),
    }
}

impl QuotedICmpDirective for QuotedICmp {
    fn parse(parser: &mut OpParser<'_>) -> Result<Attribute> {
        Ok(parse_predicate(parser, ICmpPredicate::cases())?.to_attribute(parser.context()))
    }

    fn print(printer: &mut OpPrinter<'_>, predicate: Attribute) {
        print_predicate(printer, ICmpPredicate::from_attribute(printer.context(), predicate));
    }
}

impl QuotedFCmpDirective for QuotedFCmp {
    fn parse(parser: &mut OpParser<'_>) -> Result<Attribute> {
        Ok(parse_predicate(parser, FCmpPredicate::cases())?.to_attribute(parser.context()))
    }

    fn print(printer: &mut OpPrinter<'_>, predicate: Attribute) {
        print_predicate(printer, FCmpPredicate::from_attribute(printer.context(), predicate));
    }
}

/// The bits of a constant integer or splat, as an unsigned number, and how many there are. The attribute of a constant
/// may be wider or narrower than its result.
fn constant_bits(ir: &Ir, value: Value) -> Option<(Integer, u32)> {
    let constant = value.constant(ir)?;
    let constant = if constant.is::<ZeroAttr>(ir) { Attribute::FALSE } else { constant };
    let scalar = constant.cast::<DenseElementsAttr>(ir).map_or(Some(constant), |dense| dense.splat_value(ir))?;
    let (scalar, ty) = (scalar.cast::<IntegerAttr>(ir)?, value.ty(ir).element_type_or_self(ir));
    let width = ty.bit_width(ir).filter(|&width| width <= tomlir::text::limits::INTEGER_BITS)?;
    let signed = scalar.ty(ir).bit_width(ir).map_or(scalar.value(ir), |own| scalar.value(ir).wrap_signed(own));
    Some((signed.wrap_unsigned(width), width))
}

/// A division is undefined by zero, and a signed one also where -1 can overflow it.
fn division(ir: &Ir, divisor: Value, is_signed: bool) -> Speculatability {
    match constant_bits(ir, divisor) {
        Some((bits, width)) if !(bits.is_zero() || is_signed && bits.wrap_signed(width) == Integer::from(-1)) => {
            Speculatability::Yes
        }
        _ => Speculatability::No,
    }
}

macro_rules! divisions {
    ($($op:ident: $is_signed:literal),*) => {$(
        impl ConditionallySpeculatableImpl for $op {
            fn speculatability(self, ir: &Ir) -> Speculatability {
                division(ir, self.rhs(ir), $is_signed)
            }
        }
    )*};
}

divisions!(SDivOp: true, SRemOp: true, UDivOp: false, URemOp: false);

/// The result of `op` as a constant, if it is a scalar. `bits` is wrapped to its width.
fn scalar_result(ir: &Ir, op: Op, bits: Integer) -> Option<Fold> {
    let ty = op.results(ir)[0].ty(ir);
    ty.is_signless_integer(ir).then(|| IntegerAttr::new(ir, ty, bits).into())
}

impl ShlOpHooks for ShlOp {
    fn fold(self, ir: &mut Ir, _: ShlOpConstants) -> Option<Fold> {
        let ((bits, width), (count, _)) = (constant_bits(ir, self.lhs(ir))?, constant_bits(ir, self.rhs(ir))?);
        let count = u32::try_from(count.to_u64()?).ok().filter(|&count| count < width)?;
        scalar_result(ir, *self, bits << count)
    }
}

impl OrOpHooks for OrOp {
    fn fold(self, ir: &mut Ir, _: OrOpConstants) -> Option<Fold> {
        scalar_result(ir, *self, constant_bits(ir, self.lhs(ir))?.0 | constant_bits(ir, self.rhs(ir))?.0)
    }
}

impl ZExtOpHooks for ZExtOp {
    fn fold(self, ir: &mut Ir, _: ZExtOpConstants) -> Option<Fold> {
        scalar_result(ir, *self, constant_bits(ir, self.arg(ir))?.0)
    }
}

impl ICmpOpHooks for ICmpOp {
    fn fold(self, ir: &mut Ir, _: ICmpOpConstants) -> Option<Fold> {
        let if_equal = match self.predicate(ir) {
            ICmpPredicate::Eq => true,
            ICmpPredicate::Ne => false,
            _ => return None,
        };
        let (lhs, rhs) = (self.lhs(ir), self.rhs(ir));
        let is_slot_and_null = |slot: Value, null: Value| {
            slot.defining_op(ir).is_some_and(|op| op.is::<AllocaOp>(ir))
                && null.defining_op(ir).is_some_and(|op| op.is::<ZeroOp>(ir))
        };
        if lhs != rhs && !is_slot_and_null(lhs, rhs) && !is_slot_and_null(rhs, lhs) {
            return None;
        }
        let (ty, answer) = (self.res(ir).ty(ir), IntegerAttr::new(ir, Type::I1, i64::from((lhs == rhs) == if_equal)));
        Some(if ty == Type::I1 { answer.into() } else { DenseElementsAttr::splat(ir, ty, answer).ok()?.into() })
    }
}

/// A cast to the same type is its operand, and two casts of one kind are one or none.
fn fold_chain(ir: &mut Ir, cast: Op) -> Option<Fold> {
    let (operand, ty) = (cast.operands(ir)[0], cast.results(ir)[0].ty(ir));
    if operand.ty(ir) == ty {
        return Some(operand.into());
    }
    let source = operand.defining_op(ir).filter(|inner| inner.name(ir) == cast.name(ir))?.operands(ir)[0];
    if source.ty(ir) == ty {
        return Some(source.into());
    }
    cast.set_operand(ir, 0, source);
    Some(Fold::IN_PLACE)
}

impl BitcastOpHooks for BitcastOp {
    fn fold(self, ir: &mut Ir, _: BitcastOpConstants) -> Option<Fold> {
        fold_chain(ir, *self)
    }
}

impl AddrSpaceCastOpHooks for AddrSpaceCastOp {
    fn fold(self, ir: &mut Ir, _: AddrSpaceCastOpConstants) -> Option<Fold> {
        fold_chain(ir, *self)
    }
}
