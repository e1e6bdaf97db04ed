//! Passes, and pipelines of them.
//!
//! The passes here know only traits and interfaces, so they work on any dialect. They expect IR
//! that verifies, and leave it so.

mod anchor;
mod canonicalize;
mod cse;
mod fingerprint;
mod instrumentation;
mod licm;
mod options;
mod pipeline;
mod registry;
mod sccp;
mod shapes;
mod symbol_dce;
mod threads;

pub use super::inline::Inline;
pub use anchor::Anchor;
pub use canonicalize::Canonicalize;
pub use cse::Cse;
pub use instrumentation::{Instrumentation, PassOutcome};
pub use licm::LoopInvariantCodeMotion;
pub use options::PassOption;
pub(super) use options::Refusal;
pub use pipeline::Pipeline;
pub use registry::Registry;
pub use sccp::Sccp;
pub use shapes::InferShapes;
pub use symbol_dce::SymbolDce;
pub(super) use symbol_dce::is_discardable;

use std::sync::Arc;

use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};

/// A transformation of all that is inside an op.
///
/// ```
/// use tomlir::pass::{Pass, Pipeline};
/// use tomlir::{Context, Ir, Op, Result};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.program = { regions = ["body: AnyRegion"], traits = ["NoTerminator", "SingleBlock"], format = "$body attr-dict" }
///     ops.wait = { attributes = ["seconds: I64Attr"], format = "$seconds attr-dict" }
/// "#);
///
/// struct Hurry;
///
/// impl Pass for Hurry {
///     fn name(&self) -> &str {
///         "hurry"
///     }
///
///     fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
///         let waits: Vec<WaitOp> = op.walk(ir).filter_map(|op| ir.cast(op)).collect();
///         for wait in waits {
///             let seconds = wait.seconds(ir);
///             wait.set_seconds(ir, seconds / 2);
///         }
///         Ok(())
///     }
/// }
///
/// fn main() -> Result<()> {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let program = tomlir::text::parse(&mut ir, "toy.program { toy.wait 10 }")?;
///     Pipeline::on("toy.program").then(Hurry).run(&mut ir, program)?;
///     assert_eq!(program.display(&ir).to_string(), "toy.program {\n  toy.wait 5\n}\n");
///     Ok(())
/// }
/// ```
pub trait Pass: Send + Sync {
    /// What a pipeline or a command line calls it, such as `cse`.
    fn name(&self) -> &str;

    /// One line for a list of passes.
    fn summary(&self) -> &str {
        ""
    }

    /// The ops that it runs on, by default any. A pipeline gives [`run`](Self::run) no other op: at a symbol table
    /// that is not one, such as a module, it runs the pass on each one directly inside.
    fn anchor(&self) -> Anchor {
        Anchor::ANY
    }

    /// What `name{key=value}` can set in a pipeline, and a tool's help lists. By default nothing.
    fn options(&self) -> Vec<PassOption> {
        Vec::new()
    }

    /// Whether [`run`](Self::run) keeps to the op that it is given, so that a [parallel](Pipeline::parallel)
    /// pipeline may run it on several ops at once. By default it does not.
    ///
    /// A local pass changes only the op's attributes and what is inside it. Outside, it reads at most the symbol
    /// table that the op is in, and the attributes of the ops there that the pipeline does not run on. It may be run
    /// on a copy in another [`Ir`], and a second time, so it keeps no handle and has no other effect than to edit,
    /// emit or fail.
    fn is_local(&self) -> bool {
        false
    }

    /// Transforms what is inside `op`, which itself stays.
    ///
    /// # Errors
    /// If the pass cannot do its job. That ends a pipeline.
    fn run(&self, ir: &mut Ir, op: Op) -> Result<()>;

    /// A copy with one option set. A bare key has an empty value. By default it sets one of the
    /// [`options`](Self::options). Override it only for keys that cannot be listed there.
    ///
    /// # Errors
    /// If there is no such option, or the value does not suit it.
    fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
        let options = self.options();
        if let Some(option) = options.iter().find(|option| option.name() == key) {
            return option.set(value, &Registry::default());
        }
        let names: Vec<&str> = options.iter().map(PassOption::name).collect();
        let advice = match tomlir_report::nearest(key, names.iter().copied()) {
            Some(near) => format!("; did you mean '{near}'?"),
            None if names.is_empty() => String::new(),
            None => format!("; it has '{}'", names.join("', '")),
        };
        Err(Diagnostic::error(format_args!("the pass '{}' has no option '{key}'{advice}", self.name())))
    }
}

impl<P: Pass + ?Sized> Pass for Arc<P> {
    fn name(&self) -> &str {
        P::name(self)
    }

    fn summary(&self) -> &str {
        P::summary(self)
    }

    fn anchor(&self) -> Anchor {
        P::anchor(self)
    }

    fn options(&self) -> Vec<PassOption> {
        P::options(self)
    }

    fn is_local(&self) -> bool {
        P::is_local(self)
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        P::run(self, ir, op)
    }

    fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
        P::with_option(self, key, value)
    }
}
