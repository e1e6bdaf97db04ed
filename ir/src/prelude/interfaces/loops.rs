//! What every loop gets from saying where its inits, yields, counters and bounds are.

use super::{LoopLike, LoopLikeHooks};
use crate::graph::field::MutableOperands;
use crate::graph::{Block, Builder, InsertPoint, Ir, Region, Value};
use crate::prelude::builtin::IntegerAttr;
use crate::support::diagnostic::Result;

/// A bound or the step of a [`LoopLike`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum LoopBound {
    /// A number that the loop itself holds.
    Constant(i64),
    /// One of its operands.
    Value(Value),
}

impl LoopBound {
    /// The number, also where it is the value of a constant op.
    pub fn constant(self, ir: &Ir) -> Option<i64> {
        match self {
            Self::Constant(number) => Some(number),
            Self::Value(value) => value.constant_i64(ir),
        }
    }
}

impl From<i64> for LoopBound {
    fn from(number: i64) -> Self {
        Self::Constant(number)
    }
}

impl From<Value> for LoopBound {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl LoopLikeHooks for LoopLike {
    fn loop_regions(self, ir: &Ir) -> &[Region] {
        self.regions(ir)
    }

    fn inits_mut(self, _: &Ir) -> MutableOperands {
        MutableOperands::empty(*self)
    }

    fn yielded_values_mut(self, _: &Ir) -> MutableOperands {
        MutableOperands::empty(*self)
    }

    fn inits(self, ir: &Ir) -> &[Value] {
        self.inits_mut(ir).values(ir)
    }

    fn yielded_values(self, ir: &Ir) -> &[Value] {
        self.yielded_values_mut(ir).values(ir)
    }

    fn region_iter_args(self, ir: &Ir) -> &[Value] {
        let body = self.loop_regions(ir).first().filter(|_| self.inits_mut(ir).exists());
        body.and_then(|body| body.arguments(ir).get(self.induction_variables(ir).len()..)).unwrap_or_default()
    }

    fn loop_results(self, ir: &Ir) -> Option<&[Value]> {
        self.inits_mut(ir).exists().then(|| self.results(ir))
    }

    fn induction_variables(self, _: &Ir) -> &[Value] {
        &[]
    }

    fn induction_variable(self, ir: &Ir) -> Option<Value> {
        match *self.induction_variables(ir) {
            [only] => Some(only),
            _ => None,
        }
    }

    fn lower_bound(self, _: &Ir, _: usize) -> Option<LoopBound> {
        None
    }

    fn upper_bound(self, _: &Ir, _: usize) -> Option<LoopBound> {
        None
    }

    fn step(self, _: &Ir, _: usize) -> Option<LoopBound> {
        None
    }

    fn trip_count(self, ir: &Ir) -> Option<u64> {
        let along = |dimension| {
            let lower = self.lower_bound(ir, dimension)?.constant(ir)?;
            let upper = self.upper_bound(ir, dimension)?.constant(ir)?;
            let step = self.step(ir, dimension)?.constant(ir).filter(|&step| step > 0)?;
            Some(upper.max(lower).abs_diff(lower).div_ceil(step.unsigned_abs()))
        };
        (0..self.induction_variables(ir).len()).map(along).reduce(|outer, inner| outer?.checked_mul(inner?))?
    }

    fn is_defined_outside(self, ir: &Ir, value: Value) -> bool {
        !value.is_defined_inside(ir, *self)
    }

    fn replace_with_additional_yields(
        self,
        ir: &mut Ir,
        inits: &[Value],
        yields: &mut dyn FnMut(&mut Builder<'_>, &[Value]) -> Vec<Value>,
    ) -> Result<LoopLike> {
        let yielded = self.yielded_values_mut(ir);
        let carried_come_last = |body: &Block| {
            body.arguments(ir).ends_with(self.region_iter_args(ir))
                && self.loop_results(ir).is_some_and(|results| self.results(ir).ends_with(results))
        };
        let can_grow = self.inits_mut(ir).exists() && yielded.exists();
        let Some(body) = only_body(ir, self).filter(|body| can_grow && carried_come_last(body)) else {
            return Err(self.error(ir, "cannot carry additional values"));
        };
        self.inits_mut(ir).append(ir, inits);
        let mut iter_args = Vec::new();
        for init in inits {
            let (ty, location) = (init.ty(ir), init.location(ir));
            iter_args.push(body.add_argument(ir, ty, location));
            self.add_result(ir, ty);
        }
        let values = yields(&mut Builder::before(ir, yielded.op()), &iter_args);
        assert_eq!(values.len(), inits.len(), "a loop yields one value for each init");
        yielded.append(ir, &values);
        Ok(self)
    }

    fn build_lower_bound(self, b: &mut Builder<'_>, dimension: usize) -> Option<Value> {
        match self.lower_bound(b, dimension)? {
            LoopBound::Value(value) => Some(value),
            LoopBound::Constant(number) => {
                let ty = self.induction_variables(b).get(dimension)?.ty(b);
                let number = IntegerAttr::try_new(b, ty, number).ok()?;
                self.materialize_constant(b, number.into(), ty)
            }
        }
    }

    fn promote_if_single_iteration(self, ir: &mut Ir) -> bool {
        let is_promotable = |body: &Block| {
            self.trip_count(ir) == Some(1)
                && is_fully_described(ir, self, *body)
                && body.can_replace_parent(ir, self.yielded_values(ir))
        };
        let Some(body) = only_body(ir, self).filter(is_promotable) else { return false };
        let Some(mut replacements) = first_counters(ir, self) else { return false };
        replacements.append(&mut pairs(self.region_iter_args(ir), self.inits(ir)));
        replace_each(ir, &replacements);
        replace_each(ir, &pairs(self.loop_results(ir).unwrap_or_default(), self.yielded_values(ir)));
        while let Some(op) = body.first_op(ir).filter(|op| !op.core_traits(ir).terminator) {
            op.move_to(ir, InsertPoint::Before(*self));
        }
        self.erase(ir).is_ok()
    }

    fn verify_regions(self, ir: &Ir) -> Result<()> {
        let (inits, iter_args) = (self.inits(ir), self.region_iter_args(ir));
        let yielded = self.yielded_values_mut(ir).exists().then(|| self.yielded_values(ir));
        let results = self.loop_results(ir);

        let same_count = |lists: &str, left: &[Value], right: &[Value]| match (left.len(), right.len()) {
            (left, right) if left == right => Ok(()),
            (left, right) => Err(self.error(ir, format_args!("different number of {lists}: {left} != {right}"))),
        };
        same_count("inits and region iter_args", inits, iter_args)?;
        yielded.map_or(Ok(()), |yielded| same_count("region iter_args and yielded values", iter_args, yielded))?;
        results.map_or(Ok(()), |results| same_count("loop results and region iter_args", results, iter_args))?;

        let same_type = |index: usize, (left, lefts): (&str, &[Value]), (right, rights): (&str, &[Value])| {
            let (a, b) = (lefts[index].ty(ir), rights[index].ty(ir));
            if a == b {
                return Ok(());
            }
            let (a, b) = (a.display(ir), b.display(ir));
            Err(self.error(ir, format!("{index}-th {left} and {index}-th {right} have different type: '{a}' != '{b}'")))
        };
        let carried = ("region iter_arg", iter_args);
        for index in 0..inits.len() {
            same_type(index, ("init", inits), carried)?;
            yielded.map_or(Ok(()), |yielded| same_type(index, carried, ("yielded value", yielded)))?;
        }
        (0..results.map_or(0, <[_]>::len))
            .try_for_each(|index| same_type(index, carried, ("loop result", results.unwrap_or_default())))
    }
}

/// The loop's one block, if it has just one.
fn only_body(ir: &Ir, looped: LoopLike) -> Option<Block> {
    match looped.regions(ir) {
        [region] => region.single_block(ir),
        _ => None,
    }
}

/// Whether the interface tells what each used argument and result is, and the terminator does
/// nothing but yield.
fn is_fully_described(ir: &Ir, looped: LoopLike, body: Block) -> bool {
    let used = |values: &[Value]| values.iter().filter(|value| value.is_used(ir)).count();
    let results = looped.loop_results(ir).filter(|results| results.len() == looped.yielded_values(ir).len());
    let terminator = body.last_op(ir).filter(|op| op.core_traits(ir).terminator);
    looped.parent_block(ir).is_some()
        && used(body.arguments(ir)) == used(looped.induction_variables(ir)) + used(looped.region_iter_args(ir))
        && used(looped.results(ir)) == used(results.unwrap_or_default())
        && terminator.is_none_or(|op| op.regions(ir).is_empty())
}

/// Each used counter, with its first value. With `None`, the IR is as it was.
fn first_counters(ir: &mut Ir, looped: LoopLike) -> Option<Vec<(Value, Value)>> {
    let counters = looped.induction_variables(ir).to_vec();
    Builder::before(ir, *looped).attempt(|b| {
        let mut firsts = Vec::new();
        for (dimension, &counter) in counters.iter().enumerate() {
            if counter.is_used(b) {
                firsts.push((counter, looped.build_lower_bound(b, dimension)?));
            }
        }
        Some(firsts)
    })
}

fn pairs(old: &[Value], new: &[Value]) -> Vec<(Value, Value)> {
    old.iter().zip(new).map(|(&old, &new)| (old, new)).collect()
}

fn replace_each(ir: &mut Ir, replacements: &[(Value, Value)]) {
    for &(old, new) in replacements {
        old.replace_uses_with(ir, new);
    }
}
