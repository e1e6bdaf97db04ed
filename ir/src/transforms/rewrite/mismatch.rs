//! Saying which part of a spec's pattern did not match. It is worked out from the steps, only when it is asked for.

use std::fmt;

use crate::context::def::{OpDef, PatternDef, PatternStep as Step, Register};

/// Where a pattern of a spec stopped.
#[derive(Clone, Copy)]
pub(crate) struct Mismatch {
    pub(crate) pattern: &'static PatternDef,
    /// The step that failed, or the number of steps if the replacement could not be used.
    pub(crate) step: usize,
}

impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.pattern.name)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(step) = self.pattern.steps.get(self.step) else {
            return f.write_str("its replacement has other types than the op, or cannot be used there");
        };
        let name = |register| self.describe(register);
        match *step {
            _ if self.is_condition(step) => {
                let earlier = self.pattern.steps[..self.step].iter().filter(|step| self.is_condition(step));
                write!(f, "condition {} of `where` does not hold", earlier.count() + 1)
            }
            Step::Definition(values, def) => write!(f, "{} is not a result of '{}'", name(values), def.name),
            Step::Constant(value) => write!(f, "{} is not a constant", name(value)),
            Step::Equal(left, right) => write!(f, "{} is not {}", name(left), name(right)),
            Step::TypesMeet(register, constraint) | Step::AttributeMeets(register, constraint) => {
                write!(f, "{} is not {}", name(register), constraint.summary)
            }
            Step::TypesOf(source) => write!(f, "{} has no type", name(source)),
            Step::TypedLiteral(..) | Step::Literal(..) => f.write_str("a literal in it does not fit the type there"),
            Step::Compute(_) => f.write_str("a hook gave no attribute"),
            Step::ComputedAttribute(..) | Step::ComputedConstant(..) | Step::ComputedTypes(_) => {
                f.write_str("a rule in `replace` has no value that fits")
            }
            Step::Materialize(..) => f.write_str("the dialect cannot make its constant"),
            Step::Build(ref new) => write!(f, "the new '{}' would not be valid", new.kind.name),
            _ => f.write_str("the op does not have the fields that it names"),
        }
    }
}

impl Mismatch {
    /// The step that filled `register`. The root was there before any.
    fn source(&self, register: Register) -> Option<&'static Step> {
        self.pattern.steps.get(register.0.checked_sub(1)?)
    }

    fn is_condition(&self, step: &Step) -> bool {
        match *step {
            Step::UseCount(..) | Step::Not(_) | Step::Holds(_) | Step::Condition(_) => true,
            // `match` compares values and attributes, and only `same_type` compares types.
            Step::Equal(left, _) => matches!(self.source(left), Some(Step::TypesOf(_) | Step::Type(_))),
            _ => false,
        }
    }

    fn kind_of(&self, op: Register) -> &'static OpDef {
        match self.source(op) {
            Some(Step::Definition(_, def)) => def,
            Some(Step::Build(new)) => new.kind,
            _ => self.pattern.root,
        }
    }

    fn describe(&self, register: Register) -> String {
        let of = |op: Register, part: fmt::Arguments<'_>| match op {
            Register(0) => part.to_string(),
            _ => format!("{part} of '{}'", self.kind_of(op).name),
        };
        match self.source(register) {
            Some(&Step::Operands(op, field)) => of(op, format_args!("'{}'", self.kind_of(op).operands[field].name)),
            Some(&Step::Attribute(op, field)) => of(op, format_args!("'{}'", self.kind_of(op).attributes[field].name)),
            Some(&Step::Results(op, Some(field))) => {
                of(op, format_args!("the result '{}'", self.kind_of(op).results[field].name))
            }
            Some(&Step::Results(op, None)) => of(op, format_args!("the result")),
            Some(&Step::Constant(value)) => format!("the constant at {}", self.describe(value)),
            _ => "the value that the pattern asks for".to_owned(),
        }
    }
}
