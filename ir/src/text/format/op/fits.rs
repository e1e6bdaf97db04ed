//! Whether a format can hold all of an op. One that it cannot is written in the generic form.

use super::property::has_typed_string;
use super::view::View;
use crate::context::def::{
    ArgumentRange, AttributeId, Derivation, Encoding, Extent, Item, Place, Presence, RangeId, Relation, RelationKind,
    Step, Values,
};
use crate::graph::field::{TypeList, place_types};
use crate::prelude::builtin::{DYNAMIC, StringAttr};
use crate::prelude::traits::LocationAttr;
use crate::text::format::walk::HasItems;

impl View<'_> {
    /// Whether the op can be written in the format with nothing lost.
    #[inline]
    pub(super) fn is_whole(&self) -> bool {
        self.format.partial.is_empty() || self.partial_steps_fit()
    }

    fn partial_steps_fit(&self) -> bool {
        self.ranges_fit() && self.format.partial.iter().all(|&index| self.step_fits(&self.format.steps[index]))
    }

    fn fits(&self, steps: &'static [Step]) -> bool {
        steps.iter().all(|step| self.step_fits(step))
    }

    /// Whether reading what `step` prints gives back all that it stands for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step_fits(&self, step: &'static Step) -> bool {
        match step {
            Step::One(item) | Step::Maybe(item, _) | Step::List(item, ..) => self.item_fits(item),
            Step::Derive(derivations) => derivations.iter().all(|derivation| self.derives_exactly(derivation)),
            Step::Flag(slot) => self.slots[*slot].is_some(),
            Step::Group(anchor, then, otherwise) => {
                let [printed, skipped] = self.branches(*anchor, then.steps, otherwise);
                (printed.is_empty() || self.fits(printed)) && (skipped.is_empty() || !self.any_is_present(skipped))
            }
            Step::Clauses(clauses) => {
                clauses.iter().all(|clause| !self.any_is_present(clause.steps) || self.fits(clause.steps))
            }
            _ => true,
        }
    }

    /// Whether the parser would give the types that the op has. The verifier lets a computed type differ in its `?`
    /// sizes, and need not check a relation at all.
    pub(super) fn derives_exactly(&self, Derivation { target, source, for_each }: &Derivation) -> bool {
        let (mut found, mut derived) = (TypeList::new(), TypeList::new());
        place_types(self.ir, self.op, *target, &mut found);
        if *for_each && found.is_empty() {
            return true;
        }
        let is_derived =
            self.op.with_inputs(self.ir, &|_| None, |inputs| source.evaluate(self.ir, inputs, &mut derived)).is_some();
        is_derived && if *for_each { found.iter().all(|&ty| *derived == [ty]) } else { found == derived }
    }

    fn item_fits(&self, item: &Item) -> bool {
        let ir = self.ir;
        match *item {
            Item::Attribute(slot) | Item::StrippedAttribute(slot) | Item::Dimensions(slot, _) => {
                self.attribute_fits(slot)
            }
            Item::Property(slot) => self.slots[slot].is_none_or(|stored| !has_typed_string(ir, stored)),
            Item::Keyword(slot, words) => self.keyword(slot, words).is_some(),
            Item::Mixed(field, slot) => self.integers(slot).is_some_and(|integers| {
                integers.iter().filter(|&&integer| integer == DYNAMIC).count()
                    == self.values(Values::Operand(field)).len()
            }),
            Item::Region(_) | Item::Regions => self.regions(item).iter().all(|&region| match region.entry(ir) {
                // Both no block and one empty block are written `{}`.
                None => !self.info.core_traits.single_block,
                Some(entry) if entry.first_op(ir).is_some() => true,
                Some(entry) => {
                    entry.next(ir).is_some() || !entry.arguments(ir).is_empty() || self.info.core_traits.single_block
                }
            }),
            Item::Signature(signature) => self.signature_fits(signature),
            _ => true,
        }
    }

    fn attribute_fits(&self, slot: AttributeId) -> bool {
        let (ir, field) = (self.ir, &self.def.attributes[slot]);
        self.attribute_or_default(slot).is_some_and(|attr| match field.encoding {
            Encoding::String | Encoding::SymbolName => {
                attr.cast::<StringAttr>(ir).is_none_or(|string| string.ty(ir).is_none())
            }
            // At the end of the op, it would be taken for the op's own.
            _ => matches!(field.presence, Presence::Required) || !attr.has_trait::<LocationAttr>(ir),
        })
    }

    /// Whether the ranges stand for exactly the arguments that there are, with their types.
    fn ranges_fit(&self) -> bool {
        let (ir, ranges) = (self.ir, self.format.argument_ranges);
        RangeId::all(ranges).zip(ranges).all(|(index, &ArgumentRange { region, extent, .. })| {
            let is_first = ranges[..index.0].iter().all(|earlier| earlier.region != region);
            let has_rest = || ranges.iter().any(|range| range.region == region && range.extent == Extent::Rest);
            let covers_all = || match self.entry_arguments(region).len().checked_sub(self.fixed_total(region)) {
                Some(spare) => spare == 0 || has_rest(),
                None => false,
            };
            let arguments = Place::Arguments(region);
            let is_related =
                |relation: &Relation| matches!(&relation.kind, RelationKind::Derived(rule) if rule.target == arguments);
            (!is_first || covers_all())
                && match extent {
                    Extent::Each(field) if !self.def.relations.iter().any(is_related) => {
                        self.types(Values::Operand(field)).eq(self.range(index).iter().map(|argument| argument.ty(ir)))
                    }
                    _ => true,
                }
        })
    }
}
