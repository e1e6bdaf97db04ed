//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Whether errors are coloured.
pub(crate) fn wants_colour() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Writes a line to standard error. If that fails, there is nobody left to tell.
pub(crate) fn report(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Reports an error that has no place in a file.
pub(crate) fn report_error(message: impl Display) {
    let label = if wants_colour() { "\x1b[1;31merror\x1b[0m" } else { "error" };
    report(format_args!("{label}: {message}"));
}

/// Writes to standard output. A reader that has gone away, as `head` does, is no error.
pub(crate) fn write_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = io::stdout().lock();
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("cannot write the output: {error}")),
        _ => Ok(()),
    }
}

pub(crate) fn print(text: &str) -> Result<(), String> {
    write_stdout(|out| out.write_all(text.as_bytes()))
}
