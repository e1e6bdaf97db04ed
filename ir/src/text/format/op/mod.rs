//! An op in its format.

mod arguments;
mod assemble;
mod attribute;
mod derive;
mod directive;
mod fits;
mod lists;
mod read;
mod signature;
mod view;
mod write;

pub use directive::{OpDirective, ReadCall, WriteCall};
pub(crate) use lists::ParsedFields;
