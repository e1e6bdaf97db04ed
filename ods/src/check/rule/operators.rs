//! Typing the operators of rules.

use super::{RuleCompiler, Ty, Typed};
use crate::support::CollectVec;
use crate::syntax::RuleExpr;
use crate::syntax::rule::{Operator, RuleKind};
use crate::tables::{Function, Rule};

fn not(condition: Typed) -> Typed {
    Typed::call(Function::Not, [condition.rule], Ty::Bool)
}

impl RuleCompiler<'_, '_> {
    pub(super) fn operator(&mut self, operator: Operator, operands: &[RuleExpr], hint: Option<&Ty>) -> Option<Typed> {
        let (first, last) = (&operands[0], &operands[operands.len() - 1]);
        let mut uniform = |function, operands: &[&RuleExpr], of: Ty, result| {
            let arguments = operands.iter().map(|operand| Some(self.expect(operand, &of)?.rule)).collect_vec();
            Some(Typed::call(function, arguments.into_iter().try_collect_vec()?, result))
        };
        match operator {
            Operator::Not => uniform(Function::Not, &[first], Ty::Bool, Ty::Bool),
            Operator::And => uniform(Function::And, &[first, last], Ty::Bool, Ty::Bool),
            Operator::Or => uniform(Function::Or, &[first, last], Ty::Bool, Ty::Bool),
            Operator::Subtract => uniform(Function::Subtract, &[first, last], Ty::Int, Ty::Int),
            Operator::Multiply => uniform(Function::Multiply, &[first, last], Ty::Int, Ty::Int),
            Operator::Divide => uniform(Function::Divide, &[first, last], Ty::Int, Ty::Int),
            Operator::Remainder => uniform(Function::Remainder, &[first, last], Ty::Int, Ty::Int),
            Operator::Less => uniform(Function::Less, &[first, last], Ty::Int, Ty::Bool),
            Operator::Greater => uniform(Function::Less, &[last, first], Ty::Int, Ty::Bool),
            Operator::LessOrEqual => uniform(Function::Less, &[last, first], Ty::Int, Ty::Bool).map(not),
            Operator::GreaterOrEqual => uniform(Function::Less, &[first, last], Ty::Int, Ty::Bool).map(not),
            Operator::Negate => {
                Some(Typed::call(Function::Subtract, [Rule::Int(0), self.expect(first, &Ty::Int)?.rule], Ty::Int))
            }
            Operator::Equal | Operator::NotEqual | Operator::In | Operator::NotIn => {
                let is_membership = matches!(operator, Operator::In | Operator::NotIn);
                let comparison = if is_membership { self.membership(first, last) } else { self.equal(first, last) }?;
                let comparison = self.check_comparison(comparison, operands)?;
                Some(if matches!(operator, Operator::NotEqual | Operator::NotIn) {
                    not(comparison)
                } else {
                    comparison
                })
            }
            Operator::Add => self.add(first, last, hint),
            Operator::If => {
                let condition = self.expect(first, &Ty::Bool);
                let (values, ty) = self.alike(&[&operands[1], last], hint)?;
                Some(Typed::call(Function::If, [condition?.rule].into_iter().chain(values), ty))
            }
            Operator::Index | Operator::Slice => {
                let list = self.list(first);
                let bounds = operands[1..].iter().map(|bound| Some(self.expect(bound, &Ty::Int)?.rule)).collect_vec();
                let ((list, item), bounds) = (list?, bounds.into_iter().try_collect_vec()?);
                let (function, ty) = if operator == Operator::Index {
                    (Function::Index, item)
                } else {
                    (Function::Slice, Ty::list(item))
                };
                Some(Typed::call(function, [list].into_iter().chain(bounds), ty))
            }
        }
    }

    /// Values of one type, and that type.
    pub(super) fn alike(&mut self, exprs: &[&RuleExpr], hint: Option<&Ty>) -> Option<(Vec<Rule>, Ty)> {
        // A bare case takes its enum from the others, so they go first.
        let mut order = (0..exprs.len()).collect_vec();
        order.sort_by_key(|&at| self.may_be_a_case(exprs[at]));
        let (mut values, mut hint) = (vec![None; exprs.len()], hint.cloned());
        for at in order {
            let value = self.value(exprs[at], hint.as_ref())?;
            hint = hint.filter(|_| !matches!(value.ty, Ty::Int)).or_else(|| Some(value.ty.clone()));
            values[at] = Some(value);
        }
        let (mut rules, mut common) = (Vec::new(), Ty::Never);
        for (expr, value) in exprs.iter().zip(values.into_iter().flatten()) {
            let value = self.as_integer_for(value, hint.as_ref().unwrap_or(&Ty::Never));
            common = match (common.join(&value.ty), &value.ty) {
                (_, Ty::Opaque) => return self.refuse(expr, format!("a rule cannot look into `{}`", expr.text)),
                (None, ty) => {
                    return self.refuse(expr, format!("`{}` is {ty}, but `{}` is {common}", expr.text, exprs[0].text));
                }
                (Some(joined), _) => joined,
            };
            rules.push(value.rule);
        }
        Some((rules, common))
    }

    fn equal(&mut self, left: &RuleExpr, right: &RuleExpr) -> Option<Typed> {
        self.alike(&[left, right], None).map(|(values, _)| Typed::call(Function::Equal, values, Ty::Bool))
    }

    fn add(&mut self, left: &RuleExpr, right: &RuleExpr, hint: Option<&Ty>) -> Option<Typed> {
        let hint = hint.filter(|hint| matches!(hint, Ty::List(_))).unwrap_or(&Ty::Int);
        match self.alike(&[left, right], Some(hint))? {
            (values, Ty::Int | Ty::Never) => Some(Typed::call(Function::Add, values, Ty::Int)),
            (values, ty @ Ty::List(_)) => Some(Typed::call(Function::Concat, values, ty)),
            (_, ty) => self.refuse(left, format!("`+` adds integers and joins lists, but `{}` is {ty}", left.text)),
        }
    }

    fn membership(&mut self, item: &RuleExpr, container: &RuleExpr) -> Option<Typed> {
        if matches!(&container.kind, RuleKind::Call(name) if **name == *"range") {
            let (item, bounds) = (self.expect(item, &Ty::Int), self.range_bounds(container));
            return Some(Typed::call(Function::InRange, [item?.rule].into_iter().chain(bounds?), Ty::Bool));
        }
        if self.may_be_a_case(container) && !self.may_be_a_case(item) {
            let item = self.value(item, None)?;
            let list = self.expect(container, &Ty::list(item.ty))?;
            return Some(Typed::call(Function::In, [item.rule, list.rule], Ty::Bool));
        }
        let Typed { rule, ty } = self.value(container, None)?;
        let (function, wanted) = match &ty {
            Ty::Enum(def) if def.separator.is_some() => (Function::HasFlags, &ty),
            Ty::List(wanted) => (Function::In, &**wanted),
            _ => {
                return self.refuse(container, format!("`{}` is {ty}, but `in` needs a list or flags", container.text));
            }
        };
        Some(Typed::call(function, [self.expect(item, wanted)?.rule, rule], Ty::Bool))
    }
}
