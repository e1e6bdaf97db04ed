//! Tests of the public API, a module per topic.

mod affine;
mod floats;
mod integers;
mod random;
mod text;
