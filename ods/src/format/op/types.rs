//! The types in an op's format: those that are written, and those that follow from them.

use super::Resolver;
use super::fields::{Field, Part, count};
use crate::expr::Expr;
use crate::format::step::{Class, Count, Item, Step, StepKind, Values};
use crate::format::syntax::{Element, ElementKind};
use crate::format::token::{Atom, Token};
use crate::model::{Arity, Derivation, OpHook, Place, Subject, TypeExpr, ValueField};
use crate::source::Span;

impl Values {
    pub(super) fn part(self) -> Part {
        match self {
            Self::Operand(index) => Part::OperandType(index),
            Self::Result(index) => Part::ResultType(index),
            Self::Operands => Part::OperandTypes,
            Self::Results => Part::ResultTypes,
        }
    }

    fn place(self) -> Option<Place> {
        match self {
            Self::Operand(index) => Some(Place::Operand(index)),
            Self::Result(index) => Some(Place::Result(index)),
            Self::Operands | Self::Results => None,
        }
    }
}

impl<'r> Resolver<'r, '_, '_> {
    pub(super) fn value_field(&self, values: Values) -> Option<&'r ValueField> {
        self.op.value_field(values.place()?)
    }

    pub(super) fn is_single(&self, values: Values) -> bool {
        self.value_field(values).is_some_and(|field| field.arity == Arity::Single)
    }

    /// `$operand`, `$result`, `operands` or `results`.
    pub(super) fn values(&mut self, element: &Element) -> Option<Values> {
        match &element.kind {
            ElementKind::Call(name, _) if **name == *"operands" => return Some(Values::Operands),
            ElementKind::Call(name, _) if **name == *"results" => return Some(Values::Results),
            ElementKind::Variable(_) => match self.field(element)? {
                Field::Operand(index) => return Some(Values::Operand(index)),
                Field::Result(index) => return Some(Values::Result(index)),
                _ => {}
            },
            _ => {}
        }
        self.checker.refuse(&element.span, "expected an operand, a result, `operands` or `results`")
    }

    pub(super) fn bind_types(&mut self, element: &Element) -> Option<Values> {
        let values = self.values(element)?;
        self.bind(values.part(), &element.span).map(|()| values)
    }

    /// `type(x)` or `type(x, Default)`.
    pub(super) fn type_directive(&mut self, element: &Element, is_qualified: bool) -> Option<Step> {
        if let Some([of, default]) = element.call("type") {
            return self.type_with_default(&element.span, of, default);
        }
        let [of] = self.checker.arguments(element, "type($field)")?;
        let values = self.bind_types(of)?;
        let field = self.value_field(values);
        let (item, atoms) = match (values, field) {
            (Values::Operand(index), Some(ValueField { arity: Arity::Nested { .. }, .. })) => {
                (Item::TypeList(index), vec![Atom::literal("("), Atom::unknown([Token::Type, Token::literal(")")])])
            }
            (_, Some(field)) if field.arity == Arity::Single && !is_qualified => {
                let (atom, class) = self.checker.single_type_atom(&field.constraint);
                (Item::Type(values, class), vec![atom])
            }
            _ => (Item::Type(values, Class::Any), vec![self.checker.type_atom(field.map(|field| &*field.constraint))]),
        };
        let counted_by = match item {
            Item::Type(Values::Operand(index), _) if self.is_bound_alone(Part::Operand(index)) => Some(index),
            _ => None,
        };
        let mut step = Step::value(&element.span, item, field.map_or(Count::List, |field| count(field.arity)), atoms);
        if let StepKind::Value(value) = &mut step.kind {
            value.counted_by = counted_by;
            value.is_never_empty = self.has_a_single(values);
        }
        Some(step)
    }

    /// Whether `values` are all operands or results, and a field makes sure that there is one.
    pub(super) fn has_a_single(&self, values: Values) -> bool {
        let fields = match values {
            Values::Operands => &self.op.operands[..],
            Values::Results => &self.op.results[..],
            _ => &[],
        };
        fields.iter().any(|field| field.arity == Arity::Single)
    }

    fn type_with_default(&mut self, span: &Span, of: &Element, default: &Element) -> Option<Step> {
        let values = self.bind_types(of)?;
        let Some(target) = values.place().filter(|_| self.is_single(values)) else {
            return self.checker.refuse(&of.span, "only the type of a single operand or result can have a default");
        };
        let ElementKind::Call(name, _) = &default.kind else {
            return self
                .checker
                .refuse(&default.span, "expected a constraint that only one type meets, such as `Index`");
        };
        let expr = Expr::parse(name, self.checker.lowering.mistakes)?;
        let constraint = self.checker.lowering.constraint_on(&expr, Subject::Type, "a default type")?;
        let Some(build) = constraint.build.clone() else {
            return self.checker.refuse(&default.span, format!("more than one type meets `{name}`"));
        };
        self.fallback = Some(Derivation { target, source: TypeExpr::Fixed(build.clone()), for_each: false });
        let atom = self.checker.type_atom(self.value_field(values).map(|field| &*field.constraint));
        Some(Step::value(span, Item::TypeOtherThan(values, build), Count::One, vec![atom]))
    }

    /// The places whose types are written so far, and the operands and results whose types are not.
    pub(super) fn known_and_wanted(&self) -> (Vec<Place>, Vec<Place>) {
        let all_are_read = (0..self.op.operands.len()).all(|index| self.is_bound(Part::Operand(index)));
        let is_known = |place: &Place| match *place {
            // A list of all types is shared among the operands by their numbers.
            Place::Operand(index) if !all_are_read => self.is_bound_alone(Part::OperandType(index)),
            Place::Operand(index) => self.is_bound(Part::OperandType(index)),
            Place::Result(index) => self.is_bound(Part::ResultType(index)),
            _ => false,
        };
        let operands = (0..self.op.operands.len()).map(Place::Operand);
        operands.chain((0..self.op.results.len()).map(Place::Result)).partition(is_known)
    }

    /// How the types that are not written are found, and whether the `infer` hook gives the results.
    pub(super) fn solve_types(&mut self, span: &Span) -> (Vec<Derivation>, bool) {
        let op = self.op;
        let (mut known, mut wanted) = self.known_and_wanted();
        known.extend((0..op.attributes.len()).map(Place::Attribute));
        wanted.retain(|place| !matches!(place, Place::Operand(_) if self.is_bound(Part::OperandTypes)));
        let derivations = op.solve(&known, &wanted);
        wanted.retain(|&place| derivations.iter().all(|step| step.target != place));
        let infers_results = op.has_hook(OpHook::Infer) && wanted.iter().any(|place| matches!(place, Place::Result(_)));
        wanted.retain(|place| !(infers_results && matches!(place, Place::Result(_))));
        // One type may settle others, so only those that remain are asked for.
        known.extend(derivations.iter().map(|step| step.target));
        while let Some(&place) = wanted.first() {
            self.refuse_unknown_type(span, place);
            known.push(place);
            known.extend(op.solve(&known, &wanted).iter().map(|step| step.target));
            wanted.retain(|place| !known.contains(place));
        }
        (derivations, infers_results)
    }

    fn refuse_unknown_type(&mut self, format: &Span, place: Place) {
        let Some(field) = self.op.value_field(place) else { return };
        let written = if let Place::Operand(index) = place { self.bound.get(&Part::Operand(index)) } else { None };
        let (span, name) = (written.unwrap_or(format).clone(), &field.name);
        self.checker
            .mistake(&span, format!("the parser cannot know the type of `{name}`"))
            .help(format!("add `type(${name})` to the format, or a relation that gives it"));
    }
}
