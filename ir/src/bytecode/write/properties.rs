//! Writing an op's slots: as properties, or in the versions that have none, in its dictionary.

use super::Writer;
use crate::bytecode::format::since;
use crate::bytecode::properties::{Layout, Stored};
use crate::context::def::property::elements;
use crate::context::def::{AttributeId, PropertyKind};
use crate::context::{Attribute, Type};
use crate::graph::{Ir, Op};
use crate::prelude::builtin::{DenseArrayAttr, DictionaryAttr, IntegerAttr, StringAttr};
use crate::support::diagnostic::Result;

/// The sparse form of segment sizes has at most eight bits for a position.
const MOST_SPARSE_SEGMENTS: usize = 256;

impl Writer<'_> {
    pub(super) fn properties(&mut self, ir: &Ir, op: Op, layout: &Layout) -> Result<()> {
        let (info, slots) = (op.name(ir).info(ir), op.slots(ir));
        for &(slot, stored) in layout {
            let written = match stored {
                Stored::Attribute => slots[slot].map(|attribute| self.attribute(attribute)),
                Stored::OptionalAttribute => {
                    self.optional_attribute(slots[slot]);
                    Some(())
                }
                Stored::Native(kind) => self.native(kind, slots[slot].or_else(|| info.default(ir, slot))),
                Stored::SegmentSizes(count) => slots[slot].and_then(|sizes| self.segment_sizes(sizes, count)),
            };
            if written.is_none() {
                let name = info.slots(ir)[slot].name.as_str(ir);
                return Err(op.error(ir, format_args!("cannot be written as bytecode: it has no valid '{name}'")));
            }
        }
        Ok(())
    }

    /// `None` if `stored` is not of that kind.
    fn native(&mut self, kind: PropertyKind, stored: Option<Attribute>) -> Option<()> {
        let cx = self.cx;
        match kind {
            PropertyKind::Unit => self.boolean(!matches!(stored, None | Some(Attribute::FALSE))),
            PropertyKind::Optional(value) => {
                self.boolean(stored.is_some());
                stored.map_or(Some(()), |_| self.native(*value, stored))?;
            }
            PropertyKind::Bool => {
                self.boolean([Attribute::FALSE, Attribute::TRUE].iter().position(|&flag| Some(flag) == stored)? == 1);
            }
            PropertyKind::Integer(_) => self.unsigned(stored?.cast::<IntegerAttr>(cx)?.to_i64(cx)?.cast_unsigned()),
            PropertyKind::String => self.string(stored?.cast::<StringAttr>(cx)?.bytes(cx)),
            PropertyKind::Enum(def, ..) => self.unsigned(def.value_of(cx, stored?)?),
            PropertyKind::Array(element) => self.native_array(*element, stored?)?,
            PropertyKind::IntArray(bits) => self.native_array(PropertyKind::Integer(bits), stored?)?,
        }
        Some(())
    }

    fn native_array(&mut self, element: PropertyKind, stored: Attribute) -> Option<()> {
        let elements = elements(self.cx, stored)?;
        self.out.number(elements.len());
        elements.into_iter().try_for_each(|stored| self.native(element, Some(stored)))
    }

    /// Each size; or if at least half are zero, the others, each with its position in its low bits.
    fn segment_sizes(&mut self, stored: Attribute, count: usize) -> Option<()> {
        let array = stored.cast::<DenseArrayAttr>(self.cx).filter(|array| array.element_type(self.cx) == Type::I32)?;
        let sizes =
            Some(array.words(self.cx)).filter(|sizes| sizes.len() == count && sizes.iter().all(|&size| size >= 0))?;
        let (given, last) = (sizes.iter().filter(|&&size| size > 0).count(), sizes.iter().rposition(|&size| size > 0));
        let is_sparse = given <= count / 2 && count <= MOST_SPARSE_SEGMENTS;
        self.out.flagged(if is_sparse { given } else { count }, is_sparse);
        let position_bits = last.filter(|_| is_sparse).map(|last| usize::BITS - last.leading_zeros());
        position_bits.into_iter().for_each(|bits| self.unsigned(bits.into()));
        for (position, &size) in sizes.iter().enumerate() {
            match position_bits {
                _ if !is_sparse => self.unsigned(size.cast_unsigned()),
                Some(bits) if size > 0 => self.unsigned(size.cast_unsigned() << bits | position as u64),
                _ => {}
            }
        }
        Some(())
    }
}

/// All the attributes of `op`, for a version that has no properties.
pub(super) fn merged_dictionary(ir: &Ir, op: Op) -> Result<DictionaryAttr> {
    let refusal = |what: &str| {
        op.error(ir, format_args!("has {what}, which bytecode holds only from version {}", since::PROPERTIES))
    };
    let (info, mut entries) = (op.name(ir).info(ir), op.discardable_attributes(ir).entries(ir).to_vec());
    if let Some(def) = info.def {
        for (slot, &stored) in AttributeId::all(def.attributes).zip(op.slots(ir)) {
            let field = &def.attributes[slot];
            if field.property.is_some() && stored.is_some() && stored != info.default(ir, slot) {
                return Err(refusal(&format!("the property '{}'", field.name)));
            }
        }
        entries.extend(info.entries(ir, op.slots(ir), &|slot, _| def.attributes[slot].property.is_none()));
    } else if let Some(properties) = op.properties_of_unregistered(ir) {
        let dictionary = properties.cast::<DictionaryAttr>(ir);
        entries.extend(dictionary.ok_or_else(|| refusal("properties that are no dictionary"))?.entries(ir));
    }
    DictionaryAttr::try_new(ir, &entries).map_err(|_| refusal("a property and an attribute of one name"))
}
