//! Regions and blocks.

use smallvec::SmallVec;

use super::OpPrinter;
use super::lines::{Line, Lines};
use crate::context::OpInfo;
use crate::context::def::AttrRole;
use crate::graph::{Block, Ir, Op, Region};
use crate::prelude::builtin::DictionaryAttr;
use crate::support::parallel::Threads;

/// What a region's text leaves out.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Elide {
    /// Nothing.
    Nothing,
    /// The entry block's arguments, which the op writes elsewhere.
    Arguments,
    /// The op's implicit terminator, provided that it has nothing to say.
    Terminator,
    /// Both of these.
    ArgumentsAndTerminator,
}

impl OpPrinter<'_> {
    /// Writes `{`, the blocks on lines of their own, and `}`.
    pub fn region(&mut self, region: Region, elide: Elide) {
        if self.is_declined {
            return;
        }
        let ir = self.ir;
        let shows_arguments = matches!(elide, Elide::Nothing | Elide::Terminator) && !region.arguments(ir).is_empty();
        // With no label, an empty entry block would be taken for the block after it.
        let hides_entry =
            region.entry(ir).is_some_and(|entry| entry.first_op(ir).is_none() && entry.next(ir).is_some());
        let labelled = shows_arguments || (hides_entry && region.arguments(ir).is_empty());
        let elides_terminator = matches!(elide, Elide::Terminator | Elide::ArgumentsAndTerminator);
        let owner = region.parent_op(ir).map(|op| op.name(ir).info(ir));
        let dialect = owner.and_then(|owner| owner.def?.default_dialect).unwrap_or("");
        let elided = elides_terminator.then(|| implied_terminator(ir, owner, region)).flatten();
        self.blocks(region, labelled, elided, dialect);
    }

    pub(super) fn generic_region(&mut self, region: Region) {
        let is_empty = region.entry(self.ir).is_some_and(|entry| entry.first_op(self.ir).is_none());
        // The parser takes no default dialect from an op in the generic form.
        self.blocks(region, is_empty || !region.arguments(self.ir).is_empty(), None, "");
    }

    fn blocks(&mut self, region: Region, labelled: bool, elided: Option<Op>, dialect: &'static str) {
        if self.options.skips_regions {
            return self.text("{...}");
        }
        let ir = self.ir;
        let outer_dialect = std::mem::replace(&mut self.default_dialect, dialect);
        self.text("{");
        if let Some(entry) = region.entry(ir).filter(|_| labelled) {
            self.block_header(entry);
        }
        if self.threads == Threads::ONE {
            for line in Lines::new(ir, region, elided) {
                self.line(line);
            }
        } else {
            self.lines_in_parallel(Lines::new(ir, region, elided));
        }
        self.newline();
        self.text("}");
        self.default_dialect = outer_dialect;
    }

    pub(super) fn line(&mut self, line: Line) {
        match line {
            Line::Label(block) => self.block_header(block),
            Line::Op(op) => self.indented(|printer| {
                printer.newline();
                printer.operation(op);
            }),
        }
    }

    fn block_header(&mut self, block: Block) {
        let ir = self.ir;
        self.newline();
        self.successor(block);
        if !block.arguments(ir).is_empty() {
            self.text("(");
            self.list(block.arguments(ir), |printer, &argument| printer.typed_argument(argument));
            self.text(")");
        }
        self.text(":");
        let mut predecessors: SmallVec<[Block; 2]> = block.predecessors(ir).collect();
        crate::support::sort::by_key(&mut predecessors, |&block| self.names.block_number(block));
        match predecessors.len() {
            0 if block.previous(ir).is_none() => {}
            0 => self.text("  // no predecessors"),
            1 => self.text("  // pred: "),
            count => {
                self.text("  // ");
                self.integer(count);
                self.text(" preds: ");
            }
        }
        self.list(predecessors.iter().copied(), Self::successor);
    }
}

/// The terminator of `region`, if a parser would add the very same op in its absence.
fn implied_terminator(ir: &Ir, owner: Option<&OpInfo>, region: Region) -> Option<Op> {
    let implicit = owner?.implicit_terminator(ir)?;
    let last = region.single_block(ir)?.last_op(ir).filter(|last| last.name(ir) == implicit)?;
    let def = implicit.def(ir)?;
    let mut slots = def.attributes.iter().zip(last.name(ir).info(ir).slots(ir)).zip(last.slots(ir));
    let says_nothing = last.operands(ir).is_empty()
        && last.results(ir).is_empty()
        && last.successors(ir).is_empty()
        && last.children(ir).next().is_none()
        && last.discardable_attributes(ir) == DictionaryAttr::EMPTY
        && slots.all(|((field, slot), &value)| match field.presence {
            crate::context::def::Presence::Defaulted(_) => value == slot.default,
            _ => value.is_none() || field.role == AttrRole::SegmentSizes,
        });
    says_nothing.then_some(last)
}
