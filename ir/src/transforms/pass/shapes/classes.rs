//! Classes of values that must keep one type, since a branch, a region or a call passes one to another.

use hashbrown::{HashMap, HashSet};

use super::shape::Shape;
use super::terminators;
use crate::context::Type;
use crate::graph::{Ir, Op, Value};
use crate::prelude::interfaces::{CallLike, Callable, FunctionLike};
use crate::prelude::traits::ReturnLike;
use crate::transforms::analysis::Lattice;
use crate::transforms::analysis::dataflow::{Callers, Solver};

/// The classes whose shape is better known than their type says.
pub(super) struct Classes {
    all: Vec<Class>,
    /// The index of each member's class.
    of: HashMap<Value, usize>,
    /// Those whose signatures may change.
    functions: Vec<FunctionLike>,
}

struct Class {
    members: Vec<Value>,
    declared: Type,
    /// `None` once the members have gone back to the declared type.
    refined: Option<Type>,
}

impl Classes {
    pub(super) fn new(ir: &Ir, root: Op, solver: Solver<Shape>) -> Self {
        let mut classes = Self { all: Vec::new(), of: HashMap::new(), functions: Vec::new() };
        let mut ties = Ties::default();
        solver.connections().for_each(|(from, to)| ties.tie(from, to));
        for op in root.walk(ir) {
            classes.functions.extend(ties.add_op(ir, op, &solver));
        }

        let (shapes, mut seen) = (solver.finish(), HashSet::new());
        for value in root.walk(ir).skip(1).flat_map(|op| op.results(ir).iter().chain(op.operands(ir))) {
            let shape = |value: &Value| shapes.fact(*value).cloned().unwrap_or_default();
            let declared = value.ty(ir);
            if shape(value).refine(ir, declared) == declared || seen.contains(value) {
                continue;
            }
            let members = ties.class_of(*value, &mut seen);
            let common = members.iter().fold(shape(value), |common, member| common.join(&shape(member)));
            let refined = common.refine(ir, declared);
            if refined != declared && !members.iter().any(|member| ties.fixed.contains(member)) {
                classes.of.extend(members.iter().map(|&member| (member, classes.all.len())));
                classes.all.push(Class { members, declared, refined: Some(refined) });
            }
        }
        classes
    }

    pub(super) fn functions(&self) -> &[FunctionLike] {
        &self.functions
    }

    /// Gives each class its refined type, and lists the members.
    pub(super) fn refine(&self, ir: &mut Ir) -> Vec<Value> {
        for class in &self.all {
            class.members.iter().for_each(|member| member.set_type(ir, class.refined.unwrap_or(class.declared)));
        }
        self.all.iter().flat_map(|class| &class.members).copied().collect()
    }

    /// Gives the classes of `values` their declared types again, and lists the members that this changes.
    pub(super) fn restore(&mut self, ir: &mut Ir, values: Vec<Value>) -> Vec<Value> {
        let mut restored = Vec::new();
        for &index in values.iter().filter_map(|value| self.of.get(value)) {
            let class = &mut self.all[index];
            if class.refined.take().is_some() {
                class.members.iter().for_each(|member| member.set_type(ir, class.declared));
                restored.extend(&class.members);
            }
        }
        restored
    }

    pub(super) fn restore_all(&mut self, ir: &mut Ir) {
        self.restore(ir, self.all.iter().map(|class| class.members[0]).collect());
    }
}

#[derive(Default)]
pub(super) struct Ties {
    neighbours: HashMap<Value, Vec<Value>>,
    /// The values whose types something depends on that cannot be checked or changed.
    fixed: HashSet<Value>,
}

impl Ties {
    pub(super) fn tie(&mut self, one: Value, other: Value) {
        self.neighbours.entry(one).or_default().push(other);
        self.neighbours.entry(other).or_default().push(one);
    }

    /// Gives `op` if it is a function whose signature may change.
    fn add_op(&mut self, ir: &Ir, op: Op, solver: &Solver<Shape>) -> Option<FunctionLike> {
        let returns = || terminators(ir, op);
        if op.def(ir).is_none() || (op.is::<CallLike>(ir) && !solver.follows(op)) {
            self.fixed.extend(op.operands(ir).iter().chain(op.results(ir)));
            self.fixed.extend(returns().flat_map(|last| last.operands(ir)));
        }
        let callable = ir.cast::<Callable>(op)?;
        let (body, results) = (callable.callable_region(ir)?, callable.signature(ir).results(ir));
        let is_plain =
            |last: Op| last.has_trait::<ReturnLike>(ir) && last.operand_types(ir).eq(results.iter().copied());
        let can_change = solver.callers(ir, op) != Callers::Unknown && returns().all(is_plain);
        let function = ir.cast::<FunctionLike>(op).filter(|_| can_change);
        if function.is_none() {
            self.fixed.extend(returns().flat_map(|last| last.operands(ir)).chain(body.arguments(ir)));
        }
        for (one, next) in returns().zip(returns().skip(1)).filter(|_| function.is_some()) {
            one.operands(ir).iter().zip(next.operands(ir)).for_each(|(&one, &next)| self.tie(one, next));
        }
        function
    }

    pub(super) fn class_of(&self, value: Value, seen: &mut HashSet<Value>) -> Vec<Value> {
        let (mut members, mut pending) = (Vec::new(), vec![value]);
        while let Some(member) = pending.pop() {
            if seen.insert(member) {
                members.push(member);
                pending.extend(self.neighbours.get(&member).into_iter().flatten());
            }
        }
        members
    }
}
