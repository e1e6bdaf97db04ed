//! The lattice of shapes, and what an op's spec says about the shapes of its results.

use hashbrown::{HashMap, HashSet};
use smallvec::SmallVec;

use super::classes::Ties;
use crate::context::def::{Aspect, Derivation, Place, RelationKind, TypeExpr};
use crate::context::rule::{Inputs, TypeList};
use crate::context::{Context, Type};
use crate::graph::field::{self, place_types};
use crate::graph::{Definition, Ir, Op, Value};
use crate::prelude::builtin::{
    DYNAMIC, RankedTensorType, UnrankedMemRefType, UnrankedTensorType, VectorType, could_be_equal,
};
use crate::prelude::interfaces::{CastLike, ShapedType};
use crate::prelude::traits::{Elementwise, ResultsBroadcastableShape, UnrealizedCast, broadcast};
use crate::transforms::analysis::Lattice;
use crate::transforms::analysis::dataflow::{Reach, Solver};

/// The sizes of a value, or `None` if it has no known rank.
#[derive(Clone, PartialEq, Default)]
pub(super) struct Shape(Option<SmallVec<[i64; 4]>>);

impl Shape {
    pub(super) fn of(cx: &Context, ty: Type) -> Self {
        Self(ty.cast::<ShapedType>(cx).and_then(|shaped| shaped.shape(cx)).map(SmallVec::from_slice))
    }

    /// `ty` with these sizes where it has none, if it can hold them.
    pub(super) fn refine(&self, cx: &Context, ty: Type) -> Type {
        // A rank would come with a layout, of which a shape says nothing.
        if ty.is::<UnrankedMemRefType>(cx) {
            return ty;
        }
        let old = Self::of(cx, ty);
        let new = old.meet(self).filter(|new| *new != old).and_then(|new| new.0);
        new.and_then(|sizes| ty.cast::<ShapedType>(cx)?.with_shape(cx, &sizes).ok()).unwrap_or(ty)
    }

    /// What holds of a value that both describe. `None` if there can be no such value.
    fn meet(&self, other: &Self) -> Option<Self> {
        let (Some(left), Some(right)) = (&self.0, &other.0) else {
            return Some(Self(self.0.clone().or_else(|| other.0.clone())));
        };
        let sizes = left.iter().zip(right).map(|(&left, &right)| if left == DYNAMIC { right } else { left });
        could_be_equal(left, right).then(|| Self(Some(sizes.collect())))
    }
}

impl Lattice for Shape {
    fn unknown(ir: &Ir, value: Value) -> Self {
        Self::of(ir, value.ty(ir))
    }

    fn join(&self, other: &Self) -> Self {
        let both = self.0.as_ref().zip(other.0.as_ref()).filter(|(left, right)| left.len() == right.len());
        let size = |(left, right): (&i64, &i64)| if left == right { *left } else { DYNAMIC };
        Self(both.map(|(left, right)| left.iter().zip(right).map(size).collect()))
    }
}

/// Dead code has to stay valid too, so it gets shapes like any other.
pub(super) fn solve(ir: &mut Ir, root: Op) -> Solver<Shape> {
    let mut solver = Solver::<Shape>::new(ir, root, Reach::Everything);
    while let Some((op, operands)) = solver.next_op(ir) {
        let is_vague = |ty: Type| ty.cast::<ShapedType>(ir).is_some_and(|shaped| !shaped.has_static_shape(ir));
        let can_gain = op.result_types(ir).any(is_vague);
        let shapes = if can_gain { with_operand_shapes(ir, op, &operands) } else { None };
        solver.join_results(ir, op, shapes.unwrap_or_default());
    }
    solver
}

/// An `infer` hook reads types from the IR, so the operands have these shapes for a moment.
fn with_operand_shapes(ir: &mut Ir, op: Op, shapes: &[Shape]) -> Option<Vec<Shape>> {
    let declared: Vec<(Value, Type)> = op.operands(ir).iter().copied().zip(op.operand_types(ir)).collect();
    let mut shapes: HashMap<Value, Shape> = op.operands(ir).iter().copied().zip(shapes.iter().cloned()).collect();
    for group in operands_of_one_type(ir, op) {
        let common = group.iter().fold(shapes[&group[0]].clone(), |common, value| common.join(&shapes[value]));
        shapes.extend(group.into_iter().map(|value| (value, common.clone())));
    }
    for &(value, ty) in &declared {
        value.set_type(ir, shapes[&value].refine(ir, ty));
    }
    let results = op.meets_its_table(ir).then(|| result_shapes(ir, op)).flatten();
    declared.into_iter().for_each(|(value, ty)| value.set_type(ir, ty));
    results
}

/// Whether the operands and results of `op` have one shape at run time. A scalar operand, such as the condition of a
/// select, may choose between whole values.
fn is_elementwise(ir: &Ir, op: Op) -> bool {
    let has_elements =
        |ty: Type| ty.is::<RankedTensorType>(ir) || ty.is::<UnrankedTensorType>(ir) || ty.is::<VectorType>(ir);
    op.has_trait::<Elementwise>(ir) && op.operand_types(ir).all(has_elements)
}

/// The groups of operands that relations give one type, but that may differ in size where that type has a `?`.
/// A result's type may be taken from any of a group, so only what holds for all of it may be used.
fn operands_of_one_type(ir: &Ir, op: Op) -> Vec<Vec<Value>> {
    let Some(def) = op.def(ir).filter(|_| op.operands(ir).len() > 1 && !is_elementwise(ir, op)) else {
        return Vec::new();
    };
    let values = |place| match place {
        Place::Operand(field) => field::operands(ir, op, field),
        Place::Result(field) => field::results(ir, op, field),
        _ => &[],
    };
    let mut ties = Ties::default();
    for relation in def.relations {
        match relation.kind {
            RelationKind::Same(Aspect::Type, places) => {
                let all = || places.iter().flat_map(|&place| values(place));
                all().zip(all().skip(1)).for_each(|(&one, &next)| ties.tie(one, next));
            }
            RelationKind::Derived(Derivation { target, source: TypeExpr::Place(source), .. }) => {
                let pairs = values(target).iter().zip(values(source).iter().cycle());
                pairs.for_each(|(&target, &source)| ties.tie(target, source));
            }
            _ => {}
        }
    }
    let (operands, mut seen): (HashSet<Value>, _) = (op.operands(ir).iter().copied().collect(), HashSet::new());
    let group_of = |&operand: &Value| -> Vec<Value> {
        ties.class_of(operand, &mut seen).into_iter().filter(|member| operands.contains(member)).collect()
    };
    op.operands(ir).iter().map(group_of).filter(|group| group.len() > 1).collect()
}

/// `None` if what the spec says of them does not agree.
fn result_shapes(ir: &Ir, op: Op) -> Option<Vec<Shape>> {
    let mut shapes: Vec<Shape> = op.result_types(ir).map(|ty| Shape::of(ir, ty)).collect();
    let mut learn = |index: usize, shape: &Shape| shapes[index].meet(shape).map(|both| shapes[index] = both);
    let results = op.results(ir);

    let computed = ir.silently(|| op.infer_result_types(ir)).ok().filter(|types| types.len() == results.len());
    for (index, &ty) in computed.iter().flatten().enumerate() {
        learn(index, &Shape::of(ir, ty))?;
    }
    for relation in op.def(ir)?.relations {
        let RelationKind::Same(Aspect::Type | Aspect::Shape, places) = relation.kind else { continue };
        let mut types = TypeList::new();
        let inputs = places.iter().filter(|place| !matches!(place, Place::Result(_)));
        inputs.for_each(|&place| place_types(ir, op, place, &mut types));
        let common =
            types.iter().map(|&ty| Shape::of(ir, ty)).reduce(|common, next| common.join(&next)).unwrap_or_default();
        for &place in places {
            let Place::Result(field) = place else { continue };
            field::results(ir, op, field).iter().try_for_each(|result| learn(index_of(ir, *result), &common))?;
        }
    }
    if is_elementwise(ir, op) {
        let common = op.operand_types(ir).try_fold(Shape::default(), |common, ty| common.meet(&Shape::of(ir, ty)))?;
        (0..results.len()).try_for_each(|index| learn(index, &common))?;
    }
    if op.has_trait::<ResultsBroadcastableShape>(ir) {
        let mut operands = op.operand_types(ir).filter_map(|ty| ty.cast::<ShapedType>(ir));
        let sizes = operands.try_fold(SmallVec::new(), |sizes, ty| broadcast(sizes, ty.shape(ir)?));
        let shape = Shape(sizes.map(|sizes| SmallVec::from_slice(&sizes)));
        (0..results.len()).try_for_each(|index| learn(index, &shape))?;
    }
    if is_cast(ir, op) && op.operands(ir).len() == results.len() {
        for (index, (from, to)) in op.operand_types(ir).zip(op.result_types(ir)).enumerate() {
            if from.could_be(ir, to) {
                learn(index, &Shape::of(ir, from))?;
            }
        }
    }
    Some(shapes)
}

pub(super) fn is_cast(ir: &Ir, op: Op) -> bool {
    op.is::<CastLike>(ir) || op.has_trait::<UnrealizedCast>(ir)
}

fn index_of(ir: &Ir, value: Value) -> usize {
    let (Definition::Result(_, index) | Definition::Argument(_, index)) = value.definition(ir);
    index
}

/// Whether the shapes that `op` has break a check or a relation of its spec, so that no further shape could help.
pub(super) fn has_conflict(ir: &Ir, op: Op) -> bool {
    let Some(def) = op.def(ir).filter(|_| !op.has_regions(ir) && !op.core_traits(ir).terminator) else { return false };
    // Such operands are free to differ, and go back to the type that they shared.
    if operands_of_one_type(ir, op).iter().any(|group| group.iter().any(|value| value.ty(ir) != group[0].ty(ir))) {
        return false;
    }
    // Its checks may compare types of which some know more of the one shape than others.
    let shapes = || op.operand_types(ir).chain(op.result_types(ir)).map(|ty| Shape::of(ir, ty));
    if is_elementwise(ir, op) && shapes().zip(shapes().skip(1)).any(|(one, next)| one != next) {
        return result_shapes(ir, op).is_none();
    }
    op.with_inputs(ir, &|_| None, |inputs| def.checks.iter().any(|check| check.run(ir, Inputs::Op(inputs)).is_err()))
        || ir.silently(|| op.infer_result_types(ir)).is_err()
        || result_shapes(ir, op).is_none()
}
