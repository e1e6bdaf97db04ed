//! The text of a file, and diagnostics shown against it.

use std::fmt::{self, Display};

use crate::{Diagnostic, Position, Result, Severity};

/// Of a longer line, only this many bytes around the column are shown.
const EXCERPT: usize = 160;
/// A message can quote a name or a type of any length. Only this many of its bytes are shown.
const LONGEST_MESSAGE: usize = 4096;

/// MLIR text and the name of its file. The text is bytes, since its strings need not be UTF-8.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    name: &'a str,
    text: &'a [u8],
    first_line: u32,
}

impl<'a> Source<'a> {
    /// The text of the file called `name`. A UTF-8 byte order mark is skipped.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        Self { name, text: text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text), first_line: 1 }
    }

    /// The same text as a part of its file, whose first line has this number.
    #[must_use]
    pub fn starting_at_line(self, first_line: u32) -> Self {
        Self { first_line, ..self }
    }

    /// The file's name.
    pub fn name(self) -> &'a str {
        self.name
    }

    /// The text.
    #[inline]
    pub fn text(self) -> &'a [u8] {
        self.text
    }

    /// The number of its first line.
    pub fn first_line(self) -> u32 {
        self.first_line
    }

    /// Refuses what is plainly not text in UTF-8, and says what it is.
    pub(super) fn check_encoding(self) -> Result<()> {
        let message = match self.text {
            [b'M', b'L', 0xef, b'R', ..] => "this is MLIR bytecode, and only text is supported",
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [1..=255, 0, 0, 0, ..] | [0, 0, 0, 1..=255, ..] => {
                "the file is in UTF-32; save it as UTF-8"
            }
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => {
                "the file is in UTF-16; save it as UTF-8"
            }
            _ => return Ok(()),
        };
        Err(Diagnostic::error(message).at_position(Some(Position::new(self.name, self.first_line, 1))))
    }

    /// Shows `diagnostic`, its notes and the errors found along with it. Each that is in this text is
    /// followed by its line and a caret. Every line ends with a newline.
    pub fn render(self, diagnostic: &'a Diagnostic) -> impl Display + use<'a> {
        Rendered { source: self, diagnostic, colored: false }
    }

    /// As [`render`](Self::render), with colours for a terminal.
    pub fn render_colored(self, diagnostic: &'a Diagnostic) -> impl Display + use<'a> {
        Rendered { source: self, diagnostic, colored: true }
    }
}

impl fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name).field("first_line", &self.first_line).finish_non_exhaustive()
    }
}

struct Rendered<'a> {
    source: Source<'a>,
    diagnostic: &'a Diagnostic,
    colored: bool,
}

impl Display for Rendered<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.source.text.split(|&byte| byte == b'\n').collect();
        for diagnostic in self.diagnostic.all() {
            let mut shown = None;
            for part in std::iter::once(diagnostic).chain(diagnostic.notes()) {
                self.headline(f, part)?;
                let position = part.position().filter(|position| position.file == self.source.name);
                let Some(position) = position.filter(|&position| shown.replace(position) != Some(position)) else {
                    continue;
                };
                if let Some(line) =
                    position.line.checked_sub(self.source.first_line).and_then(|index| lines.get(index as usize))
                {
                    self.excerpt(
                        f,
                        line.strip_suffix(b"\r").unwrap_or(line),
                        position.column.saturating_sub(1) as usize,
                    )?;
                }
            }
        }
        Ok(())
    }
}

impl Rendered<'_> {
    fn paint(&self, f: &mut fmt::Formatter<'_>, style: &str, text: impl Display) -> fmt::Result {
        if self.colored { write!(f, "\x1b[{style}m{text}\x1b[0m") } else { write!(f, "{text}") }
    }

    fn headline(&self, f: &mut fmt::Formatter<'_>, diagnostic: &Diagnostic) -> fmt::Result {
        if let Some(position) = diagnostic.position() {
            self.paint(f, "1", format_args!("{position}: "))?;
        }
        let style = match diagnostic.severity() {
            Severity::Error => "1;31",
            Severity::Warning => "1;35",
            Severity::Remark => "1;34",
            Severity::Note => "1;36",
        };
        self.paint(f, style, format_args!("{}: ", diagnostic.severity()))?;
        let message = diagnostic.message();
        let end = (0..=LONGEST_MESSAGE).rfind(|&end| message.is_char_boundary(end)).unwrap_or(0);
        self.paint(f, "1", format_args!("{}{}", &message[..end], if end < message.len() { "..." } else { "" }))?;
        writeln!(f)
    }

    fn excerpt(&self, f: &mut fmt::Formatter<'_>, line: &[u8], column: usize) -> fmt::Result {
        let column = column.min(line.len());
        let start = if line.len() > EXCERPT { column.saturating_sub(EXCERPT / 2) } else { 0 };
        let end = line.len().min(start + EXCERPT);
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let before = format!("{}{}", dots(start > 0), printable(&line[start..column]));
        writeln!(f, "{before}{}{}", printable(&line[column..end]), dots(end < line.len()))?;
        let padding: String = before.chars().map(|shown| if shown == '\t' { shown } else { ' ' }).collect();
        f.write_str(&padding)?;
        self.paint(f, "1;32", "^")?;
        writeln!(f)
    }
}

/// Control characters would act on the terminal.
fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(|shown: char| shown.is_control() && shown != '\t', "\u{fffd}")
}
