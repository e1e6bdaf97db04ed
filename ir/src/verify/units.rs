//! Verifying a tree of units. A unit is an isolated op, or the root, without the units inside it.

use hashbrown::HashSet;

use super::body::{Body, Hooks, Postponed};
use super::cache::{Cache, Signature};
use super::plan::{self, Checks};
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
    /// What the second pass must run of the plan of an op with no regions.
    checks: Checks,
}

/// What the first pass has against an op.
#[derive(Clone, Copy)]
enum Finding {
    Malformed(Op),
    /// A check of its signature fails or emits something. The second pass reports that in its turn.
    Doubtful,
}

impl MalformedOps {
    pub(super) fn find(ir: &Ir, root: Op, threads: Threads) -> Self {
        // There is nothing to share out above the first op that has several children.
        let (mut parent, mut levels) = (root, 0);
        while let Some(only) = only_child(ir, parent).filter(|_| threads != Threads::ONE) {
            (parent, levels) = (only, levels + 1);
        }
        let find = |(): &mut (), roots: &[Op]| ir.silently(|| Cache::with(ir, |cache| check_all(ir, roots, cache)));
        let findings = match threads.worth_starting(ir, &mut parent.children(ir)) {
            Some(threads) => {
                let mut findings = parallel::map_runs(threads, &mut parent.children(ir), &|_| (), &find).concat();
                let above = root.walk(ir).take(levels + 1);
                ir.silently(|| findings.extend(above.filter(|op| !op.meets_its_table(ir)).map(Finding::Malformed)));
                findings
            }
            None => find(&mut (), &[root]),
        };
        let mut malformed_ops = Self::default();
        for finding in findings {
            match finding {
                Finding::Malformed(op) => malformed_ops.add(ir, op),
                Finding::Doubtful => malformed_ops.checks = Checks::All,
            }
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

fn only_child(ir: &Ir, op: Op) -> Option<Op> {
    let mut children = op.children(ir);
    children.next().filter(|_| children.next().is_none())
}

fn check_all(ir: &Ir, roots: &[Op], cache: &mut Cache) -> Vec<Finding> {
    let mut findings = Vec::new();
    for root in roots {
        for op in root.walk(ir) {
            let mut signature = Signature::default();
            let has_signature = signature.read(ir, op);
            if !has_signature || !cache.has(&signature) {
                match check_one(ir, op, cache) {
                    Some(finding) => findings.push(finding),
                    None if has_signature => cache.add(&signature),
                    None => {}
                }
            }
        }
    }
    findings
}

#[inline(never)]
fn check_one(ir: &Ir, op: Op, cache: &mut Cache) -> Option<Finding> {
    if table::check(ir, op, cache).is_err() {
        return Some(Finding::Malformed(op));
    }
    let is_sound = op.has_regions(ir) || (plan::check_signature(ir, op).is_ok() && ir.collected_count() == 0);
    (!is_sound).then_some(Finding::Doubtful)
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
        Self {
            ir,
            malformed_ops,
            threads,
            body: Body::new(ir, malformed_ops.checks, threads),
            tasks: Vec::new(),
            errors: Vec::new(),
        }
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
