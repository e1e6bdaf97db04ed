//! Running passes in order, on an op and on the ops inside it.

use std::fmt;
use std::sync::Arc;

use super::Pass;
use crate::{Diagnostic, Ir, Op, Result};

/// The anchor that stands for every op that is isolated from above.
const ANY: &str = "any";

/// Passes for one op, and nested pipelines for the ops directly inside it.
///
/// It displays as the text that [`parse`](Self::parse) reads, without options.
#[derive(Clone)]
pub struct Pipeline {
    anchor: String,
    steps: Vec<Step>,
    verify_each: bool,
}

#[derive(Clone)]
enum Step {
    Pass(Arc<dyn Pass>),
    Nested(Pipeline),
}

type AfterPass<'a> = dyn FnMut(&Ir, &dyn Pass, Op) + 'a;

impl Default for Pipeline {
    /// An empty pipeline for any op.
    fn default() -> Self {
        Self::on(ANY)
    }
}

impl Pipeline {
    /// An empty pipeline for the ops called `anchor`, such as `func.func`.
    pub fn on(anchor: &str) -> Self {
        Self { anchor: anchor.to_owned(), steps: Vec::new(), verify_each: true }
    }

    /// Adds a pass.
    #[must_use]
    pub fn then(mut self, pass: impl Pass + 'static) -> Self {
        self.steps.push(Step::Pass(Arc::new(pass)));
        self
    }

    /// Adds a step that runs `inner` on each op that is directly inside and suits its anchor.
    #[must_use]
    pub fn nest(mut self, inner: Pipeline) -> Self {
        self.steps.push(Step::Nested(inner));
        self
    }

    /// Sets whether the IR is verified after each pass, nested ones too. By default it is.
    #[must_use]
    pub fn verify_each(self, verify_each: bool) -> Self {
        Self { verify_each, ..self }
    }

    /// Whether it has no steps.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Runs it on `op`.
    ///
    /// # Errors
    /// If `op` is not its anchor, a pass fails, or the IR does not verify after one.
    pub fn run(&self, ir: &mut Ir, op: impl Into<Op>) -> Result<()> {
        self.run_with(ir, op, |_, _, _| {})
    }

    /// As [`run`](Self::run), and calls `after_pass` with each pass that ran and the op it ran on.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_with(
        &self,
        ir: &mut Ir,
        op: impl Into<Op>,
        mut after_pass: impl FnMut(&Ir, &dyn Pass, Op),
    ) -> Result<()> {
        let op = op.into();
        let name = op.name(ir).as_str(ir);
        if self.anchor != ANY && self.anchor != name {
            let message = format!("can't run '{}' pass manager on '{name}' op", self.anchor);
            return Err(Diagnostic::error(message).at(ir, op.location(ir)));
        }
        self.run_steps(ir, op, self.verify_each, &mut after_pass)
    }

    fn run_steps(&self, ir: &mut Ir, op: Op, verify: bool, after_pass: &mut AfterPass<'_>) -> Result<()> {
        for step in &self.steps {
            match step {
                Step::Pass(pass) => {
                    pass.run(ir, op)?;
                    after_pass(ir, &**pass, op);
                }
                Step::Nested(inner) => {
                    for child in inner.anchors_in(ir, op)? {
                        inner.run_steps(ir, child, verify, after_pass)?;
                    }
                }
            }
            // After a nested step too: only the op around them can check the children's symbol uses.
            if verify {
                // Otherwise a verify hook would repeat its warning after each pass.
                ir.context().silently(|| op.verify(ir))?;
            }
        }
        Ok(())
    }

    fn anchors_in(&self, ir: &Ir, parent: Op) -> Result<Vec<Op>> {
        let is_isolated = |op: &Op| op.core_traits(ir).isolated_from_above;
        if self.anchor == ANY {
            return Ok(parent.children(ir).filter(is_isolated).collect());
        }
        let anchors: Vec<Op> = parent.children(ir).filter(|op| op.name(ir).as_str(ir) == self.anchor).collect();
        match anchors.iter().find(|op| !is_isolated(op)) {
            Some(op) => {
                Err(op.error(ir, "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'"))
            }
            None => Ok(anchors),
        }
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(", self.anchor)?;
        for (index, step) in self.steps.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            match step {
                Step::Pass(pass) => f.write_str(pass.name())?,
                Step::Nested(inner) => write!(f, "{inner}")?,
            }
        }
        f.write_str(")")
    }
}

impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
