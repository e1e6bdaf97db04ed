//! Finding the instances of an op: those that verify, and those that break one check.

use super::case::Case;
use super::draft::{Draft, Shape};
use super::draw::shapes;
use super::goal::Goal;
use super::nest::{self, Nest};
use super::samples::Samples;
use super::search::{Search, Space};
use super::vary::Constants;
use super::{Report, Suite};
use crate::context::Context;
use crate::context::def::{Derivation, Dialect, OpDef, Relation, RelationKind, TypeExpr};
use crate::support::diagnostic::{Diagnostic, Result};

/// How often types and attributes are drawn for one shape before it is given up.
const DRAWS: usize = 60;
/// The steps of a search for an op's first instance, or for one that breaks a check.
const STEPS: usize = 6000;
/// Those for each further shape. They are fewer, since the checks rule many shapes out.
const STEPS_PER_SHAPE: usize = 500;
/// An op with more shapes than this shares out the draws and the steps that this many would get.
const ORDINARY_SHAPES: usize = 16;

/// What each of `shapes` gets, of the `effort` that one shape of an ordinary op gets.
fn share_of(effort: usize, shapes: &[Shape]) -> usize {
    (effort * ORDINARY_SHAPES).div_ceil(shapes.len().max(ORDINARY_SHAPES))
}

pub(super) struct Finder<'a> {
    cx: &'a Context,
    dialects: &'a [Dialect],
    samples: &'a Samples,
    def: &'static OpDef,
    nest: Nest,
}

impl<'a> Finder<'a> {
    pub(super) fn new(suite: &'a Suite, def: &'static OpDef, samples: &'a Samples) -> Self {
        Self { cx: &suite.cx, dialects: &suite.dialects, samples, def, nest: Nest::new(&suite.cx, def, samples) }
    }

    /// Instances in as many shapes as can be found, the fullest first.
    ///
    /// # Errors
    /// If there is none, and no example either.
    pub(super) fn valid(&self, examples: &[Case]) -> Result<Vec<Case>> {
        let shapes = shapes(self.def);
        let mut found: Vec<_> = self.draw(&shapes);
        let mut seeds = self.drafts(examples.iter().chain(found.iter().flatten()));
        let is_settled = found.iter().all(Option::is_some) || (!seeds.is_empty() && !self.has_rules());
        if !is_settled {
            let space = self.space();
            let mut first = None;
            if seeds.is_empty() {
                let mut search = Search::new(&space, Goal::MeetAll, &[], None);
                let case = search.run(STEPS).map_err(|obstacle| self.untested(obstacle))?;
                seeds = self.drafts([&case]);
                first = Some(case);
            }
            for (shape, case) in shapes.iter().zip(&mut found).filter(|(_, case)| case.is_none()) {
                *case = Search::new(&space, Goal::MeetAll, &seeds, Some(shape))
                    .run(share_of(STEPS_PER_SHAPE, &shapes))
                    .ok();
            }
            found.push(first);
        }
        Ok(found.into_iter().flatten().collect())
    }

    /// Demands the error of each check, for an instance that is made from one of `valid` to break it.
    pub(super) fn break_checks(&self, valid: &[Case], report: &mut Report) -> Result<()> {
        if self.def.checks.is_empty() {
            return Ok(());
        }
        let (space, seeds) = (self.space(), self.drafts(valid));
        for (index, check) in self.def.checks.iter().enumerate() {
            // A search that fails takes all its steps, so one that is likely to fail gets few.
            let reads_operand = Constants::of(self.cx, self.samples, [check]).reads_operand;
            let search = |goal| {
                let is_likely = matches!(goal, Goal::BreakFirst(_)) && !reads_operand;
                Search::new(&space, goal, &seeds, None).run(if is_likely { STEPS / 2 } else { STEPS / 20 }).ok()
            };
            let Some(case) = Goal::breaking(index).into_iter().find_map(search) else {
                report.add_unbroken(self.def.name, check);
                continue;
            };
            let accepted =
                || format!("this breaks the check '{}', but it verifies\n{}", check.text, case.generic_text());
            report.refusals.push(case.root.verify(&case.ir).err().ok_or_else(|| Diagnostic::error(accepted()))?);
        }
        Ok(())
    }

    /// For each shape, the first draw that verifies.
    fn draw(&self, shapes: &[Shape]) -> Vec<Option<Case>> {
        let valid = |shape: &[usize], seed| {
            let case = nest::build(self.cx, &self.nest.draw(self.cx, shape, seed)?).ok()?;
            case.verify().is_ok().then_some(case)
        };
        // A draw that worked for one shape is likely to work for the next.
        let (mut lucky, draws) = (0, share_of(DRAWS, shapes) as u64);
        let make = |shape: &Shape| {
            std::iter::once(lucky).chain(0..draws).find_map(|seed| valid(shape, seed).inspect(|_| lucky = seed))
        };
        shapes.iter().map(make).collect()
    }

    /// Whether a search has something to steer by.
    fn has_rules(&self) -> bool {
        let is_computed = |relation: &Relation| {
            matches!(relation.kind, RelationKind::Derived(Derivation { source: TypeExpr::Computed(_), .. }))
        };
        self.nest.0.iter().any(|level| !level.def.checks.is_empty() || level.def.relations.iter().any(is_computed))
    }

    fn space(&self) -> Space<'_> {
        Space::new(self.cx, self.dialects, self.samples, &self.nest)
    }

    fn drafts<'c>(&self, cases: impl IntoIterator<Item = &'c Case>) -> Vec<Draft> {
        cases.into_iter().map(|case| Draft::of(&case.ir, case.op, self.def)).collect()
    }

    fn untested(&self, obstacle: Option<String>) -> Diagnostic {
        let message = format!("'{}' is not tested: no instance made from its constraints verifies", self.def.name);
        let error = obstacle.iter().fold(Diagnostic::error(message), Diagnostic::note);
        error.note("add an example to the `examples` in its spec")
    }
}
