//! What a search wants of a list of checks, and how far an instance is from that.

use crate::context::Context;
use crate::context::def::{Check, Function, Rule};
use crate::context::rule::{Inputs, Value};
use crate::prelude::interfaces::ShapedType;

/// The distance of a condition that is wrong, where nothing tells by how much.
pub(super) const WRONG: u64 = 64;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    MeetAll,
    /// The check at this index is false, and the others hold.
    BreakOnly(usize),
    /// It is false, and those that run before it hold. A later one may rely on it, and so fail with it.
    BreakFirst(usize),
}

impl Goal {
    /// The goals that make the verifier give the error of a check, the best first.
    pub(super) fn breaking(index: usize) -> [Self; 2] {
        [Self::BreakOnly(index), Self::BreakFirst(index)]
    }

    pub(super) fn broken(self) -> Option<usize> {
        if let Self::BreakOnly(index) | Self::BreakFirst(index) = self { Some(index) } else { None }
    }

    /// 0 if the goal is reached.
    pub(super) fn distance(self, cx: &Context, checks: &'static [Check], inputs: Inputs<'_>) -> u64 {
        let turn = |index: usize| (!checks[index].yields.is_empty(), index);
        let of_check = |(index, check): (usize, &'static Check)| match self {
            Self::BreakFirst(broken) if turn(index) > turn(broken) => 0,
            _ => {
                let wanted = self.broken() != Some(index);
                match check.condition.evaluate(cx, inputs) {
                    Ok(Value::Bool(truth)) if truth == wanted => 0,
                    Ok(Value::Unknown) if wanted => 0,
                    _ => WRONG + Meter { cx, inputs, locals: Vec::new() }.distance(&check.condition, wanted),
                }
            }
        };
        checks.iter().enumerate().map(of_check).sum()
    }
}

/// The error of `check`, if it is known to be false.
pub(super) fn error_of(cx: &Context, check: &'static Check, inputs: Inputs<'_>) -> Option<String> {
    let is_false = matches!(check.condition.evaluate(cx, inputs), Ok(Value::Bool(false)));
    check.run(cx, inputs).err().filter(|_| is_false)
}

struct Meter<'a> {
    cx: &'a Context,
    inputs: Inputs<'a>,
    /// The arguments of the functions around the condition at hand.
    locals: Vec<Value<'a>>,
}

impl<'a> Meter<'a> {
    fn value(&self, rule: &'static Rule) -> Option<Value<'a>> {
        rule.evaluate_inside(self.cx, self.inputs, &self.locals).ok()
    }

    /// How far `condition` is from being known to be `wanted`.
    fn distance(&self, condition: &'static Rule, wanted: bool) -> u64 {
        match *condition {
            Rule::Call(Function::Not, [inner]) => self.distance(inner, !wanted),
            Rule::Call(function @ (Function::And | Function::Or), [left, right]) => {
                let (left, right) = (self.distance(left, wanted), self.distance(right, wanted));
                if matches!(function, Function::And) == wanted { left + right } else { left.min(right) }
            }
            Rule::Call(Function::If, [test, then, otherwise]) => {
                let through = |truth, branch| self.distance(test, truth) + self.distance(branch, wanted);
                through(true, then).min(through(false, otherwise))
            }
            Rule::Invariant(inner) => self.distance(inner, wanted),
            Rule::Apply(arguments, body) => {
                let values = arguments.iter().map(|argument| self.value(argument));
                let locals = self.locals.iter().cloned().map(Some).chain(values).collect::<Option<_>>();
                locals.map_or(4 * WRONG, |locals| Self { locals, ..*self }.distance(body, wanted))
            }
            _ => match self.value(condition) {
                Some(Value::Bool(truth)) if truth == wanted => 0,
                Some(Value::Bool(_)) => 1 + self.shortfall(condition, wanted).unwrap_or(WRONG),
                _ => 4 * WRONG,
            },
        }
    }

    /// By how much a comparison, or a function of a list, misses being `wanted`.
    fn shortfall(&self, condition: &'static Rule, wanted: bool) -> Option<u64> {
        let Rule::Call(function, arguments) = *condition else { return None };
        let values = arguments.iter().map(|argument| self.value(argument)).collect::<Option<Vec<_>>>()?;
        match (function, &values[..], wanted) {
            (Function::Equal, [left, right], true) => Some(self.gap(left, right)),
            (Function::Less, &[Value::Int(left), Value::Int(right)], _) => Some(gap_of_numbers(left, right)),
            (Function::InRange, &[Value::Int(item), Value::Int(start), Value::Int(end)], _) => {
                Some(gap_of_numbers(item, start).min(gap_of_numbers(item, end)))
            }
            (Function::In, [item, Value::List(items)], true) => items.iter().map(|other| self.gap(item, other)).min(),
            (Function::All, [Value::List(items)], true) | (Function::Any, [Value::List(items)], false) => Some(
                8 * items.iter().filter(|item| matches!(item, Value::Bool(truth) if *truth != wanted)).count() as u64,
            ),
            (Function::Distinct, [Value::List(items)], true) => {
                let is_repeat = |&at: &usize| items[..at].iter().any(|other| self.gap(&items[at], other) == 0);
                Some(8 * (0..items.len()).filter(is_repeat).count() as u64)
            }
            _ => None,
        }
    }

    fn gap(&self, left: &Value<'_>, right: &Value<'_>) -> u64 {
        let cx = self.cx;
        let unless = |is_same: bool| if is_same { 0 } else { WRONG / 2 };
        match (left, right) {
            (&Value::Int(left), &Value::Int(right)) => gap_of_numbers(left, right),
            (Value::List(left), Value::List(right)) => gap_of_lists(left, right, |left, right| self.gap(left, right)),
            (&Value::Type(left), &Value::Type(right)) => {
                let [from, to] = [left, right].map(|ty| ty.cast::<ShapedType>(cx)?.shape(cx));
                let of_shapes = gap_of_lists(from.unwrap_or(&[]), to.unwrap_or(&[]), |&a, &b| gap_of_numbers(a, b));
                let of_elements = unless(left.element_type_or_self(cx) == right.element_type_or_self(cx));
                unless(left == right) + of_elements + of_shapes
            }
            (Value::Attribute(left), Value::Attribute(right)) => unless(left == right),
            (Value::Str(left), Value::Str(right)) => unless(left == right),
            (Value::Case(_, left), Value::Case(_, right)) => unless(left == right),
            (Value::Bool(left), Value::Bool(right)) => unless(left == right),
            _ => 0,
        }
    }
}

/// It grows ever more slowly, so that one large number does not outweigh all else.
fn gap_of_numbers(left: i64, right: i64) -> u64 {
    let gap = left.abs_diff(right);
    if gap <= 16 { gap } else { 4 * u64::from(gap.ilog2()) + (gap >> (gap.ilog2() - 2) & 3) }
}

fn gap_of_lists<T>(left: &[T], right: &[T], gap: impl Fn(&T, &T) -> u64) -> u64 {
    let of_items: u64 = left.iter().zip(right).map(|(left, right)| gap(left, right)).sum();
    of_items + WRONG / 2 * left.len().abs_diff(right.len()) as u64
}
