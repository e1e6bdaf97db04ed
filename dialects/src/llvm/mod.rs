//! The core of the `llvm` dialect: LLVM's types, functions, globals and instructions.
//!
//! ```
//! use tomlir::{Builder, Context, Ir, Type};
//! use tomlir_dialects::llvm::{self, LLVMFuncOp, LLVMFunctionType, MulOp, ReturnOp};
//!
//! let cx = Context::new([llvm::DIALECT]);
//! let mut ir = Ir::new(&cx);
//! let signature = LLVMFunctionType::new(&cx, Type::I32, &[Type::I32], false);
//! let square = LLVMFuncOp::define(&mut Builder::new(&mut ir), "square", signature, |b, arguments| {
//!     let product = MulOp::build(b, arguments[0], arguments[0]).res(b);
//!     ReturnOp::builder().arg(product).build(b);
//! });
//! square.verify(&ir)?;
//! assert!(square.display(&ir).to_string().contains("%0 = llvm.mul %arg0, %arg0 : i32"));
//! # Ok::<(), tomlir::Diagnostic>(())
//! ```

mod aggregates;
mod arithmetic;
mod branches;
mod calls;
mod constants;
#[cfg(feature = "to-llvm")]
mod convert;
mod functions;
mod globals;
mod memory;
mod references;
mod syntax;
#[cfg(feature = "emit-llvm")]
mod translate;
mod type_syntax;
mod types;

#[cfg(feature = "to-llvm")]
pub use convert::{ConvertToLlvm, MemRefDescriptor};
pub use memory::GEPArg;
#[cfg(feature = "emit-llvm")]
pub use translate::{TranslateOptions, to_llvm_ir};

tomlir::dialect!("src/llvm/llvm.toml");
