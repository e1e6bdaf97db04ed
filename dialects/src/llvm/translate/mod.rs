//! Prints a module of the `llvm` dialect as the text of LLVM IR.
//!
//! The dialect's verifier accepts some IR that LLVM's refuses, such as a `trunc` to a wider type. So each part is held
//! to LLVM's rules as it is written. A function that refuses only says why, and the loop over the ops adds the place.

/// Returns the reason why the op at hand cannot be translated.
macro_rules! refuse {
    ($($reason:tt)*) => { return Err(tomlir::Diagnostic::error(format_args!($($reason)*))) };
}

/// Refuses unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)*) => { if $condition {} else { refuse!($($reason)*) } };
}

mod attributes;
mod blocks;
mod calls;
mod constants;
mod data_layout;
mod functions;
mod initializers;
mod instructions;
mod intrinsics;
mod memory;
mod module;
mod symbols;
mod text;
mod types;

use tomlir::{Ir, Op, Result};

/// The text of LLVM IR for a module that holds only ops of the `llvm` dialect. It needs the feature `emit-llvm`.
///
/// ```
/// use tomlir::{Context, Ir};
/// use tomlir_dialects::{builtin, llvm};
///
/// let mut ir = Ir::new(&Context::new([builtin::DIALECT, llvm::DIALECT]));
/// let module = tomlir::text::parse(&mut ir, "
///     llvm.func @square(%x: i32) -> i32 {
///       %y = llvm.mul %x, %x overflow<nsw> : i32
///       llvm.return %y : i32
///     }")?;
///
/// assert_eq!(llvm::to_llvm_ir(&ir, module)?, "\
/// define i32 @square(i32 %v0) {
/// bb0:
///   %v1 = mul nsw i32 %v0, %v0
///   ret i32 %v1
/// }
/// ");
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
///
/// # Errors
/// If the module does not verify, or at the first op that LLVM IR cannot express. An attribute that only helps the
/// optimizer or the debugger, such as `tbaa`, is left out with a warning instead.
pub fn to_llvm_ir(ir: &Ir, module: impl Into<Op>) -> Result<String> {
    TranslateOptions::new().to_llvm_ir(ir, module)
}

/// How [`to_llvm_ir`] works.
#[derive(Clone, Copy, Default, Debug)]
#[must_use]
pub struct TranslateOptions {
    assume_verified: bool,
}

impl TranslateOptions {
    /// The defaults, which [`to_llvm_ir`] uses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Skips the verifier, for a module that has just passed it. One that would not may then cause a panic.
    pub fn assume_verified(self, assume_verified: bool) -> Self {
        Self { assume_verified }
    }

    /// As [`to_llvm_ir`], with these options.
    ///
    /// # Errors
    /// As for [`to_llvm_ir`].
    pub fn to_llvm_ir(self, ir: &Ir, module: impl Into<Op>) -> Result<String> {
        let module = module.into();
        if !self.assume_verified {
            module.verify(ir)?;
        }
        module::Translator::new(ir).module(module)
    }
}
