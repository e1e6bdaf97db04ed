//! Making and reading types, attributes, locations and affine expressions.
//!
//! [`make`] and [`parameter`] serve every kind by reflection. The other functions are for what is computed, and for
//! what a front end makes for nearly every op.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput};
use tomlir::builtin::{ArrayAttr, DenseArrayAttr, DenseElementsAttr, FloatAttr, IntegerAttr, MemRefType, StringAttr};
use tomlir::interfaces::TypedAttr;
use tomlir::number::{Float, FloatKind};
use tomlir::reflect::{AttributeDecl, Data, DataKind, ParameterDecl, TypeDecl};
use tomlir::text::{Blob, limits};
use tomlir::{Attribute, Diagnostic, Ir, Location, Type};

use crate::context::{Answer, Call, Context, State};
use crate::data::{BigInteger, bytes, data};
use crate::error::{Error, Result};
use crate::handle::{Item, Key, Native, Subject, classes};
use crate::reply::{self, IntoReply};

const INVALID_TYPE: &str = "Invalid type";
const INVALID_ATTRIBUTE: &str = "Invalid attribute";

/// `item`, unless it nests deeper than text may.
pub(crate) fn within_limits(ir: &Ir, item: impl Into<Item>) -> Result<Item> {
    let item = item.into();
    let (depth, limit) = match item {
        Item::Type(ty) => (ty.depth(ir), limits::ATTRIBUTE_DEPTH),
        Item::Attribute(attribute) => (attribute.depth(ir), limits::ATTRIBUTE_DEPTH),
        Item::AffineExpr(expr) => (expr.depth(ir), limits::AFFINE_DEPTH),
        _ => return Ok(item),
    };
    if depth > limit { Err(Error::value(format!("nesting exceeds the limit of {limit} levels"))) } else { Ok(item) }
}

pub(crate) fn as_location(state: &State, key: Key<Attribute>) -> Result<Location> {
    let location = Location::from_attribute(&state.ir, state.get(key)?);
    location.ok_or_else(|| pyo3::exceptions::PyTypeError::new_err("expected a location, but got an attribute").into())
}

#[pyfunction]
pub(crate) fn kind(item: Subject<'_, Item>) -> Answer<'_> {
    item.read(|ir, item| reply::kind(ir, item).into_owned())
}

/// The same item, as the class of its kind.
#[pyfunction]
pub(crate) fn downcast(item: Subject<'_, Item>) -> Answer<'_> {
    item.read(|_, item| item)
}

#[pyfunction]
pub(crate) fn attribute_type(attribute: Subject<'_, Attribute>) -> Answer<'_> {
    attribute.read(|ir, attribute| attribute.cast::<TypedAttr>(ir).map_or(Type::NONE, |typed| typed.ty(ir)))
}

/// The type, or else the attribute, that is called `name` and has these parameters.
#[pyfunction]
pub(crate) fn make<'py>(
    context: &Bound<'py, Context>,
    is_type: bool,
    name: &str,
    parameters: &Bound<'py, PyDict>,
) -> Answer<'py> {
    let mut given: Vec<(String, Data)> = Vec::new();
    for entry in parameters.items() {
        let (name, value): (String, Bound<'_, PyAny>) = entry.extract()?;
        given.push((name, data(context.get(), &value)?));
    }
    Call::on(context).run(|State { ir, .. }| {
        if is_type {
            let decl = TypeDecl::find(ir, name)?;
            let made = decl.make(ir, arguments(&mut given, &|name| decl.parameter(name).ok()));
            within_limits(ir, made.map_err(Error::refused(INVALID_TYPE))?)
        } else {
            let decl = AttributeDecl::find(ir, name)?;
            let made = decl.make(ir, arguments(&mut given, &|name| decl.parameter(name).ok()));
            within_limits(ir, made.map_err(Error::refused(INVALID_ATTRIBUTE))?)
        }
    })
}

/// Takes the data out of `given`. Python has a float's format as its name.
fn arguments<'a>(
    given: &'a mut [(String, Data)],
    find: &dyn Fn(&str) -> Option<ParameterDecl>,
) -> Vec<(&'a str, Data)> {
    let argument = |(name, data): &'a mut (String, Data)| match std::mem::replace(data, Data::Absent) {
        Data::String(text) if find(name).is_some_and(|it| it.data_kind() == DataKind::FloatKind) => {
            (name.as_str(), FloatKind::from_name(&text).map_or(Data::String(text), Data::FloatKind))
        }
        data => (name.as_str(), data),
    };
    given.iter_mut().map(argument).collect()
}

#[pyfunction]
pub(crate) fn parameter<'py>(item: Subject<'py, Item>, name: &str) -> Answer<'py> {
    item.run(|State { ir, .. }, item| match item {
        Item::Type(ty) => Ok(TypeDecl::of(ir, ty).read(ir, ty, name)?),
        Item::Attribute(attribute) => Ok(AttributeDecl::of(ir, attribute).read(ir, attribute, name)?),
        _ => Err(Error::value("only types and attributes have parameters")),
    })
}

#[pyfunction]
pub(crate) fn bit_width(ty: Subject<'_, Type>) -> Answer<'_> {
    ty.read(|ir, ty| ty.bit_width(ir))
}

#[pyfunction]
pub(crate) fn strides_and_offset(ty: Subject<'_, Type>) -> Answer<'_> {
    ty.read(|ir, ty| ty.cast::<MemRefType>(ir)?.strides_and_offset(ir))
}

/// `value` is wrapped to the width of `type`.
#[pyfunction]
pub(crate) fn integer_attribute(r#type: Subject<'_, Type>, value: BigInteger) -> Answer<'_> {
    let call = r#type.call();
    let made = call.locked(|state| {
        IntegerAttr::try_new(&state.ir, state.get(r#type.key)?, value.0).map_err(Error::refused(INVALID_ATTRIBUTE))
    })?;
    classes::IntegerAttr::object(call.context.py(), call.target(Attribute::from(made)))
}

#[pyfunction]
pub(crate) fn float_attribute(ty: Subject<'_, Type>, value: f64) -> Answer<'_> {
    ty.run(|State { ir, .. }, ty| match ty.float_kind(ir) {
        Some(kind) => Ok(Attribute::from(FloatAttr::of(ir, Float::from_f64(kind, value)))),
        None => Err(Error::Refused(INVALID_ATTRIBUTE, Diagnostic::error("expected floating point type"))),
    })
}

#[pyfunction]
pub(crate) fn float_value(attribute: Subject<'_, Attribute>) -> Answer<'_> {
    attribute.read(|ir, attribute| Some(attribute.cast::<FloatAttr>(ir)?.value(ir).to_f64()))
}

#[pyfunction]
pub(crate) fn string_attribute<'py>(context: &Bound<'py, Context>, value: &Bound<'py, PyAny>) -> Answer<'py> {
    let bytes = bytes(value)?;
    Call::on(context).run(|state| Ok(Attribute::from(StringAttr::new(&state.ir, bytes, None))))
}

/// A number of a dense array, or an attribute of an array or of dense elements. `None` if there is no such.
#[pyfunction]
pub(crate) fn element(attribute: Subject<'_, Attribute>, index: usize) -> Answer<'_> {
    attribute.read(|ir, attribute| {
        if let Some(array) = attribute.cast::<ArrayAttr>(ir) {
            return array.elements(ir).get(index).copied().map(Data::Attribute);
        }
        let Some(array) = attribute.cast::<DenseArrayAttr>(ir) else {
            return attribute.cast::<DenseElementsAttr>(ir)?.get(ir, index).map(Data::Attribute);
        };
        match array.floats(ir) {
            Some(mut floats) => floats.nth(index).map(|float| Data::Float(float.to_f64())),
            None => array.integers(ir)?.nth(index).map(Data::Integer),
        }
    })
}

/// The length of an array, dense or not.
#[pyfunction]
pub(crate) fn element_count(attribute: Subject<'_, Attribute>) -> Answer<'_> {
    attribute.read(|ir, attribute| match attribute.cast::<ArrayAttr>(ir) {
        Some(array) => Some(array.elements(ir).len()),
        None => Some(attribute.cast::<DenseArrayAttr>(ir)?.len(ir)),
    })
}

#[pyfunction]
pub(crate) fn is_splat(attribute: Subject<'_, Attribute>) -> Answer<'_> {
    attribute.read(|ir, attribute| attribute.cast::<DenseElementsAttr>(ir).is_some_and(|dense| dense.is_splat(ir)))
}

/// Keeps `data` for `dense_resource`, and gives its key: `name`, with a number after it if that is taken.
#[pyfunction]
pub(crate) fn store_blob<'py>(context: &Bound<'py, Context>, name: &str, data: &[u8], alignment: u32) -> Answer<'py> {
    Call::on(context).run(|State { ir, .. }| {
        if !alignment.is_power_of_two() {
            return Err(Error::value(format!("the alignment {alignment} is not a power of two")));
        }
        let (mut key, mut number) = (name.to_owned(), 0);
        while ir.blob(&key).is_some() {
            number += 1;
            key = format!("{name}_{number}");
        }
        ir.set_blob(&key, Blob::new(data.to_vec(), alignment));
        Ok(key)
    })
}

#[pyfunction]
pub(crate) fn file_location<'py>(
    context: &Bound<'py, Context>,
    file: &str,
    start: (u32, u32),
    end: (u32, u32),
) -> Answer<'py> {
    Call::on(context).run(|state| Ok(Location::file_range(&state.ir, file, start, end)))
}

#[pyfunction]
pub(crate) fn fused_location<'py>(
    context: &Bound<'py, Context>,
    locations: Vec<Key<Attribute>>,
    metadata: Option<Key<Attribute>>,
) -> Answer<'py> {
    Call::on(context).run(|state| {
        let locations = locations.iter().map(|&key| as_location(state, key)).collect::<Result<Vec<_>>>()?;
        let metadata = metadata.map(|key| state.get(key)).transpose()?;
        within_limits(&state.ir, Location::fused(&state.ir, locations, metadata).to_attribute(&state.ir))
    })
}

/// `kind` is `constant`, `dim` or `symbol`.
#[pyfunction]
pub(crate) fn affine_leaf<'py>(context: &Bound<'py, Context>, kind: &str, value: i64) -> Answer<'py> {
    Call::on(context).run(|State { ir, .. }| match (kind, u32::try_from(value)) {
        ("constant", _) => Ok(AffineExpr::constant(ir, value)),
        ("dim", Ok(position)) if position < u32::MAX => Ok(AffineExpr::dim(ir, position)),
        ("symbol", Ok(position)) if position < u32::MAX => Ok(AffineExpr::symbol(ir, position)),
        _ => Err(Error::value(format!("there is no {kind} at position {value}"))),
    })
}

#[pyfunction]
pub(crate) fn affine_binary<'py>(kind: &str, left: Subject<'py, AffineExpr>, right: Key<AffineExpr>) -> Answer<'py> {
    left.run(|state, left| {
        let op = match kind {
            "add" => AffineBinaryOp::Add,
            "mul" => AffineBinaryOp::Mul,
            "mod" => AffineBinaryOp::Mod,
            "floordiv" => AffineBinaryOp::FloorDiv,
            "ceildiv" => AffineBinaryOp::CeilDiv,
            _ => return Err(Error::value(format!("there is no affine operator '{kind}'"))),
        };
        within_limits(&state.ir, AffineExpr::binary(&state.ir, op, left, state.get(right)?))
    })
}

/// The value of a constant, the position of an input, or the two sides of anything else.
#[pyfunction]
pub(crate) fn affine_parts(expr: Subject<'_, AffineExpr>) -> Answer<'_> {
    expr.read(|ir, expr| match expr.kind(ir) {
        AffineExprKind::Constant(value) => value.into_reply(ir),
        AffineExprKind::Input(AffineInput::Dim(position) | AffineInput::Symbol(position)) => position.into_reply(ir),
        AffineExprKind::Binary(_, left, right) => (left, right).into_reply(ir),
    })
}

#[pyfunction]
pub(crate) fn affine_substitute(
    expr: Subject<'_, AffineExpr>,
    dims: Vec<Key<AffineExpr>>,
    symbols: Vec<Key<AffineExpr>>,
) -> Answer<'_> {
    expr.run(|state, expr| {
        within_limits(&state.ir, expr.substitute(&state.ir, &state.get_all(&dims)?, &state.get_all(&symbols)?))
    })
}

#[pyfunction]
pub(crate) fn affine_simplify(expr: Subject<'_, AffineExpr>) -> Answer<'_> {
    expr.read(|ir, expr| expr.simplify(ir))
}
