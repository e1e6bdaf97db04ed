//! Spelling an unlinked table as the Rust expression for the linked one.
//!
//! The structs and enums follow from their definitions. Only references are written out here, and hooks
//! beside the traits that declare them.

use std::rc::Rc;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::{Emitter, option};
use crate::support::names;
use crate::tables::{
    self, AttributeCheck, Field, ForwardRef, InterfaceUse, OpList, ParameterRef, Ref, Shared, TypeCheck,
};

pub(super) trait Spell {
    fn spell(&self, emitter: &mut Emitter<'_>) -> TokenStream;
}

macro_rules! spell {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty,)* }) => {
        impl Spell for tables::$name {
            fn spell(&self, emitter: &mut Emitter<'_>) -> TokenStream {
                emitter.spell_struct(stringify!($name), &[$((stringify!($field), &self.$field)),*])
            }
        }
    };
    ($(#[$doc:meta])* id $name:ident {}) => {
        impl Spell for tables::$name {
            fn spell(&self, _: &mut Emitter<'_>) -> TokenStream {
                self.to_token_stream()
            }
        }

        impl ToTokens for tables::$name {
            fn to_tokens(&self, tokens: &mut TokenStream) {
                tokens.extend(spell_id(stringify!($name), self.0));
            }
        }
    };
    ($(#[$doc:meta])* $enum_or_value:ident $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident $(($($field:ident: $ty:ty),*))?,)*
    }) => {
        impl Spell for tables::$name {
            fn spell(&self, emitter: &mut Emitter<'_>) -> TokenStream {
                match self {$(
                    Self::$variant $(($($field),*))? => {
                        emitter.spell_variant(stringify!($name), stringify!($variant), &[$($($field),*)?])
                    }
                )*}
            }
        }
    };
}
tomlir_tables::for_each_table!(spell);

fn spell_id(kind: &str, position: usize) -> TokenStream {
    let (kind, position) = (names::own(kind), Literal::usize_unsuffixed(position));
    quote!(__rt::#kind(#position))
}

impl Emitter<'_> {
    fn spell_struct(&mut self, name: &str, fields: &[(&str, &dyn Spell)]) -> TokenStream {
        let (name, keys) = (names::own(name), fields.iter().map(|field| names::own(field.0)));
        let values = fields.iter().map(|field| field.1.spell(self));
        quote!(__rt::#name { #(#keys: #values),* })
    }

    fn spell_variant(&mut self, name: &str, variant: &str, fields: &[&dyn Spell]) -> TokenStream {
        let (name, variant) = (names::own(name), names::own(variant));
        let values = fields.iter().map(|field| field.spell(self));
        if fields.is_empty() { quote!(__rt::#name::#variant) } else { quote!(__rt::#name::#variant(#(#values),*)) }
    }

    /// The static that holds `constraint`. Equal constraints share one.
    fn shared_constraint(&mut self, constraint: &Shared<tables::Constraint>) -> proc_macro2::Ident {
        let of_spelling = self.constraints.get(&constraint.spelling).map_or(&[][..], Vec::as_slice);
        if let Some((_, name)) = of_spelling.iter().find(|(other, _)| other == constraint) {
            return name.clone();
        }
        let (value, name) = ((**constraint).spell(self), self.fresh_static("constraint"));
        self.statics.extend(quote!(static #name: __rt::Constraint = #value;));
        self.constraints.entry(constraint.spelling.clone()).or_default().push((constraint.clone(), name.clone()));
        name
    }

    /// Hooks take a constraint as a plain function, so it gets one.
    fn passed_constraint(&mut self, constraint: &Shared<tables::Constraint>, admits: &str) -> TokenStream {
        let (name, admits) = (self.shared_constraint(constraint), names::own(admits));
        quote!(__rt::PassedConstraint { constraint: &#name, function: |cx, it| #name.#admits(cx, it) })
    }
}

macro_rules! leaves {
    ($($(<$($generic:ident $(: $bound:ident)?)?>)? for $ty:ty, |$this:ident, $emitter:pat_param| $tokens:expr;)*) => {$(
        impl<$($($generic $(: $bound)?)?)?> Spell for $ty {
            fn spell(&self, $emitter: &mut Emitter<'_>) -> TokenStream {
                let $this = self;
                $tokens.into_token_stream()
            }
        }
    )*};
}

leaves! {
    for bool, |value, _| value;
    for u32, |value, _| Literal::u32_unsuffixed(*value);
    for u64, |value, _| Literal::u64_unsuffixed(*value);
    for i64, |value, _| Literal::i64_unsuffixed(*value);
    for usize, |value, _| Literal::usize_unsuffixed(*value);
    for f64, |value, _| float(*value);
    for String, |text, _| text;
    <T: Spell> for Option<T>, |value, emitter| option(value.as_ref().map(|value| value.spell(emitter)));
    <T: Spell> for Vec<T>, |items, emitter| slice(&mut items.iter().map(|item| item.spell(emitter)));
    <T: Spell> for Box<T>, |value, emitter| reference((**value).spell(emitter));
    <T> for Ref<T>, |table, emitter| emitter.table_of(&table.0);
    for Rc<tables::Constraint>, |constraint, emitter| reference(emitter.shared_constraint(constraint));
    for TypeCheck, |check, emitter| emitter.passed_constraint(&check.0.constraint, "admits_type");
    for AttributeCheck, |check, emitter| emitter.passed_constraint(&check.0.constraint, "admits_attribute");
    for ParameterRef, |it, emitter| {
        emitter.spell_struct("ParameterRef", &[("kind", &it.kind), ("parameter", &it.parameter)])
    };
    for ForwardRef, |kind, emitter| {
        let table = emitter.table_of(&kind.0);
        quote!(__rt::ForwardRef::Linked(#table))
    };
    for Field, |field, emitter| {
        let place = field.0.spell(emitter);
        quote!(__tomlir::Field::new(#place))
    };
    for tables::Dialect, |used, emitter| {
        let module = &emitter.modules[&used.0];
        quote!(#module::DIALECT)
    };
    for OpList, |ops, emitter| {
        let derived = emitter.derived_ops.iter().map(|path| quote!(<#path as __rt::Defined>::DEF));
        slice(&mut ops.0.iter().map(|op| op.spell(emitter)).chain(derived))
    };
    for InterfaceUse, |used, emitter| {
        let (interface, implementer) = (emitter.path(&used.def.0), names::ident(&used.implementer.rust_name));
        quote!(#interface::__use::<#implementer>())
    };
}

fn slice(items: &mut dyn Iterator<Item = TokenStream>) -> TokenStream {
    quote!(&[#(#items),*])
}

fn reference(value: impl ToTokens) -> TokenStream {
    quote!(&#value)
}

/// Rust has no literal for a float that is not finite.
fn float(value: f64) -> TokenStream {
    let bits = value.to_bits();
    if value.is_finite() { quote!(#value) } else { quote!(::core::primitive::f64::from_bits(#bits)) }
}
