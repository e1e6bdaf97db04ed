//! An op's fields in its format: each is written exactly once.

use super::Resolver;
use crate::check::format::step::{Count, Step};
use crate::check::format::token::Atom;
use crate::model::Encoding;
use crate::support::Span;
use crate::syntax::format::{Element, ElementKind};
use crate::tables::{
    Arity, AttrRole, AttributeId, Item, OperandId, Place, RegionId, ResultId, SuccessorId, Token, Values,
};

/// Something that a format can write.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Bindable {
    Operand(OperandId),
    OperandType(OperandId),
    ResultType(ResultId),
    Attribute(AttributeId),
    Region(RegionId),
    Successor(SuccessorId),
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
    Operand(OperandId),
    Result(ResultId),
    Attribute(AttributeId),
    Region(RegionId),
    Successor(SuccessorId),
}

impl Bindable {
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
        Arity::Variadic | Arity::Nested(_) => Count::List,
    }
}

/// The operands or results that `item` has one entry for each of.
pub(super) fn values_of(item: &Item) -> Option<Values> {
    match *item {
        Item::Operand(index) | Item::Assignment(_, index) => Some(Values::Operand(index)),
        Item::Operands => Some(Values::Operands),
        Item::Type(values) | Item::TypeOfKind(values, _) | Item::StrippedType(values, _) => Some(values),
        Item::Arrow(values) | Item::ArrowList(values) => Some(values),
        _ => None,
    }
}

impl Resolver<'_, '_, '_> {
    pub(super) fn field(&mut self, element: &Element) -> Option<Field> {
        let ElementKind::Variable(name) = &element.kind else {
            return self.formats.refuse(&element.span, "expected a field, as `$name`");
        };
        let op = self.op;
        let found = match op.typed_field(name) {
            Some(Place::Operand(id)) => Some(Field::Operand(id)),
            Some(Place::Result(id)) => Some(Field::Result(id)),
            Some(Place::Attribute(id)) => Some(Field::Attribute(id)),
            _ => op.region(name).map(Field::Region).or_else(|| {
                SuccessorId::all(&op.successors).find(|&id| *op.successors[id].name == **name).map(Field::Successor)
            }),
        };
        match found {
            Some(Field::Attribute(slot)) if op.attributes[slot].role == AttrRole::SegmentSizes => self
                .formats
                .refuse(&element.span, format!("`{name}` follows from the lengths of lists, and is not written")),
            None => {
                let message = format!("`{}` has no field `{name}`", op.entry.name);
                self.formats.mistake(&element.span, message).suggest(name, op.field_names().map(|name| &**name));
                None
            }
            found => found,
        }
    }

    pub(super) fn is_bound_alone(&self, bindable: Bindable) -> bool {
        self.bound.contains_key(&bindable)
    }

    pub(super) fn is_bound(&self, bindable: Bindable) -> bool {
        self.is_bound_alone(bindable) || bindable.whole().is_some_and(|whole| self.is_bound_alone(whole))
    }

    pub(super) fn bind(&mut self, bindable: Bindable, span: &Span) -> Option<()> {
        let overlaps =
            |other: Bindable| other == bindable || other.whole() == Some(bindable) || bindable.whole() == Some(other);
        let earlier = self.bound.iter().filter(|(other, _)| overlaps(**other)).min_by_key(|(_, at)| at.range.start);
        let Some((&other, first)) = earlier else {
            self.bound.insert(bindable, span.clone());
            return Some(());
        };
        let first = first.clone();
        let message =
            format!("{} is written twice", self.describe(if other.whole().is_some() { other } else { bindable }));
        self.formats.mistake(span, message).note(&first, "it is first written here");
        None
    }

    fn describe(&self, bindable: Bindable) -> String {
        let op = self.op;
        match bindable {
            Bindable::Operand(index) => format!("the operand `{}`", op.operands[index].name),
            Bindable::OperandType(index) => format!("the type of `{}`", op.operands[index].name),
            Bindable::ResultType(index) => format!("the type of `{}`", op.results[index].name),
            Bindable::Attribute(index) => format!("the attribute `{}`", op.attributes[index].name),
            Bindable::Region(index) => format!("the region `{}`", op.regions[index].name),
            Bindable::Successor(index) => format!("the successor `{}`", op.successors[index].name),
            Bindable::Operands => "`operands`".to_owned(),
            Bindable::OperandTypes => "`type(operands)`".to_owned(),
            Bindable::ResultTypes => "`type(results)`".to_owned(),
            Bindable::Regions => "`regions`".to_owned(),
            Bindable::Successors => "`successors`".to_owned(),
            Bindable::AttrDict => "`attr-dict`".to_owned(),
            Bindable::PropDict => "`prop-dict`".to_owned(),
        }
    }

    pub(super) fn variable(&mut self, element: &Element, is_qualified: bool) -> Option<Step> {
        let (op, span) = (self.op, &element.span);
        let (item, count, atoms) = match self.field(element)? {
            Field::Attribute(slot) => {
                self.bind(Bindable::Attribute(slot), span)?;
                if let Some(kind) = &op.attributes[slot].property {
                    return self.property(span, slot, kind);
                }
                let constraint = &op.attributes[slot].constraint;
                let (atom, is_stripped) = self.formats.field_atom(constraint, is_qualified);
                // A string can have a type, which its short form drops, and a location at the
                // end would be taken for the op's.
                self.is_partial |= matches!(constraint.encoding, Encoding::String | Encoding::SymbolName)
                    || atom.printed.contains(&Token::literal("loc"));
                (
                    if is_stripped { Item::StrippedAttribute(slot) } else { Item::Attribute(slot) },
                    Count::One,
                    vec![atom],
                )
            }
            _ if is_qualified => return self.formats.refuse(span, "`qualified` takes an attribute or `type(...)`"),
            Field::Operand(index) => {
                self.bind(Bindable::Operand(index), span)?;
                match op.operands[index].arity {
                    Arity::Nested(_) => {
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
                self.bind(Bindable::Successor(index), span)?;
                (Item::Successor(index), count(op.successors[index].arity), vec![Atom::token(Token::Successor)])
            }
        };
        Some(Step::value(span, item, count, atoms))
    }

    pub(super) fn refuse_result<T>(&mut self, span: &Span, index: ResultId) -> Option<T> {
        let name = &self.op.results[index].name;
        self.formats
            .mistake(span, format!("`{name}` is a result, so only its type can be written"))
            .help(format!("write `type(${name})`"));
        None
    }

    pub(super) fn check_all_are_written(&mut self, span: &Span) {
        let op = self.op;
        let operands = OperandId::all(&op.operands)
            .zip(&op.operands)
            .map(|(index, field)| (Bindable::Operand(index), &field.name));
        let regions =
            RegionId::all(&op.regions).zip(&op.regions).map(|(index, field)| (Bindable::Region(index), &field.name));
        let successors = SuccessorId::all(&op.successors)
            .zip(&op.successors)
            .map(|(index, field)| (Bindable::Successor(index), &field.name));
        for (bindable, name) in operands.chain(regions).chain(successors) {
            if !self.is_bound(bindable) {
                let message = format!("the format leaves out {}", self.describe(bindable));
                self.formats.mistake(span, message).help(format!("add `${name}`"));
            }
        }
        if !self.is_bound(Bindable::AttrDict) {
            self.formats
                .mistake(span, "the format has no `attr-dict`")
                .help("add `attr-dict`, where the attributes that it does not name are written");
        }
        for (slot, field) in
            AttributeId::all(&op.attributes).zip(&op.attributes).filter(|(_, field)| field.role == AttrRole::Property)
        {
            if !self.is_bound(Bindable::Attribute(slot)) && !self.is_bound(Bindable::PropDict) {
                self.formats
                    .mistake(span, format!("the format leaves out the property `{}`", field.name))
                    .help(format!("add `${}` or `prop-dict`", field.name));
            }
        }
    }
}
