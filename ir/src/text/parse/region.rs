//! Regions and blocks.

use super::op::Located;
use super::{Argument, Delimiter, OpParser};
use crate::graph::field::ensure_terminator;
use crate::graph::{Block, Region, Value};
use crate::support::diagnostic::Result;
use crate::text::limits;

impl OpParser<'_> {
    /// Reads `{ ... }`. If there are `arguments`, they are those of its entry block, which then has
    /// no label. An op with an implicit terminator gets one where the text leaves it out.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        let region = self.region_as_written(arguments)?;
        if let Some(name) =
            self.parser.custom_op.filter(|name| name.info(self.ir).implicit_terminator(self.ir).is_some())
        {
            let block = region.last_block(self.ir).unwrap_or_else(|| region.add_block(self.ir));
            ensure_terminator(self.ir, name, block, self.op_start.1);
        }
        Ok(region)
    }

    /// As [`region`](Self::region) if a brace is next or there are `arguments`, which need a block. Else
    /// gives a region with no blocks.
    pub fn optional_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        if self.at("{") || !arguments.is_empty() { self.region(arguments) } else { Ok(Region::new(self.ir)) }
    }

    /// As [`region`](Self::region), but adds nothing: `{}` with no arguments has no blocks.
    pub fn region_as_written(&mut self, arguments: &[Argument]) -> Result<Region> {
        if self.region_depth >= limits::REGION_DEPTH {
            self.pass_limit()?;
        }
        self.expect_with("{", "to begin a region")?;
        let region = Region::new(self.ir);
        if !arguments.is_empty() || !self.at("}") {
            let outer =
                (self.op_start, self.parser.custom_op.take(), self.values.open_scope(), self.blocks.open_scope());
            let first_result_name = self.first_result_name;
            self.region_depth += 1;
            #[cfg(feature = "editor")]
            self.record(super::index::Event::RegionStart);
            self.blocks_of(region, arguments)?;
            #[cfg(feature = "editor")]
            self.record(super::index::Event::RegionEnd);
            self.region_depth -= 1;
            (self.op_start, self.parser.custom_op, self.first_result_name) = (outer.0, outer.1, first_result_name);
            self.values.close_scope(outer.2);
            self.close_block_scope(outer.3)?;
        }
        self.advance(1);
        Ok(region)
    }

    /// The region of a file's top-level op does not count, since the printer adds that op.
    #[cold]
    fn pass_limit(&mut self) -> Result<()> {
        if self.region_depth > limits::REGION_DEPTH || !self.is_in_top_level {
            return Err(self.too_deep(self.mark(), "regions", limits::REGION_DEPTH));
        }
        self.first_at_limit = self.first_at_limit.or(Some(self.mark()));
        Ok(())
    }

    fn blocks_of(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        let mut block = self.entry_block(region, arguments)?;
        loop {
            match self.byte() {
                b'}' => return Ok(()),
                b'^' => block = self.block_header(region)?,
                _ => block = self.next_ops(block)?,
            }
        }
    }

    fn entry_block(&mut self, region: Region, arguments: &[Argument]) -> Result<Block> {
        if self.byte() == b'^' {
            if !arguments.is_empty() {
                return Err(self.refuse("invalid block name in region with named arguments"));
            }
            return self.block_header(region);
        }
        let block = region.add_block(self.ir);
        if !arguments.is_empty() {
            block.set_arguments(self.ir, arguments.len(), |index| (arguments[index].ty, arguments[index].location));
        }
        for (index, argument) in arguments.iter().enumerate() {
            self.check_unused(argument.name)?;
            self.name_argument(block.arguments(self.ir)[index], argument)?;
        }
        Ok(block)
    }

    /// Reads `^name(%a: i32):`.
    pub(super) fn block_header(&mut self, region: Region) -> Result<Block> {
        #[cfg(feature = "editor")]
        self.record(super::index::Event::Label);
        let block = self.define_block()?;
        block.move_to_end(self.ir, region);
        if self.at("(") {
            self.each(Delimiter::Paren, "", |parser| {
                let name = parser.argument_name()?;
                parser.expect_with(":", "and type for SSA operand")?;
                let typed = name.with_type(parser.ty()?);
                let argument = parser.argument_location(typed)?;
                let value = block.add_argument(parser.ir, argument.ty, argument.location);
                parser.name_argument(value, &argument)
            })?;
        }
        self.expect_with(":", "after block name").map(|()| block)
    }

    fn name_argument(&mut self, value: Value, argument: &Argument) -> Result<()> {
        if let Some(alias) = argument.late_location {
            self.late_locations.push((Located::Argument(value), alias));
        }
        self.define(argument.name, value, 1)
    }
}
