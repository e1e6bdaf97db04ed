//! Tests that follow from a spec alone. [`dialect_tests!`](crate::dialect_tests) makes one for each op.
//!
//! For an op, they check that:
//! - its examples verify and read back as they print;
//! - so do instances made from its constraints, with each optional part present, absent and at its
//!   default, and with an attribute that it does not declare;
//! - an instance that breaks one constraint, or one of its `checks`, is refused for that reason.
//!
//! Where no instance that verifies is found, the examples stand in. An op with neither fails, and is told
//! the check or the error that stopped the search.

mod case;
mod construct;
mod draft;
mod draw;
mod goal;
mod instance;
mod nest;
mod parametric;
mod refusals;
mod samples;
mod search;
mod vary;
mod walk;
mod wrapper;

use std::io::Write;
use std::sync::OnceLock;

use crate::context::def::{Check, Dialect, Literal, OpDef, PatternDef, PatternStep, Presence};
use crate::context::{Context, OpName, Param};
use crate::support::diagnostic::{Diagnostic, Result};
use case::Case;
use instance::Finder;
use samples::Samples;

/// Each attribute is varied in each instance of an op, until this many have been. Both numbers grow with its
/// optional parts.
const MOST_VARIED_ATTRIBUTES: usize = 160;

/// Defines a `#[test]` for each op of the dialect in a module. See [`testing`](crate::testing).
///
/// `with` lists the other dialects that its examples need.
///
/// ```
/// mod toy {
///     tomlir::dialect!(name = "toy");
/// }
///
/// tomlir::dialect_tests!(toy, with = []);
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! dialect_tests {
    ($($module:ident)::+ $(,)?) => {
        $crate::dialect_tests!($($module)::+, with = []);
    };
    ($($module:ident)::+, with = $others:expr $(,)?) => {
        $($module)::+::__spec! {
            op_tests ($crate::testing::Suite::new($($module)::+::DIALECT, &$others))
        }
    };
}

/// What a test that passed found out about `checks`.
#[derive(Debug, Default)]
pub struct Report {
    refusals: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Report {
    /// For each check that an instance broke, the error that the instance got.
    pub fn refusals(&self) -> &[Diagnostic] {
        &self.refusals
    }

    /// What is left untested, such as a check that no instance broke.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    fn add_unbroken(&mut self, owner: &str, check: &Check) {
        let message = format!("found no instance of '{owner}' that breaks the check '{}'", check.text);
        let why = "it may follow from the constraints and the checks before it";
        self.warnings.push(Diagnostic::warning(message).note(why));
    }

    /// The test harness hides what `eprintln!` writes in a test that passes, but not this.
    fn print_warnings(self) {
        for warning in self.warnings {
            let _ = writeln!(std::io::stderr(), "{}", warning.to_string().trim_end());
        }
    }
}

/// The generated tests of one dialect.
#[derive(Debug)]
pub struct Suite {
    cx: Context,
    dialect: Dialect,
    /// Those of the context, among which terminators are looked for.
    dialects: Vec<Dialect>,
    samples: OnceLock<Samples>,
}

impl Suite {
    /// The tests of `dialect`, in a context that also has `others`.
    pub fn new(dialect: Dialect, others: &[Dialect]) -> Self {
        let dialects: Vec<_> = others.iter().copied().chain([dialect, wrapper::DIALECT]).collect();
        Self { cx: Context::new(dialects.iter().copied()), dialect, dialects, samples: OnceLock::new() }
    }

    /// Tests the op called `name`, which is without the dialect's prefix. Warnings go to standard error.
    ///
    /// # Errors
    /// The first check that fails, with the IR that it fails on.
    pub fn test_op(&self, name: &str) -> Result<()> {
        self.report_op(name).map(Report::print_warnings)
    }

    /// As [`test_op`](Self::test_op), but it prints nothing.
    ///
    /// # Errors
    /// The first check that fails, with the IR that it fails on.
    pub fn report_op(&self, name: &str) -> Result<Report> {
        let mut report = Report::default();
        let def = self.dialect.def().ops.iter().find(|def| short_name(def) == name);
        let unknown = || Diagnostic::error(format!("dialect '{}' has no op '{name}'", self.dialect.name()));
        self.test(def.ok_or_else(unknown)?, &mut report).map(|()| report)
    }

    /// Tests the ops that `tested` does not name, the text in patterns, and the dialect's own types and attributes.
    #[doc(hidden)]
    pub fn test_rest(&self, tested: &[&str]) -> Result<()> {
        self.report_rest(tested).map(Report::print_warnings)
    }

    #[doc(hidden)]
    pub fn report_rest(&self, tested: &[&str]) -> Result<Report> {
        let mut report = Report::default();
        let mut rest = self.dialect.def().ops.iter().filter(|def| !tested.contains(&short_name(def)));
        rest.try_for_each(|def| self.test(def, &mut report))?;
        self.dialect.def().patterns.iter().try_for_each(|pattern| self.check_literals(pattern))?;
        self.samples().check_own(&self.cx, self.dialect)?;
        for def in self.dialect.def().parametrics {
            parametric::break_checks(&self.cx, self.samples(), def, &mut report)?;
        }
        Ok(report)
    }

    /// The text of each instance that is made from the constraints of the dialect's ops. Each is
    /// inside an op called `testing.scope`.
    pub fn instances(&self) -> Vec<String> {
        let finders = self.dialect.def().ops.iter().map(|def| Finder::new(self, def, self.samples()));
        let cases = finders.flat_map(|finder| finder.valid(&[]).unwrap_or_default());
        cases.filter(|case| !case.redefines_type()).map(|case| case.custom_text()).collect()
    }

    fn samples(&self) -> &Samples {
        self.samples.get_or_init(|| Samples::new(&self.cx, self.dialect))
    }

    fn test(&self, def: &'static OpDef, report: &mut Report) -> Result<()> {
        self.check_defaults(def)?;
        let mut samples = self.samples().clone();
        let examples = def.examples.iter().map(|text| Case::from_example(&self.cx, def, text));
        let mut cases = examples.collect::<Result<Vec<_>>>()?;
        cases.iter().for_each(|case| samples.learn_from(case));
        let finder = Finder::new(self, def, &samples);
        cases.extend(finder.valid(&cases)?);
        for (index, case) in cases.iter_mut().enumerate() {
            case.check_round_trip()?;
            case.check_undeclared_attribute()?;
            if index <= def.examples.len() || index * def.attributes.len() < MOST_VARIED_ATTRIBUTES {
                case.check_other_attributes(def, &samples)?;
            }
        }
        // The first instance has every optional part.
        let fullest = def.examples.len().min(cases.len() - 1);
        refusals::check(&mut cases[fullest], def, &samples)?;
        finder.break_checks(&cases, report)
    }

    /// A pattern with text that cannot be read never applies.
    fn check_literals(&self, pattern: &PatternDef) -> Result<()> {
        for step in pattern.steps {
            if let PatternStep::Literal(_, _, literal) | PatternStep::TypedLiteral(_, literal) = *step
                && let Literal::Type(text) | Literal::Attribute(text) = literal
                && matches!(literal.to_param(&self.cx), Param::Absent)
            {
                return Err(Diagnostic::error(format!("'{text}' in the pattern '{}' is not valid MLIR", pattern.name)));
            }
        }
        Ok(())
    }

    fn check_defaults(&self, def: &'static OpDef) -> Result<()> {
        let slots = OpName::of(&self.cx, def).info(&self.cx).slots(&self.cx);
        for (field, slot) in def.attributes.iter().zip(slots) {
            let has_default = matches!(field.presence, Presence::Defaulted(_) | Presence::OptionalDefaulted(_));
            if has_default && !slot.default.is_some_and(|default| field.constraint.admits_attribute(&self.cx, default))
            {
                let (op, name, summary) = (def.name, field.name, field.constraint.summary);
                return Err(Diagnostic::error(format!("the default of '{name}' in '{op}' is not a valid {summary}")));
            }
        }
        Ok(())
    }
}

fn short_name(def: &OpDef) -> &str {
    def.name.split_once('.').map_or(def.name, |(_, name)| name)
}
