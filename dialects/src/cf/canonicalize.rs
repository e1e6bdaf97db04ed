//! Simplifying branches: those whose way is known, and those to a block that only branches on.

use std::collections::HashSet;

use tomlir::builtin::IntegerAttr;
use tomlir::number::Integer;
use tomlir::{Block, Builder, Definition, InsertPoint, Ir, MutableOperands, Op, Rewrite, Use, Value};

use super::{BranchOp, BranchOpHooks, CondBranchOp, CondBranchOpHooks, SwitchOp, SwitchOpHooks};
use crate::arith::{self, SelectOp};

/// A longer chain of forwarding blocks is shortened for all that enter it, so that it is walked only once.
const LONGEST_CHAIN: usize = 16;

/// A successor, and the operands that it is passed.
#[derive(Clone, PartialEq)]
struct Edge {
    block: Block,
    operands: Vec<Value>,
}

impl Edge {
    fn new(block: Block, operands: &[Value]) -> Self {
        Self { block, operands: operands.to_vec() }
    }

    fn of(ir: &Ir, branch: BranchOp) -> Self {
        Self::new(branch.dest(ir), branch.dest_operands(ir))
    }

    /// Makes it the successor at `index` of the op that has `operands`.
    fn store(&self, ir: &mut Ir, index: usize, operands: MutableOperands) -> Rewrite {
        operands.op().set_successor(ir, index, self.block);
        operands.assign(ir, &self.operands);
        Rewrite::DONE
    }

    /// Replaces the op that `b` stands before with a `cf.br` along this edge.
    fn jump(&self, b: &mut Builder<'_>) -> Rewrite {
        BranchOp::build(b, &self.operands, self.block).into()
    }

    /// Where it comes to after `branch`, which is all that its block holds.
    fn through(self, ir: &Ir, branch: BranchOp) -> Self {
        let passed = |&value: &Value| match value.definition(ir) {
            Definition::Argument(block, index) if block == self.block => self.operands[index],
            _ => value,
        };
        Self { block: branch.dest(ir), operands: branch.dest_operands(ir).iter().map(passed).collect() }
    }

    /// Where it comes to after all forwarding blocks, if it leads to one.
    fn past_forwarding_blocks(&self, ir: &mut Ir) -> Option<Self> {
        let mut chain = forwarding_chain(ir, self.block)?;
        if chain.len() > LONGEST_CHAIN {
            for pair in chain.windows(2).rev() {
                Self::of(ir, pair[0]).through(ir, pair[1]).store(ir, 0, pair[0].dest_operands_mut());
            }
            chain.truncate(1);
        }
        Some(chain.into_iter().fold(self.clone(), |edge, branch| edge.through(ir, branch)))
    }
}

/// The `cf.br` of a *forwarding* block: one that only branches on, and whose arguments nothing else uses.
fn forwarding_branch(ir: &Ir, block: Block) -> Option<BranchOp> {
    let branch = ir.cast::<BranchOp>(block.first_op(ir)?)?;
    let mut uses = block.arguments(ir).iter().flat_map(|argument| argument.uses(ir));
    uses.all(|found| found.op == *branch).then_some(branch)
}

/// The branches of the forwarding blocks from `start` on. `None` if there are none, or they end in a short cycle.
fn forwarding_chain(ir: &Ir, start: Block) -> Option<Vec<BranchOp>> {
    let mut chain = vec![forwarding_branch(ir, start)?];
    let mut seen = HashSet::from([chain[0]]);
    while let Some(branch) = forwarding_branch(ir, chain.last()?.dest(ir)) {
        if !seen.insert(branch) {
            chain.pop();
            return (chain.len() > LONGEST_CHAIN).then_some(chain);
        }
        chain.push(branch);
    }
    Some(chain)
}

/// The edge that enters `block`, if there is just one.
fn only_entry(ir: &Ir, block: Block) -> Option<Use> {
    let mut entries = block.uses(ir);
    entries.next().filter(|_| entries.next().is_none())
}

/// The branch that is the only way to `op`, if that is of the same kind and tests the same value.
fn earlier_test(ir: &Ir, op: Op) -> Option<Use> {
    let is_alike = |other: Op| other.name(ir) == op.name(ir) && other.operands(ir)[0] == op.operands(ir)[0];
    only_entry(ir, op.parent_block(ir)?).filter(|entry| entry.op != op && is_alike(entry.op))
}

impl BranchOpHooks for BranchOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        merge_with_successor(self, b)
            .or_else(|| Some(Edge::of(b, self).past_forwarding_blocks(b)?.store(b, 0, self.dest_operands_mut())))
    }
}

/// Merges a block into the only one that leads to it.
fn merge_with_successor(op: BranchOp, ir: &mut Ir) -> Option<Rewrite> {
    let (block, Edge { block: dest, operands }) = (op.parent_block(ir)?, Edge::of(ir, op));
    only_entry(ir, dest)?;
    if dest == block || operands.iter().any(|value| value.parent_block(ir) == Some(dest)) {
        return None;
    }
    op.erase(ir).ok()?;
    dest.inline_at(ir, InsertPoint::End(block), &operands).expect("nothing else leads to the block");
    Some(Rewrite::DONE)
}

impl CondBranchOp {
    fn edges(self, ir: &Ir) -> [Edge; 2] {
        let if_true = Edge::new(self.true_dest(ir), self.true_dest_operands(ir));
        [if_true, Edge::new(self.false_dest(ir), self.false_dest_operands(ir))]
    }
}

impl CondBranchOpHooks for CondBranchOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        take_constant_side(self, b)
            .or_else(|| skip_forwarding_sides(self, b))
            .or_else(|| select_operands(self, b))
            .or_else(|| Some(self.edges(b)[earlier_test(b, *self)?.index].jump(b)))
            .or_else(|| propagate_condition(self, b))
    }
}

fn take_constant_side(op: CondBranchOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let taken = usize::from(op.condition(b).constant_i64(b)? == 0);
    Some(op.edges(b)[taken].jump(b))
}

fn skip_forwarding_sides(op: CondBranchOp, ir: &mut Ir) -> Option<Rewrite> {
    let [if_true, if_false] = op.edges(ir).map(|edge| edge.past_forwarding_blocks(ir));
    let if_true = if_true.map(|edge| edge.store(ir, 0, op.true_dest_operands_mut()));
    if_false.map(|edge| edge.store(ir, 1, op.false_dest_operands_mut())).or(if_true)
}

/// Where both sides lead to one block, the condition only selects the operands. That pays if the blocks then merge.
fn select_operands(op: CondBranchOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let ([mut edge, other], condition) = (op.edges(b), op.condition(b));
    let can_select = || edge.block.uses(b).nth(2).is_none() && crate::is_loaded(b, arith::DIALECT);
    if edge.block != other.block || (edge != other && !can_select()) {
        return None;
    }
    for (value, otherwise) in edge.operands.iter_mut().zip(other.operands).filter(|(a, b)| *a != b) {
        *value = SelectOp::build(b, condition, *value, otherwise).result(b);
    }
    Some(edge.jump(b))
}

/// In a block that only one side leads to, the condition is a constant.
fn propagate_condition(op: CondBranchOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (condition, mut rewrite) = (op.condition(b), None);
    for (block, holds) in [(op.true_dest(b), true), (op.false_dest(b), false)] {
        if only_entry(b, block).is_some() && Some(block) != op.parent_block(b) {
            let users = block.ops(b).filter(|user| user.operands(b).contains(&condition)).collect();
            rewrite = arith::assume(b, condition, holds, users).or(rewrite);
        }
    }
    rewrite
}

/// The successors of a `cf.switch`.
#[derive(Clone, PartialEq)]
struct Table {
    default: Edge,
    cases: Vec<(Integer, Edge)>,
}

impl Table {
    fn of(ir: &Ir, op: SwitchOp) -> Self {
        let edges = op.case_destinations(ir).iter().zip(op.case_operands(ir));
        let cases = case_numbers(ir, op).zip(edges.map(|(&block, operands)| Edge::new(block, operands))).collect();
        Self { default: Edge::new(op.default_destination(ir), op.default_operands(ir)), cases }
    }

    fn edge_for(&self, flag: &Integer) -> &Edge {
        self.cases.iter().find(|(number, _)| number == flag).map_or(&self.default, |(_, edge)| edge)
    }

    /// Drops the cases that do as the default does. Later cases for the same numbers were never taken, and go too.
    fn drop_default_cases(&mut self) {
        let (mut seen, mut dropped) = (HashSet::new(), HashSet::new());
        self.cases.retain(|(number, edge)| {
            if seen.insert(number.clone()) && *edge == self.default {
                dropped.insert(number.clone());
            }
            !dropped.contains(number)
        });
    }
}

fn case_numbers(ir: &Ir, op: SwitchOp) -> impl Iterator<Item = Integer> {
    op.case_values(ir).and_then(|values| values.integers(ir)).into_iter().flatten()
}

impl SwitchOpHooks for SwitchOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let old = Table::of(b, self);
        if let Some(flag) = known_flag(b, self) {
            return Some(old.edge_for(&flag).jump(b));
        }
        let mut new = old.clone();
        if let Some(Use { op: earlier, index: 0, .. }) = earlier_test(b, *self) {
            let ruled_out: HashSet<Integer> = case_numbers(b, b.cast(earlier)?).collect();
            new.cases.retain(|(number, _)| !ruled_out.contains(number));
        }
        for edge in new.cases.iter_mut().map(|(_, edge)| edge).chain([&mut new.default]) {
            if let Some(further) = edge.past_forwarding_blocks(b) {
                *edge = further;
            }
        }
        new.drop_default_cases();
        if new.cases.iter().all(|(_, edge)| *edge == new.default) {
            return Some(new.default.jump(b));
        }
        (new != old).then(|| {
            let cases = new.cases.iter().map(|(number, edge)| (number.clone(), edge.block, &edge.operands[..]));
            let flag = self.flag(b);
            Self::build(b, flag, new.default.block, &new.default.operands, &cases.collect::<Vec<_>>()).into()
        })
    }
}

/// The value of the flag, if it is a constant, or if only one case of a switch on it leads here.
fn known_flag(ir: &Ir, op: SwitchOp) -> Option<Integer> {
    let of_earlier_case = || {
        let entry = earlier_test(ir, *op)?;
        ir.cast::<SwitchOp>(entry.op)?.case_values(ir)?.get(ir, entry.index.checked_sub(1)?)
    };
    Some(op.flag(ir).constant(ir).or_else(of_earlier_case)?.cast::<IntegerAttr>(ir)?.value(ir))
}
