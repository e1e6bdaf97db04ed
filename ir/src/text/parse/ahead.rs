//! Reading later parts of a large file on other threads.
//!
//! Another thread reads from a [`Split`] into an `Ir` of its own, with stand-ins for the values that
//! it uses and does not define. When the first thread comes to that very place between two ops, it
//! takes the result over, provided that it would have read just the same. If not, or if there was an
//! error, it reads on by itself. So the result never depends on a guess.

use std::ops::Range;
use std::thread::{Builder, Scope, ScopedJoinHandle};

use super::exports::Exports;
use super::known::Known;
use super::op::Located;
use super::split::Split;
use super::{Checkpoint, Mark, OpParser, ParseOptions, Parser, Token};
use crate::parallel::{self, Threads};
use crate::text::spelling::Spelt;
use crate::text::{Source, limits};
use crate::{Block, Context, InsertPoint, Ir, Region, Result};

/// A thread is not worth starting for fewer bytes.
const SMALLEST_SHARE: usize = 1 << 17;

/// Where its name stands, and what it means.
type Alias = (Range<usize>, Known);

/// What another thread read.
struct Part {
    ir: Ir,
    /// Its first block has the ops before the first label.
    region: Region,
    end: Checkpoint,
    /// What it took to be the default dialect, and the most regions that it allowed for around it.
    default_dialect: &'static str,
    region_depth: u32,
    names: Exports,
    /// All that it knew, also from before its start.
    aliases: Vec<Alias>,
    late_locations: Vec<(Located, Mark)>,
    expansion: u64,
    copies: u64,
}

/// The parts that are being read, the nearest last, each with the offset of its first op.
#[derive(Default)]
pub(super) struct Ahead<'scope>(Vec<(usize, ScopedJoinHandle<'scope, Option<Part>>)>);

impl<'scope> Ahead<'scope> {
    pub(super) fn start(
        scope: &'scope Scope<'scope, '_>,
        threads: Threads,
        (cx, source, options): (&'scope Context, Source<'scope>, ParseOptions),
    ) -> Self {
        let (len, mut parts) = (source.text().len(), Vec::new());
        let shares = if len < 2 * SMALLEST_SHARE { 1 } else { threads.count().min(len / SMALLEST_SHARE) };
        let (share_len, mut end) = (len / shares, len);
        for share in (1..shares).rev() {
            // The first thread gets a little more, since the others must find their place.
            let from = share_len * share + share_len / 16;
            let Some(split) = Split::find(source.text(), from..from + SMALLEST_SHARE / 2) else { continue };
            let read = move || Part::read(Parser::new(cx, source, options), split, end);
            if let Ok(reader) = Builder::new().spawn_scoped(scope, read) {
                end = split.offset();
                parts.push((end, reader));
            }
        }
        Self(parts)
    }
}

impl Part {
    /// Reads from `split` up to `end`, or to the end of its region.
    fn read(parser: Parser<'_>, split: Split, end: usize) -> Option<Self> {
        let (mut ir, default_dialect) = (Ir::new(parser.cx), split.default_dialect(parser.cx, parser.text));
        let region_depth = split.indent.min(limits::REGION_DEPTH as usize) as u32;
        let (region, mut parser) = (Region::new(&mut ir), OpParser::new(parser, &mut ir));
        (parser.default_dialect, parser.region_depth) = (default_dialect, region_depth);
        parser.jump_to(split).and_then(|()| parser.ops_before(end, region)).ok()?;
        // A hook that has the IR can tell a stand-in from a value.
        let may_differ = parser.has_lent_ir.get() && !parser.forward.uses.is_empty();
        if may_differ || !parser.distinct.is_empty() || parser.first_at_limit.is_some() {
            return None;
        }
        let names = parser.export_names();
        let late_locations = std::mem::take(&mut parser.late_locations);
        let aliases = parser.aliases.iter().map(|(name, &known)| (name.range_in(parser.text), known)).collect();
        let Parser { cursor: end, expansion, copies, .. } = *parser;
        drop(parser);
        Some(Self { ir, region, end, default_dialect, region_depth, names, aliases, late_locations, expansion, copies })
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
        (self.cursor.line, self.cursor.line_start, self.copies) = (line, split.line_start, 0);
        self.advance_to(split.line_start);
        Ok(())
    }

    fn ops_before(&mut self, end: usize, region: Region) -> Result<()> {
        let mut block = region.add_block(self.ir);
        while self.cursor.offset < end {
            match self.peek() {
                Token::Attribute | Token::Type if self.region_depth == 0 => self.alias_definition()?,
                Token::Keyword | Token::String | Token::Value => self.operation(block)?,
                Token::Block if self.region_depth > 0 => block = self.block_header(region)?,
                _ => break,
            }
        }
        Ok(())
    }

    /// Reads the next op into `block`, or all that another thread has read from here. Gives the block
    /// that is open then.
    #[inline]
    pub(super) fn next_ops(&mut self, block: Block) -> Result<Block> {
        let is_due = self.ahead.0.last().is_some_and(|part| part.0 <= self.cursor.offset);
        if is_due { self.meet_part(block) } else { self.operation(block).map(|()| block) }
    }

    #[cold]
    fn meet_part(&mut self, block: Block) -> Result<Block> {
        let reader = self.ahead.0.pop().filter(|part| part.0 == self.cursor.offset);
        match reader.and_then(|reader| parallel::finish(reader.1)).filter(|part| self.would_read(part)) {
            Some(part) => self.take_over(part, block),
            None => self.operation(block).map(|()| block),
        }
    }

    fn would_read(&self, part: &Part) -> bool {
        let is_as_guessed = self.default_dialect == part.default_dialect
            && self.region_depth <= part.region_depth
            && (self.region_depth == 0) == (part.region_depth == 0);
        is_as_guessed && self.agrees_on_aliases(part) && self.agrees_on_names(&part.names)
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

    fn take_over(&mut self, part: Part, block: Block) -> Result<Block> {
        let (text, shifts) = (self.text, self.ir.absorb(part.ir));
        self.aliases.extend(part.aliases.into_iter().map(|(name, known)| (Spelt(&text[name]), known)));
        self.cursor = part.end;
        self.expansion += part.expansion;
        self.copies += part.copies;
        self.late_locations.extend(part.late_locations.into_iter().map(|(located, mark)| match located {
            Located::Op(op) => (Located::Op(shifts.ops.handle(op)), mark),
            Located::Argument(block, index) => (Located::Argument(shifts.blocks.handle(block), index), mark),
        }));
        self.import_names(part.names, shifts)?;
        let read = shifts.regions.handle(part.region);
        let first = read.entry(self.ir).expect("a part has a block");
        let mut open = block;
        while let (Some(next), Some(region)) = (first.next(self.ir), block.parent_region(self.ir)) {
            next.move_to_end(self.ir, region);
            open = next;
        }
        first.inline_at(self.ir, InsertPoint::End(block), &[]).map(|()| open)
    }
}
