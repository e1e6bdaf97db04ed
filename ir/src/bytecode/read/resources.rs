//! Reading resources into the `Ir`.

use super::Reader;
use super::cursor::{Cursor, placed};
use super::sections::RawResource;
use super::tables::Tables;
use crate::bytecode::format::resource;
use crate::graph::Ir;
use crate::graph::resources::{Blob, Resource, ResourceGroup, Section};
use crate::support::diagnostic::{Result, refuse, require};

/// What MLIR writes for a blob with no bytes: the alignment 0, which no other may have, and the length 0.
const EMPTY_BLOB: [u8; 2] = [1, 1];

/// `sizes` is the section that has their names.
pub(super) fn read(ir: &mut Ir, reader: &mut Reader<'_>, sizes: Cursor<'_>, all: Vec<RawResource>) -> Result<()> {
    let at = |offset: usize| Cursor::new(&sizes.rest[offset - sizes.offset()..], offset);
    let mut last_owner = None;
    for raw in all {
        let (offset, starts_group) = (raw.key, last_owner.replace(raw.owner) != Some(raw.owner));
        let added = add(ir, &mut reader.at(at(raw.key)), at(raw.owner), starts_group, raw);
        added.map_err(|error| placed(offset, error))?;
    }
    Ok(())
}

/// `reader` is at the key.
fn add(
    ir: &mut Ir,
    reader: &mut Reader<'_>,
    mut owner: Cursor<'_>,
    starts_group: bool,
    raw: RawResource,
) -> Result<()> {
    let (key, section, Tables { dialects, strings, .. }) = (reader.string()?, raw.section, reader.tables);
    let owner = match section {
        Section::Dialect => dialects[owner.index(dialects.len(), "dialect")?].name,
        Section::External => strings[owner.index(strings.len(), "string")?],
    };
    let value = value(reader, raw)?;
    if section == Section::Dialect && owner == b"builtin" {
        let Ok(key) = str::from_utf8(key) else { return refuse("expected a resource key in UTF-8") };
        reader.decoded.resource_keys.push(Some(key.to_owned()));
        return match value {
            Some(Resource::Blob(blob)) => ir.add_blob_of_file(key, blob),
            Some(_) => refuse(format_args!("expected a blob for the resource '{key}'")),
            None => Ok(()),
        };
    }
    if starts_group {
        reader.decoded.expansion.count(owner.len() as u64);
        reader.decoded.options.check_resource_owner(ir, section, owner)?;
        let owner = String::from_utf8_lossy(owner).into_owned();
        ir.resources.groups.push(ResourceGroup { file: None, section, owner, entries: Vec::new() });
    }
    reader.decoded.resource_keys.extend((section == Section::Dialect).then_some(None));
    if let Some((group, value)) = ir.resources.groups.last_mut().zip(value) {
        group.entries.push((key.to_vec(), value));
    }
    Ok(())
}

/// `None` for a resource that is named and has no data.
fn value(reader: &mut Reader<'_>, raw: RawResource) -> Result<Option<Resource>> {
    require(raw.kind <= resource::STRING, format_args!("invalid kind of resource {}", raw.kind))?;
    let mut reader = reader.at(raw.data.cursor());
    let value = match raw.kind {
        _ if raw.data.bytes.is_empty() => return Ok(None),
        resource::BOOL => Resource::Bool(reader.boolean()?),
        resource::STRING => Resource::String(reader.string()?.to_vec()),
        _ if raw.data.bytes == EMPTY_BLOB => return Ok(Some(Resource::Blob(Blob::new(Vec::new(), 1)))),
        _ => {
            let (alignment, len) = (reader.cursor.alignment()?, reader.count()?);
            reader.cursor.skip_padding(alignment)?;
            reader.cursor.bytes(len)?;
            reader.cursor.finish("a resource")?;
            return Ok(Some(Resource::Blob(Blob { data: raw.data.into_tail(len), alignment })));
        }
    };
    reader.cursor.finish("a resource").map(|()| Some(value))
}
