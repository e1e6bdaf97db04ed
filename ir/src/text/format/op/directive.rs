//! The arguments of a custom directive. Generated code reads and sets them by their position in the call.

use super::arguments::EntryArguments;

use super::read::ParsedOp;
use super::view::View;
use crate::context::def::{AttributeId, DirectiveArg, Item, OperandId, RangeId, RegionId, SuccessorId, Values};
use crate::context::{Attribute, Context, NamedAttribute, Type};
use crate::graph::field::TypeList;
use crate::graph::{Block, Region, Value};
use crate::prelude::builtin::DenseArrayAttr;
use crate::support::diagnostic::Result;
use crate::text::{self, OpParser, OpPrinter, Operand};

pub struct OpDirective {
    pub parse: &'static ParseHook,
    /// `None`, with nothing printed, if the op lacks a part that it must have.
    pub print: &'static PrintHook,
}

type ParseHook = dyn Fn(&mut OpParser<'_>, &mut ReadCall<'_, '_>) -> Result<()> + Sync;
type PrintHook = dyn Fn(&mut OpPrinter<'_>, &WriteCall<'_>) -> Option<()> + Sync;

/// The generator has matched each method of a call with the kind of its argument.
impl Item {
    fn values(&self) -> Values {
        match *self {
            Self::Operand(field) | Self::OperandList(field) => Values::Operand(field),
            Self::Type(values) => values,
            _ => Values::Operands,
        }
    }

    fn attribute(&self) -> AttributeId {
        let Self::Attribute(field) = *self else { unreachable!("the argument is an attribute") };
        field
    }

    fn operand_lists(&self) -> OperandId {
        let Self::OperandList(field) = *self else { unreachable!("the argument is a list of lists") };
        field
    }

    fn range(&self) -> RangeId {
        let Self::TypedArgument(range) = *self else { unreachable!("the argument is a range of region arguments") };
        range
    }

    /// `None` for all the regions.
    fn region(&self) -> Option<RegionId> {
        if let Self::Region(field) | Self::EntryArguments(field) = *self { Some(field) } else { None }
    }

    /// `None` for all the successors.
    fn successor(&self) -> Option<SuccessorId> {
        if let Self::Successor(field) = *self { Some(field) } else { None }
    }

    fn text(&self) -> &'static str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

pub struct ReadCall<'c, 'r> {
    parsed: &'c mut ParsedOp<'r>,
    arguments: &'static [DirectiveArg],
}

impl<'c, 'r> ReadCall<'c, 'r> {
    pub(super) fn new(parsed: &'c mut ParsedOp<'r>, arguments: &'static [DirectiveArg]) -> Self {
        Self { parsed, arguments }
    }

    fn item(&self, at: usize) -> &'static Item {
        &self.arguments[at].item
    }

    pub fn required<T>(&self, parser: &OpParser<'_>, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| parser.error("expected a part that should have come before this"))
    }

    pub fn text(&self, at: usize) -> &'static str {
        self.item(at).text()
    }

    pub fn operands(&self, at: usize) -> &[Operand] {
        self.parsed.fields.operands.get(self.item(at).values())
    }

    pub fn operand_lists(&self, cx: &Context, at: usize) -> Vec<&[Operand]> {
        let sizes = self.parsed.state.slots[self.parsed.def.sizes_slot(self.item(at).operand_lists())];
        let sizes = sizes.and_then(|sizes| sizes.cast::<DenseArrayAttr>(cx)).map_or(&[][..], |sizes| sizes.words(cx));
        let mut rest = self.operands(at);
        sizes.iter().filter_map(|&size| rest.split_off(..usize::try_from(size).ok()?)).collect()
    }

    pub fn types(&self, at: usize) -> &[Type] {
        self.parsed.fields.types.get(self.item(at).values())
    }

    pub fn attribute(&self, cx: &Context, at: usize) -> Option<Attribute> {
        self.parsed.attribute(cx, self.item(at).attribute())
    }

    pub fn regions(&self, at: usize) -> &[Region] {
        self.parsed.fields.regions.get(self.item(at).region())
    }

    pub fn successors(&self, at: usize) -> &[Block] {
        self.parsed.fields.successors.get(self.item(at).successor())
    }

    pub fn arguments(&self, parser: &OpParser<'_>, at: usize) -> Result<EntryArguments> {
        let mut arguments = EntryArguments::new();
        self.parsed.entry_arguments(parser, self.item(at).region(), &mut arguments).map(|()| arguments)
    }

    pub fn entries(&self, cx: &Context) -> Vec<NamedAttribute> {
        let (state, hidden) = (&*self.parsed.state, self.parsed.format.hidden);
        let is_shown = |slot: AttributeId, _| state.slots[slot].is_some() && !hidden.contains(&slot);
        [&state.name.info(cx).entries(cx, &state.slots, &is_shown)[..], &state.discardable].concat()
    }

    pub fn set_operands(&mut self, at: usize, operands: impl IntoIterator<Item = Operand>) {
        self.parsed.fields.operands.set(self.item(at).values(), operands);
    }

    pub fn set_operand_lists(&mut self, cx: &Context, at: usize, lists: Vec<Vec<Operand>>) {
        let slot = self.parsed.def.sizes_slot(self.item(at).operand_lists());
        self.parsed.state.slots[slot] = Some(DenseArrayAttr::of_sizes(cx, lists.iter().map(Vec::len)).into());
        self.set_operands(at, lists.into_iter().flatten());
    }

    pub fn set_types(&mut self, at: usize, types: impl IntoIterator<Item = Type>) {
        self.parsed.fields.types.set(self.item(at).values(), types);
    }

    pub fn set_attribute(
        &mut self,
        parser: &OpParser<'_>,
        at: usize,
        value: Option<impl Into<Attribute>>,
    ) -> Result<()> {
        value.map_or(Ok(()), |value| self.parsed.fill(parser, self.item(at).attribute(), value.into()))
    }

    pub fn set_regions(&mut self, at: usize, regions: impl IntoIterator<Item = Region>) {
        self.parsed.fields.regions.set(self.item(at).region(), regions);
    }

    pub fn set_successors(&mut self, at: usize, blocks: impl IntoIterator<Item = Block>) {
        self.parsed.fields.successors.set(self.item(at).successor(), blocks);
    }

    pub fn set_arguments(&mut self, at: usize, arguments: Vec<text::Argument>) {
        self.parsed.fields.arguments.set(self.item(at).range(), arguments);
    }

    pub fn set_entries(&mut self, parser: &OpParser<'_>, at: usize, entries: &[NamedAttribute]) -> Result<()> {
        match self.item(at) {
            Item::PropDict => parser.add_properties(self.parsed.state, entries, parser.name_mark()),
            _ => parser.add_attributes(self.parsed.state, entries, parser.name_mark()),
        }
    }
}

pub struct WriteCall<'a> {
    view: &'a View<'a>,
    arguments: &'static [DirectiveArg],
}

impl<'a> WriteCall<'a> {
    pub(super) fn new(view: &'a View<'a>, arguments: &'static [DirectiveArg]) -> Self {
        Self { view, arguments }
    }

    pub fn text(&self, at: usize) -> &'static str {
        self.arguments[at].item.text()
    }

    pub fn operands(&self, at: usize) -> &[Value] {
        self.view.values(self.arguments[at].item.values())
    }

    pub fn operand_lists(&self, at: usize) -> Vec<&[Value]> {
        self.view.operand_lists(self.arguments[at].item.operand_lists())
    }

    pub fn types(&self, at: usize) -> TypeList {
        self.view.types(self.arguments[at].item.values()).collect()
    }

    pub fn attribute(&self, _: &Context, at: usize) -> Option<Attribute> {
        self.view.slots[self.arguments[at].item.attribute()]
    }

    pub fn regions(&self, at: usize) -> &[Region] {
        self.view.regions(&self.arguments[at].item)
    }

    pub fn successors(&self, at: usize) -> &[Block] {
        self.view.successors(&self.arguments[at].item)
    }

    pub fn arguments(&self, at: usize) -> &[Value] {
        match self.arguments[at].item {
            Item::EntryArguments(region) => self.view.entry_arguments(region),
            ref range => self.view.range(range.range()),
        }
    }

    pub fn entries(&self, at: usize) -> Vec<NamedAttribute> {
        self.view.entries(&self.arguments[at].item)
    }
}

impl View<'_> {
    /// What `attr-dict` or `prop-dict` shows, in order.
    pub(super) fn entries(&self, dictionary: &Item) -> Vec<NamedAttribute> {
        let (ir, is_prop_dict) = (self.ir, matches!(dictionary, Item::PropDict));
        let is_shown = |slot: AttributeId, value| {
            is_prop_dict == self.format.has_prop_dict && self.slots[slot].is_some() && self.is_listed(slot, value)
        };
        let mut entries = self.info.entries(ir, self.slots, &is_shown).into_vec();
        if !is_prop_dict {
            entries.extend_from_slice(self.op.discardable_attributes(ir).entries(ir));
        }
        crate::support::sort::by_key(&mut entries, |entry| entry.name.bytes(ir));
        entries
    }
}
