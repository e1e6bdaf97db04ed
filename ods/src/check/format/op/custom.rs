//! The arguments of a custom directive in an op's format.

use super::Resolver;
use super::fields::{Bindable, Field};

use crate::check::format::shape::class_of;
use crate::check::format::step::Step;
use crate::model::{DirectiveHost, DirectiveParameter, DirectiveValue, FieldValue};
use crate::support::{CollectVec, Span, Text};
use crate::syntax::format::{Element, ElementKind};
use crate::tables::{Arity, DirectiveArg, Extent, Item, Presence, Section, Values};

/// An argument, before it is known whether the directive reads it or is given it.
struct Found {
    bindable: Bindable,
    item: Item,
    name: String,
    value: FieldValue,
    arity: Arity,
}

impl Resolver<'_, '_, '_> {
    pub(super) fn custom(&mut self, span: &Span, name: &Text, elements: &[Element]) -> Option<Step> {
        self.formats.refuse_anchors(elements);
        let resolved = elements.iter().map(|element| self.custom_argument(element)).collect_vec();
        let arguments = resolved.into_iter().try_collect_vec()?;
        Some(Step::new(span, self.formats.directive(name, DirectiveHost::Op, arguments)?))
    }

    fn custom_argument(&mut self, element: &Element) -> Option<(DirectiveArg, DirectiveParameter)> {
        if let ElementKind::String(text) = &element.kind {
            return Some(DirectiveParameter::text(text));
        }
        let is_given = element.call("ref").is_some();
        let element = if is_given { &self.formats.arguments::<1>(element, "ref($field)")?[0] } else { element };
        let (item, name, value, arity) = if element.call("arguments").is_some() {
            (
                self.custom_region_arguments(element, is_given)?,
                "arguments".to_owned(),
                FieldValue::Argument,
                Arity::Variadic,
            )
        } else {
            let Found { bindable, item, name, value, arity } = self.find(element)?;
            if !is_given {
                self.bind(bindable, &element.span)?;
            } else if !self.is_bound(bindable) {
                return self.formats.refuse(&element.span, "`ref` needs something that is written before it");
            }
            (item, name, value, arity)
        };

        Some((
            DirectiveArg { item, is_given },
            DirectiveParameter { name, value: DirectiveValue::Field(value, arity), is_given },
        ))
    }

    fn custom_region_arguments(&mut self, element: &Element, is_given: bool) -> Option<Item> {
        let [region] = self.formats.arguments(element, "arguments($region)")?;
        if !is_given {
            return self.range(&element.span, region, Extent::Rest, true).map(Item::TypedArgument);
        }
        let region = self.single_region(region)?;
        if self.ranges.iter().all(|(range, _)| range.region != region) {
            return self.formats.refuse(&element.span, "`ref` needs something that is written before it");
        }
        self.type_the_arguments(region, &element.span).map(|()| Item::EntryArguments(region))
    }

    fn find(&mut self, element: &Element) -> Option<Found> {
        let all = |bindable, item, name: &str, value| Found {
            bindable,
            item,
            name: name.to_owned(),
            value,
            arity: Arity::Variadic,
        };
        Some(match &element.kind {
            ElementKind::Variable(name) => self.find_field(element, name)?,
            ElementKind::Call(name, _) => match &**name {
                "attr-dict" => all(Bindable::AttrDict, Item::AttrDict, "attributes", FieldValue::DictionaryEntry),
                "prop-dict" => all(Bindable::PropDict, Item::PropDict, "properties", FieldValue::DictionaryEntry),
                "operands" => all(Bindable::Operands, Item::Operands, "operands", FieldValue::Operand),
                "regions" => all(Bindable::Regions, Item::Regions, "regions", FieldValue::Region),
                "successors" => all(Bindable::Successors, Item::Successors, "successors", FieldValue::Successor),
                "qualified" => {
                    let [inner] = self.formats.arguments(element, "qualified($attribute)")?;
                    self.find(inner)?
                }
                "type" => self.find_types(element)?,
                _ => {
                    return self
                        .formats
                        .refuse(&element.span, format!("`{name}` cannot be an argument of a custom directive"));
                }
            },
            _ => return self.formats.refuse(&element.span, "this cannot be an argument of a custom directive"),
        })
    }

    fn find_types(&mut self, element: &Element) -> Option<Found> {
        let [of] = self.formats.arguments(element, "type($field)")?;
        let values = self.values(of)?;
        let (name, arity) = match self.value_field(values) {
            Some(field) if matches!(field.arity, Arity::Single | Arity::Optional) => {
                (format!("{}_type", field.name), field.arity)
            }
            Some(field) => (format!("{}_types", field.name), Arity::Variadic),
            None if values == Values::Operands => ("operand_types".to_owned(), Arity::Variadic),
            None => ("result_types".to_owned(), Arity::Variadic),
        };
        Some(Found { bindable: values.bindable(), item: Item::Type(values), name, value: FieldValue::Type, arity })
    }

    fn find_field(&mut self, element: &Element, name: &Text) -> Option<Found> {
        let op = self.op;
        let (bindable, item, value, arity) = match self.field(element)? {
            Field::Operand(index) => match op.operands[index].arity {
                arity @ Arity::Nested(_) => {
                    (Bindable::Operand(index), Item::OperandList(index), FieldValue::Operand, arity)
                }
                arity => (Bindable::Operand(index), Item::Operand(index), FieldValue::Operand, arity),
            },
            Field::Result(index) => return self.refuse_result(&element.span, index),
            Field::Region(index) => {
                (Bindable::Region(index), Item::Region(index), FieldValue::Region, op.regions[index].arity)
            }
            Field::Successor(index) => {
                (Bindable::Successor(index), Item::Successor(index), FieldValue::Successor, op.successors[index].arity)
            }
            Field::Attribute(slot) => {
                let field = &op.attributes[slot];
                let class = class_of(&field.constraint).filter(|class| class.section == Section::Attribute).cloned();
                let may_be_absent = matches!(field.presence, Presence::Optional | Presence::OptionalDefaulted(_));
                let arity = if may_be_absent { Arity::Optional } else { Arity::Single };
                (Bindable::Attribute(slot), Item::Attribute(slot), FieldValue::Attribute(class), arity)
            }
        };
        Some(Found { bindable, item, name: name.to_string(), value, arity })
    }
}
