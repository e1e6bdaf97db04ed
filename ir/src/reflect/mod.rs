//! What a dialect's spec declares, and its ops, types and attributes by the names of their parts.
//!
//! This is for code that has no Rust handles to go by: bindings, editors, and programs that load a spec at run
//! time. It works alike for compiled and loaded dialects.
//!
//! ```
//! use tomlir::reflect::{Data, DialectDecl, OpDecl};
//! use tomlir::{Builder, Context, Ir, Type};
//!
//! mod toy {
//!     tomlir::dialect!(spec = r#"
//!         dialect.name = "toy"
//!
//!         [ops.constant]
//!         summary = "A number"
//!         attributes = ["value: I64Attr", "unit: StrAttr = 'm'"]
//!         results = ["result: I64"]
//!         format = "$value attr-dict"
//!     "#);
//! }
//!
//! fn main() -> tomlir::Result<()> {
//!     let constant = DialectDecl::of(toy::DIALECT).ops().next().unwrap();
//!     assert_eq!((constant.name(), constant.summary()), ("toy.constant", Some("A number")));
//!
//!     let mut ir = Ir::new(&Context::new([toy::DIALECT]));
//!     assert!(constant.field("result")?.constraint().unwrap().admits_type(&ir, Type::I64));
//!
//!     let op = OpDecl::find(&ir, "toy.constant")?.build(&mut Builder::new(&mut ir), [("value", 42.into())])?;
//!     assert_eq!(op.display(&ir).to_string(), "%0 = toy.constant 42\n");
//!     assert_eq!(constant.read(&ir, op, "unit")?, Data::from("m"));
//!
//!     let error = constant.read(&ir, op, "valeu").unwrap_err();
//!     assert_eq!(error.message(), "'toy.constant' has no field 'valeu'; did you mean 'value'?");
//!     Ok(())
//! }
//! ```
//!
//! A declaration is a `Copy` handle that lives as long as the program. Two are equal if they are the same entry of
//! one expansion, or of one load.

/// Gives a declaration its equality and its `Debug` form.
macro_rules! identity {
    ($name:ident) => {
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.0, other.0)
            }
        }

        impl Eq for $name {}

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self.0, state);
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.name()).finish()
            }
        }
    };
}

/// The methods of a declaration whose table has docs.
macro_rules! docs {
    () => {
        /// Its one line of documentation, in Markdown.
        pub fn summary(self) -> Option<&'static str> {
            self.0.docs.summary
        }

        /// The rest of its documentation, in Markdown.
        pub fn description(self) -> Option<&'static str> {
            self.0.docs.description
        }
    };
}

mod build;
mod constraint;
mod data;
mod dialect;
mod enums;
mod field;
mod names;
mod op;
mod parameter;
mod parametric;

pub use constraint::{Constraint, TraitUse};
pub use data::{Arity, Data, DataKind};
pub use dialect::DialectDecl;
pub use enums::EnumDecl;
pub use field::{FieldDecl, FieldKind};
pub use op::OpDecl;
pub use parameter::ParameterDecl;
pub use parametric::{AttributeDecl, TypeDecl};
