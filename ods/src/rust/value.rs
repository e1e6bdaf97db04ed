//! The Rust values that parameters and attributes stand for.

use super::Emitter;
use crate::model::{Constraint, Encoding, ParamKind, Parameter};
use crate::syntax::{Keyword, Scalar, Subject};
use crate::tables::Section;

/// How a value shows in signatures, and how it gets to and from its stored form.
pub(super) enum RustValue {
    /// Stored as it is.
    Plain(String),
    /// Taken as `impl Into<T>`.
    Convertible(&'static str),
    /// A typed handle, stored as the erased one.
    Handle {
        typed: String,
        erased: &'static str,
    },
    /// An interface's handle, which is found again from the erased one.
    Interface {
        typed: String,
        erased: &'static str,
    },
    Str,
    /// A slice of this.
    Slice(&'static str),
}

impl RustValue {
    /// The type that an accessor gives.
    pub(super) fn output(&self, optional: bool) -> String {
        self.with_lifetime(optional, "")
    }

    fn with_lifetime(&self, optional: bool, lifetime: &str) -> String {
        match self {
            Self::Plain(ty) | Self::Handle { typed: ty, .. } | Self::Interface { typed: ty, .. } => {
                option_if(optional, ty)
            }
            Self::Convertible(ty) => option_if(optional, ty),
            Self::Str => option_if(optional, &format!("&{lifetime}str")),
            Self::Slice(entry) => option_if(optional, &format!("&{lifetime}[{entry}]")),
        }
    }

    /// The type that a constructor or a setter takes.
    pub(super) fn input(&self, optional: bool, lifetime: &str) -> String {
        match self {
            Self::Convertible(ty) | Self::Interface { erased: ty, .. } if !optional => {
                format!("impl ::core::convert::Into<{ty}>")
            }
            Self::Interface { erased, .. } => option_if(optional, erased),
            _ => self.with_lifetime(optional, lifetime),
        }
    }

    /// From a variable of the input type to a `Param`.
    pub(super) fn store(&self, name: &str, optional: bool) -> String {
        let stored = match (self, optional) {
            (Self::Convertible(ty) | Self::Interface { erased: ty, .. }, false) => {
                format!("::core::convert::Into::<{ty}>::into({name})")
            }
            (Self::Handle { .. }, false) => format!("*{name}"),
            (Self::Handle { .. }, true) => format!("{name}.map(|handle| *handle)"),
            _ => name.to_owned(),
        };
        format!("__rt::IntoParam::into_param({stored})")
    }

    /// The type that is read from a `Param`.
    pub(super) fn stored(&self, optional: bool) -> String {
        match self {
            Self::Handle { erased, .. } | Self::Interface { erased, .. } => option_if(optional, erased),
            _ => self.output(optional),
        }
    }

    /// From an expression of the stored type to one of the output type.
    pub(super) fn load(&self, stored: &str, optional: bool, cx: &str) -> String {
        match (self, optional) {
            (Self::Handle { .. }, false) => format!("__rt::Handle::wrap({stored})"),
            (Self::Handle { .. }, true) => format!("{stored}.map(__rt::Handle::wrap)"),
            (Self::Interface { .. }, false) => format!("{stored}.cast({cx}).expect(\"its constraint holds\")"),
            (Self::Interface { .. }, true) => format!("{stored}.and_then(|erased| erased.cast({cx}))"),
            _ => stored.to_owned(),
        }
    }

    /// The same from an expression for a `&Param`.
    pub(super) fn load_param(&self, param: &str, optional: bool, cx: &str) -> String {
        self.load(&format!("<{} as __rt::FromParam>::from_param({param})", self.stored(optional)), optional, cx)
    }
}

pub(super) fn option_if(optional: bool, ty: &str) -> String {
    if optional { format!("::core::option::Option<{ty}>") } else { ty.to_owned() }
}

pub(super) fn erased(subject: Subject) -> &'static str {
    if subject == Subject::Type { "__tomlir::Type" } else { "__tomlir::Attribute" }
}

fn scalar(scalar: Scalar) -> RustValue {
    RustValue::Plain(scalar.word().to_owned())
}

impl Emitter<'_> {
    /// A type or an attribute, as precisely as `constraint` allows.
    pub(super) fn handle_value(&self, constraint: &Constraint) -> RustValue {
        let erased = erased(constraint.subject);
        match &constraint.class {
            None => RustValue::Convertible(erased),
            Some(class) if class.section == Section::Interface => {
                RustValue::Interface { typed: self.path(class), erased }
            }
            Some(class) => RustValue::Handle { typed: self.path(class), erased },
        }
    }

    pub(super) fn attribute_value(&self, constraint: &Constraint) -> RustValue {
        match &constraint.encoding {
            Encoding::Handle | Encoding::Number(_) | Encoding::Array(_) => self.handle_value(constraint),
            Encoding::Unit | Encoding::Bool => scalar(Scalar::Bool),
            Encoding::Integer(_, value) | Encoding::Float(_, value) => scalar(*value),
            Encoding::String | Encoding::SymbolName | Encoding::FlatSymbolRef => RustValue::Str,
            Encoding::Type(Some(held)) => self.handle_value(held),
            Encoding::Type(None) => RustValue::Convertible(erased(Subject::Type)),
            Encoding::IntArray(_) => RustValue::Slice("i64"),
            Encoding::Enum(def) => RustValue::Plain(self.path(&def.entry)),
        }
    }

    pub(super) fn parameter_value(&self, parameter: &Parameter) -> RustValue {
        match &parameter.kind {
            ParamKind::Scalar(_) if parameter.list => RustValue::Slice("i64"),
            ParamKind::Constraint(constraint) if parameter.list => RustValue::Slice(erased(constraint.subject)),
            ParamKind::Constraint(constraint) => self.handle_value(constraint),
            ParamKind::Scalar(value) => scalar(*value),
            ParamKind::Integer => RustValue::Convertible("__tomlir::number::Integer"),
            ParamKind::Str => RustValue::Str,
            ParamKind::Bytes => RustValue::Slice("u8"),
            ParamKind::Enum(def) => RustValue::Plain(self.path(&def.entry)),
            ParamKind::FloatKind => RustValue::Plain("__tomlir::number::FloatKind".to_owned()),
            ParamKind::AffineExpr => RustValue::Slice("__tomlir::affine::AffineExpr"),
            ParamKind::NamedAttribute => RustValue::Slice("__tomlir::NamedAttribute"),
        }
    }
}
