//! The relations between an op's types, as far as traits of ODS can say them.

use super::text::{self, commas};
use super::{Exporter, names};
use crate::model::{Encoding, Op};
use crate::tables::{Arity, Aspect, Derivation, Place, Presence, Relation, RelationKind, TypeExpr};

/// The traits that ODS shares with the prelude, each with its aspect and whether it is about results too.
const SHARED_TRAITS: &[(&str, Aspect, bool)] = &[
    ("SameOperandsAndResultType", Aspect::Type, true),
    ("SameTypeOperands", Aspect::Type, false),
    ("SameOperandsAndResultElementType", Aspect::ElementType, true),
    ("SameOperandsElementType", Aspect::ElementType, false),
    ("SameOperandsAndResultShape", Aspect::Shape, true),
    ("SameOperandsShape", Aspect::Shape, false),
];

/// An op's relations, shared between ODS and C++.
#[derive(Default)]
pub(super) struct Relations<'m> {
    pub(super) traits: Vec<String>,
    /// Each pair of a place and another whose types the traits give it.
    derived: Vec<(Place, Place)>,
    pub(super) for_verifier: Vec<&'m Relation>,
}

impl Relations<'_> {
    fn relate_all(&mut self, places: &[Place]) {
        self.derived.extend(places.iter().flat_map(|&target| places.iter().map(move |&source| (target, source))));
    }
}

fn quoted_name(op: &Op, place: Place) -> String {
    text::string(&names::field(op, op.field_name(place)))
}

fn arity(op: &Op, place: Place) -> Option<Arity> {
    op.value_field(place).map(|field| field.arity)
}

/// Whether C++ can call `getType()` on the place, and get one type.
fn has_get_type(op: &Op, place: Place) -> bool {
    let Place::Attribute(id) = place else { return arity(op, place) == Some(Arity::Single) };
    let (field, typed) = (&op.attributes[id], ["TypedAttr", "IntegerAttr", "FloatAttr", "DenseElementsAttr"]);
    let is_typed = field.constraint.class.as_ref().is_some_and(|class| typed.iter().any(|name| class.is_prelude(name)));
    is_typed && matches!(field.constraint.encoding, Encoding::Handle) && field.presence == Presence::Required
}

/// Whether `inferReturnTypes` is written in C++, since ODS could not find all result types from the traits.
pub(super) fn infers_in_cpp(op: &Op) -> bool {
    fn reads_regions(expr: &TypeExpr) -> bool {
        let is_region = |place: &Place| matches!(place, Place::Arguments(_) | Place::Yields(_));
        match expr {
            TypeExpr::Place(place) => is_region(place),
            TypeExpr::Fixed(_) => false,
            TypeExpr::ElementType(of) | TypeExpr::I1Like(of) | TypeExpr::Parameter(of, _) => reads_regions(of),
            TypeExpr::Concat(parts) => parts.iter().any(reads_regions),
            TypeExpr::Computed(types) => types.inputs.iter().any(is_region),
        }
    }
    let is_beyond_ods = |step: &Derivation| match step.source {
        TypeExpr::Fixed(_) => op.value_field(step.target).is_some_and(|field| field.constraint.build.is_none()),
        TypeExpr::Computed(_) | TypeExpr::Concat(_) => true,
        TypeExpr::Place(place @ Place::Attribute(_)) => !has_get_type(op, place),
        _ => false,
    };
    let steps = &op.built_results;
    steps.len() == op.results.len()
        && steps.iter().any(is_beyond_ods)
        && !steps.iter().any(|it| reads_regions(&it.source))
}

impl Exporter<'_> {
    pub(super) fn relations<'m>(&self, op: &'m Op) -> Relations<'m> {
        let mut relations = Relations::default();
        for relation in op.relations.iter().filter(|relation| relation.is_verified) {
            if self.add_as_trait(op, relation, &mut relations).is_none() {
                relations.for_verifier.push(relation);
            }
        }
        relations
    }

    fn add_as_trait(&self, op: &Op, relation: &Relation, relations: &mut Relations<'_>) -> Option<()> {
        // ODS starts its errors so.
        let summary = relation.message.as_ref()?.strip_prefix("failed to verify that ");
        let spelling = match &relation.kind {
            RelationKind::Same(aspect, places) => {
                let spelling = shared_trait(op, *aspect, places).or_else(|| {
                    let is_plain = *aspect == Aspect::Type && places.len() > 1 && summary?.starts_with("all of {");
                    let names = commas(places.iter().map(|&place| quoted_name(op, place)));
                    (is_plain && places.iter().all(|&place| has_get_type(op, place)))
                        .then(|| format!("AllTypesMatch<[{names}]>"))
                })?;
                if *aspect == Aspect::Type && places.iter().all(|&place| has_get_type(op, place)) {
                    relations.relate_all(places);
                }
                spelling
            }
            RelationKind::Derived(derivation) => {
                let (source, transform) = self.transform(op, derivation)?;
                let class = match arity(op, derivation.target)? {
                    Arity::Single => "TypesMatchWith",
                    Arity::Variadic if !derivation.for_each && arity(op, source) != Some(Arity::Optional) => {
                        "RangedTypesMatchWith"
                    }
                    _ => return None,
                };
                let (summary, [from, to]) =
                    (text::summary(summary?), [source, derivation.target].map(|it| quoted_name(op, it)));
                relations.derived.push((derivation.target, source));
                format!("{class}<{summary}, {from}, {to}, {}>", text::string(&transform))
            }
        };
        relations.traits.extend((!relations.traits.contains(&spelling)).then_some(spelling));
        Some(())
    }

    /// Lets ODS's parser take the step of `derivation`, whose source must be among the `written` places.
    pub(super) fn teach_parser(
        &self,
        op: &Op,
        derivation: &Derivation,
        written: &[Place],
        relations: &mut Relations<'_>,
    ) -> Option<()> {
        let target = op.value_field(derivation.target)?;
        if target.constraint.build.is_some() && matches!(derivation.source, TypeExpr::Fixed(_)) {
            return Some(());
        }
        let (source, transform) = self.transform(op, derivation).filter(|(source, _)| written.contains(source))?;
        if !relations.derived.contains(&(derivation.target, source)) {
            let [from, to] = [source, derivation.target].map(|place| quoted_name(op, place));
            relations.traits.push(format!("{}_InferredFrom<{from}, {to}, {}>", self.prefix, text::string(&transform)));
        }
        Some(())
    }

    /// The one place that a derivation reads, and the C++ that gives the target's types from `$_self`, its type.
    fn transform(&self, op: &Op, derivation: &Derivation) -> Option<(Place, String)> {
        let is_list = |place| matches!(arity(op, place), Some(Arity::Variadic | Arity::Optional));
        match (&derivation.source, arity(op, derivation.target)?) {
            (_, Arity::Nested(_)) if !derivation.for_each => None,
            (&TypeExpr::Place(place), _) if is_list(place) => Some((place, "$_self".to_owned())),
            (TypeExpr::Parameter(of, parameter), _) if parameter.is_list => {
                let is_optional = self.parametric(&parameter.kind.0)?.parameters[parameter.parameter].optional;
                self.single_transform(op, &derivation.source).filter(|_| !is_optional && of.is_single(op))
            }
            (source, _) => self.single_transform(op, source).filter(|_| source.is_single(op)),
        }
    }

    fn single_transform(&self, op: &Op, expr: &TypeExpr) -> Option<(Place, String)> {
        let (of, before, after) = match expr {
            TypeExpr::Place(place) => return has_get_type(op, *place).then(|| (*place, "$_self".to_owned())),
            TypeExpr::ElementType(of) => (of, "::mlir::getElementTypeOrSelf".to_owned(), String::new()),
            TypeExpr::I1Like(of) => (of, "::mlir::rules::getI1SameShape".to_owned(), String::new()),
            TypeExpr::Parameter(of, parameter) => {
                let (class, accessor) = self.accessor(parameter)?;
                (of, format!("::llvm::cast<{class}>"), format!(".{accessor}"))
            }
            TypeExpr::Fixed(_) | TypeExpr::Concat(_) | TypeExpr::Computed(_) => return None,
        };
        self.single_transform(op, of).map(|(place, inner)| (place, format!("{before}({inner}){after}")))
    }
}

/// The trait of `op` that is this relation, where the op always has the operands and results that ODS's demands.
fn shared_trait(op: &Op, aspect: Aspect, places: &[Place]) -> Option<String> {
    let is_it = |&&(name, its_aspect, has_results): &&(&str, Aspect, bool)| {
        let all = op.operand_places().chain(op.result_places().filter(|_| has_results));
        let has_single = |fields: &[crate::model::ValueField]| fields.iter().any(|it| it.arity == Arity::Single);
        let has_enough = has_single(&op.operands) && (!has_results || has_single(&op.results));
        its_aspect == aspect && op.prelude_trait(name).is_some() && all.eq(places.iter().copied()) && has_enough
    };
    SHARED_TRAITS.iter().find(is_it).map(|found| found.0.to_owned())
}
