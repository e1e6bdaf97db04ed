//! The parser. It reads bytes directly, with no token stream.
//!
//! The cursor is always at the start of a token or at the end, so looking at the next token is a
//! comparison of bytes. A token is checked when it is read, or when an error is reported at it.

mod affine;
mod aliases;
mod attributes;
mod boundary;
mod cache;
mod dialect;
mod file;
#[cfg(feature = "editor")]
pub(super) mod index;
mod lexer;
mod lists;
mod literals;
mod metadata;
mod names;
mod op;
mod operation;
mod region;
mod scopes;
mod speculative;
#[cfg(feature = "bytecode")]
mod standalone;
mod text_map;
mod types;
mod verbatim;
mod word_map;

use std::fmt::Display;

use hashbrown::HashMap;

pub use file::{ParseOptions, parse};
pub use lexer::Token;
pub use lists::Delimiter;
pub(crate) use literals::Number;
pub use op::{Argument, OpParser, Operand};

use super::{Source, limits};
use crate::context::{Context, OpName, Type};
use crate::prelude::builtin::DistinctAttr;
use crate::support::diagnostic::{Diagnostic, Position, Result};
use aliases::Resolved;
use text_map::TextMap;

/// A place in the text, to report an error at later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Mark(usize);

/// A place in the text, to [`rewind`](Parser::rewind) to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    offset: usize,
    /// The end of the token before.
    previous_end: usize,
    /// The byte at `offset`, or 0 at the end.
    byte: u8,
    line: u32,
    line_start: usize,
}

/// Reads tokens, types and attributes.
///
/// Methods that start with `at` or `peek` only look. Those that start with `eat` or `optional` read
/// something if it is there. The rest read it or fail.
///
/// A `parse` hook or a custom directive may run twice for the same text, and on another thread: a large file is
/// parsed speculatively, and a format may look ahead. That of a type or an attribute may also not run at all for
/// a spelling that was read before. So its result must depend on the text alone, and it must keep no state of its
/// own. What it [emits](Context::emit) is reported once.
pub struct Parser<'a> {
    cx: &'a Context,
    source: Source<'a>,
    /// The source's text, or the start of it while a dialect's hook is kept from reading further.
    text: &'a [u8],
    cursor: Checkpoint,
    options: ParseOptions,
    /// The op whose custom syntax is being read.
    custom_op: Option<OpName>,
    /// The types and attributes that are open around the cursor.
    depth: u32,
    /// The bytes that the aliases used so far stand for.
    expansion: u64,
    /// The locations that were copied from one fused location to another.
    copies: u64,
    /// By their names, with the sigil.
    aliases: TextMap<'a, Resolved>,
    /// How often an opaque body named an alias that may yet be defined.
    unknown_aliases: usize,
    /// The types and attributes that were read before, with the address of a definition that was implied.
    spellings: HashMap<(usize, &'a [u8]), Resolved>,
    /// By the number that the text gives them.
    pub(crate) distinct: HashMap<u64, DistinctAttr>,
    /// What [`define_type`](Self::define_type) was told.
    definitions: HashMap<Type, Type>,
    /// Whether it reads ahead of the main thread.
    is_speculative: bool,
}

impl<'a> Parser<'a> {
    pub(crate) const REDEFINED_TYPE: &'static str = "identified type already used with a different body";

    fn new(cx: &'a Context, source: Source<'a>, options: ParseOptions) -> Self {
        let mut parser = Self {
            cx,
            source,
            text: source.text(),
            cursor: Checkpoint { offset: 0, previous_end: 0, byte: 0, line: source.first_line(), line_start: 0 },
            options,
            custom_op: None,
            depth: 0,
            expansion: 0,
            copies: 0,
            aliases: TextMap::default(),
            unknown_aliases: 0,
            spellings: HashMap::new(),
            distinct: HashMap::new(),
            definitions: HashMap::new(),
            is_speculative: false,
        };
        parser.advance_to(0);
        parser
    }

    /// Reads all of `text` with `read`.
    fn read_all<T>(
        cx: &'a Context,
        source: Source<'a>,
        options: ParseOptions,
        read: fn(&mut Self) -> Result<T>,
    ) -> Result<T> {
        Self::new(cx, source, options).read_to_end(read)
    }

    fn read_to_end<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let cx = self.cx;
        let (value, emitted) = cx.collect_diagnostics(|| read(self));
        emit_each_once(cx, emitted);
        let value = value?;
        match self.rest() {
            [] => Ok(value),
            rest => Err(self.refuse(format_args!("found trailing characters: '{}'", String::from_utf8_lossy(rest)))),
        }
    }

    /// The context that types and attributes are made in.
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// The place of the next token.
    pub fn mark(&self) -> Mark {
        Mark(self.cursor.offset)
    }

    /// The place of the next token, to look further ahead and come back.
    pub fn checkpoint(&self) -> Checkpoint {
        self.cursor
    }

    /// Goes back to `checkpoint`. Regions, successors, resolved operands and emitted diagnostics are not undone.
    pub fn rewind(&mut self, checkpoint: Checkpoint) {
        self.cursor = checkpoint;
    }

    /// An error at the next token. In an op's syntax it starts with `custom op 'name'`.
    #[cold]
    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.error_at(self.mark(), message)
    }

    /// As [`error`](Self::error), at an earlier place.
    #[cold]
    pub fn error_at(&self, mark: Mark, message: impl Display) -> Diagnostic {
        match self.custom_op {
            Some(name) => self.refuse_at(mark, format_args!("custom op '{}' {message}", name.as_str(self.cx))),
            None => self.refuse_at(mark, message),
        }
    }

    /// A warning at `mark`, to [emit](Context::emit).
    #[cold]
    #[must_use = "a warning is reported by `parser.context().emit(..)`"]
    pub fn warning_at(&self, mark: Mark, message: impl Display) -> Diagnostic {
        Diagnostic::warning(message).at_position(Some(self.position(mark)))
    }

    /// An error for something that is missing, placed just after the last token that was read.
    #[cold]
    pub fn missing(&self, message: impl Display) -> Diagnostic {
        let mark = if self.cursor.previous_end == 0 { self.mark() } else { Mark(self.cursor.previous_end) };
        self.refuse_at(mark, message)
    }

    /// An error at the next token that does not name the op.
    #[cold]
    pub(crate) fn refuse(&self, message: impl Display) -> Diagnostic {
        if self.rest().is_empty() { self.missing(message) } else { self.refuse_at(self.mark(), message) }
    }

    /// A malformed next token is the likelier cause of any error, so it is reported instead.
    #[cold]
    pub(crate) fn refuse_at(&self, mark: Mark, message: impl Display) -> Diagnostic {
        self.malformed_token().unwrap_or_else(|| self.diagnostic(mark, message))
    }

    #[cold]
    fn diagnostic(&self, mark: Mark, message: impl Display) -> Diagnostic {
        Diagnostic::error(message).at_position(Some(self.position(mark)))
    }

    /// Places an error that has no place yet, such as a constructor's, at `mark`.
    pub(crate) fn locate<T>(&self, mark: Mark, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.placed(mark, error))
    }

    #[cold]
    fn placed(&self, mark: Mark, error: Diagnostic) -> Diagnostic {
        if error.position().is_some() { error } else { error.at_position(Some(self.position(mark))) }
    }

    /// Runs `read`, and places what that emits with no place, such as a constructor's warning, where it
    /// started. Also tells whether it emitted anything.
    fn placing_emitted<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, bool)> {
        let (start, earlier) = (self.mark(), self.cx.collected_count());
        let result = read(self);
        let has_emitted = self.cx.collected_count() > earlier;
        if has_emitted {
            self.place_collected(start, earlier);
        }
        result.map(|value| (value, has_emitted))
    }

    #[cold]
    fn place_collected(&self, mark: Mark, earlier: usize) {
        self.cx.with_collected(|collected| {
            for diagnostic in collected.split_off(earlier) {
                collected.push(self.placed(mark, diagnostic));
            }
        });
    }

    /// Counts lines from the cursor, which is seldom far.
    #[cold]
    pub(crate) fn position(&self, Mark(offset): Mark) -> Position {
        let (text, here) = (self.source.text(), self.cursor);
        let newlines = |range: std::ops::Range<usize>| memchr::memchr_iter(b'\n', &text[range]).count() as u32;
        let (line, line_start) = if (here.line_start..=here.offset).contains(&offset) {
            (here.line, here.line_start)
        } else {
            let (back, forth) =
                (newlines(offset.min(here.offset)..here.offset), newlines(here.offset..offset.max(here.offset)));
            let line_start = memchr::memrchr(b'\n', &text[..offset]).map_or(0, |newline| newline + 1);
            (here.line.saturating_sub(back).saturating_add(forth), line_start)
        };
        Position::new(self.source.name(), line, (offset - line_start + 1) as u32)
    }

    /// Runs `read` one level deeper in a type or an attribute. A hook that calls itself does so through this, which
    /// refuses text that nests past the [limit](limits::ATTRIBUTE_DEPTH), and gives an error with no place this one.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let start = self.mark();
        self.check_depth(start, self.depth + 1)?;
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        self.locate(start, result)
    }

    /// Notes that the text at `mark` defines `name` as `body`. It is for a type that is known by its name, as a struct
    /// of LLVM is. The two need only be types that compare as the names and the bodies do.
    ///
    /// # Errors
    /// If the text has given `name` another body before.
    pub fn define_type(&mut self, mark: Mark, name: Type, body: Type) -> Result<()> {
        let first = *self.definitions.entry(name).or_insert(body);
        if first == body { Ok(()) } else { Err(self.error_at(mark, Self::REDEFINED_TYPE)) }
    }

    fn check_depth(&self, mark: Mark, depth: u32) -> Result<()> {
        if depth > limits::ATTRIBUTE_DEPTH {
            return Err(self.too_deep(mark, "types and attributes", limits::ATTRIBUTE_DEPTH));
        }
        Ok(())
    }

    #[cold]
    fn too_deep(&self, mark: Mark, what: &str, limit: u32) -> Diagnostic {
        self.diagnostic(mark, format_args!("{what} are nested deeper than the limit of {limit}"))
    }
}

/// Text is read twice after a [`rewind`](Parser::rewind), and its hooks then say the same again.
fn emit_each_once(cx: &Context, collected: Vec<Diagnostic>) {
    let mut seen = hashbrown::HashSet::new();
    for diagnostic in collected {
        if diagnostic.position().is_none() || seen.insert(diagnostic.to_string()) {
            cx.emit(diagnostic);
        }
    }
}

impl std::fmt::Debug for Parser<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Parser at {}", self.position(self.mark()))
    }
}
