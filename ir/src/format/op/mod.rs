//! An op in its format.

mod assemble;
mod attribute;
mod directive;
mod lists;
mod read;
mod signature;
mod view;
mod write;

pub use directive::{OpDirective, ReadCall, WriteCall};
