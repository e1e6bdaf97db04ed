//! Reading ops, blocks, regions and values.

use pyo3::prelude::*;
use tomlir::reflect::{Data, FieldDecl, OpDecl};
use tomlir::{Definition, Ir, Op, Value};

use crate::context::{Answer, State};
use crate::error::{Error, Result};
use crate::handle::classes::OpResult;
use crate::handle::{Item, Key, Native, Subject};
use crate::reply::cast;

/// The list of `owner` that Python calls `list`.
fn items<'a>(ir: &'a Ir, owner: Item, list: &str) -> Result<Box<dyn Iterator<Item = Item> + 'a>> {
    fn boxed<'a>(items: impl Iterator<Item: Into<Item>> + 'a) -> Box<dyn Iterator<Item = Item> + 'a> {
        Box::new(items.map(Into::into))
    }
    Ok(match (owner, list) {
        (Item::Op(op), "operands") => boxed(op.operands(ir).iter().copied()),
        (Item::Op(op), "results") => boxed(op.results(ir).iter().copied()),
        (Item::Op(op), "regions") => boxed(op.regions(ir).iter().copied()),
        (Item::Op(op), "successors") => boxed(op.successors(ir).iter().copied()),
        (Item::Block(block), "arguments") => boxed(block.arguments(ir).iter().copied()),
        (Item::Block(block), "operations") => boxed(block.ops(ir)),
        (Item::Block(block), "successors") => boxed(block.successors(ir).iter().copied()),
        (Item::Block(block), "predecessors") => boxed(block.predecessors(ir)),
        (Item::Region(region), "blocks") => boxed(region.blocks(ir)),
        _ => return Err(Error::value(format!("it has no {list}"))),
    })
}

#[pyfunction]
pub(crate) fn parts<'py>(owner: Subject<'py, Item>, list: &str) -> Answer<'py> {
    owner.run(|state, owner| Ok(items(&state.ir, owner, list)?.collect::<Vec<_>>()))
}

#[pyfunction]
pub(crate) fn part_count<'py>(owner: Subject<'py, Item>, list: &str) -> Answer<'py> {
    owner.run(|state, owner| Ok(items(&state.ir, owner, list)?.count()))
}

/// A negative index counts from the end. `None` if there is no such part.
#[pyfunction]
pub(crate) fn part<'py>(owner: Subject<'py, Item>, list: &str, index: isize) -> Answer<'py> {
    owner.run(|State { ir, .. }, owner| {
        Ok(match (usize::try_from(index), owner, list) {
            (Ok(index), ..) => items(ir, owner, list)?.nth(index),
            (_, Item::Block(block), "operations") => {
                let mut backwards = std::iter::successors(block.last_op(ir), |op| op.previous(ir));
                backwards.nth(index.unsigned_abs() - 1).map(Item::Op)
            }
            _ => match items(ir, owner, list)?.count().checked_add_signed(index) {
                Some(index) => items(ir, owner, list)?.nth(index),
                None => None,
            },
        })
    })
}

/// Where the field `name` starts and ends among the op's operands, results, regions or successors.
#[pyfunction]
pub(crate) fn field_range<'py>(op: Subject<'py, Op>, name: &str) -> Answer<'py> {
    fn count(data: &Data) -> usize {
        match data {
            Data::Absent => 0,
            Data::List(items) => items.iter().map(count).sum(),
            _ => 1,
        }
    }
    op.run(|State { ir, .. }, op| {
        let decl = OpDecl::find(ir, op.name(ir).as_str(ir))?;
        let field = decl.field(name)?;
        let length = |field: FieldDecl| field.read(ir, op).map(|data| count(&data));
        let earlier = decl.fields().take_while(|&other| other != field).filter(|other| other.kind() == field.kind());
        let start = earlier.map(length).sum::<tomlir::Result<usize>>()?;
        Ok((start, start + length(field)?))
    })
}

#[inline]
pub(crate) fn only_result(ir: &Ir, op: Op) -> std::result::Result<Value, String> {
    match op.results(ir) {
        &[result] => Ok(result),
        results => Err(format!(
            "Cannot call .result on operation {} which has {} results (it is only valid for operations with a single \
             result)",
            op.name(ir).as_str(ir),
            results.len()
        )),
    }
}

/// The result of an op that has just one.
#[pyfunction]
pub(crate) fn result(op: Subject<'_, Op>) -> Answer<'_> {
    let call = op.call();
    let result = call.locked(|state| only_result(&state.ir, state.get(op.key)?).map_err(Error::value))?;
    cast(OpResult::object(call.context.py(), call.target(result))?)
}

/// The block of an op, the region of a block, the op of a region, or what defines a value.
#[pyfunction]
pub(crate) fn parent(item: Subject<'_, Item>) -> Answer<'_> {
    item.read(|ir, item| match item {
        Item::Op(op) => op.parent_block(ir).map(Item::Block),
        Item::Block(block) => block.parent_region(ir).map(Item::Region),
        Item::Region(region) => region.parent_op(ir).map(Item::Op),
        Item::Value(value) => value.defining_op(ir).map(Item::Op).or_else(|| value.parent_block(ir).map(Item::Block)),
        _ => None,
    })
}

/// The op or the block after this one.
#[pyfunction]
pub(crate) fn next(item: Subject<'_, Item>) -> Answer<'_> {
    item.read(|ir, item| match item {
        Item::Op(op) => op.next(ir).map(Item::Op),
        Item::Block(block) => block.next(ir).map(Item::Block),
        _ => None,
    })
}

#[pyfunction]
pub(crate) fn comes_before(op: Subject<'_, Op>, other: Key<Op>) -> Answer<'_> {
    op.run(|state, op| Ok(op.comes_before(&state.ir, state.get(other)?)))
}

#[pyfunction]
pub(crate) fn name(op: Subject<'_, Op>) -> Answer<'_> {
    op.read(|ir, op| op.name(ir).as_str(ir).to_owned())
}

/// That of an op or of a value.
#[pyfunction]
pub(crate) fn location(item: Subject<'_, Item>) -> Answer<'_> {
    item.read(|ir, item| match item {
        Item::Op(op) => Some(op.location(ir)),
        Item::Value(value) => Some(value.location(ir)),
        _ => None,
    })
}

#[pyfunction]
pub(crate) fn attribute<'py>(op: Subject<'py, Op>, name: &str) -> Answer<'py> {
    op.read(|ir, op| op.attribute(ir, name))
}

/// The name and the value of each, in the order of the names.
#[pyfunction]
pub(crate) fn attributes(op: Subject<'_, Op>) -> Answer<'_> {
    op.read(|ir, op| {
        let discardable = op.discardable_attributes(ir).entries(ir).iter().copied();
        let mut all: Vec<_> = op.declared_attributes(ir).chain(discardable).collect();
        all.sort_by_key(|entry| entry.name.bytes(ir));
        all.into_iter().map(|entry| (entry.name.as_str(ir).to_owned(), entry.value)).collect::<Vec<_>>()
    })
}

#[pyfunction]
pub(crate) fn verify(op: Subject<'_, Op>) -> Answer<'_> {
    op.run_long(|state, op| {
        let ir = &state.ir;
        let is_foreign = |op: &Op| ir.dialect(op.name(ir).dialect(ir)).is_none();
        // The core leaves this check to its parser.
        let outcome = match op.walk(ir).take_while(|_| !state.allows_unregistered).find(is_foreign) {
            Some(op) => Err(op.error(ir, "created with unregistered dialect. If this is intended, set allow_unregistered_dialects on the Context")),
            None => op.verify(ir),
        };
        outcome.map_err(Error::refused("Verification failed"))
    })
}

#[pyfunction]
pub(crate) fn value_type(value: Subject<'_, Value>) -> Answer<'_> {
    value.read(|ir, value| value.ty(ir))
}

/// Which result or argument it is.
#[pyfunction]
pub(crate) fn position(value: Subject<'_, Value>) -> Answer<'_> {
    value.read(|ir, value| match value.definition(ir) {
        Definition::Result(_, index) | Definition::Argument(_, index) => index,
    })
}

/// The op and the operand's position for each use, the newest first.
#[pyfunction]
pub(crate) fn uses(value: Subject<'_, Value>) -> Answer<'_> {
    value.read(|ir, value| value.uses(ir).map(|found| (found.op, found.index)).collect::<Vec<_>>())
}
