//! MLIR in pure Rust. Declare a dialect with [`dialect!`] or [`derive@Op`], and get typed ops that
//! read and write the text of MLIR 22.
//!
//! ```
//! use tomlir::{Context, Ir};
//!
//! mod toy {
//!     tomlir::dialect!(spec = r#"
//!         dialect.name = "toy"
//!
//!         [ops.constant]
//!         attributes = ["value: I64Attr"]
//!         results = ["result: I64"]
//!         format = "$value attr-dict"
//!     "#);
//! }
//!
//! fn main() -> tomlir::Result<()> {
//!     let mut ir = Ir::new(&Context::new([toy::DIALECT]));
//!     let op = tomlir::text::parse(&mut ir, "%answer = toy.constant 41")?;
//!     let constant = ir.cast::<toy::ConstantOp>(op).unwrap();
//!     let value = constant.value(&ir);
//!     constant.set_value(&mut ir, value + 1);
//!     assert_eq!(op.display(&ir).to_string(), "%0 = toy.constant 42\n");
//!     Ok(())
//! }
//! ```
//!
//! | To | See |
//! |---|---|
//! | load dialects, and make types and attributes | [`Context`], [`builtin`], [`affine`], [`number`] |
//! | hold, walk and edit ops | [`Ir`], [`Op`](struct@Op), [`Value`], [`Block`], [`Region`], [`Builder`] |
//! | read and write text | [`text`] |
//! | read and write bytecode | `bytecode`, with the feature of that name |
//! | report errors, warnings and remarks | [`Diagnostic`], [`Context::emit`], [`Location`] |
//! | work on any dialect's ops | [`traits`], [`interfaces`], [`rewrite`] |
//! | list what a dialect declares, and read and build its ops by field name | [`reflect`] |
//! | run patterns and passes | [`rewrite`] and `pass`, with the feature `passes` |
//! | find facts about IR | [`Dominance`], and `analysis` with the feature `passes` |
//! | lower one dialect to another, and change types | `convert`, with the feature `conversion` |
//! | test a dialect from its spec | `testing`, with the feature of that name |
//!
//! MLIR's own dialects are in `tomlir-dialects`, and an `opt` tool is in `tomlir-cli`.

// The signatures in the prelude name this crate by its path, as those of any spec would.
extern crate self as tomlir;

// The layers, lowest first. Each uses only those before it.
mod support;

mod context;

mod graph;

mod prelude;

pub mod text;
mod verify;

#[cfg(feature = "bytecode")]
pub mod bytecode;

mod transforms;

pub mod reflect;

#[cfg(feature = "testing")]
pub mod testing;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

pub use context::def::{Dialect, Field, Implementation, Trait};
pub use context::{
    AttrView, Attribute, Context, Handled, HandlerId, Location, LocationKind, NamedAttribute, OpName, Type, TypeView,
    affine,
};
pub use graph::edit::Mapping;
pub use graph::field::MutableOperands;
pub use graph::symbol::{SymbolTables, Visibility};
pub use graph::{Block, Builder, Definition, InsertPoint, Ir, Op, OpState, OpView, Region, Use, Value};
pub use prelude::{builtin, interfaces, traits};
pub use support::diagnostic::{Diagnostic, Position, Result, Severity};
pub use support::number;
pub use tomlir_macros::Op;
#[cfg(feature = "passes")]
pub use transforms::analysis;
#[cfg(feature = "conversion")]
pub use transforms::convert;
pub use transforms::fold::{Fold, Folded};
#[cfg(feature = "passes")]
pub use transforms::pass;
pub use transforms::rewrite::{self, Rewrite};
pub use verify::Dominance;

/// Expands a dialect's spec into the module where it stands.
///
/// | Form | The spec is |
/// |---|---|
/// | `dialect!("poly.toml")` | in a file, relative to the crate's `Cargo.toml` |
/// | `dialect!(spec = r#"..."#)` | the string |
/// | `dialect!(name = "poly")` | empty but for the name |
///
/// Each form can end in `, ops = [AddOp, ...]`: the derived ops that join the dialect.
#[macro_export]
macro_rules! dialect {
    // A procedural macro cannot know what the user's crate calls this one.
    ($($input:tt)*) => { $crate::__private::dialect! { $($input)* @crate ($crate) } };
}
