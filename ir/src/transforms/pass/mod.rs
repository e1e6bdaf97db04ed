//! Passes, and pipelines of them.
//!
//! The passes here know only traits and interfaces, so they work on any dialect. They expect IR
//! that verifies, and leave it so.

mod canonicalize;
mod cse;
mod fingerprint;
mod instrumentation;
mod licm;
mod pipeline;
mod registry;
mod symbol_dce;

pub use canonicalize::Canonicalize;
pub use cse::Cse;
pub use instrumentation::{Instrumentation, PassOutcome};
pub use licm::LoopInvariantCodeMotion;
pub use pipeline::Pipeline;
pub use registry::Registry;
pub use symbol_dce::SymbolDce;

use std::sync::Arc;

use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};

/// A transformation of all that is inside an op.
pub trait Pass: Send + Sync {
    /// What a pipeline or a command line calls it, such as `cse`.
    fn name(&self) -> &str;

    /// One line for a list of passes.
    fn summary(&self) -> &str {
        ""
    }

    /// Transforms what is inside `op`, which itself stays.
    ///
    /// # Errors
    /// If the pass cannot do its job. That ends a pipeline.
    fn run(&self, ir: &mut Ir, op: Op) -> Result<()>;

    /// A copy with one option set, for `name{key=value}` in a pipeline. A bare key has an empty value.
    ///
    /// # Errors
    /// If there is no such option, as by default, or the value does not suit it.
    fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
        let _ = value;
        Err(Diagnostic::error(format_args!("the pass '{}' has no option '{key}'", self.name())))
    }
}

impl<P: Pass + ?Sized> Pass for Arc<P> {
    fn name(&self) -> &str {
        P::name(self)
    }

    fn summary(&self) -> &str {
        P::summary(self)
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        P::run(self, ir, op)
    }

    fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
        P::with_option(self, key, value)
    }
}
