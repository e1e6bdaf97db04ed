//! The IR on standard error, around passes.

use tomlir::pass::{Instrumentation, Pass, PassOutcome};
use tomlir::text::PrintOptions;
use tomlir::{Ir, Op};

/// When the IR is printed, and how.
#[derive(Clone, Copy)]
pub(super) struct Dumps {
    pub(super) before: bool,
    pub(super) after: bool,
    /// Whether it is the outermost op that is printed, and not the one that the pass runs on.
    pub(super) whole: bool,
    pub(super) only_after_change: bool,
    pub(super) only_after_failure: bool,
    pub(super) options: PrintOptions,
}

pub(super) struct Watcher {
    dumps: Dumps,
    /// The op as it was before the running pass, if a change matters.
    unchanged: Option<String>,
}

impl Watcher {
    pub(super) fn new(dumps: Dumps) -> Self {
        Self { dumps, unchanged: None }
    }

    pub(super) fn before(&mut self, ir: &Ir, pass: &str, op: Op) {
        self.unchanged = self.dumps.only_after_change.then(|| whole_text(ir, op));
        if self.dumps.before {
            self.dump(ir, op, &format!("Before {pass}"));
        }
    }

    pub(super) fn after(&mut self, ir: &Ir, pass: &str, op: Op, is_success: bool) {
        let is_news =
            || !self.dumps.only_after_failure && self.unchanged.as_ref().is_none_or(|it| *it != whole_text(ir, op));
        if self.dumps.after && (!is_success || is_news()) {
            self.dump(ir, op, &format!("After {pass}{}", if is_success { "" } else { " Failed" }));
        }
    }

    fn dump(&self, ir: &Ir, op: Op, title: &str) {
        let shown = op.ancestors(ir).last().filter(|_| self.dumps.whole).unwrap_or(op);
        eprintln!("// -----// IR Dump {title} //----- //\n{}\n", self.dumps.options.display(ir, shown));
    }
}

impl Instrumentation for Watcher {
    fn before_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op) {
        self.before(ir, pass.name(), op);
    }

    fn after_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op, outcome: PassOutcome) {
        self.after(ir, pass.name(), op, outcome == PassOutcome::Succeeded);
    }
}

fn whole_text(ir: &Ir, op: Op) -> String {
    PrintOptions::new().generic(true).debug_info(true).display(ir, op).to_string()
}
