//! The language server of [tomlir](https://docs.rs/tomlir). Only `tomlir-cli` may depend on it: start it with
//! `tomlir lsp`, or offer it in a tool of your own with `Opt::allow_lsp`.
//!
//! It is two processes of one program:
//!
//! ```text
//! editor ◀─ protocol ─▶ server ◀─ tasks ─▶ worker
//! ```
//!
//! The *server* keeps the open documents, and never parses one. The *worker* checks specs, loads them and reads IR,
//! and holds nothing that the server cannot tell it again. So the server can replace it at any time. It does so when
//! the worker has leaked enough loaded dialects, and when a hook has crashed it or does not return.

mod lines;
mod protocol;
mod server;
mod task;
mod worker;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use tomlir::text::Source;
use tomlir::{Diagnostic, Dialect, Implementation};

/// What the server takes from the `opt` tool that offers it.
pub struct Tool {
    /// The dialects that are compiled in.
    pub dialects: Vec<Dialect>,
    /// The interfaces that are added to their ops, types and attributes.
    pub implementations: Vec<Implementation>,
    /// The parts of a file, as `--split-input-file` has them.
    pub split: for<'a> fn(Source<'a>) -> Vec<Source<'a>>,
    /// Removes the diagnostics of a part that its `expected-*` comments announce.
    pub remove_announced: fn(Source<'_>, &mut Vec<&Diagnostic>),
}

/// Serves an editor on standard input and output, until it says `exit` or goes away.
///
/// The worker is this program, run again with the same arguments, so those must lead here again.
///
/// # Errors
/// If the output is closed, or there is no folder for temporary files.
pub fn serve(tool: Tool) -> io::Result<ExitCode> {
    if std::env::var_os(server::WORKER_VARIABLE).is_some() {
        return worker::Worker::new(tool).run().map(|()| ExitCode::SUCCESS);
    }
    server::run(io::BufReader::new(io::stdin()), &mut io::stdout(), &mut server::Child::new()?)
}

/// The same in one process, where a fuzzer sees a panic of the worker.
///
/// # Errors
/// As for [`serve`].
pub fn serve_in_process(
    tool: Tool,
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<ExitCode> {
    server::run(input, output, &mut worker::Worker::new(tool))
}
