//! Reading later parts of a large file on other threads.
//!
//! Where an outermost op starts is only guessed, from the indentation. Another thread reads from
//! there into an `Ir` of its own. When the first thread comes to that very place between two ops, it
//! takes the result over, provided that neither side could have noticed the other. If not, or if
//! there was an error, it just reads on. So the result never depends on the guess.

use std::ops::Range;
use std::thread::{Builder, Scope, ScopedJoinHandle};

use super::file::OUTERMOST_DIALECT;
use super::known::Known;
use super::op::Located;
use super::{Checkpoint, Mark, OpParser, ParseOptions, Parser, Token};
use crate::parallel::{self, Threads};
use crate::text::Source;
use crate::text::spelling::{Spelt, run_end, starts_keyword};
use crate::{Block, Context, Ir, Result};

/// A thread is not worth starting for fewer bytes.
const SMALLEST_SHARE: usize = 1 << 17;

/// A line where an op is likely to start: outside any region, or directly in the outermost one.
#[derive(Clone, Copy)]
struct Split {
    line_start: usize,
    indent: usize,
}

impl Split {
    /// The least indented line in `window` that starts a word after a `}` of the same indentation, with
    /// only comments and aliases between.
    fn find(text: &[u8], window: Range<usize>) -> Option<Self> {
        let mut closed = None;
        let splits = memchr::memchr_iter(b'\n', &text[window.clone()]).filter_map(|newline| {
            let line_start = window.start + newline + 1;
            let indent = run_end(text, line_start, |byte| matches!(byte, b' ' | b'\t')) - line_start;
            let first = *text.get(line_start + indent).filter(|first| !b"\r\n/#!".contains(first))?;
            let follows_brace = std::mem::replace(&mut closed, (first == b'}').then_some(indent)) == Some(indent);
            (follows_brace && (starts_keyword(first) || first == b'"')).then_some(Self { line_start, indent })
        });
        splits.min_by_key(|split| split.indent)
    }

    fn offset(self) -> usize {
        self.line_start + self.indent
    }

    fn region_depth(self) -> u32 {
        (self.indent > 0).into()
    }
}

/// Where its name stands, and what it means.
type Alias = (Range<usize>, Known);

/// What another thread read.
struct Part {
    ir: Ir,
    block: Block,
    end: Checkpoint,
    /// All that it knew, also from before its start.
    aliases: Vec<Alias>,
    late_locations: Vec<(Located, Mark)>,
    expansion: u64,
    copies: u64,
}

/// The parts that are being read, the nearest last.
#[derive(Default)]
pub(super) struct Ahead<'scope>(Vec<(Split, ScopedJoinHandle<'scope, Option<Part>>)>);

impl<'scope> Ahead<'scope> {
    pub(super) fn start(
        scope: &'scope Scope<'scope, '_>,
        threads: Threads,
        (cx, source, options): (&'scope Context, Source<'scope>, ParseOptions),
    ) -> Self {
        let (len, mut parts) = (source.text().len(), Vec::new());
        let shares = if len < 2 * SMALLEST_SHARE { 1 } else { threads.count().min(len / SMALLEST_SHARE) };
        let mut end = len;
        for share in (1..shares).rev() {
            let from = len / shares * share;
            let Some(split) = Split::find(source.text(), from..from + SMALLEST_SHARE) else { continue };
            let read = move || Part::read(Parser::new(cx, source, options), split, end);
            if let Ok(reader) = Builder::new().spawn_scoped(scope, read) {
                parts.push((split, reader));
                end = split.offset();
            }
        }
        Self(parts)
    }
}

impl Part {
    /// Reads from `split` up to `end`, or to the end of its region.
    fn read(parser: Parser<'_>, split: Split, end: usize) -> Option<Self> {
        let mut ir = Ir::new(parser.cx);
        let (block, mut parser) = (Block::new(&mut ir), OpParser::new(parser, &mut ir));
        parser.jump_to(split).and_then(|()| parser.ops_before(end, block)).ok()?;
        let is_separate = parser.names_nothing() && parser.distinct.is_empty() && parser.first_at_limit.is_none();
        parser.finish_values().ok().filter(|()| is_separate)?;
        let late_locations = std::mem::take(&mut parser.late_locations);
        let place = |Spelt(name): Spelt<'_>| {
            let start = name.as_ptr().addr() - parser.text.as_ptr().addr();
            start..start + name.len()
        };
        let aliases = parser.aliases.iter().map(|(&name, &known)| (place(name), known)).collect();
        let Parser { cursor: end, expansion, copies, .. } = *parser;
        drop(parser);
        Some(Self { ir, block, end, aliases, late_locations, expansion, copies })
    }
}

impl OpParser<'_> {
    /// Skips all before `split`, but for the aliases that start a line.
    fn jump_to(&mut self, split: Split) -> Result<()> {
        let (before, mut line) = (&self.text[..split.line_start], self.source.first_line());
        for line_start in std::iter::once(0).chain(memchr::memchr_iter(b'\n', before).map(|newline| newline + 1)) {
            if matches!(before.get(line_start), Some(b'#' | b'!')) {
                self.advance_to(line_start);
                self.alias_definition()?;
            }
            line = line.saturating_add(u32::from(line_start > 0));
        }
        (self.cursor.line, self.cursor.line_start) = (line, split.line_start);
        (self.copies, self.region_depth) = (0, split.region_depth());
        self.advance_to(split.line_start);
        Ok(())
    }

    fn ops_before(&mut self, end: usize, block: Block) -> Result<()> {
        while self.cursor.offset < end && self.names_nothing() {
            match self.peek() {
                Token::Attribute | Token::Type if self.region_depth == 0 => self.alias_definition()?,
                Token::Keyword | Token::String | Token::Value => self.operation(block)?,
                _ => break,
            }
        }
        Ok(())
    }

    /// Reads the next op into `block`, or many if another thread has done that.
    #[inline]
    pub(super) fn next_ops(&mut self, block: Block) -> Result<()> {
        let is_due = self.ahead.0.last().is_some_and(|part| part.0.offset() <= self.cursor.offset);
        match is_due.then(|| self.part_for_here()).flatten() {
            Some(part) => self.take_over(part, block),
            None => self.operation(block),
        }
    }

    /// The nearest part, if it is just what this parser would read next.
    #[cold]
    fn part_for_here(&mut self) -> Option<Part> {
        let (split, reader) = self.ahead.0.pop()?;
        let is_as_guessed = (self.cursor.offset, self.region_depth) == (split.offset(), split.region_depth());
        if !is_as_guessed || self.default_dialect != OUTERMOST_DIALECT || !self.names_nothing() {
            return None;
        }
        parallel::finish(reader).filter(|part| self.agrees_on_aliases(part))
    }

    fn agrees_on_aliases(&self, part: &Part) -> bool {
        let earlier = part.aliases.iter().filter(|alias| alias.0.start < self.cursor.offset);
        let is_known = |(name, known): &Alias| self.aliases.get(&Spelt(&self.text[name.clone()])) == Some(known);
        // While an alias is being defined, it counts on top of all uses so far.
        let largest = part.aliases.iter().map(|alias| alias.1.expansion).max().unwrap_or(0);
        earlier.clone().count() == self.aliases.len()
            && earlier.clone().all(is_known)
            && self.is_within_limits(self.expansion + part.expansion + largest, self.copies + part.copies)
    }

    #[cold]
    fn take_over(&mut self, part: Part, block: Block) -> Result<()> {
        let (text, shifts) = (self.text, self.ir.absorb(part.ir));
        self.aliases.extend(part.aliases.into_iter().map(|(name, known)| (Spelt(&text[name]), known)));
        self.cursor = part.end;
        self.expansion += part.expansion;
        self.copies += part.copies;
        self.late_locations.extend(part.late_locations.into_iter().map(|(located, mark)| match located {
            Located::Op(op) => (Located::Op(shifts.ops.handle(op)), mark),
            Located::Argument(block, index) => (Located::Argument(shifts.blocks.handle(block), index), mark),
        }));
        let read = shifts.blocks.handle(part.block);
        while let Some(op) = read.first_op(self.ir) {
            op.detach(self.ir);
            op.link_into(self.ir, block, None);
        }
        read.erase(self.ir)
    }
}
