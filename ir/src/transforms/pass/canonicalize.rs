//! Canonicalization, and its options.

use std::sync::Arc;

use super::Pass;
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};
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

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        Configured::default().run(ir, op)
    }

    fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
        Configured::default().with_option(key, value)
    }
}

/// [`Canonicalize`] with options.
#[derive(Clone, Default)]
struct Configured {
    options: Options,
    /// The names of the patterns to leave out.
    disabled: Vec<String>,
    /// If there are any, the names of the only patterns to apply.
    enabled: Vec<String>,
}

impl Pass for Configured {
    fn name(&self) -> &str {
        Canonicalize.name()
    }

    fn summary(&self) -> &str {
        Canonicalize.summary()
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        let is_wanted = |pattern: &Pattern| {
            let is_in = |names: &[String]| names.iter().any(|name| name == pattern.name());
            !is_in(&self.disabled) && (self.enabled.is_empty() || is_in(&self.enabled))
        };
        let patterns: Patterns = Patterns::canonical(ir).into_iter().filter(is_wanted).collect();
        patterns.apply_with(ir, op, self.options).map(drop)
    }

    fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
        let refuse = |expected: &str| {
            Diagnostic::error(format_args!(
                "the option '{key}' of the pass 'canonicalize' is {expected}, not '{value}'"
            ))
        };
        let flag = || match value {
            "" | "1" | "true" | "True" | "TRUE" => Ok(true),
            "0" | "false" | "False" | "FALSE" => Ok(false),
            _ => Err(refuse("true or false")),
        };
        let limit = || match value {
            "-1" => Ok(usize::MAX),
            _ => value.parse().map_err(|_| refuse("a count, or -1 for no limit")),
        };
        let names = value.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned);
        let mut pass = self.clone();
        match key {
            "top-down" => pass.options.is_top_down = flag()?,
            "test-convergence" => pass.options.must_converge = flag()?,
            "max-iterations" => pass.options.max_rounds = limit()?,
            "max-num-rewrites" => pass.options.max_rewrites_per_round = limit()?,
            "disable-patterns" => pass.disabled.extend(names),
            "enable-patterns" => pass.enabled.extend(names),
            "region-simplify" => {
                pass.options.region_simplification = match value {
                    "disabled" => RegionSimplification::Disabled,
                    "normal" => RegionSimplification::Normal,
                    "aggressive" => RegionSimplification::Aggressive,
                    _ => return Err(refuse("disabled, normal or aggressive")),
                }
            }
            _ => return Err(Diagnostic::error(format_args!("the pass 'canonicalize' has no option '{key}'"))),
        }
        Ok(Arc::new(pass))
    }
}
