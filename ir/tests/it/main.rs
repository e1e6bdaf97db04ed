//! Tests of the public API, a module per topic.

mod affine;
mod constraints;
mod diagnostics;
mod editing;
mod floats;
mod integers;
mod interning;
mod layers;
mod parts;
mod passes;
mod pipelines;
mod random;
mod single_ops;
mod text;
