//! Python objects as the data of a parameter or of an attribute field.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBool, PyBytes, PyDict, PyFloat, PyInt, PyString};
use tomlir::number::Integer;
use tomlir::reflect::Data;
use tomlir::{Attribute, NamedAttribute};

use crate::context::Context;
use crate::handle::{Handle, Item, Key, Part, wrong_kind};

/// Anything with `__index__`, of any size.
pub(crate) struct BigInteger(pub(crate) Integer);

impl FromPyObject<'_, '_> for BigInteger {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(small) = object.extract::<i64>() {
            return Ok(Self(small.into()));
        }
        let py = object.py();
        let value = py.import("operator")?.call_method1("index", (object,))?;
        let length = value.call_method0("bit_length")?.extract::<u32>()? / 8 + 1;
        let bytes = value.call_method("to_bytes", (length, "little"), Some(&[("signed", true)].into_py_dict(py)?))?;
        Ok(Self(Integer::from_le_bytes(bytes.extract()?).wrap_signed(length.saturating_mul(8))))
    }
}

/// A `str` or `bytes`.
pub(crate) fn bytes<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<&'a [u8]> {
    match object.cast::<PyString>() {
        Ok(text) => text.to_str().map(str::as_bytes),
        Err(_) => object.cast::<PyBytes>().map(|it| it.as_bytes()).map_err(|_| wrong_kind("str or bytes", object)),
    }
}

/// A dictionary is a list of named attributes, and anything else that can be iterated a list.
pub(crate) fn data(context: &Context, object: &Bound<'_, PyAny>) -> PyResult<Data> {
    if let Ok(dictionary) = object.cast::<PyDict>() {
        return dictionary.items().iter().map(|entry| named_attribute(context, &entry)).collect();
    }
    match exact_item(context, object)? {
        Some(data) => Ok(data),
        None => match object.try_iter() {
            Ok(items) => items.map(|each| item(context, &each?)).collect(),
            Err(_) => item(context, object),
        },
    }
}

fn named_attribute(context: &Context, entry: &Bound<'_, PyAny>) -> PyResult<NamedAttribute> {
    let (name, value): (String, Key<Attribute>) = entry.extract()?;
    context.id.admit(value.context, Attribute::NOUN)?;
    Ok(NamedAttribute::new(&context.lock(entry.py()).ir, &name, value.part))
}

/// What is not a list. It may be a number of NumPy's.
fn item(context: &Context, object: &Bound<'_, PyAny>) -> PyResult<Data> {
    if let Some(data) = exact_item(context, object)? {
        return Ok(data);
    }
    let number = object.extract().map(|BigInteger(value)| value.into()).or_else(|_| object.extract().map(Data::Float));
    number.map_err(|_| wrong_kind("number, string, type or attribute", object))
}

fn exact_item(context: &Context, object: &Bound<'_, PyAny>) -> PyResult<Option<Data>> {
    Ok(Some(if let Ok(handle) = object.cast::<Handle>() {
        let key = handle.get().key()?;
        let (data, noun) = match key.part {
            Item::Type(ty) => (ty.into(), "type"),
            Item::Attribute(attribute) => (attribute.into(), "attribute"),
            Item::AffineExpr(expr) => (expr.into(), "affine expression"),
            _ => return Err(wrong_kind("type or attribute", object)),
        };
        context.id.admit(key.context, noun)?;
        data
    } else if object.is_none() {
        Data::Absent
    } else if object.is_instance_of::<PyBool>() {
        Data::Bool(object.extract()?)
    } else if object.is_instance_of::<PyInt>() {
        Data::Integer(object.extract::<BigInteger>()?.0)
    } else if object.is_instance_of::<PyFloat>() {
        Data::Float(object.extract()?)
    } else if object.is_instance_of::<PyString>() {
        Data::String(object.extract()?)
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Data::Bytes(bytes.as_bytes().to_vec())
    } else {
        return Ok(None);
    }))
}
