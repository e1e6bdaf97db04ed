//! Reading the items of an op.

use super::ReadCall;
use super::arguments::EntryArguments;
use super::lists::ParsedFields;
use crate::context::def::{AttributeId, Defined, Encoding, Item, OpDef, OpFormat, OperandId, RegionId, Step, Values};
use crate::context::{Attribute, Type};
use crate::graph::OpState;
use crate::graph::field::TypeList;
use crate::prelude::builtin::{DYNAMIC, DenseArrayAttr, FunctionType};
use crate::support::diagnostic::Result;
use crate::text::format::kinds::type_of_kind;
use crate::text::format::walk::Reader;
use crate::text::{Delimiter, OpParser, Parser};

/// What was read of an op so far. Attributes go straight into the state.
pub(super) struct ParsedOp<'r> {
    pub(super) def: &'static OpDef,
    pub(super) format: &'static OpFormat,
    pub(super) state: &'r mut OpState,
    pub(super) fields: &'r mut ParsedFields,
}

pub(super) struct Reading<'r, 'a> {
    pub(super) parser: &'r mut OpParser<'a>,
    pub(super) parsed: ParsedOp<'r>,
}

impl OpFormat {
    /// Reads what follows the op's name.
    pub(crate) fn parse(&'static self, parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let mut found = parser.spare_fields.take().unwrap_or_default();
        parser.spare_fields = found.inner.take();
        found.clear();
        let def = state.def.expect("only a registered op has a format");
        let mut reading = Reading { parser, parsed: ParsedOp { def, format: self, state, fields: &mut found } };
        reading.read(self.steps)?;
        reading.parsed.assemble(reading.parser)?;
        if self.keeps_names {
            reading.parsed.keep_names(reading.parser);
        }
        found.inner = parser.spare_fields.take();
        parser.spare_fields = Some(found);
        Ok(())
    }
}

impl<'a> Reader<'a> for Reading<'_, 'a> {
    fn parser(&mut self) -> &mut Parser<'a> {
        self.parser
    }

    /// Regions nest, so the way to them is kept clear of large stack frames.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn item(&mut self, item: &'static Item) -> Result<()> {
        match *item {
            Item::Operand(field) => self.operand(Values::Operand(field)),
            Item::Type(of) => self.ty(of),
            Item::Region(field) => self.region(Some(field)),
            Item::Regions => self.region(None),
            _ => self.other_item(item),
        }
    }

    fn end_list(&mut self, item: &'static Item) -> Result<()> {
        match *item {
            Item::Mixed(_, slot) => self.store_integers(slot),
            Item::OperandList(field) => self.store_integers(self.parsed.def.sizes_slot(field)),
            _ => Ok(()),
        }
    }

    fn special(&mut self, step: &'static Step) -> Result<()> {
        match *step {
            Step::Flag(slot) => self.parsed.fill(self.parser, slot, Attribute::UNIT),
            Step::Derive(derivations) => self.parsed.derive(self.parser, derivations),
            Step::OpDirective(directive, arguments) => {
                self.parsed.share(self.parser.context());
                (directive.parse)(self.parser, &mut ReadCall::new(&mut self.parsed, arguments))
            }
            _ => Ok(()),
        }
    }

    fn at_op_end(&mut self) -> bool {
        self.parser.at_op_end()
    }

    fn lacks_types(&self, operand: OperandId) -> bool {
        self.parsed.fields.types.len(Values::Operand(operand))
            < self.parsed.fields.operands.len(Values::Operand(operand))
    }
}

impl Reading<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn operand(&mut self, of: Values) -> Result<()> {
        self.parser.operand().map(|operand| self.parsed.fields.operands.push(of, operand))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ty(&mut self, of: Values) -> Result<()> {
        self.parser.ty().map(|ty| self.parsed.fields.types.push(of, ty))
    }

    #[inline(never)]
    fn other_item(&mut self, item: &'static Item) -> Result<()> {
        let (parser, parsed) = (&mut *self.parser, &mut self.parsed);
        match *item {
            Item::Operands => self.operand(Values::Operands)?,
            Item::TypeOtherThan(of, _) => self.ty(of)?,
            Item::TypeOfKind(of, def) => parsed.fields.types.push(of, type_of_kind(parser, def, false)?),
            Item::StrippedType(of, def) => parsed.fields.types.push(of, type_of_kind(parser, def, true)?),
            Item::Successor(field) => parsed.fields.successors.push(Some(field), parser.successor()?),
            Item::Successors => parsed.fields.successors.push(None, parser.successor()?),
            Item::Argument(range) | Item::LocatedArgument(range) => {
                parsed.fields.arguments.push(range, parser.argument()?)
            }
            Item::TypedArgument(range) => parsed.fields.arguments.push(range, parser.typed_argument()?),
            Item::Assignment(range, field) => {
                parsed.fields.arguments.push(range, parser.argument()?);
                parser.expect("=")?;
                self.operand(Values::Operand(field))?;
            }
            Item::AttrDict => parser.attr_dict(parsed.state)?,
            Item::KeywordAttrDict => parser.attr_dict_with_keyword(parsed.state)?,
            Item::PropDict => parser.prop_dict(parsed.state)?,
            Item::Attribute(slot) => self.attribute(slot, false)?,
            Item::StrippedAttribute(slot) => self.attribute(slot, true)?,
            Item::Property(slot) => self.property(slot)?,
            Item::Keyword(slot, words) => self.keyword(slot, words)?,
            Item::Cases(slot, def) => self.cases(slot, def)?,
            Item::OperandList(field) => self.operand_list(field)?,
            Item::TypeList(field) => self.types_in_parentheses(Values::Operand(field))?,
            Item::FunctionalType(inputs, outputs) => self.functional_type(inputs, outputs)?,
            Item::SameOrFunctionalType(inputs, outputs) => self.same_or_functional_type(inputs, outputs)?,
            Item::TypesOrFunctionalType(shown, others) => self.types_or_functional_type(shown, others)?,
            Item::Dimensions(slot, style) => {
                style.read(parser, &mut parsed.fields.integers)?;
                self.store_integers(slot)?;
            }
            Item::Arrow(of) | Item::ArrowList(of) => self.arrow(of)?,
            Item::Mixed(field, _) => self.mixed(field)?,
            Item::Signature(signature) => self.signature(signature)?,
            Item::Operand(_) | Item::Type(_) | Item::Region(_) | Item::Regions => {}
            Item::EntryArguments(_) | Item::Text(_) => {}
            Item::Parameter(_) | Item::StrippedParameter(_) | Item::ParameterDimensions(..) => {}
        }
        Ok(())
    }

    fn store_integers(&mut self, slot: AttributeId) -> Result<()> {
        let cx = self.parser.context();
        let element = match self.parsed.def.attributes[slot].encoding {
            Encoding::IntArray(element) => element.build(cx),
            _ => Type::I32,
        };
        let array = DenseArrayAttr::try_new(cx, element, &self.parsed.fields.integers)?;
        self.parsed.fields.integers.clear();
        self.parsed.fill(self.parser, slot, array.into())
    }

    fn operand_list(&mut self, field: OperandId) -> Result<()> {
        let (operands, mut len) = (&mut self.parsed.fields.operands, 0);
        self.parser.each(Delimiter::Paren, "", |parser| {
            len += 1;
            parser.operand().map(|operand| operands.push(Values::Operand(field), operand))
        })?;
        self.parsed.fields.integers.push(len);
        Ok(())
    }

    fn types_in_parentheses(&mut self, of: Values) -> Result<()> {
        self.parser.each(Delimiter::Paren, "", |parser| parser.ty().map(|ty| self.parsed.fields.types.push(of, ty)))
    }

    fn arrow(&mut self, of: Values) -> Result<()> {
        self.parser.expect("->")?;
        if self.parser.at("(") { self.types_in_parentheses(of) } else { self.ty(of) }
    }

    fn functional_type(&mut self, inputs: Values, outputs: Values) -> Result<()> {
        let (mut input_types, mut output_types) = (TypeList::new(), TypeList::new());
        if self.parser.at("(") {
            self.parser.signature(&mut input_types, &mut output_types)?;
        } else {
            let cx = self.parser.context();
            let ty = FunctionType::from_raw(type_of_kind(self.parser, FunctionType::DEF, false)?);
            (input_types, output_types) = (ty.inputs(cx).into(), ty.results(cx).into());
        }
        self.parsed.fields.types.set(inputs, input_types.iter().copied());
        self.parsed.fields.types.set(outputs, output_types.iter().copied());
        Ok(())
    }

    fn mixed(&mut self, field: OperandId) -> Result<()> {
        let integer = if self.parser.byte() == b'%' {
            self.operand(Values::Operand(field))?;
            DYNAMIC
        } else if self.parser.at_number() {
            self.parser.integer()?
        } else {
            return Err(self.parser.error("expected SSA value or integer"));
        };
        self.parsed.fields.integers.push(integer);
        Ok(())
    }

    /// `None` for the `regions` directive.
    fn region(&mut self, field: Option<RegionId>) -> Result<()> {
        self.parsed.share(self.parser.context());
        let (start, mut arguments) = (self.parser.mark(), EntryArguments::new());
        self.parsed.entry_arguments(self.parser, field, &mut arguments)?;
        let region = self.parser.region(&arguments)?;
        self.parsed.complete_region(self.parser, start, field, region)
    }
}

impl ParsedOp<'_> {
    /// A dictionary that came before may have set the attribute too.
    pub(super) fn fill(&mut self, parser: &OpParser<'_>, slot: AttributeId, value: Attribute) -> Result<()> {
        parser.fill_slot(self.state, slot, value, parser.name_mark())
    }
}
