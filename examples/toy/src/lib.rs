//! A compiler for Toy, a small language of integer arrays. `README.md` describes both.

pub mod array;
pub mod front;
pub mod lower;
pub mod to_llvm;

use tomlir::convert::ReconcileUnrealizedCasts;
use tomlir::pass::{Canonicalize, Cse, InferShapes, Inline, Pipeline, SymbolDce};
use tomlir::text::Source;
use tomlir::{Context, Ir, Op, Result};
use tomlir_dialects::{affine::LowerAffine, llvm, scf::ConvertScfToCf};

/// How far a program is compiled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, clap::ValueEnum)]
pub enum Stage {
    /// The `array` dialect, as the source has it
    Array,
    /// The same with no calls, with every shape known, and simplified
    Optimized,
    /// Loops over buffers, in MLIR's own dialects
    Affine,
    /// The `llvm` dialect
    Llvm,
}

/// A context with every dialect that the compiler uses.
pub fn context() -> Context {
    Context::new([tomlir_dialects::ALL, &[array::DIALECT, llvm::DIALECT]].concat())
}

/// Compiles a program to a module.
///
/// # Errors
/// At the first mistake in the program.
pub fn compile(ir: &mut Ir, source: Source<'_>, stage: Stage) -> Result<Op> {
    let module = front::read(ir, source)?;
    let mut pipeline = Pipeline::on("builtin.module");
    if stage >= Stage::Optimized {
        // Each call gets its own copy of its callee, and so its own shapes. The front end has bounded the growth.
        pipeline = pipeline.then(SymbolDce).then(Inline::default().with_max_growth(usize::MAX));
        pipeline = pipeline.then(InferShapes::default().strict(true)).then(Canonicalize).then(Cse);
    }
    if stage >= Stage::Affine {
        pipeline = pipeline.then(lower::LowerArray).then(Canonicalize);
    }
    if stage >= Stage::Llvm {
        pipeline = pipeline.then(LowerAffine).then(ConvertScfToCf);
        pipeline = pipeline.then(to_llvm::ToyToLlvm).then(ReconcileUnrealizedCasts);
    }
    pipeline.run(ir, module)?;
    Ok(module)
}
