//! Tests of generated code, through the public API.

mod across_crates;
mod attribute_values;
mod bytecode;
mod derive;
mod edits;
mod formats;
mod handles;
mod language;
mod names;
mod numbers;
mod open_dialects;
mod properties;
mod rules;
mod support;
mod testing;
mod transforms;
mod ui;
mod verifier;
