//! A whole file: aliases, the op and resources.

use std::io::{self, Write};

use hashbrown::HashSet;

use super::aliases::{Definition, Place, definitions};
use super::draft::{Chunk, ChunkText};
use super::{Form, Printer};
use crate::graph::resources::{Resource, Section};
use crate::graph::{Ir, Op};

/// Output is handed to the writer in pieces of about this many bytes. A file system takes smaller ones more slowly.
const WRITE_SIZE: usize = 1 << 19;

impl Printer<'_> {
    /// Writes the draft with its holes filled, and the definitions of its aliases. That needs no `Ir`.
    pub(super) fn write_draft(&mut self, spare: &[u8], out: &mut dyn Write) -> io::Result<()> {
        self.end_chunk();
        let aliases = definitions(self.cx, &self.draft.nodes, &self.draft.alias_uses);
        self.draft.end_draft(&aliases);

        self.define(&aliases, Place::Start, out)?;
        for Chunk { text, holes } in std::mem::take(&mut self.draft.chunks) {
            let text = match &text {
                ChunkText::Own(text) => text,
                ChunkText::Spare(place) => &spare[place.clone()],
            };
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
        self.flush(out)
    }

    fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.out).map(|()| self.out.clear())
    }

    /// Appends `text`, and passes on what has gathered once it is enough.
    fn copy(&mut self, text: &[u8], out: &mut dyn Write) -> io::Result<()> {
        if text.len() >= WRITE_SIZE {
            return self.flush(out).and_then(|()| out.write_all(text));
        }
        self.out.extend_from_slice(text);
        if self.out.len() >= WRITE_SIZE { self.flush(out) } else { Ok(()) }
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

    /// Writes the section that follows the draft.
    pub(super) fn write_resources(&mut self, ir: &Ir, op: Op, out: &mut dyn Write) -> io::Result<()> {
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
        self.flush(out)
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
