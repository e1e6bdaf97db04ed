//! Inlining one call.
//!
//! The body is copied to where the call is, and checked there. If it does not fit, the copy is erased again, so the
//! call is either replaced or left exactly as it was.

use super::legality::{Body, is_return};
use super::locations::CallSite;
use crate::context::{Location, OpName, Type};
use crate::graph::edit::Mapping;
use crate::graph::{Block, Builder, InsertPoint, Ir, MemoScope, Op, OpState, Region, Value};
use crate::prelude::interfaces::{CallLike, Callable};
use crate::prelude::traits::{InlineAsBranch, InlineWithCast};
use crate::support::diagnostic::Result;

/// Replaces `call` with a copy of `body`, and gives the ops that take its place, without those nested in them.
/// `None` if the copy would not be valid.
pub(super) fn inline(ir: &mut Ir, call: CallLike, callee: Callable, body: &Body) -> Result<Option<Vec<Op>>> {
    let (Some(block), Some(region), Some(parent)) = (call.parent_block(ir), call.parent_region(ir), call.parent_op(ir))
    else {
        return Ok(None);
    };
    let mut site = Site {
        call,
        block,
        region,
        previous: call.previous(ir),
        new_blocks: Vec::new(),
        is_foreign: parent.name(ir) != callee.name(ir),
    };
    let copies = match site.copy(ir, body.region) {
        Some(arguments) if body.is_straight => site.finish_straight(ir, &arguments)?,
        Some(arguments) => site.finish_with_branches(ir, &arguments)?,
        None => None,
    };
    if copies.is_none() {
        site.take_back(ir)?;
    }
    Ok(copies)
}

struct Site {
    call: CallLike,
    /// The call's.
    block: Block,
    region: Region,
    /// The op that was before the call. Those between the two are new.
    previous: Option<Op>,
    new_blocks: Vec<Block>,
    /// Whether the call stands in another kind of op than the callee. An op of the body may need to be directly in
    /// a function, or need its values to be affine symbols.
    is_foreign: bool,
}

impl Site {
    /// Copies the blocks of `body` to the end of the region. Gives what the call passes to the first.
    fn copy(&mut self, ir: &mut Ir, body: Region) -> Option<Vec<Value>> {
        let (passed, types): (_, Vec<_>) =
            (self.call.arguments(ir).to_vec(), body.arguments(ir).iter().map(|argument| argument.ty(ir)).collect());
        let arguments = self.convert(ir, &passed, &types, *self.call)?;
        let mut mapping = Mapping::default();
        body.clone_blocks_to(ir, self.region, &mut mapping);
        self.new_blocks = body.blocks(ir).map(|block| mapping.block(block)).collect();
        CallSite::new(self.call.location(ir)).add_to(ir, &self.new_blocks);
        Some(arguments)
    }

    fn finish_straight(&mut self, ir: &mut Ir, arguments: &[Value]) -> Result<Option<Vec<Op>>> {
        let entry = self.new_blocks.remove(0);
        let exit = entry.last_op(ir).expect("a straight body ends in a return");
        entry.inline_at(ir, InsertPoint::Before(*self.call), arguments)?;
        let Some(results) = self.returned_by(ir, exit) else { return Ok(None) };
        exit.erase(ir)?;
        let copies = self.new_ops(ir);
        if !self.are_valid(ir, &copies) {
            return Ok(None);
        }
        self.call.replace_with(ir, &results)?;
        Ok(Some(copies))
    }

    /// Each return becomes a branch to a block that has the ops after the call, and its results as arguments.
    fn finish_with_branches(&mut self, ir: &mut Ir, arguments: &[Value]) -> Result<Option<Vec<Op>>> {
        let (entry, rest) = (self.new_blocks[0], self.region.add_block(ir));
        self.new_blocks.push(rest);
        for (index, &value) in arguments.iter().enumerate() {
            entry.arguments(ir)[index].replace_uses_with(ir, value);
        }
        let (types, location): (Vec<_>, _) = (self.call.result_types(ir).collect(), self.call.location(ir));
        let results: Vec<Value> = types.into_iter().map(|ty| rest.add_argument(ir, ty, location)).collect();
        for block in &self.new_blocks {
            if let Some(exit) = block.last_op(ir).filter(|&last| is_return(ir, last))
                && !self.replace_with_branch(ir, exit, rest)?
            {
                return Ok(None);
            }
        }
        let copies = self.new_ops(ir);
        if !self.admits_blocks(ir) || !self.are_valid(ir, &copies) {
            return Ok(None);
        }

        while let Some(later) = self.call.next(ir) {
            later.move_to(ir, InsertPoint::End(rest));
        }
        self.call.replace_with(ir, &results)?;
        if let Some(next) = self.block.next(ir).filter(|&next| next != entry) {
            self.new_blocks.iter().for_each(|block| block.move_before(ir, next));
        }
        entry.inline_at(ir, InsertPoint::End(self.block), arguments)?;
        Ok(Some(copies))
    }

    /// Says whether there is a branch that can do it.
    fn replace_with_branch(&self, ir: &mut Ir, exit: Op, target: Block) -> Result<bool> {
        let Some(mut state) = state_of(ir, InlineAsBranch::branch(ir, exit), exit.location(ir)) else {
            return Ok(false);
        };
        let Some(results) = self.returned_by(ir, exit) else { return Ok(false) };
        let branch = Builder::before(ir, exit).create(state.add_operands(results).add_successor(target));
        exit.erase(ir)?;
        Ok(are_valid_in_place(ir, &[branch]))
    }

    /// The operands of `exit`, with the types of the call's results.
    fn returned_by(&self, ir: &mut Ir, exit: Op) -> Option<Vec<Value>> {
        let (returned, types): (_, Vec<_>) = (exit.operands(ir).to_vec(), self.call.result_types(ir).collect());
        self.convert(ir, &returned, &types, exit)
    }

    /// `values` with `types`, by casts that go just before `user`.
    fn convert(&self, ir: &mut Ir, values: &[Value], types: &[Type], user: Op) -> Option<Vec<Value>> {
        let convert_one = |(&value, &ty): (&Value, &Type)| {
            if value.ty(ir) == ty {
                return Some(value);
            }
            let mut state = state_of(ir, InlineWithCast::cast(ir, *self.call), self.call.location(ir))?;
            let cast = Builder::before(ir, user).create(state.add_operands([value]).add_result_types([ty]));
            are_valid_in_place(ir, &[cast]).then(|| cast.results(ir)[0])
        };
        (values.len() == types.len()).then(|| values.iter().zip(types).map(convert_one).collect())?
    }

    /// Those before the call, and then those of the new blocks.
    fn new_ops(&self, ir: &Ir) -> Vec<Op> {
        self.new_before_call(ir).chain(self.new_blocks.iter().flat_map(|block| block.ops(ir))).collect()
    }

    fn new_before_call(&self, ir: &Ir) -> impl Iterator<Item = Op> {
        let (first, call) = (self.previous.map_or(self.block.first_op(ir), |previous| previous.next(ir)), *self.call);
        std::iter::successors(first, |op| op.next(ir)).take_while(move |&op| op != call)
    }

    fn are_valid(&self, ir: &Ir, copies: &[Op]) -> bool {
        !self.is_foreign || are_valid_in_place(ir, copies)
    }

    /// Whether the region still meets its constraint, such as `SizedRegion<1>`.
    fn admits_blocks(&self, ir: &Ir) -> bool {
        let fields = self.region.parent_op(ir).and_then(|parent| parent.def(ir)).map_or(&[][..], |def| def.regions);
        let field = fields.get(self.region.index_in_op(ir)).or(fields.last());
        field.is_none_or(|field| field.constraint.admits_region(ir, self.region))
    }

    fn take_back(mut self, ir: &mut Ir) -> Result<()> {
        // The new ops may use each other in any order, so they go all at once.
        let bin = Block::new(ir);
        for op in self.new_before_call(ir).collect::<Vec<_>>() {
            op.move_to(ir, InsertPoint::End(bin));
        }
        self.new_blocks.push(bin);
        Block::erase_all(ir, &self.new_blocks)
    }
}

/// Whether `ops` and those in them pass their own checks where they stand. Blocks, dominance and symbols are not
/// looked at, so the cost does not depend on what is around.
fn are_valid_in_place(ir: &Ir, ops: &[Op]) -> bool {
    let (_memos, all) = (MemoScope::new(ir), || ops.iter().flat_map(|op| op.walk(ir)));
    ir.silently(|| all().all(|op| op.meets_its_table(ir)) && all().all(|op| op.verify_alone(ir).is_ok()))
}

/// The start of the op that a trait names, if there is the trait and the op's dialect is loaded.
fn state_of(ir: &Ir, name: Option<&str>, location: Location) -> Option<OpState> {
    Some(OpState::new(ir, OpName::registered(ir, name?)?, location))
}
