//! The fields of an op, and reading them.

use super::{Arity, Constraint, Data, DataKind, EnumDecl, OpDecl, build};
use crate::context::def::{
    self, AttrRole, AttributeId, Encoding, OperandId, Place, Presence, RegionId, ResultId, Sort, SuccessorId,
};
use crate::context::{Attribute, Context, Param};
use crate::graph::field::{nested_operands, operands, regions_from, results, successors_from};
use crate::graph::{Ir, Op};
use crate::prelude::builtin::IntegerAttr;
use crate::support::diagnostic::{Diagnostic, Result};

/// A field of a kind of op.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FieldDecl {
    pub(super) op: OpDecl,
    pub(super) id: FieldId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum FieldId {
    Operand(OperandId),
    Result(ResultId),
    Attribute(AttributeId),
    Region(RegionId),
    Successor(SuccessorId),
}

/// The list of an op's spec that a field is in.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum FieldKind {
    /// `operands`
    Operand,
    /// `results`
    Result,
    /// `attributes`
    Attribute,
    /// `properties`
    Property,
    /// `regions`
    Region,
    /// `successors`
    Successor,
}

/// Evaluates `$body` on the table of any field.
macro_rules! with_table {
    ($this:ident, |$table:ident| $body:expr) => {
        match $this.id {
            FieldId::Operand(id) => with_table!($this.operands[id], $table, $body),
            FieldId::Result(id) => with_table!($this.results[id], $table, $body),
            FieldId::Attribute(id) => with_table!($this.attributes[id], $table, $body),
            FieldId::Region(id) => with_table!($this.regions[id], $table, $body),
            FieldId::Successor(id) => with_table!($this.successors[id], $table, $body),
        }
    };
    ($this:ident.$list:ident[$id:ident], $table:ident, $body:expr) => {{
        let $table = &$this.op.0.$list[$id];
        $body
    }};
}

impl FieldDecl {
    /// Its name in the spec.
    pub fn name(self) -> &'static str {
        with_table!(self, |field| field.name)
    }

    /// Its documentation, in Markdown.
    pub fn doc(self) -> Option<&'static str> {
        with_table!(self, |field| field.doc)
    }

    /// Whether it is an operand, a result or another part.
    pub fn kind(self) -> FieldKind {
        match self.id {
            FieldId::Operand(_) => FieldKind::Operand,
            FieldId::Result(_) => FieldKind::Result,
            FieldId::Attribute(id) if self.op.0.attributes[id].role == AttrRole::Property => FieldKind::Property,
            FieldId::Attribute(_) => FieldKind::Attribute,
            FieldId::Region(_) => FieldKind::Region,
            FieldId::Successor(_) => FieldKind::Successor,
        }
    }

    /// How many items it stands for. An attribute is optional if a valid op can be without it.
    pub fn arity(self) -> Arity {
        let op = self.op.0;
        let arity = match self.id {
            FieldId::Operand(id) => op.operands[id].arity,
            FieldId::Result(id) => op.results[id].arity,
            FieldId::Region(id) => op.regions[id].arity,
            FieldId::Successor(id) => op.successors[id].arity,
            FieldId::Attribute(id) => match op.attributes[id].presence {
                Presence::Required | Presence::Defaulted(_) => def::Arity::Single,
                Presence::Optional | Presence::OptionalDefaulted(_) => def::Arity::Optional,
            },
        };
        match arity {
            def::Arity::Single => Arity::Single,
            def::Arity::Optional => Arity::Optional,
            def::Arity::Variadic => Arity::Variadic,
            def::Arity::Nested(_) => Arity::VariadicOfVariadic,
        }
    }

    /// What each item is read as.
    pub fn data_kind(self) -> DataKind {
        match self.id {
            FieldId::Operand(_) | FieldId::Result(_) => DataKind::Value,
            FieldId::Region(_) => DataKind::Region,
            FieldId::Successor(_) => DataKind::Block,
            FieldId::Attribute(id) => match self.op.0.attributes[id].encoding {
                Encoding::Attribute | Encoding::Of(_) | Encoding::Number(_) | Encoding::Array(_) => DataKind::Attribute,
                Encoding::Unit | Encoding::Bool => DataKind::Bool,
                Encoding::Integer(_) => DataKind::Integer,
                Encoding::Float(_) => DataKind::Float,
                Encoding::String | Encoding::SymbolName | Encoding::FlatSymbolRef => DataKind::String,
                Encoding::Type => DataKind::Type,
                Encoding::IntArray(_) => DataKind::Integers,
                Encoding::Enum(def) => DataKind::Enum(EnumDecl(def)),
            },
        }
    }

    /// What each item must meet. A successor has no constraint.
    pub fn constraint(self) -> Option<Constraint> {
        let op = self.op.0;
        let (table, on) = match self.id {
            FieldId::Operand(id) => (op.operands[id].constraint, Some(Sort::Type)),
            FieldId::Result(id) => (op.results[id].constraint, Some(Sort::Type)),
            FieldId::Attribute(id) => (op.attributes[id].constraint, Some(Sort::Attribute)),
            FieldId::Region(id) => (op.regions[id].constraint, None),
            FieldId::Successor(_) => return None,
        };
        Some(Constraint { table, on })
    }

    /// The default of an attribute or a property, if the spec gives one.
    pub fn default(self, cx: &Context) -> Option<Data> {
        let FieldId::Attribute(id) = self.id else { return None };
        self.op.0.attributes[id].default(cx).map(|default| self.decode(cx, id, default))
    }

    /// Whether it is a result whose type a builder finds, by a constraint, a relation or the `infer` hook.
    pub fn is_inferred(self) -> bool {
        let FieldId::Result(id) = self.id else { return false };
        self.op.0.hooks.infer.is_some() || self.op.0.built_results.iter().any(|step| step.target == Place::Result(id))
    }

    /// What it holds in `op`, as [`data_kind`](Self::data_kind) and [`arity`](Self::arity) say. An attribute that is
    /// not there reads as its default.
    ///
    /// `op` need not be valid. A part that it lacks is then [`Data::Absent`], and an attribute that breaks its
    /// constraint is a [`Data::Attribute`].
    ///
    /// # Errors
    /// If `op` is of another kind.
    pub fn read(self, ir: &Ir, op: impl Into<Op>) -> Result<Data> {
        let op = op.into();
        if OpDecl::of(ir, op) != Some(self.op) {
            let (found, wanted) = (op.name(ir).as_str(ir), self.op.name());
            return Err(Diagnostic::error(format!("cannot read '{}' of '{wanted}' from '{found}'", self.name())));
        }
        Ok(match self.id {
            FieldId::Operand(id) => match self.op.0.operands[id].arity {
                def::Arity::Nested(sizes) => nested_operands(ir, op, id, sizes).into(),
                _ => self.items(operands(ir, op, id)),
            },
            FieldId::Result(id) => self.items(results(ir, op, id)),
            FieldId::Region(id) => self.items(regions_from(ir, op, id)),
            FieldId::Successor(id) => self.items(successors_from(ir, op, id)),
            FieldId::Attribute(id) => match op.slots(ir)[id] {
                Some(attribute) => self.decode(ir, id, attribute),
                None if matches!(self.op.0.attributes[id].encoding, Encoding::Unit) => false.into(),
                None => self.default(ir).into(),
            },
        })
    }

    /// The attribute that stores `data` in it, for [`Op::set_attribute`] or an [`OpState`](crate::OpState). With
    /// `None` the field is to be left out, as for a unit attribute that is false.
    ///
    /// # Errors
    /// If it is neither an attribute nor a property, or `data` does not suit it.
    pub fn encode(self, cx: &Context, data: Data) -> Result<Option<Attribute>> {
        let FieldId::Attribute(id) = self.id else { return Err(self.refusal("holds no attribute")) };
        build::attribute(cx, &self.op.0.attributes[id], self.data_kind(), data).map_err(|why| self.refusal(&why))
    }

    pub(super) fn refusal(self, why: &str) -> Diagnostic {
        Diagnostic::error(format!("the field '{}' of '{}' {why}", self.name(), self.op.name()))
    }

    fn items<T: Copy + Into<Data>>(self, items: &[T]) -> Data {
        if self.arity() == Arity::Variadic { items.into() } else { items.first().copied().into() }
    }

    fn decode(self, cx: &Context, id: AttributeId, attribute: Attribute) -> Data {
        let field = &self.op.0.attributes[id];
        if !field.constraint.admits_attribute(cx, attribute) {
            return attribute.into();
        }
        match (self.data_kind(), field.encoding.decode(cx, attribute)) {
            // A word cannot tell a large unsigned number from a negative one.
            (DataKind::Integer, _) => attribute.cast::<IntegerAttr>(cx).map(|integer| integer.value(cx)).into(),
            (_, Param::Absent) => attribute.into(),
            (kind, param) => kind.read(&param),
        }
    }
}

impl std::fmt::Debug for FieldDecl {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("FieldDecl").field(&self.op.name()).field(&self.name()).finish()
    }
}
