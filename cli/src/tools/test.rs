//! `tomlir test`: the generated tests of specs, run with no build.

use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use tomlir::reflect::DialectDecl;
use tomlir::testing::{Report, Suite};
use tomlir_load::Loader;

use super::{Failure, shipped};
use crate::opt::load;
use crate::terminal;

#[derive(Args)]
#[command(after_help = "Example:\n  tomlir test poly.toml")]
pub(super) struct Arguments {
    /// A spec's main file, or a folder of specs
    #[arg(required = true, value_name = "SPEC")]
    specs: Vec<PathBuf>,
    /// A spec, or a folder of specs, that they or their examples use; it is not tested itself
    #[arg(long = "use", value_name = "SPEC")]
    uses: Vec<PathBuf>,
    /// Test specs that have hooks of their own, without them
    #[arg(long)]
    skip_hooks: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let paths = [&arguments.uses[..], &arguments.specs].concat();
    let mut loader = Loader::new().with_dialects(shipped::dialects(&paths)).skip_hooks(arguments.skip_hooks);
    load::specs(&mut loader, &arguments.uses).ok_or(Failure::Reported)?;
    let tested = load::specs(&mut loader, &arguments.specs).ok_or(Failure::Reported)?;
    let all = load::with_those_that_fit(&loader, shipped::OPTIONAL);

    let count: usize = tested.iter().map(|&dialect| DialectDecl::of(dialect).ops().len() + 1).sum();
    terminal::print(&format!("running {count} test{}\n", if count == 1 { "" } else { "s" }))?;
    let (mut failures, mut warnings, mut broken) = (Vec::new(), String::new(), 0);
    let mut record = |name: String, outcome: tomlir::Result<Report>| {
        let line = format!("test {name} ... {}\n", if outcome.is_ok() { "ok" } else { "FAILED" });
        match outcome {
            Ok(report) => {
                broken += report.refusals().len();
                warnings
                    .extend(report.warnings().iter().map(|warning| format!("\n{}\n", warning.to_string().trim_end())));
            }
            Err(error) => failures.push((name, error)),
        }
        terminal::print(&line)
    };
    for dialect in tested {
        let (suite, prefix) = (Suite::new(dialect, &all), dialect.name());
        let ops: Vec<&str> = DialectDecl::of(dialect).ops().map(|op| &op.name()[prefix.len() + 1..]).collect();
        for op in &ops {
            record(format!("{prefix}.{op}"), suite.report_op(op))?;
        }
        record(format!("{prefix} (types, attributes and patterns)"), suite.report_rest(&ops))?;
    }

    let mut summary = warnings;
    if broken > 0 {
        let _ = write!(summary, "\nchecks that refused an instance made to break them: {broken}\n");
    }
    summary.push_str(if failures.is_empty() { "" } else { "\nfailures:\n" });
    for (name, error) in &failures {
        let _ = write!(summary, "\n---- {name} ----\n{}\n", error.to_string().trim_end());
    }
    let (verdict, failed) = (if failures.is_empty() { "ok" } else { "FAILED" }, failures.len());
    terminal::print(&format!("{summary}\ntest result: {verdict}. {} passed; {failed} failed\n", count - failed))?;
    if failures.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
