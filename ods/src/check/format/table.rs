//! A checked format as the runtime's steps, in which each space is a step of its own.

use super::step::{Branch, Count, Lead, Step, StepKind, Value};
use crate::model::DirectiveHost;
use crate::support::CollectVec;
use crate::syntax::format::White;
use crate::tables::{self, Anchor, OpDirectiveRef, ParametricDirectiveRef, StepId};

pub(super) fn steps(steps: &[Step]) -> Vec<tables::Step> {
    steps.iter().flat_map(step).collect_vec()
}

/// Where the step at `at` ends up among those of the table.
pub(super) fn position(steps: &[Step], at: StepId) -> StepId {
    let length = |step: &Step| match (step.lead, &step.kind) {
        (_, StepKind::White(White::Nothing)) => 0,
        (Lead::Nothing, _) | (Lead::Space, StepKind::Literal(_)) | (_, StepKind::Struct(_)) => 1,
        _ => 2,
    };
    StepId(steps[..=at.0].iter().map(length).sum::<usize>() - 1)
}

/// What leads `step`, and the step itself.
fn step(step: &Step) -> Vec<tables::Step> {
    let lead = match (step.lead, &step.kind) {
        (Lead::Space, StepKind::Literal(text)) => return vec![tables::Step::SpacedLiteral(text.clone())],
        (Lead::Nothing, _) => Vec::new(),
        (Lead::Space, _) => vec![tables::Step::Space],
        (Lead::Gap, _) => vec![tables::Step::Gap],
    };
    let itself = match &step.kind {
        StepKind::Literal(text) => tables::Step::Literal(text.clone()),
        StepKind::White(White::Nothing) => return Vec::new(),
        StepKind::White(White::Space) => tables::Step::Space,
        StepKind::White(White::Newline) => tables::Step::Newline,
        StepKind::Value(Value { item, count, any, more, .. }) => match count {
            Count::One | Count::Greedy => tables::Step::One(item.clone()),
            Count::Maybe => tables::Step::Maybe(item.clone(), any.clone()),
            Count::List | Count::Separated(_) => tables::Step::List(item.clone(), any.clone(), more.clone()),
        },
        StepKind::Flag(attribute) => tables::Step::Flag(*attribute),
        StepKind::Group(group) => {
            let anchor = match group.anchor {
                Anchor::Then(at) => Anchor::Then(position(&group.then.steps, at)),
                Anchor::Otherwise(at) => Anchor::Otherwise(position(&group.otherwise, at)),
                other => other,
            };
            tables::Step::Group(anchor, branch(&group.then), steps(&group.otherwise))
        }
        StepKind::Clauses(clauses) => tables::Step::Clauses(clauses.iter().map(branch).collect_vec()),
        StepKind::Struct(fields) => {
            let members = fields.members.iter().map(|member| tables::Member {
                name: member.name.clone(),
                is_required: member.is_required,
                value: steps(&member.value),
            });
            // The space before it is only printed if a member is.
            return vec![tables::Step::Struct(lead, members.collect_vec(), Box::new(fields.guards.clone()))];
        }
        StepKind::Derive(derivations) => tables::Step::Derive(derivations.clone()),
        StepKind::Custom(DirectiveHost::Op, entry, args) => {
            tables::Step::OpDirective(OpDirectiveRef(entry.clone()), args.clone())
        }
        StepKind::Custom(DirectiveHost::Parametric, entry, args) => {
            tables::Step::ParametricDirective(ParametricDirectiveRef(entry.clone()), args.clone())
        }
    };
    lead.into_iter().chain([itself]).collect_vec()
}

fn branch(branch: &Branch) -> tables::Branch {
    tables::Branch { guard: branch.guard.clone(), steps: steps(&branch.steps) }
}
