//! The driver: read, verify, run passes, print.

mod bytecode;
mod chunks;
mod dumps;
mod expectations;
mod files;
mod flags;
#[cfg(feature = "load")]
pub(crate) mod load;
#[cfg(feature = "lsp")]
mod lsp;
mod posix;
mod report;
mod roundtrip;
mod run;
mod timing;

use std::ffi::OsString;
use std::process::ExitCode;

use tomlir::pass::{Pass, Registry};
use tomlir::{Context, Dialect, Implementation};

use crate::terminal;
use flags::{Extras, Flags};
use run::{Outcome, Run};

/// An `opt` tool. It starts with the dialects of [`tomlir_dialects::ALL`], and the shipped passes.
#[must_use]
pub struct Opt {
    name: String,
    /// Those that were added.
    dialects: Vec<Dialect>,
    /// Those that give way to a spec of their name, even one that is only found beside a loaded spec.
    optional: &'static [Dialect],
    implementations: Vec<Implementation>,
    passes: Registry,
    can_load: bool,
    can_emit_llvm: bool,
    can_serve: bool,
    is_parallel: bool,
}

impl Opt {
    /// A tool that its help calls `name`.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            dialects: Vec::new(),
            optional: &[],
            implementations: Vec::new(),
            passes: Registry::default(),
            can_load: false,
            can_emit_llvm: false,
            can_serve: false,
            is_parallel: false,
        }
    }

    /// Adds a dialect. It takes the place of a shipped one of the same name, and what builds on that
    /// one goes too: `affine` and `memref` with `arith`, and a lowering pass with any dialect that it reads or builds.
    pub fn dialect(mut self, dialect: Dialect) -> Self {
        self.dialects.retain(|other| other.name() != dialect.name());
        self.dialects.push(dialect);
        self
    }

    #[cfg(feature = "tools")]
    pub(crate) fn optional_dialects(self, optional: &'static [Dialect]) -> Self {
        Self { optional, ..self }
    }

    /// Adds an interface to an op, type or attribute whose spec does not list it.
    pub fn implementation(mut self, implementation: Implementation) -> Self {
        self.implementations.push(implementation);
        self
    }

    /// Adds a pass, as the flag `--NAME` and for `--pass-pipeline`.
    pub fn pass(mut self, pass: impl Pass + 'static) -> Self {
        self.passes.register(pass);
        self
    }

    /// Adds the flag `--load`, which loads specs at run time, and `--skip-hooks`. The specs can use the tool's
    /// dialects. It needs the feature `load`.
    #[cfg(feature = "load")]
    pub fn allow_load(self) -> Self {
        Self { can_load: true, ..self }
    }

    /// Adds the flag `--emit-llvm`, which prints LLVM IR in place of MLIR. It needs the feature `emit-llvm`, and is of use
    /// only with the dialect `tomlir_dialects::llvm::DIALECT`.
    #[cfg(feature = "emit-llvm")]
    pub fn allow_emit_llvm(self) -> Self {
        Self { can_emit_llvm: true, ..self }
    }

    /// Lets nested pipelines run on several threads. That vouches for the hooks of the tool's dialects, as
    /// [`Pipeline::parallel`](tomlir::pass::Pipeline::parallel) does.
    pub fn allow_parallel_passes(self) -> Self {
        Self { is_parallel: true, ..self }
    }

    /// Runs with the arguments of the process.
    pub fn main(self) -> ExitCode {
        self.run(std::env::args_os().skip(1))
    }

    /// Runs with `arguments`, which are without the program's name. The status is 1 if the input
    /// or a flag is refused.
    pub fn run(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> ExitCode {
        let shipped = shipped_beside(&self.dialects.iter().map(|dialect| dialect.name()).collect::<Vec<_>>());
        self.dialects.extend(shipped);
        let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
        #[cfg(feature = "lsp")]
        if self.is_asked_to_serve(&arguments) {
            return self.serve();
        }
        match self.run_with(&arguments) {
            Ok(Outcome::Accepted) => return ExitCode::SUCCESS,
            Ok(Outcome::Refused) => {}
            Err(message) => terminal::report_error(message),
        }
        ExitCode::FAILURE
    }

    /// The passes that were added, and those shipped ones whose dialects have not been replaced.
    fn passes(&self) -> Registry {
        let mut passes = self.passes.clone();
        for pass in tomlir_dialects::passes(&[&self.dialects[..], self.optional].concat()) {
            if passes.get(pass.name()).is_none() {
                passes.register(pass);
            }
        }
        passes
    }

    fn extras<'a>(&self, passes: &'a Registry) -> Extras<'a> {
        Extras { passes, can_load: self.can_load, can_emit_llvm: self.can_emit_llvm, can_serve: self.can_serve }
    }

    fn run_with(mut self, arguments: &[OsString]) -> Result<Outcome, String> {
        let flags = Flags::parse(arguments.iter().cloned(), self.extras(&self.passes()))?;
        #[cfg(feature = "load")]
        if !flags.specs.is_empty() {
            let optional = self.optional.iter().filter(|&&dialect| !load::has_namesake_beside(dialect, &flags.specs));
            let usable = self.dialects.iter().chain(optional).copied();
            let mut loader = tomlir_load::Loader::new().with_dialects(usable).skip_hooks(flags.skip_hooks);
            if load::specs(&mut loader, &flags.specs).is_none() {
                return Ok(Outcome::Refused);
            }
            // A spec may replace a shipped dialect, and with it a pass that the flags name.
            let tool = Self { dialects: load::with_those_that_fit(&loader, self.optional), ..self };
            let flags = Flags::parse(arguments.iter().cloned(), tool.extras(&tool.passes()))?;
            return tool.answer(&flags);
        }
        self.dialects.extend(self.optional);
        self.answer(&flags)
    }

    fn answer(self, flags: &Flags) -> Result<Outcome, String> {
        let passes = self.passes();
        let extras = self.extras(&passes);
        let cx = Context::with_implementations(self.dialects, self.implementations);
        let answer = if flags.help {
            flags::help(&self.name, extras)
        } else if flags.version {
            format!("tomlir {}\n", env!("CARGO_PKG_VERSION"))
        } else if flags.show_dialects {
            format!("Available Dialects: {}\n", cx.dialects().map(Dialect::name).collect::<Vec<_>>().join(","))
        } else {
            return Run::new(&cx, flags, &passes, self.is_parallel)?.all();
        };
        terminal::print(&answer).map(|()| Outcome::Accepted)
    }
}

/// The shipped dialects that can share a context with dialects of these names.
pub(crate) fn shipped_beside(own: &[&str]) -> Vec<Dialect> {
    // A context loads what a dialect uses, so these two would bring the shipped `arith` back.
    let is_displaced = |name| own.contains(&name) || (matches!(name, "affine" | "memref") && own.contains(&"arith"));
    tomlir_dialects::ALL.iter().copied().filter(|dialect| !is_displaced(dialect.name())).collect()
}

impl std::fmt::Debug for Opt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Opt").field("name", &self.name).field("dialects", &self.dialects).finish_non_exhaustive()
    }
}
