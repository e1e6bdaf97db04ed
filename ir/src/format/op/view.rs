//! An op as its format sees it: what each item stands for, and whether the format can hold it all.

use crate::builtin::{DYNAMIC, DenseArrayAttr, StringAttr};
use crate::def::{Arity, Encoding, OpDef, Place, Presence, Rule};
use crate::field::Groups;
use crate::format::walk::Subject;
use crate::format::{Extent, Item, OpFormat, Step, Values};
use crate::traits::{LocationAttr, SingleBlock};
use crate::{Attribute, Block, Ir, Op, Region, Type, Value};

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) ir: &'a Ir,
    pub(super) op: Op,
    pub(super) def: &'static OpDef,
    pub(super) format: &'static OpFormat,
    pub(super) slots: &'a [Option<Attribute>],
}

/// The part of `all` that the field at `index` has. Only the last field can be variadic.
fn share<T>(all: &[T], index: usize, arity: Arity) -> &[T] {
    if arity == Arity::Single { all.get(index..=index) } else { all.get(index..) }.unwrap_or_default()
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(ir: &'a Ir, op: Op, format: &'static OpFormat) -> Self {
        Self { ir, op, def: op.def(ir).expect("only a registered op has a format"), format, slots: op.slots(ir) }
    }

    #[inline]
    pub(super) fn values(&self, values: Values) -> &'a [Value] {
        let def = self.def;
        let (all, fields, sizing, field) = match values {
            Values::Operands => return self.op.operands(self.ir),
            Values::Results => return self.op.results(self.ir),
            Values::Operand(field) => (self.op.operands(self.ir), def.operands, def.operand_sizing, field),
            Values::Result(field) => (self.op.results(self.ir), def.results, def.result_sizing, field),
        };
        &all[Groups::range(self.ir, fields, sizing, self.slots, (field, all.len()))]
    }

    pub(super) fn types(&self, values: Values) -> impl Iterator<Item = Type> + use<'a> {
        let ir = self.ir;
        self.values(values).iter().map(|value| value.ty(ir))
    }

    pub(super) fn operand_lists(&self, field: usize) -> Vec<&'a [Value]> {
        match self.def.operands[field].arity {
            Arity::Nested { sizes } => crate::field::nested_operands(self.ir, self.op, field, sizes),
            _ => Vec::new(),
        }
    }

    pub(super) fn regions(&self, item: &Item) -> &'a [Region] {
        let all = self.op.regions(self.ir);
        if let Item::Region(field) = *item { share(all, field, self.def.regions[field].arity) } else { all }
    }

    pub(super) fn successors(&self, item: &Item) -> &'a [Block] {
        let all = self.op.successors(self.ir);
        if let Item::Successor(field) = *item { share(all, field, self.def.successors[field].arity) } else { all }
    }

    pub(super) fn has_block(&self, region: usize) -> bool {
        self.op.regions(self.ir).get(region).is_some_and(|region| !region.is_empty(self.ir))
    }

    pub(super) fn entry_arguments(&self, region: usize) -> &'a [Value] {
        self.op.regions(self.ir).get(region).map_or(&[], |region| region.arguments(self.ir))
    }

    /// `None` for the piece that takes what the others leave.
    fn fixed_len(&self, extent: Extent) -> Option<usize> {
        match extent {
            Extent::One => Some(1),
            Extent::Each(field) => Some(self.values(Values::Operand(field)).len()),
            Extent::Rest => None,
        }
    }

    pub(super) fn piece(&self, index: usize) -> &'a [Value] {
        let pieces = self.format.pieces;
        let (region, all) = (pieces[index].region, self.entry_arguments(pieces[index].region));
        let lens = |end: usize| {
            pieces[..end].iter().filter(|piece| piece.region == region).map(|piece| self.fixed_len(piece.extent))
        };
        let rest = all.len().saturating_sub(lens(pieces.len()).flatten().sum());
        let start: usize = lens(index).map(|len| len.unwrap_or(rest)).sum();
        all.get(start..start + self.fixed_len(pieces[index].extent).unwrap_or(rest)).unwrap_or_default()
    }

    #[inline]
    pub(super) fn default(&self, slot: usize) -> Option<Attribute> {
        match self.def.attributes[slot].presence {
            Presence::Required | Presence::Optional => None,
            _ => self.op.name(self.ir).info(self.ir).slots(self.ir)[slot].default,
        }
    }

    #[inline]
    pub(super) fn attribute_or_default(&self, slot: usize) -> Option<Attribute> {
        self.slots[slot].or_else(|| self.default(slot))
    }

    pub(super) fn integers(&self, slot: usize) -> Option<&'a [i64]> {
        Some(self.attribute_or_default(slot)?.cast::<DenseArrayAttr>(self.ir)?.words(self.ir))
    }

    pub(super) fn keyword(&self, slot: usize, words: &[&'static str]) -> Option<&'static str> {
        match self.attribute_or_default(slot)? {
            Attribute::FALSE => words.first().copied(),
            Attribute::TRUE => words.get(1).copied(),
            string => words.iter().copied().find(|word| *StringAttr::of(self.ir, word) == string),
        }
    }

    /// Whether a dictionary shows the attribute in `slot`.
    #[inline]
    pub(super) fn is_listed(&self, slot: usize, value: Attribute) -> bool {
        !self.format.hidden.contains(&slot) && Some(value) != self.default(slot)
    }

    /// Whether reading what `steps` print gives back all that they stand for.
    fn fits(&self, steps: &'static [Step]) -> bool {
        steps.iter().all(|step| match step {
            Step::One(item) | Step::Maybe(item, _) | Step::List(item, ..) => self.item_fits(item),
            Step::Flag(slot) => self.slots[*slot].is_some(),
            Step::Group(anchor, then, otherwise) => {
                let [printed, skipped] = self.branches(*anchor, then.steps, otherwise);
                self.fits(printed) && !self.any_is_present(skipped)
            }
            Step::Clauses(clauses) => {
                clauses.iter().all(|clause| !self.any_is_present(clause.steps) || self.fits(clause.steps))
            }
            _ => true,
        })
    }

    fn item_fits(&self, item: &Item) -> bool {
        let ir = self.ir;
        match *item {
            Item::Attribute(slot) | Item::StrippedAttribute(slot) => self.attribute_fits(slot),
            Item::Keyword(slot, words) => self.keyword(slot, words).is_some(),
            Item::Mixed(field, slot) => self.integers(slot).is_some_and(|integers| {
                integers.iter().filter(|&&integer| integer == DYNAMIC).count()
                    == self.values(Values::Operand(field)).len()
            }),
            Item::Region(_) | Item::Regions => self.regions(item).iter().all(|&region| match region.entry(ir) {
                // Both no block and one empty block are written `{}`.
                None => !self.op.has_trait::<SingleBlock>(ir),
                Some(entry) if entry.first_op(ir).is_some() => true,
                Some(entry) => {
                    entry.next(ir).is_some() || !entry.arguments(ir).is_empty() || self.op.has_trait::<SingleBlock>(ir)
                }
            }),
            Item::Signature(signature) => self.signature_fits(signature),
            _ => true,
        }
    }

    fn attribute_fits(&self, slot: usize) -> bool {
        let (ir, field) = (self.ir, &self.def.attributes[slot]);
        self.attribute_or_default(slot).is_some_and(|attr| match field.encoding {
            Encoding::String | Encoding::SymbolName => attr.related_type(ir).is_none_or(|ty| ty == Type::NONE),
            // At the end of the op, it would be taken for the op's own.
            _ => matches!(field.presence, Presence::Required) || !attr.has_trait::<LocationAttr>(ir),
        })
    }

    /// Whether the pieces stand for exactly the arguments that there are, with their types.
    fn pieces_fit(&self) -> bool {
        let (ir, pieces) = (self.ir, self.format.pieces);
        pieces.iter().enumerate().all(|(index, piece)| {
            let (arguments, all) = (self.piece(index), self.entry_arguments(piece.region));
            let siblings = (0..pieces.len()).filter(|&other| pieces[other].region == piece.region);
            let is_related = self.def.relations.iter().any(
                |relation| matches!(&relation.rule, Rule::Derived(rule) if rule.target == Place::Arguments(piece.region)),
            );
            siblings.map(|other| self.piece(other).len()).sum::<usize>() == all.len()
                && self.fixed_len(piece.extent).is_none_or(|len| len == arguments.len())
                && match piece.extent {
                    Extent::Each(field) if !is_related => self.types(Values::Operand(field)).eq(arguments.iter().map(|argument| argument.ty(ir))),
                    _ => true,
                }
        })
    }
}

impl Subject for View<'_> {
    #[inline]
    fn has(&self, item: &Item) -> bool {
        let any = |values| !self.values(values).is_empty();
        let is_set = |slot: usize| self.slots[slot].is_some_and(|value| Some(value) != self.default(slot));
        match *item {
            Item::Operand(field) | Item::Assignment(_, field) => any(Values::Operand(field)),
            Item::Operands => any(Values::Operands),
            Item::OperandList(field) | Item::TypeList(field) => !self.operand_lists(field).is_empty(),
            Item::Type(of)
            | Item::TypeOfKind(of, _)
            | Item::StrippedType(of, _)
            | Item::Arrow(of)
            | Item::ArrowList(of) => any(of),
            Item::TypeOtherThan(of, default) => self.types(of).any(|ty| ty != default(self.ir)),
            Item::FunctionalType(inputs, outputs) => any(inputs) || any(outputs),
            Item::Attribute(slot) | Item::StrippedAttribute(slot) | Item::Keyword(slot, _) => is_set(slot),
            Item::Mixed(field, slot) => {
                let is_required = matches!(self.def.attributes[slot].presence, Presence::Required);
                any(Values::Operand(field)) || (is_set(slot) && !(is_required && self.integers(slot) == Some(&[])))
            }
            Item::Region(field) if self.def.regions[field].arity == Arity::Single => self.has_block(field),
            Item::Region(_) | Item::Regions => !self.regions(item).is_empty(),
            Item::Successor(_) | Item::Successors => !self.successors(item).is_empty(),
            Item::Argument(piece) | Item::LocatedArgument(piece) | Item::TypedArgument(piece) => {
                !self.piece(piece).is_empty()
            }
            Item::AttrDict | Item::KeywordAttrDict | Item::PropDict => !self.entries(item).is_empty(),
            Item::Signature(_) => true,
            Item::EntryArguments(_) | Item::Parameter(_) | Item::StrippedParameter(_) | Item::Text(_) => false,
        }
    }
}

impl OpFormat {
    /// Whether `op` can be written in the format with nothing lost.
    #[inline]
    pub(crate) fn holds(&'static self, ir: &Ir, op: Op) -> bool {
        !self.is_partial || {
            let view = View::new(ir, op, self);
            view.pieces_fit() && view.fits(self.steps)
        }
    }
}
