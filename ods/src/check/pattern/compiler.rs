//! What compiling `match`, `where` and `replace` have in common: variables, ops and literals.
//!
//! A function that gives `None` has reported why, or met the effect of a mistake that was reported.

use std::collections::HashMap;
use std::rc::Rc;

use crate::check::{Checker, docs};
use crate::model::{Constraint, Dialect, Op, Pattern, PatternHook};
use crate::support::{CollectVec, Mistakes, Span, Text, names};
use crate::syntax::pattern::{Argument, Term, TermKind};
use crate::syntax::{DialectHook, Expr, ExprKind, Key, Node, SpecFiles, Table};
use crate::tables::{
    Arity, AttrRole, AttributeId, Entry, Literal, PatternDef, PatternStep, Ref, Register, ResultId, Section,
};

/// A dialect's ops, and its own hooks.
type Ops<'o> = (&'o [Op], &'o [DialectHook]);

pub(crate) fn compile_all(
    files: &SpecFiles,
    own: Ops<'_>,
    uses: &[Rc<Dialect>],
    checker: &mut Checker<'_>,
) -> (Vec<Pattern>, Vec<PatternHook>) {
    let mut ops = HashMap::new();
    for (of_dialect, hooks) in uses.iter().map(|used| (&*used.ops, &*used.hooks)).chain([own]) {
        for op in of_dialect {
            ops.insert(&*op.full_name, (op, hooks.contains(&DialectHook::MaterializeConstant)));
        }
    }
    let (mut patterns, mut hooks, mut taken) = (Vec::new(), Vec::new(), names::Namespace::default());
    for (name, table) in files.entries(Key::Patterns) {
        taken.claim(name, &[name.to_string()], checker.mistakes);
        let (steps, variables) = Default::default();
        let compiler = Compiler {
            checker,
            ops: &ops,
            hooks: &mut hooks,
            steps,
            variables,
            is_blind: false,
            can_materialize: true,
            is_conversion: table.text(Key::Conversion).is_some(),
        };
        patterns.extend(compiler.pattern(name, table));
    }
    (patterns, hooks)
}

/// What a register holds.
#[derive(Clone, Copy)]
pub(super) enum Kind<'o> {
    Op(&'o Op),
    /// With the constraint of the field that they were matched in.
    Values(Arity, Option<&'o Rc<Constraint>>),
    Attribute {
        is_optional: bool,
        constraint: Option<&'o Rc<Constraint>>,
    },
}

#[derive(Clone)]
pub(super) struct Variable<'o> {
    /// `None` if the term that binds it has a mistake.
    pub(super) bound: Option<(Register, Kind<'o>)>,
    pub(super) span: Span,
}

pub(super) struct Compiler<'a, 'l, 'o> {
    pub(super) checker: &'a mut Checker<'l>,
    ops: &'a HashMap<&'o str, (&'o Op, bool)>,
    pub(super) hooks: &'a mut Vec<PatternHook>,
    pub(super) steps: Vec<PatternStep>,
    pub(super) variables: HashMap<String, Variable<'o>>,
    /// Whether `match` could not be read, so that any variable may be bound.
    is_blind: bool,
    /// Whether the root's dialect can make constants.
    pub(super) can_materialize: bool,
    is_conversion: bool,
}

/// The arguments of an op, by field.
pub(super) struct OpArguments<'t> {
    pub(super) operands: Vec<&'t Term>,
    pub(super) attributes: Vec<(AttributeId, &'t Term)>,
}

impl<'o> Compiler<'_, '_, 'o> {
    fn pattern(mut self, name: &Text, table: &Table) -> Option<Pattern> {
        let before = self.checker.mistakes.count();
        let [matched, replacement] = [Key::Match, Key::Replace].map(|key| match table.text(key) {
            Some(text) => Term::parse(text, self.checker.mistakes),
            None => self.refuse(name.span(), format!("the pattern `{name}` has no `{key}`")),
        });
        self.is_blind = matched.is_none();
        let root = matched.as_ref().and_then(|term| self.match_root(term));
        matched.iter().flat_map(Term::variables).for_each(|name| self.excuse(name));
        self.can_materialize = root.is_none_or(|root| self.ops[&*root.full_name].1);
        let op_count = self
            .steps
            .iter()
            .filter(|step| matches!(step, PatternStep::Definition(..) | PatternStep::Constant(_)))
            .count()
            + 1;
        let benefit = table.get(Key::Benefit).map_or(Some(op_count as u32), |node| self.benefit(node));
        let conditions = table.texts(Key::Where).map(|text| self.condition(text)).collect_vec();
        let results = self.replace_root(replacement.as_ref()?, root);
        let is_canonical = table.flag(Key::Canonical).unwrap_or(!self.is_conversion);
        let conversion = table.text(Key::Conversion);
        if let Some(conversion) = conversion.filter(|_| is_canonical) {
            self.refuse::<()>(conversion.span(), "a pattern of a conversion cannot be canonical");
        }
        if self.checker.mistakes.count() > before {
            return None;
        }
        let steps = PatternDef {
            name: format!("{}.{name}", self.checker.scope.dialect_name()),
            benefit: benefit?,
            is_canonical,
            conversion: conversion.map(Text::to_string),
            root: Ref::to(&root?.entry),
            steps: self.steps,
            replacement: results?,
        };
        let (owner, rust_name) = (self.checker.scope.owner.clone(), name.to_string());
        Some(Pattern {
            entry: Rc::new(Entry {
                owner,
                section: Section::Pattern,
                name: name.clone(),
                rust_name,
                docs: docs(table),
            }),
            matched: matched?,
            conditions: conditions.into_iter().collect::<Option<_>>()?,
            replacement: replacement?,
            table: steps,
        })
    }

    fn benefit(&mut self, node: &Node) -> Option<u32> {
        let expr = if let Node::Number(text) = node { Expr::parse(text, &mut Mistakes::default()) } else { None };
        let number =
            expr.and_then(|expr| if let ExprKind::Int(value) = expr.kind { value.try_into().ok() } else { None });
        number.or_else(|| self.refuse(node.span(), "a benefit is a whole number, from 0 to 4294967295"))
    }

    pub(super) fn push(&mut self, step: PatternStep) -> Register {
        self.steps.push(step);
        Register(self.steps.len())
    }

    /// What the values or types in `register` stand for in `replace`.
    pub(super) fn converted(&mut self, register: Register) -> Register {
        if self.is_conversion { self.push(PatternStep::Converted(register)) } else { register }
    }

    pub(super) fn refuse<T>(&mut self, span: &Span, message: impl Into<String>) -> Option<T> {
        self.checker.mistakes.refuse(span, message)
    }

    /// Keeps the variable of a term that had a mistake from being reported as unbound.
    pub(super) fn excuse(&mut self, name: &Text) {
        self.variables.entry(name.to_string()).or_insert(Variable { bound: None, span: name.span().clone() });
    }

    /// Refuses a term that has any of the parts which only some terms can have.
    pub(super) fn plain(&mut self, term: &Term) -> Option<()> {
        let parts = [
            term.binding.as_ref().map(|name| (name.span(), "only an op or a constant can be bound with `@`")),
            term.result.as_ref().map(|name| (name.span(), "only an op has results to choose from")),
        ];
        let misplaced = parts.into_iter().flatten().next();
        misplaced.map_or(Some(()), |(span, why)| self.refuse(span, why))?;
        self.unconstrained(term).and(self.untyped(term))
    }

    pub(super) fn unconstrained(&mut self, term: &Term) -> Option<()> {
        let misplaced = term.constraint.as_ref();
        misplaced.map_or(Some(()), |found| {
            self.refuse(found.span(), "only an operand or attribute in `match` has a constraint")
        })
    }

    pub(super) fn untyped(&mut self, term: &Term) -> Option<()> {
        let misplaced = term.types.as_ref();
        misplaced
            .map_or(Some(()), |types| self.refuse(types.span(), "only a new op or constant is given types with `->`"))
    }

    /// The `N` arguments of something built in.
    pub(super) fn exactly<'t, const N: usize>(
        &mut self,
        name: &Text,
        arguments: &'t [Argument],
    ) -> Option<[&'t Term; N]> {
        let terms = self.unnamed(arguments)?;
        terms.try_into().ok().or_else(|| {
            let wanted = count(N, "argument");
            self.refuse(name.span(), format!("`{name}` takes {wanted}, but is given {}", arguments.len()))
        })
    }

    pub(super) fn unnamed<'t>(&mut self, arguments: &'t [Argument]) -> Option<Vec<&'t Term>> {
        match arguments.iter().find_map(|argument| argument.name.as_ref()) {
            Some(name) => self.refuse(name.span(), "only the attributes of an op are given by name"),
            None => Some(arguments.iter().map(|argument| &argument.term).collect_vec()),
        }
    }

    pub(super) fn op(&mut self, name: &Text) -> Option<&'o Op> {
        let scope = self.checker.scope;
        let Some(item) = scope.op(name) else {
            let mistake = self.checker.mistakes.add(name.span(), format!("unknown op `{name}`"));
            match scope.missing_use(name) {
                Some(help) => mistake.help(help),
                None => mistake.suggest(name, scope.op_names()),
            };
            return None;
        };
        self.ops.get(item.full_name().as_str()).map(|found| found.0).filter(|op| !op.has_mistakes)
    }

    pub(super) fn op_arguments<'t>(
        &mut self,
        name: &Text,
        op: &Op,
        arguments: &'t [Argument],
    ) -> Option<OpArguments<'t>> {
        let mut sorted = OpArguments { operands: Vec::new(), attributes: Vec::new() };
        let before = self.checker.mistakes.count();
        let fields = AttributeId::all(&op.attributes)
            .zip(&op.attributes)
            .filter(|(_, field)| field.role != AttrRole::SegmentSizes);
        for Argument { name: key, term } in arguments {
            let Some(key) = key else {
                sorted.operands.push(term);
                continue;
            };
            let mistakes = &mut *self.checker.mistakes;
            match fields.clone().find(|(_, field)| *field.name == **key) {
                Some((slot, _)) if sorted.attributes.iter().any(|given| given.0 == slot) => {
                    mistakes.add(key.span(), format!("`{key}` is given twice"));
                }
                Some((slot, _)) => sorted.attributes.push((slot, term)),
                None => {
                    let known = fields.clone().map(|(_, field)| &*field.name);
                    mistakes.add(key.span(), format!("`{name}` has no attribute `{key}`")).suggest(key, known);
                }
            }
        }
        if sorted.operands.len() != op.operands.len() {
            let (wanted, given) = (count(op.operands.len(), "operand"), sorted.operands.len());
            let mut parts = op.operands.iter().map(|field| field.name.to_string()).collect_vec();
            parts.extend(fields.map(|(_, field)| format!("{} = ...", field.name)));
            let mistake =
                self.checker.mistakes.add(name.span(), format!("`{name}` has {wanted}, but is given {given}"));
            mistake.help(format!("its form is `{name}({})`", parts.join(", ")));
        }
        (self.checker.mistakes.count() == before).then_some(sorted)
    }

    /// All the results of the op in `register`, or those of the field called `result`.
    pub(super) fn results(&mut self, register: Register, op: &Op, result: Option<&Text>) -> Option<(Register, Arity)> {
        let Some(name) = result else {
            let arity = if let [only] = op.results.as_slice() { only.arity } else { Arity::Variadic };
            return Some((self.push(PatternStep::Results(register, None)), arity));
        };
        let Some(field) = ResultId::all(&op.results).find(|&id| *op.results[id].name == **name) else {
            let mistake = self.checker.mistakes.add(name.span(), format!("`{}` has no result `{name}`", op.entry.name));
            mistake.suggest(name, op.results.iter().map(|field| &*field.name));
            return None;
        };
        Some((self.push(PatternStep::Results(register, Some(field))), op.results[field].arity))
    }

    /// Refuses an op in the place of one value, unless it is clear which result is meant.
    pub(super) fn has_one_result(&mut self, term: &Term, op: &Op) -> Option<()> {
        match (op.results.as_slice(), &term.result) {
            ([], _) => self.refuse(term.span(), format!("`{}` has no result", op.entry.name)),
            ([first, _, ..], None) => {
                let mistake =
                    self.checker.mistakes.add(term.span(), format!("`{}` has several results", op.entry.name));
                mistake.help(format!("choose one by adding its name, as in `.{}`", first.name));
                None
            }
            _ => Some(()),
        }
    }

    /// Binds a variable that must be new.
    pub(super) fn define(&mut self, name: &Text, register: Register, kind: Kind<'o>) -> Option<()> {
        let variable = Variable { bound: Some((register, kind)), span: name.span().clone() };
        let Some(first) = self.variables.insert(name.to_string(), variable) else { return Some(()) };
        self.checker
            .mistakes
            .add(name.span(), format!("`{name}` is already bound"))
            .note(&first.span, "it is bound here");
        None
    }

    pub(super) fn lookup(&mut self, name: &Text) -> Option<(Register, Kind<'o>)> {
        if !self.is_blind && !self.variables.contains_key(&**name) {
            let mistake = self.checker.mistakes.add(name.span(), format!("`{name}` is not bound"));
            mistake.suggest(name, self.variables.keys());
        }
        self.variables.get(&**name)?.bound
    }

    pub(super) fn wrong_kind<T>(&mut self, name: &Text, found: Kind<'_>) -> Option<T> {
        let message = match found {
            Kind::Attribute { .. } => format!("`{name}` is an attribute, but a value is needed here"),
            Kind::Op(_) | Kind::Values(..) => format!("`{name}` is a value, but an attribute is needed here"),
        };
        self.checker.mistakes.add(name.span(), message).note(&self.variables[&**name].span, "it is bound here");
        None
    }

    /// The values of `$x` or `$x.result`.
    pub(super) fn variable_values(&mut self, name: &Text, result: Option<&Text>) -> Option<(Register, Arity)> {
        match (self.lookup(name)?, result) {
            ((register, Kind::Op(op)), _) => self.results(register, op, result),
            ((register, Kind::Values(arity, _)), None) => Some((register, arity)),
            ((_, Kind::Values(..)), Some(result)) => {
                self.refuse(result.span(), "only an op has results to choose from")
            }
            ((_, kind), _) => self.wrong_kind(name, kind),
        }
    }

    pub(super) fn bound_values(&mut self, term: &Term) -> Option<(Register, Arity)> {
        match &term.kind {
            TermKind::Variable(name) if term.binding.is_none() => {
                self.unconstrained(term).and(self.untyped(term))?;
                self.variable_values(name, term.result.as_ref())
            }
            _ => self.refuse(term.span(), "expected a variable"),
        }
    }

    /// The register of `$x`, if that is bound to an attribute.
    pub(super) fn bound_attribute(&self, term: &Term) -> Option<(Register, bool)> {
        let TermKind::Variable(name) = &term.kind else { return None };
        match self.variables.get(&**name)?.bound? {
            (register, Kind::Attribute { is_optional, .. }) => Some((register, is_optional)),
            _ => None,
        }
    }

    /// The types of a variable's values, or of its attribute.
    pub(super) fn types_of(&mut self, term: &Term) -> Option<Register> {
        let source = match self.bound_attribute(term) {
            Some((register, _)) => self.plain(term).map(|()| register)?,
            None => self.bound_values(term)?.0,
        };
        Some(self.push(PatternStep::TypesOf(source)))
    }

    /// The attribute that a literal stands for in a slot of `op`.
    pub(super) fn slot_literal(&mut self, term: &Term, op: &Op, slot: AttributeId) -> Option<Register> {
        self.plain(term)?;
        let expr = Expr::parse(&term.text, self.checker.mistakes)?;
        let literal = self.checker.attribute_literal(&expr, &op.attributes[slot].constraint)?;
        Some(self.push(PatternStep::Literal(Ref::to(&op.entry), slot, literal.value)))
    }

    /// The attribute that a literal stands for in a constant. `ty` is asked for a number's type.
    pub(super) fn constant_literal(
        &mut self,
        term: &Term,
        ty: impl FnOnce(&mut Self) -> Option<Register>,
    ) -> Option<Register> {
        self.plain(term)?;
        let expr = Expr::parse(&term.text, self.checker.mistakes)?;
        let value = match expr.kind {
            ExprKind::Int(number) => i64::try_from(number).ok().map(Literal::Int),

            ExprKind::Str(text) => Some(Literal::Attribute(text)),
            _ => term
                .text
                .parse::<bool>()
                .ok()
                .map(|truth| Literal::Int(truth.into()))
                .or_else(|| expr.as_float().map(Literal::Float)),
        };
        let wrong = "a constant is a number that fits `i64`, `true`, `false`, or MLIR text in quotes";
        let value = value.or_else(|| self.refuse(term.span(), wrong))?;
        let ty = if matches!(value, Literal::Attribute(_)) { None } else { Some(ty(self)?) };
        Some(self.push(PatternStep::TypedLiteral(ty, value)))
    }
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
