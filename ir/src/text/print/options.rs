//! Writing an op: the options, and the steps from names to text.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::sync::Mutex;

use super::namer::Focus;
use super::names::Names;
use super::spare::{Spare, SpareMemory};
use super::{OpPrinter, Printer};
use crate::graph::{Ir, Op};
use crate::support::parallel::{self, MIN_OPS, Threads};

/// How an op is written.
#[derive(Clone, Copy, Default, Debug)]
#[must_use]
pub struct PrintOptions {
    pub(super) generic: bool,
    pub(super) debug_info: bool,
    local_scope: bool,
    pub(super) assume_verified: bool,
    pub(super) skips_regions: bool,
    pub(crate) largest_elements: Option<usize>,
    pub(super) largest_resource: Option<usize>,
}

impl PrintOptions {
    /// The custom form with aliases and no locations, as `mlir-opt` prints by default.
    pub const fn new() -> Self {
        Self {
            generic: false,
            debug_info: false,
            local_scope: false,
            assume_verified: false,
            skips_regions: false,
            largest_elements: None,
            largest_resource: None,
        }
    }

    /// Whether every op has the generic form.
    pub const fn generic(self, generic: bool) -> Self {
        Self { generic, ..self }
    }

    /// Whether ops and block arguments are followed by their locations.
    pub const fn debug_info(self, debug_info: bool) -> Self {
        Self { debug_info, ..self }
    }

    /// Whether the op is written alone: with no aliases, no resources and no last newline.
    pub const fn local_scope(self, local_scope: bool) -> Self {
        Self { local_scope, ..self }
    }

    /// Whether the IR is known to be valid. If not, the op that is written is verified first, and has the generic
    /// form if that fails, since custom syntax relies on valid ops.
    pub const fn assume_verified(self, assume_verified: bool) -> Self {
        Self { assume_verified, ..self }
    }

    /// Writes `dense_resource<__elided__>` for more than this many elements, unless they are a splat.
    pub const fn elide_elements_over(self, largest_elements: Option<usize>) -> Self {
        Self { largest_elements, ..self }
    }

    /// Leaves out each resource whose text has more than this many bytes.
    pub const fn elide_resources_over(self, largest_resource: Option<usize>) -> Self {
        Self { largest_resource, ..self }
    }

    /// Whether `{...}` stands for each region.
    pub const fn skip_regions(self, skips_regions: bool) -> Self {
        Self { skips_regions, ..self }
    }

    /// The text of `op`, as [`write`](Self::write) gives it.
    pub fn display(self, ir: &Ir, op: impl Into<Op>) -> impl Display {
        Shown { options: self, ir, op: op.into() }
    }

    /// Writes `op`. `out` needs no buffer of its own.
    ///
    /// An op that is in no block is written as a whole file. One that is in a block is written in
    /// [local scope](Self::local_scope), with the names that it has in the nearest op around it that
    /// is isolated from above.
    pub fn write(self, ir: &Ir, op: impl Into<Op>, out: &mut dyn Write) -> io::Result<()> {
        let op = op.into();
        // Showing IR reports nothing about it, though that runs the verifier.
        ir.silently(|| {
            let (options, names) = self.name(ir, op);
            options.write_named(ir, op, &names, out)
        })
    }

    /// As [`write`](Self::write), for a tool that is done with `ir` and with some `memory`. To free large IR takes as
    /// long as to write out its text, so another thread does it meanwhile.
    #[doc(hidden)]
    pub fn write_and_drop(self, ir: Ir, op: Op, memory: SpareMemory, out: &mut dyn Write) -> io::Result<()> {
        let has_resources = !ir.resources.blobs.is_empty() || !ir.resources.groups.is_empty();
        if ir.ops.slot_count() < MIN_OPS || has_resources || !self.is_file(&ir, op) {
            drop(memory);
            return self.write(&ir, op, out);
        }
        let (cx, helpers) = (&ir.cx(), usize::from(ir.threads.count() > 1));
        cx.silently(|| {
            let (options, names) = self.name(&ir, op);
            let spare = Spare::new(memory);
            let Printer { out: text, draft, .. } = options.draft(&ir, op, &names, Some(&spare));
            let memory = spare.into_memory();
            let (mut printer, mut result) = (Printer { cx, options, out: text, draft }, Ok(()));
            let unneeded = Mutex::new(Some((ir, names)));
            let free = || drop(unneeded.lock().map(|mut unneeded| unneeded.take()));
            parallel::beside(helpers, &free, &mut || result = printer.write_draft(&memory, out));
            result
        })
    }

    /// Names the values and blocks. The options that it gives ask for the generic form if the op is not valid.
    fn name(mut self, ir: &Ir, op: Op) -> (Self, Names) {
        // The regions that the op's text can name something of.
        let (mut root, mut around) = (op, Vec::new());
        while !is_closed(ir, root)
            && let Some((region, parent)) = root.parent_region(ir).zip(root.parent_op(ir))
        {
            around.push(region);
            root = parent;
        }
        // A hook that shows its op must not start the verifier again.
        let may_be_invalid = || ir.is_being_verified() || !op.is_valid_among(ir, &around);
        self.generic = self.generic || (!self.assume_verified && may_be_invalid());
        (self, Names::new(ir, root, Focus { op, around: &around }, self.generic, ir.threads))
    }

    pub(super) fn write_named(self, ir: &Ir, op: Op, names: &Names, out: &mut dyn Write) -> io::Result<()> {
        let mut printer = self.draft(ir, op, names, None);
        if !self.is_file(ir, op) {
            return out.write_all(&printer.out);
        }
        printer.write_draft(&[], out)?;
        printer.write_resources(ir, op, out)
    }

    fn draft<'a>(self, ir: &'a Ir, op: Op, names: &'a Names, spare: Option<&'a Spare>) -> Printer<'a> {
        let is_file = self.is_file(ir, op);
        // Only in a file are the names of aliases left open, so only a file can be shared among threads.
        let mut printer = OpPrinter::new(ir, self, names, if is_file { ir.threads } else { Threads::ONE });
        (printer.draft.is_open, printer.spare) = (is_file, spare);
        printer.operation(op);
        printer.printer
    }

    fn is_file(self, ir: &Ir, op: Op) -> bool {
        !self.local_scope && op.parent_block(ir).is_none()
    }
}

/// Whether the op's text names no value or block from outside it.
fn is_closed(ir: &Ir, op: Op) -> bool {
    (op.core_traits(ir).isolated_from_above || !op.has_regions(ir))
        && op.operands(ir).is_empty()
        && op.results(ir).is_empty()
        && op.successors(ir).is_empty()
}

impl Op {
    /// Its MLIR text, with the default [`PrintOptions`].
    pub fn display(self, ir: &Ir) -> impl Display {
        PrintOptions::new().display(ir, self)
    }
}

struct Shown<'a> {
    options: PrintOptions,
    ir: &'a Ir,
    op: Op,
}

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.options.write(self.ir, self.op, &mut text).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
