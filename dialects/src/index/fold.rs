//! Folding without knowing how wide an index is.
//!
//! Each op is evaluated at 32 and at 64 bits. It folds if both are defined, and one constant is right for both.

use tomlir::builtin::IntegerAttr;
use tomlir::number::Integer;
use tomlir::{Attribute, Fold, Ir, Op, Type};

use super::{
    CastSOp, CastSOpConstants, CastSOpHooks, CastUOp, CastUOpConstants, CastUOpHooks, CmpOp, CmpOpConstants,
    CmpOpHooks, IndexCmpPredicate,
};

/// A constant, as a target of one width has it.
struct Word {
    signed: Integer,
    unsigned: Integer,
    width: u32,
}

impl Word {
    fn new(value: &Integer, width: u32) -> Self {
        Self { signed: value.wrap_signed(width), unsigned: value.wrap_unsigned(width), width }
    }

    /// The number of places to shift by, unless that would give poison.
    fn shift_count(&self) -> Option<u32> {
        u32::try_from(self.unsigned.to_u64()?).ok().filter(|&count| count < self.width)
    }

    /// What a signed `division` gives, unless the quotient overflows.
    fn divide(&self, divisor: &Self, division: fn(&Integer, &Integer) -> Option<Integer>) -> Option<Integer> {
        let is_defined = self.signed.checked_div(&divisor.signed)?.fits_signed(self.width);
        division(&self.signed, &divisor.signed).filter(|_| is_defined)
    }
}

fn integer(ir: &Ir, constant: Option<Attribute>) -> Option<Integer> {
    Some(constant?.cast::<IntegerAttr>(ir)?.value(ir))
}

/// The result of `op` as a constant, if `at_width` gives one that both kinds of target can use.
fn portable(ir: &Ir, op: Op, at_width: impl Fn(u32) -> Option<Integer>) -> Option<Fold> {
    let ty = op.results(ir)[0].ty(ir);
    let (narrow, wide) = (at_width(32)?, at_width(64)?);
    let shared_bits = if ty == Type::INDEX { 32 } else { ty.bit_width(ir)? };
    let agree = narrow.wrap_signed(shared_bits) == wide.wrap_signed(shared_bits);
    agree.then(|| IntegerAttr::new(ir, ty, wide).into())
}

fn evaluate(
    ir: &Ir,
    op: Op,
    [lhs, rhs]: [Option<Attribute>; 2],
    compute: impl Fn(Word, Word) -> Option<Integer>,
) -> Option<Fold> {
    let (lhs, rhs) = (integer(ir, lhs)?, integer(ir, rhs)?);
    portable(ir, op, |width| compute(Word::new(&lhs, width), Word::new(&rhs, width)))
}

/// Implements `fold` by a function of two [`Word`]s. `if N => operand` folds to that operand where `rhs` is `N`.
macro_rules! folders {
    ($($op:ident, $hooks:ident, $constants:ident => $compute:expr $(, if $number:literal => $operand:ident)*;)*) => {$(
        impl super::$hooks for super::$op {
            fn fold(self, ir: &mut Ir, constants: super::$constants) -> Option<Fold> {
                $(if integer(ir, constants.rhs) == Some(Integer::from($number)) {
                    return Some(self.$operand(ir).into());
                })*
                evaluate(ir, *self, [constants.lhs, constants.rhs], $compute)
            }
        }
    )*};
}

folders! {
    AddOp, AddOpHooks, AddOpConstants => |a, b| Some(a.signed + b.signed), if 0 => lhs;
    SubOp, SubOpHooks, SubOpConstants => |a, b| Some(a.signed - b.signed), if 0 => lhs;
    MulOp, MulOpHooks, MulOpConstants => |a, b| Some(a.signed * b.signed), if 1 => lhs, if 0 => rhs;
    DivSOp, DivSOpHooks, DivSOpConstants => |a, b| a.divide(&b, Integer::checked_div);
    CeilDivSOp, CeilDivSOpHooks, CeilDivSOpConstants => |a, b| a.divide(&b, Integer::checked_ceil_div);
    FloorDivSOp, FloorDivSOpHooks, FloorDivSOpConstants => |a, b| a.divide(&b, Integer::checked_floor_div);
    RemSOp, RemSOpHooks, RemSOpConstants => |a, b| a.divide(&b, Integer::checked_rem);
    DivUOp, DivUOpHooks, DivUOpConstants => |a, b| a.unsigned.checked_div(&b.unsigned);
    CeilDivUOp, CeilDivUOpHooks, CeilDivUOpConstants => |a, b| a.unsigned.checked_ceil_div(&b.unsigned);
    RemUOp, RemUOpHooks, RemUOpConstants => |a, b| a.unsigned.checked_rem(&b.unsigned);
    MaxSOp, MaxSOpHooks, MaxSOpConstants => |a, b| Some(a.signed.max(b.signed));
    MaxUOp, MaxUOpHooks, MaxUOpConstants => |a, b| Some(a.unsigned.max(b.unsigned));
    MinSOp, MinSOpHooks, MinSOpConstants => |a, b| Some(a.signed.min(b.signed));
    MinUOp, MinUOpHooks, MinUOpConstants => |a, b| Some(a.unsigned.min(b.unsigned));
    ShlOp, ShlOpHooks, ShlOpConstants => |a, b| Some(&a.signed << b.shift_count()?);
    ShrSOp, ShrSOpHooks, ShrSOpConstants => |a, b| Some(&a.signed >> b.shift_count()?);
    ShrUOp, ShrUOpHooks, ShrUOpConstants => |a, b| Some(&a.unsigned >> b.shift_count()?);
    AndOp, AndOpHooks, AndOpConstants => |a, b| Some(&a.signed & &b.signed);
    OrOp, OrOpHooks, OrOpConstants => |a, b| Some(&a.signed | &b.signed);
    XOrOp, XOrOpHooks, XOrOpConstants => |a, b| Some(&a.signed ^ &b.signed);
}

fn holds(predicate: IndexCmpPredicate, a: &Word, b: &Word) -> bool {
    match predicate {
        IndexCmpPredicate::Eq => a.signed == b.signed,
        IndexCmpPredicate::Ne => a.signed != b.signed,
        IndexCmpPredicate::Slt => a.signed < b.signed,
        IndexCmpPredicate::Sle => a.signed <= b.signed,
        IndexCmpPredicate::Sgt => a.signed > b.signed,
        IndexCmpPredicate::Sge => a.signed >= b.signed,
        IndexCmpPredicate::Ult => a.unsigned < b.unsigned,
        IndexCmpPredicate::Ule => a.unsigned <= b.unsigned,
        IndexCmpPredicate::Ugt => a.unsigned > b.unsigned,
        IndexCmpPredicate::Uge => a.unsigned >= b.unsigned,
    }
}

impl CmpOpHooks for CmpOp {
    fn fold(self, ir: &mut Ir, constants: CmpOpConstants) -> Option<Fold> {
        // A value compares with itself as any other does.
        let operands = if self.lhs(ir) == self.rhs(ir) {
            [Some(IntegerAttr::new(ir, Type::INDEX, 0).into()); 2]
        } else {
            [constants.lhs, constants.rhs]
        };
        let predicate = self.pred(ir);
        evaluate(ir, *self, operands, |a, b| Some(i64::from(holds(predicate, &a, &b)).into()))
    }
}

fn cast(ir: &Ir, op: Op, input: Option<Attribute>, read: fn(Word) -> Integer) -> Option<Fold> {
    let (value, ty) = (integer(ir, input)?, op.operands(ir)[0].ty(ir));
    let input_width = if ty == Type::INDEX { None } else { ty.bit_width(ir) };
    portable(ir, op, |width| Some(read(Word::new(&value, input_width.unwrap_or(width)))))
}

impl CastSOpHooks for CastSOp {
    fn fold(self, ir: &mut Ir, constants: CastSOpConstants) -> Option<Fold> {
        cast(ir, *self, constants.input, |word| word.signed)
    }
}

impl CastUOpHooks for CastUOp {
    fn fold(self, ir: &mut Ir, constants: CastUOpConstants) -> Option<Fold> {
        cast(ir, *self, constants.input, |word| word.unsigned)
    }
}
