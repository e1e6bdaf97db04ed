//! The JSON back end: a checked dialect for back ends outside tomlir, and the schema of specs for editors.
//!
//! The keys and words of a dump are part of the public interface, and `docs/dump.md` lists them. So each is
//! spelt out here, and none follows from a Rust name.

mod constraint;
mod dialect;
mod entry;
mod op;
mod parametric;
mod pattern;
mod schema;
mod traits;

pub(crate) use dialect::dump;
pub use schema::json_schema;
