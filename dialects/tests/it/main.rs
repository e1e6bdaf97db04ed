//! Tests of the dialects through their Rust API.

mod affine;
mod cf;
mod cycles;
mod functions;
mod generated;
mod lowered_arithmetic;
mod memref;
mod nesting;
mod random_programs;
mod scf;
mod threads;
