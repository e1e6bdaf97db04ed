//! An op as its format sees it: what each item stands for.

use crate::context::def::{
    ArgumentRange, Arity, AttributeId, DimensionStyle, Extent, Item, OpDef, OpFormat, OperandId, Presence, RangeId,
    RegionId, Values,
};
use crate::context::{Attribute, OpInfo, Type};
use crate::graph::field::{Groups, nested_operands};
use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::builtin::{DenseArrayAttr, StringAttr};
use crate::text::format::walk::HasItems;
use crate::text::print::Names;

pub(super) struct View<'a> {
    pub(super) ir: &'a Ir,
    pub(super) names: &'a Names,
    pub(super) op: Op,
    pub(super) def: &'static OpDef,
    pub(super) format: &'static OpFormat,
    pub(super) info: &'a OpInfo,
    pub(super) slots: &'a [Option<Attribute>],
    operands: &'a [Value],
    results: &'a [Value],
    operand_segments: Option<&'a [i64]>,
}

/// The part of `all` that the field at `index` has. Only the last field can be variadic.
fn share<T>(all: &[T], index: usize, arity: Arity) -> &[T] {
    if arity == Arity::Single { all.get(index..=index) } else { all.get(index..) }.unwrap_or_default()
}

impl<'a> View<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(ir: &'a Ir, names: &'a Names, op: Op, format: &'static OpFormat) -> Self {
        let (info, slots, operands, results) = (op.name(ir).info(ir), op.slots(ir), op.operands(ir), op.results(ir));
        let def = info.def.expect("only a registered op has a format");
        let operand_segments = def.operand_sizing.segments(ir, slots);
        Self { ir, names, op, def, format, info, slots, operands, results, operand_segments }
    }

    #[inline(always)]
    pub(super) fn values(&self, values: Values) -> &'a [Value] {
        let def = self.def;
        let (all, fields, segments, field) = match values {
            Values::Operands => return self.operands,
            Values::Results => return self.results,
            Values::Operand(field) => (self.operands, def.operands, self.operand_segments, field.0),
            Values::Result(field) => {
                (self.results, def.results, def.result_sizing.segments(self.ir, self.slots), field.0)
            }
        };
        &all[Groups::range(fields, segments, field, all.len())]
    }

    pub(super) fn types(&self, values: Values) -> impl Iterator<Item = Type> + use<'a> {
        let ir = self.ir;
        self.values(values).iter().map(|value| value.ty(ir))
    }

    pub(super) fn operand_lists(&self, field: OperandId) -> Vec<&'a [Value]> {
        nested_operands(self.ir, self.op, field, self.def.sizes_slot(field))
    }

    #[inline]
    pub(super) fn regions(&self, item: &Item) -> &'a [Region] {
        let all = self.op.regions(self.ir);
        if let Item::Region(field) = *item { share(all, field.0, self.def.regions[field].arity) } else { all }
    }

    #[inline]
    pub(super) fn successors(&self, item: &Item) -> &'a [Block] {
        let all = self.op.successors(self.ir);
        if let Item::Successor(field) = *item { share(all, field.0, self.def.successors[field].arity) } else { all }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn has_block(&self, region: RegionId) -> bool {
        self.op.regions(self.ir).get(region.0).is_some_and(|region| !region.is_empty(self.ir))
    }

    pub(super) fn entry_arguments(&self, region: RegionId) -> &'a [Value] {
        self.op.regions(self.ir).get(region.0).map_or(&[], |region| region.arguments(self.ir))
    }

    /// `None` for the range that takes what the others leave.
    fn fixed_len(&self, extent: Extent) -> Option<usize> {
        match extent {
            Extent::One => Some(1),
            Extent::Each(field) => Some(self.values(Values::Operand(field)).len()),
            Extent::Rest => None,
        }
    }

    pub(super) fn range(&self, index: RangeId) -> &'a [Value] {
        let ranges = self.format.argument_ranges;
        let (region, all) = (ranges[index].region, self.entry_arguments(ranges[index].region));
        let len = |range: &ArgumentRange| {
            self.fixed_len(range.extent).unwrap_or_else(|| all.len().saturating_sub(self.fixed_total(region)))
        };
        let mut start = 0;
        for earlier in &ranges[..index.0] {
            if earlier.region == region {
                start += len(earlier);
            }
        }
        all.get(start..start + len(&ranges[index])).unwrap_or_default()
    }

    /// How many arguments of `region` are in ranges of fixed length.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn fixed_total(&self, region: RegionId) -> usize {
        let mut total = 0;
        for range in self.format.argument_ranges {
            if range.region == region {
                total += self.fixed_len(range.extent).unwrap_or(0);
            }
        }
        total
    }

    #[inline]
    pub(super) fn attribute_or_default(&self, slot: AttributeId) -> Option<Attribute> {
        self.slots[slot].or_else(|| self.info.default(self.ir, slot))
    }

    pub(super) fn integers(&self, slot: AttributeId) -> Option<&'a [i64]> {
        Some(self.attribute_or_default(slot)?.cast::<DenseArrayAttr>(self.ir)?.words(self.ir))
    }

    pub(super) fn keyword(&self, slot: AttributeId, words: &[&'static str]) -> Option<&'static str> {
        match self.attribute_or_default(slot)? {
            Attribute::FALSE => words.first().copied(),
            Attribute::TRUE => words.get(1).copied(),
            other => {
                let string = other.cast::<StringAttr>(self.ir).filter(|string| string.ty(self.ir).is_none())?;
                words.iter().copied().find(|word| word.as_bytes() == string.bytes(self.ir))
            }
        }
    }

    /// Whether a dictionary shows the attribute in `slot`.
    #[inline]
    pub(super) fn is_listed(&self, slot: AttributeId, value: Attribute) -> bool {
        !self.format.hidden.contains(&slot)
            && Some(value) != self.info.default(self.ir, slot)
            && !(self.format.keeps_names && self.is_implied_by_names(slot))
    }
}

impl HasItems for View<'_> {
    /// The usual anchors are tested in line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has(&self, item: &Item) -> bool {
        match *item {
            Item::Operand(field) | Item::Assignment(_, field) => !self.values(Values::Operand(field)).is_empty(),
            Item::Attribute(slot) | Item::StrippedAttribute(slot) | Item::Keyword(slot, _) | Item::Cases(slot, _) => {
                self.is_set(slot)
            }
            _ => self.has_other(item),
        }
    }
}

impl View<'_> {
    #[inline]
    fn is_set(&self, slot: AttributeId) -> bool {
        self.slots[slot].is_some_and(|value| Some(value) != self.info.default(self.ir, slot))
    }

    #[inline(never)]
    fn has_other(&self, item: &Item) -> bool {
        let any = |values| !self.values(values).is_empty();
        match *item {
            Item::Operands => any(Values::Operands),
            Item::OperandList(field) | Item::TypeList(field) => !self.operand_lists(field).is_empty(),
            Item::Type(of)
            | Item::TypeOfKind(of, _)
            | Item::StrippedType(of, _)
            | Item::Arrow(of)
            | Item::ArrowList(of) => any(of),
            Item::TypeOtherThan(of, default) => self.types(of).any(|ty| ty != default.build(self.ir)),
            Item::FunctionalType(inputs, outputs) => any(inputs) || any(outputs),
            Item::Property(slot) | Item::Dimensions(slot, DimensionStyle::Crossed) => self.is_set(slot),
            Item::Dimensions(slot, _) => self.integers(slot).is_some_and(|sizes| !sizes.is_empty()),
            Item::Mixed(field, slot) => {
                let is_required = matches!(self.def.attributes[slot].presence, Presence::Required);
                any(Values::Operand(field)) || (self.is_set(slot) && !(is_required && self.integers(slot) == Some(&[])))
            }
            Item::Region(field) if self.def.regions[field].arity == Arity::Single => self.has_block(field),
            Item::Region(_) | Item::Regions => !self.regions(item).is_empty(),
            Item::Successor(_) | Item::Successors => !self.successors(item).is_empty(),
            Item::Argument(range) | Item::LocatedArgument(range) | Item::TypedArgument(range) => {
                !self.range(range).is_empty()
            }
            Item::AttrDict | Item::KeywordAttrDict | Item::PropDict => !self.entries(item).is_empty(),
            Item::Signature(_) => true,
            _ => false,
        }
    }
}
