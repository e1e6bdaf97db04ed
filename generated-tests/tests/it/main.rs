//! Tests of generated code, through the public API.

mod across_crates;
mod derive;
mod formats;
mod language;
mod support;
mod testing;
mod transforms;
mod ui;
mod verifier;
