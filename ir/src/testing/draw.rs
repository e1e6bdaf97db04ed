//! Drawing a draft from the samples that meet an op's constraints, with no regard to its checks.

use super::draft::{Draft, Shape, bounds, places};
use super::samples::Samples;
use crate::context::def::{Arity, Aspect, AttrRole, AttributeId, OpDef, Place, Presence, RelationKind};
use crate::context::{Attribute, Context, Type};
use crate::graph::field::TypeList;

/// Everything present, one of each, everything absent, and each part alone in being present or absent.
pub(super) fn shapes(def: &OpDef) -> Vec<Shape> {
    let (fewest, most): (Shape, Shape) = bounds(def).into_iter().unzip();
    let mut shapes = vec![most.clone(), most.iter().map(|&count| count.min(1)).collect(), fewest.clone()];
    for field in 0..most.len() {
        for (others, own) in [(&most, &fewest), (&fewest, &most)] {
            let mut shape = others.clone();
            shape[field] = own[field];
            shapes.push(shape);
        }
    }
    let mut seen = hashbrown::HashSet::new();
    shapes.retain(|shape| seen.insert(shape.clone()));
    shapes
}

/// The samples that meet the constraints of an op's fields.
pub(super) struct Candidates {
    pub(super) def: &'static OpDef,
    /// For each operand, and then each result.
    pub(super) types: Vec<Vec<Type>>,
    pub(super) attributes: Vec<Vec<Attribute>>,
}

impl Candidates {
    pub(super) fn new(cx: &Context, def: &'static OpDef, samples: &Samples) -> Self {
        let types = def.operands.iter().chain(def.results).map(|field| samples.types_meeting(cx, field.constraint));
        let attributes = def.attributes.iter().map(|field| samples.attributes_meeting(cx, field.constraint));
        Self { def, types: types.collect(), attributes: attributes.collect() }
    }

    /// Names a field that every instance has, and that no sample suits.
    pub(super) fn unmet_constraint(&self) -> Option<String> {
        let values = self.def.operands.iter().chain(self.def.results).zip(&self.types);
        let values = values.filter(|(field, types)| field.arity == Arity::Single && types.is_empty());
        let attributes = self.def.attributes.iter().zip(&self.attributes);
        let attributes =
            attributes.filter(|(field, all)| matches!(field.presence, Presence::Required) && all.is_empty());
        let mut unmet = values
            .map(|(field, _)| (field.name, field.constraint.summary))
            .chain(attributes.map(|(field, _)| (field.name, field.constraint.summary)));
        unmet.next().map(|(name, summary)| format!("no sample suits '{name}' of '{}': {summary}", self.def.name))
    }

    /// Gives `None` if no sample suits a field of this shape.
    pub(super) fn draw(&self, cx: &Context, shape: &[usize], seed: u64) -> Option<Draft> {
        let (value_counts, rest) = shape.split_at(self.types.len());
        let (attribute_counts, rest) = rest.split_at(self.attributes.len());
        let (regions, successors) = rest.split_at(self.def.regions.len());
        let draft = Draft { regions: regions.to_vec(), successors: successors.to_vec(), ..Draft::empty(cx, self.def) };
        let mut drawer = Drawer { cx, candidates: self, seed, draft, chosen: TypeList::new() };
        drawer.add_attributes(attribute_counts)?;
        drawer.add_types(value_counts)?;
        Some(drawer.draft)
    }
}

struct Drawer<'a> {
    cx: &'a Context,
    candidates: &'a Candidates,
    seed: u64,
    draft: Draft,
    /// The types so far, in the order of their choice.
    chosen: TypeList,
}

impl Drawer<'_> {
    /// The first seeds take the first samples, which are the plainest; later ones range wider.
    fn draw<T: Copy>(&self, items: &[T], salt: usize) -> Option<T> {
        let mixed = (self.seed * 64 + salt as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33;
        items.get((mixed % (1 + self.seed * self.seed / 4)) as usize % items.len().max(1)).copied()
    }

    fn add_attributes(&mut self, counts: &[usize]) -> Option<()> {
        for (slot, field) in self.candidates.def.attributes.iter().enumerate() {
            let default = field.default(self.cx);
            if counts[slot] > 0 && field.role != AttrRole::SegmentSizes {
                let others: Vec<_> =
                    self.candidates.attributes[slot].iter().copied().filter(|&attr| Some(attr) != default).collect();
                self.draft.slots[slot] = Some(self.draw(&others, 32 + slot).or(default)?);
            }
            self.chosen.extend(self.draft.types_at(self.cx, Place::Attribute(AttributeId(slot))));
        }
        Some(())
    }

    /// The values that no relation derives are drawn first, so that the others, and the regions, can follow.
    fn add_types(&mut self, counts: &[usize]) -> Option<()> {
        let def = self.candidates.def;
        let mut places: Vec<_> = places(def).enumerate().collect();
        let derives = |rule: &RelationKind, place| matches!(rule, RelationKind::Derived(rule) if rule.target == place);
        places[..counts.len()]
            .sort_by_key(|&(_, place)| def.relations.iter().any(|relation| derives(&relation.kind, place)));
        for (index, place) in places {
            self.draft.types[index] = match counts.get(index) {
                Some(&count) => self.related(place, count).or_else(|| self.draw_types(index, count))?,
                None => self.related(place, 1).unwrap_or_default(),
            };
            self.chosen.extend_from_slice(&self.draft.types[index]);
        }
        Some(())
    }

    /// Most hooks want types that agree, so every other seed repeats the last one that suits.
    fn draw_types(&self, field: usize, count: usize) -> Option<TypeList> {
        let suitable = &self.candidates.types[field];
        let repeated = self.chosen.iter().copied().rfind(|ty| self.seed.is_multiple_of(2) && suitable.contains(ty));
        let ty = repeated.or_else(|| self.draw(suitable, field));
        if count == 0 { Some(TypeList::new()) } else { Some(TypeList::from_elem(ty?, count)) }
    }

    /// The types that a relation gives `place`, from those that were chosen.
    fn related(&self, place: Place, count: usize) -> Option<TypeList> {
        self.candidates.def.relations.iter().find_map(|relation| match &relation.kind {
            RelationKind::Same(Aspect::Type, places) if places.contains(&place) => {
                let ty = places.iter().find_map(|&other| self.draft.types_at(self.cx, other).first().copied())?;
                Some(TypeList::from_elem(ty, count))
            }
            RelationKind::Derived(derivation) if derivation.target == place => {
                self.draft.derive(self.cx, derivation, count)
            }
            _ => None,
        })
    }
}
