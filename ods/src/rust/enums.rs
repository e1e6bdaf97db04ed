//! Plain enums and sets of flags.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::{Emitter, docs};
use crate::model::{Case, Enum};
use crate::support::{CollectVec, markdown, names};

impl Emitter<'_> {
    pub(super) fn enumeration(&mut self, def: &Enum) {
        let (name, table) = (names::ident(&def.entry.rust_name), self.def(&def.entry));
        let doc = docs::attributes(&def.entry.docs, &format!("The `{name}` enum."));
        let is_flags = def.separator.is_some();
        let (declaration, value, from_value) = if is_flags {
            (flags(def, &name, &table), quote!(self.0), quote!(#table.admits(value).then_some(Self(value))))
        } else {
            let (variants, values) = (def.cases.iter().map(variant), def.cases.iter().map(number));
            let case = quote!(match value { #(#values => Self::#variants,)* _ => return __rt::None });
            (plain(def, &name), quote!(self as u64), quote!(__rt::Some(#case)))
        };
        let from_stored = if is_flags {
            quote!(Self(value))
        } else {
            quote!(Self::from_value(value).expect("only cases are stored"))
        };
        self.items.extend(quote! {
            #doc
            #declaration

            impl #name {
                /// Its number.
                #[inline]
                pub const fn value(self) -> u64 { #value }

                /// The one that has this number.
                #[inline]
                pub fn from_value(value: u64) -> ::core::option::Option<Self> { #from_value }

                /// The attribute that stores it.
                #[inline]
                pub fn to_attribute(self, cx: &__tomlir::Context) -> __tomlir::Attribute {
                    #table.to_attribute(cx, self.value())
                }

                /// The one that `attr` stores.
                #[inline]
                pub fn from_attribute(cx: &__tomlir::Context, attr: __tomlir::Attribute) -> ::core::option::Option<Self> {
                    Self::from_value(#table.value_of(cx, attr)?)
                }
            }

            impl ::core::fmt::Display for #name {
                #[inline]
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { #table.write(self.value(), f) }
            }

            impl<'a> __rt::IntoParam<'a> for #name {
                #[inline]
                fn into_param(self) -> __rt::Param<'a> { __rt::IntoParam::into_param(self.value()) }
            }

            impl __rt::FromParam<'_> for #name {
                #[inline]
                fn from_param(param: &__rt::Param<'_>) -> Self {
                    let value: u64 = __rt::FromParam::from_param(param);
                    #from_stored
                }
            }
        });
    }
}

fn variant(case: &Case) -> Ident {
    names::ident(&case.rust_name)
}

fn number(case: &Case) -> Literal {
    Literal::u64_unsuffixed(case.value)
}

fn case_doc(case: &Case) -> TokenStream {
    docs::of_field(case.doc.as_ref(), &markdown::code(case.spelling()))
}

fn plain(def: &Enum, name: &Ident) -> TokenStream {
    let docs = def.cases.iter().map(case_doc);
    let variants = def.cases.iter().map(variant).collect_vec();
    // Rust counts on from the case before, and each number that is written is a constant for it to evaluate.
    let implied = std::iter::once(Some(0)).chain(def.cases.iter().map(|case| case.value.checked_add(1)));
    let values = def.cases.iter().zip(implied).map(|(case, implied)| {
        let value = number(case);
        (implied != Some(case.value)).then(|| quote!(= #value))
    });
    let is_camel_case = |case: &Case| !case.rust_name.contains('_');
    let allow = (!def.cases.iter().all(is_camel_case)).then(|| quote!(#[allow(non_camel_case_types)]));
    let is_wide = def.cases.iter().any(|case| i32::try_from(case.value).is_err());
    let repr = is_wide.then(|| quote!(#[repr(u64)]));
    quote! {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[non_exhaustive]
        #repr #allow
        pub enum #name { #(#docs #variants #values,)* }

        impl #name {
            /// Every case, in the order of the spec.
            pub const fn cases() -> &'static [Self] { &[#(Self::#variants),*] }
        }
    }
}

fn flags(def: &Enum, name: &Ident, table: &TokenStream) -> TokenStream {
    let docs = def.cases.iter().map(case_doc);
    let variants = def.cases.iter().map(variant);
    let values = def.cases.iter().map(number);
    let is_upper_case = |case: &Case| !case.rust_name.contains(char::is_lowercase);
    let allow = (!def.cases.iter().all(is_upper_case)).then(|| quote!(#[allow(non_upper_case_globals)]));
    quote! {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
        pub struct #name(u64);

        #allow
        impl #name {
            #(#docs pub const #variants: Self = Self(#values);)*

            /// Whether all the flags of `other` are set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool { self.0 & other.0 == other.0 }

            /// Whether no flag is set.
            #[inline]
            pub const fn is_empty(self) -> bool { self.0 == 0 }

            /// With the flags of `other` cleared.
            #[inline]
            #[must_use]
            pub const fn without(self, other: Self) -> Self { Self(self.0 & !other.0) }
        }

        impl ::core::ops::BitOr for #name {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self { Self(self.0 | other.0) }
        }

        impl ::core::ops::BitOrAssign for #name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) { self.0 |= other.0; }
        }

        impl ::core::ops::BitAnd for #name {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self { Self(self.0 & other.0) }
        }

        impl ::core::fmt::Debug for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { #table.write(self.0, f) }
        }
    }
}
