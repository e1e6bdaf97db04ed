//! The solver. It is optimistic: a block is unreachable and a value has no fact, until shown otherwise.
//!
//! Invariants:
//! - A fact only grows, at most [`Lattice::MAX_CHANGES`] times, and a block is reached once.
//! - An edge is taken once. From then on, facts pass along it from value to value, with no look at its ops. So
//!   the work for a change is that of the value's own uses, however wide a branch or a call is.
//! - A function has one set of facts for all its calls.
//! - Nothing recurses.

use std::collections::VecDeque;

use hashbrown::hash_map::Entry;
use hashbrown::{HashMap, HashSet};
use smallvec::SmallVec;

use super::calls::{Callers, Calls};
use super::control_flow::{Choice, Point, Target, pairs};
use super::{DataFlow, Lattice, OpQueue};
use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::interfaces::{CallLike, Callable, RegionBranch};
use crate::prelude::traits::ReturnLike;
use crate::verify::is_unordered;

/// Which code gets facts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Branches that a constant rules out are not taken, and a private function runs only if it is called.
    WhatMayRun,
    Everything,
}

/// What must hear of a change to a fact, besides the ops that compute from it.
#[derive(Clone, Copy)]
enum Dependent {
    Value(Value),
    Choice(Point),
}

enum Task {
    Visit(Block),
    Spread(Value),
}

/// The returns of a function pass their facts to one call, and that to the others. Otherwise each return would have
/// to know each call.
enum Results {
    /// No call has been reached, but these blocks that return have.
    Waiting(Vec<Block>),
    GoTo(Op),
}

/// Its user takes ops from [`next_op`](Self::next_op), and gives facts to their results, until there are no more.
pub(crate) struct Solver<L> {
    root: Op,
    reach: Reach,
    calls: Calls,
    found: DataFlow<L>,
    taken: HashSet<(Point, Target)>,
    dependents: HashMap<Value, SmallVec<[Dependent; 1]>>,
    results: HashMap<Op, Results>,
    tasks: VecDeque<Task>,
    ops: OpQueue,
    /// The ops of graph regions, which may wait for each other in a cycle.
    unordered: VecDeque<Op>,
}

impl<L: Lattice> Solver<L> {
    pub(crate) fn new(ir: &Ir, root: Op, reach: Reach) -> Self {
        let mut solver = Self {
            root,
            reach,
            calls: Calls::find(ir, root),
            found: DataFlow { facts: HashMap::new(), reachable: HashSet::new() },
            taken: HashSet::new(),
            dependents: HashMap::new(),
            results: HashMap::new(),
            tasks: VecDeque::new(),
            ops: OpQueue::default(),
            unordered: VecDeque::new(),
        };
        if !root.core_traits(ir).isolated_from_above {
            let used = root.walk(ir).skip(1).flat_map(|op| op.operands(ir));
            used.filter(|value| !value.is_defined_inside(ir, root)).for_each(|&value| solver.give_up(ir, value));
        }
        root.regions(ir).iter().for_each(|&region| solver.enter(ir, region, &[]));
        solver
    }

    /// An op whose results are to be computed, and the facts of its operands.
    pub(crate) fn next_op(&mut self, ir: &Ir) -> Option<(Op, Vec<L>)> {
        loop {
            if let Some(task) = self.tasks.pop_front() {
                match task {
                    Task::Visit(block) => self.visit_block(ir, block),
                    Task::Spread(value) => self.spread(ir, value),
                }
            } else if let Some(op) = self.ops.pop() {
                let operands: Option<Vec<L>> = op.operands(ir).iter().map(|&it| self.found.fact(it).cloned()).collect();
                if let Some(operands) = operands {
                    return Some((op, operands));
                }
            } else {
                for &result in self.unordered.pop_front()?.results(ir) {
                    if self.found.fact(result).is_none() {
                        self.give_up(ir, result);
                    }
                }
            }
        }
    }

    /// Results for which there is no fact are unknown.
    pub(crate) fn join_results(&mut self, ir: &Ir, op: Op, facts: Vec<L>) {
        let mut facts = facts.into_iter();
        for &result in op.results(ir) {
            self.join(ir, result, facts.next().unwrap_or_else(|| L::unknown(ir, result)));
        }
    }

    pub(crate) fn join(&mut self, ir: &Ir, value: Value, fact: L) {
        match self.found.facts.entry(value) {
            Entry::Vacant(vacant) => _ = vacant.insert((fact, 0)),
            Entry::Occupied(occupied) => {
                let (old, changes) = occupied.into_mut();
                let joined = old.join(&fact);
                if joined == *old || *changes > L::MAX_CHANGES {
                    return;
                }
                *changes += 1;
                *old = if *changes > L::MAX_CHANGES { joined.join(&L::unknown(ir, value)) } else { joined };
            }
        }
        self.tasks.push_back(Task::Spread(value));
    }

    /// From now on `to` may be whatever `from` is. A fact says nothing of a value of another type.
    pub(crate) fn connect(&mut self, ir: &Ir, from: Value, to: Value) {
        if from.ty(ir) != to.ty(ir) {
            return self.give_up(ir, to);
        }
        self.dependents.entry(from).or_default().push(Dependent::Value(to));
        if let Some(fact) = self.found.fact(from) {
            self.join(ir, to, fact.clone());
        }
    }

    /// Each pair of values that have been [connected](Self::connect), in no particular order.
    pub(crate) fn connections(&self) -> impl Iterator<Item = (Value, Value)> {
        let all = self.dependents.iter().flat_map(|(&from, all)| all.iter().map(move |&to| (from, to)));
        all.filter_map(|(from, to)| if let Dependent::Value(to) = to { Some((from, to)) } else { None })
    }

    pub(crate) fn follows(&self, call: Op) -> bool {
        self.calls.callee(call).is_some()
    }

    pub(crate) fn callers(&self, ir: &Ir, function: Op) -> Callers {
        self.calls.callers(ir, function)
    }

    pub(crate) fn finish(self) -> DataFlow<L> {
        self.found
    }

    fn give_up(&mut self, ir: &Ir, value: Value) {
        self.join(ir, value, L::unknown(ir, value));
    }

    fn spread(&mut self, ir: &Ir, value: Value) {
        for dependent in self.dependents.get(&value).cloned().unwrap_or_default() {
            match dependent {
                Dependent::Value(to) => self.join(ir, to, self.found.facts[&value].0.clone()),
                Dependent::Choice(point) => self.choose(ir, point, value),
            }
        }
        for user in value.uses(ir).map(|found| found.op) {
            if self.is_computed(ir, user) && user.parent_block(ir).is_some_and(|it| self.found.is_reachable(it)) {
                self.ops.push(ir, user);
            }
        }
    }

    /// Whether its results are for the solver's user to compute.
    fn is_computed(&self, ir: &Ir, op: Op) -> bool {
        !op.results(ir).is_empty() && !op.has_regions(ir) && !self.follows(op)
    }

    fn reach_block(&mut self, block: Block) {
        if self.found.reachable.insert(block) {
            self.tasks.push_back(Task::Visit(block));
        }
    }

    fn enter(&mut self, ir: &Ir, region: Region, passed: &[(Value, Value)]) {
        if let Some(entry) = region.entry(ir) {
            self.reach_block(entry);
            self.pass(ir, passed, entry.arguments(ir));
        }
    }

    /// The `receivers` that are passed nothing are unknown.
    fn pass(&mut self, ir: &Ir, passed: &[(Value, Value)], receivers: &[Value]) {
        passed.iter().for_each(|&(from, to)| self.connect(ir, from, to));
        if passed.len() < receivers.len() {
            let served: HashSet<Value> = passed.iter().map(|&(_, to)| to).collect();
            receivers.iter().filter(|&to| !served.contains(to)).for_each(|&to| self.give_up(ir, to));
        }
    }

    fn visit_block(&mut self, ir: &Ir, block: Block) {
        if is_unordered(ir, block) {
            self.unordered.extend(block.ops(ir));
        }
        for op in block.ops(ir) {
            if self.is_computed(ir, op) {
                self.ops.push(ir, op);
            } else if let Some(callee) = self.calls.callee(op) {
                self.visit_call(ir, op, callee);
            }
            if op.has_regions(ir) {
                self.visit_regions(ir, op);
            }
        }
        let owner = block.parent_op(ir).filter(|&owner| owner != self.root);
        match owner.and_then(|owner| ir.cast::<Callable>(owner)) {
            _ if !block.successors(ir).is_empty() => self.visit_point(ir, Point::End(block)),
            Some(function) if function.callable_region(ir) == block.parent_region(ir) => {
                self.visit_return(ir, *function, block);
            }
            _ if owner.is_some() => self.visit_point(ir, Point::End(block)),
            _ => {}
        }
        if let Some(next) = block.next(ir).filter(|_| self.reach == Reach::Everything) {
            self.reach_block(next);
        }
    }

    fn visit_regions(&mut self, ir: &Ir, op: Op) {
        let function = ir.cast::<Callable>(op);
        if function.is_some() || !op.is::<RegionBranch>(ir) {
            self.pass(ir, &[], op.results(ir));
        }
        let Some(function) = function else { return self.visit_point(ir, Point::Entry(op)) };
        let waits_for_calls =
            self.callers(ir, op) == Callers::Known && (self.reach == Reach::WhatMayRun || self.calls.is_called(op));
        let body = function.callable_region(ir).filter(|_| waits_for_calls);
        op.regions(ir).iter().filter(|&&it| Some(it) != body).for_each(|&region| self.enter(ir, region, &[]));
    }

    fn visit_call(&mut self, ir: &Ir, call: Op, callee: Callable) {
        let (Some(call), Some(body)) = (ir.cast::<CallLike>(call), callee.callable_region(ir)) else { return };
        self.enter(ir, body, &pairs(call.arguments(ir), body.arguments(ir)));
        let results = self.results.entry(*callee).or_insert(Results::Waiting(Vec::new()));
        match results {
            &mut Results::GoTo(first) => self.pass(ir, &pairs(first.results(ir), call.results(ir)), call.results(ir)),
            Results::Waiting(blocks) => {
                let blocks = std::mem::take(blocks);
                *results = Results::GoTo(*call);
                blocks.into_iter().for_each(|block| self.visit_return(ir, *callee, block));
            }
        }
    }

    fn visit_return(&mut self, ir: &Ir, function: Op, block: Block) {
        match self.results.entry(function).or_insert(Results::Waiting(Vec::new())) {
            Results::Waiting(blocks) => blocks.push(block),
            &mut Results::GoTo(call) => {
                let last = block.last_op(ir).filter(|last| last.has_trait::<ReturnLike>(ir));
                let returned = last.map(|last| last.operands(ir)).unwrap_or_default();
                self.pass(ir, &pairs(returned, call.results(ir)), call.results(ir));
            }
        }
    }

    fn visit_point(&mut self, ir: &Ir, point: Point) {
        match point.selector(ir) {
            _ if self.reach == Reach::Everything => self.take_edges(ir, point, Choice::Any),
            Some(selector) => {
                self.dependents.entry(selector).or_default().push(Dependent::Choice(point));
                self.choose(ir, point, selector);
            }
            None => self.take_edges(ir, point, point.fixed_choice(ir)),
        }
    }

    fn choose(&mut self, ir: &Ir, point: Point, selector: Value) {
        if let Some(fact) = self.found.fact(selector) {
            let choice = fact.constant(ir, selector).and_then(|constant| point.choice_by(ir, constant));
            self.take_edges(ir, point, choice.unwrap_or(Choice::Any));
        }
    }

    fn take_edges(&mut self, ir: &Ir, point: Point, choice: Choice) {
        for edge in point.edges(ir) {
            if !choice.takes(ir, edge.target) || !self.taken.insert((point, edge.target)) {
                continue;
            }
            match edge.target {
                Target::Successor(_, block) => {
                    self.reach_block(block);
                    self.pass(ir, &edge.passed, block.arguments(ir));
                }
                Target::Region(region) => self.enter(ir, region, &edge.passed),
                Target::After(op) => self.pass(ir, &edge.passed, op.results(ir)),
            }
        }
    }
}
