//! Remarks on what a driver did with each op, and why.

use std::fmt;

use super::Failure;
use crate::context::{Location, OpName};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::Diagnostic;

/// One visit to an op. It says nothing unless patterns are [traced](crate::Context::trace_patterns).
pub(crate) struct Trace {
    is_on: bool,
    /// The op itself may be gone by the time that it is spoken of.
    name: OpName,
    location: Location,
    notes: Vec<String>,
}

impl Trace {
    pub(crate) fn new(ir: &Ir, op: Op) -> Self {
        Self { is_on: ir.traces_patterns(), name: op.name(ir), location: op.location(ir), notes: Vec::new() }
    }

    pub(crate) fn declined(&mut self, pattern: &str, failure: &Failure) {
        if self.is_on {
            self.notes.push(format!("'{pattern}' does not apply: {failure}"));
        }
    }

    /// Ends a visit that changed nothing. An op that has no patterns is not worth a remark.
    pub(crate) fn unchanged(self, ir: &Ir) {
        if !self.notes.is_empty() {
            self.report(ir, format_args!("is left as it is"));
        }
    }

    pub(crate) fn report(self, ir: &Ir, outcome: fmt::Arguments<'_>) {
        if self.is_on {
            let remark = Diagnostic::remark(format_args!("'{}' {outcome}", self.name.as_str(ir))).at(ir, self.location);
            ir.emit(self.notes.iter().fold(remark, Diagnostic::note));
        }
    }
}
