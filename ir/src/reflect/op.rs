//! Kinds of op.

use super::field::FieldId;
use super::{Data, FieldDecl, TraitUse, build, names};
use crate::context::def::{AttrRole, AttributeId, OpDef, OperandId, RegionId, ResultId, SuccessorId};
use crate::context::{Context, OpName};
use crate::graph::{Builder, Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};

/// A kind of op.
#[derive(Clone, Copy)]
pub struct OpDecl(pub(super) &'static OpDef);

identity!(OpDecl);

impl OpDecl {
    /// The op that a dialect of `cx` calls `name`, such as `arith.addi`.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(cx: &Context, name: &str) -> Result<Self> {
        OpName::registered(cx, name).and_then(|name| name.def(cx)).map(Self).ok_or_else(|| {
            let declared: Vec<&str> = OpName::all_registered(cx).map(|name| name.as_str(cx)).collect();
            names::unknown("the context", "op", name, &declared)
        })
    }

    /// The kind of `op`. `None` if no dialect of the context defines it.
    pub fn of(ir: &Ir, op: impl Into<Op>) -> Option<Self> {
        op.into().def(ir).map(Self)
    }

    /// With its dialect, as in `arith.addi`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    docs!();

    /// MLIR text that shows it.
    pub fn examples(self) -> &'static [&'static str] {
        self.0.examples
    }

    /// Its operands, results, attributes, properties, regions and successors, in that order. The attributes that
    /// hold the sizes of lists are left out, since they follow from those lists.
    pub fn fields(self) -> impl Iterator<Item = FieldDecl> {
        let op = self.0;
        let attributes = AttributeId::all(op.attributes).filter(|&id| op.attributes[id].role != AttrRole::SegmentSizes);
        (OperandId::all(op.operands).map(FieldId::Operand))
            .chain(ResultId::all(op.results).map(FieldId::Result))
            .chain(attributes.map(FieldId::Attribute))
            .chain(RegionId::all(op.regions).map(FieldId::Region))
            .chain(SuccessorId::all(op.successors).map(FieldId::Successor))
            .map(move |id| FieldDecl { op: self, id })
    }

    /// The field called `name`.
    ///
    /// # Errors
    /// If there is none.
    pub fn field(self, name: &str) -> Result<FieldDecl> {
        let unknown = || names::unknown(&format!("'{}'", self.name()), "field", name, &self.field_names());
        self.fields().find(|field| field.name() == name).ok_or_else(unknown)
    }

    pub(super) fn field_names(self) -> Vec<&'static str> {
        self.fields().map(FieldDecl::name).collect()
    }

    /// Its traits, each after those that it implies.
    pub fn traits(self) -> impl Iterator<Item = TraitUse> {
        self.0.traits.iter().map(move |used| TraitUse::new(used, Some(self.0)))
    }

    /// The names of the interfaces in its spec, each after those that it extends.
    pub fn interfaces(self) -> impl Iterator<Item = &'static str> {
        self.0.interfaces.iter().map(|used| used.def.name)
    }

    /// What the field called `name` holds in `op`. See [`FieldDecl::read`].
    ///
    /// # Errors
    /// If there is no such field, or `op` is of another kind.
    pub fn read(self, ir: &Ir, op: impl Into<Op>, name: &str) -> Result<Data> {
        self.field(name)?.read(ir, op)
    }

    /// Makes an op from its fields, in any order, and inserts it.
    ///
    /// | Field | Is given | If it is left out or [`Data::Absent`] |
    /// |---|---|---|
    /// | operand, successor | as it is read | An optional one is absent, and a variadic one is empty. |
    /// | attribute, property | as it is read, or as the attribute itself | It has its default, or is absent. |
    /// | result | as its type, unless that [is inferred](FieldDecl::is_inferred) | As for an operand. |
    /// | region | as a list of the types of its entry block's arguments | It is as a typed builder leaves it. |
    ///
    /// A region that is given gets an entry block, with its implicit terminator if it has one. An empty list leaves
    /// the arguments to the op's relations.
    ///
    /// As with a typed builder, the types of operands and results are for the verifier to check.
    ///
    /// # Errors
    /// If a name is unknown or repeated, a field is missing or has data of the wrong kind, an attribute breaks its
    /// constraint, or the context lacks this op. Nothing is then built.
    pub fn build<'a>(self, b: &mut Builder<'_>, fields: impl IntoIterator<Item = (&'a str, Data)>) -> Result<Op> {
        if Self::find(b, self.name())? != self {
            return Err(Diagnostic::error(format!("the context has another dialect's '{}'", self.name())));
        }
        build::op(self, b, fields.into_iter().collect())
    }
}
