//! Declarative formats: the one parser and printer that act on their tables.
//!
//! The generator has already decided where spaces go and how far each choice looks ahead, and has
//! refused any format that could not read back what it prints. `walk` follows the structure that
//! all formats share; `op` and `parametric` read and write the items in it.

mod choice;
mod dimensions;
mod enums;
mod kinds;
mod op;
mod parametric;

mod walk;

pub use op::OpDirective;
pub(crate) use op::ParsedFields;
pub use parametric::ParametricDirective;
pub(crate) use parametric::{parse_parameters, print_parameters};
