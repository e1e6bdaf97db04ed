//! Reading the items of an op.

use super::ReadCall;
use super::arguments::EntryArguments;
use super::lists::{ALL, Found};
use crate::builtin::{DYNAMIC, DenseArrayAttr, FunctionType};
use crate::def::{Arity, Encoding, OpDef};
use crate::field::TypeList;
use crate::format::kinds::type_of_kind;
use crate::format::walk::Reader;
use crate::format::{Item, OpFormat, Step, Values};
use crate::text::{Delimiter, OpParser, Parser};
use crate::{Attribute, OpState, Result, Type};

/// What was read of an op so far. Attributes go straight into the state.
pub(super) struct Parts<'r> {
    pub(super) def: &'static OpDef,
    pub(super) format: &'static OpFormat,
    pub(super) state: &'r mut OpState,
    pub(super) found: &'r mut Found,
}

pub(super) struct Reading<'r, 'a> {
    pub(super) parser: &'r mut OpParser<'a>,
    pub(super) parts: Parts<'r>,
}

impl OpFormat {
    /// Reads what follows the op's name.
    #[inline]
    pub(crate) fn parse(&'static self, parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let mut found = parser.spare_lists.take().unwrap_or_default();
        parser.spare_lists = found.inner.take();
        found.clear();
        let def = state.def.expect("only a registered op has a format");
        let mut reading = Reading { parser, parts: Parts { def, format: self, state, found: &mut found } };
        reading.read(self.steps)?;
        reading.parts.assemble(reading.parser)?;
        found.inner = parser.spare_lists.take();
        parser.spare_lists = Some(found);
        Ok(())
    }
}

impl<'a> Reader<'a> for Reading<'_, 'a> {
    #[inline]
    fn parser(&mut self) -> &mut Parser<'a> {
        self.parser
    }

    /// Regions nest, so the way to them is kept clear of large stack frames.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn item(&mut self, item: &'static Item) -> Result<()> {
        match *item {
            Item::Operand(field) => self.operand(Values::Operand(field)),
            Item::Type(of) => self.ty(of),
            Item::Region(field) => self.region(field),
            Item::Regions => self.region(ALL),
            _ => self.other_item(item),
        }
    }

    #[inline]
    fn end_list(&mut self, item: &'static Item) -> Result<()> {
        match *item {
            Item::Mixed(_, slot) => self.store_integers(slot),
            Item::OperandList(field) => self.store_integers(self.parts.sizes_slot(field)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn special(&mut self, step: &'static Step) -> Result<()> {
        match *step {
            Step::Flag(slot) => self.parts.fill(self.parser, slot, Attribute::UNIT),
            Step::Derive(derivations) => self.parts.derive(self.parser, derivations),
            Step::OpDirective(directive, arguments) => {
                self.parts.share(self.parser.context());
                (directive.parse)(self.parser, &mut ReadCall::new(&mut self.parts, arguments))
            }
            _ => Ok(()),
        }
    }

    fn at_op_end(&mut self) -> bool {
        self.parser.at_op_end()
    }

    fn lacks_types(&self, operand: usize) -> bool {
        self.parts.found.types.len(Values::Operand(operand)) < self.parts.found.operands.len(Values::Operand(operand))
    }
}

impl Reading<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn operand(&mut self, of: Values) -> Result<()> {
        self.parser.operand().map(|operand| self.parts.found.operands.push(of, operand))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ty(&mut self, of: Values) -> Result<()> {
        self.parser.ty().map(|ty| self.parts.found.types.push(of, ty))
    }

    #[inline(never)]
    fn other_item(&mut self, item: &'static Item) -> Result<()> {
        let (parser, parts) = (&mut *self.parser, &mut self.parts);
        match *item {
            Item::Operands => self.operand(Values::Operands)?,
            Item::TypeOtherThan(of, _) => self.ty(of)?,
            Item::TypeOfKind(of, def) => parts.found.types.push(of, type_of_kind(parser, def, false)?),
            Item::StrippedType(of, def) => parts.found.types.push(of, type_of_kind(parser, def, true)?),
            Item::Successor(field) => parts.found.successors.push(field, parser.successor()?),
            Item::Successors => parts.found.successors.push(ALL, parser.successor()?),
            Item::Argument(piece) | Item::LocatedArgument(piece) => {
                parts.found.arguments.push(piece, parser.argument()?)
            }
            Item::TypedArgument(piece) => parts.found.arguments.push(piece, parser.typed_argument()?),
            Item::Assignment(piece, field) => {
                parts.found.arguments.push(piece, parser.argument()?);
                parser.expect("=")?;
                self.operand(Values::Operand(field))?;
            }
            Item::AttrDict => parser.attr_dict(parts.state)?,
            Item::KeywordAttrDict => parser.attr_dict_with_keyword(parts.state)?,
            Item::PropDict => parser.prop_dict(parts.state)?,
            Item::Attribute(slot) => self.attribute(slot, false)?,
            Item::StrippedAttribute(slot) => self.attribute(slot, true)?,
            Item::Keyword(slot, words) => self.keyword(slot, words)?,
            Item::OperandList(field) => self.operand_list(field)?,
            Item::TypeList(field) => self.types_in_parentheses(Values::Operand(field))?,
            Item::FunctionalType(inputs, outputs) => self.functional_type(inputs, outputs)?,
            Item::Arrow(of) | Item::ArrowList(of) => self.arrow(of)?,
            Item::Mixed(field, _) => self.mixed(field)?,
            Item::Signature(signature) => self.signature(signature)?,
            Item::Operand(_) | Item::Type(_) | Item::Region(_) | Item::Regions => {}
            Item::EntryArguments(_) | Item::Text(_) | Item::Parameter(_) | Item::StrippedParameter(_) => {}
        }
        Ok(())
    }

    fn store_integers(&mut self, slot: usize) -> Result<()> {
        let cx = self.parser.context();
        let element = if let Encoding::IntArray(element) = self.parts.def.attributes[slot].encoding {
            element(cx)
        } else {
            Type::I32
        };
        let array = DenseArrayAttr::try_new(cx, element, &self.parts.found.integers)?;
        self.parts.found.integers.clear();
        self.parts.fill(self.parser, slot, array.into())
    }

    fn operand_list(&mut self, field: usize) -> Result<()> {
        let (operands, mut len) = (&mut self.parts.found.operands, 0);
        self.parser.each(Delimiter::Paren, "", |parser| {
            len += 1;
            parser.operand().map(|operand| operands.push(Values::Operand(field), operand))
        })?;
        self.parts.found.integers.push(len);
        Ok(())
    }

    fn types_in_parentheses(&mut self, of: Values) -> Result<()> {
        self.parser.each(Delimiter::Paren, "", |parser| parser.ty().map(|ty| self.parts.found.types.push(of, ty)))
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
            let ty = FunctionType::from_raw(type_of_kind(
                self.parser,
                <FunctionType as crate::__private::Defined>::DEF,
                false,
            )?);
            (input_types, output_types) = (ty.inputs(cx).into(), ty.results(cx).into());
        }
        self.parts.found.types.set(inputs, input_types.iter().copied());
        self.parts.found.types.set(outputs, output_types.iter().copied());
        Ok(())
    }

    fn mixed(&mut self, field: usize) -> Result<()> {
        let integer = if self.parser.byte() == b'%' {
            self.operand(Values::Operand(field))?;
            DYNAMIC
        } else if self.parser.at_number() {
            self.parser.integer()?
        } else {
            return Err(self.parser.error("expected SSA value or integer"));
        };
        self.parts.found.integers.push(integer);
        Ok(())
    }

    fn region(&mut self, field: usize) -> Result<()> {
        self.parts.share(self.parser.context());
        let (start, mut arguments) = (self.parser.mark(), EntryArguments::new());
        self.parts.entry_arguments(self.parser, field, &mut arguments)?;
        let region = self.parser.region(&arguments)?;
        self.parts.complete_region(self.parser, start, field, region)
    }
}

impl Parts<'_> {
    pub(super) fn sizes_slot(&self, operand: usize) -> usize {
        match self.def.operands[operand].arity {
            Arity::Nested { sizes } => sizes,
            _ => unreachable!("the generator reads lists only for a list of lists"),
        }
    }

    /// A dictionary that came before may have set the attribute too.
    #[inline]
    pub(super) fn fill(&mut self, parser: &OpParser<'_>, slot: usize, value: Attribute) -> Result<()> {
        if self.state.slots[slot].replace(value).is_none_or(|earlier| earlier == value) {
            return Ok(());
        }
        Err(parser.repeated_attribute(parser.name_mark(), self.def.attributes[slot].name))
    }
}
