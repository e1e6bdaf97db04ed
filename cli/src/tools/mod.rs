//! The `tomlir` command: `opt`, and the tools that work on specs.

mod export;
mod import;
mod new;
pub mod python;
mod shipped;
mod test;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use tomlir_ods::{Errors, Library, Spec};

use crate::{Opt, terminal};

const EXAMPLES: &str = "\
Examples:
  tomlir new demo                      a crate with a starter dialect, its tests and an opt tool
  tomlir check poly.toml               every mistake in a spec
  tomlir test poly.toml                its generated tests, with no build
  tomlir doc poly.toml > poly.md       its reference page
  tomlir import Ops.td -o ops.toml     a spec from TableGen
  tomlir export poly.toml -o cpp       TableGen and C++ from a spec
  tomlir opt input.mlir --cse          read, verify, transform and print MLIR
  tomlir opt --load poly.toml in.mlir  the same, with the dialect of a spec";

/// MLIR dialects from TOML specs, in pure Rust.
#[derive(Parser)]
#[command(name = "tomlir", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Read, verify, transform and print MLIR, with mlir-opt's flags
    #[command(disable_help_flag = true)]
    Opt {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Make a crate with a dialect, its tests and an opt tool
    New(new::Arguments),
    /// Report every mistake in specs, which may use each other
    #[command(after_help = "Example:\n  tomlir check poly.toml geo.toml")]
    Check {
        /// A spec's main file, or a folder of specs
        #[arg(required = true, value_name = "SPEC")]
        specs: Vec<PathBuf>,
    },
    /// Run the generated tests of specs, with no build
    Test(test::Arguments),
    /// Print the Rust that a spec expands to
    #[command(after_help = "Example:\n  tomlir expand poly.toml > src/poly.rs")]
    Expand(OneSpec),
    /// Print a spec's reference page in Markdown
    #[command(after_help = "Example:\n  tomlir doc poly.toml > docs/poly.md")]
    Doc(OneSpec),
    /// Print all that a spec declares as JSON, for a back end of your own
    #[command(after_help = "Example:\n  tomlir dump poly.toml > poly.json")]
    #[command(override_usage = "tomlir dump [--use <SPEC>] <SPEC>\n       tomlir dump --prelude")]
    Dump {
        #[command(flatten)]
        spec: Option<OneSpec>,
        /// Print the prelude, which every spec refers to
        #[arg(long, conflicts_with = "OneSpec", required_unless_present = "spec")]
        prelude: bool,
    },
    /// Print the type stub of the Python module that `tomlir.load` makes of a spec
    #[command(after_help = "Example:\n  tomlir pyi poly.toml > poly.pyi")]
    Pyi(OneSpec),
    /// Be a language server for specs and MLIR files, on standard input and output
    Lsp {
        /// What it does anyway. Some editors pass it.
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Print the JSON Schema by which editors complete and check specs
    #[command(after_help = "Example:\n  tomlir schema > tomlir.schema.json")]
    Schema,
    /// Convert a TableGen dialect to a spec, and report what stays behind in C++
    Import(import::Arguments),
    /// Convert a spec to TableGen and C++, and report what stays behind
    Export(export::Arguments),
}

#[derive(Args)]
struct OneSpec {
    /// The spec's main file
    spec: PathBuf,
    /// A spec that it uses, if that is neither shipped nor NAME.toml beside it
    #[arg(long = "use", value_name = "SPEC")]
    uses: Vec<PathBuf>,
}

/// Why a tool failed.
enum Failure {
    Specs(Errors),
    Other(String),
    /// The tool has said why.
    Reported,
}

impl From<Errors> for Failure {
    fn from(errors: Errors) -> Self {
        Self::Specs(errors)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

fn opt() -> Opt {
    Opt::new("tomlir opt").optional_dialects(shipped::OPTIONAL).allow_load().allow_emit_llvm().allow_parallel_passes()
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    run(&std::env::args_os().collect::<Vec<_>>())
}

/// Runs the command in `arguments`, which start with the program's name.
pub fn run(arguments: &[OsString]) -> ExitCode {
    let outcome = match Cli::parse_from(arguments).command {
        // As they were given: clap drops a leading `--`.
        Command::Opt { .. } => return opt().run(&arguments[2..]),
        Command::Lsp { .. } => return opt().allow_lsp().run(["--lsp"]),
        Command::New(arguments) => new::run(&arguments),
        Command::Check { specs } => check(&specs),
        Command::Test(arguments) => test::run(&arguments),
        Command::Expand(spec) => spec.print(Spec::to_rust),
        Command::Doc(spec) => spec.print(Spec::to_markdown),
        Command::Pyi(spec) => spec.print(python::stub),
        Command::Dump { spec: Some(spec), .. } => spec.print(Spec::to_json),
        Command::Dump { spec: None, .. } => terminal::print(&Spec::prelude().to_json()).map_err(Failure::from),
        Command::Import(arguments) => arguments.run(),
        Command::Export(arguments) => export::run(&arguments),
        Command::Schema => terminal::print(&tomlir_ods::json_schema()).map_err(Failure::from),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => {}
        Err(Failure::Other(message)) => terminal::report_error(message),
        Err(Failure::Specs(errors)) => {
            terminal::report(if terminal::wants_colour() { format!("{errors:#}") } else { errors.to_string() })
        }
    }
    ExitCode::FAILURE
}

fn check(paths: &[PathBuf]) -> Result<(), Failure> {
    shipped::library(paths).load_all(Library::main_files(paths)?)?;
    Ok(())
}

impl OneSpec {
    fn load(&self) -> Result<Spec, Errors> {
        let mut library = shipped::library(&[&self.uses[..], std::slice::from_ref(&self.spec)].concat());
        for used in &self.uses {
            library.add(used)?;
        }
        library.load(&self.spec)
    }

    fn print(&self, render: fn(&Spec) -> String) -> Result<(), Failure> {
        Ok(terminal::print(&render(&self.load()?))?)
    }
}
