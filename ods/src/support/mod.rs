//! What every stage needs: text that knows its place, mistakes, and the rules for names.

mod lists;
pub(crate) mod markdown;
mod mistake;
pub(crate) mod names;
mod report;
mod source;

pub(crate) use lists::{CollectVec, Joined};
pub(crate) use mistake::{Mistake, Mistakes};
pub(crate) use names::Namespace;
pub(crate) use report::Style;
pub use report::{Error, Errors, Position};
pub(crate) use source::{File, Span, Text};
