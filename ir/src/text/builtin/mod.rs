//! The syntax hooks of the builtin types, attributes and locations. Unlike a dialect's, they read and write
//! the leading word too.
//!
//! All the hooks of one kind must be in one `impl`. So `verify` and `normalize` are implemented here as well,
//! by forwarding to the prelude, which has the rules.

/// The `parse` hook of a kind that shares its first token with other kinds.
macro_rules! parse_any {
    ($read:ident) => {
        fn parse(parser: &mut $crate::text::Parser<'_>) -> $crate::support::diagnostic::Result<Self> {
            parser.$read()
        }
    };
}

/// The syntax hooks of a kind that is written as one word.
macro_rules! keyword {
    ($read:ident, $word:literal) => {
        parse_any!($read);

        fn print(self, printer: &mut $crate::text::Printer<'_>) {
            printer.text($word);
        }
    };
}

/// A hook that calls the prelude's inherent function of the same name.
macro_rules! forward {
    ($hook:ident($($name:ident: $ty:ty),*) $(-> $result:ty)?) => {
        fn $hook(cx: &$crate::context::Context, $($name: $ty),*) $(-> $result)? {
            Self::$hook(cx, $($name),*)
        }
    };
}

mod aggregate;
mod dense;
mod dense_array;
mod exact;
mod layout;
mod location;
mod number;
mod scalar;
mod shaped;
mod sparse;
mod string;

pub(super) use dense::{parse_dense, parse_dense_resource};
pub(super) use location::parse_location;
pub(super) use number::{parse_number, print_type_suffix};
pub(super) use shaped::{parse_memref, parse_tensor};
pub(super) use sparse::parse_sparse;
pub(super) use string::parse_string;
