//! MLIR in pure Rust.

// Generated code names this crate by its absolute path, and the prelude is generated here.
extern crate self as tomlir;

pub mod affine;
pub mod builtin;
pub mod interfaces;
pub mod number;
pub mod pass;
pub mod rewrite;
pub mod testing;
pub mod text;
pub mod traits;

mod constraints;
mod context;
#[doc(hidden)]
mod def;
mod diagnostic;
mod edit;
#[doc(hidden)]
mod field;
mod fold;
#[doc(hidden)]
mod format;
mod graph;
mod location;
mod parallel;
mod storage;
mod symbol;
mod verify;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use context::{AttrView, Attribute, Context, NamedAttribute, OpName, Type, TypeView};
pub use def::{Dialect, Implementation, Trait};
pub use diagnostic::{Diagnostic, Position, Result, Severity};
pub use edit::Mapping;
pub use field::{Field, MutableOperands};
pub use fold::{Fold, Folded};
pub use graph::{Block, Builder, Definition, InsertPoint, Ir, Op, OpState, OpView, Region, Use, Value};
pub use location::Location;
pub use rewrite::Rewrite;
pub use symbol::{SymbolTables, Visibility};
pub use tomlir_macros::{Op, dialect};
pub use verify::Dominance;
