//! MLIR in pure Rust.

pub mod number;
