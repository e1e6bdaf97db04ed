//! Declarative formats: their tables, and the one parser and printer that act on them.
//!
//! The generator has already decided where spaces go and how far each choice looks ahead, and has
//! refused any format that could not read back what it prints. `walk` follows the structure that
//! all formats share; `op` and `parametric` read and write the items in it.

mod choice;
mod enums;
mod kinds;
mod op;
mod parametric;
mod table;
mod walk;

pub use choice::{Guard, Node, Race, Stretch, Token};
pub(crate) use op::Found;
pub use op::{OpDirective, ReadCall, WriteCall};
pub use parametric::{ParametricCall, ParametricDirective};
pub(crate) use parametric::{parse_parameters, print_parameters};
pub use table::{Anchor, Argument, Branch, Extent, Item, Member, OpFormat, Piece, Signature, Step, Values};
