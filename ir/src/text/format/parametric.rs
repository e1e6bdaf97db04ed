//! The parameters of a type or an attribute, in its format.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::kinds::{attribute_of_kind, type_of_kind};
use super::walk::{HasItems, Reader, Writer};
use crate::context::def::{DirectiveArg, Item, ParamKind, Parameter, ParameterId, ParametricDef, Step};
use crate::context::{Context, FromParam, IntoParam, Param};
use crate::support::diagnostic::Result;
use crate::support::number::{Float, FloatKind, Integer};
use crate::text::{Parser, Printer};

pub(crate) type Params = SmallVec<[Param<'static>; 6]>;

/// A custom directive of a type or an attribute.
pub struct ParametricDirective {
    pub parse: &'static ParseHook,
    pub print: &'static PrintHook,
}

type ParseHook = dyn Fn(&mut Parser<'_>, &mut ParametricCall<'_>) -> Result<()> + Sync;
type PrintHook = dyn Fn(&mut Printer<'_>, &ParametricCall<'_>) -> Option<()> + Sync;

/// The arguments of a [`ParametricDirective`], by their position.
pub struct ParametricCall<'a> {
    params: Cow<'a, [Param<'static>]>,
    arguments: &'static [DirectiveArg],
}

impl ParametricCall<'_> {
    pub fn text(&self, at: usize) -> &'static str {
        if let Item::Text(text) = self.arguments[at].item { text } else { "" }
    }

    pub fn get(&self, at: usize) -> &Param<'static> {
        &self.params[parameter_id(&self.arguments[at].item)]
    }

    pub fn set(&mut self, at: usize, value: Param<'_>) {
        self.params.to_mut()[parameter_id(&self.arguments[at].item)] = value.into_owned();
    }
}

fn parameter_id(item: &Item) -> ParameterId {
    match *item {
        Item::Parameter(id) | Item::StrippedParameter(id) | Item::ParameterDimensions(id, _) => id,
        _ => unreachable!("the generator puts only parameters in this format"),
    }
}

impl Parameter {
    fn empty_list(&self) -> Param<'static> {
        match self.kind {
            ParamKind::Type(..) => Param::Types(Cow::Borrowed(&[])),
            ParamKind::Attribute(..) => Param::Attrs(Cow::Borrowed(&[])),
            _ => Param::Ints(Cow::Borrowed(&[])),
        }
    }

    /// Its value where the text leaves it out.
    fn implied(&self, cx: &Context) -> Param<'static> {
        match self.default {
            Some(default) => default.to_param(cx),
            None if self.list && !self.optional => self.empty_list(),
            None => Param::Absent,
        }
    }
}

pub(crate) fn parse_parameters(
    parser: &mut Parser<'_>,
    def: &'static ParametricDef,
    steps: &'static [Step],
) -> Result<Params> {
    let params = def.parameters.iter().map(|parameter| parameter.implied(parser.context())).collect();
    let mut reading = Reading { parser, def, params, list: None };
    reading.read(steps)?;
    Ok(reading.params)
}

struct Reading<'r, 'a> {
    parser: &'r mut Parser<'a>,
    def: &'static ParametricDef,
    params: Params,
    /// The items or the flags so far of the list that is being read.
    list: Option<Param<'static>>,
}

fn read_value(parser: &mut Parser<'_>, kind: &ParamKind, is_stripped: bool) -> Result<Param<'static>> {
    Ok(match *kind {
        ParamKind::Bool if parser.eat("true") => Param::Int(1),
        ParamKind::Bool if parser.eat("false") => Param::Int(0),
        ParamKind::Bool => in_range(parser, 0..=1)?,
        ParamKind::Signed(bits) => in_range(parser, -1 << (bits - 1)..=(1 << (bits - 1)) - 1)?,
        ParamKind::Unsigned(bits) => in_range(parser, 0..=(1 << bits) - 1)?,
        ParamKind::Integer => parser.big_integer()?.into_param(),
        ParamKind::F64 => parser.float(FloatKind::F64)?.to_f64().into_param(),
        ParamKind::String | ParamKind::Bytes => Param::Bytes(parser.string()?.into_owned().into()),
        ParamKind::Enum(def) => def.read_case(parser)?.into_param(),
        // The kind is checked at once, since a custom directive may be given the handle.
        ParamKind::Type(_, Some(kind)) => Param::Type(type_of_kind(parser, kind.get(), is_stripped)?),
        ParamKind::Type(_, None) => Param::Type(parser.ty()?),
        ParamKind::Attribute(_, Some(kind)) => Param::Attr(attribute_of_kind(parser, kind.get(), is_stripped)?),
        ParamKind::Attribute(_, None) => Param::Attr(parser.attribute()?),
        ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => {
            return Err(parser.error("only a hook can read this parameter"));
        }
    })
}

fn in_range(parser: &mut Parser<'_>, range: std::ops::RangeInclusive<i128>) -> Result<Param<'static>> {
    let (start, value) = (parser.mark(), parser.integer::<i128>()?);
    if range.contains(&value) {
        Ok(Param::Int(value as i64))
    } else {
        Err(parser.error_at(start, "integer value too large"))
    }
}

impl<'a> Reader<'a> for Reading<'_, 'a> {
    fn parser(&mut self) -> &mut Parser<'a> {
        self.parser
    }

    fn item(&mut self, item: &'static Item) -> Result<()> {
        let id = parameter_id(item);
        if let Item::ParameterDimensions(_, style) = *item {
            let mut sizes = Vec::new();
            style.read(self.parser, &mut sizes)?;
            self.params[id] = Param::Ints(sizes.into());
            return Ok(());
        }
        let parameter = &self.def.parameters[id];
        let value = read_value(self.parser, &parameter.kind, matches!(item, Item::StrippedParameter(_)))?;
        match (&parameter.kind, value) {
            (ParamKind::Enum(def), Param::Int(flag)) if def.is_list() => {
                self.list = Some(Param::Int(self.list.as_ref().map_or(0, i64::from_param) | flag));
            }
            (_, value) if !parameter.list => self.params[id] = value,
            (_, value) => match (self.list.get_or_insert_with(|| parameter.empty_list()), value) {
                (Param::Types(list), Param::Type(ty)) => list.to_mut().push(ty),
                (Param::Attrs(list), Param::Attr(attr)) => list.to_mut().push(attr),
                (Param::Ints(list), Param::Int(integer)) => list.to_mut().push(integer),
                _ => unreachable!("the generator allows lists of these kinds only"),
            },
        }
        Ok(())
    }

    fn end_list(&mut self, item: &'static Item) -> Result<()> {
        let id = parameter_id(item);
        self.params[id] = self.list.take().unwrap_or_else(|| self.def.parameters[id].empty_list());
        Ok(())
    }

    fn special(&mut self, step: &'static Step) -> Result<()> {
        if let Step::ParametricDirective(directive, arguments) = *step {
            let mut call = ParametricCall { params: self.params.drain(..).collect(), arguments };
            (directive.parse)(self.parser, &mut call)?;
            self.params = call.params.into_owned().into();
        }
        Ok(())
    }
}

pub(crate) fn print_parameters(
    printer: &mut Printer<'_>,
    def: &'static ParametricDef,
    steps: &'static [Step],
    params: &[Param<'static>],
) {
    let cx = printer.context();
    Writing { printer, instance: Instance { cx, def, params } }.write(steps);
}

struct Instance<'w> {
    cx: &'w Context,
    def: &'static ParametricDef,
    params: &'w [Param<'static>],
}

impl HasItems for Instance<'_> {
    fn has(&self, item: &Item) -> bool {
        let id = parameter_id(item);
        self.params[id] != self.def.parameters[id].implied(self.cx)
    }
}

struct Writing<'w, 'a> {
    printer: &'w mut Printer<'a>,
    instance: Instance<'w>,
}

impl<'a> Writer<'a> for Writing<'_, 'a> {
    fn printer(&mut self) -> &mut Printer<'a> {
        self.printer
    }

    fn instance(&self) -> &impl HasItems {
        &self.instance
    }

    fn item(&mut self, item: &'static Item) {
        let (id, is_stripped) = (parameter_id(item), matches!(item, Item::StrippedParameter(_)));
        let (printer, value) = (&mut *self.printer, &self.instance.params[id]);
        match (&self.instance.def.parameters[id].kind, value) {
            (_, Param::Absent) | (ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute, _) => {}
            (ParamKind::Bool, _) => printer.text(if bool::from_param(value) { "true" } else { "false" }),
            (ParamKind::Integer, _) => printer.integer(Integer::from_param(value)),
            (_, Param::Ints(list)) => match *item {
                Item::ParameterDimensions(_, style) => style.write(printer, list),
                _ => printer.list(list.iter().copied(), Printer::integer),
            },
            (ParamKind::Signed(_), _) => printer.integer(i64::from_param(value)),
            (ParamKind::Unsigned(_), _) => printer.integer(u64::from_param(value)),
            (ParamKind::F64, _) => printer.float(Float::from_bits(FloatKind::F64, u64::from_param(value).into())),
            (ParamKind::String | ParamKind::Bytes, _) => printer.string(<&[u8]>::from_param(value)),
            (ParamKind::Enum(def), _) => def.write_parameter(printer, u64::from_param(value)),
            (ParamKind::Type(..), _) if is_stripped => {
                printer.list(value.types().iter().copied(), Printer::stripped_type)
            }
            (ParamKind::Type(..), _) => printer.types(value.types().iter().copied()),
            (ParamKind::Attribute(..), _) if is_stripped => {
                printer.list(value.attributes(), Printer::stripped_attribute)
            }
            (ParamKind::Attribute(..), _) => printer.list(value.attributes(), Printer::attribute),
        }
    }

    fn special(&mut self, step: &'static Step) {
        match *step {
            Step::ParametricDirective(directive, arguments) => {
                (directive.print)(self.printer, &ParametricCall { params: self.instance.params.into(), arguments });
            }
            _ => self.printer.text("\n"),
        }
    }
}
