//! Tests of the dialects through their Rust API.

mod affine;
mod analyses;
mod call_graph;
mod canonicalize;
mod cf;
mod conversion;
mod cycles;
mod driver;
mod functions;
mod generated;
mod inlining;
mod llvm_ir;
mod llvm_structs;
mod lowered_arithmetic;
mod memref;
mod nesting;
mod parallel_passes;
mod random;
mod random_programs;
mod scf;
mod shapes;
mod threads;
mod to_llvm;
