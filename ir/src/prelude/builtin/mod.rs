//! The builtin types, attributes and locations.
//!
//! They are declared in the prelude's spec like those of any dialect. Their syntax is irregular, so
//! it is all in hooks, which are with the parser and the printer.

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

mod affine_map;
mod aggregate;
pub(crate) mod dense;
pub(crate) mod dense_array;
pub(crate) mod element;
mod integer_set;
mod intern;
mod layout;
pub(crate) mod location;
mod memref;
mod number;
mod opaque;
mod scalar;
mod shaped;
mod sparse;
mod string;

pub use shaped::{DYNAMIC, shapes_are_compatible};
pub(crate) use shaped::{could_be_equal, spell_sizes};

tomlir_macros::prelude!(builtin);
