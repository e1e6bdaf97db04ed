//! The driver: read, verify, run passes, print.

mod chunks;
mod dumps;
mod expectations;
mod files;
mod flags;
mod posix;
mod report;
mod roundtrip;
mod run;
mod timing;

use std::ffi::OsString;
use std::process::ExitCode;

use tomlir::pass::{Pass, Registry};
use tomlir::{Context, Dialect, Implementation};
use tomlir_dialects::affine::LowerAffine;

use crate::terminal;
use flags::Flags;
use run::{Outcome, Run};

/// An `opt` tool. It starts with the shipped dialects and passes.
#[must_use]
pub struct Opt {
    name: String,
    /// Those that were added.
    dialects: Vec<Dialect>,
    implementations: Vec<Implementation>,
    passes: Registry,
}

impl Opt {
    /// A tool that its help calls `name`.
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), dialects: Vec::new(), implementations: Vec::new(), passes: Registry::default() }
    }

    /// Adds a dialect. It takes the place of a shipped one of the same name, and what builds on that
    /// one goes too: `affine` and `memref` with `arith`, and `--lower-affine` with any of those or `scf`.
    pub fn dialect(mut self, dialect: Dialect) -> Self {
        self.dialects.retain(|other| other.name() != dialect.name());
        self.dialects.push(dialect);
        self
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

    /// Runs with the arguments of the process.
    pub fn main(self) -> ExitCode {
        self.run(std::env::args_os().skip(1))
    }

    /// Runs with `arguments`, which are without the program's name. The status is 1 if the input
    /// or a flag is refused.
    pub fn run(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> ExitCode {
        self.add_shipped();
        let flags = Flags::parse(arguments.into_iter().map(Into::into), &self.passes);
        match flags.and_then(|flags| self.run_with(&flags)) {
            Ok(Outcome::Accepted) => return ExitCode::SUCCESS,
            Ok(Outcome::Refused) => {}
            Err(message) => terminal::report_error(message),
        }
        ExitCode::FAILURE
    }

    fn add_shipped(&mut self) {
        let shipped = shipped_beside(&self.dialects.iter().map(|dialect| dialect.name()).collect::<Vec<_>>());
        let is_kept = |name| shipped.iter().any(|dialect| dialect.name() == name);
        if ["affine", "memref", "scf"].into_iter().all(is_kept) && self.passes.get(LowerAffine.name()).is_none() {
            self.passes.register(LowerAffine);
        }
        self.dialects.extend(shipped);
    }

    fn run_with(self, flags: &Flags) -> Result<Outcome, String> {
        let cx = Context::with_implementations(self.dialects, self.implementations);
        let answer = if flags.help {
            flags::help(&self.name, &self.passes)
        } else if flags.version {
            format!("tomlir {}\n", env!("CARGO_PKG_VERSION"))
        } else if flags.show_dialects {
            format!("Available Dialects: {}\n", cx.dialects().map(Dialect::name).collect::<Vec<_>>().join(","))
        } else {
            return Run::new(&cx, flags, &self.passes)?.all();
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
