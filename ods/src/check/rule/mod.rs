//! Typing rules, and resolving their names.
//!
//! A rule that passes has the right kind of value at each operator, so evaluating it can only go wrong through the
//! values themselves: an overflow, an index out of range, a type with no shape.

mod declared;
mod functions;
mod message;
mod names;
mod operators;
mod shorthand;
mod sizes;
mod ty;

use std::rc::Rc;

pub(super) use declared::declare_functions;
pub(crate) use functions::built_in_functions;
pub(crate) use names::Binding;
pub(super) use shorthand::{read_shorthands, rule_with_shorthand};
pub(crate) use ty::Ty;

use super::Checker;
use super::traits::Frame;
use crate::model::{Check, Constraint, Op, Parametric, Scope, Shorthand, TraitUse};
use crate::support::{CollectVec, Text};
use crate::syntax::rule::RuleKind;
use crate::syntax::{CheckSource, Host, Key, RuleExpr, Table};
use crate::tables::{self, ComputedTypes, Function, Place, Rule, Section};

/// A rule, and the type of its value.
#[derive(Clone)]
pub(crate) struct Typed {
    pub(crate) rule: Rule,
    pub(crate) ty: Ty,
}

impl Typed {
    fn call(function: Function, arguments: impl IntoIterator<Item = Rule>, ty: Ty) -> Self {
        Self { rule: Rule::Call(function, arguments.into_iter().collect_vec()), ty }
    }
}

/// A variable of a comprehension, or a parameter of a function.
#[derive(Clone)]
struct Local {
    name: Text,
    ty: Ty,
    /// Whether it holds a size, or a list of sizes, from `shape`.
    is_from_shape: bool,
}

/// Compiles rules that can name the same things. A method that gives `None` has reported why.
pub(crate) struct RuleCompiler<'c, 'a> {
    checker: Checker<'c>,
    bindings: Vec<Binding>,
    /// The op whose regions can be named.
    op: Option<&'a Op>,
    shorthands: &'a [Shorthand],
    /// Whether the op is in its place by the time that the rules run, and not still being read or built.
    sees_surroundings: bool,
    /// The variables of the comprehensions and functions around the rule at hand.
    locals: Vec<Local>,
    calls: declared::Calls,
    /// The parts of the op that were named so far.
    inputs: Vec<Place>,
}

impl Checker<'_> {
    /// `scope` is where the rules are written.
    pub(super) fn rules<'c, 'a>(
        &'c mut self,
        scope: &'c Scope,
        bindings: Vec<Binding>,
        op: Option<&'a Op>,
    ) -> RuleCompiler<'c, 'a> {
        let checker = Checker { scope, parametrics: self.parametrics, mistakes: self.mistakes };
        let (locals, calls, inputs) = Default::default();
        RuleCompiler { checker, bindings, op, shorthands: &[], sees_surroundings: false, locals, calls, inputs }
    }

    /// For the rules that an op has itself, or from the trait that `frame` is inside.
    fn op_rules<'c, 'a>(&'c mut self, op: &'a Op, frame: Frame<'c>) -> RuleCompiler<'c, 'a> {
        let shorthands = if frame.inside.is_none() { &op.shorthands[..] } else { &[] };
        RuleCompiler { shorthands, ..self.rules(frame.scope, names::of_op(op, frame), Some(op)) }
    }

    /// The checks of the traits in `uses`, and then those in `table`.
    pub(super) fn op_checks(&mut self, op: &Op, table: &Table, uses: &[(TraitUse, &Scope)]) -> Vec<Check> {
        let (own, own_scope) = (CheckSource::all_of(table, self.mistakes), self.scope);
        let of_traits = uses.iter().map(|(used, scope)| (&used.def.checks, Frame { scope, inside: Some(used) }));
        let mut checks = Vec::new();

        for (sources, frame) in of_traits.chain([(&own, Frame { scope: own_scope, inside: None })]) {
            // With a placeholder for a constraint, a rule could be refused for no fault of its own.
            if !(sources.is_empty() && op.shorthands.is_empty() || op.has_mistakes) {
                let mut compiler = RuleCompiler { sees_surroundings: true, ..self.op_rules(op, frame) };
                compiler.bindings.extend(names::of_placed_op(op));
                let before = compiler.checker.mistakes.count();
                compiler.check_shorthands();
                if compiler.checker.mistakes.count() == before {
                    checks.extend(compiler.checks(sources));
                }
            }
        }
        checks
    }

    pub(super) fn parametric_checks(&mut self, def: &Parametric, table: &Table) -> Vec<Check> {
        let (own, own_scope, mut uses) = (CheckSource::all_of(table, self.mistakes), self.scope, Vec::new());
        let host = if def.entry.section == Section::Type { Host::Type } else { Host::Attribute };
        self.add_traits(table.texts(Key::Traits), host, None, &mut uses);
        let mut checks = Vec::new();
        for (sources, scope) in uses.iter().map(|(used, scope)| (&used.def.checks, *scope)).chain([(&own, own_scope)]) {
            if !sources.is_empty() {
                checks.extend(self.rules(scope, names::of_parametric(def), None).checks(sources));
            }
        }
        checks
    }

    /// The right side of a relation.
    pub(super) fn computed_types(&mut self, expr: &RuleExpr, op: &Op, frame: Frame<'_>) -> Option<ComputedTypes> {
        let mut compiler = self.op_rules(op, frame);
        let Typed { rule, ty } = compiler.types(expr)?;
        Some(ComputedTypes {
            text: expr.text.to_string(),
            rule,
            inputs: compiler.inputs,
            is_list: matches!(ty, Ty::List(_)),
        })
    }
}

impl RuleCompiler<'_, '_> {
    fn checks(mut self, sources: &[CheckSource]) -> Vec<Check> {
        sources.iter().filter_map(|source| self.check(source)).collect_vec()
    }

    fn check(&mut self, source: &CheckSource) -> Option<Check> {
        self.inputs.clear();
        self.calls = Default::default();
        let condition = self.expect(&source.condition, &Ty::Bool);
        let message = self.message(source, condition.as_ref())?;
        let yields =
            self.inputs.iter().filter_map(|&place| if let Place::Yields(region) = place { Some(region) } else { None });
        let text = crate::support::markdown::one_line(&source.condition.text);
        let table = tables::Check {
            text,
            condition: condition?.rule,
            message,
            has_prefix: source.has_prefix,
            yields: yields.collect_vec(),
        };
        Some(Check { table, message_text: source.message_text.clone() })
    }

    fn refuse<T>(&mut self, at: &RuleExpr, message: impl Into<String>) -> Option<T> {
        self.checker.mistakes.refuse(at.span(), message)
    }

    /// A type, or a list of types.
    pub(crate) fn types(&mut self, expr: &RuleExpr) -> Option<Typed> {
        let found = self.value(expr, None)?;
        let wanted = if let Ty::List(_) = found.ty { Ty::list(Ty::Type(None)) } else { Ty::Type(None) };
        self.convert(expr, found, &wanted)
    }

    /// An integer or a condition.
    pub(crate) fn number(&mut self, expr: &RuleExpr) -> Option<Typed> {
        let found = self.value(expr, None)?;
        if let Ty::Bool = found.ty { Some(found) } else { self.convert(expr, found, &Ty::Int) }
    }

    /// What a field with this constraint can be set to: the value that its encoding takes, or else an attribute.
    pub(crate) fn encoded(&mut self, expr: &RuleExpr, constraint: &Rc<Constraint>) -> Option<Typed> {
        match Ty::of_encoded(constraint) {
            wanted @ Ty::Attribute(_) => self.stored(expr, None).and_then(|found| self.convert(expr, found, &wanted)),
            wanted => self.expect(expr, &wanted),
        }
    }

    /// The value of `expr`, which must be of the type `wanted`.
    pub(crate) fn expect(&mut self, expr: &RuleExpr, wanted: &Ty) -> Option<Typed> {
        let found = self.value(expr, Some(wanted))?;
        self.convert(expr, found, wanted)
    }

    fn convert(&mut self, expr: &RuleExpr, found: Typed, wanted: &Ty) -> Option<Typed> {
        let found = self.as_integer_for(found, wanted);
        if found.ty.join(wanted).is_none() {
            return self.refuse(expr, format!("`{}` is {}, but {wanted} is needed here", expr.text, found.ty));
        }
        Some(found)
    }

    /// The value of `expr`, in which an attribute is what it stands for. `hint` is the type that its place wants,
    /// which says what enum a bare case is of.
    pub(super) fn value(&mut self, expr: &RuleExpr, hint: Option<&Ty>) -> Option<Typed> {
        let Typed { rule, ty } = ty::decoded(self.stored(expr, hint)?);
        let is_costly = matches!(ty, Ty::List(_)) || !expr.operands.is_empty();
        let is_invariant = !self.locals.is_empty() && is_costly && !self.uses_a_local(expr);
        Some(Typed { rule: if is_invariant { Rule::Invariant(Box::new(rule)) } else { rule }, ty })
    }

    fn uses_a_local(&self, expr: &RuleExpr) -> bool {
        let mut found = false;
        expr.walk(&mut |part| found |= matches!(&part.kind, RuleKind::Name(name) if self.local(name).is_some()));
        found
    }

    /// As [`value`](Self::value), but an attribute stays one.
    fn stored(&mut self, expr: &RuleExpr, hint: Option<&Ty>) -> Option<Typed> {
        let operands = &expr.operands[..];
        match &expr.kind {
            RuleKind::Int(value) => Some(Typed { rule: Rule::Int(*value), ty: Ty::Int }),
            RuleKind::Str(text) if matches!(hint, Some(Ty::Enum(_))) => self.case(expr, text, hint),
            RuleKind::Str(text) => Some(Typed { rule: Rule::Str(text.clone()), ty: Ty::Str }),
            RuleKind::Name(name) => self.name(expr, name, hint),
            RuleKind::Constraint(constraint) => self.fixed_type(constraint),
            RuleKind::Parameter(name) => self.parameter(expr, name),
            RuleKind::Call(name) => self.call(expr, name),
            RuleKind::Operator(operator) => self.operator(*operator, operands, hint),
            RuleKind::List => {
                let (items, ty) = self.alike(&operands.iter().collect_vec(), hint.and_then(Ty::item))?;
                Some(Typed::call(Function::List, items, Ty::list(ty)))
            }
            RuleKind::Comprehension(variable) => self.comprehension(variable, operands),
        }
    }

    /// A list, with the type of its items.
    fn list(&mut self, expr: &RuleExpr) -> Option<(Rule, Ty)> {
        match self.value(expr, None)? {
            Typed { rule, ty: Ty::List(item) } => Some((rule, *item)),
            other => self.refuse(expr, format!("`{}` is {}, but a list is needed here", expr.text, other.ty)),
        }
    }

    /// A variable that stands for the value of `source`, or for its items.
    fn new_local(&self, name: &Text, source: &Rule, ty: Ty) -> Local {
        Local { name: name.clone(), ty, is_from_shape: self.is_from_shape(source) }
    }

    fn comprehension(&mut self, variable: &Text, operands: &[RuleExpr]) -> Option<Typed> {
        let (source, ty) = self.list(&operands[0])?;
        self.locals.push(self.new_local(variable, &source, ty));
        let item = self.value(&operands[1], None);
        let filter = operands.get(2).map(|filter| self.expect(filter, &Ty::Bool));
        self.locals.pop();
        let filter = if let Some(filter) = filter { Some(Box::new(filter?.rule)) } else { None };
        item.map(|item| Typed {
            rule: Rule::Comprehension(Box::new(item.rule), Box::new(source), filter),
            ty: Ty::list(item.ty),
        })
    }
}
