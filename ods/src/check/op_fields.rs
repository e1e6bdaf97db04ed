//! An op's operands, results, attributes, regions and successors.

use std::rc::Rc;

use super::Checker;
use super::literal::{self, Wanted};
use crate::model::{AttrField, Constraint, Encoding, Op, PropertyKind, RegionField, SuccessorField, ValueField};
use crate::support::{CollectVec, Namespace, Text, names};
use crate::syntax::{Expr, FieldSource, Key, RelationSource, Subject, Table, field};
use crate::tables::{Arity, AttrRole, AttributeId, Literal, Presence};

/// How many fields an op may have.
const MAX_FIELDS: usize = 256;

/// Adds the fields in an op's table to the op.
pub(super) struct FieldReader<'r, 'a> {
    checker: &'r mut Checker<'a>,
    op: &'r mut Op,
    taken: Namespace,
    count: usize,
    /// What the fields' `type` keys say.
    pub(super) relations: Vec<RelationSource>,
    /// Whether a field had to be left out.
    pub(super) lost_a_field: bool,
}

impl<'r, 'a> FieldReader<'r, 'a> {
    pub(super) fn read(checker: &'r mut Checker<'a>, op: &'r mut Op, table: &Table) -> Self {
        let mut reader =
            Self { checker, op, taken: Namespace::default(), count: 0, relations: Vec::new(), lost_a_field: false };
        let [operands, results, attributes, properties, regions, successors] =
            [Key::Operands, Key::Results, Key::Attributes, Key::Properties, Key::Regions, Key::Successors]
                .map(|key| reader.sources(table, key));
        for field in attributes.iter() {
            reader.attribute(field, AttrRole::Attribute);
        }
        for field in properties.iter() {
            reader.attribute(field, AttrRole::Property);
        }
        reader.op.operands = operands.iter().map(|field| reader.operand(field)).collect_vec();
        reader.op.results = results.iter().map(|field| reader.value(field, "a result")).collect_vec();
        reader.op.regions = regions.iter().map(|field| reader.region(field, regions.last())).collect_vec();
        reader.op.successors = successors.iter().map(|field| reader.successor(field, successors.last())).collect_vec();
        reader
    }

    fn sources<'t>(&mut self, table: &'t Table, key: Key) -> Vec<FieldSource<'t>> {
        let mistakes = &mut *self.checker.mistakes;
        let mut sources = Vec::new();
        for node in table.array(key) {
            self.count += 1;
            if self.count > MAX_FIELDS {
                mistakes.add(self.op.entry.name.span(), format!("an op has at most {MAX_FIELDS} fields"));
                break;
            }
            sources.extend(FieldSource::read(node, mistakes).filter(|field| {
                let name = &field.name;
                self.taken.claim(
                    name,
                    &[names::accessor(name), names::affixed("set_", name, ""), names::affixed("", name, "_mut")],
                    mistakes,
                )
            }));
        }
        self.lost_a_field |= sources.len() < table.array(key).len();
        sources
    }

    fn constraint(&mut self, expr: &Expr, subject: Subject, role: &str) -> Rc<Constraint> {
        self.checker.constraint_on(expr, subject, role).unwrap_or_else(|| {
            self.op.has_mistakes = true;
            Rc::new(Constraint::anything(subject, &expr.text))
        })
    }

    fn operand(&mut self, field: &FieldSource<'_>) -> ValueField {
        let Some(args) = field.is.arguments_of("VariadicOfVariadic") else { return self.value(field, "an operand") };
        let (inner, sizes) = match args {
            [inner, sizes] if sizes.as_word().is_some_and(|name| names::is_identifier(name)) => {
                (inner, sizes.text.clone())
            }
            _ => {
                let message = "this is written `VariadicOfVariadic<Constraint, name_of_sizes>`";
                self.checker.mistakes.add(field.is.span(), message);
                self.lost_a_field = true;
                let constraint = Rc::new(Constraint::anything(Subject::Type, "any type"));
                return ValueField {
                    name: field.name.clone(),
                    doc: None,
                    arity: Arity::Variadic,
                    constraint,
                    hint: None,
                    name_from: None,
                };
            }
        };
        let is_free = self.taken.claim(&sizes, &[names::accessor(&sizes)], self.checker.mistakes);
        let arity = if is_free { Arity::Nested(self.checker.add_sizes(self.op, sizes)) } else { Arity::Variadic };
        self.value_of(field, inner, arity, "an operand")
    }

    fn value(&mut self, field: &FieldSource<'_>, role: &str) -> ValueField {
        let (inner, arity) = match field::unwrap(&field.is, "Optional", self.checker.mistakes) {
            (inner, true) => (inner, Arity::Optional),
            _ => self.variadic_or_single(field),
        };
        self.value_of(field, inner, arity, role)
    }

    fn value_of(&mut self, field: &FieldSource<'_>, inner: &Expr, arity: Arity, role: &str) -> ValueField {
        field.refuse_default(role, self.checker.mistakes);
        if let Some(ty) = field.text(Key::Type) {
            let relation = RelationSource::of_field(&field.name, ty, self.checker.mistakes);
            self.op.has_mistakes |= relation.is_none();
            self.relations.extend(relation);
        }
        let constraint = self.constraint(inner, Subject::Type, role);
        ValueField {
            name: field.name.clone(),
            doc: field.doc(),
            arity,
            constraint,
            hint: field.text(Key::Hint).map(Text::to_string),
            name_from: None,
        }
    }

    fn variadic_or_single<'f>(&mut self, field: &'f FieldSource<'_>) -> (&'f Expr, Arity) {
        let (inner, is_variadic) = field::unwrap(&field.is, "Variadic", self.checker.mistakes);
        (inner, if is_variadic { Arity::Variadic } else { Arity::Single })
    }

    /// Nothing stores how many regions or successors a field has, so only the last can vary.
    fn last_may_vary<'f>(
        &mut self,
        field: &'f FieldSource<'_>,
        last: Option<&FieldSource<'_>>,
        noun: &str,
    ) -> (&'f Expr, Arity) {
        field.refuse_default(&format!("a {noun}"), self.checker.mistakes);
        let (inner, arity) = self.variadic_or_single(field);
        if arity == Arity::Variadic && last.is_some_and(|last| *last.name != *field.name) {
            self.checker.mistakes.add(field.is.span(), format!("only the last {noun} can be variadic"));
            return (inner, Arity::Single);
        }
        (inner, arity)
    }

    fn attribute(&mut self, field: &FieldSource<'_>, role: AttrRole) {
        let (inner, is_optional) = field::unwrap(&field.is, "Optional", self.checker.mistakes);
        let before = self.checker.mistakes.count();
        let (property, constraint) = if role == AttrRole::Property && self.checker.names_a_property(inner) {
            self.property(field, inner, is_optional)
        } else {
            (None, self.constraint(inner, Subject::Attribute, "an attribute"))
        };
        let default = field.default.as_ref().filter(|_| self.checker.mistakes.count() == before);
        let default =
            default.and_then(|expr| literal::lower(expr, Wanted::for_attribute(&constraint), self.checker.mistakes));
        // Whether the format may leave it out is unknown now.
        self.lost_a_field |= self.checker.mistakes.count() > before;
        let (default, default_spelling) = default.map(|written| (written.value, written.spelling)).unzip();
        let presence = match default {
            Some(literal) if is_optional => Presence::OptionalDefaulted(literal),
            Some(literal) => Presence::Defaulted(literal),
            None if is_optional || matches!(constraint.encoding, Encoding::Unit) => Presence::Optional,
            None if matches!(property, Some(PropertyKind::Unit)) => {
                Presence::Defaulted(Literal::Attribute("false".into()))
            }
            None => Presence::Required,
        };
        self.op.attributes.push(AttrField {
            name: field.name.clone(),
            doc: field.doc(),
            constraint,
            presence,
            default_spelling,
            role,
            property,
        });
    }

    fn property(
        &mut self,
        field: &FieldSource<'_>,
        inner: &Expr,
        is_optional: bool,
    ) -> (Option<PropertyKind>, Rc<Constraint>) {
        if is_optional {
            field.refuse_default("an optional property", self.checker.mistakes);
        } else if *inner.text == *"UnitAttrProp" {
            field.refuse_default("a `UnitAttrProp`", self.checker.mistakes);
        }
        let (kind, constraint) = self.checker.property(inner, is_optional).unzip();
        self.op.has_mistakes |= kind.is_none();
        (kind, constraint.unwrap_or_else(|| Rc::new(Constraint::anything(Subject::Attribute, &inner.text))))
    }

    fn region(&mut self, field: &FieldSource<'_>, last: Option<&FieldSource<'_>>) -> RegionField {
        let (inner, arity) = self.last_may_vary(field, last, "region");
        let argument_hints =
            field.table.iter().flat_map(|table| table.texts(Key::Hints)).map(Text::to_string).collect_vec();
        let constraint = self.constraint(inner, Subject::Region, "a region");
        RegionField { name: field.name.clone(), doc: field.doc(), arity, constraint, argument_hints, names_from: None }
    }

    fn successor(&mut self, field: &FieldSource<'_>, last: Option<&FieldSource<'_>>) -> SuccessorField {
        let (inner, arity) = self.last_may_vary(field, last, "successor");
        if *inner.text != *"AnySuccessor" {
            self.checker.mistakes.add(inner.span(), "a successor is `AnySuccessor` or `Variadic<AnySuccessor>`");
        }
        SuccessorField { name: field.name.clone(), doc: field.doc(), arity }
    }
}

impl Checker<'_> {
    /// Adds the attribute that holds the lengths of some groups.
    pub(super) fn add_sizes(&mut self, op: &mut Op, name: Text) -> AttributeId {
        let spelt = Expr::parse(&Text::new("builtin.DenseI32ArrayAttr", name.span().clone()), self.mistakes);
        let constraint = spelt.and_then(|expr| self.constraint(&expr));
        let constraint = constraint.unwrap_or_else(|| Rc::new(Constraint::anything(Subject::Attribute, "sizes")));
        op.attributes.push(AttrField {
            name,
            doc: None,
            constraint,
            presence: Presence::Required,
            default_spelling: None,
            role: AttrRole::SegmentSizes,
            property: None,
        });
        AttributeId(op.attributes.len() - 1)
    }
}
