//! Diagnostics shown with the lines that they are about.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};
use std::io::Read;

use hashbrown::HashMap;
use tomlir_report::Snippet;

use super::Source;
use crate::support::diagnostic::{Diagnostic, Position, Severity};

/// More bytes than a snippet can show on one side of the column. The rest of a line is not even decoded.
const REACH: usize = 4 * (Snippet::LONGEST + 2);
/// A message can quote a name or a type of any length. Only this many of its bytes are shown.
const LONGEST_MESSAGE: usize = 4096;
/// A location can name any files. All together, only this many of their bytes are read.
const MOST_BYTES_READ: u64 = 256 << 20;
/// This many bytes at the start of a file or a line tell whether it is text.
const SAMPLE: usize = 1024;

/// Shows diagnostics as `mlir-opt` does, each with its line and a caret. It finds the lines of a
/// file only once, so keep it for all the diagnostics of a run.
///
/// ```
/// use tomlir::text::{Renderer, Source};
/// use tomlir::{Context, Diagnostic, Location};
///
/// let cx = Context::new([]);
/// let warning = Diagnostic::warning("unused").at(&cx, Location::file_line_column(&cx, "a.toy", 1, 5));
/// let mut renderer = Renderer::new().source(Source::new("a.toy", "let x = 1"));
/// assert_eq!(renderer.render(&warning), "a.toy:1:5: warning: unused\nlet x = 1\n    ^\n");
/// ```
#[derive(Default)]
#[must_use]
pub struct Renderer<'a> {
    /// By name. One that could not be read has no text.
    files: HashMap<String, File<'a>>,
    reads_files: bool,
    bytes_read: u64,
    colored: bool,
}

struct File<'a> {
    text: Cow<'a, [u8]>,
    first_line: u32,
    /// Of as many lines as were asked for so far.
    line_starts: Vec<usize>,
}

impl<'a> File<'a> {
    fn new(text: Cow<'a, [u8]>, first_line: u32) -> Self {
        Self { text, first_line, line_starts: vec![0] }
    }

    /// `None` if there is no such line, or it is not text.
    fn line(&mut self, number: u32) -> Option<&[u8]> {
        let index = number.checked_sub(self.first_line).filter(|_| !self.text.is_empty())? as usize;
        while self.line_starts.len() <= index + 1 {
            let start = self.line_starts[self.line_starts.len() - 1];
            let rest = self.text.get(start..)?;
            self.line_starts.push(start + memchr::memchr(b'\n', rest).unwrap_or(rest.len()) + 1);
        }
        let line = &self.text[self.line_starts[index]..self.line_starts[index + 1] - 1];
        (!is_binary(&self.text) && !is_binary(line)).then(|| line.strip_suffix(b"\r").unwrap_or(line))
    }
}

impl<'a> Renderer<'a> {
    /// One with no sources and no colours, that reads no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the text of a file.
    pub fn source(mut self, source: Source<'a>) -> Self {
        self.files.insert(source.name().to_owned(), File::new(source.text().into(), source.first_line()));
        self
    }

    /// Whether a file that a location names, and that is not among the sources, is read from disk.
    /// Leave it off for IR from someone who is not to see this machine's files.
    pub fn read_files(self, reads_files: bool) -> Self {
        Self { reads_files, ..self }
    }

    /// Whether the text has colours for a terminal.
    pub fn colored(self, colored: bool) -> Self {
        Self { colored, ..self }
    }

    /// The text of `diagnostic`, its notes and the errors found along with it. Every line ends with a newline.
    pub fn render(&mut self, diagnostic: &Diagnostic) -> String {
        let mut out = Painter { text: String::new(), colored: self.colored };
        for diagnostic in diagnostic.all() {
            let mut shown = None;
            for part in diagnostic.with_all_notes() {
                out.headline(part);
                if let Some(position) = part.position()
                    && shown.replace(position) != Some(position)
                    && let Some(line) = self.line(position)
                {
                    out.excerpt(line, position.column.saturating_sub(1) as usize);
                }
            }
        }
        out.text
    }

    fn line(&mut self, position: &Position) -> Option<&[u8]> {
        if self.reads_files && !self.files.contains_key(&position.file) {
            let text = self.read(&position.file).unwrap_or_default();
            self.files.insert(position.file.clone(), File::new(text.into(), 1));
        }
        self.files.get_mut(&position.file)?.line(position.line)
    }

    /// A pipe or a device might never answer, or never end, so only a regular file is read.
    fn read(&mut self, path: &str) -> Option<Vec<u8>> {
        let size = std::fs::metadata(path).ok().filter(std::fs::Metadata::is_file)?.len();
        self.bytes_read = self.bytes_read.checked_add(size).filter(|&total| total <= MOST_BYTES_READ)?;
        let mut text = Vec::new();
        std::fs::File::open(path).ok()?.take(size).read_to_end(&mut text).ok()?;
        Some(Source::new(path, &text).text().to_vec())
    }
}

impl fmt::Debug for Renderer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("files", &self.files.keys()).finish_non_exhaustive()
    }
}

impl<'a> Source<'a> {
    /// Shows one diagnostic against this text, as a [`Renderer`] does.
    pub fn render(self, diagnostic: &'a Diagnostic) -> impl Display + use<'a> {
        Renderer::new().source(self).render(diagnostic)
    }

    /// As [`render`](Self::render), with colours for a terminal.
    pub fn render_colored(self, diagnostic: &'a Diagnostic) -> impl Display + use<'a> {
        Renderer::new().source(self).colored(true).render(diagnostic)
    }
}

struct Painter {
    text: String,
    colored: bool,
}

impl Painter {
    fn paint(&mut self, style: &str, text: fmt::Arguments<'_>) {
        let written =
            if self.colored { write!(self.text, "\x1b[{style}m{text}\x1b[0m") } else { self.text.write_fmt(text) };
        written.expect("a string takes any text");
    }

    fn headline(&mut self, diagnostic: &Diagnostic) {
        if let Some(position) = diagnostic.position() {
            self.paint("1", format_args!("{}: ", printable(position.to_string().as_bytes())));
        }
        let style = match diagnostic.severity() {
            Severity::Error => "1;31",
            Severity::Warning => "1;35",
            Severity::Remark => "1;34",
            Severity::Note => "1;36",
        };
        self.paint(style, format_args!("{}: ", diagnostic.severity()));
        let message = diagnostic.message();
        let end = (0..=LONGEST_MESSAGE).rfind(|&end| message.is_char_boundary(end)).unwrap_or(0);
        let lines = message[..end].split('\n');
        let lines: Vec<_> = lines.map(|line| printable(line.trim_end_matches('\r').as_bytes())).collect();
        self.paint("1", format_args!("{}{}", lines.join("\n"), if end < message.len() { "..." } else { "" }));
        self.text.push('\n');
    }

    fn excerpt(&mut self, line: &[u8], column: usize) {
        let column = column.min(line.len());
        let before = printable(&line[column.saturating_sub(REACH)..column]);
        let shown = before.clone() + &printable(&line[column..line.len().min(column + REACH)]);
        let Snippet { text, indent, .. } = Snippet::new(&shown, before.len()..before.len());
        self.text += &format!("{text}\n{indent}");
        self.paint("1;32", format_args!("^"));
        self.text.push('\n');
    }
}

/// Text may have a stray zero byte, or be in another encoding than UTF-8, but hardly both.
fn is_binary(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    sample.contains(&0) && str::from_utf8(sample).is_err_and(|error| error.error_len().is_some())
}

/// Control characters would act on the terminal.
fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(|shown: char| shown.is_control() && shown != '\t', "\u{fffd}")
}
