//! What a field or a parameter holds.

use super::EnumDecl;
use crate::context::affine::AffineExpr;
use crate::context::{Attribute, NamedAttribute, Type};
use crate::graph::{Block, Region, Value};
use crate::support::number::{FloatKind, Integer};

/// What a field of an op, or a parameter of a type or an attribute, holds.
///
/// `From` makes one of a number, a string, a handle, or an `Option`, array, slice or `Vec` of those.
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub enum Data {
    /// An optional part that is not there.
    Absent,
    /// A boolean, or whether a unit attribute is there.
    Bool(bool),
    /// An integer.
    Integer(Integer),
    /// A float.
    Float(f64),
    /// Text, the name of a symbol, or the keyword of an enum's case.
    String(String),
    /// Raw bytes, or a string that is not UTF-8.
    Bytes(Vec<u8>),
    /// A type.
    Type(Type),
    /// An attribute.
    Attribute(Attribute),
    /// An operand or a result.
    Value(Value),
    /// A region.
    Region(Region),
    /// A successor.
    Block(Block),
    /// A format of floats.
    FloatKind(FloatKind),
    /// An affine expression.
    AffineExpr(AffineExpr),
    /// An entry of a dictionary.
    NamedAttribute(NamedAttribute),
    /// The items of a variadic field, of a list parameter, or of an array of integers.
    List(Vec<Data>),
}

/// The case of [`Data`] that a field or a parameter is read as. Where it holds a list, that is the case of each item.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum DataKind {
    /// [`Data::Bool`].
    Bool,
    /// [`Data::Integer`].
    Integer,
    /// A [`Data::List`] of integers, which one dense array attribute holds.
    Integers,
    /// [`Data::Float`]. It can be given as an integer too.
    Float,
    /// [`Data::String`], or [`Data::Bytes`] if it is not UTF-8.
    String,
    /// [`Data::Bytes`]. It can be given as a string too.
    Bytes,
    /// A [`Data::String`] with the keyword of a case, or those of several flags. It can be given as its number too.
    Enum(EnumDecl),
    /// [`Data::Type`].
    Type,
    /// [`Data::Attribute`].
    Attribute,
    /// [`Data::Value`].
    Value,
    /// [`Data::Region`].
    Region,
    /// [`Data::Block`].
    Block,
    /// [`Data::FloatKind`].
    FloatKind,
    /// [`Data::AffineExpr`].
    AffineExpr,
    /// [`Data::NamedAttribute`].
    NamedAttribute,
}

/// How many items a field or a parameter holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Arity {
    /// One.
    Single,
    /// One, or [`Data::Absent`].
    Optional,
    /// A [`Data::List`].
    Variadic,
    /// A list, or [`Data::Absent`]. Only a parameter can be so.
    OptionalVariadic,
    /// A list of lists. Only an operand can be so.
    VariadicOfVariadic,
}

macro_rules! conversions {
    ($($variant:ident: $($rust:ty),*;)*) => {$($(
        impl From<$rust> for Data {
            fn from(value: $rust) -> Self {
                Self::$variant(value.into())
            }
        }
    )*)*};
}

// There is none for `u8`, so that bytes never become a list of integers by mistake.
conversions! {
    Bool: bool;
    Integer: i32, i64, u32, u64, usize, Integer;
    Float: f64;
    String: &str, String;
    Type: Type;
    Attribute: Attribute;
    Value: Value;
    Region: Region;
    Block: Block;
    FloatKind: FloatKind;
    AffineExpr: AffineExpr;
    NamedAttribute: NamedAttribute;
}

impl<T: Into<Data>> From<Option<T>> for Data {
    fn from(item: Option<T>) -> Self {
        item.map_or(Self::Absent, T::into)
    }
}

impl<T: Into<Data>> FromIterator<T> for Data {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}

impl<T: Into<Data>> From<Vec<T>> for Data {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Into<Data>, const N: usize> From<[T; N]> for Data {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Into<Data> + Clone> From<&[T]> for Data {
    fn from(items: &[T]) -> Self {
        items.iter().cloned().collect()
    }
}

/// Why data does not suit a field or a parameter. It follows that one's name in an error.
pub(super) type Unfit = String;

macro_rules! handles {
    ($($method:ident: $variant:ident, $noun:literal;)*) => {$(
        pub(super) fn $method(self) -> Result<$variant, Unfit> {
            if let Self::$variant(item) = self { Ok(item) } else { Err(self.is_not($noun)) }
        }
    )*};
}

impl Data {
    pub(super) fn of_string(bytes: &[u8]) -> Self {
        std::str::from_utf8(bytes).map_or_else(|_| Self::Bytes(bytes.to_vec()), Self::from)
    }

    handles! {
        into_type: Type, "a type";
        into_attribute: Attribute, "an attribute";
        into_value: Value, "a value";
        into_block: Block, "a block";
        into_float_kind: FloatKind, "a float kind";
        into_affine_expr: AffineExpr, "an affine expression";
        into_named_attribute: NamedAttribute, "a named attribute";
        into_integer: Integer, "an integer";
    }

    pub(super) fn into_bool(self) -> Result<bool, Unfit> {
        if let Self::Bool(value) = self { Ok(value) } else { Err(self.is_not("a boolean")) }
    }

    pub(super) fn into_i64(self) -> Result<i64, Unfit> {
        let value = self.into_integer()?;
        value.to_i64().ok_or_else(|| format!("cannot hold {value}"))
    }

    pub(super) fn into_f64(self) -> Result<f64, Unfit> {
        match self {
            Self::Float(value) => Ok(value),
            Self::Integer(_) => Ok(self.into_i64()? as f64),
            _ => Err(self.is_not("a float")),
        }
    }

    pub(super) fn into_bytes(self) -> Result<Vec<u8>, Unfit> {
        match self {
            Self::String(text) => Ok(text.into()),
            Self::Bytes(bytes) => Ok(bytes),
            _ => Err(self.is_not("a string")),
        }
    }

    pub(super) fn into_list<T>(self, item: impl Fn(Self) -> Result<T, Unfit>) -> Result<Vec<T>, Unfit> {
        let Self::List(items) = self else { return Err(self.is_not("a list")) };
        let mut list = Vec::with_capacity(items.len());
        for data in items {
            list.push(item(data).map_err(|why| format!("has an item that {why}"))?);
        }
        Ok(list)
    }

    pub(super) fn is_not(&self, wanted: &str) -> Unfit {
        let found = match self {
            Self::Absent => return format!("must be {wanted}, but is missing"),
            Self::Bool(_) => "a boolean",
            Self::Integer(_) => "an integer",
            Self::Float(_) => "a float",
            Self::String(_) => "a string",
            Self::Bytes(_) => "bytes",
            Self::Type(_) => "a type",
            Self::Attribute(_) => "an attribute",
            Self::Value(_) => "a value",
            Self::Region(_) => "a region",
            Self::Block(_) => "a block",
            Self::FloatKind(_) => "a float kind",
            Self::AffineExpr(_) => "an affine expression",
            Self::NamedAttribute(_) => "a named attribute",
            Self::List(_) => "a list",
        };
        format!("must be {wanted}, not {found}")
    }
}
