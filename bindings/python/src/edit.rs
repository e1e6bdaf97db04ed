//! Changing ops, blocks and values. What the core would panic on is refused here first.

use pyo3::prelude::*;
use tomlir::builtin::StringAttr;
use tomlir::text::limits::REGION_DEPTH;
use tomlir::traits::Terminator;
use tomlir::{Attribute, Block, InsertPoint, Ir, Mapping, Op, Region, Type, Value};

use crate::context::{Answer, State};
use crate::error::{Error, Result};
use crate::handle::{Item, Key, Subject};
use crate::interned::as_location;

/// The levels of regions in `op`.
fn height(ir: &Ir, op: Op) -> usize {
    let (mut height, mut level) = (0, vec![op]);
    while level.iter().any(|op| !op.regions(ir).is_empty()) {
        height += 1;
        level = level.iter().flat_map(|op| op.children(ir)).collect();
    }
    height
}

/// Fails unless `region` can take what has `height` levels of regions, and is not inside what `is_moved`.
pub(crate) fn check_nesting(
    ir: &Ir,
    region: Option<Region>,
    height: usize,
    is_moved: &dyn Fn(Op) -> bool,
) -> Result<()> {
    let around = || std::iter::successors(region.and_then(|region| region.parent_op(ir)), |op| op.parent_op(ir));
    if around().any(is_moved) {
        return Err(Error::value("cannot move something into itself"));
    }
    // The region of the top-level op does not count.
    if around().count() + height > REGION_DEPTH as usize + 1 {
        return Err(Error::value(format!("regions nest deeper than the limit of {REGION_DEPTH} levels")));
    }
    Ok(())
}

/// The place before the op `anchor`, or at the end of the block `anchor`, and the block that it is in.
#[inline]
pub(crate) fn place(ir: &Ir, anchor: Item) -> Result<(InsertPoint, Block)> {
    match anchor {
        Item::Block(block) => Ok((InsertPoint::End(block), block)),
        Item::Op(op) => {
            let block = op.parent_block(ir).ok_or_else(|| Error::value("the operation is in no block"))?;
            Ok((InsertPoint::Before(op), block))
        }
        _ => Err(Error::value("an insertion point is a block or an operation")),
    }
}

#[inline]
pub(crate) fn check_not_terminated(ir: &Ir, point: InsertPoint) -> Result<()> {
    match point {
        InsertPoint::End(block) if block.last_op(ir).is_some_and(|last| last.has_trait::<Terminator>(ir)) => {
            Err(Error::index(
                "Cannot insert operation at the end of a block that already has a terminator. Did you mean to use \
                 'InsertionPoint.at_block_terminator(block)' versus 'InsertionPoint(block)'?",
            ))
        }
        _ => Ok(()),
    }
}

/// With `keeps_terminator`, it refuses to put the op after one.
#[pyfunction]
#[pyo3(signature = (op, anchor, keeps_terminator = false))]
pub(crate) fn move_op<'py>(op: Subject<'py, Op>, anchor: Subject<'py, Item>, keeps_terminator: bool) -> Answer<'py> {
    let roots = (op.call().root, anchor.call().root);
    op.run(|state, op| {
        let (point, block) = place(&state.ir, state.get(anchor.key)?)?;
        let ir = &mut state.ir;
        if keeps_terminator {
            check_not_terminated(ir, point)?;
        }
        if op.parent_block(ir) != Some(block) {
            check_nesting(ir, block.parent_region(ir), height(ir, op), &|around| around == op)?;
        }
        op.move_to(ir, point);
        state.roots.release(op);
        state.roots.record_move(roots.0, roots.1);
        Ok(())
    })
}

/// Moves `block` to the end of `region`.
#[pyfunction]
pub(crate) fn move_block<'py>(block: Subject<'py, Block>, region: Subject<'py, Region>) -> Answer<'py> {
    let roots = (block.call().root, region.call().root);
    block.run(|state, block| {
        let (region, ir) = (state.get(region.key)?, &mut state.ir);
        let height = block.ops(ir).map(|op| height(ir, op)).max().unwrap_or(0);
        check_nesting(ir, Some(region), height, &|around| around.parent_block(ir) == Some(block))?;
        block.move_to_end(ir, region);
        state.roots.record_move(roots.0, roots.1);
        Ok(())
    })
}

/// Adds a block with these arguments before another, or else at the end.
#[pyfunction]
pub(crate) fn add_block(
    region: Subject<'_, Region>,
    before: Option<Key<Block>>,
    arguments: Vec<(Key<Type>, Key<Attribute>)>,
) -> Answer<'_> {
    region.run(|state, region| {
        let before = before.map(|key| state.get(key)).transpose()?;
        let argument = |&(ty, location)| Ok((state.get(ty)?, as_location(state, location)?));
        let arguments = arguments.iter().map(argument).collect::<Result<Vec<_>>>()?;
        let ir = &mut state.ir;
        let block = region.add_block(ir);
        if let Some(before) = before {
            block.move_before(ir, before);
        }
        for (ty, location) in arguments {
            block.add_argument(ir, ty, location);
        }
        Ok(block)
    })
}

#[pyfunction]
pub(crate) fn add_argument(block: Subject<'_, Block>, ty: Key<Type>, location: Key<Attribute>) -> Answer<'_> {
    block.run(|state, block| {
        let (ty, location) = (state.get(ty)?, as_location(state, location)?);
        Ok(block.add_argument(&mut state.ir, ty, location))
    })
}

fn in_range(index: usize, length: usize) -> Result<usize> {
    if index < length { Ok(index) } else { Err(Error::index("index out of range")) }
}

#[pyfunction]
pub(crate) fn erase_argument(block: Subject<'_, Block>, index: usize) -> Answer<'_> {
    block.run(|State { ir, .. }, block| {
        let index = in_range(index, block.arguments(ir).len())?;
        block.erase_argument(ir, index).map_err(Error::refused("Unable to erase the argument"))
    })
}

#[pyfunction]
pub(crate) fn erase(op: Subject<'_, Op>) -> Answer<'_> {
    op.run(|state, op| op.erase(&mut state.ir).map_err(Error::refused("Unable to erase the operation")))
}

#[pyfunction]
pub(crate) fn detach(op: Subject<'_, Op>) -> Answer<'_> {
    op.run(|state, op| {
        op.detach(&mut state.ir);
        Ok(())
    })
}

/// A copy that is in no block.
#[pyfunction]
pub(crate) fn clone(op: Subject<'_, Op>) -> Answer<'_> {
    op.run(|state, op| {
        let copy = op.clone_with(&mut state.ir, &mut Mapping::default());
        state.reply_root = Some(state.roots.add(copy));
        Ok(copy)
    })
}

#[pyfunction]
pub(crate) fn set_operand(op: Subject<'_, Op>, index: usize, value: Key<Value>) -> Answer<'_> {
    op.run(|state, op| {
        let (index, value) = (in_range(index, op.operands(&state.ir).len())?, state.get(value)?);
        op.set_operand(&mut state.ir, index, value);
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn set_successor(op: Subject<'_, Op>, index: usize, block: Key<Block>) -> Answer<'_> {
    op.run(|state, op| {
        let (index, block) = (in_range(index, op.successors(&state.ir).len())?, state.get(block)?);
        op.set_successor(&mut state.ir, index, block);
        Ok(())
    })
}

/// With no value, it removes the attribute.
#[pyfunction]
pub(crate) fn set_attribute<'py>(op: Subject<'py, Op>, name: &str, value: Option<Key<Attribute>>) -> Answer<'py> {
    op.run(|state, op| {
        match value.map(|key| state.get(key)).transpose()? {
            Some(_) if name.is_empty() => return Err(Error::value("an attribute's name cannot be empty")),
            Some(value) => op.set_attribute(&mut state.ir, name, value),
            None => op.remove_attribute(&mut state.ir, name),
        }
        Ok(())
    })
}

/// That of an op or of a block's argument.
#[pyfunction]
pub(crate) fn set_location(item: Subject<'_, Item>, location: Key<Attribute>) -> Answer<'_> {
    item.run(|state, item| {
        let location = as_location(state, location)?;
        match item {
            Item::Op(op) => op.set_location(&mut state.ir, location),
            Item::Value(value) => value.set_argument_location(&mut state.ir, location),
            _ => return Err(Error::value("it has no location")),
        }
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn set_type(value: Subject<'_, Value>, ty: Key<Type>) -> Answer<'_> {
    value.run(|state, value| {
        let ty = state.get(ty)?;
        value.set_type(&mut state.ir, ty);
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn replace_uses(value: Subject<'_, Value>, other: Key<Value>, exceptions: Vec<Key<Op>>) -> Answer<'_> {
    value.run(|state, value| {
        let (other, except) = (state.get(other)?, state.get_all(&exceptions)?);
        value.replace_uses_if(&mut state.ir, other, |_, found| !except.contains(&found.op));
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn replace_symbol_uses<'py>(op: Subject<'py, Op>, old: &str, new: &str) -> Answer<'py> {
    op.run(|State { ir, .. }, op| {
        let (old, new) = (StringAttr::of(ir, old), StringAttr::of(ir, new));
        op.replace_symbol_uses(ir, old, new).map_err(Error::refused("Symbol rename failed"))
    })
}
