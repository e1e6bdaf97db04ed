//! `--mlir-print-ir-before` and its kin: the IR on standard error, around passes.

use tomlir::pass::{Pass, PassOutcome};
use tomlir::text::PrintOptions;
use tomlir::{Ir, Op};

use crate::terminal;

/// The passes that a dump is asked for.
#[derive(Default)]
pub(super) struct Selection {
    pub(super) all: bool,
    pub(super) names: Vec<String>,
}

impl Selection {
    pub(super) fn is_empty(&self) -> bool {
        !self.all && self.names.is_empty()
    }

    fn has(&self, pass: &dyn Pass) -> bool {
        self.all || self.names.iter().any(|name| name == pass.name())
    }
}

#[derive(Default)]
pub(super) struct DumpFlags {
    pub(super) before: Selection,
    pub(super) after: Selection,
    pub(super) only_after_change: bool,
    pub(super) only_after_failure: bool,
}

pub(super) struct Dumps<'a> {
    flags: &'a DumpFlags,
    options: PrintOptions,
    /// The op as it was before the running pass, if a change matters.
    unchanged: Option<String>,
}

impl<'a> Dumps<'a> {
    pub(super) fn new(flags: &'a DumpFlags, options: PrintOptions) -> Self {
        Self { flags, options, unchanged: None }
    }

    pub(super) fn before_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op) {
        if self.flags.before.has(pass) {
            self.dump(ir, op, &format!("Before {}", pass.name()));
        }
        self.unchanged = (self.flags.only_after_change && self.flags.after.has(pass)).then(|| whole_text(ir, op));
    }

    pub(super) fn after_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op, outcome: PassOutcome) {
        let DumpFlags { after, only_after_failure, .. } = self.flags;
        if outcome != PassOutcome::Succeeded {
            if *only_after_failure || after.has(pass) {
                self.dump(ir, op, &format!("After {} Failed", pass.name()));
            }
        } else if after.has(pass)
            && !only_after_failure
            && self.unchanged.take().is_none_or(|unchanged| unchanged != whole_text(ir, op))
        {
            self.dump(ir, op, &format!("After {}", pass.name()));
        }
    }

    fn dump(&self, ir: &Ir, op: Op, title: &str) {
        terminal::report(format_args!("// -----// IR Dump {title} //----- //\n{}\n", self.options.display(ir, op)));
    }
}

fn whole_text(ir: &Ir, op: Op) -> String {
    PrintOptions::new().generic(true).debug_info(true).display(ir, op).to_string()
}
