//! The macros of [tomlir](https://docs.rs/tomlir). Use them through that crate.

use proc_macro::{Span, TokenStream};

/// Expands a dialect's spec. `tomlir::dialect!` documents it.
#[proc_macro]
pub fn dialect(input: TokenStream) -> TokenStream {
    tomlir_ods::macros::dialect(input.clone().into(), &site(input)).into()
}

/// Declares an op with a struct, in place of an entry in a spec.
///
/// The struct `Add` gives the handle `AddOp`, which its dialect lists in `dialect!(..., ops = [AddOp])`,
/// and `Add::of(ir, op)`, which copies an op's fields into the struct.
///
/// | Attribute | Takes |
/// |---|---|
/// | `#[op(...)]` | The keys of an op in a spec, but for its fields; `name`; and `dialect`, the path of the module with the `dialect!` if that is another |
/// | `#[operand]`, `#[result]`, `#[attribute]`, `#[property]`, `#[region]`, `#[successor]` | A constraint in quotes, and the keys of such a field. With none of these, the field's Rust type decides. |
#[proc_macro_derive(Op, attributes(op, operand, result, attribute, property, region, successor))]
pub fn derive(item: TokenStream) -> TokenStream {
    tomlir_ods::macros::derive(&item.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn derive_op(input: TokenStream) -> TokenStream {
    tomlir_ods::macros::derive_op(input.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn op_tests(input: TokenStream) -> TokenStream {
    tomlir_ods::macros::op_tests(input.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn prelude(module: TokenStream) -> TokenStream {
    tomlir_ods::macros::prelude(&module.into()).into()
}

/// Where the user wrote the macro's input, which `call_site` forgets once a `__spec!` has passed it on.
fn site(input: TokenStream) -> String {
    let span = input.into_iter().next().map_or_else(Span::call_site, |token| token.span());
    format!("{}:{}:{}", span.file(), span.line(), span.column())
}
