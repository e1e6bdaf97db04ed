//! Relations between an op's types, and solving them for the types that are not given.

use std::rc::Rc;

use super::{Arity, Build, Item, Op, Presence};
use crate::lists::CollectVec;

/// A part of an op that has a list of types. Numbers count fields, not values.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Place {
    Operand(usize),
    Result(usize),
    Attribute(usize),
    Arguments(usize),
    Yields(usize),
}

#[derive(Clone)]
pub(crate) enum TypeExpr {
    Place(Place),
    Fixed(Build),
    ElementType(Box<TypeExpr>),
    I1Like(Box<TypeExpr>),
    Parameter { of: Box<TypeExpr>, class: Rc<Item>, index: usize, is_list: bool },
    Concat(Vec<TypeExpr>),
}

/// Says which types a place has.
#[derive(Clone)]
pub(crate) struct Derivation {
    pub(crate) target: Place,
    pub(crate) source: TypeExpr,
    /// Whether the source is one type that every value of the target has.
    pub(crate) for_each: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Aspect {
    Type,
    ElementType,
    Shape,
    Rank,
    ElementCount,
}

pub(crate) enum Rule {
    Same(Aspect, Vec<Place>),
    Derived(Derivation),
}

pub(crate) struct Relation {
    pub(crate) rule: Rule,
    pub(crate) message: Option<String>,
    /// If not, it serves only the parser and the builders.
    pub(crate) is_verified: bool,
    /// As the op's own spec writes it; `None` for a trait's.
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the reference page shows it"))]
    pub(crate) spelling: Option<String>,
}

impl TypeExpr {
    pub(crate) fn depends_only_on(&self, known: &[Place]) -> bool {
        match self {
            Self::Place(place) => known.contains(place),
            Self::Fixed(_) => true,
            Self::ElementType(of) | Self::I1Like(of) | Self::Parameter { of, .. } => of.depends_only_on(known),
            Self::Concat(parts) => parts.iter().all(|part| part.depends_only_on(known)),
        }
    }

    /// Whether it is exactly one type in any valid op.
    pub(crate) fn is_single(&self, op: &Op) -> bool {
        match self {
            Self::Place(place) => op.has_one_type(*place),
            Self::Fixed(_) => true,
            Self::ElementType(of) | Self::I1Like(of) => of.is_single(op),
            Self::Parameter { of, is_list, .. } => !is_list && of.is_single(op),
            Self::Concat(_) => false,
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
        if self.is_damaged {
            return Some(Derivation { target, source: TypeExpr::Concat(Vec::new()), for_each: false });
        }
        let fixed = self.value_field(target).and_then(|field| field.constraint.build.clone());
        let related = self.relations.iter().filter_map(|relation| match &relation.rule {
            Rule::Same(Aspect::Type, places) if places.contains(&target) => {
                let source = places.iter().find(|&&place| known.contains(&place) && self.has_one_type(place))?;
                Some(for_each(TypeExpr::Place(*source)))
            }
            Rule::Derived(rule) if rule.target == target => Some(rule.clone()),
            Rule::Derived(rule) => self.invert(rule, target),
            Rule::Same(..) => None,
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
    pub(crate) fn built_results(&self) -> Vec<Derivation> {
        let operands = (0..self.operands.len()).map(Place::Operand);
        let known = operands.chain((0..self.attributes.len()).map(Place::Attribute)).collect_vec();
        let results = (0..self.results.len()).map(Place::Result).collect_vec();
        // A result that must be given may settle later ones.
        let (mut known, mut steps) = (known, Vec::new());
        for &result in &results {
            let found = self.solve(&known, &results);
            known.extend(found.iter().map(|step| step.target).chain([result]));
            steps.extend(found);
        }
        steps
    }
}
