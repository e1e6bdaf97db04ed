//! The edges of control flow within a function, what is passed along them, and which of them a constant selects.

use crate::context::Attribute;
use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::builtin::{ArrayAttr, DenseArrayAttr, DenseElementsAttr, IntegerAttr, IntegerType};
use crate::prelude::interfaces::{BranchLike, LoopBound, LoopLike, RegionBranch, RegionSuccessor, forwarded};
use crate::prelude::traits::{BranchesOn, LoopsWhile, SwitchesOn};
use crate::support::number::Integer;

/// Where edges start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Point {
    /// Control comes to an op with regions.
    Entry(Op),
    /// Control leaves a block.
    End(Block),
}

/// Where an edge leads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target {
    /// The successor at an index.
    Successor(usize, Block),
    Region(Region),
    /// Out of an op with regions.
    After(Op),
}

pub(super) struct Edge {
    pub(super) target: Target,
    /// Each value that is passed, and the argument or result that receives it. Others are set in an unknown way.
    pub(super) passed: Vec<(Value, Value)>,
}

/// Which edges from a point are taken.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Any,
    /// Those to a block. As in MLIR, edges that lead to the same block are not told apart.
    Block(Block),
    /// That to the region at an index, or out of the op if that region is empty.
    Region(usize),
    /// Those into a region.
    Stay,
    /// That out of the op.
    Leave,
}

impl Point {
    pub(super) fn edges(self, ir: &Ir) -> Vec<Edge> {
        match self {
            Self::Entry(op) => entry_edges(ir, op),
            Self::End(block) => match block.last_op(ir) {
                Some(branch) if !branch.successors(ir).is_empty() => branch_edges(ir, branch),
                _ => exit_edges(ir, block),
            },
        }
    }

    /// The value that decides among its edges.
    pub(super) fn selector(self, ir: &Ir) -> Option<Value> {
        let op = self.op(ir)?;
        let field = match self {
            Self::End(_) if op.successors(ir).is_empty() => LoopsWhile::condition(ir, op),
            Self::Entry(_) if !op.successors(ir).is_empty() => None,
            _ => BranchesOn::condition(ir, op).or_else(|| SwitchesOn::flag(ir, op)),
        };
        if let [only] = *field?.values(ir, op) { Some(only) } else { None }
    }

    /// The choice if the [selector](Self::selector) is `constant`.
    pub(super) fn choice_by(self, ir: &Ir, constant: Attribute) -> Option<Choice> {
        let (op, constant) = (self.op(ir)?, constant.cast::<IntegerAttr>(ir)?);
        let number = constant.value(ir);
        let nth = |index: usize| match self {
            Self::Entry(_) => Some(Choice::Region(index)),
            Self::End(_) => op.successors(ir).get(index).copied().map(Choice::Block),
        };
        if matches!(self, Self::End(_)) && op.successors(ir).is_empty() {
            return Some(if number.is_zero() { Choice::Leave } else { Choice::Stay });
        } else if op.has_trait::<BranchesOn>(ir) {
            return nth(number.is_zero().into());
        }
        let cases = SwitchesOn::cases(ir, op)?.attribute(ir, op).map_or(Some(Vec::new()), |it| integers(ir, it))?;
        let width = self.selector(ir)?.ty(ir).cast::<IntegerType>(ir).map_or(i64::BITS, |ty| ty.width(ir));
        let bits = number.wrap_unsigned(width);
        nth(cases.iter().position(|case| case.wrap_unsigned(width) == bits).map_or(0, |case| case + 1))
    }

    /// The choice where there is no selector. Only a loop that holds its own bounds makes one.
    pub(super) fn fixed_choice(self, ir: &Ir) -> Choice {
        match self {
            Self::Entry(op) => match fixed_trip_count(ir, op) {
                Some(0) => Choice::Leave,
                Some(_) => Choice::Stay,
                None => Choice::Any,
            },
            Self::End(block) => {
                let owner = block.parent_op(ir).filter(|_| block.successors(ir).is_empty());
                if owner.and_then(|op| fixed_trip_count(ir, op)) == Some(1) { Choice::Leave } else { Choice::Any }
            }
        }
    }

    fn op(self, ir: &Ir) -> Option<Op> {
        match self {
            Self::Entry(op) => Some(op),
            Self::End(block) => block.last_op(ir),
        }
    }
}

impl Choice {
    pub(super) fn takes(self, ir: &Ir, target: Target) -> bool {
        match (self, target) {
            (Self::Any, _) => true,
            (Self::Block(chosen), _) => matches!(target, Target::Successor(_, block) if block == chosen),
            (Self::Region(_), Target::Successor(..)) => false,
            (Self::Region(chosen), Target::Region(region)) => chosen == region.index_in_op(ir),
            (Self::Region(chosen), Target::After(op)) => op.regions(ir).get(chosen).is_none_or(|it| it.is_empty(ir)),
            (Self::Stay, _) => !matches!(target, Target::After(_)),
            (Self::Leave, _) => matches!(target, Target::After(_)),
        }
    }
}

fn entry_edges(ir: &Ir, op: Op) -> Vec<Edge> {
    let Some(op) = ir.cast::<RegionBranch>(op) else {
        let regions = op.regions(ir).iter().map(|&region| Target::Region(region));
        return regions.map(|target| Edge { target, passed: Vec::new() }).collect();
    };
    op.region_successors(ir, None).iter().map(|to| region_edge(*op, op.entry_operands(ir, to.region), to)).collect()
}

fn exit_edges(ir: &Ir, block: Block) -> Vec<Edge> {
    let Some(op) = block.parent_op(ir).and_then(|op| ir.cast::<RegionBranch>(op)) else { return Vec::new() };
    let passed = |to: &RegionSuccessor| block.last_op(ir).and_then(|last| forwarded(ir, last, to.region));
    let successors = op.region_successors(ir, block.parent_region(ir));
    successors.iter().map(|to| region_edge(*op, passed(to).unwrap_or_default(), to)).collect()
}

fn region_edge(op: Op, passed: &[Value], to: &RegionSuccessor) -> Edge {
    Edge { target: to.region.map_or(Target::After(op), Target::Region), passed: pairs(passed, &to.inputs) }
}

fn branch_edges(ir: &Ir, op: Op) -> Vec<Edge> {
    let targets = op.successors(ir).iter().enumerate().map(|(index, &block)| Target::Successor(index, block));
    let Some(branch) = ir.cast::<BranchLike>(op) else {
        return targets.map(|target| Edge { target, passed: Vec::new() }).collect();
    };
    let passed = branch.edges(ir).map(|(block, operands)| {
        // The arguments that the branch makes itself come first.
        let arguments = block.arguments(ir);
        pairs(&op.operands(ir)[operands.clone()], &arguments[arguments.len().saturating_sub(operands.len())..])
    });
    targets.zip(passed).map(|(target, passed)| Edge { target, passed }).collect()
}

/// Lists of different lengths say nothing of each other.
pub(super) fn pairs(passed: &[Value], receivers: &[Value]) -> Vec<(Value, Value)> {
    let all = passed.iter().copied().zip(receivers.iter().copied());
    if passed.len() == receivers.len() { all.collect() } else { Vec::new() }
}

fn fixed_trip_count(ir: &Ir, op: Op) -> Option<u64> {
    let op = ir.cast::<LoopLike>(op).filter(|_| op.regions(ir).len() == 1 && op.is::<RegionBranch>(ir))?;
    let bounds = |counter| [op.lower_bound(ir, counter), op.upper_bound(ir, counter), op.step(ir, counter)];
    let mut bounds = (0..op.induction_variables(ir).len()).flat_map(bounds);
    bounds.all(|bound| matches!(bound, Some(LoopBound::Constant(_)))).then(|| op.trip_count(ir))?
}

fn integers(ir: &Ir, list: Attribute) -> Option<Vec<Integer>> {
    if let Some(dense) = list.cast::<DenseElementsAttr>(ir) {
        Some(dense.integers(ir)?.collect())
    } else if let Some(array) = list.cast::<DenseArrayAttr>(ir) {
        Some(array.integers(ir)?.collect())
    } else {
        let items = list.cast::<ArrayAttr>(ir)?.elements(ir);
        items.iter().map(|item| Some(item.cast::<IntegerAttr>(ir)?.value(ir))).collect()
    }
}
