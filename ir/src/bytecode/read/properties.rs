//! Reading an op's properties into its slots.

use smallvec::SmallVec;

use super::Reader;
use crate::bytecode::properties::{Layout, Stored};
use crate::context::def::PropertyKind;
use crate::context::def::property::sized;
use crate::context::{Attribute, Type};
use crate::prelude::builtin::{DenseArrayAttr, StringAttr};
use crate::support::diagnostic::Result;

impl Reader<'_> {
    pub(super) fn properties(&mut self, layout: &Layout, slots: &mut [Option<Attribute>]) -> Result<()> {
        for &(slot, stored) in layout {
            slots[slot] = match stored {
                Stored::Attribute => Some(self.attribute()?),
                Stored::OptionalAttribute => self.optional_attribute()?,
                Stored::Native(kind) => self.native(kind)?,
                Stored::SegmentSizes(count) => Some(self.segment_sizes(count)?),
            };
        }
        Ok(())
    }

    fn native(&mut self, kind: PropertyKind) -> Result<Option<Attribute>> {
        let cx = self.cx;
        let value = match kind {
            PropertyKind::Unit => return Ok(self.boolean()?.then_some(Attribute::UNIT)),
            PropertyKind::Optional(value) => return if self.boolean()? { self.native(*value) } else { Ok(None) },
            PropertyKind::Bool => Some(self.boolean()?.into()),
            // C++ extends the sign of a signed one, and not that of an unsigned one.
            PropertyKind::Integer(bits) => match self.unsigned()? {
                value if bits == 32 && value <= u32::MAX.into() => sized(cx, bits, (value as i32).into()),
                value => sized(cx, bits, value.cast_signed()),
            },
            PropertyKind::String => Some(StringAttr::new(cx, self.string()?, None).into()),
            PropertyKind::Enum(def, ..) => {
                Some(self.unsigned()?).filter(|&value| def.admits(value)).map(|value| def.to_attribute(cx, value))
            }
            PropertyKind::Array(element) => self.native_array(*element)?,
            PropertyKind::IntArray(bits) => self.native_array(PropertyKind::Integer(bits))?,
        };
        value.map(Some).ok_or_else(|| self.cursor.error(&"this is no value of its property"))
    }

    fn native_array(&mut self, element: PropertyKind) -> Result<Option<Attribute>> {
        let mut elements = Vec::new();
        for _ in 0..self.count()? {
            let Some(value) = self.native(element)? else { return Ok(None) };
            elements.push(value);
        }
        Ok(Some(element.array_of(self.cx, &elements)))
    }

    /// Either the first sizes, or those that are not zero, each with its position in its low bits.
    fn segment_sizes(&mut self, count: usize) -> Result<Attribute> {
        let mut sizes = SmallVec::<[i64; 8]>::from_elem(0, count);
        let (given, is_sparse) = self.cursor.flagged()?;
        let position_bits = if is_sparse && given > 0 { self.cursor.index(9, "bit")? } else { 0 };
        for next in 0..given {
            let both = self.unsigned()?;
            let position = if is_sparse { both & !(u64::MAX << position_bits) } else { next };
            let size = i32::try_from(both >> position_bits).map_err(|_| self.cursor.error(&"invalid segment size"))?;
            sizes[self.cursor.below(position, count, "segment")?] = size.into();
        }
        Ok(DenseArrayAttr::new(self.cx, Type::I32, &sizes).into())
    }
}
