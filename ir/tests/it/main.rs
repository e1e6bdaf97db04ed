//! Tests of the public API, a module per topic.

mod floats;
mod integers;
mod random;
