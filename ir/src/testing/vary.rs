//! Small random changes to numbers, lists, types, attributes and parameters.

use super::samples::{Samples, enum_values};
use super::walk::Random;
use crate::context::def::{Check, ParamKind, Parameter, ParametricDef, Rule};
use crate::context::{Attribute, Context, Interned, Param, Type};
use crate::prelude::builtin::{
    ArrayAttr, DYNAMIC, DenseArrayAttr, DenseElementsAttr, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr,
};
use crate::prelude::interfaces::ShapedType;

/// No change makes a list longer.
const MOST_ITEMS: usize = 64;

/// The values that some rules name. They are the likeliest to change a rule's outcome.
#[derive(Default)]
pub(super) struct Constants {
    numbers: Vec<i64>,
    strings: Vec<&'static str>,
    types: Vec<Type>,
    attributes: Vec<Attribute>,
    /// Whether they ask for the constant that an operand is. No instance has one.
    pub(super) reads_operand: bool,
}

impl Constants {
    pub(super) fn of(cx: &Context, samples: &Samples, checks: impl IntoIterator<Item = &'static Check>) -> Self {
        let mut constants = Self::default();
        checks.into_iter().for_each(|check| constants.add(cx, samples, &check.condition));
        constants
    }

    fn add(&mut self, cx: &Context, samples: &Samples, rule: &'static Rule) {
        match *rule {
            Rule::Int(number) => self.numbers.push(number),
            Rule::Constant(_) => self.reads_operand = true,
            Rule::Str(text) => self.strings.push(text),
            Rule::Type(ty) => self.types.push(ty.build(cx)),
            Rule::Is(subject, constraint) | Rule::Cast(subject, constraint) => {
                self.types.extend(samples.constructor(cx).types(&[&constraint.predicate]));
                self.attributes.extend(samples.constructor(cx).attributes(&[&constraint.predicate]));
                self.add(cx, samples, subject);
            }
            Rule::Call(_, arguments) => arguments.iter().for_each(|argument| self.add(cx, samples, argument)),
            Rule::Apply(arguments, body) => arguments.iter().chain([body]).for_each(|part| self.add(cx, samples, part)),
            Rule::Comprehension(item, source, filter) => {
                [item, source].into_iter().chain(filter).for_each(|part| self.add(cx, samples, part));
            }
            Rule::ParameterOf(inner, _) | Rule::Decode(inner, _) | Rule::Invariant(inner) => {
                self.add(cx, samples, inner);
            }
            _ => {}
        }
    }
}

/// Each method gives a value near the one that it is given, or `None` if the change that it chose cannot be made.
pub(super) struct Varier<'a> {
    pub(super) cx: &'a Context,
    pub(super) samples: &'a Samples,
    pub(super) constants: &'a Constants,
    /// The types elsewhere in the instance. Most rules want things to agree, so changes often copy from these.
    pub(super) others: &'a [Type],
    pub(super) random: &'a mut Random,
}

impl<'a> Varier<'a> {
    fn other_shape(&mut self) -> Option<&'a [i64]> {
        self.random.pick(self.others)?.cast::<ShapedType>(self.cx)?.shape(self.cx)
    }

    fn number(&mut self, now: i64) -> Option<i64> {
        match self.random.below(10) {
            0 | 1 => now.checked_add(1),
            2 | 3 => now.checked_sub(1),
            4 => now.checked_mul(2),
            5 => Some(now / 2),
            6 => Some(self.random.below(7) as i64 - 1),
            7 => self.other_shape().and_then(|shape| self.random.pick(shape)).filter(|&size| size != DYNAMIC),
            _ => self.random.pick(&self.constants.numbers)?.checked_add([0, 0, 1, -1][self.random.below(4)]),
        }
    }

    /// A length that is small, or that a rule or a rank suggests.
    fn length(&mut self) -> Option<usize> {
        let length = match self.random.below(3) {
            0 => self.other_shape()?.len(),
            1 => usize::try_from(self.random.pick(&self.constants.numbers)?).ok()? + self.random.below(2),
            _ => self.random.below(5),
        };
        (length <= MOST_ITEMS).then_some(length)
    }

    /// `item` varies an item, or makes one.
    pub(super) fn list<T: Copy>(
        &mut self,
        now: &[T],
        item: &dyn Fn(&mut Self, Option<T>) -> Option<T>,
    ) -> Option<Vec<T>> {
        let (mut list, at) = (now.to_vec(), self.random.below(now.len()));
        match (self.random.below(9), now.get(at).copied()) {
            (_, None) => list.push(item(self, None)?),
            (0, Some(old)) if now.len() < MOST_ITEMS => list.insert(self.random.below(now.len() + 1), old),
            (1, Some(old)) if now.len() < MOST_ITEMS => list.push(item(self, Some(old))?),
            (2, _) => drop(list.remove(at)),
            (3, _) if now.len() > 1 => list.swap(at, self.random.below(now.len())),
            (4, Some(old)) => list.resize(self.length()?, old),
            (5, Some(old)) => list.fill(item(self, Some(old))?),
            (_, old) => list[at] = item(self, old)?,
        }
        Some(list)
    }

    fn numbers(&mut self, now: &[i64]) -> Option<Vec<i64>> {
        match self.random.below(10) {
            0 => Some((0..self.length()? as i64).collect()),
            1 => self.other_shape().map(<[i64]>::to_vec),
            2 => self.regrouped(now),
            _ => self.list(now, &|varier, item| varier.number(item.unwrap_or(1))),
        }
    }

    /// A longer or a shorter list with the same product, as a reshape has.
    fn regrouped(&mut self, now: &[i64]) -> Option<Vec<i64>> {
        let (mut list, at) = (now.to_vec(), self.random.below(now.len()));
        let item = *now.get(at)?;
        if self.random.one_in(2) {
            list[at] = item.checked_mul(*now.get(at + 1)?)?;
            list.remove(at + 1);
        } else {
            let factor = self.random.pick(&[2, 3]).filter(|factor| item % factor == 0).unwrap_or(1);
            list[at] = item / factor;
            list.insert(at, factor);
        }
        (list.len() <= MOST_ITEMS).then_some(list)
    }

    /// A type that need not be like any other.
    pub(super) fn any_type(&mut self) -> Option<Type> {
        match self.random.below(6) {
            0 => self.random.pick(self.others),
            1 => self.random.pick(self.others).map(|ty| ty.element_type_or_self(self.cx)),
            2 => self.random.pick(&self.constants.types),
            3 => Type::parse(self.cx, &format!("i{}", self.number(8).filter(|&width| width > 0)?)).ok(),
            4 => self.random.pick(self.samples.scalars()),
            _ => self.random.pick(&self.samples.types),
        }
    }

    pub(super) fn ty(&mut self, now: Type) -> Option<Type> {
        let (cx, def) = (self.cx, now.def(self.cx));
        let holds_only_types = def.parameters.iter().all(|parameter| matches!(parameter.kind, ParamKind::Type(..)));
        match (now.cast::<ShapedType>(cx), self.random.below(8)) {
            (_, 0) => self.any_type(),
            (Some(shaped), 1 | 2) => shaped.with_element_type(cx, self.any_type()?).ok(),
            (Some(shaped), choice) if def.dialect == "builtin" || choice < 5 => {
                let mut shape = self.numbers(shaped.shape(cx).unwrap_or(&[]))?;
                shape.iter_mut().filter(|size| **size < 0).for_each(|size| *size = DYNAMIC);
                shaped.with_shape(cx, &shape).ok()
            }
            _ if !def.parameters.is_empty() && (def.dialect != "builtin" || holds_only_types) => self.within(now, def),
            _ => self.any_type(),
        }
    }

    fn any_attribute(&mut self) -> Option<Attribute> {
        let named = self.random.pick(&self.constants.attributes).filter(|_| self.random.one_in(2));
        named.or_else(|| self.random.pick(&self.samples.attributes))
    }

    pub(super) fn attribute(&mut self, now: Attribute) -> Option<Attribute> {
        let (cx, def) = (self.cx, now.def(self.cx));
        if self.random.one_in(10) {
            self.any_attribute()
        } else if let Some(integer) = now.cast::<IntegerAttr>(cx) {
            now.with_param(cx, 1, Param::Int(self.number(integer.to_i64(cx)?)?)).ok()
        } else if let Some(array) = now.cast::<DenseArrayAttr>(cx) {
            now.with_param(cx, 1, Param::Ints(self.numbers(array.words(cx))?.into())).ok()
        } else if let Some(array) = now.cast::<ArrayAttr>(cx) {
            Some(ArrayAttr::new(cx, &self.attributes(array.elements(cx))?).into())
        } else if let Some(dense) = now.cast::<DenseElementsAttr>(cx) {
            let (ty, value) = (now.related_type(cx)?, dense.splat_value(cx)?);
            let (ty, value) = if self.random.one_in(3) { (ty, self.attribute(value)?) } else { (self.ty(ty)?, value) };
            DenseElementsAttr::splat(cx, ty, value).ok().map(Attribute::from)
        } else if let Some(held) = now.cast::<TypeAttr>(cx) {
            Some(TypeAttr::new(cx, self.ty(held.value(cx))?).into())
        } else if now.cast::<StringAttr>(cx).is_some() {
            Some(StringAttr::of(cx, self.string()).into())
        } else if now.cast::<SymbolRefAttr>(cx).is_some() {
            Some(SymbolRefAttr::flat(cx, Some(self.string()).filter(|name| !name.is_empty())?).into())
        } else if def.dialect != "builtin" && !def.parameters.is_empty() {
            self.within(now, def)
        } else {
            self.any_attribute()
        }
    }

    /// A list of integers changes as a whole, so that it can become a range or a shape.
    fn attributes(&mut self, now: &[Attribute]) -> Option<Vec<Attribute>> {
        let cx = self.cx;
        let integers: Option<Vec<_>> = now.iter().map(|item| item.cast::<IntegerAttr>(cx)?.to_i64(cx)).collect();
        if let Some((integers, first)) = integers.zip(now.first()) {
            return self.numbers(&integers)?.into_iter().map(|n| first.with_param(cx, 1, Param::Int(n)).ok()).collect();
        }
        self.list(now, &|varier, item| match item {
            Some(item) => varier.attribute(item),
            None => varier.any_attribute(),
        })
    }

    fn string(&mut self) -> &'static str {
        let named = self.random.pick(&self.constants.strings).filter(|_| !self.random.one_in(3));
        named.unwrap_or_else(|| ["name", "other", ""][self.random.below(3)])
    }

    /// Changes one parameter of a type or an attribute.
    fn within<T: Interned + Copy>(&mut self, now: T, def: &ParametricDef) -> Option<T> {
        let index = self.random.below(def.parameters.len());
        let param = self.param(&def.parameters[index], now.param(self.cx, index))?;
        now.with_param(self.cx, index, param).ok()
    }

    pub(super) fn param(&mut self, parameter: &Parameter, now: &Param<'_>) -> Option<Param<'static>> {
        let cx = self.cx;
        if matches!(now, Param::Absent) || self.random.one_in(6) {
            return self.samples.param(cx, parameter, self.random.below(64));
        }
        let fits = |&number: &i64| match parameter.kind {
            ParamKind::Bool => matches!(number, 0 | 1),
            ParamKind::Signed(bits) => matches!(number >> (bits.min(64) - 1), 0 | -1),
            ParamKind::Unsigned(bits) => number >> bits.min(63) == 0,
            ParamKind::Enum(def) => enum_values(def).any(|value| value == number.cast_unsigned()),
            ParamKind::Integer => true,
            _ => false,
        };
        let param = match (parameter.kind, now) {
            (ParamKind::Enum(def), &Param::Int(flags)) if def.separator.is_some() => Param::Int(
                flags ^ self.random.pick(def.cases).filter(|case| case.value.is_power_of_two())?.value as i64,
            ),
            (_, &Param::Int(number)) => Param::Int(self.number(number).filter(fits)?),
            (_, Param::Ints(list)) if parameter.list => {
                Param::Ints(self.numbers(list).filter(|list| list.iter().all(fits))?.into())
            }
            (_, Param::Bytes(_)) => Param::Bytes(self.string().as_bytes().into()),
            (_, &Param::Type(ty)) => Param::Type(self.ty(ty)?),
            (_, &Param::Attr(attribute)) => Param::Attr(self.attribute(attribute)?),
            (_, Param::Types(list)) => Param::Types(self.list(list, &Self::type_item)?.into()),
            (_, Param::Attrs(list)) => Param::Attrs(self.attributes(list)?.into()),
            _ => return None,
        };
        let is_admitted = match parameter.kind {
            ParamKind::Type(constraint, _) => param.types().iter().all(|&ty| constraint.admits_type(cx, ty)),
            ParamKind::Attribute(constraint, _) => param.attributes().all(|attr| constraint.admits_attribute(cx, attr)),
            _ => true,
        };
        is_admitted.then_some(param)
    }

    pub(super) fn type_item(&mut self, now: Option<Type>) -> Option<Type> {
        match now {
            Some(ty) => self.ty(ty),
            None => self.any_type(),
        }
    }
}
