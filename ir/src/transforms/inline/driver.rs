//! Choosing the calls to inline, and their order.
//!
//! Callees go first, so a body is simplified once and then copied as it is. Two rules keep the work linear:
//!
//! - A copy that makes the program larger is paid for from a budget, which is in proportion to the input.
//!   Copies that do not verify, and are erased again, have a budget of their own.
//! - The last copy of a callee is free, since the callee goes. A chain of n such calls would then copy its innermost
//!   body n times, so it is cut every [`MAX_LEVEL`] calls. The pieces are joined at the end, callers first, which
//!   copies each once more.

use hashbrown::{HashMap, HashSet};

use super::legality::{self, Body, Obstacle, require};
use super::references::References;
use super::{Inline, site};
use crate::graph::{Ir, Op};
use crate::prelude::interfaces::{CallLike, Callable};
use crate::support::diagnostic::Result;
use crate::transforms::analysis::CallGraph;
use crate::transforms::rewrite::trace::Trace;

/// How many calls deep bodies are inlined into each other, before the last call to the result has to wait.
const MAX_LEVEL: usize = 16;
/// For its budget, a smaller input counts as this many ops.
const LEAST_SIZE: usize = 1000;

pub(super) fn run(ir: &mut Ir, root: Op, options: &Inline) -> Result<()> {
    let graph = CallGraph::new(ir, root);
    let size = root.walk(ir).count().max(LEAST_SIZE);
    let budget = options.max_growth.map_or(usize::MAX, |factor| factor.saturating_mul(size));
    let mut driver = Driver {
        options,
        graph: &graph,
        references: References::new(ir, root),
        bodies: HashMap::new(),
        levels: HashMap::new(),
        budget,
        failed: HashSet::new(),
        failure_budget: budget,
        has_warned: false,
        has_cut_chain: false,
    };
    let callables = || graph.bottom_up().flatten().copied().filter(|callable| **callable != root);
    for callable in callables() {
        driver.visit(ir, callable)?;
    }
    if driver.has_cut_chain {
        for callable in callables().rev() {
            if callable.is_live(ir) && driver.inline_calls(ir, callable, Round::JoinChains)? {
                driver.simplify(ir, callable)?;
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Round {
    /// Takes each call that the caller has at the start.
    Ordinary,
    /// Takes the calls at which chains were cut, also those that it brings in itself.
    JoinChains,
}

struct Driver<'a> {
    options: &'a Inline,
    /// Of the input.
    graph: &'a CallGraph,
    references: References,
    /// What is known of the callees that have not changed since, or why one cannot be inlined anywhere.
    bodies: HashMap<Callable, Result<Body, Obstacle>>,
    /// How many calls deep the bodies in a callable were inlined.
    levels: HashMap<Callable, usize>,
    /// How many more ops may be added.
    budget: usize,
    /// The callees of which a copy did not verify.
    failed: HashSet<Callable>,
    /// How many more ops may be copied in vain. Past that, those callees are not tried again.
    failure_budget: usize,
    has_warned: bool,
    has_cut_chain: bool,
}

impl Driver<'_> {
    fn visit(&mut self, ir: &mut Ir, callable: Callable) -> Result<()> {
        if !callable.is_live(ir) || callable.callable_region(ir).is_none() {
            return Ok(());
        }
        if self.references.is_dead(ir, callable) {
            // As in MLIR, its references still count, and what only it refers to is left for `symbol-dce`.
            return callable.erase(ir);
        }
        for _ in 0..self.options.max_iterations.unwrap_or(usize::MAX).max(1) {
            self.simplify(ir, callable)?;
            if !self.inline_calls(ir, callable, Round::Ordinary)? {
                break;
            }
        }
        Ok(())
    }

    fn simplify(&mut self, ir: &mut Ir, callable: Callable) -> Result<()> {
        let pipeline = self.options.pipeline_for(ir, *callable);
        if pipeline.is_empty() || !callable.core_traits(ir).isolated_from_above {
            return Ok(());
        }
        self.references.remove_nested(ir, *callable);
        // The pipeline around this pass verifies, if that is wanted.
        pipeline.clone().verify_each(false).run(ir, *callable)?;
        self.references.add_nested(ir, *callable);
        self.forget(ir, callable);
        Ok(())
    }

    /// Drops what is known of `changed`, and of the callables in and around it.
    fn forget(&mut self, ir: &Ir, changed: Callable) {
        for callable in changed.walk(ir).chain(changed.ancestors(ir)).filter_map(|op| ir.cast::<Callable>(op)) {
            self.bodies.remove(&callable);
        }
    }

    /// Says whether it inlined any. The last call goes first, so that splitting a block at each of many calls moves
    /// no op twice.
    fn inline_calls(&mut self, ir: &mut Ir, caller: Callable, round: Round) -> Result<bool> {
        let Some(region) = caller.callable_region(ir) else { return Ok(false) };
        let top_level: Vec<Op> = region.blocks(ir).flat_map(|block| block.ops(ir)).collect();
        let (mut pending, mut caller_size) = (calls_among(ir, &top_level), region.walk(ir).count());
        let mut has_changed = false;
        while let Some(call) = pending.pop() {
            let Some(callee) = self.references.callee(ir, call) else {
                trace(ir, call, Obstacle::Other("its callee is not known"));
                continue;
            };
            if round == Round::JoinChains && self.level(callee) < MAX_LEVEL {
                continue;
            }
            let Ok(body) = self.choose(ir, call, callee, caller_size).inspect_err(|&why| trace(ir, call, why)) else {
                continue;
            };
            let is_last = self.references.is_last(ir, call, callee);
            let level = self.level(callee);
            if is_last && level >= MAX_LEVEL && round == Round::Ordinary {
                self.has_cut_chain = true;
                continue;
            }
            if !is_last && body.size > self.budget {
                self.warn_of_budget(ir, call);
                continue;
            }

            self.references.remove_nested(ir, *call);
            let Some(copies) = site::inline(ir, call, callee, &body)? else {
                self.references.add_nested(ir, *call);
                trace(
                    ir,
                    call,
                    Obstacle::Other(
                        "it needs a cast or a branch that cannot be made, or the body would not verify here",
                    ),
                );
                self.failed.insert(callee);
                self.failure_budget = self.failure_budget.saturating_sub(body.size);
                continue;
            };
            self.budget -= if is_last { 0 } else { body.size };
            copies.iter().for_each(|&copy| self.references.add_nested(ir, copy));
            if self.references.is_dead(ir, callee) {
                self.references.remove_nested(ir, *callee);
                callee.erase(ir)?;
            }
            if round == Round::JoinChains {
                pending.extend(calls_among(ir, &copies));
            }
            caller_size = caller_size + copies.iter().flat_map(|copy| copy.walk(ir)).count() - 1;
            self.levels.insert(caller, self.level(caller).max(level + 1));
            has_changed = true;
        }
        if has_changed {
            self.references.remove_nested(ir, *caller);
            caller.repair_nested(ir);
            self.references.add_nested(ir, *caller);
            self.forget(ir, caller);
        }
        Ok(has_changed)
    }

    /// The body of `callee`, if it may be inlined at `call` and is not too large.
    fn choose(&mut self, ir: &Ir, call: CallLike, callee: Callable, caller_size: usize) -> Result<Body, Obstacle> {
        require(!self.graph.is_recursive(callee) && !callee.contains(ir, call), "its callee is recursive")?;
        require(self.failure_budget > 0 || !self.failed.contains(&callee), "too many copies have failed to verify")?;
        let body = (*self.bodies.entry(callee).or_insert_with(|| Body::of(ir, callee, &mut self.references)))?;
        let is_small = |percent| percent > 0 && body.size * 100 / caller_size <= percent;
        require(self.options.threshold.is_none_or(is_small), "its callee is larger than inlining-threshold allows")?;
        legality::check(ir, call, callee, &body).map(|()| body)
    }

    fn level(&self, callable: Callable) -> usize {
        self.levels.get(&callable).copied().unwrap_or(0)
    }

    fn warn_of_budget(&mut self, ir: &Ir, call: CallLike) {
        if !std::mem::replace(&mut self.has_warned, true) {
            let factor = self.options.max_growth.unwrap_or(usize::MAX);
            ir.emit(call.warning(ir, format_args!("is not inlined, since that would exceed max-growth={factor}")));
        }
    }
}

fn trace(ir: &Ir, call: CallLike, obstacle: Obstacle) {
    let trace = Trace::new(ir, *call);
    match obstacle {
        Obstacle::NotInlinable(name) => {
            trace.report(ir, format_args!("is not inlined: '{}' is not `Inlinable`", name.as_str(ir)));
        }
        Obstacle::Other(why) => trace.report(ir, format_args!("is not inlined: {why}")),
    }
}

/// The calls among `ops` and in them, in order. Those in a nested callable are that one's own.
fn calls_among(ir: &Ir, ops: &[Op]) -> Vec<CallLike> {
    let all = ops.iter().flat_map(|op| op.walk_into(ir, |inner| !inner.is::<Callable>(ir)));
    all.filter_map(|op| ir.cast(op)).collect()
}
