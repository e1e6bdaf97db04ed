//! A function's signature: `(%a: i32 {attributes}) -> (f32 {attributes})`.

use super::read::Reading;
use super::view::View;
use super::write::Writing;
use crate::context::def::{RangeId, Signature};
use crate::context::{Attribute, Context, Type};
use crate::graph::field::TypeList;
use crate::prelude::builtin::{ArrayAttr, DictionaryAttr, FunctionType, TypeAttr};
use crate::support::diagnostic::Result;
use crate::text::{Delimiter, OpParser, Printer};

/// The inputs or the results.
#[derive(Default)]
struct Side {
    types: TypeList,
    dictionaries: smallvec::SmallVec<[Attribute; 8]>,
}

impl Side {
    fn push(&mut self, ty: Type, attributes: DictionaryAttr) {
        self.types.push(ty);
        self.dictionaries.push(attributes.into());
    }

    fn read_type(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        let ty = parser.ty()?;
        parser.optional_dictionary().map(|attributes| self.push(ty, attributes))
    }

    fn array(&self, cx: &Context) -> Option<Attribute> {
        let has_any = self.dictionaries.iter().any(|&dictionary| dictionary != Attribute::EMPTY_DICTIONARY);
        has_any.then(|| ArrayAttr::new(cx, &self.dictionaries).into())
    }
}

impl Reading<'_, '_> {
    pub(super) fn signature(&mut self, signature: &Signature) -> Result<()> {
        let (cx, inputs, mut results) = (self.parser.context(), self.inputs(signature.arguments)?, Side::default());
        if self.parser.eat("->") {
            if self.parser.at("(") {
                self.parser.each(Delimiter::Paren, "", |parser| results.read_type(parser))?;
            } else {
                results.push(self.parser.ty()?, DictionaryAttr::EMPTY);
            }
        }
        let ty = FunctionType::new(cx, &inputs.types, &results.types);
        self.parsed.fill(self.parser, signature.function_type, TypeAttr::new(cx, ty).into())?;
        for (side, slot) in [(inputs, signature.input_attributes), (results, signature.result_attributes)] {
            match (side.array(cx), slot) {
                (Some(array), Some(slot)) => self.parsed.fill(self.parser, slot, array)?,
                (Some(_), None) => {
                    return Err(self.parser.error_at(self.parser.name_mark(), "has no attributes in its signature"));
                }
                (None, _) => {}
            }
        }
        Ok(())
    }

    /// Either all have names, or none has.
    fn inputs(&mut self, range: RangeId) -> Result<Side> {
        let (mut inputs, mut are_named) = (Side::default(), None);
        self.parser.each(Delimiter::Paren, "", |parser| {
            let is_named = parser.byte() == b'%';
            match (*are_named.get_or_insert(is_named), is_named) {
                (false, true) => Err(parser.error("expected type instead of SSA identifier")),
                (true, false) => Err(parser.error("expected SSA identifier")),
                (false, false) => {
                    inputs.read_type(parser)?;
                    // With no argument to have it, a location is read and dropped.
                    if parser.at("loc") { parser.attribute().map(drop) } else { Ok(()) }
                }
                (true, true) => parser.argument_with_attributes().map(|(argument, attributes)| {
                    inputs.push(argument.ty, attributes);
                    self.parsed.fields.arguments.push(range, argument);
                }),
            }
        })?;
        Ok(inputs)
    }
}

impl<'a> View<'a> {
    fn function_type(&self, signature: &Signature) -> Option<FunctionType> {
        self.slots[signature.function_type]?.cast::<TypeAttr>(self.ir)?.value(self.ir).cast(self.ir)
    }

    /// The attributes of the inputs, and of the results.
    fn dictionaries(&self, signature: &Signature) -> [Option<Attribute>; 2] {
        [signature.input_attributes, signature.result_attributes].map(|slot| self.slots[slot?])
    }

    pub(super) fn signature_fits(&self, signature: &Signature) -> bool {
        let ir = self.ir;
        let Some(ty) = self.function_type(signature) else { return false };
        let has_one_each = |array: Attribute, types: &[Type]| {
            let entries = array.cast::<ArrayAttr>(ir).map(|array| array.elements(ir));
            // An array with nothing in its dictionaries would read back as absent.
            entries.is_some_and(|entries| {
                entries.len() == types.len()
                    && entries.iter().all(|entry| entry.is::<DictionaryAttr>(ir))
                    && entries.iter().any(|&entry| entry != Attribute::EMPTY_DICTIONARY)
            })
        };
        let mut sides = self.dictionaries(signature).into_iter().zip([ty.inputs(ir), ty.results(ir)]);
        let argument_types = self.range(signature.arguments).iter().map(|argument| argument.ty(ir));
        sides.all(|(array, types)| array.is_none_or(|array| has_one_each(array, types)))
            && (!self.has_block(self.format.argument_ranges[signature.arguments].region)
                || argument_types.eq(ty.inputs(ir).iter().copied()))
    }
}

fn dictionary_at(cx: &Context, array: Option<Attribute>, index: usize) -> DictionaryAttr {
    let entry = array.and_then(|array| array.cast::<ArrayAttr>(cx)?.elements(cx).get(index)?.cast(cx));
    entry.unwrap_or(DictionaryAttr::EMPTY)
}

fn write_types(printer: &mut Printer<'_>, types: &[Type], array: Option<Attribute>) {
    let cx = printer.context();
    printer.list(types.iter().enumerate(), |printer, (index, &ty)| {
        printer.ty(ty);
        let entries = dictionary_at(cx, array, index).entries(cx);
        if !entries.is_empty() {
            printer.text(" ");
            printer.entries(entries);
        }
    });
}

impl Writing<'_, '_> {
    pub(super) fn signature(&mut self, signature: &Signature) {
        let (ir, printer) = (self.view.ir, &mut *self.printer);
        let Some(ty) = self.view.function_type(signature) else { return };
        let [of_inputs, of_results] = self.view.dictionaries(signature);
        printer.text("(");
        match self.view.range(signature.arguments) {
            [] => write_types(printer, ty.inputs(ir), of_inputs),
            arguments => printer.list(arguments.iter().enumerate(), |printer, (index, &argument)| {
                printer.argument_with_attributes(argument, dictionary_at(ir, of_inputs, index));
            }),
        }
        printer.text(")");
        let results = ty.results(ir);
        if (0..results.len()).all(|index| dictionary_at(ir, of_results, index) == DictionaryAttr::EMPTY) {
            return printer.optional_arrow_types(results.iter().copied());
        }
        printer.text(" -> (");
        write_types(printer, results, of_results);
        printer.text(")");
    }
}
