//! The language server, with a tool's dialects and its way of reading test files.

use std::ffi::OsString;
use std::process::ExitCode;

use tomlir::Diagnostic;
use tomlir::text::Source;

use super::chunks::{self, Chunk};
use super::flags::Flags;
use super::{Opt, expectations};
use crate::terminal;

impl Opt {
    /// Adds the flag `--lsp`, with which the tool is a language server, as `tomlir lsp` is. Its dialects keep their
    /// hooks there. It needs the feature `lsp`.
    ///
    /// The server runs the program again with the same arguments, so those must lead to this tool again.
    ///
    /// ```no_run
    /// mod toy {
    ///     tomlir::dialect!(name = "toy");
    /// }
    ///
    /// fn main() -> std::process::ExitCode {
    ///     tomlir_cli::Opt::new("toy-opt").dialect(toy::DIALECT).allow_lsp().main()
    /// }
    /// ```
    pub fn allow_lsp(self) -> Self {
        Self { can_serve: true, ..self }
    }

    pub(super) fn is_asked_to_serve(&self, arguments: &[OsString]) -> bool {
        self.can_serve && Flags::parse(arguments.iter().cloned(), self.extras(&self.passes())).is_ok_and(|it| it.serve)
    }

    /// The shipped dialects must have been added.
    pub(super) fn serve(mut self) -> ExitCode {
        self.dialects.extend(self.optional);
        let (dialects, implementations) = (self.dialects, self.implementations);
        tomlir_lsp::serve(tomlir_lsp::Tool { dialects, implementations, split, remove_announced }).unwrap_or_else(
            |error| {
                terminal::report_error(format_args!("the language server stops: {error}"));
                ExitCode::FAILURE
            },
        )
    }
}

fn split(file: Source<'_>) -> Vec<Source<'_>> {
    let chunks = chunks::split(file.text(), Some(chunks::MARKER));
    chunks.iter().map(|chunk| Source::new(file.name(), chunk.text).starting_at_line(chunk.first_line)).collect()
}

fn remove_announced(part: Source<'_>, found: &mut Vec<&Diagnostic>) {
    expectations::remove_announced(part.name(), &Chunk { text: part.text(), first_line: part.first_line() }, found);
}
