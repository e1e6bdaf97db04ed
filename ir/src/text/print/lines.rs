//! The lines directly in a region, and drafting many of them on several threads.

use super::{OpPrinter, Printer};
use crate::graph::{Block, Ir, Op, Region};
use crate::support::parallel::{self, Threads};

/// What starts a line.
#[derive(Clone, Copy)]
pub(super) enum Line {
    Label(Block),
    Op(Op),
}

/// All but the entry block's label.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    ir: &'a Ir,
    block: Option<Block>,
    op: Option<Op>,
    elided: Option<Op>,
}

impl<'a> Lines<'a> {
    /// Only the last op of a block can be `elided`.
    pub(super) fn new(ir: &'a Ir, region: Region, elided: Option<Op>) -> Self {
        let block = region.entry(ir);
        Self { ir, block, op: block.and_then(|entry| entry.first_op(ir)), elided }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    #[inline]
    fn next(&mut self) -> Option<Line> {
        if let Some(op) = self.op.filter(|_| self.op != self.elided) {
            self.op = op.next(self.ir);
            return Some(Line::Op(op));
        }
        let block = self.block?.next(self.ir)?;
        (self.block, self.op) = (Some(block), block.first_op(self.ir));
        Some(Line::Label(block))
    }
}

impl OpPrinter<'_> {
    /// Each run of lines is drafted on its own, and the drafts are joined in order.
    #[inline(never)]
    pub(super) fn lines_in_parallel(&mut self, mut lines: Lines<'_>) {
        let Self { ir, names, indent, default_dialect, threads, spare, printer: Printer { options, .. }, .. } = *self;
        let mut ops = lines.clone().filter_map(|line| if let Line::Op(op) = line { Some(op) } else { None });
        let Some(count) = threads.worth_starting(ir, &mut ops) else {
            // A lone op may still hold very many.
            self.threads = if lines.clone().nth(1).is_none() { threads } else { Threads::ONE };
            for line in lines {
                self.line(line);
            }
            self.threads = threads;
            return;
        };
        let start = |thread| {
            let mut worker = OpPrinter { indent, default_dialect, ..OpPrinter::new(ir, options, names, Threads::ONE) };
            worker.draft.is_open = true;
            (thread, worker)
        };
        let drafts = parallel::map_runs(count, &mut lines, &start, &|(thread, worker), lines| {
            ir.silently(|| lines.iter().for_each(|&line| worker.line(line)));
            (*thread, worker.take_draft(spare))
        });
        let mut node_ids = vec![Vec::new(); count];
        for (thread, draft) in drafts {
            self.append_draft(draft, &mut node_ids[thread]);
        }
    }
}
