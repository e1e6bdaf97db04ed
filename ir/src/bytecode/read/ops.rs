//! Reading ops, regions and blocks.
//!
//! An op is made before the ops in its regions, and a value takes over the uses of its placeholder oldest first. So each
//! use list ends up in the order that the format takes for granted: the last use of a walk comes first.

use smallvec::SmallVec;

use super::Reader;
use super::cursor::{Cursor, error_at, placed};
use super::entries::blame;
use super::tables::FileOpName;
use crate::bytecode::expansion::too_deep;
use crate::bytecode::format::{has, section, since};
use crate::bytecode::properties::{Layout, layout};
use crate::context::{Location, NamedAttribute, OpName, Type};
use crate::graph::{Block, Ir, Op, OpState, Region, Use, Value};
use crate::prelude::builtin::DictionaryAttr;
use crate::prelude::traits::TopLevel;
use crate::support::diagnostic::{Result, refuse, require};
use crate::text::limits::REGION_DEPTH;

struct OpReader<'a> {
    ir: &'a mut Ir,
    reader: Reader<'a>,
    /// One for each op name of the file, once it is used.
    kinds: Vec<Option<Kind>>,
    /// The values of the open regions. One that was used and is not defined yet is a placeholder.
    values: Vec<Option<Value>>,
    /// The blocks of the open regions.
    blocks: Vec<Block>,
    scope: Scope,
    /// Each region, block and value takes a byte of the section at least. This many more can be declared.
    room: usize,
    /// Its arguments are the placeholders.
    placeholders: Block,
    use_orders: Vec<UseOrder>,
}

struct Kind {
    name: OpName,
    /// As the file spells it.
    spelling: String,
    layout: Layout,
}

/// The innermost open region.
#[derive(Clone, Copy, Default)]
struct Scope {
    /// Value 0 is the first of the nearest isolated region.
    first_value: usize,
    next_value: usize,
    first_block: usize,
    /// The regions that are open, and those of them that count against the limit.
    open: u32,
    depth: u32,
}

/// Where each use of a value goes in its list.
struct UseOrder {
    offset: usize,
    value: Value,
    /// Whether the numbers are pairs of a new position and an old one, and not the new position of each use.
    are_pairs: bool,
    numbers: Vec<u64>,
}

/// Gives a block with the file's outermost ops.
pub(super) fn read<'a>(ir: &'a mut Ir, reader: Reader<'a>) -> Result<Block> {
    let (block, placeholders, room) = (Block::new(ir), Block::new(ir), reader.cursor.rest.len());
    let kinds = reader.tables.op_names.iter().map(|_| None).collect();
    let (values, blocks, scope, use_orders) = Default::default();
    let mut ops = OpReader { ir, reader, kinds, values, blocks, scope, room, placeholders, use_orders };
    ops.outermost(block).map_err(|error| placed(ops.reader.cursor.mark(), error))?;
    for order in &ops.use_orders {
        let misfit = || error_at(order.offset, &"a use-list order does not fit the uses of its value");
        order.apply(ops.ir).ok_or_else(misfit)?;
    }
    placeholders.erase(ops.ir).map(|()| block)
}

impl OpReader<'_> {
    fn outermost(&mut self, block: Block) -> Result<()> {
        let (count, has_arguments) = self.reader.cursor.flagged()?;
        require(!has_arguments, "the outermost block has arguments")?;
        for _ in 0..count {
            let (op, is_isolated) = self.op(block)?;
            // The region of a file's top-level op does not count, whether the file has that op or is put in one.
            self.scope.depth = u32::from(count > 1 || !op.has_trait::<TopLevel>(self.ir));
            self.regions(op, is_isolated)?;
        }
        self.reader.cursor.finish("the ops")
    }

    fn regions(&mut self, op: Op, is_isolated: Option<bool>) -> Result<()> {
        let Some(is_isolated) = is_isolated else { return Ok(()) };
        let is_section = is_isolated && self.reader.tables.version >= since::NESTED_SECTIONS;
        let inner = if is_section { Some(self.reader.cursor.section(section::OPS)?) } else { None };
        let after = inner.map(|inner| std::mem::replace(&mut self.reader.cursor, inner));
        for index in 0..op.regions(self.ir).len() {
            self.region(op.regions(self.ir)[index], is_isolated)?;
        }
        if let Some(after) = after {
            std::mem::replace(&mut self.reader.cursor, after).finish("an op's regions")?;
        }
        Ok(())
    }

    fn region(&mut self, region: Region, is_isolated: bool) -> Result<()> {
        let (outer, first_value, first_block) = (self.scope, self.values.len(), self.blocks.len());
        self.open_region(region, is_isolated)?;
        for index in first_block..self.blocks.len() {
            let block = self.blocks[index];
            for _ in 0..self.block_header(block)? {
                let (op, is_isolated) = self.op(block)?;
                self.regions(op, is_isolated)?;
            }
        }
        require(self.scope.next_value == self.values.len(), "a region defines fewer values than it declares")?;
        self.values.truncate(first_value);
        self.blocks.truncate(first_block);
        self.scope = outer;
        Ok(())
    }

    fn open_region(&mut self, region: Region, is_isolated: bool) -> Result<()> {
        let Scope { first_value, open, depth, .. } = self.scope;
        if depth > REGION_DEPTH {
            return Err(too_deep("regions", REGION_DEPTH));
        }
        let (next_value, first_block) = (self.values.len(), self.blocks.len());
        let first_value = if is_isolated { next_value } else { first_value };
        self.scope = Scope { first_value, next_value, first_block, open: open + 1, depth: depth + 1 };
        let blocks = self.reader.cursor.unsigned().and_then(|count| self.declare(count))?;
        let values = if blocks > 0 { self.reader.cursor.unsigned().and_then(|count| self.declare(count))? } else { 0 };
        self.values.resize(next_value + values, None);
        for _ in 0..blocks {
            self.blocks.push(region.add_block(self.ir));
        }
        Ok(())
    }

    /// Takes the room for `count` regions, blocks or values, which are allocated before they are read.
    fn declare(&mut self, count: u64) -> Result<usize> {
        require(count <= self.room as u64, "more regions, blocks or values are declared than the file can hold")?;
        self.room -= count as usize;
        Ok(count as usize)
    }

    /// Gives the number of its ops.
    #[inline(never)]
    fn block_header(&mut self, block: Block) -> Result<u64> {
        let (version, reader) = (self.reader.tables.version, &mut self.reader);
        let (op_count, has_arguments) = reader.cursor.flagged()?;
        if !has_arguments {
            return Ok(op_count);
        }
        let mut arguments = SmallVec::<[(Type, Location); 8]>::new();
        for _ in 0..reader.count()? {
            let (ty, has_location) = reader.cursor.flagged_if(version >= since::OPTIONAL_ARGUMENT_LOCATIONS, true)?;
            let ty = reader.type_at(ty)?;
            let location = if has_location { reader.location()? } else { Location::UNKNOWN };
            reader.decoded.expansion.count_argument(reader.cx, ty, location)?;
            arguments.push((ty, location));
        }
        reader.decoded.expansion.check()?;
        block.set_arguments(self.ir, arguments.len(), |index| arguments[index]);
        for index in 0..arguments.len() {
            self.define(block.arguments(self.ir)[index])?;
        }
        if version >= since::USE_ORDERS && self.reader.cursor.byte()? != 0 {
            UseOrder::read(&mut self.reader.cursor, block.arguments(self.ir), &mut self.use_orders)?;
        }
        Ok(op_count)
    }

    /// Reads an op but for the contents of its regions. If it has regions, tells whether they are isolated.
    #[inline(never)]
    fn op(&mut self, block: Block) -> Result<(Op, Option<bool>)> {
        let kind = self.reader.cursor.index(self.kinds.len(), "op name")?;
        let name = self.kinds[kind].as_ref().map(|kind| kind.name).map_or_else(|| self.add_kind(kind), Ok)?;
        let (parts, version) = (self.reader.cursor.byte()?, self.reader.tables.version);
        let first_unknown = match version {
            ..since::USE_ORDERS => has::USE_ORDERS,
            since::USE_ORDERS..since::PROPERTIES => has::PROPERTIES,
            _ => has::PROPERTIES << 1,
        };
        require(parts < first_unknown, "an op has a part that this version of the format does not")?;
        let mut state = OpState::new(self.ir, name, self.reader.location()?);
        let mut discardable = DictionaryAttr::EMPTY;
        if parts & has::ATTRIBUTES != 0 {
            let Some(dictionary) = self.reader.attribute()?.cast(self.ir) else {
                return refuse("expected a dictionary");
            };
            discardable = dictionary;
        }
        if parts & has::PROPERTIES != 0 {
            self.properties(kind, &mut state)?;
        }
        if parts & has::ATTRIBUTES != 0 && (!state.discardable.is_empty() || declares_any(self.ir, &state, discardable))
        {
            add_entries(self.ir, &mut state, std::mem::replace(&mut discardable, DictionaryAttr::EMPTY))?;
        }
        self.lists(parts, &mut state)?;
        let op = state.create(self.ir);
        op.link_into(self.ir, block, None);
        if discardable != DictionaryAttr::EMPTY {
            op.set_discardable_attributes(self.ir, discardable);
        }
        self.reader.decoded.expansion.count_op(self.ir, op)?;
        // The results of an outermost op have no numbers.
        for index in 0..if self.scope.open > 0 { state.result_types.len() } else { 0 } {
            self.define(op.results(self.ir)[index])?;
        }
        if parts & has::USE_ORDERS != 0 {
            UseOrder::read(&mut self.reader.cursor, op.results(self.ir), &mut self.use_orders)?;
        }
        if parts & has::REGIONS == 0 {
            return Ok((op, None));
        }
        let (count, is_isolated) = self.reader.cursor.flagged()?;
        let count = self.declare(count)?;
        op.add_empty_regions(self.ir, count);
        Ok((op, Some(is_isolated).filter(|_| count > 0)))
    }

    /// Reads the result types, the operands and the successors.
    fn lists(&mut self, parts: u8, state: &mut OpState) -> Result<()> {
        if parts & has::RESULTS != 0 {
            for _ in 0..self.reader.count()? {
                state.result_types.push(self.reader.ty()?);
            }
        }
        if parts & has::OPERANDS != 0 {
            let visible = &mut self.values[self.scope.first_value..];
            for _ in 0..self.reader.count()? {
                let value = &mut visible[self.reader.cursor.index(visible.len(), "value")?];
                let placeholder = || self.placeholders.add_argument(self.ir, Type::NONE, Location::UNKNOWN);
                state.operands.push(*value.get_or_insert_with(placeholder));
            }
        }
        if parts & has::SUCCESSORS != 0 {
            let visible = &self.blocks[self.scope.first_block..];
            for _ in 0..self.reader.count()? {
                state.successors.push(visible[self.reader.cursor.index(visible.len(), "block")?]);
            }
        }
        Ok(())
    }

    #[cold]
    fn add_kind(&mut self, index: usize) -> Result<OpName> {
        let (tables, options) = (self.reader.tables, self.reader.decoded.options);
        let FileOpName { offset, dialect, mnemonic, .. } = tables.op_names[index];
        let dot: &[u8] = if mnemonic.is_empty() { b"" } else { b"." };
        let spelling = [tables.dialects[dialect].name, dot, mnemonic].concat();
        let name = options.stored_op_name(self.ir, &spelling).map_err(|error| placed(offset, error))?;
        let layout = name.def(self.ir).map(|def| layout(def, tables.version)).unwrap_or_default();
        self.kinds[index] = Some(Kind { name, spelling: String::from_utf8_lossy(&spelling).into_owned(), layout });
        Ok(name)
    }

    fn properties(&mut self, kind: usize, state: &mut OpState) -> Result<()> {
        let tables = self.reader.tables;
        let cursor = tables.properties[self.reader.cursor.index(tables.properties.len(), "properties")?];
        let (Some(Kind { spelling, layout, .. }), in_file) = (&self.kinds[kind], &tables.op_names[kind]) else {
            unreachable!("the op's name was read")
        };
        let (dialect, mut reader) = (&tables.dialects[in_file.dialect], self.reader.at(cursor));
        reader.decoded.expansion.count(cursor.rest.len() as u64);
        reader.dialect_version = &dialect.version;
        let mut read = || {
            if !in_file.was_registered {
                let properties = reader.attribute()?;
                match properties.cast(self.ir) {
                    _ if state.def.is_none() => state.slots.push(Some(properties)),
                    Some(dictionary) => add_entries(self.ir, state, dictionary)?,
                    None => return refuse("expected a dictionary"),
                }
            } else if let Some(hooks) = dialect.hooks.filter(|hooks| *dialect.version < *hooks.version())
                && hooks.read_old_properties(&mut reader, spelling, state).map_err(|error| blame(dialect, error))?
            {
                // The hook has set them.
            } else if state.def.is_some() {
                reader.properties(layout, &mut state.slots)?;
            } else {
                return Ok(false);
            }
            reader.cursor.finish("the properties").map(|()| true)
        };
        let in_op = |error| placed(cursor.offset(), error).note(format_args!("in the properties of '{spelling}'"));
        let has_known_layout = read().map_err(in_op)?;
        if has_known_layout {
            return Ok(());
        }
        let name = String::from_utf8_lossy(dialect.name);
        let reason = if self.ir.dialect(&name).is_some() { "does not declare that op" } else { "is not loaded" };
        let message = format!("cannot read the properties of '{spelling}': the dialect '{name}' {reason}");
        Err(error_at(cursor.offset(), &message))
    }

    /// Gives `value` the next number of its region.
    #[inline]
    fn define(&mut self, value: Value) -> Result<()> {
        let Some(slot) = self.values.get_mut(self.scope.next_value) else {
            return refuse("a region defines more values than it declares");
        };
        self.scope.next_value += 1;
        slot.replace(value).map_or(Ok(()), |placeholder| self.replace(placeholder, value))
    }

    fn replace(&mut self, placeholder: Value, value: Value) -> Result<()> {
        let uses: Vec<Use> = placeholder.uses(self.ir).collect();
        for Use { op, index } in uses.into_iter().rev() {
            op.set_operand(self.ir, index, value);
            self.reader.decoded.expansion.count_type(self.ir, value.ty(self.ir))?;
        }
        self.reader.decoded.expansion.check()
    }
}

impl UseOrder {
    /// Reads the orders of some of `values`. They are applied at the end, when all uses are known.
    #[cold]
    fn read(cursor: &mut Cursor<'_>, values: &[Value], orders: &mut Vec<Self>) -> Result<()> {
        let (is_one_of_many, mut seen) = (values.len() > 1, vec![false; values.len()]);
        for _ in 0..if is_one_of_many { cursor.count()? } else { 1 } {
            let (offset, index) = (cursor.offset(), if is_one_of_many { cursor.unsigned()? } else { 0 });
            let index = cursor.below(index, values.len(), "value")?;
            require(!std::mem::replace(&mut seen[index], true), "a value has two use-list orders")?;
            let ((count, are_pairs), mut numbers) = (cursor.flagged()?, Vec::new());
            for _ in 0..count {
                numbers.push(cursor.unsigned()?);
            }
            orders.push(Self { offset, value: values[index], are_pairs, numbers });
        }
        Ok(())
    }

    /// `None` if it is no permutation of the uses.
    fn apply(&self, ir: &mut Ir) -> Option<()> {
        let uses: Vec<Use> = self.value.uses(ir).collect();
        // As in MLIR, an order is ignored where there is nothing to order.
        if uses.len() < 2 {
            return Some(());
        }
        let mut positions = if self.are_pairs { (0..uses.len() as u64).collect() } else { self.numbers.clone() };
        for pair in self.numbers.chunks(2).filter(|_| self.are_pairs) {
            *positions.get_mut(*pair.get(1)? as usize)? = pair[0];
        }
        let mut ordered = vec![None; uses.len()];
        for (index, &position) in positions.iter().enumerate() {
            *ordered.get_mut(position as usize)? = Some(*uses.get(index)?);
        }
        // Setting an operand makes it the first use.
        for used in ordered.into_iter().rev() {
            used?.op.set_operand(ir, used?.index, self.value);
        }
        Some(())
    }
}

fn declares_any(ir: &Ir, state: &OpState, dictionary: DictionaryAttr) -> bool {
    !state.slots.is_empty() && dictionary.entries(ir).iter().any(|entry| state.slot_named(ir, entry.name).is_some())
}

/// Puts each entry in its slot, or among the discardable attributes.
fn add_entries(ir: &Ir, state: &mut OpState, dictionary: DictionaryAttr) -> Result<()> {
    for &entry @ NamedAttribute { name, value } in dictionary.entries(ir) {
        let Some((slot, def)) = state.slot_named(ir, name).zip(state.def) else {
            state.discardable.push(entry);
            continue;
        };
        let (name, stored) = (name.as_str(ir), def.attributes[slot].property.map(|kind| kind.stored_for(ir, value)));
        let stored = stored.unwrap_or(Ok(Some(value)));
        let stored = stored.or_else(|complaint| refuse(format_args!("{complaint}, for '{name}' of '{}'", def.name)))?;
        let agrees = std::mem::replace(&mut state.slots[slot], stored).is_none_or(|earlier| Some(earlier) == stored);
        require(agrees, format_args!("'{}' has two values for '{name}'", def.name))?;
    }
    Ok(())
}
