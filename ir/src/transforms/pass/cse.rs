//! Common subexpression elimination.
//!
//! Blocks are visited down the dominator tree, so every available op dominates the current op. Nothing
//! is erased until the end.

use hashbrown::HashMap;

use super::Pass;
use super::fingerprint::Comparer;
use crate::context::Location;
use crate::graph::{Block, Ir, Op, Region};
use crate::prelude::interfaces::EffectKind;
use crate::support::diagnostic::Result;
use crate::verify::DominatorTree;

/// Room for this many ops spares a small function the growing of its tables.
const USUAL_OPS: usize = 56;

/// Replaces an op with an equal one that dominates it, and erases dead ops.
///
/// The op must have no effects, or only read, with no write between the two in their block.
#[derive(Clone, Copy, Default, Debug)]
pub struct Cse;

impl Pass for Cse {
    fn name(&self) -> &str {
        "cse"
    }

    fn summary(&self) -> &str {
        "Replace ops with equal ones that dominate them"
    }

    fn is_local(&self) -> bool {
        true
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let mut walk = Walk::default();
        walk.available.newest.reserve(USUAL_OPS);
        walk.available.entries.reserve(USUAL_OPS);
        walk.to_erase.reserve(USUAL_OPS);
        walk.enter_regions(ir, root);
        while let Some(task) = walk.tasks.pop() {
            walk.perform(ir, task);
        }
        // In a graph region, a later merge can give an op that was dead a use again.
        for op in &walk.to_erase {
            if op.is_live(ir) && !op.is_used(ir) {
                op.erase(ir)?;
            }
        }
        if !walk.to_erase.is_empty() {
            root.repair_nested(ir);
        }
        Ok(())
    }
}

enum Task {
    Region(Region),
    /// Visit an op whose regions have been visited, and then the rest of its block.
    Resume(Op, Writes),
    /// Open a scope at a depth of the dominator tree, and visit a block.
    Block {
        block: Block,
        scopes_around: usize,
    },
    Leave {
        scopes: usize,
        hidden: usize,
    },
}

#[derive(Default)]
struct Walk {
    tasks: Vec<Task>,
    available: ScopedTable,
    to_erase: Vec<Op>,
}

impl Walk {
    fn perform(&mut self, ir: &mut Ir, task: Task) {
        match task {
            Task::Region(region) => self.enter_region(ir, region),
            Task::Block { block, scopes_around } => {
                self.available.close_scopes(scopes_around);
                self.available.open_scope();
                self.visit_from(ir, block.first_op(ir), Writes::default());
            }
            Task::Resume(op, mut writes) => {
                self.simplify(ir, op, &mut writes);
                self.visit_from(ir, op.next(ir), writes);
            }
            Task::Leave { scopes, hidden } => {
                self.available.close_scopes(scopes);
                self.available.hidden = hidden;
            }
        }
    }

    /// Goes along a block, up to an op whose regions must be visited first.
    fn visit_from(&mut self, ir: &mut Ir, mut next: Option<Op>, mut writes: Writes) {
        while let Some(op) = next {
            if op.has_regions(ir) {
                self.tasks.push(Task::Resume(op, writes));
                return self.enter_regions(ir, op);
            }
            self.simplify(ir, op, &mut writes);
            next = op.next(ir);
        }
    }

    fn enter_regions(&mut self, ir: &Ir, op: Op) {
        self.tasks.extend(op.regions(ir).iter().rev().map(|&region| Task::Region(region)));
    }

    fn enter_region(&mut self, ir: &Ir, region: Region) {
        let scopes = self.available.scopes.len();
        self.tasks.push(Task::Leave { scopes, hidden: self.available.hidden });
        // An unregistered op may be isolated for all we know.
        if region.parent_op(ir).is_none_or(|op| op.def(ir).is_none() || op.core_traits(ir).isolated_from_above) {
            self.available.hidden = self.available.entries.len();
        }
        let visit = |(block, depth)| Task::Block { block, scopes_around: scopes + depth };
        match region.single_block(ir) {
            Some(block) => self.tasks.push(visit((block, 0))),
            None => self.tasks.extend(DominatorTree::new(ir, region).preorder().into_iter().rev().map(visit)),
        }
    }

    fn simplify(&mut self, ir: &mut Ir, op: Op, writes: &mut Writes) {
        if op.is_trivially_dead(ir) {
            return self.to_erase.push(op);
        }
        let has_branches = op.regions(ir).iter().any(|region| region.entry(ir) != region.last_block(ir));
        if op.core_traits(ir).terminator || has_branches || op.results(ir).is_empty() {
            return;
        }
        let mut reads = false;
        let only_reads = op.all_effects(ir, &mut |_, effect| {
            reads = true;
            effect.kind == EffectKind::Read
        });
        if !only_reads || (reads && op.core_traits(ir).recursive_effects) {
            return;
        }
        let (hash, earlier) = self.available.find(ir, op);
        let earlier = earlier.filter(|earlier| !earlier.results(ir).iter().any(|&value| op.cannot_use(ir, value)));
        match earlier.filter(|&earlier| !reads || writes.none_between(ir, earlier, op)) {
            Some(earlier) => self.merge(ir, op, earlier),
            None => self.available.insert(hash, op),
        }
    }

    fn merge(&mut self, ir: &mut Ir, op: Op, earlier: Op) {
        for index in 0..op.results(ir).len() {
            op.results(ir)[index].replace_uses_with(ir, earlier.results(ir)[index]);
        }
        if earlier.location(ir) == Location::UNKNOWN {
            earlier.set_location(ir, op.location(ir));
        }
        self.to_erase.push(op);
    }
}

/// The last op of a block that may write, found only as far as it is asked for.
#[derive(Clone, Copy, Default)]
struct Writes {
    checked_until: Option<Op>,
    last: Option<Op>,
}

impl Writes {
    /// `to` never moves back from one call to the next, so each op is looked at once.
    fn none_between(&mut self, ir: &Ir, from: Op, to: Op) -> bool {
        if !from.comes_before(ir, to) {
            return false;
        }
        let earlier = std::iter::successors(to.previous(ir), |op| op.previous(ir));
        let mut unchecked = earlier.take_while(|&op| Some(op) != self.checked_until);
        let may_write = |op: &Op| !op.all_effects(ir, &mut |_, effect| effect.kind != EffectKind::Write);
        self.last = unchecked.find(may_write).or(self.last);
        self.checked_until = Some(to);
        self.last.is_none_or(|write| write.comes_before(ir, from))
    }
}

/// The ops that dominate the current one, in a scoped hash table.
#[derive(Default)]
struct ScopedTable {
    entries: Vec<Entry>,
    /// The newest entry with each hash.
    newest: HashMap<u64, usize>,
    /// Where each open scope starts in `entries`.
    scopes: Vec<usize>,
    /// How many entries are outside the nearest isolated op.
    hidden: usize,
    comparer: Comparer,
}

struct Entry {
    op: Op,
    hash: u64,
    /// The entry before it with the same hash.
    shadowed: Option<usize>,
}

impl ScopedTable {
    fn open_scope(&mut self) {
        self.scopes.push(self.entries.len());
    }

    fn close_scopes(&mut self, kept: usize) {
        let Some(&start) = self.scopes.get(kept) else { return };
        self.scopes.truncate(kept);
        for Entry { hash, shadowed, .. } in self.entries.drain(start..).rev() {
            match shadowed {
                Some(index) => self.newest.insert(hash, index),
                None => self.newest.remove(&hash),
            };
        }
    }

    /// The hash of `op`, and the newest op that equals it.
    fn find(&mut self, ir: &Ir, op: Op) -> (u64, Option<Op>) {
        let hash = self.comparer.hash(ir, op);
        let alike = std::iter::successors(self.newest.get(&hash).copied(), |&index| self.entries[index].shadowed);
        let mut visible = alike.take_while(|&index| index >= self.hidden).map(|index| self.entries[index].op);
        (hash, visible.find(|&candidate| self.comparer.are_equal(ir, op, candidate)))
    }

    fn insert(&mut self, hash: u64, op: Op) {
        let shadowed = self.newest.insert(hash, self.entries.len());
        self.entries.push(Entry { op, hash, shadowed });
    }
}
