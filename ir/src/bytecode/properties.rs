//! The layout that ODS generates for an op's properties, derived from its table.

use super::format::since;
use crate::context::def::{AttributeId, OpDef, Presence, PropertyKind, Sizing};

/// How one slot of an op is written.
#[derive(Clone, Copy)]
pub(super) enum Stored {
    Attribute,
    /// One with a default is optional too.
    OptionalAttribute,
    Native(PropertyKind),
    /// The sizes of this many groups of operands or results, as a sparse array.
    SegmentSizes(usize),
}

pub(super) type Layout = Vec<(AttributeId, Stored)>;

/// The attributes by name, then the native properties as they are declared, then the sizes of the operand and the
/// result segments. Before version 6 those sizes are among the attributes.
pub(super) fn layout(def: &OpDef, version: u32) -> Layout {
    let (mut attributes, mut natives, mut sizes) = (Layout::new(), Layout::new(), Layout::new());
    for (sizing, fields) in [(def.operand_sizing, def.operands), (def.result_sizing, def.results)] {
        if let Sizing::Segments(slot) = sizing
            && version >= since::NATIVE_SEGMENT_SIZES
        {
            sizes.push((slot, Stored::SegmentSizes(fields.len())));
        }
    }
    for slot in AttributeId::all(def.attributes) {
        match (def.attributes[slot].property, def.attributes[slot].presence) {
            _ if sizes.iter().any(|size| size.0 == slot) => {}
            (Some(kind), _) => natives.push((slot, Stored::Native(*kind))),
            (None, Presence::Required) => attributes.push((slot, Stored::Attribute)),
            (None, _) => attributes.push((slot, Stored::OptionalAttribute)),
        }
    }
    crate::support::sort::by_key(&mut attributes, |&(slot, _)| def.attributes[slot].name);
    attributes.append(&mut natives);
    attributes.append(&mut sizes);
    attributes
}
