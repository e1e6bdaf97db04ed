//! The builtin types, attributes and locations.
//!
//! They are declared in the prelude's spec like those of any dialect. Their syntax is irregular, so
//! it is all in hooks, which unlike a dialect's write the leading word too.

/// The `parse` hook of a kind that shares its first token with other kinds.
macro_rules! parse_any {
    ($read:ident) => {
        fn parse(parser: &mut $crate::text::Parser<'_>) -> $crate::support::diagnostic::Result<Self> {
            parser.$read()
        }
    };
}

/// `TypedAttr` for kinds that have a `ty` parameter.
macro_rules! typed_by_parameter {
    ($($kind:ident)*) => {$(
        impl $crate::prelude::interfaces::TypedAttrImpl for $kind {
            fn ty(self, cx: &$crate::context::Context) -> $crate::context::Type {
                $kind::ty(self, cx).into()
            }
        }
    )*};
}

mod aggregate;
mod dense;
mod dense_array;
mod dense_syntax;
mod element;
mod intern;
mod layout;
mod location;
mod memref;
mod number;
mod opaque;
mod scalar;
mod shaped;
mod sparse;
mod string;

pub(crate) use dense_syntax::{parse_dense, parse_dense_resource};
pub(crate) use location::parse_location;
pub(crate) use memref::parse_memref;
pub(crate) use number::{parse_number, print_type_suffix};
pub use shaped::{DYNAMIC, shapes_are_compatible};
pub(crate) use shaped::{could_be_equal, parse_tensor, spell_sizes};
pub(crate) use sparse::parse_sparse;
pub(crate) use string::{parse_string, utf8_prefix};

tomlir_macros::prelude!(builtin);

/// Gives `Err` with this message unless the condition holds.
fn require(condition: bool, message: impl std::fmt::Display) -> crate::support::diagnostic::Result<()> {
    if condition { Ok(()) } else { refuse(message) }
}

/// An error with no place, which a parser gives that of the type or attribute.
fn refuse<T>(message: impl std::fmt::Display) -> crate::support::diagnostic::Result<T> {
    Err(crate::support::diagnostic::Diagnostic::error(message))
}
