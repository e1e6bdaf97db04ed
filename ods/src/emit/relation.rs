//! Relations, as the runtime's tables.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Emitter, index, option, rt};
use crate::model::{Derivation, Place, Relation, Rule, TypeExpr};
use crate::names;

pub(crate) fn place(place: Place) -> TokenStream {
    let (variant, position) = match place {
        Place::Operand(position) => ("Operand", position),
        Place::Result(position) => ("Result", position),
        Place::Attribute(position) => ("Attribute", position),
        Place::Arguments(position) => ("Arguments", position),
        Place::Yields(position) => ("Yields", position),
    };
    let (rt, variant, position) = (rt(), names::ident(variant), index(position));
    quote!(#rt::Place::#variant(#position))
}

impl Emitter<'_> {
    pub(super) fn relation(&self, relation: &Relation) -> TokenStream {
        let (rt, message) = (rt(), option(relation.message.as_ref()));
        let rule = match &relation.rule {
            Rule::Same(aspect, places) => {
                let (aspect, places) = (names::ident(&format!("{aspect:?}")), places.iter().copied().map(place));
                quote!(Same(#rt::Aspect::#aspect, &[#(#places),*]))
            }
            Rule::Derived(derivation) => {
                let derivation = self.derivation(derivation);
                quote!(Derived(#derivation))
            }
        };
        let unverified = (!relation.is_verified).then(|| quote!(.unverified()));
        quote!(#rt::Relation::new(#rt::Rule::#rule, #message) #unverified)
    }

    pub(crate) fn derivation(&self, derivation: &Derivation) -> TokenStream {
        let (rt, target, source) = (rt(), place(derivation.target), self.type_expr(&derivation.source));
        let constructor = names::ident(if derivation.for_each { "for_each" } else { "list" });
        quote!(#rt::Derivation::#constructor(#target, #source))
    }

    pub(crate) fn type_expr(&self, expr: &TypeExpr) -> TokenStream {
        let nested = |inner: &TypeExpr| {
            let inner = self.type_expr(inner);
            quote!(&#inner)
        };
        let (variant, fields) = match expr {
            TypeExpr::Place(found) => ("Place", vec![place(*found)]),
            TypeExpr::Fixed(build) => ("Fixed", vec![self.build_type(build)]),
            TypeExpr::ElementType(of) => ("ElementType", vec![nested(of)]),
            TypeExpr::I1Like(of) => ("I1Like", vec![nested(of)]),
            TypeExpr::Parameter { of, class, index, .. } => {
                ("Parameter", vec![nested(of), self.def(class), quote!(#index)])
            }
            TypeExpr::Concat(parts) => {
                let parts = parts.iter().map(|part| self.type_expr(part));
                ("Concat", vec![quote!(&[#(#parts),*])])
            }
        };
        let (rt, variant) = (rt(), names::ident(variant));
        quote!(#rt::TypeExpr::#variant(#(#fields),*))
    }
}
