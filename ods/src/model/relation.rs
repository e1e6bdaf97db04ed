//! Solving the relations between an op's types for the types that are not given.

use super::Op;
use crate::support::CollectVec;
use crate::tables::{Arity, Aspect, Derivation, Place, Presence, RelationKind, TypeExpr};

impl TypeExpr {
    pub(crate) fn depends_only_on(&self, known: &[Place]) -> bool {
        match self {
            Self::Place(place) => known.contains(place),
            Self::Fixed(_) => true,
            Self::ElementType(of) | Self::I1Like(of) | Self::Parameter(of, _) => of.depends_only_on(known),
            Self::Computed(types) => types.inputs.iter().all(|place| known.contains(place)),
            Self::Concat(parts) => parts.iter().all(|part| part.depends_only_on(known)),
        }
    }

    /// Whether it is exactly one type in any valid op.
    pub(crate) fn is_single(&self, op: &Op) -> bool {
        match self {
            Self::Place(place) => op.has_one_type(*place),
            Self::Fixed(_) => true,
            Self::ElementType(of) | Self::I1Like(of) => of.is_single(op),
            Self::Parameter(of, parameter) => !parameter.is_list && of.is_single(op),
            Self::Concat(_) => false,
            Self::Computed(types) => !types.is_list,
        }
    }
}

impl Op {
    pub(crate) fn has_one_type(&self, place: Place) -> bool {
        match place {
            Place::Attribute(index) => {
                matches!(self.attributes[index].presence, Presence::Required | Presence::Defaulted(_))
            }
            _ => self.value_field(place).is_some_and(|field| field.arity == Arity::Single),
        }
    }

    /// The first relation that says which types `target` has.
    pub(crate) fn derivation_of(&self, target: Place) -> Option<&Derivation> {
        self.relations.iter().find_map(|relation| match &relation.kind {
            RelationKind::Derived(derivation) if derivation.target == target => Some(derivation),
            _ => None,
        })
    }

    /// Steps that give the types of as many of `wanted` as can be had from those of `known`, each
    /// using only what comes before it. The number of an operand's values counts as known.
    pub(crate) fn solve(&self, known: &[Place], wanted: &[Place]) -> Vec<Derivation> {
        let mut known = known.to_vec();
        let mut steps = Vec::new();
        loop {
            let mut open = wanted.iter().filter(|place| !known.contains(place));
            let Some(step) = open.find_map(|&target| self.derive(target, &known)) else { return steps };
            known.push(step.target);
            steps.push(step);
        }
    }

    fn derive(&self, target: Place, known: &[Place]) -> Option<Derivation> {
        let for_each = |source| Derivation { target, source, for_each: true };
        if self.has_mistakes {
            return Some(Derivation { target, source: TypeExpr::Concat(Vec::new()), for_each: false });
        }
        let fixed = self.value_field(target).and_then(|field| field.constraint.build.clone());
        let related = self.relations.iter().filter_map(|relation| match &relation.kind {
            RelationKind::Same(Aspect::Type, places) if places.contains(&target) => {
                let source = places.iter().find(|&&place| known.contains(&place) && self.has_one_type(place))?;
                Some(for_each(TypeExpr::Place(*source)))
            }
            RelationKind::Derived(rule) if rule.target == target => Some(rule.clone()),
            RelationKind::Derived(rule) => self.invert(rule, target),
            RelationKind::Same(..) => None,
        });
        let has_known_count = matches!(target, Place::Operand(_)) || self.has_one_type(target);
        (fixed.map(|build| for_each(TypeExpr::Fixed(build))).into_iter().chain(related))
            .find(|step| step.source.depends_only_on(known) && (has_known_count || !step.for_each))
    }

    /// `a = b` says what `b` is, too.
    fn invert(&self, rule: &Derivation, target: Place) -> Option<Derivation> {
        let is_plain = matches!(rule.source, TypeExpr::Place(place) if place == target);
        (is_plain && (!rule.for_each || self.has_one_type(rule.target))).then_some(Derivation {
            target,
            source: TypeExpr::Place(rule.target),
            for_each: rule.for_each,
        })
    }

    /// The steps by which a builder finds result types from operands and attributes.
    pub(crate) fn solve_for_builders(&self) -> Vec<Derivation> {
        let mut known = self.operand_places().chain(self.attribute_places()).collect_vec();
        let (results, mut steps) = (self.result_places().collect_vec(), Vec::new());
        // A result that must be given may settle later ones.

        for &result in &results {
            let found = self.solve(&known, &results);
            known.extend(found.iter().map(|step| step.target).chain([result]));
            steps.extend(found);
        }
        steps
    }
}
