//! What compiling `match`, `where` and `replace` have in common: variables, ops and literals.
//!
//! A function that gives `None` has reported why, or met the effect of a mistake that was reported.

use std::collections::HashMap;
use std::rc::Rc;

use super::syntax::{Argument, Term, TermKind};
use super::{Hook, Pattern, Patterns, ROOT, Register, Step};
use crate::expr::{Expr, ExprKind};
use crate::files::SpecFiles;
use crate::lists::CollectVec;
use crate::lower::Lowering;
use crate::model::{Arity, AttrRole, Dialect, Literal, LiteralValue, Op};
use crate::names;
use crate::node::{Node, Table};
use crate::source::{Span, Text};

/// A dialect's ops, and whether it has the hook `materialize_constant`.
type Ops<'o> = (&'o [Op], bool);

pub(crate) fn lower_all(
    files: &SpecFiles,
    own: Ops<'_>,
    uses: &[Rc<Dialect>],
    lowering: &mut Lowering<'_>,
) -> Patterns {
    let mut ops = HashMap::new();
    for (of_dialect, materializes) in uses.iter().map(|used| (&*used.ops, used.materializes_constants)).chain([own]) {
        for op in of_dialect {
            ops.insert(&*op.full_name, (op, materializes));
        }
    }
    let (mut patterns, mut taken) = (Patterns::default(), names::Namespace::default());
    for (name, table) in files.entries("patterns") {
        taken.claim(name, &[name.to_string()], lowering.mistakes);
        let (steps, variables) = Default::default();
        let compiler = Compiler {
            lowering,
            ops: &ops,
            hooks: &mut patterns.hooks,
            steps,
            variables,
            is_blind: false,
            can_materialize: true,
        };
        patterns.all.extend(compiler.pattern(name, table));
    }
    patterns
}

/// What an item holds.
#[derive(Clone, Copy)]
pub(super) enum Kind<'o> {
    Op(&'o Op),
    Values(Arity),
    Attribute { is_optional: bool },
}

#[derive(Clone)]
pub(super) struct Variable<'o> {
    /// `None` if the term that binds it has a mistake.
    pub(super) bound: Option<(Register, Kind<'o>)>,
    pub(super) span: Span,
}

pub(super) struct Compiler<'a, 'l, 'o> {
    pub(super) lowering: &'a mut Lowering<'l>,
    ops: &'a HashMap<&'o str, (&'o Op, bool)>,
    pub(super) hooks: &'a mut Vec<Hook>,
    pub(super) steps: Vec<Step>,
    pub(super) variables: HashMap<String, Variable<'o>>,
    /// Whether `match` could not be read, so that any variable may be bound.
    is_blind: bool,
    /// Whether the root's dialect can make constants.
    pub(super) can_materialize: bool,
}

/// The arguments of an op, by field.
pub(super) struct OpArguments<'t> {
    pub(super) operands: Vec<&'t Term>,
    pub(super) attributes: Vec<(usize, &'t Term)>,
}

impl<'o> Compiler<'_, '_, 'o> {
    fn pattern(mut self, name: &Text, table: &Table) -> Option<Pattern> {
        let before = self.lowering.mistakes.count();
        let [matched, replacement] = ["match", "replace"].map(|key| match table.text(key) {
            Some(text) => Term::parse(text, self.lowering.mistakes),
            None => self.refuse(name.span(), format!("the pattern `{name}` has no `{key}`")),
        });
        self.is_blind = matched.is_none();
        let root = matched.as_ref().and_then(|term| self.match_root(term));
        matched.iter().flat_map(Term::variables).for_each(|name| self.excuse(name));
        self.can_materialize = root.is_none_or(|root| self.ops[&*root.full_name].1);
        let op_count =
            self.steps.iter().filter(|step| matches!(step, Step::Definition(..) | Step::Constant(_))).count() + 1;
        let benefit = table.get("benefit").map_or(Some(op_count as u32), |node| self.benefit(node));
        let conditions = table.texts("where").map(|text| self.condition(text)).collect_vec();
        let replacement = self.replace_root(&replacement?, root);
        if self.lowering.mistakes.count() > before || conditions.contains(&None) {
            return None;
        }
        let is_canonical = table.flag("canonical").unwrap_or(true);
        let (root, steps) = (root?.item.clone(), self.steps);
        Some(Pattern { name: name.clone(), benefit: benefit?, is_canonical, root, steps, replacement: replacement? })
    }

    fn benefit(&mut self, node: &Node) -> Option<u32> {
        let number = if let Node::Number(text) = node { text.replace('_', "").parse().ok() } else { None };
        number.or_else(|| self.refuse(node.span(), "a benefit is a whole number, from 0 to 4294967295"))
    }

    pub(super) fn push(&mut self, step: Step) -> Register {
        self.steps.push(step);
        ROOT + self.steps.len()
    }

    pub(super) fn refuse<T>(&mut self, span: &Span, message: impl Into<String>) -> Option<T> {
        self.lowering.mistakes.refuse(span, message)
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
        let scope = self.lowering.scope;
        let Some(item) = scope.op(name) else {
            let mistake = self.lowering.mistakes.add(name.span(), format!("unknown op `{name}`"));
            match scope.missing_use(name) {
                Some(help) => mistake.help(help),
                None => mistake.suggest(name, scope.op_names()),
            };
            return None;
        };
        self.ops.get(item.full_name().as_str()).map(|found| found.0).filter(|op| !op.is_damaged)
    }

    pub(super) fn op_arguments<'t>(
        &mut self,
        name: &Text,
        op: &Op,
        arguments: &'t [Argument],
    ) -> Option<OpArguments<'t>> {
        let mut sorted = OpArguments { operands: Vec::new(), attributes: Vec::new() };
        let before = self.lowering.mistakes.count();
        let fields = op.attributes.iter().enumerate().filter(|(_, field)| field.role != AttrRole::SegmentSizes);
        for Argument { name: key, term } in arguments {
            let Some(key) = key else {
                sorted.operands.push(term);
                continue;
            };
            let mistakes = &mut *self.lowering.mistakes;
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
                self.lowering.mistakes.add(name.span(), format!("`{name}` has {wanted}, but is given {given}"));
            mistake.help(format!("its form is `{name}({})`", parts.join(", ")));
        }
        (self.lowering.mistakes.count() == before).then_some(sorted)
    }

    /// All the results of the op in `register`, or those of the field called `result`.
    pub(super) fn results(&mut self, register: Register, op: &Op, result: Option<&Text>) -> Option<(Register, Arity)> {
        let Some(name) = result else {
            let arity = if let [only] = op.results.as_slice() { only.arity } else { Arity::Variadic };
            return Some((self.push(Step::Results(register, None)), arity));
        };
        let Some(field) = op.results.iter().position(|field| *field.name == **name) else {
            let mistake = self.lowering.mistakes.add(name.span(), format!("`{}` has no result `{name}`", op.item.name));
            mistake.suggest(name, op.results.iter().map(|field| &*field.name));
            return None;
        };
        Some((self.push(Step::Results(register, Some(field))), op.results[field].arity))
    }

    /// Refuses an op in the place of one value, unless it is clear which result is meant.
    pub(super) fn has_one_result(&mut self, term: &Term, op: &Op) -> Option<()> {
        match (op.results.as_slice(), &term.result) {
            ([], _) => self.refuse(term.span(), format!("`{}` has no result", op.item.name)),
            ([first, _, ..], None) => {
                let mistake =
                    self.lowering.mistakes.add(term.span(), format!("`{}` has several results", op.item.name));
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
        self.lowering
            .mistakes
            .add(name.span(), format!("`{name}` is already bound"))
            .note(&first.span, "it is bound here");
        None
    }

    pub(super) fn lookup(&mut self, name: &Text) -> Option<(Register, Kind<'o>)> {
        if !self.is_blind && !self.variables.contains_key(&**name) {
            let mistake = self.lowering.mistakes.add(name.span(), format!("`{name}` is not bound"));
            mistake.suggest(name, self.variables.keys());
        }
        self.variables.get(&**name)?.bound
    }

    pub(super) fn wrong_kind<T>(&mut self, name: &Text, found: Kind<'_>) -> Option<T> {
        let message = match found {
            Kind::Attribute { .. } => format!("`{name}` is an attribute, but a value is needed here"),
            Kind::Op(_) | Kind::Values(_) => format!("`{name}` is a value, but an attribute is needed here"),
        };
        self.lowering.mistakes.add(name.span(), message).note(&self.variables[&**name].span, "it is bound here");
        None
    }

    /// The values of `$x` or `$x.result`.
    pub(super) fn variable_values(&mut self, name: &Text, result: Option<&Text>) -> Option<(Register, Arity)> {
        match (self.lookup(name)?, result) {
            ((register, Kind::Op(op)), _) => self.results(register, op, result),
            ((register, Kind::Values(arity)), None) => Some((register, arity)),
            ((_, Kind::Values(_)), Some(result)) => self.refuse(result.span(), "only an op has results to choose from"),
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
            (register, Kind::Attribute { is_optional }) => Some((register, is_optional)),
            _ => None,
        }
    }

    /// The types of a variable's values, or of its attribute.
    pub(super) fn types_of(&mut self, term: &Term) -> Option<Register> {
        let source = match self.bound_attribute(term) {
            Some((register, _)) => self.plain(term).map(|()| register)?,
            None => self.bound_values(term)?.0,
        };
        Some(self.push(Step::TypesOf(source)))
    }

    /// The attribute that a literal stands for in a slot of `op`.
    pub(super) fn slot_literal(&mut self, term: &Term, op: &Op, slot: usize) -> Option<Register> {
        self.plain(term)?;
        let expr = Expr::parse(&term.text, self.lowering.mistakes)?;
        let literal = self.lowering.attribute_literal(&expr, &op.attributes[slot].constraint)?;
        Some(self.push(Step::Literal(op.item.clone(), slot, literal)))
    }

    /// The attribute that a literal stands for in a constant. `ty` is asked for a number's type.
    pub(super) fn constant_literal(
        &mut self,
        term: &Term,
        ty: impl FnOnce(&mut Self) -> Option<Register>,
    ) -> Option<Register> {
        self.plain(term)?;
        let value = match Expr::parse(&term.text, self.lowering.mistakes)?.kind {
            ExprKind::Int(number) => i64::try_from(number).ok().map(LiteralValue::Int),
            ExprKind::Float(number) => Some(LiteralValue::Float(number)),
            ExprKind::Str(text) => Some(LiteralValue::Attribute(text)),
            _ => term.text.parse::<bool>().ok().map(|truth| LiteralValue::Int(truth.into())),
        };
        let wrong = "a constant is a number that fits `i64`, `true`, `false`, or MLIR text in quotes";
        let value = value.or_else(|| self.refuse(term.span(), wrong))?;
        let ty = if matches!(value, LiteralValue::Attribute(_)) { None } else { Some(ty(self)?) };
        Some(self.push(Step::TypedLiteral(ty, Literal { value, spelling: term.text.to_string() })))
    }
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
