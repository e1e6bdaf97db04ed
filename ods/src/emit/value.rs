//! The Rust values that parameters and attributes stand for.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Emitter;
use crate::model::{Constraint, Encoding, Literal, LiteralValue, ParamKind, Parameter, Scalar, Section, Subject};
use crate::names;

/// How a value shows in signatures, and how it gets to and from its stored form.
pub(crate) enum RustValue {
    /// Stored as it is.
    Plain(TokenStream),
    /// Taken as `impl Into<T>`.
    Convertible(TokenStream),
    /// A typed handle, stored as the erased one.
    Handle {
        typed: TokenStream,
        erased: TokenStream,
    },
    /// An interface's handle, which is found again from the erased one.
    Interface {
        typed: TokenStream,
        erased: TokenStream,
    },
    Str,
    /// A slice of this.
    Slice(TokenStream),
}

impl RustValue {
    /// The type that an accessor gives.
    pub(crate) fn output(&self, optional: bool) -> TokenStream {
        self.with_lifetime(optional, &TokenStream::new())
    }

    fn with_lifetime(&self, optional: bool, lifetime: &TokenStream) -> TokenStream {
        let ty = match self {
            Self::Plain(ty)
            | Self::Convertible(ty)
            | Self::Handle { typed: ty, .. }
            | Self::Interface { typed: ty, .. } => ty.clone(),
            Self::Str => quote!(&#lifetime str),
            Self::Slice(item) => quote!(&#lifetime [#item]),
        };
        if optional { quote!(::core::option::Option<#ty>) } else { ty }
    }

    /// The type that a constructor or a setter takes.
    pub(super) fn input(&self, optional: bool, lifetime: &TokenStream) -> TokenStream {
        match self {
            Self::Convertible(ty) | Self::Interface { erased: ty, .. } if !optional => {
                quote!(impl ::core::convert::Into<#ty>)
            }
            Self::Interface { erased, .. } => quote!(::core::option::Option<#erased>),
            _ => self.with_lifetime(optional, lifetime),
        }
    }

    /// From a variable of the input type to a `Param`.
    pub(crate) fn store(&self, name: &Ident, optional: bool) -> TokenStream {
        let stored = match (self, optional) {
            (Self::Convertible(ty) | Self::Interface { erased: ty, .. }, false) => {
                quote!(::core::convert::Into::<#ty>::into(#name))
            }
            (Self::Handle { .. }, false) => quote!(*#name),
            (Self::Handle { .. }, true) => quote!(#name.map(|handle| *handle)),
            _ => quote!(#name),
        };
        quote!(__rt::IntoParam::into_param(#stored))
    }

    /// The type that is read from a `Param`.
    pub(crate) fn stored(&self, optional: bool) -> TokenStream {
        match self {
            Self::Handle { erased, .. } | Self::Interface { erased, .. } => {
                Self::Plain(erased.clone()).output(optional)
            }
            _ => self.output(optional),
        }
    }

    /// From an expression of the stored type to one of the output type.
    pub(crate) fn load(&self, stored: &TokenStream, optional: bool, cx: &Ident) -> TokenStream {
        match (self, optional) {
            (Self::Handle { .. }, false) => quote!(__rt::Handle::wrap(#stored)),
            (Self::Handle { .. }, true) => quote!(#stored.map(__rt::Handle::wrap)),
            (Self::Interface { .. }, false) => quote!(#stored.cast(#cx).expect("its constraint holds")),
            (Self::Interface { .. }, true) => quote!(#stored.and_then(|erased| erased.cast(#cx))),
            _ => stored.clone(),
        }
    }
}

pub(super) fn erased(subject: Subject) -> TokenStream {
    if subject == Subject::Type { quote!(::tomlir::Type) } else { quote!(::tomlir::Attribute) }
}

fn scalar(scalar: Scalar) -> RustValue {
    let name = names::ident(&scalar.name());
    RustValue::Plain(quote!(#name))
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
            Encoding::IntArray(_) => RustValue::Slice(quote!(i64)),
            Encoding::Enum(def) => RustValue::Plain(self.path(&def.item)),
        }
    }

    pub(crate) fn parameter_value(&self, parameter: &Parameter) -> RustValue {
        match &parameter.kind {
            ParamKind::Scalar(_) if parameter.list => RustValue::Slice(quote!(i64)),
            ParamKind::Constraint(constraint) if parameter.list => RustValue::Slice(erased(constraint.subject)),
            ParamKind::Constraint(constraint) => self.handle_value(constraint),
            ParamKind::Scalar(value) => scalar(*value),
            ParamKind::Integer => RustValue::Convertible(quote!(::tomlir::number::Integer)),
            ParamKind::Str => RustValue::Str,
            ParamKind::Bytes => RustValue::Slice(quote!(u8)),
            ParamKind::Enum(def) => RustValue::Plain(self.path(&def.item)),
            ParamKind::FloatKind => RustValue::Plain(quote!(::tomlir::number::FloatKind)),
            ParamKind::AffineExpr => RustValue::Slice(quote!(::tomlir::affine::AffineExpr)),
            ParamKind::NamedAttribute => RustValue::Slice(quote!(::tomlir::NamedAttribute)),
        }
    }

    /// The runtime's `Encoding`.
    pub(crate) fn encoding(&self, constraint: &Constraint) -> TokenStream {
        let (variant, payload) = match &constraint.encoding {
            Encoding::Handle => {
                constraint.concrete_class().map_or(("Attribute", None), |class| ("Of", Some(self.def(class))))
            }
            Encoding::Unit => ("Unit", None),
            Encoding::Bool => ("Bool", None),
            Encoding::Integer(build, _) => ("Integer", Some(self.build_type(build))),
            Encoding::Float(build, _) => ("Float", Some(self.build_type(build))),
            Encoding::Number(build) => ("Number", Some(self.build_type(build))),
            Encoding::String => ("String", None),
            Encoding::SymbolName => ("SymbolName", None),
            Encoding::FlatSymbolRef => ("FlatSymbolRef", None),
            Encoding::Type(_) => ("Type", None),
            Encoding::IntArray(build) => ("IntArray", Some(self.build_type(build))),
            Encoding::Array(build) => ("Array", Some(self.build_type(build))),
            Encoding::Enum(def) => ("Enum", Some(self.def(&def.item))),
        };
        let variant = names::ident(variant);
        let payload = payload.map(|payload| quote!((#payload)));
        quote!(__rt::Encoding::#variant #payload)
    }
}

/// The runtime's `Literal`.
pub(crate) fn literal(literal: &Literal) -> TokenStream {
    match &literal.value {
        LiteralValue::Int(value) => quote!(__rt::Literal::Int(#value)),
        LiteralValue::Float(value) => quote!(__rt::Literal::Float(#value)),
        LiteralValue::Str(text) => quote!(__rt::Literal::Str(#text)),
        LiteralValue::Ints(values) => quote!(__rt::Literal::Ints(&[#(#values),*])),
        LiteralValue::Type(text) => quote!(__rt::Literal::Type(#text)),
        LiteralValue::Attribute(text) => quote!(__rt::Literal::Attribute(#text)),
    }
}
