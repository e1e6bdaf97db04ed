//! Whether each operand may be used where it is: dominance and isolation, in O(1) at any depth.

use hashbrown::HashMap;

use super::{Dominance, error_at};
use crate::graph::{Block, Definition, Ir, Op, Rank, Region, Value};
use crate::support::diagnostic::Diagnostic;

/// Most operands are defined earlier in their own block, or in one of this many blocks around it.
const NEAR_LEVELS: usize = 4;

/// The first fault of each kind in a unit. They are found on the way, and reported last.
#[derive(Default)]
pub(super) struct Faults {
    pub(super) isolation: Option<Diagnostic>,
    pub(super) dominance: Option<Diagnostic>,
}

pub(super) struct Operands<'a> {
    ir: &'a Ir,
    /// For each region of the unit around the current one, its op that the walk is inside.
    around: HashMap<Region, Op>,
    /// Where those ops stand, the innermost last.
    ranks: Vec<Rank>,
    dominance: Dominance,
    faults: Faults,
}

impl<'a> Operands<'a> {
    pub(super) fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            around: HashMap::new(),
            ranks: Vec::new(),
            dominance: Dominance::default(),
            faults: Faults::default(),
        }
    }

    /// The walk goes into `op`, which is in `block`.
    pub(super) fn enter(&mut self, block: Block, op: Op) {
        self.ranks.push(op.rank(self.ir));
        if let Some(region) = block.parent_region(self.ir) {
            self.around.insert(region, op);
        }
    }

    /// The walk comes back to `block`.
    pub(super) fn leave(&mut self, block: Block) {
        self.ranks.pop();
        if let Some(region) = block.parent_region(self.ir) {
            self.around.remove(&region);
        }
    }

    /// Ends a unit.
    pub(super) fn finish(&mut self) -> Faults {
        self.around.clear();
        self.ranks.clear();
        self.dominance.forget_all();
        std::mem::take(&mut self.faults)
    }

    #[inline]
    pub(super) fn check(&mut self, unit: Op, block: Block, op: Op) {
        let user = op.rank(self.ir);
        for (index, &value) in op.operands(self.ir).iter().enumerate() {
            let defined = value.rank(self.ir);
            let mut near = self.ranks.iter().rev().take(NEAR_LEVELS);
            if !defined.is_before(user) && !near.any(|&outer| defined.is_before(outer)) {
                self.check_distant(unit, block, op, index);
            }
        }
    }

    #[inline(never)]
    fn check_distant(&mut self, unit: Op, block: Block, op: Op, index: usize) {
        let (ir, value) = (self.ir, op.operands(self.ir)[index]);
        let region = value.parent_region(ir);
        let is_local = region == block.parent_region(ir);
        let beside = if is_local { Some(op) } else { region.and_then(|region| self.around.get(&region).copied()) };
        let dominates = match beside {
            Some(beside) => self.dominance.is_defined_before(ir, value, beside),
            None if self.faults.isolation.is_some() => return,
            None if !unit.core_traits(ir).isolated_from_above => self.dominance.value_dominates(ir, value, unit),
            None => {
                self.faults.isolation = isolation_fault(ir, unit, op, region);
                false
            }
        };
        // In code that never runs, any order will do. But a value from a region that is not around has no name there.
        let is_around = || region.zip(block.parent_region(ir)).is_some_and(|(outer, own)| outer.contains(ir, own));
        if !dominates && self.faults.dominance.is_none() && (self.dominance.is_reachable(ir, block) || !is_around()) {
            self.faults.dominance = Some(dominance_fault(ir, op, index, value));
        }
    }
}

#[cold]
fn isolation_fault(ir: &Ir, unit: Op, op: Op, source: Option<Region>) -> Option<Diagnostic> {
    let Some(source) = source else { return Some(error_at(ir, op, "operation's operand is unlinked")) };
    let mut around = std::iter::successors(op.parent_region(ir), |region| region.parent_region(ir));
    let outermost = around.find(|region| region.parent_op(ir) == Some(unit))?;
    (!outermost.contains(ir, source)).then(|| {
        let error = op.error(ir, "using value defined outside the region");
        error.note_at(ir, unit.location(ir), "required by region isolation constraints")
    })
}

#[cold]
fn dominance_fault(ir: &Ir, op: Op, index: usize, value: Value) -> Diagnostic {
    let error = error_at(ir, op, format_args!("operand #{index} does not dominate this use"));
    let (Some(used), Some(defined)) = (op.parent_region(ir), value.parent_region(ir)) else { return error };
    let (is, place) = match () {
        () if value.parent_block(ir) == op.parent_block(ir) => ("", "in the same block"),
        () if used == defined => ("", "in the same region"),
        () if defined.contains(ir, used) => ("", "in a parent region"),
        () if used.contains(ir, defined) => ("", "in a child region"),
        () => ("is ", "neither in a parent nor in a child region"),
    };
    match value.definition(ir) {
        Definition::Result(source, _) => {
            error.note_at(ir, source.location(ir), format_args!("operand defined here (op {is}{place})"))
        }
        Definition::Argument(block, _) => {
            let number = defined.blocks(ir).take_while(|&other| other != block).count();
            let location = block.parent_op(ir).map_or(value.location(ir), |owner| owner.location(ir));
            error.note_at(ir, location, format_args!("operand defined as a block argument (block #{number} {place})"))
        }
    }
}
