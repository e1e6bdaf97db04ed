//! Tests that follow from a spec alone. [`dialect_tests!`](crate::dialect_tests) makes one for each op.
//!
//! For an op, they check that:
//! - its examples verify and read back as they print;
//! - so do instances made from its constraints, with each optional part present, absent and at its
//!   default, and with an attribute that it does not declare;
//! - an instance that breaks one constraint is refused for that reason.
//!
//! Where hooks refuse every instance that can be made, the examples stand in for them. An op with
//! neither fails, with the error that most of those instances get.

mod case;
mod instance;
mod refusals;
mod samples;
mod wrapper;

use crate::context::def::{Dialect, Literal, OpDef, PatternDef, PatternStep, Presence};
use crate::context::{Context, OpName, Param};
use crate::support::diagnostic::{Diagnostic, Result};
use case::Case;
use samples::Samples;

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

/// The generated tests of one dialect.
#[derive(Debug)]
pub struct Suite {
    cx: Context,
    dialect: Dialect,
}

impl Suite {
    /// The tests of `dialect`, in a context that also has `others`.
    pub fn new(dialect: Dialect, others: &[Dialect]) -> Self {
        Self { cx: Context::new(others.iter().copied().chain([dialect, wrapper::DIALECT])), dialect }
    }

    /// Tests the op called `name`, which is without the dialect's prefix.
    ///
    /// # Errors
    /// The first check that fails, with the IR that it fails on.
    pub fn test_op(&self, name: &str) -> Result<()> {
        let def = self.dialect.def().ops.iter().find(|def| short_name(def) == name);
        let unknown = || Diagnostic::error(format!("dialect '{}' has no op '{name}'", self.dialect.name()));
        self.test(def.ok_or_else(unknown)?)
    }

    /// Tests the ops that `tested` does not name, the text in patterns, and the dialect's own types and attributes.
    #[doc(hidden)]
    pub fn test_rest(&self, tested: &[&str]) -> Result<()> {
        let mut rest = self.dialect.def().ops.iter().filter(|def| !tested.contains(&short_name(def)));
        rest.try_for_each(|def| self.test(def))?;
        self.dialect.def().patterns.iter().try_for_each(|pattern| self.check_literals(pattern))?;
        Samples::new(&self.cx, self.dialect).check_own(&self.cx, self.dialect)
    }

    /// The text of each instance that is made from the constraints of the dialect's ops. Each is
    /// inside an op called `testing.scope`.
    pub fn instances(&self) -> Vec<String> {
        let samples = Samples::new(&self.cx, self.dialect);
        let cases = self.dialect.def().ops.iter().flat_map(|def| instance::all(&self.cx, def, &samples));
        cases.map(|case| case.custom_text()).collect()
    }

    fn test(&self, def: &'static OpDef) -> Result<()> {
        self.check_defaults(def)?;
        let mut samples = Samples::new(&self.cx, self.dialect);
        let examples = def.examples.iter().map(|text| Case::from_example(&self.cx, def, text));
        let mut cases = examples.collect::<Result<Vec<_>>>()?;
        cases.iter().for_each(|case| samples.learn_from(case));
        cases.extend(instance::all(&self.cx, def, &samples));
        if cases.is_empty() {
            let message = format!("'{}' is not tested: no instance made from its constraints verifies", def.name);
            let error =
                instance::obstacle(&self.cx, def, &samples).iter().fold(Diagnostic::error(message), Diagnostic::note);
            return Err(error.note("add an example to its spec"));
        }
        for case in &mut cases {
            case.check_round_trip()?;
            case.check_other_attributes(def, &samples)?;
        }
        // The first instance has every optional part.
        let fullest = def.examples.len().min(cases.len() - 1);
        refusals::check(&mut cases[fullest], def, &samples)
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
