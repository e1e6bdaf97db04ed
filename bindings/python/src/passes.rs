//! Running pipelines of the shipped passes.

use pyo3::prelude::*;
use tomlir::pass::{Instrumentation, Pass, PassOutcome, Pipeline, Registry};
use tomlir::{Ir, Op};

use crate::context::{Answer, Call, Context, State};
use crate::error::{Error, Result};
use crate::handle::Subject;
use crate::text::PrintFlags;

fn pipeline(ir: &Ir, text: &str) -> Result<Pipeline> {
    let mut registry = Registry::default();
    for pass in tomlir_dialects::passes(&ir.dialects().collect::<Vec<_>>()) {
        registry.register(pass);
    }
    Pipeline::parse(text, &registry).map_err(|error| Error::value(error.to_string()))
}

#[pyfunction]
pub(crate) fn check_pipeline<'py>(context: &Bound<'py, Context>, text: &str) -> Answer<'py> {
    Call::on(context).run(|state| pipeline(&state.ir, text).map(drop))
}

#[pyfunction]
pub(crate) fn run_pipeline<'py>(
    op: Subject<'py, Op>,
    text: &str,
    verify: bool,
    printing: Option<Printing>,
) -> Answer<'py> {
    op.run_long(|State { ir, .. }, op| {
        let pipeline = pipeline(ir, text)?.verify_each(verify);
        let failed = Error::refused("Failure while executing pass pipeline");
        // A pass may rely on valid IR, and nothing that Python has built is known to be valid.
        op.verify(ir).map_err(&failed)?;
        match &printing {
            Some(printing) => pipeline.run_instrumented(ir, op, &mut Dumps { printing, root: op, before: None }),
            None => pipeline.run(ir, op),
        }
        .map_err(failed)
    })
}

/// The arguments of `PassManager.enable_ir_printing`.
#[derive(FromPyObject)]
pub(crate) struct Printing {
    before_all: bool,
    after_all: bool,
    module_scope: bool,
    only_after_change: bool,
    only_after_failure: bool,
    flags: PrintFlags,
}

/// Writes the IR to standard error around each pass.
struct Dumps<'a> {
    printing: &'a Printing,
    root: Op,
    before: Option<String>,
}

impl Dumps<'_> {
    fn text(&self, ir: &Ir, op: Op) -> String {
        self.printing.flags.options().display(ir, if self.printing.module_scope { self.root } else { op }).to_string()
    }
}

fn dump(title: &str, text: &str) {
    eprintln!("// -----// IR Dump {title} //----- //\n{}\n", text.trim_end());
}

impl Instrumentation for Dumps<'_> {
    fn before_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op) {
        self.before = (self.printing.before_all || self.printing.only_after_change).then(|| self.text(ir, op));
        if let Some(text) = self.before.as_ref().filter(|_| self.printing.before_all) {
            dump(&format!("Before {}", pass.name()), text);
        }
    }

    fn after_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op, outcome: PassOutcome) {
        let Printing { after_all, only_after_change, only_after_failure, .. } = *self.printing;
        if outcome != PassOutcome::Succeeded && (after_all || only_after_failure) {
            dump(&format!("After {} Failed", pass.name()), &self.text(ir, op));
        } else if after_all && !only_after_failure {
            let text = self.text(ir, op);
            if !only_after_change || self.before.as_ref() != Some(&text) {
                dump(&format!("After {}", pass.name()), &text);
            }
        }
    }
}
