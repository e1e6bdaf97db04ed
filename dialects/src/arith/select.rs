//! `arith.select`: its types, its condition's shape, and folding it.

use tomlir::interfaces::ShapedType;
use tomlir::text::{OpParser, OpPrinter};
use tomlir::{Fold, Ir, Op, Result, Type};

use super::int::Int;
use super::lanes::{self, source};
use super::{
    CmpIOp, CmpIPredicate, ScalarOrMatchingCondition, ScalarOrMatchingConditionHooks, SelectOp, SelectOpConstants,
    SelectOpHooks, SelectTypes, SelectTypesDirective,
};

impl SelectTypesDirective for SelectTypes {
    fn parse(parser: &mut OpParser<'_>) -> Result<(Type, Type)> {
        let first = parser.ty()?;
        Ok(if parser.eat(",") { (first, parser.ty()?) } else { (Type::I1, first) })
    }

    fn print(printer: &mut OpPrinter<'_>, condition: Type, result: Type) {
        if condition != Type::I1 {
            printer.ty(condition);
            printer.text(", ");
        }
        printer.ty(result);
    }
}

impl ScalarOrMatchingConditionHooks for ScalarOrMatchingCondition {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        let shape = |ty: Option<Type>| Some(ty?.cast::<ShapedType>(ir)?.shape(ir));
        let condition = op.operand_types(ir).next();
        if condition == Some(Type::I1) || shape(condition) == shape(op.result_types(ir).next()) {
            return Ok(());
        }
        Err(op.error(ir, "failed to verify that condition is signless i1 or has matching shape"))
    }
}

impl SelectOpHooks for SelectOp {
    fn fold(self, ir: &mut Ir, constants: SelectOpConstants) -> Option<Fold> {
        let (condition, yes, no) = (self.condition(ir), self.true_value(ir), self.false_value(ir));
        if yes == no {
            return Some(yes.into());
        }
        if let Some(condition) = lanes::splat::<Int>(ir, constants.condition) {
            return Some(if condition.is_zero() { no } else { yes }.into());
        }
        if condition.ty(ir) == yes.ty(ir)
            && lanes::is(ir, constants.true_value, Int::is_one)
            && lanes::is(ir, constants.false_value, Int::is_zero)
        {
            return Some(condition.into());
        }
        // Where the two choices are equal, either will do.
        if let Some(comparison) = source::<CmpIOp>(ir, condition)
            && [[yes, no], [no, yes]].contains(&[comparison.lhs(ir), comparison.rhs(ir)])
        {
            match comparison.predicate(ir) {
                CmpIPredicate::Eq => return Some(no.into()),
                CmpIPredicate::Ne => return Some(yes.into()),
                _ => {}
            }
        }
        lanes::blend(ir, yes.ty(ir), constants.condition?, constants.true_value?, constants.false_value?)
            .map(Into::into)
    }
}
