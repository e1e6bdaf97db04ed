//! Refusing to compare a size from `shape` with `DYNAMIC`. A `?` size is unknown, so such a check could never see one.

use super::{RuleCompiler, Typed};
use crate::syntax::RuleExpr;
use crate::tables::{Function, Rule};

/// Whether `rule` is `DYNAMIC`, or a list that is written with it.
fn has_dynamic(rule: &Rule) -> bool {
    match rule {
        Rule::Int(value) => *value == i64::MIN,
        Rule::Invariant(inner) => has_dynamic(inner),
        Rule::Call(Function::List | Function::Concat, parts) => parts.iter().any(has_dynamic),
        _ => false,
    }
}

impl RuleCompiler<'_, '_> {
    /// Whether `rule` is seen to give nothing but sizes from `shape`.
    pub(super) fn is_from_shape(&self, rule: &Rule) -> bool {
        match rule {
            Rule::Call(Function::Shape, _) => true,
            Rule::Call(Function::Index | Function::Slice, arguments) => self.is_from_shape(&arguments[0]),
            Rule::Call(Function::List | Function::Concat, parts) => {
                !parts.is_empty() && parts.iter().all(|part| self.is_from_shape(part))
            }
            Rule::Invariant(inner) | Rule::Apply(_, inner) | Rule::Comprehension(inner, ..) => {
                self.is_from_shape(inner)
            }
            // The variables inside `rule` have gone out of sight.
            Rule::Local(id) => self.locals.get(id.0).is_some_and(|local| local.is_from_shape),
            _ => false,
        }
    }

    /// `comparison` is that of `==` or `in`, whose sides are `operands`.
    pub(super) fn check_comparison(&mut self, comparison: Typed, operands: &[RuleExpr]) -> Option<Typed> {
        let Rule::Call(Function::Equal | Function::In, sides) = &comparison.rule else { return Some(comparison) };
        let Some(side) = (0..2).find(|&side| self.is_from_shape(&sides[side]) && has_dynamic(&sides[1 - side])) else {
            return Some(comparison);
        };
        let sizes = &operands[side];
        let message = format!("`{}` comes from `shape`, where a `?` is unknown and never `DYNAMIC`", sizes.text);
        self.checker
            .mistakes
            .add(sizes.span(), message)
            .help("write `known(size)`, or count with `dynamic_count(type)`");
        None
    }
}
