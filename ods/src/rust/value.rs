//! The Rust values that parameters and attributes stand for.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Emitter;
use crate::model::{Constraint, Encoding, ParamKind, Parameter};
use crate::support::names;
use crate::syntax::{Keyword, Scalar, Subject};
use crate::tables::Section;

/// How a value shows in signatures, and how it gets to and from its stored form.
pub(super) enum RustValue {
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
    pub(super) fn output(&self, optional: bool) -> TokenStream {
        self.with_lifetime(optional, &TokenStream::new())
    }

    fn with_lifetime(&self, optional: bool, lifetime: &TokenStream) -> TokenStream {
        let ty = match self {
            Self::Plain(ty)
            | Self::Convertible(ty)
            | Self::Handle { typed: ty, .. }
            | Self::Interface { typed: ty, .. } => ty.clone(),
            Self::Str => quote!(&#lifetime str),
            Self::Slice(entry) => quote!(&#lifetime [#entry]),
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
    pub(super) fn store(&self, name: &Ident, optional: bool) -> TokenStream {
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
    pub(super) fn stored(&self, optional: bool) -> TokenStream {
        match self {
            Self::Handle { erased, .. } | Self::Interface { erased, .. } => {
                Self::Plain(erased.clone()).output(optional)
            }
            _ => self.output(optional),
        }
    }

    /// From an expression of the stored type to one of the output type.
    pub(super) fn load(&self, stored: &TokenStream, optional: bool, cx: &Ident) -> TokenStream {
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
    if subject == Subject::Type { quote!(__tomlir::Type) } else { quote!(__tomlir::Attribute) }
}

fn scalar(scalar: Scalar) -> RustValue {
    let name = names::ident(scalar.word());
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
            Encoding::Enum(def) => RustValue::Plain(self.path(&def.entry)),
        }
    }

    pub(super) fn parameter_value(&self, parameter: &Parameter) -> RustValue {
        match &parameter.kind {
            ParamKind::Scalar(_) if parameter.list => RustValue::Slice(quote!(i64)),
            ParamKind::Constraint(constraint) if parameter.list => RustValue::Slice(erased(constraint.subject)),
            ParamKind::Constraint(constraint) => self.handle_value(constraint),
            ParamKind::Scalar(value) => scalar(*value),
            ParamKind::Integer => RustValue::Convertible(quote!(__tomlir::number::Integer)),
            ParamKind::Str => RustValue::Str,
            ParamKind::Bytes => RustValue::Slice(quote!(u8)),
            ParamKind::Enum(def) => RustValue::Plain(self.path(&def.entry)),
            ParamKind::FloatKind => RustValue::Plain(quote!(__tomlir::number::FloatKind)),
            ParamKind::AffineExpr => RustValue::Slice(quote!(__tomlir::affine::AffineExpr)),
            ParamKind::NamedAttribute => RustValue::Slice(quote!(__tomlir::NamedAttribute)),
        }
    }
}
