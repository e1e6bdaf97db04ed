//! What `#[derive(Op)]` adds to an op's handle: a way to copy an op's fields into the struct.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::DeriveInput;
use syn::ext::IdentExt;

use crate::model::Op;
use crate::support::names;
use crate::syntax::derive::{Count, Declared};

impl Declared {
    fn read(&self) -> TokenStream {
        let ident = &self.ident;
        let accessor = format_ident!("{}", names::ident(&names::accessor(&self.ident.unraw().to_string())));
        let (value, into) = (quote!(op.#accessor(ir)), quote!(::core::convert::Into::into));
        let is_borrowed = ["String", "Vec<i64>"].contains(&self.ty.item.as_str());
        match self.ty.count {
            Count::Option if is_borrowed => quote!(#ident: ::core::option::Option::<&_>::from(#value).map(#into)),
            Count::VecOfVecs => quote!(#ident: #value.into_iter().map(#into).collect()),
            _ => quote!(#ident: #into(#value)),
        }
    }
}

/// `Struct::of(ir, op)`, which copies an op's fields into the struct that declared it.
pub(crate) fn snapshot(item: &DeriveInput, op: &Op, fields: &[Declared]) -> TokenStream {
    let name = &item.ident;
    let handle = format_ident!("{}", names::ident(&op.entry.rust_name));
    let idents = fields.iter().map(|field| &field.ident);
    let (reads, visibility) = (fields.iter().map(Declared::read), &item.vis);
    let unused = fields.is_empty().then(|| quote!(let _ = (ir, op);));

    quote! {
        impl #name {
            /// A copy of the fields of `op`.
            #[inline]
            #visibility fn of(ir: &__tomlir::Ir, op: #handle) -> Self { #unused Self { #(#reads),* } }
        }

        // Declaring the op is a use of the struct and of each field.
        const _: fn(&__tomlir::Ir, #handle) = |ir, op| {
            let _fields = #name::of(ir, op);
            #(let _ = &_fields.#idents;)*
        };
    }
}

/// A warning for an op that its dialect's `ops = [...]` leaves out. It is no error, since another
/// `dialect!` of the same name may list it.
pub(crate) fn unlisted_warning(item: &DeriveInput, op: &Op) -> TokenStream {
    let handle = &op.entry.rust_name;
    let note = format!("`{handle}` is missing from `ops = [...]` of its `dialect!`, so it cannot be built or parsed");
    let unlisted = proc_macro2::Ident::new("UnlistedOp", item.ident.span());
    quote_spanned! {item.ident.span()=>
        const _: () = {
            #[deprecated(note = #note)]
            struct #unlisted;
            let _ = #unlisted;
        };
    }
}
