//! Tests of the dialects through their Rust API.

mod affine;
mod cf;
mod cycles;
mod functions;
mod generated;
mod memref;
mod nesting;
mod scf;
mod threads;
