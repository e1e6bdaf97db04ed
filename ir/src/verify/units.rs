//! Verifying a tree of units. A unit is an isolated op, or the root, without the units inside it.

use hashbrown::HashSet;

use super::accepted::Accepted;
use super::body::{Body, Hooks, Postponed};
use super::table;
use crate::parallel::{self, Threads};
use crate::{Diagnostic, Ir, Op};

#[inline]
pub(super) fn is_unit(ir: &Ir, op: Op) -> bool {
    op.has_regions(ir) && op.core_traits(ir).isolated_from_above
}

/// What the first pass found: where the ops are that do not meet their tables.
#[derive(Default)]
pub(super) struct Damage {
    /// Those ops, and all the ops around them.
    within: HashSet<Op>,
    /// The ops up to the innermost unit around one. The units in these can see it.
    near: HashSet<Op>,
    /// Whether one is in a symbol table, where any hook can look it up.
    in_symbol_table: bool,
}

impl Damage {
    pub(super) fn find(ir: &Ir, root: Op, threads: Threads) -> Self {
        let search = |ops: &[Op]| malformed_in(ir, ops);
        // There is nothing to share out above the first op that has several children.
        let (mut malformed, mut level) = (Vec::new(), vec![root]);
        while let [only] = *level {
            malformed.extend(table::check(ir, only, &mut Accepted::new()).err().map(|_| only));
            level.clear();
            level.extend(only.children(ir));
        }
        malformed.extend(match threads.worth_starting(ir, level.iter().copied()) {
            Some(threads) => parallel::flat_map(threads, &level, search),
            None => search(&level),
        });
        let mut damage = Self::default();
        malformed.into_iter().for_each(|op| damage.add(ir, op));
        damage
    }

    fn add(&mut self, ir: &Ir, op: Op) {
        self.in_symbol_table |= op.parent_op(ir).is_some_and(|parent| parent.core_traits(ir).symbol_table);
        for around in std::iter::once(op).chain(op.ancestors(ir)) {
            if !self.within.insert(around) {
                break;
            }
        }
        for around in op.ancestors(ir) {
            if !self.near.insert(around) || is_unit(ir, around) {
                break;
            }
        }
    }

    fn hooks_in(&self, ir: &Ir, unit: Op) -> Hooks {
        let is_near = || unit.ancestors(ir).any(|around| self.near.contains(&around));
        if self.within.is_empty() || !(self.in_symbol_table || self.within.contains(&unit) || is_near()) {
            Hooks::Run
        } else {
            Hooks::Skip
        }
    }
}

fn malformed_in(ir: &Ir, roots: &[Op]) -> Vec<Op> {
    let (mut malformed, mut accepted) = (Vec::new(), Accepted::new());
    for root in roots {
        for op in root.walk(ir) {
            if table::check(ir, op, &mut accepted).is_err() {
                malformed.push(op);
            }
        }
    }
    malformed
}

enum Task {
    Start(Op),
    /// Does what waited for the units inside one, unless they have added to this many errors.
    Finish(Postponed, usize),
}

pub(super) struct Verifier<'a> {
    ir: &'a Ir,
    damage: &'a Damage,
    threads: Threads,
    body: Body<'a>,
    tasks: Vec<Task>,
    errors: Vec<Diagnostic>,
}

impl<'a> Verifier<'a> {
    pub(super) fn new(ir: &'a Ir, damage: &'a Damage, threads: Threads) -> Self {
        Self { ir, damage, threads, body: Body::new(ir), tasks: Vec::new(), errors: Vec::new() }
    }

    pub(super) fn verify(mut self, units: &[Op]) -> Vec<Diagnostic> {
        let _memos = super::memo::Open::new(self.ir);
        self.tasks.extend(units.iter().rev().copied().map(Task::Start));
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Start(unit) => self.start(unit),
                Task::Finish(postponed, errors) if errors == self.errors.len() => self.finish(postponed),
                Task::Finish(postponed, _) => self.body.abandon(postponed),
            }
        }
        self.errors
    }

    fn start(&mut self, unit: Op) {
        let (ir, damage) = (self.ir, self.damage);
        let postponed = match self.body.check(unit, damage.hooks_in(ir, unit)) {
            Ok(postponed) => postponed,
            Err(error) => return self.errors.push(error),
        };
        let inner = &self.body.inner;
        if inner.is_empty() {
            return self.finish(postponed);
        }
        self.tasks.push(Task::Finish(postponed, self.errors.len()));
        match self.threads.worth_starting(ir, inner.iter().copied()) {
            Some(threads) => self.errors.extend(parallel::flat_map(threads, inner, |units| {
                Verifier::new(ir, damage, Threads::ONE).verify(units)
            })),
            None => inner.iter().rev().for_each(|&unit| self.tasks.push(Task::Start(unit))),
        }
    }

    fn finish(&mut self, postponed: Postponed) {
        if let Err(error) = self.body.finish(postponed) {
            self.errors.push(error);
        }
    }
}
