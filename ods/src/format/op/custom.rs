//! The arguments of a custom directive in an op's format.

use super::Resolver;
use super::fields::{Field, Part};
use crate::format::directive::{Host, Kind, Parameter, Thing};
use crate::format::shape::class_of;
use crate::format::step::{Argument, Class, Extent, Item, Step, StepKind, Values};
use crate::format::syntax::{Element, ElementKind};
use crate::lists::CollectVec;
use crate::model::{Arity, Presence, Section};
use crate::source::{Span, Text};

/// An argument, before it is known whether the directive reads it or is given it.
struct Found {
    part: Part,
    item: Item,
    name: String,
    thing: Thing,
    arity: Arity,
}

impl Resolver<'_, '_, '_> {
    pub(super) fn custom(&mut self, span: &Span, name: &Text, elements: &[Element]) -> Option<Step> {
        self.checker.refuse_anchors(elements);
        let resolved = elements.iter().map(|element| self.custom_argument(element)).collect_vec();
        let (arguments, parameters) = resolved.into_iter().collect::<Option<(Vec<_>, Vec<_>)>>()?;
        let directive = self.checker.directive(name, Host::Op, parameters)?;
        Some(Step::new(span, StepKind::Custom(directive, arguments)))
    }

    fn custom_argument(&mut self, element: &Element) -> Option<(Argument, Parameter)> {
        if let ElementKind::String(text) = &element.kind {
            return Some(Parameter::text(text));
        }
        let is_given = element.call("ref").is_some();
        let element = if is_given { &self.checker.arguments::<1>(element, "ref($field)")?[0] } else { element };
        let (item, name, thing, arity) = if element.call("arguments").is_some() {
            (self.custom_region_arguments(element, is_given)?, "arguments".to_owned(), Thing::Argument, Arity::Variadic)
        } else {
            let Found { part, item, name, thing, arity } = self.find(element)?;
            if !is_given {
                self.bind(part, &element.span)?;
            } else if !self.is_bound(part) {
                return self.checker.refuse(&element.span, "`ref` needs something that is written before it");
            }
            (item, name, thing, arity)
        };
        let arity = if let Arity::Nested { .. } = arity { Arity::Nested { sizes: 0 } } else { arity };
        Some((Argument { item, is_given }, Parameter { name, kind: Kind::Field(thing, arity), is_given }))
    }

    fn custom_region_arguments(&mut self, element: &Element, is_given: bool) -> Option<Item> {
        let [region] = self.checker.arguments(element, "arguments($region)")?;
        if !is_given {
            return self.piece(&element.span, region, Extent::Rest, true).map(Item::TypedArgument);
        }
        let region = self.single_region(region)?;
        if self.pieces.iter().all(|piece| piece.region != region) {
            return self.checker.refuse(&element.span, "`ref` needs something that is written before it");
        }
        self.type_the_arguments(region, &element.span).map(|()| Item::EntryArguments(region))
    }

    fn find(&mut self, element: &Element) -> Option<Found> {
        let all =
            |part, item, name: &str, thing| Found { part, item, name: name.to_owned(), thing, arity: Arity::Variadic };
        Some(match &element.kind {
            ElementKind::Variable(name) => self.find_field(element, name)?,
            ElementKind::Call(name, _) => match &**name {
                "attr-dict" => all(Part::AttrDict, Item::AttrDict, "attributes", Thing::Entry),
                "prop-dict" => all(Part::PropDict, Item::PropDict, "properties", Thing::Entry),
                "operands" => all(Part::Operands, Item::Operands, "operands", Thing::Operand),
                "regions" => all(Part::Regions, Item::Regions, "regions", Thing::Region),
                "successors" => all(Part::Successors, Item::Successors, "successors", Thing::Successor),
                "qualified" => {
                    let [inner] = self.checker.arguments(element, "qualified($attribute)")?;
                    self.find(inner)?
                }
                "type" => self.find_types(element)?,
                _ => {
                    return self
                        .checker
                        .refuse(&element.span, format!("`{name}` cannot be an argument of a custom directive"));
                }
            },
            _ => return self.checker.refuse(&element.span, "this cannot be an argument of a custom directive"),
        })
    }

    fn find_types(&mut self, element: &Element) -> Option<Found> {
        let [of] = self.checker.arguments(element, "type($field)")?;
        let values = self.values(of)?;
        let (name, arity) = match self.value_field(values) {
            Some(field) if matches!(field.arity, Arity::Single | Arity::Optional) => {
                (format!("{}_type", field.name), field.arity)
            }
            Some(field) => (format!("{}_types", field.name), Arity::Variadic),
            None if values == Values::Operands => ("operand_types".to_owned(), Arity::Variadic),
            None => ("result_types".to_owned(), Arity::Variadic),
        };
        Some(Found { part: values.part(), item: Item::Type(values, Class::Any), name, thing: Thing::Type, arity })
    }

    fn find_field(&mut self, element: &Element, name: &Text) -> Option<Found> {
        let op = self.op;
        let (part, item, thing, arity) = match self.field(element)? {
            Field::Operand(index) => match op.operands[index].arity {
                arity @ Arity::Nested { .. } => (Part::Operand(index), Item::OperandList(index), Thing::Operand, arity),
                arity => (Part::Operand(index), Item::Operand(index), Thing::Operand, arity),
            },
            Field::Result(index) => return self.refuse_result(&element.span, index),
            Field::Region(index) => (Part::Region(index), Item::Region(index), Thing::Region, op.regions[index].arity),
            Field::Successor(index) => {
                (Part::Successor(index), Item::Successor(index), Thing::Successor, op.successors[index].arity)
            }
            Field::Attribute(slot) => {
                let field = &op.attributes[slot];
                let class = class_of(&field.constraint).filter(|class| class.section == Section::Attribute).cloned();
                let may_be_absent = matches!(field.presence, Presence::Optional | Presence::OptionalDefaulted(_));
                let arity = if may_be_absent { Arity::Optional } else { Arity::Single };
                (Part::Attribute(slot), Item::Attribute { slot, is_stripped: false }, Thing::Attribute(class), arity)
            }
        };
        Some(Found { part, item, name: name.to_string(), thing, arity })
    }
}
