//! Taking over what other threads have read further down in a large file.
//!
//! When the first thread comes to the very place between two ops where a [`Part`] starts, it takes
//! that over, provided that it would have read just the same. If not, it reads on by itself. So the
//! result never depends on a guess.

use super::OpParser;
use super::op::Located;
use super::part::{Alias, Part};
use super::pieces::Pieces;
use crate::graph::{Block, InsertPoint};
use crate::support::diagnostic::Result;
use crate::text::spelling::Spelt;

pub(super) struct Ahead<'a> {
    pieces: Option<&'a Pieces>,
    next_start: usize,
    /// What other threads take to be defined, and this one has not confirmed.
    doubtful_aliases: Vec<Alias>,
}

impl<'a> Ahead<'a> {
    pub(super) fn new(pieces: Option<&'a Pieces>) -> Self {
        Self { pieces, next_start: pieces.map_or(usize::MAX, Pieces::next_start), doubtful_aliases: Vec::new() }
    }
}

impl OpParser<'_> {
    /// Reads the next op into `block`, or all that another thread has read from here. Gives the block
    /// that is open then.
    #[inline]
    pub(super) fn next_ops(&mut self, block: Block) -> Result<Block> {
        if self.ahead.next_start <= self.cursor.offset
            && let Some(part) = self.meet_part()
        {
            return self.take_over(part, block);
        }
        self.operation(block).map(|()| block)
    }

    /// The part that starts here, if it can be taken over.
    #[cold]
    fn meet_part(&mut self) -> Option<Box<Part>> {
        let (pieces, here) = (self.ahead.pieces?, self.cursor.offset);
        while self.ahead.next_start <= here {
            let part = pieces.reach_next();
            let start = std::mem::replace(&mut self.ahead.next_start, pieces.next_start());
            let Some(mut part) = part else { continue };
            self.ahead.doubtful_aliases.append(&mut part.assumed_aliases);
            if start == here && self.would_read(&part) {
                return Some(part);
            }
            self.ahead.doubtful_aliases.append(&mut part.own_aliases);
        }
        None
    }

    fn would_read(&mut self, part: &Part) -> bool {
        let is_as_guessed = self.default_dialect == part.default_dialect
            && self.region_depth <= part.region_depth
            && (self.region_depth == 0) == (part.region_depth == 0);
        is_as_guessed && self.agrees_on_aliases(part) && self.agrees_on_names(&part.names)
    }

    fn agrees_on_aliases(&mut self, part: &Part) -> bool {
        let (parser, doubtful) = (&self.parser, &mut self.ahead.doubtful_aliases);
        doubtful.retain(|(name, known)| parser.aliases.get(&Spelt(&parser.text[name.clone()])) != Some(known));
        // While an alias is being defined, it counts on top of all uses so far.
        let largest = part.own_aliases.iter().fold(0, |largest, alias| alias.1.expansion.max(largest));
        doubtful.is_empty()
            && part.alias_count == parser.aliases.len()
            && parser.is_within_limits(parser.expansion + part.expansion + largest, parser.copies + part.copies)
    }

    #[cold]
    fn take_over(&mut self, part: Box<Part>, block: Block) -> Result<Block> {
        let (text, shifts) = (self.text, self.ir.absorb(part.ir));
        for (name, known) in &part.own_aliases {
            self.aliases.insert(Spelt(&text[name.clone()]), *known);
        }
        self.cursor = part.end;
        self.expansion += part.expansion;
        self.copies += part.copies;
        for &(located, mark) in &part.late_locations {
            self.late_locations.push(match located {
                Located::Op(op) => (Located::Op(shifts.ops.handle(op)), mark),
                Located::Argument(block, index) => (Located::Argument(shifts.blocks.handle(block), index), mark),
            });
        }
        self.import_names(&part.names, shifts)?;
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
