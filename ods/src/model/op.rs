//! Ops and their fields.

use std::rc::Rc;

use super::{Constraint, Interface, Item, Literal, Place, Relation, TraitUse};
use crate::source::Text;

pub(crate) struct Op {
    pub(crate) item: Rc<Item>,
    /// With the dialect, as in `poly.add`.
    pub(crate) full_name: String,
    pub(crate) operands: Vec<ValueField>,
    pub(crate) results: Vec<ValueField>,
    /// One for each slot: attributes, then properties, then the sizes that the generator added.
    pub(crate) attributes: Vec<AttrField>,
    pub(crate) regions: Vec<RegionField>,
    pub(crate) successors: Vec<SuccessorField>,
    pub(crate) operand_sizing: Sizing,
    pub(crate) result_sizing: Sizing,
    /// Each after those that it implies.
    pub(crate) traits: Vec<TraitUse>,
    /// Each after those that it extends.
    pub(crate) interfaces: Vec<Rc<Interface>>,
    pub(crate) relations: Vec<Relation>,
    pub(crate) hooks: Vec<OpHook>,
    pub(crate) format_text: Option<Text>,
    /// Whether a constraint, trait or relation had a mistake. Every type then counts as inferable,
    /// so that the one mistake is not reported again as a fault of the format.
    pub(crate) is_damaged: bool,
    pub(crate) examples: Vec<Text>,
    pub(crate) former_names: Vec<Text>,
    pub(crate) default_dialect: Option<String>,
    pub(crate) default_builders: bool,
    pub(crate) deprecated: Option<String>,
}

impl Op {
    pub(crate) fn has_hook(&self, hook: OpHook) -> bool {
        self.hooks.contains(&hook)
    }

    /// The use of the prelude's trait called `name`.
    pub(crate) fn prelude_trait(&self, name: &str) -> Option<&TraitUse> {
        self.traits.iter().find(|used| used.def.item.is_prelude(name))
    }

    /// The operand, result or attribute called `name`.
    pub(crate) fn typed_field(&self, name: &str) -> Option<Place> {
        let among = |fields: &[ValueField]| fields.iter().position(|field| *field.name == *name);
        (among(&self.operands).map(Place::Operand))
            .or_else(|| among(&self.results).map(Place::Result))
            .or_else(|| self.attributes.iter().position(|field| *field.name == *name).map(Place::Attribute))
    }

    /// The operand or result at `place`.
    pub(crate) fn value_field(&self, place: Place) -> Option<&ValueField> {
        match place {
            Place::Operand(index) => Some(&self.operands[index]),
            Place::Result(index) => Some(&self.results[index]),
            _ => None,
        }
    }

    /// The name of every field.
    pub(crate) fn field_names(&self) -> impl Iterator<Item = &Text> {
        let mut names = Vec::new();
        for field in self.operands.iter().chain(&self.results) {
            names.push(&field.name);
        }
        names.extend(self.attributes.iter().map(|field| &field.name));
        names.extend(self.regions.iter().map(|field| &field.name));
        names.extend(self.successors.iter().map(|field| &field.name));
        names.into_iter()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum OpHook {
    Verify,
    VerifyRegions,
    Syntax,
    Infer,
    Fold,
    Canonicalize,
    ResultName,
    ArgumentName,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Arity {
    Single,
    Optional,
    Variadic,
    /// A list of lists, whose lengths are in the attribute at this index.
    Nested {
        sizes: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Sizing {
    /// The fields of variable length, if any, all have the same length.
    Even,
    /// By the attribute at this index.
    Segments(usize),
}

pub(crate) struct ValueField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) arity: Arity,
    pub(crate) constraint: Rc<Constraint>,
    pub(crate) hint: Option<String>,
}

pub(crate) struct AttrField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) constraint: Rc<Constraint>,
    /// A unit attribute is always `Optional`.
    pub(crate) presence: Presence,
    pub(crate) role: AttrRole,
}

pub(crate) enum Presence {
    Required,
    Optional,
    /// An op that is made without it gets the default.
    Defaulted(Literal),
    /// It may stay absent, and then reads as the default.
    OptionalDefaulted(Literal),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum AttrRole {
    Attribute,
    Property,
    /// Added by the generator, for groups of operands or results. It has no accessor.
    SegmentSizes,
}

pub(crate) struct RegionField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) arity: Arity,
    pub(crate) constraint: Rc<Constraint>,
    pub(crate) argument_hints: Vec<String>,
}

pub(crate) struct SuccessorField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) arity: Arity,
}
