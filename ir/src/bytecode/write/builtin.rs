//! Writing the builtin types and attributes, by their rows.

use super::Writer;
use crate::bytecode::builtin::{Part, Row, rows};
use crate::context::{FromParam, IntoParam, Param, Type, TypeOrAttr};
use crate::prelude::builtin::element::{Element, Scalar};
use crate::prelude::builtin::{AffineMap, StringAttr, SymbolRefAttr};
use crate::support::number::Integer;

impl Row {
    /// Whether it has a place for all of `params`.
    fn fits(&self, params: &[Param<'_>]) -> bool {
        let mut unlisted = params.iter().enumerate().filter(|&(index, _)| self.1.iter().all(|part| part.0 != index));
        // The parts that stand for several parameters stand for numbers.
        unlisted.all(|(_, param)| matches!(param, Param::Absent | Param::Int(_)))
            && self.1.iter().all(|&(at, part)| match (part, &params[at]) {
                (Part::Is(kind), param) => kind.into_param() == *param,
                (Part::NoInts, Param::Ints(list)) => list.is_empty(),
                (Part::NoAttrs, Param::Attrs(list)) => list.is_empty(),
                (Part::Point, _) => params[1..3] == params[3..],
                _ => true,
            })
    }
}

impl<'a> Writer<'a> {
    /// Writes `item` if it has a row, and tells whether it has.
    pub(super) fn builtin(&mut self, item: TypeOrAttr) -> bool {
        let uniqued = item.uniqued(self.cx);
        let (rows, params) = (rows(uniqued.def.sort), &uniqued.params[..]);
        let Some(row) = rows.iter().position(|row| std::ptr::eq(row.0, uniqued.def) && row.fits(params)) else {
            return false;
        };
        self.out.number(row);
        rows[row].1.iter().for_each(|&(at, part)| self.part(part, &params[at], params));
        true
    }

    fn part(&mut self, part: Part, param: &'a Param<'static>, params: &'a [Param<'static>]) {
        let (cx, ty) = (self.cx, params[0].types().first().copied().unwrap_or(Type::NONE));
        let (rank, number) = (|| <&[i64]>::from_param(&params[0]).len(), |index| u64::from_param(&params[index]));
        let scalar = || Scalar::of(cx, ty).expect("the type was verified");
        match (part, param) {
            (Part::Is(_) | Part::NoInts | Part::NoAttrs | Part::Serial, _) => {}
            (Part::Layout, Param::Absent) => self.attribute(AffineMap::identity(cx, rank() as u32).into()),
            (_, &Param::Type(ty)) => self.ty(ty),
            (_, &Param::Attr(attribute)) => self.attribute(attribute),
            (_, Param::Types(types)) => {
                self.out.number(types.len());
                types.iter().for_each(|&ty| self.ty(ty));
            }
            (Part::Strings, Param::Attrs(strings)) => {
                self.unsigned((strings.len() == 1).into());
                strings.iter().for_each(|&string| self.string(StringAttr::from_raw(string).bytes(cx)));
            }
            (_, Param::Attrs(attributes)) => {
                self.out.number(attributes.len());
                for &attribute in attributes.iter() {
                    let flat = || SymbolRefAttr::new(cx, StringAttr::from_raw(attribute), &[]).into();
                    self.attribute(if matches!(part, Part::NestedNames) { flat() } else { attribute });
                }
            }
            (_, Param::Entries(entries)) => {
                self.out.number(entries.len());
                for entry in entries.iter() {
                    self.attribute(entry.name.into());
                    self.attribute(entry.value);
                }
            }
            (Part::Shape, Param::Ints(sizes)) => self.signed_list(sizes),
            (Part::String, Param::Bytes(string)) => self.string(string),
            (Part::WidthAndSign, _) => self.unsigned(number(0) << 2 | number(1)),
            (Part::ScalableDims, Param::Ints(positions)) => {
                self.out.number(rank());
                (0..rank() as i64).for_each(|position| self.boolean(positions.binary_search(&position).is_ok()));
            }
            (Part::Number, _) => self.bits(&Integer::from_param(param), scalar().width()),
            (Part::Point, _) => (1..3).for_each(|index| self.unsigned(number(index))),
            (Part::Range, _) => {
                let indices: &[usize] = if number(1) == number(3) { &[1, 2, 4] } else { &[1, 2, 3, 4] };
                self.out.number(indices.len());
                indices.iter().for_each(|&index| self.unsigned(number(index)));
            }
            (Part::Resource, Param::Bytes(key)) => {
                self.expansion.count(key.len() as u64);
                self.out.number(self.resources.number(key));
            }
            (Part::Words, Param::Ints(words)) => {
                let size = scalar().size();
                let elements = words.chunks(size.div_ceil(size_of::<i64>()));
                self.out.number(elements.len());
                self.out.number(elements.len() * size);
                for element in elements {
                    let end = self.out.bytes.len() + size;
                    element.iter().for_each(|word| self.out.bytes.extend_from_slice(&word.to_le_bytes()));
                    self.out.bytes.truncate(end);
                }
            }
            (Part::Data, Param::Bytes(data)) => {
                let element = Element::of(cx, ty.element_type_or_self(cx)).expect("the type was verified");
                match **data {
                    _ if element.scalar.width() == 0 => self.blob(&[]),
                    [bit] if element.is_bit() => self.blob(&[bit * 0xff]),
                    _ if element.is_bit() => self.blob(&Element::pack_bits(data)),
                    _ => {
                        self.out.number(data.len());
                        self.out.borrow(data);
                    }
                }
            }
            _ => unreachable!("each part is for one kind of parameter"),
        }
    }
}
