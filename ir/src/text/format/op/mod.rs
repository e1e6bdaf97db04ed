//! Reading and writing an op by its format.
//!
//! Reading gathers each field in [`ParsedFields`], derives the types that the text leaves out, and then assembles
//! the op. Writing first asks whether the format can hold all of the op, and else leaves it to the generic form.

mod arguments;
mod assemble;
mod attribute;
mod derive;
mod directive;
mod fits;
mod lists;
mod property;
mod read;
mod same_type;
mod signature;
mod value_names;
mod view;
mod write;

pub use directive::{OpDirective, ReadCall, WriteCall};
pub(crate) use lists::ParsedFields;
