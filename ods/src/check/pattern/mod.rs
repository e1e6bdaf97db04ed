//! Compiling the rewrite patterns of a spec, each to a straight list of steps.

mod building;
mod compiler;
pub(super) mod conditions;
mod matching;
mod rules;

use crate::tables::Register;

pub(super) use compiler::compile_all;

/// Where the op that a pattern replaces is.
const ROOT: Register = Register(0);
