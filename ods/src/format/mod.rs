//! Declarative formats.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{Emitter, rt};
use crate::mistake::Mistakes;
use crate::model::{Dialect, Op, Parametric};

/// Checks the formats of a lowered dialect.
pub(crate) fn check(_dialect: &mut Dialect, _mistakes: &mut Mistakes) {}

/// The `syntax` of an op's table, if it has a format.
pub(crate) fn op_syntax(_emitter: &mut Emitter<'_>, _op: &Op) -> Option<TokenStream> {
    None
}

/// The `syntax` of the table of a type or attribute that has no `syntax` hook.
pub(crate) fn parametric_syntax(_emitter: &mut Emitter<'_>, _def: &Parametric) -> TokenStream {
    let rt = rt();
    quote!(#rt::ParametricSyntax::Bare)
}

/// What the formats of a dialect share: the traits of custom directives.
pub(crate) fn emit_shared(_emitter: &mut Emitter<'_>) {}
