//! Ops: the generic form, and what custom syntax is written with.

use std::ops::{Deref, DerefMut};

use hashbrown::HashSet;

use super::Printable;
use super::names::Names;
use super::spare::Spare;
use super::{Form, Printer};
use crate::context::def::{AttrRole, AttributeId};
use crate::context::{Attribute, Entries, Filter, Location, NamedAttribute, OpInfo};
use crate::graph::{Block, Ir, Op, Value};
use crate::prelude::builtin::DictionaryAttr;
use crate::support::parallel::Threads;
use crate::text::{OUTERMOST_DIALECT, PrintOptions};

/// Writes what is particular to ops: operands, regions and successors. Dereferences to a [`Printer`].
///
/// An op's syntax starts right after its name, so it begins with a space.
pub struct OpPrinter<'a> {
    pub(super) printer: Printer<'a>,
    pub(super) ir: &'a Ir,
    pub(crate) names: &'a Names,
    pub(super) indent: usize,
    pub(super) default_dialect: &'static str,
    pub(super) threads: Threads,
    /// Where other threads may leave their drafts.
    pub(super) spare: Option<&'a Spare>,
    /// Whether the syntax of the op at hand has turned it down.
    pub(super) is_declined: bool,
    /// Those with regions that were. Trying them again inside another would take exponential time.
    pub(super) declined: HashSet<Op>,
}

impl<'a> Deref for OpPrinter<'a> {
    type Target = Printer<'a>;

    fn deref(&self) -> &Printer<'a> {
        &self.printer
    }
}

impl DerefMut for OpPrinter<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.printer
    }
}

impl std::fmt::Debug for OpPrinter<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.printer.fmt(f)
    }
}

impl<'a> OpPrinter<'a> {
    pub(super) fn new(ir: &'a Ir, options: PrintOptions, names: &'a Names, threads: Threads) -> Self {
        Self {
            printer: Printer::new(ir, options),
            ir,
            names,
            indent: 0,
            default_dialect: OUTERMOST_DIALECT,
            threads,
            spare: None,
            is_declined: false,
            declined: HashSet::new(),
        }
    }

    /// The IR that is printed.
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    /// Has the op written in the generic form, since its own syntax would lose some of it. What that
    /// writes, before or after, is dropped.
    pub fn decline(&mut self) {
        self.is_declined = true;
    }

    /// Starts a line, at the op's indentation.
    pub fn newline(&mut self) {
        let out = &mut self.printer.out;
        let end = out.len() + 1 + self.indent;
        // Growing by a fixed amount and cutting back is quicker than growing by the indentation.
        out.extend_from_slice(b"\n               ");
        if end > out.len() { out.resize(end, b' ') } else { out.truncate(end) }
    }

    /// Runs `write` with the lines that it starts indented one level more.
    pub fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent += 2;
        write(self);
        self.indent -= 2;
    }

    /// Writes a value's name.
    pub fn operand(&mut self, value: Value) {
        self.names.write_use(value, &mut self.printer.out);
    }

    /// The name that `value` is printed with, without its `%`. The printer may have changed the name that was asked
    /// for, to make it valid or unique. In `%pair:2`, only the first result has a name.
    pub fn name_of(&self, value: Value) -> Option<String> {
        self.names.name_of(value)
    }

    /// Writes the names of values, with commas between them.
    #[inline]
    pub fn operands(&mut self, values: &[Value]) {
        self.list(values, |printer, &value| printer.operand(value));
    }

    /// Writes the types of values, with commas between them.
    #[inline]
    pub fn types_of(&mut self, values: &[Value]) {
        self.list(values, |printer, value| printer.printer.ty(value.ty(printer.ir)));
    }

    /// Writes a block's name.
    #[inline]
    pub fn successor(&mut self, block: Block) {
        self.names.write_block(block, &mut self.printer.out);
    }

    /// Writes a block's name and, if there are any, its operands: `^bb1(%a, %b : i32, f32)`.
    pub fn successor_with_operands(&mut self, block: Block, operands: &[Value]) {
        self.successor(block);
        if !operands.is_empty() {
            self.text("(");
            self.operands(operands);
            self.text(" : ");
            self.without_recording_aliases(|printer| printer.types_of(operands));
            self.text(")");
        }
    }

    /// Writes the name of a block's argument, and its location if locations are printed.
    pub fn argument(&mut self, argument: Value) {
        self.operand(argument);
        self.printer.record_alias_use(Printable::Type(argument.ty(self.ir)));
        self.argument_location(argument);
    }

    /// As [`argument`](Self::argument), with its type: `%name: type`.
    pub fn typed_argument(&mut self, argument: Value) {
        self.argument_with_attributes(argument, DictionaryAttr::EMPTY);
    }

    /// As [`typed_argument`](Self::typed_argument), with attributes after the type if there are any.
    pub fn argument_with_attributes(&mut self, argument: Value, attributes: DictionaryAttr) {
        let ir = self.ir;
        self.operand(argument);
        self.text(": ");
        self.ty(argument.ty(ir));
        if attributes != DictionaryAttr::EMPTY {
            self.without_recording_aliases(|printer| printer.optional_entries(" ", attributes.entries(ir)));
        }
        self.argument_location(argument);
    }

    /// Writes `(%argument = %operand, ...)`, as after `iter_args`. [Declines](Self::decline) unless
    /// there are as many of each.
    pub fn assignments(&mut self, arguments: &[Value], operands: &[Value]) {
        self.is_declined |= arguments.len() != operands.len();
        self.text("(");
        self.assignment_list(arguments, operands);
        self.text(")");
    }

    pub(crate) fn assignment_list(&mut self, arguments: &[Value], operands: &[Value]) {
        self.list(arguments.iter().zip(operands), |printer, (&argument, &operand)| {
            printer.operand(argument);
            printer.text(" = ");
            printer.operand(operand);
        });
    }

    fn argument_location(&mut self, argument: Value) {
        if self.options.debug_info {
            self.location(argument.location(self.ir), Form::ExpandedLocation);
        }
    }

    fn location(&mut self, location: Location, form: Form) {
        let attribute = location.to_attribute(self.ir);
        self.text(" loc(");
        self.attribute_in(attribute, form);
        self.text(")");
    }

    /// Writes ` {name = value, ...}`, with the space before it, unless it would be empty. It has the
    /// op's attributes other than properties, segment sizes and those in `elided`. As in MLIR's hand-written
    /// printers, one at its default is written too.
    pub fn attr_dict(&mut self, op: impl Into<Op>, elided: &[&str]) {
        self.attr_dict_by_name(op.into(), " ", elided);
    }

    /// As [`attr_dict`](Self::attr_dict), with the keyword `attributes` before the brace.
    pub fn attr_dict_with_keyword(&mut self, op: impl Into<Op>, elided: &[&str]) {
        self.attr_dict_by_name(op.into(), " attributes ", elided);
    }

    fn attr_dict_by_name(&mut self, op: Op, prefix: &str, elided: &[&str]) {
        let fields = op.def(self.ir).map_or(&[][..], |def| def.attributes);
        let shown = |slot: AttributeId, _| fields[slot].role == AttrRole::Attribute;
        let mut entries = self.sorted_entries(op, op.discardable_attributes(self.ir), &shown);
        entries.retain(|entry| !elided.contains(&entry.name.as_str(self.ir)));
        self.optional_entries(prefix, &entries);
    }

    /// Writes `prefix` and a dictionary, unless it would be empty. It has the discardable
    /// attributes, and the declared ones whose slot and value are `shown`.
    pub(crate) fn attr_dict_of(&mut self, op: Op, prefix: &str, shown: Filter<'_>) {
        let discardable = op.discardable_attributes(self.ir);
        let slots = op.slots(self.ir);
        let shows_any = AttributeId::all(slots).any(|slot| slots[slot].is_some_and(|value| shown(slot, value)));
        if shows_any || discardable != DictionaryAttr::EMPTY {
            let entries = self.sorted_entries(op, discardable, shown);
            self.optional_entries(prefix, &entries);
        }
    }

    /// Writes ` <{name = value, ...}>`, with the space before it, unless it would be empty. It has
    /// the op's properties other than those in `elided`.
    pub fn prop_dict(&mut self, op: impl Into<Op>, elided: &[&str]) {
        let op = op.into();
        let fields = op.def(self.ir).map_or(&[][..], |def| def.attributes);
        self.prop_dict_of(op, |slot, _| {
            fields[slot].role == AttrRole::Property && !elided.contains(&fields[slot].name)
        });
    }

    /// As [`prop_dict`](Self::prop_dict), with the declared attributes that are `shown`.
    pub(crate) fn prop_dict_of(&mut self, op: Op, shown: impl Fn(AttributeId, Attribute) -> bool) {
        let entries = self.sorted_entries(op, DictionaryAttr::EMPTY, &shown);
        if !entries.is_empty() {
            self.optional_entries(" <", &entries);
            self.text(">");
        }
    }

    fn sorted_entries(&self, op: Op, discardable: DictionaryAttr, shown: Filter<'_>) -> Entries {
        let ir = self.ir;
        let mut entries = op.name(ir).info(ir).entries(ir, op.slots(ir), shown);
        if discardable != DictionaryAttr::EMPTY {
            entries.extend_from_slice(discardable.entries(ir));
            crate::support::sort::by_key(&mut entries, |entry| entry.name.bytes(ir));
        }
        entries
    }

    fn optional_entries(&mut self, prefix: &str, entries: &[NamedAttribute]) {
        if !entries.is_empty() {
            self.text(prefix);
            self.entries(entries);
        }
    }

    /// Runs `write` for text that uses aliases, but is no reason to define one, as in MLIR.
    fn without_recording_aliases(&mut self, write: impl FnOnce(&mut Self)) {
        let alias_uses = self.draft.alias_uses.len();
        write(self);
        self.draft.alias_uses.truncate(alias_uses);
    }

    /// Writes a whole op, from its results to its location.
    pub(super) fn operation(&mut self, op: Op) {
        let ir = self.ir;
        if self.options.debug_info {
            self.record_deferrable_alias_use(op.location(ir).to_attribute(ir));
        }
        self.names.write_results(op.results(ir), &mut self.printer.out);
        if self.options.generic || !self.custom_operation(op) {
            self.generic_operation(op);
        }
        if self.options.debug_info {
            self.without_recording_aliases(|printer| printer.location(op.location(ir), Form::Location));
        }
    }

    /// Writes nothing unless the op has syntax of its own that can hold it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn custom_operation(&mut self, op: Op) -> bool {
        if !self.declined.is_empty() && self.declined.contains(&op) {
            return false;
        }
        let start = self.progress();
        let is_written = op.def(self.ir).is_some_and(|def| def.print(self, op));
        if self.is_declined {
            self.is_declined = false;
            self.go_back(start);
            if op.has_regions(self.ir) {
                self.declined.insert(op);
            }
            return false;
        }
        is_written
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn custom_name(&mut self, info: &OpInfo) {
        let (prefix, short) = info.split_name;
        self.printer.text(if prefix == self.default_dialect { short } else { &info.name });
    }

    #[inline(never)]
    fn generic_operation(&mut self, op: Op) {
        let holes = self.draft.holes.len();
        self.without_recording_aliases(|printer| printer.generic_head(op));
        let has_aliases = self.draft.holes.len() > holes;
        let regions = op.regions(self.ir);
        if !regions.is_empty() {
            self.text(" (");
            self.list(regions, |printer, &region| printer.generic_region(region));
            self.text(")");
        }
        self.generic_tail(op, has_aliases);
    }

    fn generic_head(&mut self, op: Op) {
        let ir = self.ir;
        self.string(op.name(ir).as_str(ir));
        self.text("(");
        self.operands(op.operands(ir));
        self.text(")");
        if !op.successors(ir).is_empty() {
            self.text("[");
            self.list(op.successors(ir), |printer, &block| printer.successor(block));
            self.text("]");
        }
        if op.slots(ir).is_empty() {
            return;
        }
        if op.def(ir).is_some() {
            self.prop_dict_of(op, |_, _| true);
        } else if let Some(properties) = op.properties_of_unregistered(ir) {
            self.text(" <");
            self.attribute(properties);
            self.text(">");
        }
    }

    /// MLIR gives out aliases to the regions first, then the types, and last the attributes. Properties that
    /// were written with no hole have none to give.
    fn generic_tail(&mut self, op: Op, properties_have_aliases: bool) {
        let ir = self.ir;
        let discardable = op.discardable_attributes(ir);
        if discardable != DictionaryAttr::EMPTY {
            self.without_recording_aliases(|printer| printer.optional_entries(" ", discardable.entries(ir)));
        }
        self.text(" : ");
        self.function_type(op.operand_types(ir), op.result_types(ir));
        if discardable != DictionaryAttr::EMPTY || properties_have_aliases {
            for entry in self.sorted_entries(op, discardable, &|_, _| true) {
                self.record_alias_use(Printable::Attribute(entry.value));
            }
        }
    }
}
