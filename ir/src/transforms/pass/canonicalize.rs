//! Canonicalization, and its options.

use super::{Pass, PassOption};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::Result;
use crate::transforms::rewrite::{Options, Pattern, Patterns, RegionSimplification};

/// Applies [`Patterns::canonical`], and with them folding and the removal of dead code.
///
/// It takes the options of MLIR's pass: `top-down`, `region-simplify`, `max-iterations`,
/// `max-num-rewrites`, `test-convergence`, `disable-patterns` and `enable-patterns`.
#[derive(Clone, Copy, Default, Debug)]
pub struct Canonicalize;

impl Pass for Canonicalize {
    fn name(&self) -> &str {
        "canonicalize"
    }

    fn summary(&self) -> &str {
        "Fold ops, apply their canonicalization patterns, and erase dead code"
    }

    fn is_local(&self) -> bool {
        true
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        Configured::default().run(ir, op)
    }

    fn options(&self) -> Vec<PassOption> {
        Configured::default().options()
    }
}

const REGION_SIMPLIFICATIONS: &[(&str, RegionSimplification)] = &[
    ("disabled", RegionSimplification::Disabled),
    ("normal", RegionSimplification::Normal),
    ("aggressive", RegionSimplification::Aggressive),
];

/// [`Canonicalize`] with options.
#[derive(Clone)]
struct Configured {
    /// All but the two limits.
    options: Options,
    max_rounds: Option<usize>,
    max_rewrites_per_round: Option<usize>,
    /// The names of the patterns to leave out.
    disabled: Vec<String>,
    /// If there are any, the names of the only patterns to apply.
    enabled: Vec<String>,
}

impl Default for Configured {
    fn default() -> Self {
        let (options, disabled, enabled) = (Options::default(), Vec::new(), Vec::new());
        Self { options, max_rounds: Some(options.max_rounds), max_rewrites_per_round: None, disabled, enabled }
    }
}

impl Pass for Configured {
    fn name(&self) -> &str {
        Canonicalize.name()
    }

    fn summary(&self) -> &str {
        Canonicalize.summary()
    }

    fn is_local(&self) -> bool {
        true
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        let is_wanted = |pattern: &Pattern| {
            let is_in = |names: &[String]| names.iter().any(|name| name == pattern.name());
            !is_in(&self.disabled) && (self.enabled.is_empty() || is_in(&self.enabled))
        };
        let options = Options {
            max_rounds: self.max_rounds.unwrap_or(usize::MAX),
            max_rewrites_per_round: self.max_rewrites_per_round.unwrap_or(usize::MAX),
            ..self.options
        };
        if self.disabled.is_empty() && self.enabled.is_empty() {
            return Patterns::apply_canonical(ir, op, options).map(drop);
        }
        let patterns: Patterns = Patterns::canonical(ir).into_iter().filter(is_wanted).collect();
        patterns.apply_with(ir, op, options).map(drop)
    }

    fn options(&self) -> Vec<PassOption> {
        vec![
            PassOption::flag(self, "top-down", "Start a round at the first op", |pass| &mut pass.options.is_top_down),
            PassOption::choice(self, "region-simplify", "What is done to blocks", REGION_SIMPLIFICATIONS, |pass| {
                &mut pass.options.region_simplification
            }),
            PassOption::limit(self, "max-iterations", "The most rounds", |pass| &mut pass.max_rounds),
            PassOption::limit(self, "max-num-rewrites", "The most rewrites in a round", |pass| {
                &mut pass.max_rewrites_per_round
            }),
            PassOption::flag(self, "test-convergence", "Fail if the last round changes something", |pass| {
                &mut pass.options.must_converge
            }),
            PassOption::list(self, "disable-patterns", "The patterns to leave out", |pass| &mut pass.disabled),
            PassOption::list(self, "enable-patterns", "The only patterns to apply", |pass| &mut pass.enabled),
        ]
    }
}
