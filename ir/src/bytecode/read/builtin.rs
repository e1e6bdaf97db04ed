//! Reading the builtin types and attributes, by their rows.

use std::borrow::Cow;

use super::Reader;
use super::cursor::{Span, little_endian};
use crate::bytecode::builtin::{Part, Row, rows};
use crate::bytecode::format::FIRST_SHARED_DISTINCT;
use crate::context::def::Sort;
use crate::context::{Attribute, Context, FromParam, IntoParam, NamedAttribute, Param, Type, TypeOrAttr};
use crate::prelude::builtin::dense::{element_of, static_shaped};
use crate::prelude::builtin::dense_array::array_scalar;
use crate::prelude::builtin::element::Scalar;
use crate::prelude::builtin::{DenseElementsAttr, DistinctAttr, StringAttr, SymbolRefAttr};
use crate::support::diagnostic::{Result, refuse, require};

/// No builtin kind has more.
type Params<'a> = [Param<'a>; 5];

impl<'a> Reader<'a> {
    /// Reads the entry `index`.
    pub(super) fn builtin(&mut self, sort: Sort, index: usize) -> Result<TypeOrAttr> {
        let Row(def, parts) = rows(sort)[self.cursor.index(rows(sort).len(), "builtin kind")?];
        let mut params = Params::default();
        for &(at, part) in parts {
            params[at] = match part {
                Part::Type => Param::Type(self.ty()?),
                Part::Attr | Part::Layout => Param::Attr(self.attribute()?),
                Part::Types | Part::Attrs | Part::Entries | Part::NestedNames => self.entry_list(part)?,
                _ => self.plain_part(part, &mut params, index)?,
            };
        }
        TypeOrAttr::intern(self.cx, def, &mut params[..def.parameters.len()])
    }

    /// A list of references to other entries. It is apart from the rest to keep the frames of the recursion small.
    fn entry_list(&mut self, part: Part) -> Result<Param<'a>> {
        let (mut types, mut attributes, mut entries) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..self.count()? {
            match part {
                Part::Types => types.push(self.ty()?),
                Part::Attrs => attributes.push(self.attribute()?),
                Part::Entries => {
                    entries.push(NamedAttribute { name: self.string_attribute()?, value: self.attribute()? })
                }
                _ => attributes.push(self.flat_symbol()?),
            }
        }
        Ok(match part {
            Part::Types => Param::Types(types.into()),
            Part::Entries => Param::Entries(entries.into()),
            _ => Param::Attrs(attributes.into()),
        })
    }

    fn flat_symbol(&mut self) -> Result<Attribute> {
        let flat = self.attribute()?.cast::<SymbolRefAttr>(self.cx).filter(|found| found.nested(self.cx).is_empty());
        flat.map(|flat| flat.root(self.cx).into()).ok_or_else(|| self.cursor.error(&"expected a flat symbol reference"))
    }

    /// A part that refers to no other entry. It may look at the `params` before it, and set those after it.
    #[inline(never)]
    fn plain_part(&mut self, part: Part, params: &mut Params<'a>, index: usize) -> Result<Param<'a>> {
        let (cx, ty) = (self.cx, params[0].types().first().copied().unwrap_or(Type::NONE));
        Ok(match part {
            Part::Shape => Param::Ints(self.signed_list()?.into()),
            Part::String => self.string()?.into_param(),
            Part::Is(kind) => kind.into_param(),
            Part::NoInts => Param::Ints(Cow::Borrowed(&[])),
            Part::NoAttrs => Param::Attrs(Cow::Borrowed(&[])),
            Part::Serial => {
                let shared = self.decoded.distinct.entry(FIRST_SHARED_DISTINCT + index as u64);
                Param::Int(
                    shared.or_insert_with(|| DistinctAttr::fresh(cx, Attribute::from_param(&params[1]))).serial(cx),
                )
            }
            Part::WidthAndSign => {
                let both = self.cursor.u32()?;
                require(both & 3 != 3, "invalid signedness of an integer type")?;
                params[1] = (both & 3).into_param();
                (both >> 2).into_param()
            }
            Part::ScalableDims => {
                let mut positions = Vec::new();
                for position in 0..self.count()? {
                    positions.extend(self.boolean()?.then_some(position as i64));
                }
                Param::Ints(positions.into())
            }
            Part::Number => {
                let Some(scalar) = Scalar::of(cx, ty) else { return refuse("expected a type of numbers") };
                self.bits(scalar.width())?.into_param()
            }
            Part::Point | Part::Range => {
                let count = if matches!(part, Part::Point) { 2 } else { self.cursor.index(5, "location layout")? };
                let mut numbers = [0; 4];
                for number in &mut numbers[..count] {
                    *number = self.cursor.u32()?;
                }
                let [line, column, third, fourth] = numbers;
                let end = match count {
                    4 => (third, fourth),
                    3 => (line, third),
                    _ => (line, column),
                };
                (params[2], params[3], params[4]) = (column.into_param(), end.0.into_param(), end.1.into_param());
                line.into_param()
            }
            Part::Resource => {
                let keys = &self.decoded.resource_keys;
                let key = keys[self.cursor.index(keys.len(), "resource")?].as_deref();
                let key = key.ok_or_else(|| self.cursor.error(&"expected a resource of the builtin dialect"))?;
                self.decoded.expansion.count(key.len() as u64);
                Param::Bytes(key.as_bytes().to_vec().into())
            }
            Part::Words => {
                let (size, count, bytes) = (array_scalar(cx, ty)?.size(), self.unsigned()?, self.blob()?);
                let fits = count.checked_mul(size as u64) == Some(bytes.len() as u64);
                require(fits, format_args!("{} bytes are not the {count} elements of an array", bytes.len()))?;
                let mut words = Vec::new();
                for element in bytes.chunks(size) {
                    for word in element.chunks(size_of::<i64>()) {
                        words.push(little_endian(word).cast_signed());
                    }
                }
                Param::Ints(words.into())
            }
            Part::Data => Param::Bytes(elements(cx, ty, self.blob()?.into())?),
            Part::Strings => {
                let all = static_shaped(cx, ty)?.element_count(cx).unwrap_or(i64::MAX).cast_unsigned();
                let (mut strings, count) = (Vec::new(), if self.unsigned()? == 0 { all } else { 1 });
                for _ in 0..self.cursor.at_most_the_rest(count)? {
                    strings.push(StringAttr::new(cx, self.string()?, None).into());
                }
                Param::Attrs(strings.into())
            }
            Part::Type | Part::Types | Part::Attr | Part::Attrs | Part::Entries | Part::Layout | Part::NestedNames => {
                unreachable!("it refers to other entries")
            }
        })
    }

    /// Reads dense elements, and gives them the memory that their entry was read into.
    pub(super) fn dense_in_place(&mut self, span: Span) -> Result<TypeOrAttr> {
        let mut reader = self.at(span.cursor());
        let (_row, ty, len) = (reader.unsigned()?, reader.ty()?, reader.blob()?.len());
        reader.cursor.finish("dense elements")?;
        let data = elements(self.cx, ty, span.into_tail(len).into())?;
        Ok(TypeOrAttr::Attribute(DenseElementsAttr::from_data(self.cx, ty, data.into_owned())?.into()))
    }
}

/// The data of dense elements, from the buffer that MLIR has for them.
fn elements<'a>(cx: &Context, ty: Type, raw: Cow<'a, [u8]>) -> Result<Cow<'a, [u8]>> {
    let (element, count, len) = (element_of(cx, ty)?, static_shaped(cx, ty)?.element_count(cx), raw.len());
    if element.scalar.width() == 0 && len == 0 && count != Some(0) {
        return Ok(vec![0; element.size()].into());
    }
    let data = element.unpack(raw, count);
    data.map_or_else(|| refuse(format_args!("{len} bytes are not the elements of '{}'", ty.display(cx))), Ok)
}
