//! Typing the message of a check.

use super::{Local, RuleCompiler, Typed};
use crate::support::{CollectVec, Text};
use crate::syntax::rule::{MessageSource, RuleKind};
use crate::syntax::{CheckSource, RuleExpr};
use crate::tables::{Function, MessagePart, Rule};

/// The comprehension in a check of the form `all([... for variable in list])`.
fn quantified(condition: &RuleExpr) -> Option<(&Text, &RuleExpr)> {
    let (RuleKind::Call(name), [argument]) = (&condition.kind, &condition.operands[..]) else { return None };
    let RuleKind::Comprehension(variable) = &argument.kind else { return None };
    (**name == *"all").then(|| (variable, &argument.operands[0]))
}

/// `value` for the first item of `all(...)` that is known to fail.
fn at_first_failure(condition: &Rule, value: Rule) -> Rule {
    let Rule::Call(Function::All, arguments) = condition else { return value };
    let [Rule::Comprehension(holds, source, filter)] = &arguments[..] else { return value };
    let of_item = |function| Rule::Call(function, vec![(**holds).clone()]);
    let both = |left, right| Rule::Call(Function::And, vec![left, right]);
    let fails = both(of_item(Function::Known), of_item(Function::Not));
    let fails = match filter {
        Some(filter) => both((**filter).clone(), fails),
        None => fails,
    };
    let values = Rule::Comprehension(Box::new(value), source.clone(), Some(Box::new(fails)));
    Rule::Call(Function::Index, vec![values, Rule::Int(0)])
}

impl RuleCompiler<'_, '_> {
    /// `condition` is `None` if it has a mistake.
    pub(super) fn message(&mut self, source: &CheckSource, condition: Option<&Typed>) -> Option<Vec<MessagePart>> {
        let mut variable = None;
        if let Some((name, list)) = quantified(&source.condition) {
            // With no type for the variable, each use of it would be a second mistake.
            condition?;
            let (source, item) = self.list(list)?;
            variable = Some(self.new_local(name, &source, item));
        }
        let parts = source.message.iter().map(|part| self.message_part(part, condition, &variable)).collect_vec();
        self.locals.clear();
        parts.into_iter().try_collect_vec()
    }

    fn message_part(
        &mut self,
        part: &MessageSource,
        condition: Option<&Typed>,
        variable: &Option<Local>,
    ) -> Option<MessagePart> {
        let expr = match part {
            MessageSource::Text(text) => return Some(MessagePart::Text(text.clone())),
            MessageSource::Value(expr) | MessageSource::Items(expr) => expr,
        };
        // A part that does not name the variable is evaluated without it, which renumbers its own variables.
        self.locals = variable.iter().cloned().collect_vec();
        let names_it = self.uses_a_local(expr);
        self.locals.retain(|_| names_it);
        let (value, make): (_, fn(Rule) -> MessagePart) = match part {
            MessageSource::Items(_) => (self.list(expr)?.0, MessagePart::Items),
            _ => (self.value(expr, None)?.rule, MessagePart::Value),
        };
        Some(make(if names_it { at_first_failure(&condition?.rule, value) } else { value }))
    }
}
