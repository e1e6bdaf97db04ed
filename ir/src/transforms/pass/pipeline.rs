//! Running passes in order, on an op and on the ops inside it.

use std::fmt;
use std::sync::Arc;

use super::{Instrumentation, Pass, PassOutcome, threads};
use crate::graph::snapshot::Positions;
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};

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
    is_parallel: bool,
}

#[derive(Clone)]
enum Step {
    Pass(Arc<dyn Pass>),
    Nested(Pipeline),
}

/// The callback of [`Pipeline::run_with`].
struct AfterPass<F>(F);

impl<F: FnMut(&Ir, &dyn Pass, Op)> Instrumentation for AfterPass<F> {
    fn after_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op, outcome: PassOutcome) {
        if outcome != PassOutcome::Failed {
            self.0(ir, pass, op);
        }
    }
}

struct Unwatched;

impl Instrumentation for Unwatched {
    fn sees_every_pass(&self) -> bool {
        false
    }
}

impl Default for Pipeline {
    /// An empty pipeline for any op.
    fn default() -> Self {
        Self::on(ANY)
    }
}

impl Pipeline {
    /// An empty pipeline for the ops called `anchor`, such as `func.func`.
    pub fn on(anchor: &str) -> Self {
        Self { anchor: anchor.to_owned(), steps: Vec::new(), verify_each: true, is_parallel: false }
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

    /// Sets whether a nested pipeline of [local](Pass::is_local) passes may run on several ops of a large symbol
    /// table at once. By default it may not, since this vouches that the hooks of all dialects, which the passes and
    /// the verifier call, are local in the same sense. Those of the shipped dialects are.
    ///
    /// The IR, the diagnostics and the error are those that one thread gives. What the passes do not erase keeps its
    /// handle. [`Ir::set_max_threads`] limits the threads.
    ///
    /// ```
    /// use tomlir::pass::{Canonicalize, Cse, Pipeline};
    ///
    /// let each_function = Pipeline::on("func.func").then(Cse).then(Canonicalize);
    /// let pipeline = Pipeline::on("builtin.module").nest(each_function).parallel(true);
    /// ```
    #[must_use]
    pub fn parallel(self, is_parallel: bool) -> Self {
        Self { is_parallel, ..self }
    }

    fn is_local(&self) -> bool {
        self.steps.iter().all(|step| match step {
            Step::Pass(pass) => pass.is_local(),
            Step::Nested(inner) => inner.is_local(),
        })
    }

    /// Whether it has no steps.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The name of the ops that it is for, unless it is for any.
    pub(crate) fn op_name(&self) -> Option<&str> {
        Some(self.anchor.as_str()).filter(|&anchor| anchor != ANY)
    }

    /// Its steps, if each is a nested pipeline.
    pub(crate) fn into_nested(self) -> Option<Vec<Self>> {
        self.steps.into_iter().map(|step| if let Step::Nested(inner) = step { Some(inner) } else { None }).collect()
    }

    /// What it displays between its parentheses.
    pub(crate) fn steps_text(&self) -> String {
        let text = |step: &Step| match step {
            Step::Pass(pass) => pass.name().to_owned(),
            Step::Nested(inner) => inner.to_string(),
        };
        self.steps.iter().map(text).collect::<Vec<_>>().join(",")
    }

    /// Runs it on `op`.
    ///
    /// # Errors
    /// If `op` is not its anchor, a pass cannot run on it or fails, or the IR does not verify after one.
    pub fn run(&self, ir: &mut Ir, op: impl Into<Op>) -> Result<()> {
        self.run_instrumented(ir, op, &mut Unwatched)
    }

    /// As [`run`](Self::run), and calls `after_pass` with each pass that ran and the op it ran on.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_with(&self, ir: &mut Ir, op: impl Into<Op>, after_pass: impl FnMut(&Ir, &dyn Pass, Op)) -> Result<()> {
        self.run_instrumented(ir, op, &mut AfterPass(after_pass))
    }

    /// As [`run`](Self::run), and calls `instrumentation` before and after each pass.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_instrumented(
        &self,
        ir: &mut Ir,
        op: impl Into<Op>,
        instrumentation: &mut dyn Instrumentation,
    ) -> Result<()> {
        let op = op.into();
        let name = op.name(ir).as_str(ir);
        if self.anchor != ANY && self.anchor != name {
            let message = format!("can't run '{}' pass manager on '{name}' op", self.anchor);
            return Err(Diagnostic::error(message).at_op(ir, op));
        }
        Runner::new(self.verify_each, self.is_parallel, instrumentation).steps(ir, op, self)
    }

    fn anchors_in(&self, ir: &Ir, parent: Op) -> Result<Vec<Op>> {
        let is_isolated = |op: &Op| op.core_traits(ir).isolated_from_above;
        if self.anchor == ANY {
            let suits =
                |op: &Op| self.steps.iter().all(|step| !matches!(step, Step::Pass(pass) if !can_run(ir, &**pass, *op)));
            return Ok(parent.children(ir).filter(is_isolated).filter(suits).collect());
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

/// Whether `op` is an anchor of `pass`, or a symbol table, in which those are looked for.
fn can_run(ir: &Ir, pass: &dyn Pass, op: Op) -> bool {
    pass.anchor().admits(ir, op) || op.core_traits(ir).symbol_table
}

struct Runner<'a> {
    verifies: bool,
    is_parallel: bool,
    instrumentation: &'a mut dyn Instrumentation,
    /// This is as large as the `Ir`, so all nested pipelines share it.
    positions: Positions,
}

impl<'a> Runner<'a> {
    fn new(verifies: bool, is_parallel: bool, instrumentation: &'a mut dyn Instrumentation) -> Self {
        Self { verifies, is_parallel, instrumentation, positions: Positions::default() }
    }

    fn steps(&mut self, ir: &mut Ir, op: Op, pipeline: &Pipeline) -> Result<()> {
        for step in &pipeline.steps {
            match step {
                Step::Pass(pass) if pass.anchor().admits(ir, op) => self.pass(ir, op, &**pass)?,
                Step::Pass(pass) => self.pass_inside(ir, op, &**pass)?,
                Step::Nested(inner) => self.nested(ir, op, inner)?,
            }
        }
        Ok(())
    }

    fn nested(&mut self, ir: &mut Ir, parent: Op, inner: &Pipeline) -> Result<()> {
        let (anchors, is_local) = (inner.anchors_in(ir, parent)?, self.is_parallel && inner.is_local());
        let (verifies, mut done) = (self.verifies, 0);
        if is_local && !self.instrumentation.sees_every_pass() {
            let run = |ir: &mut Ir, anchor| Runner::new(verifies, true, &mut Unwatched).steps(ir, anchor, inner);
            done = threads::share(ir, parent, &anchors, &mut self.positions, &run);
        }
        for &anchor in &anchors[done..] {
            self.steps(ir, anchor, inner)?;
        }
        // Only the op around them can check their symbol uses. Local passes leave nothing else to check.
        let is_valid = || parent.meets_its_table(ir) && parent.verify_alone(ir).is_ok();
        if verifies && is_local && ir.silently(is_valid) { Ok(()) } else { self.verify(ir, parent) }
    }

    fn pass_inside(&mut self, ir: &mut Ir, table: Op, pass: &dyn Pass) -> Result<()> {
        let (name, anchor) = (pass.name(), pass.anchor());
        if !can_run(ir, pass, table) {
            return Err(table.error(ir, format_args!("cannot be given to the pass '{name}', which runs on {anchor}")));
        }
        for child in table.children(ir).filter(|&child| anchor.admits(ir, child)).collect::<Vec<_>>() {
            self.pass(ir, child, pass)?;
        }
        self.verify(ir, table)
    }

    fn pass(&mut self, ir: &mut Ir, op: Op, pass: &dyn Pass) -> Result<()> {
        self.instrumentation.before_pass(ir, pass, op);
        let (outcome, result) = match pass.run(ir, op).map(|()| self.verify(ir, op)) {
            Ok(Ok(())) => (PassOutcome::Succeeded, Ok(())),
            Ok(invalid) => (PassOutcome::LeftInvalid, invalid),
            Err(error) => (PassOutcome::Failed, Err(with_hints(ir, op, pass, error))),
        };
        self.instrumentation.after_pass(ir, pass, op, outcome);
        result
    }

    /// It reports only errors, or a verify hook would repeat its warning after each pass.
    fn verify(&self, ir: &Ir, op: Op) -> Result<()> {
        if self.verifies { ir.silently(|| op.verify(ir)) } else { Ok(()) }
    }
}

/// Adds what is known of where `pass` failed, if its error has no place in a file.
fn with_hints(ir: &Ir, op: Op, pass: &dyn Pass, error: Diagnostic) -> Diagnostic {
    let mut error = error.with_operation_if_unplaced(ir);
    if error.position().is_none() {
        let (position, name) = (op.location(ir).position(ir), pass.name());
        error.add_hint(position, format_args!("while running the pass '{name}' on {}", op.title(ir)));
    }
    error
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.anchor, self.steps_text())
    }
}

impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
