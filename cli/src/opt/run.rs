//! One run over one input.

use std::io::{self, Write};

use tomlir::bytecode::ReadOptions;
use tomlir::pass::{Instrumentation, Pass, PassOutcome, Pipeline, Registry};
use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Diagnostic, Ir, Op};

use super::dumps::Dumps;
use super::files::{self, Bytes, Input};
use super::flags::Flags;
use super::report::Reporter;
use super::timing::Timing;
use super::{bytecode, chunks, roundtrip};
use crate::{atomic, terminal};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Accepted,
    /// The reasons have been reported.
    Refused,
}

pub(super) struct Run<'a> {
    cx: &'a Context,
    flags: &'a Flags,
    pipeline: Pipeline,
    /// What errors call the input.
    name: String,
    /// The text of all parts but the last, if it is for an output file. That is written only once all has gone well.
    kept: Vec<u8>,
    /// With `--emit-llvm`, what is printed for the part at hand. It is made early, since that can fail.
    llvm_ir: Option<String>,
    timing: Timing,
}

impl<'a> Run<'a> {
    pub(super) fn new(cx: &'a Context, flags: &'a Flags, passes: &Registry, is_parallel: bool) -> Result<Self, String> {
        let add = |pipeline: Pipeline, (name, options): &(String, String)| {
            Ok(pipeline.then(passes.configure(name, options)?))
        };
        let pipeline = match &flags.pipeline {
            Some(text) => Pipeline::parse(text, passes),
            None => flags.passes.iter().try_fold(Pipeline::default(), add),
        };
        let pipeline =
            pipeline.map_err(|error| in_one_line(&error))?.verify_each(flags.verify_each).parallel(is_parallel);
        let name = flags.input.as_ref().map_or_else(|| "<stdin>".to_owned(), |path| path.display().to_string());
        cx.trace_patterns(flags.trace_patterns);
        Ok(Self { cx, flags, pipeline, name, kept: Vec::new(), llvm_ir: None, timing: Timing::start() })
    }

    pub(super) fn all(mut self) -> Result<Outcome, String> {
        let input = files::open(self.flags.input.as_deref(), self.flags.single_thread);
        let Input { text, mut bytecode } = input.map_err(|error| format!("cannot read '{}': {error}", self.name))?;
        let name = self.name.clone();
        let mut reporter = Reporter::attach(self.cx, self.flags, Source::new(&name, &text[..]));
        let mut unprinted = None;
        for (index, chunk) in chunks::split(&text, self.flags.split_marker.as_deref()).iter().enumerate() {
            if index > 0 && self.flags.emit_bytecode {
                return Err("a file of bytecode holds one module, but the input has several parts".to_owned());
            } else if index > 0 {
                self.finish_part(unprinted.take())?;
            }
            let mut ir = Ir::new(self.cx);
            if self.flags.single_thread {
                ir.set_max_threads(std::num::NonZeroUsize::MIN);
            }
            let source = Source::new(&name, chunk.text).starting_at_line(chunk.first_line);
            let options = self.parse_options().verify(false);
            let read = match &mut bytecode {
                Some(stream) => ReadOptions::from(options).read(&mut ir, &name, stream),
                None => options.parse(&mut ir, source),
            };
            let result = read.and_then(|op| self.transform(&mut ir, op, &mut reporter));
            let op = result.as_ref().ok().copied();
            reporter.finish(&ir, chunk, result.err());
            unprinted = op.map(|op| (ir, op));
        }
        let mut outcome = reporter.into_outcome();
        match unprinted {
            Some((ir, op)) if self.flags.emit_bytecode && outcome == Outcome::Accepted => {
                // The input and the output need not be in memory together.
                drop(text);
                outcome = bytecode::emit(&ir, op, self.flags)?;
                self.timing.finished("Output");
            }
            _ if self.flags.emit_bytecode => {}
            part => self.finish_text(part, text, outcome)?,
        }
        if self.flags.timing {
            terminal::report(&self.timing);
        }
        Ok(outcome)
    }

    /// Prints a `part` that another follows.
    fn finish_part(&mut self, part: Option<(Ir, Op)>) -> Result<(), String> {
        let mut kept = std::mem::take(&mut self.kept);
        let print = |out: &mut dyn Write| {
            self.print(part, Box::new(Vec::new()), out).and_then(|()| writeln!(out, "{}", chunks::MARKER))
        };
        match self.flags.output {
            Some(_) => print(&mut kept).map_err(|error| error.to_string())?,
            None => terminal::write_stdout(print)?,
        }
        self.kept = kept;
        self.timing.finished("Output");
        Ok(())
    }

    /// Prints the last `part`. An output file is written only if all has gone well.
    fn finish_text(&mut self, part: Option<(Ir, Op)>, input: Bytes, outcome: Outcome) -> Result<(), String> {
        let print = |out: &mut dyn Write| out.write_all(&self.kept).and_then(|()| self.print(part, input, out));
        match &self.flags.output {
            Some(_) if outcome == Outcome::Refused => {}
            Some(path) => atomic::write_with(path, print)
                .map_err(|error| format!("cannot write '{}': {error}", path.display()))?,
            None => terminal::write_stdout(print)?,
        }
        self.timing.finished("Output");
        Ok(())
    }

    /// The printer may overwrite the `spare` bytes.
    fn print(&self, part: Option<(Ir, Op)>, spare: Bytes, out: &mut dyn Write) -> io::Result<()> {
        let Some((ir, op)) = part else { return Ok(()) };
        let options = self.print_options().assume_verified(self.is_verified());
        match &self.llvm_ir {
            Some(text) => out.write_all(text.as_bytes()),
            None => options.write_and_drop(ir, op, spare, out).and_then(|()| writeln!(out)),
        }
    }

    /// Whether the IR has been verified since its last change.
    fn is_verified(&self) -> bool {
        self.flags.verify_each || self.pipeline.is_empty()
    }

    fn parse_options(&self) -> ParseOptions {
        ParseOptions::new()
            .allow_unregistered(self.flags.allow_unregistered)
            .accept_former_names(self.flags.accept_former_names)
            .implicit_top_level(!self.flags.no_implicit_module)
    }

    fn print_options(&self) -> PrintOptions {
        PrintOptions::new()
            .generic(self.flags.generic)
            .debug_info(self.flags.debug_info)
            .local_scope(self.flags.local_scope)
            .elide_elements_over(self.flags.elide_elements_above)
    }

    fn transform(&mut self, ir: &mut Ir, op: Op, reporter: &mut Reporter<'_>) -> tomlir::Result<Op> {
        self.timing.finished("Parser");
        op.verify(ir)?;
        self.timing.finished("Verifier");
        reporter.flush(ir);
        if self.flags.verify_roundtrip {
            roundtrip::verify(ir, op, self.parse_options())?;
            self.timing.finished("Round trip");
        }
        let dumps = Dumps::new(&self.flags.dumps, self.print_options());
        let mut around = AroundPasses { flags: self.flags, dumps, reporter, timing: &mut self.timing };
        self.pipeline.run_instrumented(ir, op, &mut around)?;
        #[cfg(feature = "emit-llvm")]
        if self.flags.emit_llvm {
            let options = tomlir_dialects::llvm::TranslateOptions::new().assume_verified(self.is_verified());
            self.llvm_ir = Some(options.to_llvm_ir(ir, op)?);
            self.timing.finished("Translation");
        }
        Ok(op)
    }
}

struct AroundPasses<'a, 'text> {
    flags: &'a Flags,
    dumps: Dumps<'a>,
    reporter: &'a mut Reporter<'text>,
    timing: &'a mut Timing,
}

impl Instrumentation for AroundPasses<'_, '_> {
    fn before_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op) {
        self.dumps.before_pass(ir, pass, op);
    }

    fn after_pass(&mut self, ir: &Ir, pass: &dyn Pass, op: Op, outcome: PassOutcome) {
        self.timing.finished(pass.name());
        self.reporter.flush(ir);
        self.dumps.after_pass(ir, pass, op, outcome);
    }

    fn sees_every_pass(&self) -> bool {
        self.flags.timing || !self.flags.dumps.before.is_empty() || !self.flags.dumps.after.is_empty()
    }
}

/// The message and the notes of an error that has no place.
fn in_one_line(error: &Diagnostic) -> String {
    error.notes().iter().fold(error.message().to_owned(), |line, note| format!("{line} ({})", note.message()))
}
