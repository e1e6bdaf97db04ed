//! The folds that hold for every float, infinities and signed zeros included.

use tomlir::builtin::ArrayAttr;
use tomlir::number::Float;
use tomlir::{Attribute, Fold, Ir, Value};

use super::{
    AddOp, AddOpConstants, AddOpHooks, BitcastOp, BitcastOpConstants, BitcastOpHooks, CreateOp, CreateOpConstants,
    CreateOpHooks, ImOp, ImOpConstants, ImOpHooks, ReOp, ReOpConstants, ReOpHooks, SubOp, SubOpConstants, SubOpHooks,
};
use crate::arith::lanes::{self, source};

fn parts(ir: &Ir, constant: Option<Attribute>) -> Option<[Attribute; 2]> {
    constant?.cast::<ArrayAttr>(ir)?.elements(ir).try_into().ok()
}

/// Whether both parts of a constant are the zero of this sign.
fn is_zero(ir: &Ir, constant: Option<Attribute>, is_negative: bool) -> bool {
    let is_that_zero = |part| lanes::is(ir, Some(part), |a: &Float| a.is_zero() && a.is_sign_negative() == is_negative);
    parts(ir, constant).is_some_and(|parts| parts.into_iter().all(is_that_zero))
}

/// The real part of `number` at `position` 0, and its imaginary part at 1.
fn part(ir: &Ir, number: Value, constant: Option<Attribute>, position: usize) -> Option<Fold> {
    match parts(ir, constant) {
        Some(parts) => Some(parts[position].into()),
        None => Some(source::<CreateOp>(ir, number)?.operands(ir)[position].into()),
    }
}

impl ReOpHooks for ReOp {
    fn fold(self, ir: &mut Ir, constants: ReOpConstants) -> Option<Fold> {
        part(ir, self.complex(ir), constants.complex, 0)
    }
}

impl ImOpHooks for ImOp {
    fn fold(self, ir: &mut Ir, constants: ImOpConstants) -> Option<Fold> {
        part(ir, self.complex(ir), constants.complex, 1)
    }
}

impl CreateOpHooks for CreateOp {
    fn fold(self, ir: &mut Ir, _: CreateOpConstants) -> Option<Fold> {
        let number = source::<ReOp>(ir, self.real(ir))?.complex(ir);
        (source::<ImOp>(ir, self.imaginary(ir))?.complex(ir) == number).then(|| number.into())
    }
}

impl AddOpHooks for AddOp {
    fn fold(self, ir: &mut Ir, constants: AddOpConstants) -> Option<Fold> {
        is_zero(ir, constants.rhs, true).then(|| self.lhs(ir).into())
    }
}

impl SubOpHooks for SubOp {
    fn fold(self, ir: &mut Ir, constants: SubOpConstants) -> Option<Fold> {
        is_zero(ir, constants.rhs, false).then(|| self.lhs(ir).into())
    }
}

impl BitcastOpHooks for BitcastOp {
    fn fold(self, ir: &mut Ir, _: BitcastOpConstants) -> Option<Fold> {
        let (operand, ty) = (self.operand(ir), self.result(ir).ty(ir));
        let earlier = source::<Self>(ir, operand).map(|inner| inner.operand(ir));
        std::iter::once(operand).chain(earlier).find(|value| value.ty(ir) == ty).map(Into::into)
    }
}
