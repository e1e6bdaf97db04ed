//! A worker's side: parsing pieces.
//!
//! Each goes into an `Ir` of its own, with placeholders for the values that it uses and does not define.

use std::mem::take;
use std::ops::Range;

use hashbrown::HashMap;

use super::names::Exports;
use super::pieces::Pieces;
use super::split::{Split, Surroundings};
use crate::context::Type;
use crate::graph::{Ir, Region};
use crate::support::diagnostic::Result;
use crate::text::limits;
use crate::text::parse::aliases::Resolved;
use crate::text::parse::op::Located;
use crate::text::parse::{Checkpoint, Mark, OpParser, Parser, Token};

/// Where its name stands, and what it means.
pub(super) type Alias = (Range<usize>, Resolved);

/// What a worker made of one piece, with the guesses that it rests on.
pub(super) struct ParsedPiece {
    pub(super) ir: Ir,
    /// Its first block has the ops before the first label.
    pub(super) region: Region,
    pub(super) end: Checkpoint,
    /// What it took to be the default dialect, and the most regions that it allowed for around it.
    pub(super) default_dialect: &'static str,
    pub(super) region_depth: u32,
    pub(super) names: Exports,
    /// How many aliases it took to be defined before it.
    pub(super) alias_count: usize,
    /// Those of them that no earlier piece from this worker has listed.
    pub(super) assumed_aliases: Vec<Alias>,
    pub(super) own_aliases: Vec<Alias>,
    pub(super) definitions: HashMap<Type, Type>,
    pub(super) late_locations: Vec<(Located, Mark)>,
    pub(super) expansion: u64,
    pub(super) copies: u64,
}

/// Reads pieces, further and further down, until none is left.
pub(super) fn read_pieces(parser: Parser<'_>, pieces: &Pieces) {
    let (mut ir, mut surroundings, mut aliases) = (Ir::new(parser.cx), Surroundings::new(parser.source), Vec::new());
    let mut parser = OpParser::new(Parser { is_speculative: true, ..parser }, &mut ir);
    while let Some(claim) = pieces.claim(parser.cursor.offset) {
        surroundings.move_to(parser.cx, claim.split);
        if parser.jump_to(claim.split, surroundings.line, &mut aliases).is_err() {
            return;
        }
        parser.default_dialect = surroundings.default_dialect;
        parser.region_depth = claim.split.indent.min(limits::REGION_DEPTH as usize) as u32;
        let piece = parser.read_piece(claim.end, &mut aliases);
        // `distinct[0]` must be one attribute in the whole file, and the main thread makes its own.
        if !parser.distinct.is_empty() {
            return;
        }
        claim.deliver(piece);
        let OpParser { parser: inner, ir, op_names, spare_fields, .. } = parser;
        parser = OpParser { op_names, spare_fields, ..OpParser::new(Parser { custom_op: None, ..inner }, ir) };
    }
}

impl Parser<'_> {
    /// Skips all up to `split`, but for the aliases that start a line.
    fn jump_to(&mut self, split: Split, line: u32, aliases: &mut Vec<Alias>) -> Result<()> {
        let (start, text) = (self.cursor.offset.min(split.line_start), self.text);
        for skipped in memchr::memchr2_iter(b'#', b'!', &text[start..split.line_start]) {
            let sigil = start + skipped;
            if sigil >= self.cursor.offset && text[..sigil].last().is_none_or(|&before| before == b'\n') {
                self.advance_to(sigil);
                aliases.push(self.record_alias()?);
            }
        }
        (self.cursor.line, self.cursor.line_start) = (line, split.line_start);
        self.advance_to(split.line_start);
        Ok(())
    }

    fn record_alias(&mut self) -> Result<Alias> {
        let (start, name) = (self.cursor.offset, self.peek_sigil_name()?);
        self.alias_definition()?;
        Ok((start..start + name.len(), self.aliases.get(name).expect("it was just defined")))
    }
}

impl OpParser<'_> {
    /// `aliases` are the definitions that this worker has read, and not yet listed in a piece.
    fn read_piece(&mut self, end: usize, aliases: &mut Vec<Alias>) -> Option<Box<ParsedPiece>> {
        let Self { default_dialect, region_depth, parser: Parser { expansion, copies, .. }, .. } = *self;
        let (region, alias_count, assumed) = (Region::new(self.ir), self.aliases.len(), aliases.len());
        let (result, emitted) = self.context().collect_diagnostics(|| self.ops_before(end, region, aliases));
        // The main thread reads the piece again to report anything, so that each diagnostic comes once and in order.
        let is_read = result.is_ok() && emitted.is_empty();
        // A hook that has the IR can tell a placeholder from a value.
        let may_differ = self.has_lent_ir.get() && !self.forward.uses.is_empty();
        let names = (is_read && !may_differ && self.first_at_limit.is_none()).then(|| self.export_names());
        let ir = std::mem::replace(self.ir, self.ir.with_same_capacity());
        Some(Box::new(ParsedPiece {
            names: names?,
            ir,
            region,
            end: self.cursor,
            default_dialect,
            region_depth,
            alias_count,
            own_aliases: aliases.split_off(assumed),
            assumed_aliases: take(aliases),
            definitions: take(&mut self.parser.definitions),
            late_locations: take(&mut self.late_locations),
            expansion: self.expansion - expansion,
            copies: self.copies - copies,
        }))
    }

    /// Reads up to `end`, or to the end of the region.
    fn ops_before(&mut self, end: usize, region: Region, aliases: &mut Vec<Alias>) -> Result<()> {
        let mut block = region.add_block(self.ir);
        while self.cursor.offset < end {
            match self.peek() {
                Token::Attribute | Token::Type if self.region_depth == 0 => aliases.push(self.record_alias()?),
                Token::Keyword | Token::String | Token::Value => self.operation(block)?,
                Token::Block if self.region_depth > 0 => block = self.block_header(region)?,
                _ => break,
            }
        }
        Ok(())
    }
}
