//! Tests of generated code, through the public API.

mod verifier;
mod transforms;
