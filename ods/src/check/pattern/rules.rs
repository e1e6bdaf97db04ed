//! Rules in a pattern, which name its variables.

use std::rc::Rc;

use super::compiler::{Compiler, Kind};
use super::conditions::BUILT_IN;
use crate::check::rule::{Binding, RuleCompiler, Ty, Typed};
use crate::model::{Constraint, Op, Scope};
use crate::support::Text;
use crate::syntax::RuleExpr;
use crate::syntax::pattern::{Term, TermKind};
use crate::syntax::rule::RuleKind;
use crate::tables::{Arity, AttributeId, Function, PatternStep, Ref, Register, Rule};

impl Term {
    /// Whether it is written as the call of a hook, whose arguments are variables and such calls. A function that the
    /// spec declares comes before that meaning, but a built-in one does not, so that a new one changes no spec.
    pub(super) fn is_hook_call(&self, scope: &Scope) -> bool {
        let TermKind::Call(name, arguments) = &self.kind else { return false };
        let is_input = |term: &Term| matches!(term.kind, TermKind::Variable(_)) || term.is_hook_call(scope);
        scope.functions.iter().all(|def| *def.name != **name)
            && arguments.iter().all(|argument| is_input(&argument.term))
    }
}

impl Compiler<'_, '_, '_> {
    /// Compiles the rule in `text` with `compile`.
    fn rule(
        &mut self,
        text: &Text,
        compile: impl FnOnce(&mut RuleCompiler<'_, '_>, &RuleExpr) -> Option<Typed>,
    ) -> Option<Typed> {
        let expr = RuleExpr::parse(text, self.checker.mistakes)?;
        let mut variables = Vec::new();
        expr.walk(&mut |part| match (&part.kind, part.operands.first().map(|first| &first.kind)) {
            (RuleKind::Name(name), _) if name.starts_with('$') => variables.push((&part.text, name, None)),
            (RuleKind::Parameter(result), Some(RuleKind::Name(name))) if name.starts_with('$') => {
                variables.push((&part.text, name, Some(result)))
            }
            _ => {}
        });
        let mut bindings = Vec::new();
        for (whole, name, result) in variables {
            let value = match (self.lookup(name)?, result) {
                ((_, Kind::Op(op)), Some(result)) if op.typed_field(result).is_some() => {
                    self.types_for_rule(name, Some(result))?
                }
                (_, Some(_)) => continue,
                ((register, Kind::Attribute { constraint, .. }), _) => {
                    Typed { rule: Rule::Register(register), ty: Ty::Attribute(constraint.cloned()) }
                }
                _ => self.types_for_rule(name, None)?,
            };
            let name = if result.is_some() { whole } else { name };
            bindings.push(Binding { name: name.to_string(), value, places: Vec::new() });
        }
        let (scope, before) = (self.checker.scope, self.checker.mistakes.count());
        let compiled = compile(&mut self.checker.rules(scope, bindings, None), &expr);
        expr.walk(&mut |part| self.advise(part, before));
        compiled
    }

    /// Gives help to a mistake at `part`, of those after the first `count`, if only a pattern knows what was meant.
    fn advise(&mut self, part: &RuleExpr, count: usize) {
        let (name, help) = match &part.kind {
            RuleKind::Name(name) if self.variables.contains_key(&format!("${name}")) => {
                (name, format!("did you mean `${name}`?"))
            }
            RuleKind::Call(name) if BUILT_IN.contains(&&**name) => (
                name,
                format!("`{name}` is a condition of its own: give it an entry in `where`, with `!` to negate it"),
            ),
            _ => return,
        };
        for mistake in self.checker.mistakes.since(count).iter_mut().filter(|mistake| mistake.span == *name.span()) {
            mistake.help(&help);
            if let RuleKind::Name(_) = part.kind {
                mistake.offer(name, &format!("${name}"));
            }
        }
    }

    fn types_for_rule(&mut self, name: &Text, result: Option<&Text>) -> Option<Typed> {
        let ((register, arity), constraint) = (self.variable_values(name, result)?, self.constraint_of(name, result));
        Some(match arity {
            Arity::Single => Typed {
                rule: Rule::Call(Function::Index, vec![Rule::Register(register), Rule::Int(0)]),
                ty: Ty::Type(constraint),
            },
            _ => Typed { rule: Rule::Register(register), ty: Ty::list(Ty::Type(constraint)) },
        })
    }

    /// What the values of a variable are known to meet.
    fn constraint_of(&self, name: &str, result: Option<&Text>) -> Option<Rc<Constraint>> {
        match (self.variables.get(name)?.bound?.1, result) {
            (Kind::Values(_, constraint), _) => constraint.cloned(),
            (Kind::Op(op), Some(result)) => Some(op.value_field(op.typed_field(result)?)?.constraint.clone()),
            (Kind::Op(op), None) => {
                op.results.first().filter(|_| op.results.len() == 1).map(|only| only.constraint.clone())
            }
            (Kind::Attribute { .. }, _) => None,
        }
    }

    pub(super) fn rule_condition(&mut self, text: &Text) -> Option<Register> {
        let condition = self.rule(text, |rules, expr| rules.expect(expr, &Ty::Bool))?;
        Some(self.push(PatternStep::Holds(condition.rule)))
    }

    /// The attribute that a rule gives for a field of `op`.
    pub(super) fn rule_attribute(&mut self, term: &Term, op: &Op, field: AttributeId) -> Option<Register> {
        let value = self.rule(&term.text, |rules, expr| rules.encoded(expr, &op.attributes[field].constraint))?;
        Some(self.push(PatternStep::ComputedAttribute(Ref::to(&op.entry), field, value.rule)))
    }

    /// The integer or the boolean that a rule gives, as a constant of the type in `ty`.
    pub(super) fn rule_constant(&mut self, term: &Term, ty: Register) -> Option<Register> {
        let value = self.rule(&term.text, |rules, expr| rules.number(expr))?;
        Some(self.push(PatternStep::ComputedConstant(ty, value.rule)))
    }

    pub(super) fn rule_types(&mut self, term: &Term) -> Option<Register> {
        let types = self.rule(&term.text, |rules, expr| rules.types(expr))?;
        Some(self.push(PatternStep::ComputedTypes(types.rule)))
    }
}
