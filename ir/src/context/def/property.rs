//! Between the attribute that stores a property and the one that stands for it in MLIR's `<{...}>`.

use std::borrow::Cow;

use super::encoding::signless;
use crate::context::def::{EnumDef, PropertyKind};
use crate::context::{Attribute, Context, Type};
use crate::prelude::builtin::{ArrayAttr, DenseArrayAttr, IntegerAttr, StringAttr};

/// Why an attribute does not stand for a property.
type Complaint = Cow<'static, str>;

fn with_cases(complaint: &str, def: &EnumDef) -> String {
    let cases: Vec<_> = def.cases.iter().map(|case| format!("{} = {}", case.keyword, case.value)).collect();
    format!("{complaint} ({})", cases.join(", "))
}

impl PropertyKind {
    /// What a dictionary has for the property. A stored attribute of the wrong kind is shown as it is.
    pub(crate) fn to_entry(self, cx: &Context, stored: Option<Attribute>) -> Option<Attribute> {
        Some(match self {
            Self::Unit => stored.unwrap_or(Attribute::FALSE),
            Self::Optional(value) => ArrayAttr::new(cx, value.to_entry(cx, stored).as_slice()).into(),
            Self::Enum(def, bits, _) => match def.value_of(cx, stored?) {
                Some(value) => IntegerAttr::new(cx, signless(bits), value).into(),
                None => stored?,
            },
            Self::Array(element) => {
                let Some(elements) = elements(cx, stored?) else { return stored };
                let entries: Vec<_> =
                    elements.into_iter().filter_map(|attr| element.to_entry(cx, Some(attr))).collect();
                ArrayAttr::new(cx, &entries).into()
            }
            Self::Bool | Self::Integer(_) | Self::String | Self::IntArray(_) => stored?,
        })
    }

    /// What is stored for a dictionary's `entry`. `None` for a property that is absent.
    pub(crate) fn stored_for(self, cx: &Context, entry: Attribute) -> Result<Option<Attribute>, Complaint> {
        match (self, entry) {
            (Self::Unit, Attribute::FALSE) => Ok(None),
            (Self::Optional(value), _) => {
                let array =
                    entry.cast::<ArrayAttr>(cx).ok_or("expected optional properties to materialize as arrays")?;
                match *array.elements(cx) {
                    [] => Ok(None),
                    [only] => value.stored_for(cx, only),
                    _ => Err("expected optional properties to become 0- or 1-element arrays".into()),
                }
            }
            _ => self.present(cx, entry).map(Some),
        }
    }

    fn present(self, cx: &Context, entry: Attribute) -> Result<Attribute, Complaint> {
        match (self, entry) {
            (Self::Unit, Attribute::UNIT | Attribute::TRUE) => Ok(Attribute::UNIT),
            (Self::Unit, _) => Err("expected 'unit', 'true' or 'false'".into()),
            (Self::Bool, Attribute::FALSE | Attribute::TRUE) => Ok(entry),
            (Self::Bool, _) => Err("expected 'true' or 'false'".into()),
            (Self::Integer(bits), _) => {
                let value = entry.cast::<IntegerAttr>(cx).ok_or("expected an integer")?.value(cx);
                value.to_i64().and_then(|value| sized(cx, bits, value)).ok_or("integer value too large".into())
            }
            (Self::String, _) => entry.is::<StringAttr>(cx).then_some(entry).ok_or("expected a string".into()),
            (Self::Enum(def, ..), _) if def.value_of(cx, entry).is_some() => Ok(entry),
            (Self::Enum(def, bits, _), _) => {
                let attr = entry.cast::<IntegerAttr>(cx).ok_or_else(|| with_cases("expected an integer", def))?;
                // A signless integer with its top bit set reads as negative.
                let is_own_type = attr.ty(cx) == signless(bits);
                let value =
                    if is_own_type { attr.value(cx).wrap_unsigned(bits).to_u64() } else { attr.value(cx).to_u64() };
                let value = value
                    .filter(|&value| def.admits(value))
                    .ok_or_else(|| with_cases("expected a value of its enum", def))?;
                Ok(def.to_attribute(cx, value))
            }
            (Self::IntArray(_), _) => {
                entry.is::<DenseArrayAttr>(cx).then_some(entry).ok_or("expected a dense array".into())
            }
            (Self::Array(element), _) => {
                let entries = entry.cast::<ArrayAttr>(cx).ok_or("expected array attribute")?.elements(cx);
                let stored: Result<Vec<_>, _> = entries.iter().map(|&entry| element.present(cx, entry)).collect();
                Ok(element.array_of(cx, &stored?))
            }
            (Self::Optional(_), _) => unreachable!("the generator makes only a whole property optional"),
        }
    }

    /// The attribute that stores an array whose `elements` are of this kind.
    pub(crate) fn array_of(self, cx: &Context, elements: &[Attribute]) -> Attribute {
        let Self::Integer(bits) = self else { return ArrayAttr::new(cx, elements).into() };
        let words: Vec<_> =
            elements.iter().filter_map(|attr| attr.cast::<IntegerAttr>(cx)?.value(cx).to_i64()).collect();
        DenseArrayAttr::new(cx, signless(bits), &words).into()
    }
}

/// The attribute that stores an integer property of `bits`, if `value` fits.
pub(crate) fn sized(cx: &Context, bits: u32, value: i64) -> Option<Attribute> {
    (bits == 64 || i32::try_from(value).is_ok()).then(|| IntegerAttr::new(cx, signless(bits), value).into())
}

/// The elements of a stored array, if it is one.
pub(crate) fn elements(cx: &Context, stored: Attribute) -> Option<Vec<Attribute>> {
    if let Some(array) = stored.cast::<ArrayAttr>(cx) {
        return Some(array.elements(cx).to_vec());
    }
    let array =
        stored.cast::<DenseArrayAttr>(cx).filter(|array| [Type::I32, Type::I64].contains(&array.element_type(cx)))?;
    Some(array.words(cx).iter().map(|&word| IntegerAttr::new(cx, array.element_type(cx), word).into()).collect())
}
