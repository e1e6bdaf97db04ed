//! Evaluating the rules of a spec.
//!
//! A rule may be asked about IR that has not been verified, so nothing here trusts a value to be of the kind that
//! the spec says. Evaluating always ends: each step is counted against a budget that grows only with the lists that
//! the IR really holds.

mod evaluate;
mod functions;
mod read;
mod value;

use std::fmt::Write;

use smallvec::SmallVec;

use super::def::{Check, ComputedTypes, MessagePart, OperandId, Parameter, Place, Register, Rule};
use super::{Attribute, Context, OpName, Param, Type};
use evaluate::Evaluator;
pub(crate) use value::{Failure, Value};

pub(crate) type TypeList = SmallVec<[Type; 8]>;

/// What the names in a rule stand for.
#[derive(Clone, Copy)]
pub(crate) enum Inputs<'a> {
    Op(OpInputs<'a>),
    Parameters(&'static [Parameter], &'a [Param<'a>]),
    #[cfg_attr(not(feature = "passes"), expect(dead_code))]
    Registers(&'a dyn Fn(Register) -> Value<'static>),
}

/// An op, which may be one that is still being read or built.
#[derive(Clone, Copy)]
pub(crate) struct OpInputs<'a> {
    pub(crate) name: OpName,
    pub(crate) slots: &'a [Option<Attribute>],
    /// Appends the types of a place.
    pub(crate) types: &'a dyn Fn(Place, &mut TypeList),
    /// Whether a place has its types yet. The arguments of a region with no block have none.
    pub(crate) is_known: &'a dyn Fn(Place) -> bool,
    /// `None` until the op has been made.
    pub(crate) successor_count: Option<usize>,
    /// `None` while the op is in no other.
    pub(crate) parent_results: &'a dyn Fn() -> Option<TypeList>,
    /// `None` if no constant gives the operand.
    pub(crate) constant: &'a dyn Fn(OperandId) -> Option<Attribute>,
}

impl<'a> OpInputs<'a> {
    pub(crate) fn new(name: OpName, slots: &'a [Option<Attribute>], types: &'a dyn Fn(Place, &mut TypeList)) -> Self {
        Self {
            name,
            slots,
            types,
            is_known: &|_| true,
            successor_count: None,
            parent_results: &|| None,
            constant: &|_| None,
        }
    }
}

impl Rule {
    pub(crate) fn evaluate<'a>(&'static self, cx: &'a Context, inputs: Inputs<'a>) -> Result<Value<'a>, Failure> {
        Evaluator::new(cx, inputs).evaluate(self)
    }

    /// Evaluates a part of a larger rule, given the variables around it.
    #[cfg(feature = "testing")]
    pub(crate) fn evaluate_inside<'a>(
        &'static self,
        cx: &'a Context,
        inputs: Inputs<'a>,
        locals: &[Value<'a>],
    ) -> Result<Value<'a>, Failure> {
        let mut evaluator = Evaluator::new(cx, inputs);
        evaluator.locals.extend_from_slice(locals);
        evaluator.evaluate(self)
    }
}

impl Check {
    /// Fails, with the words for an error, if the condition is known to be false or cannot be evaluated.
    pub(crate) fn run(&'static self, cx: &Context, inputs: Inputs<'_>) -> Result<(), String> {
        match self.condition.evaluate(cx, inputs) {
            Ok(Value::Bool(false)) if !self.message.is_empty() => Err(self.explain(cx, inputs)),
            Ok(Value::Bool(false)) => Err(format!("failed to verify that {}", self.text)),
            Ok(_) => Ok(()),
            Err(failure) => Err(format!("failed to verify that {}: {failure}", self.text)),
        }
    }

    #[cold]
    fn explain(&'static self, cx: &Context, inputs: Inputs<'_>) -> String {
        let mut message = String::new();
        let value = |rule: &'static Rule| rule.evaluate(cx, inputs).unwrap_or(Value::Unknown);
        for part in self.message {
            let _ = match part {
                MessagePart::Text(text) => message.write_str(text),
                MessagePart::Value(rule) => value(rule).write(cx, &mut message),
                MessagePart::Items(rule) => value(rule).write_items(cx, &mut message),
            };
        }
        message
    }
}

impl ComputedTypes {
    /// `None` if they are unknown.
    pub(crate) fn evaluate(&'static self, cx: &Context, inputs: OpInputs<'_>) -> Result<Option<TypeList>, Failure> {
        Ok(self.rule.evaluate(cx, Inputs::Op(inputs))?.to_types())
    }
}
