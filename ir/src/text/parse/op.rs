//! What an op's custom syntax is read with.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use super::names::{Blocks, ForwardReferences, Values};
use super::scopes::NameId;
use super::speculative::Speculation;
use super::word_map::WordMap;
use super::{Delimiter, Mark, Parser, Token};
use crate::context::def::{AttrRole, AttributeId, Presence};
use crate::context::{Attribute, Entries, Location, NamedAttribute, OpName, Type};
use crate::graph::{Block, Ir, Op, OpState, Value};
use crate::prelude::builtin::{DictionaryAttr, StringAttr};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::format::ParsedFields;
use crate::text::spelling::suffix_end;

/// Reads what is particular to ops: operands, regions and successors. Dereferences to a [`Parser`].
///
/// An op's `syntax` hook gets one that stands just after the op's name, and puts what it reads in an [`OpState`].
/// On a large file the hook may run twice for one op, and on another thread, where the [`Ir`] holds only a
/// piece of the file.
///
/// ```
/// use tomlir::text::{OpParser, OpPrinter};
/// use tomlir::{Context, Ir, OpState, Result};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.make = { results = ["made: AnyType"], hooks = ["syntax"] }
/// "#);
///
/// impl MakeOpHooks for MakeOp {
///     fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
///         // The word `some` may be left out.
///         parser.eat("some");
///         state.add_result_types([parser.ty()?]);
///         parser.attr_dict(state)
///     }
///
///     fn print(self, printer: &mut OpPrinter<'_>) {
///         let ir = printer.ir();
///         printer.text(" some ");
///         printer.ty(self.made(ir).ty(ir));
///         printer.attr_dict(self, &[]);
///     }
/// }
///
/// fn main() -> Result<()> {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let op = tomlir::text::parse(&mut ir, "%x = toy.make f32")?;
///     assert_eq!(op.display(&ir).to_string(), "%0 = toy.make some f32\n");
///     Ok(())
/// }
/// ```
pub struct OpParser<'a> {
    pub(super) parser: Parser<'a>,
    pub(crate) ir: &'a mut Ir,
    pub(super) file: StringAttr,
    pub(super) values: Values<'a>,
    pub(super) forward: ForwardReferences,
    pub(super) blocks: Blocks<'a>,
    /// By their spelling. One with no prefix has the default dialect that it was last read in.
    pub(super) op_names: WordMap<'a, (OpName, Option<&'static str>)>,
    /// The names that were warned of, since their dialect is loaded and does not define them.
    pub(super) unknown_ops: hashbrown::HashSet<OpName>,
    /// Each name before the `=` of the ops that are open, and how many results it stands for.
    pub(super) result_names: Vec<(Operand, u32)>,
    /// Where those of the op that is being read start among them.
    pub(super) first_result_name: usize,
    /// Buffers that the format of the next op can reuse.
    pub(crate) spare_fields: Option<Box<ParsedFields>>,
    pub(super) default_dialect: &'static str,
    /// The default dialect around the op that is being read, and so of the op after it.
    pub(super) sibling_dialect: &'static str,
    /// Where the name of the op that is being read stands.
    pub(super) op_start: (Mark, Location),
    /// The last run of `%names` that proved to be operands, and not the results of the next op. Without it
    /// a long list would be scanned again for each name.
    pub(super) seen_operands: std::ops::Range<usize>,
    pub(super) region_depth: u32,
    /// Whether the outermost op that is open is one that can stand alone in a file.
    pub(super) is_in_top_level: bool,
    /// The first region that is within the limit only if that op does stand alone.
    pub(super) first_at_limit: Option<Mark>,
    /// Allocated ahead for the next outermost ops. The last is used first.
    pub(super) blank_ops: Vec<Op>,
    pub(super) speculation: Speculation<'a>,
    /// Whether a hook may have looked at the IR.
    pub(super) has_lent_ir: Cell<bool>,
    /// Uses of location aliases that are defined further down.
    pub(super) late_locations: Vec<(Located, Mark)>,
    #[cfg(feature = "editor")]
    pub(super) index: Option<&'a mut super::index::Index>,
}

#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(Op),
    Argument(Value),
}

/// `%name` or `%name#1`, which becomes a [`Value`] once its type is known.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub(super) name: NameId,
    pub(super) number: u32,
    pub(super) mark: Mark,
}

impl Operand {
    /// Where it stands.
    pub fn mark(self) -> Mark {
        self.mark
    }
}

/// An argument of a region's entry block, read before the region.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// Its type, which is `none` until it is read or set.
    pub ty: Type,
    pub(super) name: Operand,
    pub(super) location: Location,
    /// The alias that stands for its location, if that is not defined yet.
    pub(super) late_location: Option<Mark>,
}

impl Argument {
    /// Where its name stands.
    pub fn mark(self) -> Mark {
        self.name.mark
    }

    /// The same argument, of type `ty`.
    #[must_use]
    pub fn with_type(self, ty: impl Into<Type>) -> Self {
        Self { ty: ty.into(), ..self }
    }
}

impl<'a> Deref for OpParser<'a> {
    type Target = Parser<'a>;

    fn deref(&self) -> &Parser<'a> {
        &self.parser
    }
}

impl DerefMut for OpParser<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

impl std::fmt::Debug for OpParser<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.parser.fmt(f)
    }
}

impl<'a> OpParser<'a> {
    /// The name that the text gives to the result at `index`, without its `%`. In `%pair:2`, only the first
    /// result has a name.
    pub fn result_name(&self, index: usize) -> Option<&'a str> {
        let mut first = 0;
        for &(name, count) in &self.result_names[self.first_result_name..] {
            if first == index {
                return Some(self.spelling_of(name));
            }
            first = first.saturating_add(count as usize);
        }
        None
    }

    /// The name that the text gives to `argument`, without its `%`.
    pub fn name_of(&self, argument: Argument) -> &'a str {
        self.spelling_of(argument.name)
    }

    fn spelling_of(&self, name: Operand) -> &'a str {
        str::from_utf8(&self.name_at(name.mark)[1..]).expect("an SSA name is ASCII")
    }

    /// The IR that the op goes into.
    pub fn ir(&self) -> &Ir {
        self.has_lent_ir.set(true);
        self.ir
    }

    /// The IR, to make the regions, blocks and ops that the text leaves out.
    pub fn ir_mut(&mut self) -> &mut Ir {
        self.has_lent_ir.set(true);
        self.ir
    }

    /// Where the op's name stands, for an error about the op as a whole.
    pub fn name_mark(&self) -> Mark {
        self.op_start.0
    }

    /// Whether an operand is next, and not the `%name =` or `%a, %b:2 =` that starts the next op.
    pub fn at_operand(&mut self) -> bool {
        if self.byte() != b'%' {
            return false;
        }
        let start = self.checkpoint();
        if self.seen_operands.contains(&start.offset) {
            return true;
        }
        let starts_op =
            self.skip_result_names() && self.eat("=") && matches!(self.peek(), Token::Keyword | Token::String);
        if !starts_op {
            self.seen_operands = start.offset..self.cursor.previous_end;
        }
        self.rewind(start);
        !starts_op
    }

    pub(super) fn skip_result_names(&mut self) -> bool {
        while self.byte() == b'%' {
            let len = suffix_end(self.rest(), 1);
            self.advance(len);
            if self.eat(":") && self.optional_unsigned::<u64>().is_none() {
                return false;
            }
            if !self.eat(",") {
                return true;
            }
        }
        false
    }

    /// Reads `%name` or `%name#1`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn operand(&mut self) -> Result<Operand> {
        let mut operand = self.value_name()?;
        operand.number = self.result_number()?;
        Ok(operand)
    }

    #[inline(always)]
    pub(super) fn value_name(&mut self) -> Result<Operand> {
        if self.byte() != b'%' {
            return Err(self.missing("expected SSA operand"));
        }
        let (mark, rest, len) = (self.mark(), self.rest(), self.peek_sigil_name()?.len());
        self.advance(len);
        Ok(Operand { name: self.values.name(rest, len), number: 0, mark })
    }

    /// Reads a list of operands. With [`Delimiter::None`] there may be none.
    pub fn operands(&mut self, delimiter: Delimiter) -> Result<Vec<Operand>> {
        let mut operands = Vec::new();
        if delimiter != Delimiter::None || self.at_operand() {
            let place = if delimiter == Delimiter::None { "" } else { "in operand list" };
            self.each(delimiter, place, |parser| parser.operand().map(|operand| operands.push(operand)))?;
        }
        Ok(operands)
    }

    /// Resolves `operands`, which all have type `ty`, and appends them to the op's.
    pub fn add_operands(&mut self, state: &mut OpState, operands: &[Operand], ty: impl Into<Type>) -> Result<()> {
        let ty = ty.into();
        for &operand in operands {
            state.operands.push(self.resolve(operand, ty)?);
        }
        Ok(())
    }

    /// Resolves each of `operands` with its own type, and appends them to the op's.
    #[inline(always)]
    pub fn add_typed_operands(&mut self, state: &mut OpState, operands: &[Operand], types: &[Type]) -> Result<()> {
        if operands.len() != types.len() {
            return Err(self.wrong_type_count(operands, types.len()));
        }
        for (&operand, &ty) in operands.iter().zip(types) {
            state.operands.push(self.resolve(operand, ty)?);
        }
        Ok(())
    }

    #[cold]
    fn wrong_type_count(&self, operands: &[Operand], types: usize) -> Diagnostic {
        let (mark, operands) = (operands.first().map_or(self.name_mark(), |first| first.mark), operands.len());
        let message = format!("number of operands and types do not match: got {operands} operands and {types} types");
        self.error_at(mark, message)
    }

    /// Reads `^name` and, if they follow, its operands: `(%a, %b : i32, f32)`.
    pub fn successor_with_operands(&mut self) -> Result<(Block, Vec<Value>)> {
        let block = self.successor()?;
        if !self.eat("(") || self.eat(")") {
            return Ok((block, Vec::new()));
        }
        let operands = self.list(Delimiter::None, Self::operand)?;
        self.expect_with(":", "in operand list")?;
        let types = self.types()?;
        if operands.len() != types.len() {
            return Err(self.refuse(format_args!("expected {} types to match operand list", operands.len())));
        }
        let values: Result<_> = operands.iter().zip(types).map(|(&operand, ty)| self.resolve(operand, ty)).collect();
        values.and_then(|values| self.expect(")").map(|()| (block, values)))
    }

    /// Reads `%name` and an optional `loc(...)`. Give the argument its type before its region is read.
    pub fn argument(&mut self) -> Result<Argument> {
        let argument = self.argument_name()?;
        self.argument_location(argument)
    }

    /// Reads `%name: type` and an optional `loc(...)`.
    pub fn typed_argument(&mut self) -> Result<Argument> {
        let argument = self.argument_name()?.with_type(self.colon_type()?);
        self.argument_location(argument)
    }

    /// Reads `%name: type`, optional attributes and an optional `loc(...)`, as a function has them.
    pub fn argument_with_attributes(&mut self) -> Result<(Argument, DictionaryAttr)> {
        let argument = self.argument_name()?.with_type(self.colon_type()?);
        let attributes = self.optional_dictionary()?;
        Ok((self.argument_location(argument)?, attributes))
    }

    /// Reads `(%argument = %operand, ...)`, as after `iter_args`.
    pub fn assignments(&mut self) -> Result<(Vec<Argument>, Vec<Operand>)> {
        let mut arguments = Vec::new();
        let operands = self.list(Delimiter::Paren, |parser| {
            arguments.push(parser.argument()?);
            parser.expect("=")?;
            parser.operand()
        })?;
        Ok((arguments, operands))
    }

    pub(super) fn argument_name(&mut self) -> Result<Argument> {
        let (location, name) = (self.location(), self.value_name()?);
        if self.at_result_number() {
            return Err(self.refuse("result number not allowed in argument list"));
        }
        Ok(Argument { ty: Type::NONE, name, location, late_location: None })
    }

    /// The location of the next token.
    pub(super) fn location(&self) -> Location {
        let cursor = self.parser.cursor;
        Location::file(self.parser.cx, self.file, cursor.line, (cursor.offset - cursor.line_start + 1) as u32)
    }

    /// Reads `{name = value, ...}` into the op's attributes, if a brace is next.
    pub fn attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        if self.at("{") { self.attribute_entries(state) } else { Ok(()) }
    }

    /// Reads `attributes {name = value, ...}` into the op's attributes, if that keyword is next.
    pub fn attr_dict_with_keyword(&mut self, state: &mut OpState) -> Result<()> {
        if self.eat("attributes") { self.attribute_entries(state) } else { Ok(()) }
    }

    fn attribute_entries(&mut self, state: &mut OpState) -> Result<()> {
        let (start, mut entries) = (self.mark(), Entries::new());
        self.entries(&mut entries)?;
        self.add_attributes(state, &entries, start)
    }

    pub(crate) fn add_attributes(&self, state: &mut OpState, entries: &[NamedAttribute], start: Mark) -> Result<()> {
        for &entry in entries {
            match state.slot_named(self.ir, entry.name) {
                Some(slot) => self.add_entry(state, slot, entry, start)?,
                None => state.discardable.push(entry),
            }
        }
        Ok(())
    }

    /// Sets a declared attribute. The text may give it twice, but only with the same value.
    pub(crate) fn fill_slot(&self, state: &mut OpState, slot: AttributeId, value: Attribute, mark: Mark) -> Result<()> {
        if state.slots[slot].replace(value).is_none_or(|earlier| earlier == value) {
            return Ok(());
        }
        let name = state.def.map_or("", |def| def.attributes[slot].name);
        Err(self.error_at(mark, format_args!("attribute '{name}' occurs more than once in the attribute list")))
    }

    /// Stores a dictionary's entry for the declared attribute or property in `slot`.
    fn add_entry(&self, state: &mut OpState, slot: AttributeId, entry: NamedAttribute, mark: Mark) -> Result<()> {
        let Some(kind) = state.def.and_then(|def| def.attributes[slot].property) else {
            return self.fill_slot(state, slot, entry.value, mark);
        };
        let name = entry.name.as_str(self.ir);
        match kind.stored_for(self.ir, entry.value) {
            Ok(Some(value)) => self.fill_slot(state, slot, value, mark),
            Ok(None) if state.slots[slot].is_none() => Ok(()),
            Ok(None) => Err(self.invalid_properties(state, &format!("'{name}' is both set and absent"))),
            Err(complaint) => Err(self.invalid_properties(state, &format!("{complaint}, for '{name}'"))),
        }
    }

    /// Reads `<{name = value, ...}>` into the op's declared attributes, if `<` is next.
    #[inline]
    pub fn prop_dict(&mut self, state: &mut OpState) -> Result<()> {
        if self.at("<") { self.properties(state) } else { Ok(()) }
    }

    fn properties(&mut self, state: &mut OpState) -> Result<()> {
        let start = self.mark();
        let properties: Attribute = self.cached(0, &|parser| {
            parser.advance(1);
            // The brackets are no level of their own.
            parser.depth -= 1;
            let properties = parser.attribute();
            parser.depth += 1;
            properties.and_then(|properties| parser.expect_with(">", "to close properties").map(|()| properties))
        })?;
        if state.def.is_none() {
            state.slots.push(Some(properties));
            return Ok(());
        }
        let Some(dictionary) = properties.cast::<DictionaryAttr>(self.ir) else {
            return Err(self.invalid_properties(state, "expected a dictionary"));
        };
        self.add_properties(state, dictionary.entries(self.ir), start)
    }

    pub(crate) fn add_properties(&self, state: &mut OpState, entries: &[NamedAttribute], start: Mark) -> Result<()> {
        for &entry in entries {
            let slot = state
                .slot_named(self.ir, entry.name)
                .ok_or_else(|| self.unknown_property(state, entry.name, entries))?;
            self.add_entry(state, slot, entry, start)?;
        }
        Ok(())
    }

    #[cold]
    fn unknown_property(&self, state: &OpState, name: StringAttr, given: &[NamedAttribute]) -> Diagnostic {
        let name = name.as_str(self.ir);
        let declared = state.def.map_or(&[][..], |def| def.attributes);
        let advice = match tomlir_report::nearest(name, declared.iter().map(|field| field.name)) {
            Some(near) => format!("did you mean '{near}'?"),
            None => "an attribute that the op does not declare goes in its `{}` dictionary".to_owned(),
        };
        let reason = format!("unknown property '{name}'; {advice}");
        // `mlir-opt` drops the property, and then misses what it was meant to be.
        let missing = |field: &crate::context::def::AttrField| {
            let is_required = matches!(field.presence, Presence::Required) && field.role != AttrRole::SegmentSizes;
            (is_required && given.iter().all(|entry| entry.name.as_str(self.ir) != field.name)).then_some(field.name)
        };
        match declared.iter().filter_map(missing).min() {
            Some(missing) => {
                let op = state.name.as_str(self.ir);
                let message = format!("'{op}' op requires attribute '{missing}', and has the {reason}");
                self.refuse_at(self.name_mark(), message)
            }
            None => self.invalid_properties(state, &reason),
        }
    }

    #[cold]
    fn invalid_properties(&self, state: &OpState, reason: &str) -> Diagnostic {
        let message = format!("invalid properties for op {}: {reason}", state.name.as_str(self.ir));
        self.refuse_at(self.name_mark(), message)
    }
}
