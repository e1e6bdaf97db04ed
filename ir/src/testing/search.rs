//! The search for an instance of an op, steered by its checks and relations.

use super::case::Case;
use super::construct::distinct;
use super::draft::{Draft, Shape, bounds, places, with_inputs_of};
use super::draw::{Candidates, shapes};
use super::goal::{Goal, WRONG, error_of};
use super::nest::{self, Nest};
use super::samples::Samples;
use super::vary::{Constants, Varier};
use super::walk::{self, Problem, Random, Verdict};
use super::wrapper;
use crate::context::def::{Arity, AttrRole, AttributeId, Dialect, OpDef, Place, Presence, Trait, TraitUse};
use crate::context::rule::Inputs;
use crate::context::{Context, Type};
use crate::prelude::traits::{ParentOneOf, Terminator};
use crate::support::diagnostic::Diagnostic;

/// The most blocks, regions or successors that a field is given.
const MOST_BLOCKS: usize = 4;

/// What the searches for one op choose from.
pub(super) struct Space<'a> {
    cx: &'a Context,
    samples: &'a Samples,
    nest: &'a Nest,
    shapes: Vec<Shape>,
    constants: Constants,
    /// For each level of the nest and each of its values, the types that are built from the constraint.
    built: Vec<Vec<Vec<Type>>>,
    /// For each level, the ops that can end its blocks.
    terminators: Vec<Vec<&'static str>>,
}

impl<'a> Space<'a> {
    pub(super) fn new(cx: &'a Context, dialects: &[Dialect], samples: &'a Samples, nest: &'a Nest) -> Self {
        let defs = || nest.0.iter().map(|level| level.def);
        let built = |def: &'static OpDef| {
            let fields = def.operands.iter().chain(def.results);
            fields.map(|field| samples.constructor(cx).types(&[&field.constraint.predicate])).collect()
        };
        Self {
            cx,
            samples,
            nest,
            shapes: shapes(nest.0[0].def),
            constants: Constants::of(cx, samples, defs().flat_map(|def| def.checks)),
            built: defs().map(built).collect(),
            terminators: defs().map(|def| terminators(dialects, def)).collect(),
        }
    }
}

/// The terminators that need only operands, and that name `owner` as a parent or are of its dialect.
fn terminators(dialects: &[Dialect], owner: &OpDef) -> Vec<&'static str> {
    let suits = |def: &&OpDef| {
        let is_allowed = match TraitUse::find(def.traits, ParentOneOf::def()) {
            Some(parents) => parents.args[0].strs().contains(&owner.name),
            None => def.name.split('.').next() == owner.name.split('.').next(),
        };
        let is_plain = def.results.is_empty() && def.regions.is_empty() && def.successors.is_empty();
        let needs_attribute = def.attributes.iter().any(|field| matches!(field.presence, Presence::Required));
        is_allowed && is_plain && !needs_attribute && TraitUse::find(def.traits, Terminator::def()).is_some()
    };
    let ops = dialects.iter().flat_map(|dialect| dialect.def().ops.iter());
    distinct(ops.filter(suits).map(|def| def.name).chain([wrapper::YIELD]))
}

/// The error that some instances got, though they met the rules.
struct Refusal {
    message: String,
    count: usize,
    case: Option<Case>,
}

pub(super) struct Search<'a> {
    space: &'a Space<'a>,
    goal: Goal,
    /// Drafts that verify, to start from.
    seeds: &'a [Draft],
    /// If there is one, just the fields that are present in it must be.
    shape: Option<&'a Shape>,
    refusals: Vec<Refusal>,
}

impl<'a> Search<'a> {
    pub(super) fn new(space: &'a Space<'a>, goal: Goal, seeds: &'a [Draft], shape: Option<&'a Shape>) -> Self {
        Self { space, goal, seeds, shape, refusals: Vec::new() }
    }

    /// Gives an instance that reaches the goal, or else says what stood in the way.
    pub(super) fn run(&mut self, steps: usize) -> Result<Case, Option<String>> {
        walk::solve(self, steps).map_err(|closest| self.obstacle(closest))
    }

    fn obstacle(&self, closest: Option<Vec<Draft>>) -> Option<String> {
        let cx = self.space.cx;
        let with_text = |message: String, case: Option<&Case>| match case {
            Some(case) => format!("{message}\n{}", case.generic_text().trim_end()),
            None => message,
        };
        if let Some(unmet) = self.space.nest.0.iter().find_map(Candidates::unmet_constraint) {
            return Some(unmet);
        }
        // One instance can be refused by bad luck, so the error that comes up most often says most.
        if let Some(Refusal { message, case, .. }) = self.refusals.iter().max_by_key(|refusal| refusal.count) {
            return Some(with_text(format!("the commonest error is: {message}"), case.as_ref()));
        }
        let drafts = closest?;
        let case = nest::build(cx, &drafts);
        let failed_check = drafts.iter().find_map(|draft| {
            let mut checks = draft.def.checks.iter();
            let check = draft.with_inputs(cx, |op| checks.find(|&check| check.run(cx, Inputs::Op(op)).is_err()))?;
            Some(format!("the search was stopped by the check '{}' of '{}'", check.text, draft.def.name))
        });
        let message = failed_check.or_else(|| {
            let error = case.as_ref().map_or_else(|error| Some(error.clone()), |case| case.verify().err());
            Some(format!("the closest instance gets the error: {}", error?.message()))
        });
        Some(with_text(message?, case.as_ref().ok()))
    }

    fn refuse(&mut self, error: &Diagnostic, case: Option<Case>) -> Verdict<Case> {
        match self.refusals.iter_mut().find(|refusal| refusal.message == error.message()) {
            Some(refusal) => refusal.count += 1,
            None => self.refusals.push(Refusal { message: error.message().to_owned(), count: 1, case }),
        }
        Verdict::Refused
    }

    /// How many fields are present though the shape has them absent, or the other way round.
    fn misfit_count(&self, draft: &Draft) -> usize {
        let Some(wanted) = self.shape else { return 0 };
        let first_slot = draft.def.operands.len() + draft.def.results.len();
        let is_sizes = |field: usize| {
            let attribute = field.checked_sub(first_slot).and_then(|slot| draft.def.attributes.get(slot));
            attribute.is_some_and(|attribute| attribute.role == AttrRole::SegmentSizes)
        };
        let counts = draft.shape().into_iter().zip(wanted).enumerate();
        counts.filter(|&(field, (found, &wanted))| (found == 0) != (wanted == 0) && !is_sizes(field)).count()
    }
}

impl Problem for Search<'_> {
    /// The op, and its parents.
    type State = Vec<Draft>;
    type Answer = Case;

    fn start(&mut self, round: usize) -> Option<Vec<Draft>> {
        let Space { cx, nest, ref shapes, .. } = *self.space;
        if !self.seeds.is_empty() && round.is_multiple_of(2) {
            let closest = self.seeds.iter().min_by_key(|draft| self.misfit_count(draft)).filter(|_| round == 0);
            return nest.around(cx, closest.unwrap_or(&self.seeds[round / 2 % self.seeds.len()]).clone(), round as u64);
        }
        let mut drafts = nest.draw(cx, self.shape.unwrap_or(&shapes[round % shapes.len().min(3)]), round as u64)?;
        drafts.iter_mut().for_each(|draft| draft.follow(cx, None));
        Some(drafts)
    }

    fn change(&mut self, drafts: &mut Vec<Draft>, random: &mut Random) -> Option<()> {
        let Space { cx, samples, ref constants, .. } = *self.space;
        let level = if random.one_in(2) { 0 } else { random.below(drafts.len()) };
        let attributes = drafts.iter().flat_map(|draft| draft.slots.iter().flatten());
        let mut others: Vec<_> = attributes.filter_map(|attribute| attribute.related_type(cx)).collect();
        others.extend(drafts.iter().flat_map(|draft| draft.types.iter().flatten()));
        let varier = Varier { cx, samples, constants, others: &others, random };
        Change { space: self.space, level, draft: &mut drafts[level], varier }.make()
    }

    fn judge(&mut self, drafts: &Vec<Draft>) -> Verdict<Case> {
        let cx = self.space.cx;
        let mut distance = 4 * WRONG * self.misfit_count(&drafts[0]) as u64;
        for (level, draft) in drafts.iter().enumerate() {
            let goal = if level == 0 { self.goal } else { Goal::MeetAll };
            distance += draft.with_inputs(cx, |inputs| goal.distance(cx, draft.def.checks, Inputs::Op(inputs)));
            distance += WRONG * draft.underived_count(cx, goal.broken().is_none()) as u64;
        }
        if distance > 0 {
            return Verdict::Far(distance);
        }
        let case = match nest::build(cx, drafts) {
            Ok(case) => case,
            Err(error) => return self.refuse(&error, None),
        };
        let expected = self.goal.broken().map(|index| {
            with_inputs_of(&case.ir, case.op, |op| error_of(cx, &drafts[0].def.checks[index], Inputs::Op(op)))
        });
        match (case.verify(), expected) {
            // One that breaks a check and verifies all the same is the very fault that the test is for.
            (Ok(()), None | Some(Some(_))) => Verdict::Found(case),
            (Ok(()), Some(None)) => Verdict::Refused,
            (Err(error), Some(Some(expected))) if error.message().ends_with(&expected) => Verdict::Found(case),
            (Err(error), _) => self.refuse(&error, Some(case)),
        }
    }
}

/// One change to one field of a draft, which keeps to the field's constraint.
struct Change<'a> {
    space: &'a Space<'a>,
    level: usize,
    draft: &'a mut Draft,
    varier: Varier<'a>,
}

impl Change<'_> {
    fn make(mut self) -> Option<()> {
        let (types, slots) = (self.draft.types.len(), self.draft.slots.len());
        let has_blocks = !self.draft.regions.is_empty() || !self.draft.successors.is_empty();
        let changed = match self.varier.random.below(types + slots + usize::from(has_blocks)) {
            index if index < types => self.types(index).map(|()| places(self.draft.def).nth(index)),
            index if index < types + slots => {
                self.attribute(index - types).map(|()| Some(Place::Attribute(AttributeId(index - types))))
            }
            _ => self.blocks().map(|()| None),
        };
        self.draft.follow(self.space.cx, changed?);
        Some(())
    }

    fn types(&mut self, index: usize) -> Option<()> {
        let (listed, built) = (self.space.nest.0[self.level].types.get(index), self.space.built[self.level].get(index));
        let item = |varier: &mut Varier<'_>, now: Option<Type>| match listed.zip(built) {
            Some((listed, built)) if now.is_none() || varier.random.one_in(5) => {
                let candidates = if varier.random.one_in(2) { listed } else { built };
                varier.random.pick(candidates)
            }
            _ => varier.type_item(now),
        };
        let now = &self.draft.types[index];
        let types = match self.draft.field(index).map(|field| field.arity) {
            Some(Arity::Single) => vec![item(&mut self.varier, now.first().copied())?],
            _ if self.varier.random.one_in(8) => self.varier.random.pick(&self.draft.types)?.to_vec(),
            _ => self.varier.list(now, &item)?,
        };
        self.draft.set_types(self.space.cx, index, types.into())
    }

    fn attribute(&mut self, slot: usize) -> Option<()> {
        let field = Some(&self.draft.def.attributes[slot]).filter(|field| field.role != AttrRole::SegmentSizes)?;
        let value = match (self.draft.slots[slot], self.varier.random.below(8)) {
            (Some(_), 0) if !matches!(field.presence, Presence::Required) => None,
            (None, _) | (_, 1) => Some(self.varier.random.pick(&self.space.nest.0[self.level].attributes[slot])?),
            (_, 2) => Some(self.varier.random.pick(&self.draft.slots)??),
            (Some(now), _) => Some(self.varier.attribute(now)?),
        };
        let cx = self.space.cx;
        // A default that need not be stored is not printed either, and so would not read back.
        let value =
            value.filter(|_| !matches!(field.presence, Presence::OptionalDefaulted(_)) || value != field.default(cx));
        value.is_none_or(|value| field.constraint.admits_attribute(cx, value)).then(|| self.draft.slots[slot] = value)
    }

    /// Changes the terminator, or the number of blocks, regions or successors.
    fn blocks(&mut self) -> Option<()> {
        let (draft, random) = (&mut *self.draft, &mut *self.varier.random);
        if !draft.regions.is_empty() && random.one_in(3) {
            draft.terminator = random.pick(&self.space.terminators[self.level])?;
            return Some(());
        }
        let fields = draft.regions.len() + draft.successors.len();
        let (index, bounds) = (random.below(fields), bounds(draft.def));
        let (fewest, _) = *bounds.get(bounds.len() - fields + index)?;
        let count = draft.regions.iter_mut().chain(&mut draft.successors).nth(index)?;
        // Only a single successor must be there, and it stays single.
        (fewest == 0).then(|| *count = random.below(MOST_BLOCKS + 1))
    }
}
