//! Watching a pipeline as it runs.

use super::Pass;
use crate::graph::{Ir, Op};

/// What [`Pipeline::run_instrumented`](super::Pipeline::run_instrumented) calls around each pass,
/// with the op that the pass runs on.
#[allow(unused_variables)]
pub trait Instrumentation {
    /// Called before `pass` runs.
    fn before_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op) {}

    /// Called once `pass` has run and its result has been verified, however that went.
    fn after_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op, outcome: PassOutcome) {}

    /// Whether it must see every pass, as by default. That keeps a [parallel](super::Pipeline::parallel) pipeline on
    /// one thread. If not, it may miss the passes on an op where all of them succeed and emit nothing.
    fn sees_every_pass(&self) -> bool {
        true
    }
}

/// How a run of a pass ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum PassOutcome {
    /// The pipeline goes on.
    Succeeded,
    /// The pass returned an error.
    Failed,
    /// The pass returned no error, but the IR does not verify.
    LeftInvalid,
}
