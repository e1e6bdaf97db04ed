//! Walking a rule: its leaves, its comprehensions, and the operators that may leave an operand out.

use smallvec::SmallVec;

use super::{Failure, Inputs, Value};
use crate::context::Context;
use crate::context::def::{Function, Rule};

/// The steps that any rule may take.
const BASE_BUDGET: usize = 100_000;
/// And those that it may take for each item of the longest list that it reads from the IR.
const BUDGET_PER_ITEM: usize = 1000;

pub(super) type Outcome<'a> = Result<Value<'a>, Failure>;

pub(super) struct Evaluator<'a> {
    pub(super) cx: &'a Context,
    pub(super) inputs: Inputs<'a>,
    pub(super) locals: Vec<Value<'a>>,
    /// The values of the invariant parts so far.
    invariants: Vec<(&'static Rule, Value<'a>)>,
    steps: usize,
    longest_list: usize,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(cx: &'a Context, inputs: Inputs<'a>) -> Self {
        Self { cx, inputs, locals: Vec::new(), invariants: Vec::new(), steps: 0, longest_list: 0 }
    }

    /// Counts work that is about to be done.
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Failure> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > BASE_BUDGET + BUDGET_PER_ITEM * self.longest_list { Err(Failure::TooManySteps) } else { Ok(()) }
    }

    /// Counts the reading of a list that the IR holds.
    pub(super) fn spend_on_stored(&mut self, len: usize) -> Result<(), Failure> {
        self.allow_for(len);
        self.spend(len)
    }

    /// Raises the budget to suit a list that the IR holds.
    pub(super) fn allow_for(&mut self, len: usize) {
        self.longest_list = self.longest_list.max(len);
    }

    pub(super) fn stored_list<T>(&mut self, items: &[T], value: impl FnMut(&T) -> Value<'a>) -> Outcome<'a> {
        self.spend_on_stored(items.len()).map(|()| Value::List(items.iter().map(value).collect()))
    }

    pub(super) fn evaluate(&mut self, rule: &'static Rule) -> Outcome<'a> {
        self.spend(1)?;
        match *rule {
            Rule::Int(value) => Ok(Value::Int(value)),
            Rule::Bool(value) => Ok(Value::Bool(value)),
            Rule::Str(text) => Ok(Value::Str(text.as_bytes())),
            Rule::Case(def, value) => Ok(Value::Case(def, value)),
            Rule::Type(ty) => Ok(Value::Type(ty.build(self.cx))),
            Rule::Local(variable) => Ok(self.locals[variable].clone()),
            Rule::Call(Function::And, [left, right]) => self.short_circuit(left, right, false),
            Rule::Call(Function::Or, [left, right]) => self.short_circuit(left, right, true),
            Rule::Call(Function::If, [condition, then, otherwise]) => match self.evaluate(condition)?.truth() {
                Some(truth) => self.evaluate(if truth { then } else { otherwise }),
                None => Ok(Value::Unknown),
            },
            // The commonest rule compares the number of indices with a rank, and that needs no list.
            Rule::Call(Function::Len, [Rule::Types(place)]) => {
                Ok(self.types(*place).map_or(Value::Unknown, |types| Value::Int(types.len() as i64)))
            }
            Rule::Call(function, arguments) => self.call(function, arguments),
            Rule::Comprehension(item, source, filter) => self.comprehension(item, source, filter),
            Rule::Apply(arguments, body) => self.apply(arguments, body),
            Rule::Invariant(inner) => self.invariant(inner),
            _ => self.read(rule),
        }
    }

    /// `and` if `deciding` is false, and `or` if it is true.
    fn short_circuit(&mut self, left: &'static Rule, right: &'static Rule, deciding: bool) -> Outcome<'a> {
        match self.evaluate(left)?.truth() {
            Some(truth) if truth == deciding => Ok(Value::Bool(deciding)),
            Some(_) => self.evaluate(right),
            // The left side may be what guards the right, so a failure there is not known to happen.
            None => match self.evaluate(right) {
                Err(Failure::TooManySteps) => Err(Failure::TooManySteps),
                outcome => Ok(outcome.ok().and_then(|value| value.truth()).filter(|&truth| truth == deciding).into()),
            },
        }
    }

    fn comprehension(
        &mut self,
        item: &'static Rule,
        source: &'static Rule,
        filter: Option<&'static Rule>,
    ) -> Outcome<'a> {
        let Value::List(source) = self.evaluate(source)? else { return Ok(Value::Unknown) };
        let mut items = Vec::new();
        for value in source.iter() {
            self.locals.push(value.clone());
            let is_kept = filter.map_or(Ok(Some(true)), |filter| Ok(self.evaluate(filter)?.truth()));
            let outcome =
                if let Ok(Some(true)) = is_kept { self.evaluate(item).map(|item| items.push(item)) } else { Ok(()) };
            self.locals.pop();
            outcome?;
            if is_kept?.is_none() {
                return Ok(Value::Unknown);
            }
        }
        Ok(Value::List(items.into()))
    }

    fn apply(&mut self, arguments: &'static [Rule], body: &'static Rule) -> Outcome<'a> {
        let mut values = SmallVec::<[Value<'a>; 3]>::new();
        for argument in arguments {
            values.push(self.evaluate(argument)?);
        }
        let first = self.locals.len();
        self.locals.extend(values);
        let outcome = self.evaluate(body);
        self.locals.truncate(first);
        outcome
    }

    fn invariant(&mut self, rule: &'static Rule) -> Outcome<'a> {
        if let Some((_, value)) = self.invariants.iter().find(|(other, _)| std::ptr::eq(*other, rule)) {
            return Ok(value.clone());
        }
        self.evaluate(rule).inspect(|value| self.invariants.push((rule, value.clone())))
    }
}
