//! One run over one input.

use std::io::{self, Write};

use tomlir::pass::{Pipeline, Registry};
use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Diagnostic, Ir, Op};

use super::chunks::{self, Chunk};
use super::expectations::{self, Mismatch};
use super::files;
use super::flags::Flags;
use super::timing::Timing;
use crate::terminal;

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
    /// The text for the output file, which is written only once all has gone well.
    kept: Vec<u8>,
    timing: Timing,
}

impl<'a> Run<'a> {
    pub(super) fn new(cx: &'a Context, flags: &'a Flags, passes: &Registry) -> Result<Self, String> {
        let add = |pipeline: Pipeline, (name, options): &(String, String)| {
            Ok(pipeline.then(passes.configure(name, options)?))
        };
        let pipeline = match &flags.pipeline {
            Some(text) => Pipeline::parse(text, passes),
            None => flags.passes.iter().try_fold(Pipeline::default(), add),
        };
        let pipeline = pipeline.map_err(|error| error.message().to_owned())?.verify_each(flags.verify_each);
        let name = flags.input.as_ref().map_or_else(|| "<stdin>".to_owned(), |path| path.display().to_string());
        Ok(Self { cx, flags, pipeline, name, kept: Vec::new(), timing: Timing::start() })
    }

    pub(super) fn all(mut self) -> Result<Outcome, String> {
        let text = match &self.flags.input {
            None => files::read_stdin(),
            Some(path) if self.flags.single_thread => std::fs::read(path),
            Some(path) => files::read_in_halves(path),
        };
        let text = text.map_err(|error| format!("cannot read '{}': {error}", self.name))?;
        let (mut outcome, mut unprinted) = (Outcome::Accepted, None);
        for (index, chunk) in chunks::split(&text, self.flags.split_marker.as_deref()).iter().enumerate() {
            if index > 0 {
                self.print(unprinted.take())?;
                self.write(|out| writeln!(out, "{}", chunks::MARKER))?;
            }
            let mut ir = Ir::new(self.cx);
            if self.flags.single_thread {
                ir.set_max_threads(std::num::NonZeroUsize::MIN);
            }
            let result = self.transform(&mut ir, chunk);
            if self.judge(chunk, result.as_ref().err()) == Outcome::Refused {
                outcome = Outcome::Refused;
            }
            unprinted = result.ok().map(|op| (ir, op));
        }
        // The input and the output need not be in memory together.
        drop(text);
        self.print(unprinted)?;
        if let (Some(path), Outcome::Accepted) = (&self.flags.output, outcome) {
            crate::atomic::write(path, &self.kept)
                .map_err(|error| format!("cannot write '{}': {error}", path.display()))?;
        }
        if self.flags.timing {
            terminal::report(&self.timing);
        }
        Ok(outcome)
    }

    fn print(&mut self, part: Option<(Ir, Op)>) -> Result<(), String> {
        let Some((ir, op)) = part else { return Ok(()) };
        let options = self.print_options().assume_verified(self.flags.verify_each || self.pipeline.is_empty());
        self.write(|out| options.write(&ir, op, out).and_then(|()| writeln!(out)))?;
        self.timing.finished("Output");
        Ok(())
    }

    fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
        match self.flags.output {
            Some(_) => write(&mut self.kept).map_err(|error| error.to_string()),
            None => terminal::write_stdout(write),
        }
    }

    fn source<'s>(&'s self, chunk: &Chunk<'s>) -> Source<'s> {
        Source::new(&self.name, chunk.text).starting_at_line(chunk.first_line)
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

    fn transform(&mut self, ir: &mut Ir, chunk: &Chunk<'_>) -> tomlir::Result<Op> {
        let op = self.parse_options().verify(false).parse(ir, self.source(chunk))?;
        self.timing.finished("Parser");
        op.verify(ir)?;
        self.timing.finished("Verifier");
        if self.flags.verify_roundtrip {
            self.verify_roundtrip(ir, op)?;
            self.timing.finished("Round trip");
        }
        let (dump, timing) = (self.flags.print_after_all.then(|| self.print_options()), &mut self.timing);
        self.pipeline.run_with(ir, op, |ir, pass, op| {
            timing.finished(pass.name());
            if let Some(options) = dump {
                terminal::report(format_args!(
                    "// -----// IR Dump After {} //----- //\n{}\n",
                    pass.name(),
                    options.display(ir, op)
                ));
            }
        })?;
        Ok(op)
    }

    fn verify_roundtrip(&self, ir: &Ir, op: Op) -> tomlir::Result<()> {
        let exact = PrintOptions::new().debug_info(true).assume_verified(true);
        for (form, is_generic) in [("custom", false), ("generic", true)] {
            // Custom forms have no place for some locations, such as those of implicit terminators.
            let compared = exact.generic(true).debug_info(is_generic);
            let reference = compared.display(ir, op).to_string();
            let text = &exact.generic(is_generic).display(ir, op).to_string();
            let mut again = Ir::new(self.cx);
            let problem = match self.parse_options().parse(&mut again, Source::new("<printed>", text)) {
                Ok(read) if compared.display(&again, read).to_string() == reference => continue,
                Ok(_) => "it reads back as other IR".to_owned(),
                Err(error) => error.to_string(),
            };
            return Err(op.error(ir, format_args!("does not round-trip in the {form} form")).note(problem));
        }
        Ok(())
    }

    /// Reports `error`, or with `--verify-diagnostics` how it differs from what was expected.
    fn judge(&self, chunk: &Chunk<'_>, error: Option<&Diagnostic>) -> Outcome {
        let Some(strictness) = self.flags.verify_diagnostics else {
            let Some(error) = error else { return Outcome::Accepted };
            let source = self.source(chunk);
            let text = if terminal::wants_colour() {
                source.render_colored(error).to_string()
            } else {
                source.render(error).to_string()
            };
            terminal::report(text.trim_end());
            return Outcome::Refused;
        };
        let found: Vec<_> = error.iter().flat_map(|error| error.all()).collect();
        let mismatches = expectations::compare(&self.name, chunk, &found, strictness);
        for Mismatch { line, message } in &mismatches {
            let place = line.map(|line| format!("{}:{line}:1: ", self.name)).unwrap_or_default();
            terminal::report(format_args!("{place}error: {message}"));
        }
        if mismatches.is_empty() { Outcome::Accepted } else { Outcome::Refused }
    }
}
