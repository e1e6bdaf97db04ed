//! A whole file: aliases, the op and resources.

use std::fmt::{self, Display};
use std::io::{self, Write};

use hashbrown::HashSet;

use super::aliases::{Definition, Place, definitions};
use super::draft::Chunk;
use super::namer::Focus;
use super::names::Names;
use super::{Form, OpPrinter, Printer};
use crate::graph::resources::{Resource, Section};
use crate::graph::{Ir, Op};
use crate::support::parallel::Threads;

/// Output is handed to the writer in pieces of about this many bytes.
const WRITE_SIZE: usize = 1 << 16;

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
    largest_resource: Option<usize>,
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
        // Showing IR reports nothing about it, though that runs the verifier.
        ir.silently(|| self.write_op(ir, op.into(), out))
    }

    fn write_op(mut self, ir: &Ir, op: Op, out: &mut dyn Write) -> io::Result<()> {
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
        let names = Names::new(ir, root, Focus { op, around: &around }, self.generic, ir.threads);
        self.write_named(ir, op, &names, out)
    }

    pub(super) fn write_named(self, ir: &Ir, op: Op, names: &Names, out: &mut dyn Write) -> io::Result<()> {
        let is_file = !self.local_scope && op.parent_block(ir).is_none();
        // Only a draft leaves the names of aliases open, so only a draft can be shared among threads.
        let threads = if is_file { ir.threads } else { Threads::ONE };
        let mut printer = OpPrinter::new(ir, self, names, threads);
        printer.draft.is_open = is_file;
        printer.operation(op);
        let mut printer = printer.printer;
        if is_file { printer.write_file(ir, op, out) } else { out.write_all(&printer.out) }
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

impl Printer<'_> {
    /// Writes the draft with its holes filled, and all that stands around it.
    fn write_file(&mut self, ir: &Ir, op: Op, out: &mut dyn Write) -> io::Result<()> {
        self.end_chunk();
        let aliases = definitions(self.cx, &self.draft.nodes, &self.draft.alias_uses);
        self.draft.end_draft(&aliases);

        self.define(&aliases, Place::Start, out)?;
        for Chunk { text, holes } in std::mem::take(&mut self.draft.chunks) {
            let mut written = 0;
            for hole in &holes {
                self.copy(&text[written..hole.offset], out)?;
                self.item(self.draft.nodes[hole.node].item, hole.form);
                written = hole.offset;
            }
            self.copy(&text[written..], out)?;
        }
        self.text("\n");
        self.define(&aliases, Place::End, out)?;
        self.resources(ir, op, out)?;
        out.write_all(&self.out)
    }

    /// Appends `text`, and passes on what has gathered once it is enough.
    fn copy(&mut self, text: &[u8], out: &mut dyn Write) -> io::Result<()> {
        if self.out.len() + text.len() < WRITE_SIZE {
            self.out.extend_from_slice(text);
            return Ok(());
        }
        out.write_all(&self.out)?;
        self.out.clear();
        out.write_all(text)
    }

    fn define(&mut self, aliases: &[Definition], place: Place, out: &mut dyn Write) -> io::Result<()> {
        for alias in aliases.iter().filter(|alias| alias.place == place) {
            self.copy(&alias.name, out)?;
            self.text(" = ");
            self.spell(alias.item.target(self.cx), Form::Full);
            self.text("\n");
        }
        Ok(())
    }

    fn resources(&mut self, ir: &Ir, op: Op, out: &mut dyn Write) -> io::Result<()> {
        let (keys, mut seen) = (std::mem::take(&mut self.draft.resources), HashSet::new());
        let blob = |key: &'_ String| ir.resources.blobs.get_key_value(key).map(|(key, blob)| (key.as_bytes(), blob));
        let blobs: Vec<_> = keys.iter().filter(|&key| seen.insert(key)).filter_map(blob).collect();
        let mut groups = vec![(Section::Dialect, "builtin", blobs)];
        for section in &Section::ALL {
            for group in ir.resource_groups_in(op) {
                if group.section == *section {
                    let entries = group.entries.iter().map(|(key, value)| (&key[..], value));
                    groups.push((*section, group.owner.as_str(), entries.collect()));
                }
            }
        }
        if let Some(largest) = self.options.largest_resource {
            groups.iter_mut().for_each(|group| group.2.retain(|entry| self.text_size(entry.1) <= largest));
        }
        let mut open = None;
        for (section, owner, entries) in groups.iter().filter(|group| !group.2.is_empty()) {
            match open.replace(*section) {
                None => write!(self, "\n{{-#\n  {}: {{", section.keyword()),
                Some(last) if last == *section => self.text(","),
                Some(_) => write!(self, "\n  }},\n  {}: {{", section.keyword()),
            }
            write!(self, "\n    {owner}: {{");
            self.resource_entries(entries, out)?;
            self.text("\n    }");
        }
        self.text(if open.is_some() { "\n  }\n#-}\n" } else { "" });
        Ok(())
    }

    fn text_size(&self, entry: &Resource) -> usize {
        match entry {
            Resource::Blob(blob) => r#""0x""#.len() + 2 * (size_of_val(&blob.alignment) + blob.data().len()),
            Resource::Bool(value) => value.to_string().len(),
            Resource::String(text) => {
                let mut printer = Printer::new(self.cx, self.options);
                printer.string(text);
                printer.out.len()
            }
        }
    }

    fn resource_entries(&mut self, entries: &[(&[u8], &Resource)], out: &mut dyn Write) -> io::Result<()> {
        for (index, &(key, entry)) in entries.iter().enumerate() {
            self.copy(if index == 0 { b"\n      " } else { b",\n      " }, out)?;
            self.keyword_or_string(key);
            self.text(": ");
            match entry {
                Resource::Blob(blob) => self.hex_string(&[&blob.alignment.to_le_bytes(), &blob.data]),
                Resource::Bool(value) => write!(self, "{value}"),
                Resource::String(text) => self.string(text),
            }
        }
        Ok(())
    }
}
