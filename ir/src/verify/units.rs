//! Verifying a tree of units. A unit is an isolated op, or the root, without the units inside it.

use hashbrown::HashSet;

use super::body::{Body, Hooks, Postponed};
use super::cache::ConstraintCache;
use super::table;
use crate::graph::{Ir, MemoScope, Op};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::support::parallel::{self, Threads};

pub(super) fn is_unit(ir: &Ir, op: Op) -> bool {
    op.has_regions(ir) && op.core_traits(ir).isolated_from_above
}

/// What the first pass found: where the ops are that do not meet their tables.
#[derive(Default)]
pub(super) struct MalformedOps {
    /// The malformed ops and all their ancestors.
    within: HashSet<Op>,
    /// The ancestors of each, up to the innermost unit. A hook in any unit nested in one of these could reach it.
    near: HashSet<Op>,
    /// Whether one is in a symbol table, where any hook can look it up.
    in_symbol_table: bool,
}

impl MalformedOps {
    pub(super) fn find(ir: &Ir, root: Op, threads: Threads) -> Self {
        // There is nothing to share out above the first op that has several children.
        let (mut malformed, mut parent) = (Vec::new(), root);
        loop {
            malformed.extend(table::check(ir, parent, &mut ConstraintCache::new()).err().map(|_| parent));
            let mut children = parent.children(ir);
            let (Some(only), None) = (children.next(), children.next()) else { break };
            parent = only;
        }
        let find = |cache: &mut ConstraintCache, roots: &[Op]| ir.silently(|| find_malformed(ir, roots, cache));
        malformed.extend(match threads.worth_starting(ir, &mut parent.children(ir)) {
            Some(threads) => {
                parallel::map_runs(threads, &mut parent.children(ir), &|_| ConstraintCache::new(), &find).concat()
            }
            None => find(&mut ConstraintCache::new(), &[parent]),
        });
        let mut malformed_ops = Self::default();
        for &op in &malformed {
            malformed_ops.add(ir, op);
        }
        malformed_ops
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

fn find_malformed(ir: &Ir, roots: &[Op], cache: &mut ConstraintCache) -> Vec<Op> {
    let mut malformed = Vec::new();
    for root in roots {
        for op in root.walk(ir) {
            if table::check(ir, op, cache).is_err() {
                malformed.push(op);
            }
        }
    }
    malformed
}

enum Task {
    Start(Op),
    /// Runs the checks of a unit that come after the units inside it. They are skipped if there are more errors
    /// by then than this many.
    Finish(Postponed, usize),
}

pub(super) struct Verifier<'a> {
    ir: &'a Ir,
    malformed_ops: &'a MalformedOps,
    threads: Threads,
    body: Body<'a>,
    /// The last is done first.
    tasks: Vec<Task>,
    errors: Vec<Diagnostic>,
}

impl<'a> Verifier<'a> {
    pub(super) fn new(ir: &'a Ir, malformed_ops: &'a MalformedOps, threads: Threads) -> Self {
        Self { ir, malformed_ops, threads, body: Body::new(ir, threads), tasks: Vec::new(), errors: Vec::new() }
    }

    pub(super) fn verify(&mut self, units: &[Op]) -> Result<()> {
        let _memos = MemoScope::new(self.ir);
        self.tasks.extend(units.iter().rev().copied().map(Task::Start));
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
        let (ir, malformed_ops) = (self.ir, self.malformed_ops);
        let postponed = match self.body.check(unit, malformed_ops.hooks_in(ir, unit)) {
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
            None => self.tasks.extend(inner.iter().rev().copied().map(Task::Start)),
        }
    }

    /// Verifies the units inside the one that was last checked.
    fn share_out(&mut self, threads: usize) {
        let (ir, malformed_ops) = (self.ir, self.malformed_ops);
        let mut inner = self.body.inner.iter().copied();
        let start = |_| Verifier::new(ir, malformed_ops, Threads::ONE);
        let verify = |verifier: &mut Verifier<'_>, units: &[Op]| ir.collect_diagnostics(|| verifier.verify(units));
        for (result, emitted) in parallel::map_runs(threads, &mut inner, &start, &verify) {
            ir.emit_all(emitted);
            self.errors.extend(result.err());
        }
    }

    fn finish(&mut self, postponed: Postponed) {
        self.errors.extend(self.body.finish(postponed).err());
    }
}
