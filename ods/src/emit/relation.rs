//! Relations, as the runtime's tables.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Emitter, index, option};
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
    let (variant, position) = (names::ident(variant), index(position));
    quote!(__rt::Place::#variant(#position))
}

impl Emitter<'_> {
    pub(super) fn relation(&self, relation: &Relation) -> TokenStream {
        let message = option(relation.message.as_ref());
        let rule = match &relation.rule {
            Rule::Same(aspect, places) => {
                let aspect = names::ident(&format!("{aspect:?}"));
                let places = places.iter().copied().map(place);
                quote!(Same(__rt::Aspect::#aspect, &[#(#places),*]))
            }
            Rule::Derived(derivation) => {
                let derivation = self.derivation(derivation);
                quote!(Derived(#derivation))
            }
        };
        let unverified = (!relation.is_verified).then(|| quote!(.unverified()));
        quote!(__rt::Relation::new(__rt::Rule::#rule, #message) #unverified)
    }

    pub(crate) fn derivation(&self, derivation: &Derivation) -> TokenStream {
        let target = place(derivation.target);
        let source = self.type_expr(&derivation.source);
        let constructor = names::ident(if derivation.for_each { "for_each" } else { "list" });
        quote!(__rt::Derivation::#constructor(#target, #source))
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
        let variant = names::ident(variant);
        quote!(__rt::TypeExpr::#variant(#(#fields),*))
    }
}
