//! What becomes of the diagnostics of a run: they are printed, or held against `expected-error` comments.

use std::sync::mpsc::{self, Receiver};

use tomlir::text::{Renderer, Source};
use tomlir::{Context, Diagnostic, Handled, Ir, Severity};

use super::chunks::Chunk;
use super::expectations::{self, Mismatch};
use super::flags::Flags;
use super::run::Outcome;
use crate::terminal;

pub(super) struct Reporter<'a> {
    flags: &'a Flags,
    input: Source<'a>,
    renderer: Renderer<'a>,
    /// A handler cannot see the IR, so what is emitted waits here until the step that emitted it ends.
    emitted: Receiver<Diagnostic>,
    /// Under `--verify-diagnostics`, those of the current part.
    kept: Vec<Diagnostic>,
    outcome: Outcome,
}

impl<'a> Reporter<'a> {
    /// Takes all that is emitted in `cx` from now on.
    pub(super) fn attach(cx: &Context, flags: &'a Flags, input: Source<'a>) -> Self {
        let (sender, emitted) = mpsc::channel();
        cx.attach_handler(move |_, diagnostic| sender.send(diagnostic.clone()).map_or(Handled::No, |()| Handled::Yes));
        let renderer = Renderer::new().source(input).read_files(true).colored(terminal::wants_colour());
        Self { flags, input, renderer, emitted, kept: Vec::new(), outcome: Outcome::Accepted }
    }

    /// Reports what was emitted since the last call.
    pub(super) fn flush(&mut self, ir: &Ir) {
        while let Ok(diagnostic) = self.emitted.try_recv() {
            self.report(ir, diagnostic);
        }
    }

    /// Ends a part of the input, which `error` may have cut short.
    pub(super) fn finish(&mut self, ir: &Ir, chunk: &Chunk<'_>, error: Option<Diagnostic>) {
        self.flush(ir);
        if let Some(error) = error {
            self.report(ir, error);
        }
        let Some(strictness) = self.flags.verify_diagnostics else { return };
        let (name, kept) = (self.input.name(), std::mem::take(&mut self.kept));
        let found: Vec<_> = kept.iter().flat_map(Diagnostic::all).collect();
        for Mismatch { line, message } in expectations::compare(name, chunk, &found, strictness) {
            let place = line.map(|line| format!("{name}:{line}:1: ")).unwrap_or_default();
            terminal::report(format_args!("{place}error: {message}"));
            self.outcome = Outcome::Refused;
        }
    }

    pub(super) fn into_outcome(self) -> Outcome {
        self.outcome
    }

    fn report(&mut self, ir: &Ir, diagnostic: Diagnostic) {
        if self.flags.verify_diagnostics.is_some() {
            return self.kept.push(diagnostic);
        }
        if diagnostic.severity() == Severity::Error {
            self.outcome = Outcome::Refused;
        }
        let diagnostic = if self.flags.op_on_diagnostic { diagnostic.with_current_operation(ir) } else { diagnostic };
        terminal::report(self.renderer.render(&diagnostic).trim_end());
    }
}
