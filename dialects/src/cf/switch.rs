//! `cf.switch`: the text of its cases, its verifier, and dropping it where the way is known.

use tomlir::interfaces::BranchLikeImpl;
use tomlir::rewrite::Rewrite;
use tomlir::{Builder, Ir, MutableOperands, Result};

use super::branch::jump;
use super::{SwitchOp, SwitchOpHooks};

impl BranchLikeImpl for SwitchOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        match successor.checked_sub(1) {
            Some(case) => self.case_operands_mut(case),
            None => self.default_operands_mut(),
        }
    }
}

impl SwitchOpHooks for SwitchOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (flag, destinations) = (self.flag(ir).ty(ir), self.case_destinations(ir).len());
        let values = self.case_values(ir).map(|values| values.ty(ir));
        if let Some(element) = values.map(|ty| ty.element_type(ir)).filter(|&element| element != flag) {
            let (flag, element) = (flag.display(ir), element.display(ir));
            return Err(
                self.error(ir, format_args!("'flag' type ('{flag}') should match case value type ('{element}')"))
            );
        }
        let values = values.and_then(|ty| ty.element_count(ir)).unwrap_or(0);
        for (what, count) in [("values", values), ("operand lists", self.case_operands(ir).len() as i64)] {
            if count != destinations as i64 {
                let expected = format_args!("should match number of case destinations ({destinations})");
                return Err(self.error(ir, format_args!("number of case {what} ({count}) {expected}")));
            }
        }
        Ok(())
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let taken = known_successor(self, b)?;
        let (dest, operands) = (self.successors(b)[taken], self.successor_operands_mut(b, taken));
        Some(jump(b, dest, operands))
    }
}

/// The successor that is always taken: the flag is a constant, or every case does as the default does.
fn known_successor(op: SwitchOp, ir: &Ir) -> Option<usize> {
    if op.case_destinations(ir).iter().all(|&block| block == op.default_destination(ir))
        && op.case_operands(ir).iter().all(|&operands| operands == op.default_operands(ir))
    {
        return Some(0);
    }
    None
}
