//! The runtime and the shipped dialects of [tomlir](https://docs.rs/tomlir) as one shared library. The feature
//! `dynamic` of `tomlir-cli` turns it on.

// rustc links only the dependencies that are named, and theirs.
use tomlir_dialects as _;
