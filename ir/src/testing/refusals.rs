//! Breaking one constraint of an op at a time.

use super::case::Case;
use super::samples::Samples;
use crate::context::def::{AttrRole, AttributeId, OpDef, OperandId, Presence, ResultId};
use crate::graph::field::{operands, results};
use crate::support::diagnostic::{Diagnostic, Result};

/// Leaves `case` as it was, unless a check fails.
pub(super) fn check(case: &mut Case, def: &'static OpDef, samples: &Samples) -> Result<()> {
    let first_operands = OperandId::all(def.operands).map(|field| operands(&case.ir, case.op, field).first().copied());
    let first_results = ResultId::all(def.results).map(|field| results(&case.ir, case.op, field).first().copied());
    let values: Vec<_> = first_operands.chain(first_results).collect();
    for (field, value) in def.operands.iter().chain(def.results).zip(values) {
        let wrong = samples.types.iter().find(|&&ty| !field.constraint.admits_type(&case.ir, ty));
        // A value with other uses might be refused elsewhere first.
        let own = value
            .filter(|value| value.uses(&case.ir).count() == usize::from(value.defining_op(&case.ir) != Some(case.op)));
        let own = own.filter(|value| value.defining_op(&case.ir).is_none_or(|op| op == case.op));
        if let Some((value, &wrong)) = own.zip(wrong) {
            let right = value.ty(&case.ir);
            value.set_type(&mut case.ir, wrong);
            expect_refusal(case, field.constraint.summary)?;
            value.set_type(&mut case.ir, right);
        }
    }
    for (slot, field) in
        AttributeId::all(def.attributes).zip(def.attributes).filter(|(_, field)| field.role != AttrRole::SegmentSizes)
    {
        let right = case.op.slots(&case.ir)[slot];
        if let Some(&wrong) =
            samples.attributes.iter().find(|&&attr| !field.constraint.admits_attribute(&case.ir, attr))
        {
            case.op.set_slot(&mut case.ir, slot, Some(wrong));
            expect_refusal(case, &field.demand(&case.ir, wrong))?;
        }
        if matches!(field.presence, Presence::Required) {
            case.op.set_slot(&mut case.ir, slot, None);
            expect_refusal(case, &format!("requires attribute '{}'", field.name))?;
        }
        case.op.set_slot(&mut case.ir, slot, right);
    }
    Ok(())
}

fn expect_refusal(case: &Case, reason: &str) -> Result<()> {
    let outcome = match case.root.verify(&case.ir) {
        Err(error) if error.all().any(|error| error.message().contains(reason)) => return Ok(()),
        Err(error) => format!("but the error is: {error}"),
        Ok(()) => "but it verifies".to_owned(),
    };
    Err(Diagnostic::error(format!("this must be refused with \"{reason}\", {outcome}\n{}", case.generic_text())))
}
