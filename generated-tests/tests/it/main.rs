//! Tests of generated code, through the public API.

mod across_crates;
mod derive;
mod language;
mod support;
mod testing;
mod formats;
mod verifier;
mod transforms;
mod verifier;
