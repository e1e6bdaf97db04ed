//! Verifying a tree of units. A unit is an isolated op, or the root, without the units inside it.

use hashbrown::HashSet;

use super::accepted::Accepted;
use super::body::{Body, Hooks, Postponed};
use super::table;
use crate::graph::{Ir, MemoScope, Op};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::support::parallel::{self, Threads};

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
        // There is nothing to share out above the first op that has several children.
        let (mut malformed, mut parent) = (Vec::new(), root);
        loop {
            malformed.extend(table::check(ir, parent, &mut Accepted::new()).err().map(|_| parent));
            let mut children = parent.children(ir);
            let (Some(only), None) = (children.next(), children.next()) else { break };
            parent = only;
        }
        let mut children = parent.children(ir);
        match threads.worth_starting(ir, &mut parent.children(ir)) {
            Some(threads) => malformed.append(&mut parallel::share(threads, &mut || children.next(), &|runs| {
                let (mut malformed, mut accepted) = (Vec::new(), Accepted::new());
                while let Some((_, roots)) = runs.next() {
                    ir.silently(|| {
                        for &root in roots {
                            find_malformed(ir, root, &mut accepted, &mut malformed);
                        }
                    });
                }
                malformed
            })),
            None => find_malformed(ir, parent, &mut Accepted::new(), &mut malformed),
        }
        let mut damage = Self::default();
        for &op in &malformed {
            damage.add(ir, op);
        }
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

fn find_malformed(ir: &Ir, root: Op, accepted: &mut Accepted, malformed: &mut Vec<Op>) {
    for op in root.walk(ir) {
        if table::check(ir, op, accepted).is_err() {
            malformed.push(op);
        }
    }
}

enum Task {
    Start(Op),
    /// Does what waited for the units inside one, unless they have added to this many errors.
    Finish(Postponed, usize),
}

/// The last task is done first.
fn schedule(tasks: &mut Vec<Task>, units: &[Op]) {
    for &unit in units.iter().rev() {
        tasks.push(Task::Start(unit));
    }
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
        Self { ir, damage, threads, body: Body::new(ir, threads), tasks: Vec::new(), errors: Vec::new() }
    }

    pub(super) fn verify(&mut self, units: &[Op]) -> Result<()> {
        let _memos = MemoScope::new(self.ir);
        schedule(&mut self.tasks, units);
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Start(unit) => self.start(unit),
                Task::Finish(postponed, errors) if errors == self.errors.len() => self.finish(postponed),
                Task::Finish(postponed, _) => self.body.abandon(postponed),
            }
        }
        self.errors.drain(..).reduce(Diagnostic::and).map_or(Ok(()), Err)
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
        match self.threads.worth_starting(ir, &mut inner.iter().copied()) {
            Some(threads) => self.share_out(threads),
            None => schedule(&mut self.tasks, inner),
        }
    }

    /// Verifies the units inside the one that was last checked.
    fn share_out(&mut self, threads: usize) {
        let (ir, damage) = (self.ir, self.damage);
        let mut inner = self.body.inner.iter().copied();
        let mut outcomes = parallel::share(threads, &mut || inner.next(), &|runs| {
            let (mut verifier, mut outcomes) = (Verifier::new(ir, damage, Threads::ONE), Vec::new());
            while let Some((start, units)) = runs.next() {
                outcomes.push((start, ir.collect_diagnostics(|| verifier.verify(units))));
            }
            outcomes
        });
        crate::support::sort::by_key(&mut outcomes, |run| run.0);
        for (_, (result, emitted)) in outcomes {
            ir.emit_all(emitted);
            self.errors.extend(result.err());
        }
    }

    fn finish(&mut self, postponed: Postponed) {
        if let Err(error) = self.body.finish(postponed) {
            self.errors.push(error);
        }
    }
}
