//! What a call gives: first as plain data, made under the lock, and then as Python objects.

use std::borrow::Cow;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyInt, PyList, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput};
use tomlir::builtin::{DenseArrayAttr, DenseElementsAttr, IntegerAttr, SymbolRefAttr};
use tomlir::number::Integer;
use tomlir::reflect::{AttributeDecl, Data, TypeDecl};
use tomlir::{Attribute, Diagnostic, Ir, Location, NamedAttribute, Type};

use crate::context::{Answer, Call, Context};
use crate::handle::classes::{self, OpResult, Operation};
use crate::handle::{Handle, Item, Native, Part, Target};
use crate::ownership::Root;
use crate::package::Package;

/// The commonest kind of attribute, for which no string is made.
const INTEGER: &str = "attribute/builtin.integer";

pub(crate) enum Reply {
    None,
    Bool(bool),
    Integer(Integer),
    Float(f64),
    Text(String),
    Bytes(Vec<u8>),
    /// With its [`kind`].
    Item(Item, Cow<'static, str>),
    List(Vec<Reply>),
    Tuple(Vec<Reply>),
}

impl Reply {
    pub(crate) fn into_object<'py>(self, context: &Bound<'py, Context>, root: Option<&Arc<Root>>) -> Answer<'py> {
        let py = context.py();
        let objects = |items: Vec<Self>| -> PyResult<Vec<_>> {
            items.into_iter().map(|item| item.into_object(context, root)).collect()
        };
        match self {
            Self::None => Ok(py.None().into_bound(py)),
            Self::Bool(value) => value.into_bound_py_any(py),
            Self::Integer(value) => integer(py, &value),
            Self::Float(value) => value.into_bound_py_any(py),
            Self::Text(text) => text.into_bound_py_any(py),
            Self::Bytes(bytes) => Ok(PyBytes::new(py, &bytes).into_any()),
            Self::List(items) => PyList::new(py, objects(items)?).map(Bound::into_any),
            Self::Tuple(items) => PyTuple::new(py, objects(items)?).map(Bound::into_any),
            Self::Item(item, kind) => handle(py, Call { context, root }.target(item), &kind),
        }
    }
}

fn handle<'py>(py: Python<'py>, target: Target, kind: &str) -> Answer<'py> {
    let can_be_cast = matches!(target.item, Item::Type(_) | Item::Value(_));
    let object = match kind {
        "operation" => Operation::object(py, target)?,
        "value/result" => OpResult::object(py, target)?,
        INTEGER => classes::IntegerAttr::object(py, target)?,
        _ => {
            let class = Package::get(py)?.classes.bind(py).get_item(kind)?;
            let object = class.getattr(intern!(py, "__new__"))?.call1((&class,))?;
            object.cast::<Handle>()?.get().fill(target)?;
            object
        }
    };
    if can_be_cast { cast(object) } else { Ok(object) }
}

/// What a user's caster makes of a type or a value.
#[inline(always)]
pub(crate) fn cast(object: Bound<'_, PyAny>) -> Answer<'_> {
    let py = object.py();
    let package = Package::get(py)?;
    if package.casters.bind(py).is_empty() { Ok(object) } else { package.cast.bind(py).call1((object,)) }
}

fn integer<'py>(py: Python<'py>, value: &Integer) -> Answer<'py> {
    if let Some(small) = value.to_i64() {
        return small.into_bound_py_any(py);
    }
    let mut bits = 128;
    while !value.fits_signed(bits) {
        bits *= 2;
    }
    let mut bytes = vec![0; bits as usize / 8];
    value.write_le_bytes(&mut bytes);
    let is_signed = [("signed", true)].into_py_dict(py)?;
    py.get_type::<PyInt>().call_method("from_bytes", (PyBytes::new(py, &bytes), "little"), Some(&is_signed))
}

/// What picks the class of `item`: a path from the general to the particular, such as `type/builtin.float/f32`. The
/// class is the one that is registered for the longest start of it.
pub(crate) fn kind(ir: &Ir, item: Item) -> Cow<'static, str> {
    match item {
        Item::Op(_) => "operation".into(),
        Item::Block(_) => "block".into(),
        Item::Region(_) => "region".into(),
        Item::Value(value) if value.defining_op(ir).is_some() => "value/result".into(),
        Item::Value(_) => "value/argument".into(),
        Item::AffineExpr(expr) => affine_kind(ir, expr).into(),
        Item::Type(ty) => path("type", &TypeDecl::of(ir, ty).name(), ty.float_kind(ir).map(|it| it.name().into())),
        Item::Attribute(it) if it.cast::<IntegerAttr>(ir).is_some_and(|it| it.ty(ir) != Type::I1) => INTEGER.into(),
        Item::Attribute(it) => path("attribute", &AttributeDecl::of(ir, it).name(), attribute_detail(ir, it)),
    }
}

fn path(sort: &str, name: &str, detail: Option<Cow<'_, str>>) -> Cow<'static, str> {
    detail.map_or_else(|| [sort, name].join("/"), |detail| [sort, name, &detail].join("/")).into()
}

/// What MLIR tells apart among the attributes of one declaration.
fn attribute_detail(ir: &Ir, attribute: Attribute) -> Option<Cow<'static, str>> {
    if let Some(integer) = attribute.cast::<IntegerAttr>(ir) {
        (integer.ty(ir) == Type::I1).then_some("i1".into())
    } else if let Some(reference) = attribute.cast::<SymbolRefAttr>(ir) {
        reference.as_flat(ir).map(|_| "flat".into())
    } else if let Some(array) = attribute.cast::<DenseArrayAttr>(ir) {
        Some(array.element_type(ir).display(ir).to_string().into())
    } else {
        let element = Type::from(attribute.cast::<DenseElementsAttr>(ir)?.ty(ir)).element_type_or_self(ir);
        element.is_number(ir).then(|| if element.float_kind(ir).is_some() { "float" } else { "integer" }.into())
    }
}

fn affine_kind(ir: &Ir, expr: AffineExpr) -> &'static str {
    match expr.kind(ir) {
        AffineExprKind::Constant(_) => "affine/constant",
        AffineExprKind::Input(AffineInput::Dim(_)) => "affine/dim",
        AffineExprKind::Input(AffineInput::Symbol(_)) => "affine/symbol",
        AffineExprKind::Binary(AffineBinaryOp::Add, ..) => "affine/binary/add",
        AffineExprKind::Binary(AffineBinaryOp::Mul, ..) => "affine/binary/mul",
        AffineExprKind::Binary(AffineBinaryOp::Mod, ..) => "affine/binary/mod",
        AffineExprKind::Binary(AffineBinaryOp::FloorDiv, ..) => "affine/binary/floordiv",
        AffineExprKind::Binary(AffineBinaryOp::CeilDiv, ..) => "affine/binary/ceildiv",
    }
}

pub(crate) trait IntoReply {
    fn into_reply(self, ir: &Ir) -> Reply;
}

impl<T: Part> IntoReply for T {
    fn into_reply(self, ir: &Ir) -> Reply {
        Reply::Item(self.into(), kind(ir, self.into()))
    }
}

macro_rules! plain_replies {
    ($($rust:ty: |$value:pat_param| $reply:expr;)*) => {$(
        impl IntoReply for $rust {
            fn into_reply(self, _: &Ir) -> Reply {
                let $value = self;
                $reply
            }
        }
    )*};
}

plain_replies! {
    Reply: |reply| reply;
    (): |()| Reply::None;
    bool: |value| Reply::Bool(value);
    i64: |value| Reply::Integer(value.into());
    u32: |value| Reply::Integer(value.into());
    usize: |value| Reply::Integer(value.into());
    f64: |value| Reply::Float(value);
    String: |text| Reply::Text(text);
}

impl<T: IntoReply> IntoReply for Option<T> {
    fn into_reply(self, ir: &Ir) -> Reply {
        self.map_or(Reply::None, |item| item.into_reply(ir))
    }
}

impl<T: IntoReply> IntoReply for Vec<T> {
    fn into_reply(self, ir: &Ir) -> Reply {
        Reply::List(self.into_iter().map(|item| item.into_reply(ir)).collect())
    }
}

impl<A: IntoReply, B: IntoReply> IntoReply for (A, B) {
    fn into_reply(self, ir: &Ir) -> Reply {
        Reply::Tuple(vec![self.0.into_reply(ir), self.1.into_reply(ir)])
    }
}

impl IntoReply for Location {
    fn into_reply(self, ir: &Ir) -> Reply {
        self.to_attribute(ir).into_reply(ir)
    }
}

impl IntoReply for NamedAttribute {
    fn into_reply(self, ir: &Ir) -> Reply {
        (Attribute::from(self.name), self.value).into_reply(ir)
    }
}

/// Its severity, location, message and notes.
impl IntoReply for &Diagnostic {
    fn into_reply(self, ir: &Ir) -> Reply {
        Reply::Tuple(vec![
            Reply::Text(self.severity().to_string()),
            self.location(ir).into_reply(ir),
            Reply::Text(self.message().to_owned()),
            self.hints().iter().chain(self.notes()).collect::<Vec<_>>().into_reply(ir),
        ])
    }
}

impl IntoReply for Data {
    fn into_reply(self, ir: &Ir) -> Reply {
        match self {
            Self::Bool(value) => Reply::Bool(value),
            Self::Integer(value) => Reply::Integer(value),
            Self::Float(value) => Reply::Float(value),
            Self::String(text) => Reply::Text(text),
            Self::Bytes(bytes) => Reply::Bytes(bytes),
            Self::Type(ty) => ty.into_reply(ir),
            Self::Attribute(attribute) => attribute.into_reply(ir),
            Self::FloatKind(kind) => Reply::Text(kind.name().to_owned()),
            Self::AffineExpr(expr) => expr.into_reply(ir),
            Self::NamedAttribute(entry) => entry.into_reply(ir),
            Self::List(items) => items.into_reply(ir),
            _ => Reply::None,
        }
    }
}
