//! MLIR in pure Rust.
