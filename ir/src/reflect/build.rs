//! Building an op from its fields by name.
//!
//! All the data is checked first. The builder that generated code uses then does the rest, so both give the same op.

use super::data::Unfit;
use super::field::FieldId;
use super::{Arity, Data, DataKind, FieldDecl, OpDecl, names};
use crate::context::def::{
    self, AttrField, AttributeId, Encoding, OperandId, Place, Presence, RegionId, RelationKind, ResultId, Sizing,
    ValueField,
};
use crate::context::{Attribute, Context, Param, Type};
use crate::graph::field::OpBuilder;
use crate::graph::{Block, Builder, Op, Value};
use crate::prelude::builtin::{IntegerAttr, IntegerType, Signedness};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::support::number::Integer;

/// The checked data of each field.
#[derive(Default)]
struct FieldData {
    /// A list of lists for a `VariadicOfVariadic` field, and one list for any other.
    operands: Vec<Vec<Vec<Value>>>,
    result_types: Vec<Vec<Type>>,
    attributes: Vec<(AttributeId, Attribute)>,
    /// The argument types of each entry block.
    entries: Vec<(RegionId, Vec<Type>)>,
    successors: Vec<Block>,
}

pub(super) fn op(op: OpDecl, b: &mut Builder<'_>, given: Vec<(&str, Data)>) -> Result<Op> {
    let mut fields = FieldData::default();
    for (field, data) in op.fields().zip(names::arrange(op.name(), "field", given, &op.field_names())?) {
        let added = fields.add(b, field, data.unwrap_or(Data::Absent));
        added.map_err(|why| field.refusal(&why))?;
    }
    let operand_counts = fields.operands.iter().map(|lists| lists.iter().map(Vec::len).sum());
    check_even(op, op.0.operands, op.0.operand_sizing, &operand_counts.collect::<Vec<_>>())?;
    if !op.fields().any(FieldDecl::is_inferred) {
        check_even(
            op,
            op.0.results,
            op.0.result_sizing,
            &fields.result_types.iter().map(Vec::len).collect::<Vec<_>>(),
        )?;
    }
    Ok(fields.build(op, b))
}

/// With no segment sizes, an op shares its values out evenly, and so would move some to another field.
fn check_even(op: OpDecl, fields: &[ValueField], sizing: Sizing, counts: &[usize]) -> Result<()> {
    let is_shared = |field: &ValueField| sizing == Sizing::Even && field.arity != def::Arity::Single;
    let mut shared = fields.iter().zip(counts).filter(|(field, _)| is_shared(field));
    let Some((first, count)) = shared.next() else { return Ok(()) };
    let Some((other, other_count)) = shared.find(|other| other.1 != count) else { return Ok(()) };
    let (op, first, other) = (op.name(), first.name, other.name);
    Err(Diagnostic::error(format!(
        "the fields '{first}' and '{other}' of '{op}' must have the same length, not {count} and {other_count}"
    )))
}

impl FieldData {
    fn add(&mut self, cx: &Context, field: FieldDecl, data: Data) -> Result<(), Unfit> {
        let arity = field.arity();
        match field.id {
            FieldId::Operand(_) if arity == Arity::VariadicOfVariadic => {
                self.operands.push(items(arity, data, |list| list.into_list(Data::into_value))?)
            }
            FieldId::Operand(_) => self.operands.push(vec![items(arity, data, Data::into_value)?]),
            FieldId::Result(_) if !field.is_inferred() => self.result_types.push(items(arity, data, Data::into_type)?),
            FieldId::Result(_) if data == Data::Absent => self.result_types.push(Vec::new()),
            FieldId::Result(_) => return Err("has an inferred type, so leave it out".to_owned()),
            FieldId::Attribute(id) => {
                let attribute = attribute(cx, &field.op.0.attributes[id], field.data_kind(), data)?;
                self.attributes.extend(attribute.map(|attribute| (id, attribute)));
            }
            FieldId::Region(_) if data == Data::Absent => {}
            FieldId::Region(id) => {
                for types in items(arity, data, |types| types.into_list(Data::into_type))? {
                    self.entries.push((id, types));
                }
            }
            FieldId::Successor(_) => self.successors.append(&mut items(arity, data, Data::into_block)?),
        }
        Ok(())
    }

    fn build(&self, op: OpDecl, b: &mut Builder<'_>) -> Op {
        let operands: Vec<Vec<&[Value]>> =
            self.operands.iter().map(|lists| lists.iter().map(Vec::as_slice).collect()).collect();
        let mut builder = OpBuilder::new(op.0);
        for (id, lists) in OperandId::all(&operands).zip(&operands) {
            match (FieldDecl { op, id: FieldId::Operand(id) }).arity() {
                Arity::VariadicOfVariadic => builder.nested_operands(id, lists),
                _ => builder.operands(id, lists[0]),
            }
        }
        for (id, types) in ResultId::all(&self.result_types).zip(&self.result_types) {
            builder.result_types(id, types);
        }
        for &(id, attribute) in &self.attributes {
            builder.attribute(id, Param::Attr(attribute));
        }
        for (id, types) in &self.entries {
            let gives_arguments =
                |kind| matches!(kind, RelationKind::Derived(it) if it.target == Place::Arguments(*id));
            let are_related = types.is_empty() && op.0.relations.iter().any(|relation| gives_arguments(relation.kind));
            builder.body(*id, (!are_related).then_some(types), Box::new(|_, _| {}));
        }
        builder.successors(&self.successors);
        builder.build(b)
    }
}

fn items<T>(arity: Arity, data: Data, item: impl Fn(Data) -> Result<T, Unfit>) -> Result<Vec<T>, Unfit> {
    match arity {
        _ if arity != Arity::Single && data == Data::Absent => Ok(Vec::new()),
        Arity::Single | Arity::Optional => Ok(vec![item(data)?]),
        _ => data.into_list(item),
    }
}

/// `None` leaves the field absent, or at its default.
pub(super) fn attribute(
    cx: &Context,
    field: &AttrField,
    kind: DataKind,
    data: Data,
) -> Result<Option<Attribute>, Unfit> {
    let param = match (field.encoding, data) {
        (_, Data::Absent) if !matches!(field.presence, Presence::Required) => return Ok(None),
        (_, Data::Attribute(attribute)) => Param::Attr(attribute),
        (Encoding::Integer(ty), Data::Integer(value)) => {
            let ty = ty.build(cx);
            let unfit = || format!("cannot hold {value}, since its type is '{}'", ty.display(cx));
            Param::Attr(integer(cx, ty, &value).ok_or_else(unfit)?)
        }
        (_, data) => kind.store(data)?,
    };
    field.encoding.encode(cx, param).map(|attribute| field.constraint.demand_attribute(cx, attribute)).transpose()
}

/// `None` if `value` is out of the range of `ty`.
fn integer(cx: &Context, ty: Type, value: &Integer) -> Option<Attribute> {
    let (width, signedness) =
        ty.cast::<IntegerType>(cx).map_or((64, Signedness::Signed), |ty| (ty.width(cx), ty.signedness(cx)));
    let fits = (signedness != Signedness::Unsigned && value.fits_signed(width))
        || (signedness != Signedness::Signed && value.fits_unsigned(width));
    IntegerAttr::try_new(cx, ty, value.clone()).ok().filter(|_| fits).map(Attribute::from)
}
