//! Tests of the dialects through their Rust API.

mod affine;
mod functions;
mod memref;
mod scf;
