//! The tables that describe a dialect of [tomlir](https://docs.rs/tomlir), defined once. Only tomlir's
//! own crates may depend on this one.
//!
//! A table is plain data, and exists in two forms. The generator makes the *unlinked* form, which owns
//! its data and knows other tables and hooks by name. The verifier, the parser and the printer read the
//! *linked* form, which is `'static` and points to them. The definitions here use a few type names that
//! each form gives its own meaning:
//!
//! | Name | Unlinked (`tomlir_ods::tables`) | Linked (`tomlir`) |
//! |---|---|---|
//! | `Str`, `List<T>`, `Boxed<T>` | `String`, `Vec<T>`, `Box<T>` | `&'static str`, `&'static [T]`, `&'static T` |
//! | `Ref<T>` and its kin | the name of a spec's entry | a pointer to its table |
//! | `OpHooks` and its kin | the names of hooks | functions |
//!
//! [`for_each_table!`] hands each definition to a macro, and all else follows from three such macros:
//! [`declare!`] makes the types of a form, the Rust back end spells an unlinked table as a static, and the
//! linker turns it into a linked one in memory. So a field that is added here reaches compiled and loaded
//! dialects alike.

mod constraint;
mod dialect;
mod format;
mod op;
mod parametric;
mod pattern;
mod relation;
mod rule;

/// Calls the macro `$table` once with each definition. A definition is one of:
///
/// ```text
/// id OperandId {}
/// struct Name { field: Type, ... }
/// enum Name { Variant, Variant(name: Type, ...), ... }
/// value Name { Variant, Variant(name: Type, ...), ... }
/// ```
///
/// A `value` is an enum that holds no text, list or reference, so it can be copied and compared in any form.
/// The fields of a variant have names only here, for the reader and for the macros. They make a tuple.
#[macro_export]
macro_rules! for_each_table {
    ($table:ident) => {
        $crate::dialect_tables!($table);
        $crate::op_tables!($table);
        $crate::parametric_tables!($table);
        $crate::constraint_tables!($table);
        $crate::relation_tables!($table);
        $crate::rule_tables!($table);
        $crate::format_tables!($table);
        $crate::pattern_tables!($table);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! each {
    ($table:ident: $($(#[$attribute:meta])* $kind:ident $name:ident $body:tt)*) => {
        $($table! { $(#[$attribute])* $kind $name $body })*
    };
}

/// Declares the Rust type of one definition, after the traits that the form's structs and enums derive.
/// An id is a position that indexes any slice or vector.
#[macro_export]
macro_rules! declare {
    ($derived:tt $(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty,)* }) => {
        $(#[$doc])*
        #[derive $derived]
        pub struct $name { $($(#[$field_doc])* pub $field: $ty,)* }
    };
    ($derived:tt $(#[$doc:meta])* enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident $(($($field:ident: $ty:ty),*))?,)*
    }) => {
        $(#[$doc])*
        #[derive $derived]
        pub enum $name { $($(#[$variant_doc])* $variant $(($($ty),*))?,)* }
    };
    ($derived:tt $(#[$doc:meta])* value $name:ident $variants:tt) => {
        $crate::declare! { (Clone, Copy, PartialEq, Eq, Hash, Debug) $(#[$doc])* enum $name $variants }
    };
    ($derived:tt $(#[$doc:meta])* id $name:ident {}) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        pub struct $name(pub usize);

        impl $name {
            /// The id of each of `items`.
            #[inline]
            pub fn all<T>(items: &[T]) -> impl DoubleEndedIterator<Item = Self> + Clone + use<T> {
                (0..items.len()).map(Self)
            }
        }

        $crate::index_by!($name: [T], Vec<T>);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! index_by {
    ($id:ident: $($list:ty),*) => {$(
        impl<T> std::ops::Index<$id> for $list {
            type Output = T;

            #[inline]
            fn index(&self, id: $id) -> &T {
                &self[id.0]
            }
        }

        impl<T> std::ops::IndexMut<$id> for $list {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut T {
                &mut self[id.0]
            }
        }
    )*};
}
