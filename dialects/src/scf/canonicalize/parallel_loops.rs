//! Simplifying `scf.parallel` and `scf.forall`.

use std::collections::HashSet;

use tomlir::{Builder, InsertPoint, Ir, Rewrite, Value};

use super::{
    inline_body, is_defined_inside, keep_arguments, keep_results, may_hold_graph, terminator, uses_own_result,
};
use crate::arith;
use crate::mixed::Mixed;
use crate::scf::{ForallOp, ParallelCombining, ParallelOp};

/// One dimension of an iteration space.
#[derive(Clone, Copy, PartialEq)]
struct Dimension {
    counter: Value,
    /// The lower bound, the upper bound and the step.
    range: [Mixed; 3],
}

impl Dimension {
    fn all(counters: &[Value], [lower, upper, step]: [Vec<Mixed>; 3]) -> Vec<Self> {
        (0..lower.len()).map(|at| Self { counter: counters[at], range: [lower[at], upper[at], step[at]] }).collect()
    }

    fn trip_count(self, ir: &Ir) -> Option<u64> {
        match self.range.map(|bound| bound.folded(ir)) {
            [lower, upper, _] if lower == upper => Some(0),
            [Mixed::Static(lower), Mixed::Static(upper), _] if upper < lower => Some(0),
            [Mixed::Static(lower), Mixed::Static(upper), Mixed::Static(step @ 1..)] => {
                Some(upper.abs_diff(lower).div_ceil(step.unsigned_abs()))
            }
            _ => None,
        }
    }

    /// Replaces the counter with the lower bound.
    fn pin(self, b: &mut Builder<'_>) {
        let lower = self.range[0].to_value(b);
        self.counter.replace_uses_with(b, lower);
    }
}

/// The lower bounds, the upper bounds and the steps, as an op stores them.
fn bound_lists(dimensions: &[Dimension]) -> [(Vec<i64>, Vec<Value>); 3] {
    [0, 1, 2].map(|list| Mixed::split(&dimensions.iter().map(|it| it.range[list]).collect::<Vec<_>>()))
}

impl ParallelOp {
    fn dimensions(self, ir: &Ir) -> Vec<Dimension> {
        let lists = [self.lower_bound(ir), self.upper_bound(ir), self.step(ir)];
        Dimension::all(
            self.region(ir).arguments(ir),
            lists.map(|list| list.iter().copied().map(Mixed::Dynamic).collect()),
        )
    }

    fn set_bounds(self, ir: &mut Ir, dimensions: &[Dimension]) {
        let fields = [self.lower_bound_mut(), self.upper_bound_mut(), self.step_mut()];
        fields.into_iter().zip(bound_lists(dimensions)).for_each(|(field, (_, values))| field.assign(ir, &values));
    }
}

pub(in crate::scf) fn simplify_parallel(op: ParallelOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    if uses_own_result(b, *op) {
        return None;
    }
    let dimensions = op.dimensions(b);
    if dimensions.iter().any(|it| it.trip_count(b) == Some(0)) {
        return Some(Rewrite::values(op.init_vals(b)));
    }
    let (single, kept): (Vec<_>, Vec<_>) = dimensions.into_iter().partition(|it| it.trip_count(b) == Some(1));
    if single.is_empty() {
        return merge_nested(op, b);
    }
    if kept.is_empty() {
        return inline_only_iteration(op, b);
    }
    single.into_iter().for_each(|dimension| dimension.pin(b));
    op.set_bounds(b, &kept);
    let region = op.region(b);
    keep_arguments(b, region, &kept.iter().map(|dimension| dimension.counter).collect::<Vec<_>>());
    Some(Rewrite::DONE)
}

/// The body runs once, and each reduction combines its init with the one value.
fn inline_only_iteration(op: ParallelOp, ir: &mut Ir) -> Option<Rewrite> {
    let (body, reduce) = (op.region(ir).entry(ir)?, terminator(ir, op.region(ir))?);
    let is_in_order = op.parent_op(ir).is_none_or(|it| !may_hold_graph(ir, it));
    if !body.can_replace_parent(ir, &[]) || !(is_in_order || reduce.regions(ir).is_empty()) {
        return None;
    }
    let mut results = Vec::new();
    for index in 0..reduce.regions(ir).len() {
        let reduction = reduce.regions(ir)[index].entry(ir).expect("a reduction has a block");
        let arguments = [op.init_vals(ir)[index], reduce.operands(ir)[index]];
        results.extend(inline_body(ir, reduction, InsertPoint::Before(reduce), &arguments));
    }
    // The terminator holds the results while the counters, which may be among them, are replaced.
    reduce.splice_operands(ir, 0..results.len(), &results);
    let lower = op.lower_bound(ir).to_vec();
    Some(Rewrite::values(&inline_body(ir, body, InsertPoint::Before(*op), &lower)))
}

/// A loop that holds only another one takes over its dimensions, unless they depend on its own.
fn merge_nested(op: ParallelOp, ir: &mut Ir) -> Option<Rewrite> {
    let body = op.region(ir).entry(ir)?;
    let inner = ir.cast::<ParallelOp>(body.first_op(ir)?).filter(|inner| inner.next(ir) == body.last_op(ir))?;
    let has_reductions = !op.finals(ir).is_empty() || !inner.finals(ir).is_empty();
    if has_reductions || inner.operands(ir).iter().any(|&bound| is_defined_inside(ir, bound, *op)) {
        return None;
    }
    let (inner_body, added) = (inner.region(ir).entry(ir)?, inner.dimensions(ir));
    op.set_bounds(ir, &[&op.dimensions(ir)[..], &added].concat());
    let add_counter = |it: &Dimension| body.add_argument(ir, it.counter.ty(ir), it.counter.location(ir));
    let counters: Vec<Value> = added.iter().map(add_counter).collect();
    inline_body(ir, inner_body, InsertPoint::Before(*inner), &counters);
    inner.erase(ir).expect("the loop has no results");
    Some(Rewrite::DONE)
}

impl ForallOp {
    fn dimensions(self, ir: &Ir) -> Vec<Dimension> {
        let lower = Mixed::join(self.static_lower_bound(ir), self.dynamic_lower_bound(ir));
        let upper = Mixed::join(self.static_upper_bound(ir), self.dynamic_upper_bound(ir));
        let step = Mixed::join(self.static_step(ir), self.dynamic_step(ir));
        Dimension::all(self.region(ir).arguments(ir), [lower, upper, step])
    }

    fn set_bounds(self, ir: &mut Ir, dimensions: &[Dimension]) {
        let [lower, upper, step] = bound_lists(dimensions);
        self.set_static_lower_bound(ir, &lower.0);
        self.set_static_upper_bound(ir, &upper.0);
        self.set_static_step(ir, &step.0);
        self.dynamic_lower_bound_mut().assign(ir, &lower.1);
        self.dynamic_upper_bound_mut().assign(ir, &upper.1);
        self.dynamic_step_mut().assign(ir, &step.1);
    }
}

pub(in crate::scf) fn simplify_forall(op: ForallOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    if uses_own_result(b, *op) {
        return None;
    }
    fold_constant_bounds(op, b).or_else(|| drop_unwritten_outputs(op, b)).or_else(|| drop_trivial_dimensions(op, b))
}

fn fold_constant_bounds(op: ForallOp, ir: &mut Ir) -> Option<Rewrite> {
    let old = op.dimensions(ir);
    let new: Vec<_> = old.iter().map(|&it| Dimension { range: it.range.map(|bound| bound.folded(ir)), ..it }).collect();
    (new != old).then(|| {
        op.set_bounds(ir, &new);
        Rewrite::DONE
    })
}

/// A shared output that no thread writes is its operand throughout.
fn drop_unwritten_outputs(op: ForallOp, ir: &mut Ir) -> Option<Rewrite> {
    let writers = terminator(ir, op.region(ir))?.children(ir).filter_map(|it| ir.cast::<ParallelCombining>(it));
    let written: HashSet<Value> = writers.flat_map(|writer| writer.destinations(ir)).copied().collect();
    let (counters, shared) = op.arguments(ir);
    let outputs = (0..shared.len()).map(|at| (op.outputs(ir)[at], shared[at], op.finals(ir)[at]));
    let (kept, unwritten): (Vec<_>, Vec<_>) = outputs.partition(|(_, argument, _)| written.contains(argument));
    if unwritten.is_empty() {
        return None;
    }
    let (operands, shared, results): (Vec<_>, Vec<_>, Vec<_>) = kept.into_iter().collect();
    let arguments = [counters, &shared].concat();
    for (operand, argument, result) in unwritten {
        argument.replace_uses_with(ir, operand);
        result.replace_uses_with(ir, operand);
    }
    op.outputs_mut().assign(ir, &operands);
    keep_arguments(ir, op.region(ir), &arguments);
    keep_results(ir, *op, &results);
    Some(Rewrite::DONE)
}

/// Drops the dimensions of one trip, and a loop with a dimension of none. One that is mapped to hardware stays.
fn drop_trivial_dimensions(op: ForallOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (dimensions, region) = (op.dimensions(b), op.region(b));
    let is_mapped = op.mapping(b).is_some_and(|mapping| !mapping.elements(b).is_empty());
    if !is_mapped && dimensions.iter().any(|it| it.trip_count(b) == Some(0)) {
        return Some(Rewrite::values(op.outputs(b)));
    }
    let can_pin = crate::is_loaded(b, arith::DIALECT);
    let (single, kept): (Vec<_>, Vec<_>) =
        dimensions.into_iter().partition(|it| can_pin && it.trip_count(b) == Some(1));
    let used: Vec<_> = single.iter().filter(|it| it.counter.is_used(b)).collect();
    used.iter().for_each(|dimension| dimension.pin(b));
    let body = region.entry(b)?;
    let can_inline = op.outputs(b).is_empty() && body.can_replace_parent(b, &[]);
    if is_mapped || (if kept.is_empty() { !can_inline } else { single.is_empty() }) {
        return (!used.is_empty()).then_some(Rewrite::DONE);
    }
    let arguments: Vec<Value> = kept.iter().map(|it| it.counter).chain(op.arguments(b).1.iter().copied()).collect();
    op.set_bounds(b, &kept);
    keep_arguments(b, region, &arguments);
    if kept.is_empty() {
        let body = region.entry(b).expect("the region has a block");
        inline_body(b, body, InsertPoint::Before(*op), &[]);
        return Some(Rewrite::ERASE);
    }
    Some(Rewrite::DONE)
}
