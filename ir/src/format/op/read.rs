//! Reading the items of an op.

use smallvec::SmallVec;

use super::ReadCall;
use super::lists::Lists;
use crate::builtin::{DYNAMIC, DenseArrayAttr, FunctionType};
use crate::def::{Arity, Encoding, OpDef};
use crate::field::TypeList;
use crate::format::kinds::type_of_kind;
use crate::format::walk::Reader;
use crate::format::{Item, OpFormat, Step, Values};
use crate::text::{Argument, Delimiter, OpParser, Operand, Parser};
use crate::{Attribute, Block, OpState, Region, Result, Type};

/// The key of the regions or successors that `regions` or `successors` reads.
pub(super) const ALL: usize = usize::MAX;

/// What was read of an op so far. Attributes go straight into the state.
pub(super) struct Parts<'r> {
    pub(super) def: &'static OpDef,
    pub(super) format: &'static OpFormat,
    pub(super) state: &'r mut OpState,
    pub(super) operands: Lists<Values, Operand>,
    pub(super) types: Lists<Values, Type>,
    /// By piece.
    pub(super) arguments: Lists<usize, Argument>,
    /// By region, where a relation gives them.
    pub(super) argument_types: Lists<usize, Type>,
    pub(super) regions: Lists<usize, Region>,
    pub(super) successors: Lists<usize, Block>,
    /// The integers of the mixed list at hand, or the lengths of the lists in a list.
    integers: SmallVec<[i64; 6]>,
}

pub(super) struct Reading<'r, 'a> {
    pub(super) parser: &'r mut OpParser<'a>,
    pub(super) parts: Parts<'r>,
}

impl OpFormat {
    /// Reads what follows the op's name.
    pub(crate) fn parse(&'static self, parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let mut reading = Reading::new(self, parser, state);
        reading.read(self.steps)?;
        reading.parts.assemble(reading.parser)
    }
}

impl<'a> Reader<'a> for Reading<'_, 'a> {
    #[inline]
    fn parser(&mut self) -> &mut Parser<'a> {
        self.parser
    }

    /// Regions nest, so the way to them is kept clear of large stack frames.
    #[inline]
    fn item(&mut self, item: &'static Item) -> Result<()> {
        match *item {
            Item::Region(field) => self.region(field),
            Item::Regions => self.region(ALL),
            _ => self.flat_item(item),
        }
    }

    fn end_list(&mut self, item: &'static Item) -> Result<()> {
        let slot = match *item {
            Item::Mixed(_, slot) => slot,
            Item::OperandList(field) => self.parts.sizes_slot(field),
            _ => return Ok(()),
        };
        let (cx, integers) = (self.parser.context(), std::mem::take(&mut self.parts.integers));
        let element = if let Encoding::DenseArray(element) = self.parts.def.attributes[slot].encoding {
            element(cx)
        } else {
            Type::I32
        };
        let array = DenseArrayAttr::try_new(cx, element, &integers)?;
        self.parts.fill(self.parser, slot, array.into())
    }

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
        self.parts.types.get(Values::Operand(operand)).len() < self.parts.operands.get(Values::Operand(operand)).len()
    }
}

impl<'r, 'a> Reading<'r, 'a> {
    #[inline]
    fn new(format: &'static OpFormat, parser: &'r mut OpParser<'a>, state: &'r mut OpState) -> Self {
        let parts = Parts {
            def: state.def.expect("only a registered op has a format"),
            format,
            state,
            operands: Lists::default(),
            types: Lists::default(),
            arguments: Lists::default(),
            argument_types: Lists::default(),
            regions: Lists::default(),
            successors: Lists::default(),
            integers: SmallVec::new(),
        };
        Self { parser, parts }
    }

    fn flat_item(&mut self, item: &'static Item) -> Result<()> {
        let (parser, parts) = (&mut *self.parser, &mut self.parts);
        match *item {
            Item::Operand(field) => parts.operands.push(Values::Operand(field), parser.operand()?),
            Item::Operands => parts.operands.push(Values::Operands, parser.operand()?),
            Item::Type(of) | Item::TypeOtherThan(of, _) => parts.types.push(of, parser.ty()?),
            Item::TypeOfKind(of, def) => parts.types.push(of, type_of_kind(parser, def, false)?),
            Item::StrippedType(of, def) => parts.types.push(of, type_of_kind(parser, def, true)?),
            Item::Successor(field) => parts.successors.push(field, parser.successor()?),
            Item::Successors => parts.successors.push(ALL, parser.successor()?),
            Item::Argument(piece) | Item::LocatedArgument(piece) => parts.arguments.push(piece, parser.argument()?),
            Item::TypedArgument(piece) => parts.arguments.push(piece, parser.typed_argument()?),
            Item::Assignment(piece, field) => {
                parts.arguments.push(piece, parser.argument()?);
                parser.expect("=")?;
                parts.operands.push(Values::Operand(field), parser.operand()?);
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
            Item::Region(_) | Item::Regions | Item::EntryArguments(_) | Item::Text(_) => {}
            Item::Parameter(_) | Item::StrippedParameter(_) => {}
        }
        Ok(())
    }

    fn operand_list(&mut self, field: usize) -> Result<()> {
        let (operands, mut len) = (&mut self.parts.operands, 0);
        self.parser.each(Delimiter::Paren, "", |parser| {
            len += 1;
            parser.operand().map(|operand| operands.push(Values::Operand(field), operand))
        })?;
        self.parts.integers.push(len);
        Ok(())
    }

    fn types_in_parentheses(&mut self, of: Values) -> Result<()> {
        self.parser.each(Delimiter::Paren, "", |parser| parser.ty().map(|ty| self.parts.types.push(of, ty)))
    }

    fn arrow(&mut self, of: Values) -> Result<()> {
        self.parser.expect("->")?;
        if self.parser.at("(") {
            self.types_in_parentheses(of)
        } else {
            self.parser.ty().map(|ty| self.parts.types.push(of, ty))
        }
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
        self.parts.types.set(inputs, input_types);
        self.parts.types.set(outputs, output_types);
        Ok(())
    }

    fn mixed(&mut self, field: usize) -> Result<()> {
        let integer = if self.parser.byte() == b'%' {
            self.parts.operands.push(Values::Operand(field), self.parser.operand()?);
            DYNAMIC
        } else if self.parser.at_number() {
            self.parser.integer()?
        } else {
            return Err(self.parser.error("expected SSA value or integer"));
        };
        self.parts.integers.push(integer);
        Ok(())
    }

    fn region(&mut self, field: usize) -> Result<()> {
        self.parts.share(self.parser.context());
        let (start, arguments) = (self.parser.mark(), self.parts.entry_arguments(self.parser, field)?);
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
    pub(super) fn fill(&mut self, parser: &OpParser<'_>, slot: usize, value: Attribute) -> Result<()> {
        if self.state.slots[slot].replace(value).is_none_or(|earlier| earlier == value) {
            return Ok(());
        }
        let name = self.def.attributes[slot].name;
        Err(parser.error_at(
            parser.name_mark(),
            format_args!("attribute '{name}' occurs more than once in the attribute list"),
        ))
    }
}
