//! Ops and their fields.

use std::rc::Rc;

use super::{Check, Constraint, Enum, Interface, Shorthand, TraitUse};
use crate::support::Text;
use crate::syntax::OpHook;
use crate::tables::{
    Arity, AttrRole, AttributeId, Derivation, Entry, OperandId, Place, Presence, RegionId, Relation, ResultId, Sizing,
};

pub(crate) struct Op {
    pub(crate) entry: Rc<Entry>,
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
    /// Those that are not a trait's, as the spec writes them.
    pub(crate) relation_spellings: Vec<String>,
    pub(crate) shorthands: Vec<Shorthand>,
    /// Those of its traits, then its own.
    pub(crate) checks: Vec<Check>,
    /// How a builder finds result types from operands and attributes.
    pub(crate) built_results: Vec<Derivation>,
    pub(crate) hooks: Vec<OpHook>,
    pub(crate) format_text: Option<Text>,
    /// Whether a constraint, trait or relation had a mistake. Every type then counts as inferable,
    /// so that the one mistake is not reported again as a fault of the format.
    pub(crate) has_mistakes: bool,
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

    /// Whether an attribute keeps the SSA names of some results or region arguments.
    pub(crate) fn keeps_names(&self) -> bool {
        self.results.iter().any(|field| field.name_from.is_some())
            || self.regions.iter().any(|field| field.names_from.is_some())
    }

    /// The use of the prelude's trait called `name`.
    pub(crate) fn prelude_trait(&self, name: &str) -> Option<&TraitUse> {
        self.traits.iter().find(|used| used.def.entry.is_prelude(name))
    }

    /// The operand, result or attribute called `name`.
    pub(crate) fn typed_field(&self, name: &str) -> Option<Place> {
        (OperandId::all(&self.operands).find(|&id| *self.operands[id].name == *name).map(Place::Operand))
            .or_else(|| ResultId::all(&self.results).find(|&id| *self.results[id].name == *name).map(Place::Result))
            .or_else(|| self.attribute(name).map(Place::Attribute))
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<AttributeId> {
        AttributeId::all(&self.attributes).find(|&id| *self.attributes[id].name == *name)
    }

    pub(crate) fn region(&self, name: &str) -> Option<RegionId> {
        RegionId::all(&self.regions).find(|&id| *self.regions[id].name == *name)
    }

    pub(crate) fn operand_places(&self) -> impl Iterator<Item = Place> + use<> {
        OperandId::all(&self.operands).map(Place::Operand)
    }

    pub(crate) fn result_places(&self) -> impl Iterator<Item = Place> + use<> {
        ResultId::all(&self.results).map(Place::Result)
    }

    pub(crate) fn attribute_places(&self) -> impl Iterator<Item = Place> + use<> {
        AttributeId::all(&self.attributes).map(Place::Attribute)
    }

    /// The operand or result at `place`.
    pub(crate) fn value_field(&self, place: Place) -> Option<&ValueField> {
        match place {
            Place::Operand(index) => Some(&self.operands[index]),
            Place::Result(index) => Some(&self.results[index]),
            _ => None,
        }
    }

    /// The name of the field that `place` is, or is a part of.
    #[cfg(feature = "tools")]
    pub(crate) fn field_name(&self, place: Place) -> &str {
        match place {
            Place::Operand(id) => &self.operands[id].name,
            Place::Result(id) => &self.results[id].name,
            Place::Attribute(id) => &self.attributes[id].name,
            Place::Arguments(id) | Place::Yields(id) => &self.regions[id].name,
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

pub(crate) struct ValueField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) arity: Arity,
    pub(crate) constraint: Rc<Constraint>,
    pub(crate) hint: Option<String>,
    pub(crate) name_from: Option<AttributeId>,
}

pub(crate) struct AttrField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) constraint: Rc<Constraint>,
    pub(crate) presence: Presence,
    /// As the spec writes it.
    pub(crate) default_spelling: Option<String>,
    pub(crate) role: AttrRole,
    pub(crate) property: Option<PropertyKind>,
}

/// A kind of property that is not an attribute in MLIR, as in [`crate::tables::PropertyKind`].
pub(crate) enum PropertyKind {
    Unit,
    Bool,
    Integer(u32),
    String,
    Enum { def: Rc<Enum>, bits: u32, mnemonic: Option<String> },
    Array(Box<Self>),
    IntArray(u32),
    Optional(Box<Self>),
}

pub(crate) struct RegionField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) arity: Arity,
    pub(crate) constraint: Rc<Constraint>,
    pub(crate) argument_hints: Vec<String>,
    pub(crate) names_from: Option<AttributeId>,
}

pub(crate) struct SuccessorField {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) arity: Arity,
}
