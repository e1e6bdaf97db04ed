//! `affine.for`.

use std::collections::HashMap;

use tomlir::affine::AffineExpr;
use tomlir::builtin::AffineMap;
use tomlir::interfaces::{LoopBound, LoopLike, LoopLikeImpl, RegionBranchImpl, RegionSuccessor};
use tomlir::{Fold, Ir, MutableOperands, Region, Result, Type, Value};

use super::applied::{Applied, operand_for};
use super::extremum::Extremum;
use super::ranges::Ranges;
use super::scope::verify_inputs;
use super::{ForOp, ForOpConstants, ForOpHooks, YieldOp};

impl ForOp {
    /// The loop's counter: the first argument of its body.
    ///
    /// # Panics
    /// If the body has no arguments, which the verifier refuses.
    pub fn induction_variable(self, ir: &Ir) -> Value {
        self.region(ir).arguments(ir)[0]
    }

    pub(super) fn lower(self, ir: &Ir) -> Applied {
        Applied::new(self.lower_bound_map(ir), self.lower_bound_operands(ir))
    }

    pub(super) fn upper(self, ir: &Ir) -> Applied {
        Applied::new(self.upper_bound_map(ir), self.upper_bound_operands(ir))
    }

    fn known_trip_count(self, ir: &Ir) -> Option<u64> {
        ir.cast::<LoopLike>(*self)?.trip_count(ir)
    }

    /// The values that it carries, as the body sees them.
    pub fn iter_args(self, ir: &Ir) -> &[Value] {
        self.region(ir).arguments(ir).get(1..).unwrap_or_default()
    }

    /// Puts both bounds in canonical form, and says whether that changed them.
    fn fold_bounds(self, ir: &mut Ir) -> bool {
        let lower = canonical_bound(ir, self, &self.lower(ir), Extremum::Max);
        let upper = canonical_bound(ir, self, &self.upper(ir), Extremum::Min);
        if let Some(lower) = &lower {
            self.set_lower_bound_map(ir, lower.map);
            self.lower_bound_operands_mut().assign(ir, &lower.operands);
        }
        if let Some(upper) = &upper {
            self.set_upper_bound_map(ir, upper.map);
            self.upper_bound_operands_mut().assign(ir, &upper.operands);
        }
        lower.is_some() || upper.is_some()
    }

    /// The results, if the body never runs, or only yields values that do not change.
    fn known_results(self, ir: &Ir) -> Option<Vec<Value>> {
        let (inits, trips) = (self.inits(ir), self.known_trip_count(ir));
        if inits.is_empty() || trips == Some(0) {
            return (!inits.is_empty()).then(|| inits.to_vec());
        }
        let body = self.region(ir).entry(ir)?;
        let yielded = ir.cast::<YieldOp>(body.first_op(ir)?)?.operands(ir);
        let positions: HashMap<Value, usize> = self.iter_args(ir).iter().copied().zip(0..).collect();
        let result = |(index, &value)| match positions.get(&value) {
            Some(&position) => (position == index || trips == Some(1)).then(|| inits[position]),
            None => (trips.is_some() && value != self.induction_variable(ir)).then_some(value),
        };
        let results: Vec<Value> = yielded.iter().enumerate().map(result).collect::<Option<_>>()?;
        body.can_replace_parent(ir, &results).then_some(results)
    }
}

/// The canonical form of a bound, if its map differs from that of `bound`.
fn canonical_bound(ir: &Ir, op: ForOp, bound: &Applied, extremum: Extremum) -> Option<Applied> {
    if bound.operands.is_empty() && bound.map.single_constant(ir).is_some() {
        return None;
    }
    let canonical = match extremum.of(&bound.constants(ir)) {
        Some(value) => Applied::new(AffineMap::constant(ir, value), &[]),
        None => {
            let simplified = bound.canonical_in_loops(ir, *op);
            extremum.prune(ir, &simplified, Ranges::in_loops(ir, &simplified))
        }
    };
    (canonical != *bound).then_some(canonical)
}

/// The bound that `results` give, if they are one constant or one of the `operands` of `map`.
pub(super) fn simple_bound(ir: &Ir, results: &[AffineExpr], map: AffineMap, operands: &[Value]) -> Option<LoopBound> {
    let [result] = results else { return None };
    let operand = || result.as_input(ir).filter(|_| operands.len() == map.input_count(ir));
    let value = || operand().map(|input| operand_for(input, map.dims(ir), operands).into());
    result.as_constant(ir).map(LoopBound::from).or_else(value)
}

impl ForOpHooks for ForOp {
    fn verify_regions(self, ir: &Ir) -> Result<()> {
        if self.region(ir).arguments(ir).first().is_none_or(|counter| counter.ty(ir) != Type::INDEX) {
            return Err(self.error(ir, "expected body to have a single index argument for the induction variable"));
        }
        let bounds = [
            ("lower", self.lower_bound_map(ir), self.lower_bound_operands(ir)),
            ("upper", self.upper_bound_map(ir), self.upper_bound_operands(ir)),
        ];
        for (side, map, operands) in bounds {
            verify_inputs(ir, *self, operands, map.dims(ir))?;
            if map.results(ir).is_empty() {
                return Err(self.error(ir, format_args!("expected {side} bound map to have at least one result")));
            }
            if operands.len() != map.input_count(ir) {
                return Err(self.error(ir, format_args!("expected an operand for each input of the {side} bound map")));
            }
        }
        if self.step(ir) < 0 {
            return Err(self.error(ir, "expected step to be representable as a positive signed integer"));
        }
        Ok(())
    }

    fn fold(self, ir: &mut Ir, _: ForOpConstants) -> Option<Fold> {
        let changed = self.fold_bounds(ir);
        self.known_results(ir).map(Fold::from_iter).or(changed.then_some(Fold::IN_PLACE))
    }
}

impl LoopLikeImpl for ForOp {
    fn inits_mut(self, _: &Ir) -> MutableOperands {
        self.inits_mut()
    }

    fn yielded_values_mut(self, ir: &Ir) -> MutableOperands {
        MutableOperands::of_terminator(ir, *self, self.region(ir))
    }

    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.region(ir).arguments(ir).get(..1).unwrap_or_default()
    }

    fn lower_bound(self, ir: &Ir, _: usize) -> Option<LoopBound> {
        let map = self.lower_bound_map(ir);
        simple_bound(ir, map.results(ir), map, self.lower_bound_operands(ir))
    }

    fn upper_bound(self, ir: &Ir, _: usize) -> Option<LoopBound> {
        let map = self.upper_bound_map(ir);
        simple_bound(ir, map.results(ir), map, self.upper_bound_operands(ir))
    }

    fn step(self, ir: &Ir, _: usize) -> Option<LoopBound> {
        Some(ForOp::step(self, ir).into())
    }
}

impl RegionBranchImpl for ForOp {
    fn region_successors(self, ir: &Ir, _: Option<Region>) -> Vec<RegionSuccessor> {
        vec![RegionSuccessor::region(self.region(ir), self.iter_args(ir)), RegionSuccessor::parent(self.results(ir))]
    }

    fn entry_operands(self, ir: &Ir, _: Option<Region>) -> &[Value] {
        self.inits(ir)
    }
}
