//! The types in an op's format: those that are written, and those that follow from them.

use super::Resolver;
use super::directives::without_type;
use super::fields::{Bindable, Field, count};
use crate::check::format::step::{Count, Step, StepKind};
use crate::check::format::token::Atom;
use crate::model::ValueField;
use crate::support::{CollectVec, Span};
use crate::syntax::format::{Element, ElementKind};
use crate::syntax::{Expr, OpHook, Subject};
use crate::tables::{Arity, AtomKind, Derivation, Item, OperandId, Place, ResultId, Token, TypeExpr, Values};

impl Values {
    pub(super) fn bindable(self) -> Bindable {
        match self {
            Self::Operand(index) => Bindable::OperandType(index),
            Self::Result(index) => Bindable::ResultType(index),
            Self::Operands => Bindable::OperandTypes,
            Self::Results => Bindable::ResultTypes,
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
        self.formats.refuse(&element.span, "expected an operand, a result, `operands` or `results`")
    }

    pub(super) fn bind_types(&mut self, element: &Element) -> Option<Values> {
        let values = self.values(element)?;
        self.bind(values.bindable(), &element.span).map(|()| values)
    }

    /// `type(x)` or `type(x, Default)`.
    pub(super) fn type_directive(&mut self, element: &Element, is_qualified: bool) -> Option<Step> {
        if let Some([of, default]) = element.call("type") {
            return self.type_with_default(&element.span, of, default);
        }
        let [of] = self.formats.arguments(element, "type($field)")?;
        let values = self.bind_types(of)?;
        let field = self.value_field(values);
        let (item, atoms) = match (values, field) {
            (Values::Operand(index), Some(ValueField { arity: Arity::Nested(_), .. })) => {
                (Item::TypeList(index), vec![Atom::literal("("), Atom::unknown([Token::Type, Token::literal(")")])])
            }
            (_, Some(field)) if field.arity == Arity::Single && !is_qualified => {
                let (item, atom) = self.formats.single_type(values, &field.constraint);
                (item, vec![atom])
            }
            _ => (Item::Type(values), vec![self.formats.type_atom(field.map(|field| &*field.constraint))]),
        };
        let counted_by = match values {
            Values::Operand(index)
                if !matches!(item, Item::TypeList(_)) && self.is_bound_alone(Bindable::Operand(index)) =>
            {
                Some(index)
            }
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
            return self.formats.refuse(&of.span, "only the type of a single operand or result can have a default");
        };
        let ElementKind::Call(name, _) = &default.kind else {
            return self
                .formats
                .refuse(&default.span, "expected a constraint that only one type meets, such as `Index`");
        };
        let expr = Expr::parse(name, self.formats.checker.mistakes)?;
        let constraint = self.formats.checker.constraint_on(&expr, Subject::Type, "a default type")?;
        let Some(build) = constraint.build.clone() else {
            return self.formats.refuse(&default.span, format!("more than one type meets `{name}`"));
        };
        self.fallback = Some(Derivation { target, source: TypeExpr::Fixed(build.clone()), for_each: false });
        let atom = self.formats.type_atom(self.value_field(values).map(|field| &*field.constraint));
        Some(Step::value(span, Item::TypeOtherThan(values, Box::new(build)), Count::One, vec![atom]))
    }

    /// It stands for the types of all operands and results, whichever it shows.
    pub(super) fn types_or_functional_type(&mut self, element: &Element) -> Option<Step> {
        let (op, span) = (self.op, &element.span);
        let Some(arguments) = element.call("types-or-functional-type").filter(|arguments| !arguments.is_empty()) else {
            return self.formats.refuse(span, "expected `types-or-functional-type($field, ...)`");
        };
        self.formats.refuse_anchors(arguments);
        let (operands, results) = (OperandId::all(&op.operands), ResultId::all(&op.results));
        let all = operands.map(Values::Operand).chain(results.map(Values::Result)).collect_vec();
        if !all.iter().all(|&values| self.is_single(values)) {
            return self.formats.refuse(span, "this is for an op with no optional or variadic operands or results");
        }
        let shown = arguments.iter().map(|argument| self.bind_types(without_type(argument))).try_collect_vec()?;
        let Some(known) = shown.iter().map(|values| values.place()).try_collect_vec() else {
            return self.formats.refuse(span, "name each operand or result whose type is written");
        };
        let mut wanted = Vec::new();
        for values in all.into_iter().filter(|values| !shown.contains(values)) {
            self.bind(values.bindable(), span)?;
            wanted.extend(values.place());
        }
        let others = op.solve(&known, &wanted);
        if let Some(&place) = wanted.iter().find(|&&place| others.iter().all(|step| step.target != place)) {
            let name = &op.value_field(place)?.name;
            self.formats
                .mistake(span, format!("the type of `{name}` does not follow from these"))
                .help("add it here, or add a relation with `verify = false` that gives it");
            return None;
        }
        // Lookahead can get past one type, but cannot know whether more follow.
        let kind = if shown.len() == 1 { AtomKind::Type } else { AtomKind::Unknown };
        let atom = Atom { kind, ..self.formats.type_atom(None) };
        Some(Step::value(span, Item::TypesOrFunctionalType(shown, others), Count::One, vec![atom]))
    }

    /// The places whose types are written so far, and the operands and results whose types are not.
    pub(super) fn known_and_wanted(&self) -> (Vec<Place>, Vec<Place>) {
        let all_are_read = OperandId::all(&self.op.operands).all(|index| self.is_bound(Bindable::Operand(index)));
        let is_known = |place: &Place| match *place {
            // A list of all types is shared among the operands by their numbers.
            Place::Operand(index) if !all_are_read => self.is_bound_alone(Bindable::OperandType(index)),
            Place::Operand(index) => self.is_bound(Bindable::OperandType(index)),
            Place::Result(index) => self.is_bound(Bindable::ResultType(index)),
            _ => false,
        };
        self.op.operand_places().chain(self.op.result_places()).partition(is_known)
    }

    /// How the types that are not written are found, and whether the `infer` hook gives the results.
    pub(super) fn solve_types(&mut self, span: &Span) -> (Vec<Derivation>, bool) {
        let op = self.op;
        let (mut known, mut wanted) = self.known_and_wanted();
        known.extend(op.attribute_places());
        wanted.retain(|place| !matches!(place, Place::Operand(_) if self.is_bound(Bindable::OperandTypes)));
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
        let written = if let Place::Operand(index) = place { self.bound.get(&Bindable::Operand(index)) } else { None };
        let (span, name) = (written.unwrap_or(format).clone(), &field.name);
        self.formats
            .mistake(&span, format!("the parser cannot know the type of `{name}`"))
            .help(format!("add `type(${name})` to the format, or a relation that gives it"));
    }
}
