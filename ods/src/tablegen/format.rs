//! An op's format in ODS, if ODS can take it.

use super::constraint::attribute_of_encoding;
use super::relations::Relations;
use super::{Exporter, names};
use crate::model::{AttrField, Encoding, Op, PropertyKind};
use crate::syntax::format::{Element, ElementKind, White};
use crate::tables::{Arity, Derivation, Guard, Item, OpFormat, Place, Presence, Step, TypeExpr};

/// Why ODS cannot take a format.
pub(super) type Obstacle = String;

#[rustfmt::skip]
const DIRECTIVES: &[&str] = &[
    "attr-dict", "attr-dict-with-keyword", "functional-type", "operands", "prop-dict", "qualified", "regions",
    "results", "successors", "type",
];

/// A literal or white space as ODS writes it.
pub(super) fn punctuation(element: &Element) -> String {
    match &element.kind {
        ElementKind::White(White::Nothing) => "``".to_owned(),
        ElementKind::White(White::Space) => "` `".to_owned(),
        ElementKind::White(White::Newline) => "`\\n`".to_owned(),
        ElementKind::Literal(text) => format!("`{text}`"),
        _ => element.spelling.clone(),
    }
}

/// Each element as ODS writes it.
fn words(op: &Op, elements: &[Element]) -> Vec<String> {
    let inline = |elements: &[Element]| words(op, elements).join(" ");
    let word = |element: &Element| match &element.kind {
        ElementKind::Variable(name) => format!("${}", names::field(op, name)),
        ElementKind::Call(name, arguments) if arguments.is_empty() => name.to_string(),
        ElementKind::Call(name, arguments) => format!("{name}({})", words(op, arguments).join(", ")),
        ElementKind::Group(then, otherwise) if otherwise.is_empty() => format!("({})?", inline(then)),
        ElementKind::Group(then, otherwise) => format!("({}):({})?", inline(then), inline(otherwise)),
        ElementKind::Clauses(clauses) => {
            format!("oilist({})", clauses.iter().map(|clause| inline(clause)).collect::<Vec<_>>().join(" | "))
        }
        _ => punctuation(element),
    };
    elements.iter().map(|element| word(element) + if element.is_anchor { "^" } else { "" }).collect()
}

/// Each of `steps`, and all that are in them.
pub(super) fn all_steps(steps: &[Step]) -> Vec<&Step> {
    fn inside(step: &Step) -> Vec<&Step> {
        match step {
            Step::Group(_, then, otherwise) => [all_steps(&then.steps), all_steps(otherwise)].concat(),
            Step::Clauses(clauses) => clauses.iter().flat_map(|clause| all_steps(&clause.steps)).collect(),
            Step::Struct(_, members, _) => members.iter().flat_map(|member| all_steps(&member.value)).collect(),
            _ => Vec::new(),
        }
    }
    steps.iter().flat_map(|step| [step].into_iter().chain(inside(step))).collect()
}

/// ODS's parsers decide by the next token alone.
pub(super) fn check_guards(steps: &[Step]) -> Result<(), Obstacle> {
    let guards = all_steps(steps).into_iter().flat_map(|step| match step {
        Step::Maybe(_, guard) => vec![guard],
        Step::List(_, first, more) => vec![first, more],
        Step::Group(_, then, _) => vec![&then.guard],
        Step::Clauses(clauses) => clauses.iter().map(|clause| &clause.guard).collect(),
        // A `bracketed-struct` looks ahead only for a trailing comma, which is never printed.
        Step::Struct(_, _, guards) if guards.has_trailing_comma.is_none() => vec![&guards.has_first, &guards.has_more],
        _ => Vec::new(),
    });
    match guards.into_iter().any(|guard| matches!(guard, Guard::Lookahead(_) | Guard::Counted(_))) {
        true => Err("its parser looks more than one token ahead".to_owned()),
        false => Ok(()),
    }
}

pub(super) fn is_white(element: &Element) -> bool {
    matches!(element.kind, ElementKind::White(_))
}

/// The elements outside directives, in order, each with whether it may be left out.
fn leaves(elements: &[Element], is_optional: bool) -> Vec<(&Element, bool)> {
    let mut all = Vec::new();
    for element in elements {
        match &element.kind {
            ElementKind::Group(then, otherwise) => {
                all.extend([then, otherwise].into_iter().flat_map(|it| leaves(it, true)))
            }
            ElementKind::Clauses(clauses) => all.extend(clauses.iter().flat_map(|clause| leaves(clause, true))),
            _ => all.push((element, is_optional)),
        }
    }
    all
}

/// The field that `element` is, with or without `qualified`.
fn variable(element: &Element) -> Option<&str> {
    match (&element.kind, element.call("qualified")) {
        (ElementKind::Variable(name), _) => Some(name),
        (_, Some([inner])) => variable(inner),
        _ => None,
    }
}

fn attribute<'m>(op: &'m Op, element: &Element) -> Option<&'m AttrField> {
    op.attribute(variable(element)?).map(|id| &op.attributes[id])
}

/// The places whose types `elements` write one by one.
fn written_places(op: &Op, elements: &[Element], is_in_type: bool) -> Vec<Place> {
    let of_leaf = |(element, _): (&Element, bool)| match &element.kind {
        ElementKind::Variable(name) => op
            .typed_field(name)
            .filter(|place| is_in_type || matches!(place, Place::Attribute(_)))
            .into_iter()
            .collect(),
        ElementKind::Call(name, arguments) => written_places(op, arguments, name.ends_with("type")),
        _ => Vec::new(),
    };
    leaves(elements, false).into_iter().flat_map(of_leaf).collect()
}

/// `expr`, in terms of what the `earlier` steps read.
fn substituted(expr: &TypeExpr, earlier: &[Derivation]) -> TypeExpr {
    let inner = |of: &TypeExpr| Box::new(substituted(of, earlier));
    match expr {
        TypeExpr::Place(place) => {
            earlier.iter().find(|step| step.target == *place).map_or(expr, |step| &step.source).clone()
        }
        TypeExpr::ElementType(of) => TypeExpr::ElementType(inner(of)),
        TypeExpr::I1Like(of) => TypeExpr::I1Like(inner(of)),
        TypeExpr::Parameter(of, parameter) => TypeExpr::Parameter(inner(of), parameter.clone()),
        TypeExpr::Fixed(_) | TypeExpr::Concat(_) | TypeExpr::Computed(_) => expr.clone(),
    }
}

impl Exporter<'_> {
    /// The words of the format. `relations` gets the traits by which ODS finds the types that it leaves out.
    pub(super) fn op_format(
        &self,
        op: &Op,
        format: &OpFormat,
        is_inferred: bool,
        relations: &mut Relations<'_>,
    ) -> Result<Vec<String>, Obstacle> {
        let elements = &self.dialect.formats.elements[&op.entry.rust_name];
        elements.iter().try_for_each(|element| self.check_element(op, element))?;
        check_guards(&format.steps)?;
        self.check_fields(op, elements, format)?;

        let mut steps = Vec::new();
        for step in all_steps(&format.steps) {
            for derivation in if let Step::Derive(derivations) = step { &derivations[..] } else { &[] } {
                steps.push(Derivation { source: substituted(&derivation.source, &steps), ..derivation.clone() });
            }
        }
        // ODS infers all result types or none.
        let is_inferred = is_inferred && op.result_places().all(|place| steps.iter().any(|step| step.target == place));
        let (written, count) = (written_places(op, elements, false), relations.traits.len());
        for step in steps.iter().filter(|step| !(is_inferred && matches!(step.target, Place::Result(_)))) {
            if self.teach_parser(op, step, &written, relations).is_none() {
                relations.traits.truncate(count);
                return Err(format!("ODS cannot infer the type of `{}`", op.field_name(step.target)));
            }
        }
        Ok(words(op, elements))
    }

    /// The fields that may have no values, and whose types are written outside a group. ODS reads at least one type.
    pub(super) fn bare_type_lists<'m>(&self, op: &'m Op) -> Vec<&'m str> {
        let elements = &self.dialect.formats.elements[&op.entry.rust_name];
        let types = elements.iter().filter(|element| element.call("functional-type").is_none());
        let calls = types.filter(|element| matches!(element.kind, ElementKind::Call(..)));
        let places = calls.flat_map(|element| written_places(op, std::slice::from_ref(element), false));
        let is_list = |place: &Place| op.value_field(*place).is_some_and(|field| field.arity == Arity::Variadic);
        places.filter(is_list).map(|place| op.field_name(place)).collect()
    }

    fn check_element(&self, op: &Op, element: &Element) -> Result<(), Obstacle> {
        let all = |elements: &[Element]| elements.iter().try_for_each(|element| self.check_element(op, element));
        match &element.kind {
            ElementKind::Custom(name, _) => Err(format!("`custom<{name}>` is written in Rust")),
            ElementKind::Literal(text) if text == "|" => Err("ODS has no literal `|`".to_owned()),
            ElementKind::Call(name, arguments) if **name == *"type" && arguments.len() > 1 => {
                Err("ODS has no type with a default".to_owned())
            }
            ElementKind::Call(name, _) if !DIRECTIVES.contains(&&**name) => Err(format!("ODS has no `{name}`")),
            ElementKind::Call(_, arguments) => all(arguments),
            ElementKind::Group(then, otherwise) => {
                [then, otherwise].into_iter().try_for_each(|branch| all(branch).and(check_optional(op, branch)))?;
                let first = then.iter().find(|element| !is_white(element));
                let anchor = then.iter().chain(otherwise).find(|element| element.is_anchor);
                match first.filter(|first| !can_open_group(op, first)).or(anchor.filter(|it| !can_anchor(it))) {
                    Some(element) => Err(format!("ODS cannot tell whether `{}` is there", element.spelling)),
                    None => Ok(()),
                }
            }
            ElementKind::Clauses(clauses) => {
                clauses.iter().try_for_each(|clause| all(clause).and(check_optional(op, clause)))?;
                // ODS reads an optional attribute here as it does at the start of a group.
                let is_unreadable = |element: &&Element| {
                    let field = attribute(op, element).filter(|_| element.call("qualified").is_none());
                    field.is_some_and(|it| is_stripped(it) && !matches!(it.presence, Presence::Defaulted(_)))
                };
                let unreadable = clauses.iter().flatten().find(is_unreadable);
                unreadable.map_or(Ok(()), |it| Err(format!("ODS cannot read `{}` in a clause", it.spelling)))
            }
            _ => Ok(()),
        }
    }

    fn check_fields(&self, op: &Op, elements: &[Element], format: &OpFormat) -> Result<(), Obstacle> {
        if format.infers_results {
            return Err("the `infer` hook gives its result types".to_owned());
        } else if op.prelude_trait("SingleBlockImplicitTerminator").is_some() && self.implicit_terminator(op).is_none()
        {
            return Err("C++ cannot build its implicit terminator".to_owned());
        }
        for step in all_steps(&format.steps) {
            if let Step::One(Item::StrippedType(_, kind))
            | Step::Maybe(Item::StrippedType(_, kind), _)
            | Step::List(Item::StrippedType(_, kind), ..) = step
                && self.class(&kind.0).is_none()
            {
                return Err(format!("`{}` is another dialect's", kind.0.rust_name));
            }
        }
        let leaves = leaves(elements, false);
        for (index, (element, _)) in leaves.iter().enumerate() {
            let Some(field) = attribute(op, element) else { continue };
            if !self.has_same_text(field) {
                return Err(format!("ODS would write `{}` in another way", field.name));
            }
            let takes_a_type =
                element.call("qualified").is_some() || self.class_of(&field.constraint) == "::mlir::Attribute";
            let is_plain =
                field.property.is_none() && matches!(field.constraint.encoding, Encoding::Handle | Encoding::Enum(_));
            let is_enum = matches!(field.constraint.encoding, Encoding::Enum(_)) && element.call("qualified").is_none();
            if takes_a_type && is_plain && !is_enum && may_start_with_colon(&leaves[index + 1..]) {
                return Err(format!("ODS would take the `:` after `{}` for a part of it", field.name));
            }
        }
        Ok(())
    }

    fn has_same_text(&self, field: &AttrField) -> bool {
        match (&field.property, &field.constraint.encoding) {
            (Some(kind), _) => self.has_own_enums(kind),
            (_, Encoding::Enum(def)) => self.is_own(&def.entry),
            (_, encoding @ (Encoding::IntArray(_) | Encoding::Array(_))) => attribute_of_encoding(encoding).is_some(),
            _ => field.constraint.concrete_class().is_none_or(|class| self.class(class).is_some()),
        }
    }

    pub(super) fn has_own_enums(&self, kind: &PropertyKind) -> bool {
        match kind {
            PropertyKind::Enum { def, .. } => self.is_own(&def.entry),
            PropertyKind::Array(inner) | PropertyKind::Optional(inner) => self.has_own_enums(inner),
            _ => true,
        }
    }
}

/// Whether a format writes only a part of the attribute's generic text.
fn is_stripped(field: &AttrField) -> bool {
    field.property.is_none()
        && match &field.constraint.encoding {
            Encoding::IntArray(_) | Encoding::Array(_) => true,
            Encoding::Enum(def) => def.attribute().is_some(),
            _ => field.constraint.concrete_class().is_some_and(|class| !class.is_in_prelude()),
        }
}

/// Whether ODS can try to read `element`, and go on if it is not there.
fn can_open_group(op: &Op, element: &Element) -> bool {
    match &element.kind {
        ElementKind::Literal(_) => true,
        ElementKind::Variable(_) => element.is_anchor && !attribute(op, element).is_some_and(is_stripped),
        _ => false,
    }
}

fn can_anchor(element: &Element) -> bool {
    variable(element).is_some() || element.call("type").is_some()
}

fn may_start_with_colon(leaves: &[(&Element, bool)]) -> bool {
    for &(element, is_optional) in leaves {
        match &element.kind {
            ElementKind::Literal(text) if text == ":" => return true,
            ElementKind::Call(name, _) if name.starts_with("attr-dict") => {}
            _ if is_optional || is_white(element) => {}
            _ => return false,
        }
    }
    false
}

/// ODS allows in a group or a clause only fields that may be absent, and their types.
fn check_optional(op: &Op, elements: &[Element]) -> Result<(), Obstacle> {
    let is_allowed = |element: &Element| match &element.kind {
        ElementKind::Variable(name) => match op.typed_field(name) {
            Some(Place::Attribute(id)) => op.attributes[id].presence != Presence::Required,
            Some(place) => op.value_field(place).is_some_and(|field| field.arity != Arity::Single),
            None => op.region(name).is_some(),
        },
        ElementKind::Call(_, arguments) => !arguments.is_empty() && check_optional(op, arguments).is_ok(),
        _ => true,
    };
    match elements.iter().find(|element| !is_allowed(element)) {
        Some(element) => Err(format!("ODS cannot have `{}` in an optional part", element.spelling)),
        None => Ok(()),
    }
}
