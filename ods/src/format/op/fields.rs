//! An op's fields in its format: each is written exactly once.

use super::Resolver;
use crate::format::step::{Count, Item, Step, Values};
use crate::format::syntax::{Element, ElementKind};
use crate::format::token::{Atom, Token};
use crate::model::{Arity, AttrRole, Encoding};
use crate::source::Span;

/// Something that a format can write.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Operand(usize),
    OperandType(usize),
    ResultType(usize),
    Attribute(usize),
    Region(usize),
    Successor(usize),
    /// These five stand for the directives that write all of a kind.
    Operands,
    OperandTypes,
    ResultTypes,
    Regions,
    Successors,
    AttrDict,
    PropDict,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Operand(usize),
    Result(usize),
    Attribute(usize),
    Region(usize),
    Successor(usize),
}

impl Part {
    /// The directive's part that includes this one.
    fn whole(self) -> Option<Self> {
        match self {
            Self::Operand(_) => Some(Self::Operands),
            Self::OperandType(_) => Some(Self::OperandTypes),
            Self::ResultType(_) => Some(Self::ResultTypes),
            Self::Region(_) => Some(Self::Regions),
            Self::Successor(_) => Some(Self::Successors),
            _ => None,
        }
    }
}

pub(super) fn count(arity: Arity) -> Count {
    match arity {
        Arity::Single => Count::One,
        Arity::Optional => Count::Maybe,
        Arity::Variadic | Arity::Nested { .. } => Count::List,
    }
}

/// The operands or results that `item` has one entry for each of.
pub(super) fn values_of(item: &Item) -> Option<Values> {
    match *item {
        Item::Operand(index) | Item::Assignment { operand: index, .. } => Some(Values::Operand(index)),
        Item::Operands => Some(Values::Operands),
        Item::Type(values, _) | Item::Arrow { values, .. } => Some(values),
        _ => None,
    }
}

impl Resolver<'_, '_, '_> {
    pub(super) fn field(&mut self, element: &Element) -> Option<Field> {
        let ElementKind::Variable(name) = &element.kind else {
            return self.checker.refuse(&element.span, "expected a field, as `$name`");
        };
        let op = self.op;
        let found = (op.operands.iter().position(|field| *field.name == **name).map(Field::Operand))
            .or_else(|| op.results.iter().position(|field| *field.name == **name).map(Field::Result))
            .or_else(|| op.attributes.iter().position(|field| *field.name == **name).map(Field::Attribute))
            .or_else(|| op.regions.iter().position(|field| *field.name == **name).map(Field::Region))
            .or_else(|| op.successors.iter().position(|field| *field.name == **name).map(Field::Successor));
        match found {
            Some(Field::Attribute(slot)) if op.attributes[slot].role == AttrRole::SegmentSizes => self
                .checker
                .refuse(&element.span, format!("`{name}` follows from the lengths of lists, and is not written")),
            None => {
                let message = format!("`{}` has no field `{name}`", op.item.name);
                self.checker.mistake(&element.span, message).suggest(name, op.field_names().map(|name| &**name));
                None
            }
            found => found,
        }
    }

    pub(super) fn is_bound_alone(&self, part: Part) -> bool {
        self.bound.contains_key(&part)
    }

    pub(super) fn is_bound(&self, part: Part) -> bool {
        self.is_bound_alone(part) || part.whole().is_some_and(|whole| self.is_bound_alone(whole))
    }

    pub(super) fn bind(&mut self, part: Part, span: &Span) -> Option<()> {
        let overlaps = |other: Part| other == part || other.whole() == Some(part) || part.whole() == Some(other);
        let earlier = self.bound.iter().filter(|(other, _)| overlaps(**other)).min_by_key(|(_, at)| at.range.start);
        let Some((&other, first)) = earlier else {
            self.bound.insert(part, span.clone());
            return Some(());
        };
        let first = first.clone();
        let message = format!("{} is written twice", self.describe(if other.whole().is_some() { other } else { part }));
        self.checker.mistake(span, message).note(&first, "it is first written here");
        None
    }

    fn describe(&self, part: Part) -> String {
        let op = self.op;
        match part {
            Part::Operand(index) => format!("the operand `{}`", op.operands[index].name),
            Part::OperandType(index) => format!("the type of `{}`", op.operands[index].name),
            Part::ResultType(index) => format!("the type of `{}`", op.results[index].name),
            Part::Attribute(index) => format!("the attribute `{}`", op.attributes[index].name),
            Part::Region(index) => format!("the region `{}`", op.regions[index].name),
            Part::Successor(index) => format!("the successor `{}`", op.successors[index].name),
            Part::Operands => "`operands`".to_owned(),
            Part::OperandTypes => "`type(operands)`".to_owned(),
            Part::ResultTypes => "`type(results)`".to_owned(),
            Part::Regions => "`regions`".to_owned(),
            Part::Successors => "`successors`".to_owned(),
            Part::AttrDict => "`attr-dict`".to_owned(),
            Part::PropDict => "`prop-dict`".to_owned(),
        }
    }

    pub(super) fn variable(&mut self, element: &Element, is_qualified: bool) -> Option<Step> {
        let (op, span) = (self.op, &element.span);
        let (item, count, atoms) = match self.field(element)? {
            Field::Attribute(slot) => {
                self.bind(Part::Attribute(slot), span)?;
                let constraint = &op.attributes[slot].constraint;
                let (atom, is_stripped) = self.checker.field_atom(constraint, is_qualified);
                // A string can have a type, which its short form drops, and a location at the
                // end would be taken for the op's.
                self.is_partial |= matches!(constraint.encoding, Encoding::String | Encoding::SymbolName)
                    || atom.printed.contains(&Token::literal("loc"));
                (Item::Attribute { slot, is_stripped }, Count::One, vec![atom])
            }
            _ if is_qualified => return self.checker.refuse(span, "`qualified` takes an attribute or `type(...)`"),
            Field::Operand(index) => {
                self.bind(Part::Operand(index), span)?;
                match op.operands[index].arity {
                    Arity::Nested { .. } => {
                        let atoms = vec![Atom::literal("("), Atom::unknown([Token::Operand, Token::literal(")")])];
                        (Item::OperandList(index), Count::List, atoms)
                    }
                    arity => (Item::Operand(index), count(arity), vec![Atom::operand()]),
                }
            }
            Field::Result(index) => return self.refuse_result(span, index),
            Field::Region(index) => {
                self.bind_region(index, span)?;
                (Item::Region(index), count(op.regions[index].arity), Atom::opened_by("{"))
            }
            Field::Successor(index) => {
                self.bind(Part::Successor(index), span)?;
                (Item::Successor(index), count(op.successors[index].arity), vec![Atom::token(Token::Successor)])
            }
        };
        Some(Step::value(span, item, count, atoms))
    }

    pub(super) fn refuse_result<T>(&mut self, span: &Span, index: usize) -> Option<T> {
        let name = &self.op.results[index].name;
        self.checker
            .mistake(span, format!("`{name}` is a result, so only its type can be written"))
            .help(format!("write `type(${name})`"));
        None
    }

    pub(super) fn check_all_are_written(&mut self, span: &Span) {
        let op = self.op;
        let operands = op.operands.iter().enumerate().map(|(index, field)| (Part::Operand(index), &field.name));
        let regions = op.regions.iter().enumerate().map(|(index, field)| (Part::Region(index), &field.name));
        let successors = op.successors.iter().enumerate().map(|(index, field)| (Part::Successor(index), &field.name));
        for (part, name) in operands.chain(regions).chain(successors) {
            if !self.is_bound(part) {
                let message = format!("the format leaves out {}", self.describe(part));
                self.checker.mistake(span, message).help(format!("add `${name}`"));
            }
        }
        if !self.is_bound(Part::AttrDict) {
            self.checker
                .mistake(span, "the format has no `attr-dict`")
                .help("add `attr-dict`, where the attributes that it does not name are written");
        }
        for (slot, field) in op.attributes.iter().enumerate().filter(|(_, field)| field.role == AttrRole::Property) {
            if !self.is_bound(Part::Attribute(slot)) && !self.is_bound(Part::PropDict) {
                self.checker
                    .mistake(span, format!("the format leaves out the property `{}`", field.name))
                    .help(format!("add `${}` or `prop-dict`", field.name));
            }
        }
    }
}
