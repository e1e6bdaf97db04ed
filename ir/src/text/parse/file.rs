//! A whole file: aliases, ops and resources, and the op that is put around the ops.

use super::names::ForwardReferences;
use super::scopes::Scopes;
use super::speculative::{Speculation, read_file};
use super::word_map::WordMap;
use super::{Mark, OpParser, Parser, Token};
use crate::context::{Attribute, Context, Location, OpName, Type};
use crate::graph::{Block, Ir, Op, OpState, Region};
use crate::prelude::builtin::StringAttr;
use crate::prelude::traits::TopLevel;
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::{OUTERMOST_DIALECT, Source, limits};
use std::num::NonZeroUsize;

/// Reads and verifies `text`, with the default [`ParseOptions`], and gives its top-level op.
pub fn parse(ir: &mut Ir, text: &str) -> Result<Op> {
    ParseOptions::new().parse(ir, Source::new("<string>", text))
}

/// How a file is read.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct ParseOptions {
    pub(super) allow_unregistered: bool,
    pub(super) accept_former_names: bool,
    implicit_top_level: bool,
    verify: bool,
    pub(super) piece_size: Option<NonZeroUsize>,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl ParseOptions {
    /// Only loaded dialects and today's names, in a top-level op, and verified.
    pub const fn new() -> Self {
        Self {
            allow_unregistered: false,
            accept_former_names: false,
            implicit_top_level: true,
            verify: true,
            piece_size: None,
        }
    }

    /// Whether the ops, types and attributes of dialects that are not loaded pass through.
    pub const fn allow_unregistered(self, allow_unregistered: bool) -> Self {
        Self { allow_unregistered, ..self }
    }

    /// Whether an op is also read under the names that it once had.
    pub const fn accept_former_names(self, accept_former_names: bool) -> Self {
        Self { accept_former_names, ..self }
    }

    /// Whether the file's ops are put in a [`TopLevel`] op such as `builtin.module`, unless the file
    /// is just one such op. If not, or if none is loaded, the file must have exactly one op.
    pub const fn implicit_top_level(self, implicit_top_level: bool) -> Self {
        Self { implicit_top_level, ..self }
    }

    /// Whether what was read is verified.
    pub const fn verify(self, verify: bool) -> Self {
        Self { verify, ..self }
    }

    /// For tests of parallel parsing on small inputs. The file is cut into pieces of about this many bytes,
    /// however short it is, and the other threads read them all before the calling thread starts.
    #[doc(hidden)]
    pub const fn piece_size(self, bytes: NonZeroUsize) -> Self {
        Self { piece_size: Some(bytes), ..self }
    }

    /// Reads `source` into `ir`, and gives its top-level op, which is in no block.
    ///
    /// A large file is read on [several threads](Ir::set_max_threads), with the result of one. So a `parse`
    /// hook may run twice for the same text, and on another thread: see [`Parser`].
    ///
    /// Its [blobs](Ir::blob) are shared by all that is in `ir`, so one whose key stands for other data there
    /// gets a number, as in `weights_1`. Its other resources are printed with that op.
    ///
    /// # Errors
    /// The first mistake in the text, or what the verifier finds. What was read until then cannot
    /// be reached, and is freed along with `ir`.
    pub fn parse(self, ir: &mut Ir, source: Source<'_>) -> Result<Op> {
        source.check_encoding()?;
        let cx = ir.cx();
        let (op, emitted) = cx.collect_diagnostics(|| read_file(ir, source, self));
        super::emit_each_once(&cx, emitted);
        self.end_file(ir, op)
    }

    /// Verifies the top-level `op` of a file, and gives it the file's resources.
    pub(crate) fn end_file(self, ir: &mut Ir, op: Result<Op>) -> Result<Op> {
        let op = op.and_then(|op| ir.place_displaced_blobs(op).map(|()| op));
        let op = op.and_then(|op| if self.verify { op.verify(ir).map(|()| op) } else { Ok(op) });
        ir.resources.end_file(op.as_ref().ok().copied());
        op
    }

    /// Reads all of `source` as one type.
    ///
    /// # Errors
    /// The first mistake in the text.
    pub fn parse_type(self, cx: &Context, source: Source<'_>) -> Result<Type> {
        Parser::read_all(cx, source, self, Parser::ty)
    }

    /// Reads all of `source` as one attribute.
    ///
    /// # Errors
    /// The first mistake in the text.
    pub fn parse_attribute(self, cx: &Context, source: Source<'_>) -> Result<Attribute> {
        Parser::read_all(cx, source, self, Parser::attribute)
    }

    /// The one op of `block`, or a new one at `location` around its ops.
    pub(crate) fn top_level_op(self, ir: &mut Ir, block: Block, location: Location) -> Result<Op> {
        let wrapper = OpName::all_registered(ir).find(|name| name.has_trait::<TopLevel>(ir));
        let wrapper = wrapper.filter(|_| self.implicit_top_level);
        let only = block.first_op(ir).filter(|op| op.next(ir).is_none());
        if let Some(op) = only.filter(|op| wrapper.is_none() || op.has_trait::<TopLevel>(ir)) {
            op.detach(ir);
            return block.erase(ir).map(|()| op);
        }
        let Some(wrapper) = wrapper else {
            let message = format!("source must contain a single top-level operation, found: {}", block.ops(ir).count());
            return Err(Diagnostic::error(message).at(ir, location));
        };
        let region = Region::new(ir);
        block.move_to_end(ir, region);
        Ok(OpState::new(ir, wrapper, location).add_region(region).create(ir))
    }

    /// Reads the blocks of a region with no braces. The values that they use and do not define
    /// become arguments of the entry block. Nothing is verified.
    #[cfg(feature = "testing")]
    pub(crate) fn parse_snippet(self, ir: &mut Ir, source: Source<'_>) -> Result<Region> {
        let cx = ir.context().clone();
        OpParser::new(Parser::new(&cx, source, self), ir).snippet()
    }
}

impl<'a> OpParser<'a> {
    pub(super) fn new(parser: Parser<'a>, ir: &'a mut Ir) -> Self {
        Self {
            file: StringAttr::of(ir, parser.source.name()),
            parser,
            ir,
            values: Scopes::default(),
            forward: ForwardReferences::default(),
            blocks: Scopes::default(),
            op_names: WordMap::default(),
            unknown_ops: Default::default(),
            result_names: Vec::new(),
            first_result_name: 0,
            spare_fields: None,
            default_dialect: OUTERMOST_DIALECT,
            sibling_dialect: OUTERMOST_DIALECT,
            op_start: (Mark(0), Location::UNKNOWN),
            seen_operands: 0..0,
            region_depth: 0,
            is_in_top_level: false,
            first_at_limit: None,
            blank_ops: Default::default(),
            speculation: Speculation::NONE,
            has_lent_ir: Default::default(),
            late_locations: Vec::new(),
            #[cfg(feature = "editor")]
            index: None,
        }
    }

    pub(super) fn file(mut self) -> Result<Op> {
        let block = self.outermost_ops()?;
        self.top_level_op(block)
    }

    pub(super) fn outermost_ops(&mut self) -> Result<Block> {
        let (block, scope) = (Block::new(self.ir), self.blocks.open_scope());
        loop {
            match self.peek() {
                Token::End => break,
                Token::Attribute | Token::Type => self.alias_definition()?,
                Token::Punctuation if self.eat("{-#") => self.metadata()?,
                _ => _ = self.next_ops(block)?,
            }
        }
        self.finish_values()?;
        self.finish_locations()?;
        self.close_block_scope(scope).map(|()| block)
    }

    #[cfg(feature = "testing")]
    fn snippet(mut self) -> Result<Region> {
        let (region, scope) = (Region::new(self.ir), self.blocks.open_scope());
        let entry = region.add_block(self.ir);
        let mut block = entry;
        loop {
            match self.peek() {
                Token::End => break,
                Token::Attribute | Token::Type => self.alias_definition()?,
                _ if self.byte() == b'^' => block = self.block_header(region)?,
                _ => self.operation(block)?,
            }
        }
        self.define_free_values(entry);
        self.finish_values()?;
        self.finish_locations()?;
        self.close_block_scope(scope).map(|()| region)
    }

    pub(super) fn top_level_op(self, block: Block) -> Result<Op> {
        let location = Location::file(self.parser.cx, self.file, 0, 0);
        let op = self.parser.options.top_level_op(self.ir, block, location)?;
        let is_wrapped = block.is_live(self.ir);
        match self.first_at_limit.filter(|_| is_wrapped) {
            Some(mark) => Err(self.parser.too_deep(mark, "regions", limits::REGION_DEPTH)),
            None => Ok(op),
        }
    }
}
