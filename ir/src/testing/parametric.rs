//! Looking for parameters of a type or an attribute that meet its checks, or that break one.

use super::Report;
use super::goal::{Goal, error_of};
use super::samples::Samples;
use super::vary::{Constants, Varier};
use super::walk::{self, Problem, Random, Verdict};
use crate::context::def::{ParametricDef, Sort};
use crate::context::rule::Inputs;
use crate::context::{Context, Param, TypeOrAttr};
use crate::support::diagnostic::{Diagnostic, Result};

const STEPS: usize = 3000;

type Params = Vec<Param<'static>>;

struct Search<'a> {
    cx: &'a Context,
    samples: &'a Samples,
    def: &'static ParametricDef,
    constants: Constants,
    goal: Goal,
}

impl Problem for Search<'_> {
    type State = Params;
    type Answer = Params;

    fn start(&mut self, round: usize) -> Option<Params> {
        self.samples.params(self.cx, self.def, round)
    }

    fn change(&mut self, params: &mut Params, random: &mut Random) -> Option<()> {
        let index = random.below(params.len());
        let others: Vec<_> = params.iter().flat_map(Param::types).copied().collect();
        let Self { cx, samples, ref constants, .. } = *self;
        let mut varier = Varier { cx, samples, constants, others: &others, random };
        params[index] = varier.param(self.def.parameters.get(index)?, &params[index])?;
        Some(())
    }

    fn judge(&mut self, params: &Params) -> Verdict<Params> {
        // The checks see the parameters as the `normalize` hook leaves them.
        let mut params = params.clone();
        self.def.hooks.normalize.inspect(|normalize| normalize(self.cx, &mut params));
        match self.goal.distance(self.cx, self.def.checks, Inputs::Parameters(self.def.parameters, &params)) {
            0 if self.goal.broken().is_some() || self.def.check(self.cx, &params).is_ok() => Verdict::Found(params),
            0 => Verdict::Refused,
            distance => Verdict::Far(distance),
        }
    }
}

fn search(cx: &Context, samples: &Samples, def: &'static ParametricDef, goal: Goal) -> Result<Params, Option<Params>> {
    walk::solve(&mut Search { cx, samples, def, constants: Constants::of(cx, samples, def.checks), goal }, STEPS)
}

/// Parameters that the checks and the hooks of `def` accept.
pub(super) fn valid_params(cx: &Context, samples: &Samples, def: &'static ParametricDef) -> Option<Params> {
    search(cx, samples, def, Goal::MeetAll).ok()
}

/// Demands the error of each check of `def`, for parameters that break it.
pub(super) fn break_checks(
    cx: &Context,
    samples: &Samples,
    def: &'static ParametricDef,
    report: &mut Report,
) -> Result<()> {
    let name = format!("{}{}.{}", if def.sort == Sort::Type { '!' } else { '#' }, def.dialect, def.mnemonic);
    if !def.checks.is_empty()
        && !samples.has_one_of(cx, def)
        && let Err(closest) = search(cx, samples, def, Goal::MeetAll)
    {
        let error = closest.and_then(|params| def.check(cx, &params).err());
        let warning = Diagnostic::warning(format!("found no instance of '{name}' that meets its checks"));
        report.warnings.push(error.iter().map(Diagnostic::message).fold(warning, Diagnostic::note));
    }
    for (index, check) in def.checks.iter().enumerate() {
        let found = Goal::breaking(index).into_iter().find_map(|goal| search(cx, samples, def, goal).ok());
        let expected =
            found.as_ref().and_then(|params| error_of(cx, check, Inputs::Parameters(def.parameters, params)));
        let Some((mut params, expected)) = found.zip(expected) else {
            report.add_unbroken(&name, check);
            continue;
        };
        match TypeOrAttr::intern(cx, def, &mut params) {
            Err(error) if error.message().contains(&expected) => report.refusals.push(error),
            outcome => {
                let outcome =
                    outcome.map_or_else(|error| format!("the error is: {error}"), |_| "it is made".to_owned());
                return Err(Diagnostic::error(format!("'{name}' must be refused with \"{expected}\", but {outcome}")));
            }
        }
    }
    Ok(())
}
