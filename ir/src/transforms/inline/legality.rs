//! Which calls may be inlined, as far as that can be told before the body is copied.

use super::references::References;
use crate::context::{OpName, Type};
use crate::graph::{Ir, Op, Region};
use crate::prelude::interfaces::{CallLike, Callable, Callee, ConditionallyInlinable};
use crate::prelude::traits::{AffineScope, CapturesMemRefs, Inlinable, NoInlineIf, ReturnLike, SingleBlock};
use crate::text::limits::REGION_DEPTH;

/// Why a call stays.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    NotInlinable(OpName),
    Other(&'static str),
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), Obstacle> {
    if holds { Ok(()) } else { Err(Obstacle::Other(otherwise)) }
}

/// What a call needs to know of its callee's body. It is found once, so that refusing a call costs little.
#[derive(Clone, Copy)]
pub(super) struct Body {
    pub(super) region: Region,
    /// The ops in it, at any depth.
    pub(super) size: usize,
    /// Whether it is one block that returns, which needs no branch.
    pub(super) is_straight: bool,
    /// How deep regions nest in it.
    depth: usize,
    /// Whether the order of two of its ops may matter.
    is_ordered: bool,
    refers_to_symbols: bool,
    /// Whether it uses a value from around the callee, as a closure does.
    captures: bool,
}

impl Body {
    /// Fails if no call to `callee` can be inlined.
    pub(super) fn of(ir: &Ir, callee: Callable, references: &mut References) -> Result<Self, Obstacle> {
        let region = callee.callable_region(ir).ok_or(Obstacle::Other("its callee has no body"))?;
        check_willing(ir, *callee)?;
        for block in region.blocks(ir) {
            // Any other way out might mean "return" too, and would then leave the caller.
            let is_understood =
                block.last_op(ir).is_some_and(|last| is_return(ir, last) || !last.successors(ir).is_empty());
            require(is_understood, "a block of its callee ends in neither a return nor a branch")?;
        }
        let top_level = region.blocks(ir).flat_map(|block| block.ops(ir));
        let mut ordered = top_level.filter(|&op| !op.core_traits(ir).terminator && !is_pure(ir, op));
        let mut body = Self {
            region,
            size: 0,
            is_straight: region.single_block(ir).and_then(|it| it.last_op(ir)).is_some_and(|it| is_return(ir, it)),
            depth: 0,
            is_ordered: ordered.nth(1).is_some(),
            refers_to_symbols: false,
            captures: false,
        };
        let is_isolated = callee.core_traits(ir).isolated_from_above;
        for op in region.walk(ir) {
            // The call graph does not have a call that was indirect at first.
            let calls_itself = ir.cast(op).is_some_and(|call| references.callee(ir, call) == Some(callee));
            require(!calls_itself, "its callee is recursive")?;
            check_inlinable(ir, op)?;
            body.size += 1;
            if op.has_regions(ir) {
                body.depth = body.depth.max(1 + op.ancestors(ir).take_while(|&around| around != *callee).count());
            }
            body.refers_to_symbols |= references.are_in(ir, op);
            body.captures |= !is_isolated && op.operands(ir).iter().any(|value| !value.is_defined_inside(ir, *callee));
        }
        Ok(body)
    }
}

/// Whether `op`, the last of a block of a callable, returns from that.
pub(super) fn is_return(ir: &Ir, op: Op) -> bool {
    op.has_trait::<ReturnLike>(ir) && op.successors(ir).is_empty()
}

/// Checks that `body` may take the place of `call`, provided that its ops verify there.
pub(super) fn check(ir: &Ir, call: CallLike, callee: Callable, body: &Body) -> Result<(), Obstacle> {
    let parent = call.parent_op(ir).ok_or(Obstacle::Other("it is in no op"))?;
    check_willing(ir, *call)?;
    check_inlinable(ir, parent)?;
    let agrees = |op: Op| ir.cast::<ConditionallyInlinable>(op).is_none_or(|op| op.can_inline(ir, *call));
    require(agrees(*call) && agrees(*callee), "`can_inline` of it or of its callee says no")?;
    require(is_replaceable(ir, call, body), "it does more than pass its arguments to its callee")?;
    require(suits_region(ir, parent, callee, body), "the region around it cannot hold the body")?;
    require(keeps_references(ir, call, callee, body), "the body refers to a symbol or a value that is out of reach")?;
    require(!may_give_affine_symbol(ir, call, parent), "its result may have to stay an affine symbol")?;
    let is_shallow = body.depth == 0 || call.ancestors(ir).skip(1).count() + body.depth <= REGION_DEPTH as usize;
    require(is_shallow, "regions would nest too deep to be read back")
}

fn check_inlinable(ir: &Ir, op: Op) -> Result<(), Obstacle> {
    if op.has_trait::<Inlinable>(ir) { Ok(()) } else { Err(Obstacle::NotInlinable(op.name(ir))) }
}

/// Checks that the spec of a call or a callable lets it be inlined.
fn check_willing(ir: &Ir, op: Op) -> Result<(), Obstacle> {
    check_inlinable(ir, op)?;
    let is_unmarked = NoInlineIf::attribute(ir, op).is_none_or(|it| it.attribute(ir, op).is_none());
    require(is_unmarked, "it or its callee has the attribute that `NoInlineIf` names")
}

/// Whether the call does nothing but call, and can be erased. In a graph region it may use its own result.
fn is_replaceable(ir: &Ir, call: CallLike, body: &Body) -> bool {
    !call.core_traits(ir).terminator
        && !call.has_regions(ir)
        && call.arguments(ir).len() == body.region.arguments(ir).len()
        && call.operands(ir).iter().all(|operand| operand.defining_op(ir) != Some(*call))
}

/// Whether a region of `parent` can hold the blocks of the body, and keeps what their order means.
fn suits_region(ir: &Ir, parent: Op, callee: Callable, body: &Body) -> bool {
    let (around, is_graph) = (parent.core_traits(ir), callee.core_traits(ir).graph_regions);
    let takes_blocks = !(around.graph_regions || around.no_terminator || parent.has_trait::<SingleBlock>(ir));
    let keeps_order = if around.graph_regions { is_graph || !body.is_ordered } else { !is_graph };
    (body.is_straight || takes_blocks) && keeps_order && !around.symbol_table
}

/// Whether the symbols and the values that the body takes from around the callee are the same at the call.
fn keeps_references(ir: &Ir, call: CallLike, callee: Callable, body: &Body) -> bool {
    // What a closure captures dominates it, and so dominates a call of its result.
    let sees_captures = || {
        matches!(call.callee(ir), Callee::Value(_))
            && !call.ancestors(ir).any(|around| around.has_trait::<CapturesMemRefs>(ir))
    };
    (!body.refers_to_symbols || call.nearest_symbol_table(ir) == callee.nearest_symbol_table(ir))
        && (!body.captures || sees_captures())
}

/// The result of a pure call is an affine symbol if its operands are, which what the body returns may not be.
fn may_give_affine_symbol(ir: &Ir, call: CallLike, parent: Op) -> bool {
    call.result_types(ir).any(|ty| ty == Type::INDEX)
        && is_pure(ir, *call)
        && !parent.has_trait::<AffineScope>(ir)
        && parent.ancestors(ir).any(|around| around.has_trait::<AffineScope>(ir))
}

fn is_pure(ir: &Ir, op: Op) -> bool {
    op.has_no_effects(ir) && op.is_speculatable(ir)
}
