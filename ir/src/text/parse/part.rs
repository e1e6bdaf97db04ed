//! Reading pieces of a large file on a thread other than the first.
//!
//! Each is read into an `Ir` of its own, with stand-ins for the values that it uses and does not define.

use std::mem::take;
use std::ops::Range;

use super::exports::Exports;
use super::known::Known;
use super::op::Located;
use super::pieces::Pieces;
use super::split::{Split, Surroundings};
use super::{Checkpoint, Mark, OpParser, Parser, Token};
use crate::graph::{Ir, Region};
use crate::support::diagnostic::Result;
use crate::text::limits;
use crate::text::spelling::Spelt;

/// Where its name stands, and what it means.
pub(super) type Alias = (Range<usize>, Known);

/// What was made of one piece.
pub(super) struct Part {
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
    /// Those of them that no earlier part of its thread has told of.
    pub(super) assumed_aliases: Vec<Alias>,
    pub(super) own_aliases: Vec<Alias>,
    pub(super) late_locations: Vec<(Located, Mark)>,
    pub(super) expansion: u64,
    pub(super) copies: u64,
}

/// Reads pieces, further and further down, until none is left.
pub(super) fn read_pieces(parser: Parser<'_>, pieces: &Pieces) {
    let (mut ir, mut surroundings, mut aliases) = (Ir::new(parser.cx), Surroundings::new(parser.source), Vec::new());
    let mut parser = OpParser::new(parser, &mut ir);
    while let Some(claim) = pieces.claim(parser.cursor.offset) {
        surroundings.move_to(parser.cx, claim.split);
        if parser.jump_to(claim.split, surroundings.line, &mut aliases).is_err() {
            return;
        }
        parser.default_dialect = surroundings.default_dialect;
        parser.region_depth = claim.split.indent.min(limits::REGION_DEPTH as usize) as u32;
        let part = parser.part(claim.end, &mut aliases);
        // The first thread makes other attributes for the same numbers.
        if !parser.distinct.is_empty() {
            return;
        }
        claim.deliver(part);
        let OpParser { parser: inner, ir, op_names, spare_lists, .. } = parser;
        parser = OpParser { op_names, spare_lists, ..OpParser::new(Parser { custom_op: None, ..inner }, ir) };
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
                aliases.push(self.noted_alias()?);
            }
        }
        (self.cursor.line, self.cursor.line_start) = (line, split.line_start);
        self.advance_to(split.line_start);
        Ok(())
    }

    fn noted_alias(&mut self) -> Result<Alias> {
        let (start, name) = (self.cursor.offset, self.peek_sigil_name()?);
        self.alias_definition()?;
        Ok((start..start + name.len(), self.aliases[&Spelt(name)]))
    }
}

impl OpParser<'_> {
    /// `aliases` are those that no part has told of yet.
    fn part(&mut self, end: usize, aliases: &mut Vec<Alias>) -> Option<Box<Part>> {
        let Self { default_dialect, region_depth, parser: Parser { expansion, copies, .. }, .. } = *self;
        let (region, alias_count, assumed) = (Region::new(self.ir), self.aliases.len(), aliases.len());
        let (result, emitted) = self.context().collect_diagnostics(|| self.ops_before(end, region, aliases));
        // The first thread reads the piece again to report anything, so that each diagnostic comes once and in order.
        let is_read = result.is_ok() && emitted.is_empty();
        // A hook that has the IR can tell a stand-in from a value.
        let may_differ = self.has_lent_ir.get() && !self.forward.uses.is_empty();
        let names = (is_read && !may_differ && self.first_at_limit.is_none()).then(|| self.export_names());
        let ir = std::mem::replace(self.ir, self.ir.alike());
        Some(Box::new(Part {
            names: names?,
            ir,
            region,
            end: self.cursor,
            default_dialect,
            region_depth,
            alias_count,
            own_aliases: aliases.split_off(assumed),
            assumed_aliases: take(aliases),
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
                Token::Attribute | Token::Type if self.region_depth == 0 => aliases.push(self.noted_alias()?),
                Token::Keyword | Token::String | Token::Value => self.operation(block)?,
                Token::Block if self.region_depth > 0 => block = self.block_header(region)?,
                _ => break,
            }
        }
        Ok(())
    }
}
