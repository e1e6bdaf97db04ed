//! The main thread's side: checking a worker's guesses, and moving its IR into the main one.
//!
//! A piece is committed whole or not at all.

use super::worker::ParsedPiece;
use crate::graph::{Block, InsertPoint};
use crate::support::diagnostic::Result;
use crate::text::parse::OpParser;
use crate::text::parse::op::Located;

impl OpParser<'_> {
    /// The piece that starts here, if it can be committed.
    #[cold]
    pub(super) fn parsed_piece_here(&mut self) -> Option<Box<ParsedPiece>> {
        let (pieces, here) = (self.speculation.pieces?, self.cursor.offset);
        while self.speculation.next_start <= here {
            let piece = pieces.reach_next();
            let start = std::mem::replace(&mut self.speculation.next_start, pieces.next_start());
            let Some(mut piece) = piece else { continue };
            self.speculation.unconfirmed_aliases.append(&mut piece.assumed_aliases);
            if start == here && self.guessed_right(&piece) {
                return Some(piece);
            }
            self.speculation.unconfirmed_aliases.append(&mut piece.own_aliases);
        }
        None
    }

    fn guessed_right(&mut self, piece: &ParsedPiece) -> bool {
        let is_as_guessed = self.default_dialect == piece.default_dialect
            && self.region_depth <= piece.region_depth
            && (self.region_depth == 0) == (piece.region_depth == 0);
        is_as_guessed
            && self.agrees_on_aliases(piece)
            && self.agrees_on_definitions(piece)
            && self.agrees_on_names(&piece.names)
    }

    fn agrees_on_definitions(&self, piece: &ParsedPiece) -> bool {
        piece.definitions.iter().all(|(name, own)| self.definitions.get(name).is_none_or(|earlier| earlier == own))
    }

    fn agrees_on_aliases(&mut self, piece: &ParsedPiece) -> bool {
        let (parser, unconfirmed) = (&self.parser, &mut self.speculation.unconfirmed_aliases);
        unconfirmed.retain(|(name, resolved)| parser.aliases.get(&parser.text[name.clone()]) != Some(*resolved));
        // While an alias is being defined, it counts on top of all uses so far.
        let largest = piece.own_aliases.iter().fold(0, |largest, alias| alias.1.expansion.max(largest));
        unconfirmed.is_empty()
            && piece.alias_count == parser.aliases.len()
            && parser.is_within_limits(parser.expansion + piece.expansion + largest, parser.copies + piece.copies)
    }

    #[cold]
    pub(super) fn commit(&mut self, piece: Box<ParsedPiece>, block: Block) -> Result<Block> {
        let (text, shifts) = (self.text, self.ir.append(piece.ir));
        for (name, resolved) in &piece.own_aliases {
            self.aliases.insert(&text[name.clone()], *resolved);
        }
        self.definitions.extend(piece.definitions);
        self.cursor = piece.end;
        self.expansion += piece.expansion;
        self.copies += piece.copies;
        for &(located, mark) in &piece.late_locations {
            self.late_locations.push(match located {
                Located::Op(op) => (Located::Op(shifts.ops.handle(op)), mark),
                Located::Argument(value) => (Located::Argument(shifts.values.handle(value)), mark),
            });
        }
        self.import_names(&piece.names, shifts)?;
        let read = shifts.regions.handle(piece.region);
        let first = read.entry(self.ir).expect("a piece has a block");
        let mut open = block;
        while let (Some(next), Some(region)) = (first.next(self.ir), block.parent_region(self.ir)) {
            next.move_to_end(self.ir, region);
            open = next;
        }
        first.inline_at(self.ir, InsertPoint::End(block), &[]).map(|()| open)
    }
}
