//! Taking a file apart as it streams in.
//!
//! Each large entry and each resource gets memory of its own, which the IR later takes over. So weights are in memory
//! only once. For that the sizes must come before the data, as they do in what MLIR writes.

use std::io::Read;

use super::cursor::{Cursor, Span, error_at};
use super::entry_table::EntryTable;
use super::stream::{Left, Stream};
use crate::bytecode::format::{MAGIC, VERSION, is_bytecode, section, since};
use crate::graph::resources::Section;
use crate::support::diagnostic::Result;

/// A file in parts, none of which is understood yet.
#[derive(Default)]
pub(super) struct Sections {
    pub(super) version: u32,
    pub(super) len: usize,
    /// By id, but for those of entries and resources.
    pub(super) whole: [Span; section::NAMES.len()],
    pub(super) entries: EntryTable,
    pub(super) long_entries: Vec<Span>,
    pub(super) resources: Vec<RawResource>,
}

pub(super) struct RawResource {
    pub(super) section: Section,
    /// At the index of its dialect, or of the name of its tool.
    pub(super) owner: usize,
    /// At the index of its key, and then its size and kind.
    pub(super) key: usize,
    pub(super) kind: u8,
    pub(super) data: Span,
}

impl Stream<'_> {
    /// The bytes of one number.
    fn number(&mut self) -> Result<Span> {
        let mut span = self.span(1)?;
        self.append(span.bytes[0].trailing_zeros().into(), &mut span.bytes).map(|()| span)
    }

    /// Gives the version.
    fn header(&mut self) -> Result<u32> {
        let mut magic = Vec::new();
        self.append_up_to(MAGIC.len() as u64, &mut magic)?;
        if !is_bytecode(&magic) {
            return Err(error_at(0, &"this is not MLIR bytecode"));
        }
        let version = self.number()?.cursor().unsigned()?;
        if version > VERSION.into() {
            let message = format!("bytecode version {version} is newer than the current version {VERSION}");
            return Err(error_at(MAGIC.len(), &message));
        }
        // The name of the tool that wrote it.
        while self.span(1)?.bytes != [0] {}
        Ok(version as u32)
    }

    /// The id and the length of the next section, unless the file ends.
    fn section_header(&mut self) -> Result<Option<(u8, u64)>> {
        let mut first = Vec::new();
        self.append_up_to(1, &mut first)?;
        let Some(&first) = first.first() else { return Ok(None) };
        let id = first & !section::IS_ALIGNED;
        if id > section::PROPERTIES || id == section::DIALECT_VERSION {
            return Err(error_at(self.offset - 1, &format_args!("invalid section ID {id}")));
        }
        let len = self.number()?.cursor().unsigned()?;
        if first != id {
            let alignment = self.number()?.cursor().alignment()?;
            let padding = self.offset.next_multiple_of(alignment as usize) - self.offset;
            self.span(padding as u64)?.cursor().skip_padding(alignment)?;
        }
        Ok(Some((id, len)))
    }
}

/// Each section that is cut into pieces, and the one that has their sizes.
const CUT: [(u8, u8); 2] = [(section::ENTRIES, section::ENTRY_SIZES), (section::RESOURCES, section::RESOURCE_SIZES)];

impl Sections {
    pub(super) fn read(input: &mut dyn Read) -> Result<Self> {
        let mut stream = Stream::new(input, 0);
        let mut sections = Self { version: stream.header()?, ..Self::default() };
        let (mut seen, mut uncut) = ([false; section::NAMES.len()], Vec::new());
        while let (start, Some((id, len))) = (stream.offset, stream.section_header()?) {
            if std::mem::replace(&mut seen[id as usize], true) {
                return Err(error_at(start, &format_args!("duplicate {} section", section::NAMES[id as usize])));
            }
            match CUT.iter().find(|pair| pair.0 == id) {
                Some(&(_, sizes)) if seen[sizes as usize] => sections.cut(id, &mut stream, len)?,
                Some(_) => uncut.push((id, stream.span(len)?)),
                None => sections.whole[id as usize] = stream.span(len)?,
            }
        }
        sections.len = stream.offset;
        for id in 0..=section::PROPERTIES {
            let is_needed = match id {
                section::RESOURCES => seen[section::RESOURCE_SIZES as usize],
                section::RESOURCE_SIZES => seen[section::RESOURCES as usize],
                section::PROPERTIES => sections.version >= since::PROPERTIES,
                _ => id != section::DIALECT_VERSION,
            };
            if is_needed && !seen[id as usize] {
                let message = format!("the file ends with no {} section", section::NAMES[id as usize]);
                return Err(error_at(sections.len, &message));
            }
        }
        for (id, Span { offset, bytes }) in uncut {
            sections.cut(id, &mut Stream::new(&mut &bytes[..], offset), bytes.len() as u64)?;
        }
        Ok(sections)
    }

    fn cut(&mut self, id: u8, stream: &mut Stream<'_>, len: u64) -> Result<()> {
        let mut left = Left(len);
        if id == section::ENTRIES {
            let sizes = self.whole[section::ENTRY_SIZES as usize].cursor();
            (self.entries, self.long_entries) = EntryTable::cut(sizes, stream, &mut left)?;
        } else {
            self.resources = cut_resources(self.whole[section::RESOURCE_SIZES as usize].cursor(), stream, &mut left)?;
        }
        let name = section::NAMES[id as usize];
        let surplus = || error_at(stream.offset, &format_args!("unexpected bytes at the end of the {name} section"));
        if left.0 == 0 { Ok(()) } else { Err(surplus()) }
    }
}

fn cut_resources(mut sizes: Cursor<'_>, stream: &mut Stream<'_>, left: &mut Left) -> Result<Vec<RawResource>> {
    let (mut resources, mut external_groups) = (Vec::new(), sizes.count()?);
    while external_groups > 0 || !sizes.rest.is_empty() {
        let section = if external_groups > 0 { Section::External } else { Section::Dialect };
        external_groups = external_groups.saturating_sub(1);
        let owner = sizes.unsigned().map(|_| sizes.mark())?;
        for _ in 0..sizes.count()? {
            let (key, len) = (sizes.unsigned().map(|_| sizes.mark())?, sizes.unsigned()?);
            left.claim(len, &sizes)?;
            resources.push(RawResource { section, owner, key, kind: sizes.byte()?, data: stream.span(len)? });
        }
    }
    Ok(resources)
}
