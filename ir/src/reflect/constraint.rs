//! The constraints and traits that a declaration has.

use super::Data;
use super::data::Unfit;
use crate::context::def::{self, OpDef, Sort, TraitArg};
use crate::context::{Attribute, Context, Type};

/// A constraint on types, attributes or regions, with its arguments applied.
#[derive(Clone, Copy)]
pub struct Constraint {
    pub(super) table: &'static def::Constraint,
    /// `None` for regions.
    pub(super) on: Option<Sort>,
}

impl Constraint {
    /// As the spec writes it, such as `MemRefOf<F32>`.
    pub fn spelling(self) -> &'static str {
        self.table.spelling
    }

    /// The words for it in a verifier's error.
    pub fn summary(self) -> &'static str {
        self.table.summary
    }

    /// Whether it is a constraint on types, and `ty` meets it.
    pub fn admits_type(self, cx: &Context, ty: impl Into<Type>) -> bool {
        self.on == Some(Sort::Type) && self.table.admits_type(cx, ty.into())
    }

    /// Whether it is a constraint on attributes, and `attribute` meets it.
    pub fn admits_attribute(self, cx: &Context, attribute: impl Into<Attribute>) -> bool {
        self.on == Some(Sort::Attribute) && self.table.admits_attribute(cx, attribute.into())
    }
}

impl std::fmt::Debug for Constraint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Constraint").field(&self.spelling()).finish()
    }
}

impl def::Constraint {
    pub(super) fn demand_type(&self, cx: &Context, ty: Type) -> Result<Type, Unfit> {
        if self.admits_type(cx, ty) { Ok(ty) } else { Err(self.refusal(&ty.display(cx))) }
    }

    pub(super) fn demand_attribute(&self, cx: &Context, attribute: Attribute) -> Result<Attribute, Unfit> {
        if self.admits_attribute(cx, attribute) { Ok(attribute) } else { Err(self.refusal(&attribute.display(cx))) }
    }

    fn refusal(&self, found: &dyn std::fmt::Display) -> Unfit {
        format!("must be {}, not '{found}'", self.summary)
    }
}

/// A trait that an op, a type or an attribute has.
#[derive(Clone, PartialEq, Debug)]
pub struct TraitUse {
    name: &'static str,
    arguments: Vec<Data>,
}

impl TraitUse {
    /// `op` is the op that has it, if one does.
    pub(super) fn new(used: &def::TraitUse, op: Option<&'static OpDef>) -> Self {
        let field = |field: &def::Field| Data::from(op.map(|op| op.field_name(field.0)));
        let argument = |argument: &TraitArg| match *argument {
            TraitArg::Int(value) => value.into(),
            TraitArg::Str(text) => text.into(),
            TraitArg::Strs(texts) => texts.into(),
            TraitArg::Field(one) => field(&one),
            TraitArg::Fields(fields) => fields.iter().map(field).collect(),
        };
        Self { name: used.def.name, arguments: used.args.iter().map(argument).collect() }
    }

    /// The trait's name, without its dialect.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One for each of the trait's parameters: an integer, a string, or a list of strings. A field is its name, and
    /// an op its full name.
    pub fn arguments(&self) -> &[Data] {
        &self.arguments
    }
}
