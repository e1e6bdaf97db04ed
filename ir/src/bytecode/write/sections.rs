//! Putting the file together. Sizes come before the data that they are about, so that a reader can stream it.

use std::mem::take;

use super::Writer;
use super::buffer::Buffer;
use super::entries::{BUILTIN, Numbering};
use super::ops::WrittenOps;
use crate::bytecode::format::{MAGIC, resource, section, since};
use crate::context::OpName;
use crate::graph::resources::{Resource, ResourceGroup, Section};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Result, require};

const PRODUCER: &str = concat!("tomlir ", env!("CARGO_PKG_VERSION"), "\0");

/// The two sections of the resources.
#[derive(Default)]
struct Resources<'a> {
    sizes: Buffer<'a>,
    data: Buffer<'a>,
    alignment: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn file(mut self, ir: &'a Ir, root: Op, ops: WrittenOps<'a>) -> Result<Buffer<'a>> {
        self.encode_entries()?;
        let resources = self.resources(ir, root);
        let mut file = Buffer::default();
        file.borrow(MAGIC);
        file.unsigned(self.version.into());
        file.borrow(PRODUCER.as_bytes());
        file.section(section::DIALECTS, 1, self.dialects_and_op_names(&ops.names)?);
        file.section(section::ENTRY_SIZES, 1, self.entry_sizes());
        let [mut entries, types] = take(&mut self.tables).map(|table| table.bytes);
        entries.append(types);
        file.section(section::ENTRIES, 1, entries);
        file.section(section::OPS, 1, ops.bytes);
        // These two are optional, so they are not last: a file that was cut off before them would seem whole.
        file.section(section::RESOURCE_SIZES, 1, resources.sizes);
        file.section(section::RESOURCES, resources.alignment, resources.data);
        file.section(section::STRINGS, 1, strings(&self.strings));
        if self.version >= since::PROPERTIES {
            let all = ops.properties.in_order();
            self.out.number(all.len());
            all.iter().for_each(|properties| self.blob(properties));
            file.section(section::PROPERTIES, 1, take(&mut self.out));
        }
        self.expansion.limit_to_file(file.len()).map(|()| file)
    }

    fn dialects_and_op_names(&mut self, names: &[OpName]) -> Result<Buffer<'a>> {
        let (mut out, mut op_names) = (Buffer::default(), Buffer::default());
        for name in names {
            let full = name.as_str(self.cx);
            // A reader takes an empty mnemonic to mean that there is no dot.
            let (dialect, mnemonic) = full.split_once('.').filter(|parts| !parts.1.is_empty()).unwrap_or((full, ""));
            // Each is a group of its own.
            op_names.number(self.dialect(dialect));
            op_names.number(1);
            let mnemonic = self.strings.number(mnemonic.as_bytes());
            op_names.flagged_if(self.version >= since::PROPERTIES, mnemonic, name.is_registered(self.cx));
        }
        out.number(self.hooks.len());
        for (name, hooks) in self.dialects.in_order().into_iter().zip(&self.hooks) {
            let (version, has_versions) =
                (hooks.map_or(&[][..], |hooks| hooks.version()), self.version >= since::DIALECT_VERSIONS);
            out.flagged_if(has_versions, self.strings.number(name), !version.is_empty());
            if !version.is_empty() {
                let name = String::from_utf8_lossy(name);
                require(
                    has_versions,
                    format_args!("the dialect '{name}' has a version, which bytecode of version 0 cannot hold"),
                )?;
                let mut numbers = Buffer::default();
                version.iter().for_each(|&number| numbers.unsigned(number));
                out.section(section::DIALECT_VERSION, 1, numbers);
            }
        }
        if self.version >= since::OP_NAME_COUNT {
            out.number(names.len());
        }
        out.append(op_names);
        Ok(out)
    }

    fn entry_sizes(&self) -> Buffer<'a> {
        let mut out = Buffer::default();
        self.tables.iter().for_each(|table| out.number(table.sizes.len()));
        for table in &self.tables {
            for group in table.sizes.chunk_by(|left, right| left.dialect == right.dialect) {
                out.unsigned(group[0].dialect.into());
                out.number(group.len());
                group.iter().for_each(|size| out.flagged(size.len, size.is_binary));
            }
        }
        out
    }

    /// Those of tools, then the builtin dialect's, which attributes refer to by position, then those of other dialects.
    fn resources(&mut self, ir: &'a Ir, root: Op) -> Resources<'a> {
        let (mut out, keys) = (Resources::default(), take(&mut self.resources));
        let of = |section| ir.resource_groups_in(root).filter(move |group| group.section == section);
        out.sizes.number(of(Section::External).count());
        for group in of(Section::External) {
            self.expansion.count(group.owner.len() as u64);
            out.sizes.number(self.strings.number(group.owner.as_bytes()));
            self.resource_group(&mut out, group);
        }
        let keys = keys.in_order();
        if !keys.is_empty() {
            out.sizes.number(BUILTIN);
            out.sizes.number(keys.len());
        }
        for key in keys {
            self.resource(&mut out, key, str::from_utf8(key).ok().and_then(|key| ir.resources.blobs.get(key)));
        }
        for group in of(Section::Dialect) {
            out.sizes.number(self.dialect(&group.owner));
            self.resource_group(&mut out, group);
        }
        out
    }

    fn resource_group(&mut self, out: &mut Resources<'a>, group: &'a ResourceGroup) {
        out.sizes.number(group.entries.len());
        group.entries.iter().for_each(|(key, value)| self.resource(out, key, Some(value)));
    }

    /// A resource with no `value` is only named.
    fn resource(&mut self, out: &mut Resources<'a>, key: &[u8], value: Option<&'a Resource>) {
        let start = out.data.len();
        let kind = match value {
            None => resource::BLOB,
            Some(Resource::Blob(blob)) => {
                let alignment = blob.alignment.max(1) as usize;
                out.alignment = out.alignment.max(alignment);
                out.data.number(alignment);
                out.data.number(blob.data.len());
                out.data.pad(alignment);
                out.data.borrow(&blob.data);
                resource::BLOB
            }
            Some(&Resource::Bool(value)) => {
                out.data.bytes.push(value.into());
                resource::BOOL
            }
            Some(Resource::String(string)) => {
                self.expansion.count(string.len() as u64);
                out.data.number(self.strings.number(string));
                resource::STRING
            }
        };
        self.expansion.count(key.len() as u64);
        out.sizes.number(self.strings.number(key));
        out.sizes.number(out.data.len() - start);
        out.sizes.bytes.push(kind);
    }
}

/// The lengths come first, from the last string's to the first's. Each counts a zero byte that ends the string.
fn strings<'a>(strings: &Numbering) -> Buffer<'a> {
    let (mut out, all) = (Buffer::default(), strings.in_order());
    out.number(all.len());
    all.iter().rev().for_each(|string| out.number(string.len() + 1));
    for string in all {
        out.bytes.extend_from_slice(string);
        out.bytes.push(0);
    }
    out
}
