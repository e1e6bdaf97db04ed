//! The checks that a kind of op needs beyond its table, worked out once and put in order.

use super::cache::Cache;
use super::{discardable, relations, table};
use crate::context::def::{InferHook, OpDef, Relation, Trait, TraitDef, TraitUse};
use crate::context::plan::{Plan, PlanStep};
use crate::context::{Context, OpInfo, Type};
use crate::graph::field::TypeList;
use crate::graph::{Ir, Op, OpState};
use crate::prelude::interfaces::FunctionLike;
use crate::prelude::traits::{Elementwise, NoRegionArguments, ParentOneOf, SingleBlock};
use crate::support::diagnostic::Result;

/// When a trait is checked. This only decides which of an op's several faults is reported.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    BeforeConstraints,
    AfterRelations,
    AfterInterfaces,
}

impl Turn {
    fn of(used: &TraitUse) -> Self {
        let is = |def: &TraitDef| std::ptr::eq(used.def, def);
        if is(ParentOneOf::def()) || is(SingleBlock::def()) || is(NoRegionArguments::def()) {
            Self::BeforeConstraints
        } else if is(Elementwise::def()) {
            Self::AfterInterfaces
        } else {
            Self::AfterRelations
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    BeforeRegions,
    AfterRegions,
}

impl Phase {
    fn hook<Hook>(self, before_regions: Option<Hook>, after_regions: Option<Hook>) -> Option<Hook> {
        match self {
            Self::BeforeRegions => before_regions,
            Self::AfterRegions => after_regions,
        }
    }

    fn add_traits(self, def: &'static OpDef, turn: Turn, checks: &mut Vec<PlanStep>) {
        for used in def.traits {
            if let Some(hook) = self.hook(used.def.hooks.verify, used.def.hooks.verify_regions)
                && Turn::of(used) == turn
            {
                let is_about_types = std::ptr::eq(used.def, Elementwise::def());
                checks.push(if is_about_types { PlanStep::TypeTrait(hook) } else { PlanStep::Trait(hook, used.args) });
            }
        }
    }

    fn verifies(self, relation: &Relation) -> bool {
        relation.is_verified && relations::is_about_yields(relation) == (self == Self::AfterRegions)
    }

    /// A check says better than a computed type what is wrong, so checks come first.
    fn add_rules(self, def: &'static OpDef, checks: &mut Vec<PlanStep>) {
        let own = def.checks.iter().filter(|check| check.yields.is_empty() == (self == Self::BeforeRegions));
        checks.extend(own.map(|check| PlanStep::Check(def, check)));
        let computed =
            def.relations.iter().filter(|relation| self.verifies(relation) && relations::is_computed(relation));
        checks.extend(computed.map(|relation| PlanStep::Relation(def, relation)));
    }

    fn add_relations(self, def: &'static OpDef, checks: &mut Vec<PlanStep>) {
        for relation in def.relations {
            if self.verifies(relation) && !relations::is_computed(relation) {
                checks.push(PlanStep::Relation(def, relation));
            }
        }
    }

    fn add_all(self, info: &OpInfo, def: &'static OpDef, checks: &mut Vec<PlanStep>) {
        self.add_traits(def, Turn::BeforeConstraints, checks);
        match self {
            Self::BeforeRegions => {
                self.add_relations(def, checks);
                self.add_traits(def, Turn::AfterRelations, checks);
            }
            // A wrong terminator is a better error than its operands.
            Self::AfterRegions => {
                self.add_traits(def, Turn::AfterRelations, checks);
                self.add_relations(def, checks);
                checks.extend(def.hooks.infer.map(PlanStep::Inference));
            }
        }
        for used in &info.interfaces {
            checks.extend(self.hook(used.def.hooks.verify, used.def.hooks.verify_regions).map(PlanStep::Hook));
        }
        self.add_traits(def, Turn::AfterInterfaces, checks);
        self.add_rules(def, checks);
        checks.extend(self.hook(def.hooks.verify, def.hooks.verify_regions).map(PlanStep::Hook));
    }
}

impl Plan {
    #[inline]
    fn of(ir: &Ir, op: Op) -> &Self {
        op.name(ir).info(ir).plan.get_or_init(|| Self::new(ir, op))
    }

    fn new(ir: &Ir, op: Op) -> Self {
        let info = op.name(ir).info(ir);
        let (mut checks, checks_discardable) = (Vec::new(), discardable::are_checked(ir));
        if checks_discardable {
            checks.push(PlanStep::Hook(discardable::check_op));
        }
        let mut before_regions = checks.len();
        if let Some(def) = info.def {
            Phase::BeforeRegions.add_all(info, def, &mut checks);
            if checks_discardable && ir.cast::<FunctionLike>(op).is_some() {
                checks.push(PlanStep::Hook(discardable::check_signature));
            }
            before_regions = checks.len();
            Phase::AfterRegions.add_all(info, def, &mut checks);
        }
        let has_signature = info.def.is_some_and(|def| def.regions.is_empty());
        let (of_signature, of_surroundings) =
            checks.iter().partition(|step| has_signature && step.reads_only_signature());
        Self { checks, before_regions, of_signature, of_surroundings }
    }
}

/// Which of the checks of an op with no regions are still to be run.
#[derive(Clone, Copy, Default)]
pub(super) enum Checks {
    All,
    /// Those [of its signature](check_signature) are known to hold.
    #[default]
    OfSurroundings,
}

/// The checks that read only the types and attributes of an op that meets its table.
pub(super) fn check_signature(ir: &Ir, op: Op) -> Result<()> {
    run_all(ir, op, &Plan::of(ir, op).of_signature)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn check_before_regions(ir: &Ir, op: Op) -> Result<()> {
    let plan = Plan::of(ir, op);
    run_all(ir, op, &plan.checks[..plan.before_regions])
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn check_after_regions(ir: &Ir, op: Op) -> Result<()> {
    let plan = Plan::of(ir, op);
    run_all(ir, op, &plan.checks[plan.before_regions..])
}

/// Both phases, for an op with no regions between them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn check_whole(ir: &Ir, op: Op, checks: Checks) -> Result<()> {
    let plan = Plan::of(ir, op);
    let steps = match checks {
        Checks::All => &plan.checks,
        Checks::OfSurroundings => &plan.of_surroundings,
    };
    run_all(ir, op, steps)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn run_all(ir: &Ir, op: Op, checks: &[PlanStep]) -> Result<()> {
    for check in checks {
        check.run(ir, op)?;
    }
    Ok(())
}

/// The op's table, and those of its other checks that are safe among ops which do not meet theirs.
#[cold]
pub(super) fn check_without_hooks(ir: &Ir, op: Op) -> Result<()> {
    let Some(def) = op.def(ir) else { return Ok(()) };
    table::check_counts(ir, op, def)?;
    let (mut traits, mut relations) = (Vec::new(), Vec::new());
    Phase::BeforeRegions.add_traits(def, Turn::BeforeConstraints, &mut traits);
    Phase::BeforeRegions.add_relations(def, &mut relations);
    run_all(ir, op, &traits)?;
    Cache::with(ir, |cache| table::check_constraints(ir, op, def, cache))?;
    run_all(ir, op, &relations)
}

/// The relations and checks of an op that meets its table.
#[cfg(feature = "passes")]
pub(super) fn check_rules(ir: &Ir, op: Op) -> Result<()> {
    let is_rule = |step: &&PlanStep| matches!(step, PlanStep::Relation(..) | PlanStep::Check(..));
    Plan::of(ir, op).checks.iter().filter(is_rule).try_for_each(|step| step.run(ir, op))
}

impl PlanStep {
    fn reads_only_signature(&self) -> bool {
        match *self {
            Self::TypeTrait(_) => true,
            Self::Relation(_, relation) => relations::relates_only_fields(relation),
            Self::Check(_, check) => relations::reads_only_fields(&check.condition),
            Self::Trait(..) | Self::Hook(_) | Self::Inference(_) => false,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(&self, ir: &Ir, op: Op) -> Result<()> {
        let result = match *self {
            Self::Trait(hook, args) => hook(ir, op, args),
            Self::TypeTrait(hook) => hook(ir, op, &[]),
            Self::Relation(def, relation) => relations::check(ir, op, def, relation),
            Self::Check(def, check) => relations::run_check(ir, op, def, check),
            Self::Hook(hook) => hook(ir, op),
            Self::Inference(infer) => check_inference(ir, op, infer),
        };
        // A hook may give an error that has no place, such as that of a type's constructor.
        result.map_err(|error| error.or_at_op(ir, op))
    }
}

#[inline(never)]
fn check_inference(ir: &Ir, op: Op, infer: InferHook) -> Result<()> {
    let error = match infer(ir, &OpState::of(ir, op)) {
        Ok(inferred) if op.result_types(ir).eq(inferred.iter().copied()) => return Ok(()),
        Ok(inferred) => {
            let (inferred, found) = (quoted(ir, &inferred), quoted(ir, &op.result_types(ir).collect::<TypeList>()));
            let fault = "are incompatible with return type(s) of operation";
            op.error(ir, format_args!("inferred type(s) {inferred} {fault} {found}"))
        }
        Err(error) => error,
    };
    Err(error.and(op.error(ir, "failed to infer returned types")))
}

fn quoted(cx: &Context, types: &[Type]) -> String {
    types.iter().map(|ty| format!("'{}'", ty.display(cx))).collect::<Vec<_>>().join(", ")
}
