//! The parameters of types and attributes, and how data is stored in one.

use super::data::Unfit;
use super::{Arity, Constraint, Data, DataKind, EnumDecl};
use crate::context::def::{ParamKind, Parameter, Sort};
use crate::context::{Context, FromParam, IntoParam, Param};
use crate::support::number::{FloatKind, Integer};

/// A parameter of a kind of type or attribute.
#[derive(Clone, Copy)]
pub struct ParameterDecl(pub(super) &'static Parameter);

identity!(ParameterDecl);

impl ParameterDecl {
    /// Its name in the spec.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Its documentation, in Markdown.
    pub fn doc(self) -> Option<&'static str> {
        self.0.doc
    }

    /// How many items it holds.
    pub fn arity(self) -> Arity {
        match (self.0.list, self.0.optional) {
            (false, false) => Arity::Single,
            (false, true) => Arity::Optional,
            (true, false) => Arity::Variadic,
            (true, true) => Arity::OptionalVariadic,
        }
    }

    /// What each item is read as.
    pub fn data_kind(self) -> DataKind {
        match self.0.kind {
            ParamKind::Bool => DataKind::Bool,
            ParamKind::Signed(_) | ParamKind::Unsigned(_) | ParamKind::Integer => DataKind::Integer,
            ParamKind::F64 => DataKind::Float,
            ParamKind::String => DataKind::String,
            ParamKind::Bytes => DataKind::Bytes,
            ParamKind::Enum(def) => DataKind::Enum(EnumDecl(def)),
            ParamKind::Type(..) => DataKind::Type,
            ParamKind::Attribute(..) => DataKind::Attribute,
            ParamKind::FloatKind => DataKind::FloatKind,
            ParamKind::AffineExpr => DataKind::AffineExpr,
            ParamKind::NamedAttribute => DataKind::NamedAttribute,
        }
    }

    /// What each item must meet, if it holds types or attributes.
    pub fn constraint(self) -> Option<Constraint> {
        match self.0.kind {
            ParamKind::Type(table, _) => Some(Constraint { table, on: Some(Sort::Type) }),
            ParamKind::Attribute(table, _) => Some(Constraint { table, on: Some(Sort::Attribute) }),
            _ => None,
        }
    }

    /// Its default, if the spec gives one.
    pub fn default(self, cx: &Context) -> Option<Data> {
        self.0.default.map(|default| self.read(&default.to_param(cx)))
    }

    pub(super) fn read(self, param: &Param<'_>) -> Data {
        match (self.0.kind, param) {
            (ParamKind::Unsigned(_), Param::Int(value)) => value.cast_unsigned().into(),
            (ParamKind::Integer, Param::Ints(_)) => Integer::from_param(param).into(),
            _ => self.data_kind().read(param),
        }
    }

    /// It checks the constraint too, since a `normalize` hook runs before that check and relies on it.
    pub(super) fn store(self, cx: &Context, data: Data) -> Result<Param<'static>, Unfit> {
        let data = match data {
            Data::Absent if self.0.default.is_some() => self.default(cx).into(),
            Data::Absent if self.arity() == Arity::Variadic => Data::List(Vec::new()),
            data => data,
        };
        let fitting = |value: Integer, fits: bool| if fits { Ok(value) } else { Err(format!("cannot hold {value}")) };
        Ok(match (self.0.kind, self.0.list) {
            _ if self.0.optional && data == Data::Absent => Param::Absent,
            (ParamKind::Type(constraint, _), is_list) => {
                let item = |data: Data| constraint.demand_type(cx, data.into_type()?);
                if is_list { Param::Types(data.into_list(item)?.into()) } else { Param::Type(item(data)?) }
            }
            (ParamKind::Attribute(constraint, _), is_list) => {
                let item = |data: Data| constraint.demand_attribute(cx, data.into_attribute()?);
                if is_list { Param::Attrs(data.into_list(item)?.into()) } else { Param::Attr(item(data)?) }
            }
            (ParamKind::Signed(_), true) => DataKind::Integers.store(data)?,
            (ParamKind::Signed(bits), false) => {
                let value = data.into_integer()?;
                fitting(value.clone(), value.fits_signed(bits))?.into_param()
            }
            (ParamKind::Unsigned(bits), _) => {
                let value = data.into_integer()?;
                fitting(value.clone(), value.fits_unsigned(bits))?.to_u64().into_param()
            }
            _ => self.data_kind().store(data)?,
        })
    }
}

impl DataKind {
    /// The data that `param` stands for, where it holds items of this kind.
    pub(super) fn read(self, param: &Param<'_>) -> Data {
        match (self, param) {
            (_, Param::Absent) => Data::Absent,
            (Self::Bool, _) => bool::from_param(param).into(),
            (Self::Float, _) => f64::from_param(param).into(),
            (Self::FloatKind, _) => FloatKind::from_param(param).into(),
            (Self::Enum(def), _) => def.to_data(u64::from_param(param)),
            (Self::Bytes, Param::Bytes(bytes)) => Data::Bytes(bytes.to_vec()),
            (_, Param::Bytes(bytes)) => Data::of_string(bytes),
            (_, &Param::Int(value)) => value.into(),
            (_, &Param::Type(ty)) => ty.into(),
            (_, &Param::Attr(attribute)) => attribute.into(),
            (_, Param::Ints(list)) => (**list).into(),
            (_, Param::Types(list)) => (**list).into(),
            (_, Param::Attrs(list)) => (**list).into(),
            (_, Param::Entries(list)) => (**list).into(),
            (_, Param::Exprs(list)) => (**list).into(),
        }
    }

    /// The stored form of `data`. Affine expressions and named attributes come only in lists.
    pub(super) fn store(self, data: Data) -> Result<Param<'static>, Unfit> {
        Ok(match self {
            Self::Bool => data.into_bool()?.into_param(),
            Self::Integer => data.into_integer()?.into_param(),
            Self::Integers => Param::Ints(data.into_list(Data::into_i64)?.into()),
            Self::Float => data.into_f64()?.into_param(),
            Self::String | Self::Bytes => Param::Bytes(data.into_bytes()?.into()),
            Self::Enum(def) => def.value_of(data)?.into_param(),
            Self::Type => data.into_type()?.into_param(),
            Self::Attribute => data.into_attribute()?.into_param(),
            Self::FloatKind => data.into_float_kind()?.into_param(),
            Self::AffineExpr => Param::Exprs(data.into_list(Data::into_affine_expr)?.into()),
            Self::NamedAttribute => Param::Entries(data.into_list(Data::into_named_attribute)?.into()),
            Self::Value | Self::Region | Self::Block => {
                unreachable!("no attribute or parameter holds a part of the IR")
            }
        })
    }
}
