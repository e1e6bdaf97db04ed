//! Contexts, and the IR in them.

mod block;
mod bytecode;
mod context;
mod create;
mod interned;
mod location;
mod op;
mod op_attributes;
mod print;
mod read;
mod region;
mod symbol_table;
mod value;

pub(super) use context::{DialectHandle, MlirDialectHandle, MlirDialectRegistry, load_those_that_fit};
pub(super) use interned::MlirNamedAttribute;
pub(super) use op::verify;
pub(super) use print::{MlirOpPrintingFlags, PrintingFlags};
