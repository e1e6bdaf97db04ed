//! Applying constraints to their arguments.

use std::rc::Rc;

use super::combinator::{COMBINATORS, combine};
use super::{Checker, coherence, encoding, fill_in};
use crate::model::{Argument, Combinator, Constraint, Definition, Encoding, Meaning, NamedConstraint, Origin, Scope};
use crate::support::{CollectVec, Mistakes, Text};
use crate::syntax::{
    ConstraintHook, ConstraintParameter, Expr, ExprKind, Host, Key, Subject, Table, field, rank_of_ods_tensor,
};
use crate::tables::{Entry, ForwardRef, Predicate, Ref, Section, TypeBuilder};

/// How deep a constraint may nest, through its arguments and the named constraints that it refers to.
const MAX_DEPTH: usize = 64;
/// How many constraints one may expand to.
const MAX_SIZE: usize = 2000;

pub(super) const WRAPPERS: &[&str] = &["Optional", "Variadic", "VariadicOfVariadic", "List"];

pub(super) fn declare(entry: Rc<Entry>, table: &Table, mistakes: &mut Mistakes) -> NamedConstraint {
    let on = table.word(Key::On);
    if on.is_none() && table.get(Key::Is).is_none() {
        mistakes.add(entry.name.span(), format!("constraint `{}` needs `is` or `on`", entry.name));
    }
    NamedConstraint {
        parameters: field::parameters(table, mistakes),
        base: table.text(Key::Is).and_then(|is| Expr::parse(is, mistakes)),
        hooks: table.hooks(),
        encoding: table.word(Key::Encoding).zip(table.get(Key::Encoding).map(|node| node.span().clone())),
        value: table.word(Key::Value).zip(table.get(Key::Value).map(|node| node.span().clone())),
        sample: std::cell::OnceCell::new(),
        entry,
        on,
    }
}

impl Checker<'_> {
    /// The constraint that `expr` spells, if it is one on `subject`. `role` says what has it.
    pub(crate) fn constraint_on(&mut self, expr: &Expr, subject: Subject, role: &str) -> Option<Rc<Constraint>> {
        let constraint = self.constraint(expr)?;
        has_subject(&constraint, expr, subject, role, self.mistakes).then_some(constraint)
    }

    pub(crate) fn constraint(&mut self, expr: &Expr) -> Option<Rc<Constraint>> {
        if let Some(known) = self.scope.resolved.borrow().get(&*expr.text) {
            return Some(known.clone());
        }
        let (frame, earlier_mistakes) = (Frame { scope: self.scope, inside: None, bound: &[] }, self.mistakes.count());
        let mut resolver = Resolver::new(&expr.text, self.mistakes);
        let constraint = resolver.resolve(expr, &frame).filter(|constraint| resolver.accepts(constraint))?;
        if self.mistakes.count() == earlier_mistakes {
            self.scope.resolved.borrow_mut().insert(expr.text.to_string(), constraint.clone());
        }
        Some(constraint)
    }

    /// Applies `def` to placeholders, so that its mistakes are found even if nothing uses it.
    pub(super) fn check_constraint(&mut self, def: &Rc<NamedConstraint>) {
        // Each is one that any of the prelude's constraints takes.
        let placeholder = |(name, kind): &(Text, ConstraintParameter)| match (*kind, kind.subject()) {
            (_, Some(subject)) => Bound::constraints(subject, vec![Rc::new(Constraint::anything(subject, name))]),
            (ConstraintParameter::Int, _) => Bound::plain(Argument::Int(32)),
            (ConstraintParameter::Ints, _) => Bound::plain(Argument::Ints(vec![32])),
            _ => Bound::plain(Argument::Str("f32".to_owned())),
        };
        let mut resolver = Resolver { has_placeholders: true, ..Resolver::new(&def.entry.name, self.mistakes) };
        let sample = resolver.apply(def, self.scope, def.parameters.iter().map(placeholder).collect_vec());
        let Some(sample) = sample.filter(|sample| resolver.accepts(sample)) else { return };
        let name = def.entry.name.span();
        if def.hooks.contains(&ConstraintHook::Build) && sample.subject != Subject::Type {
            self.mistakes.add(name, "only a type constraint can have a `build` hook");
        } else if def.on.is_some_and(|on| on != sample.subject) {
            self.mistakes
                .add(name, format!("`on` disagrees with `is`, which is {} constraint", sample.subject.with_article()));
        }
        def.sample.get_or_init(|| Rc::new(sample));
    }
}

fn has_subject(constraint: &Constraint, expr: &Expr, subject: Subject, role: &str, mistakes: &mut Mistakes) -> bool {
    if constraint.subject != subject {
        let (found, wanted) = (constraint.subject.with_article(), subject.with_article());
        mistakes
            .add(expr.span(), format!("`{}` is {found} constraint, but {role} needs {wanted} constraint", expr.text));
    }
    constraint.subject == subject
}

/// An argument, with the words for each of its items.
struct Bound {
    argument: Argument,
    words: Vec<String>,
}

impl Bound {
    fn plain(argument: Argument) -> Self {
        let words = match &argument {
            Argument::Int(value) => vec![value.to_string()],
            Argument::Ints(values) => values.iter().map(i64::to_string).collect_vec(),
            Argument::Str(text) => vec![text.clone()],
            Argument::Constraint(constraint) => vec![constraint.summary.clone()],
        };
        Self { argument, words }
    }

    fn constraints(subject: Subject, mut parts: Vec<Rc<Constraint>>) -> Self {
        let any = if parts.len() == 1 { parts.remove(0) } else { Rc::new(combine(Combinator::Any, subject, &parts)) };
        Self::plain(Argument::Constraint(any))
    }
}

/// Where an expression is read: in a dialect, and perhaps inside a constraint with its arguments.
struct Frame<'a> {
    scope: &'a Scope,
    inside: Option<&'a Rc<NamedConstraint>>,
    bound: &'a [Bound],
}

impl Frame<'_> {
    fn argument(&self, expr: &Expr) -> Option<&Argument> {
        let name = expr.as_word()?;
        let index = self.inside?.parameters.iter().position(|parameter| *parameter.0 == **name)?;
        Some(&self.bound[index].argument)
    }
}

struct Resolver<'a> {
    mistakes: &'a mut Mistakes,
    /// The named constraints that are being applied.
    active: Vec<Rc<NamedConstraint>>,
    size: usize,
    depth: usize,
    has_placeholders: bool,
    /// Where a mistake in the whole is reported.
    root: &'a Text,
}

impl<'a> Resolver<'a> {
    fn new(root: &'a Text, mistakes: &'a mut Mistakes) -> Self {
        Self { mistakes, active: Vec::new(), size: 0, depth: 0, has_placeholders: false, root }
    }

    /// The checks that need all of a constraint.
    fn accepts(&mut self, whole: &Constraint) -> bool {
        let complaint = if whole.predicate.depth() > MAX_DEPTH {
            Some(too_large())
        } else {
            coherence::impossible_type(&whole.predicate)
        };
        complaint.map(|complaint| self.mistakes.add(self.root.span(), complaint)).is_none()
    }

    fn refuse<T>(&mut self, at: &Text, message: impl Into<String>) -> Option<T> {
        self.mistakes.refuse(at.span(), message)
    }

    fn resolve(&mut self, expr: &Expr, frame: &Frame<'_>) -> Option<Rc<Constraint>> {
        self.size += 1;
        if self.size > MAX_SIZE || self.depth == MAX_DEPTH {
            return self.refuse(self.root, too_large());
        }
        self.depth += 1;
        let constraint = self.resolve_within_limits(expr, frame);
        self.depth -= 1;
        constraint
    }

    fn resolve_within_limits(&mut self, expr: &Expr, frame: &Frame<'_>) -> Option<Rc<Constraint>> {
        if let Some(Argument::Constraint(constraint)) = frame.argument(expr) {
            self.size += constraint.predicate.size();
            return Some(constraint.clone());
        }
        let ExprKind::Name(name, args) = &expr.kind else { return self.refuse(&expr.text, "expected a constraint") };
        let constraint = if let Some(&(_, combinator, subject)) = COMBINATORS.iter().find(|row| *row.0 == **name) {
            let parts = self.parts(args.iter().flat_map(Expr::items), subject, name, frame)?;
            if parts.is_empty() {
                return self.refuse(&expr.text, format!("`{name}` needs at least one constraint"));
            }
            combine(combinator, subject, &parts)
        } else if **name == *"Not" {
            let [arg] = args.as_slice() else { return self.refuse(&expr.text, "`Not` takes one argument") };
            let inner = self.resolve(arg, frame)?;
            let predicate = Predicate::Not(Box::new(inner.predicate.clone()));
            Constraint { predicate, ..Constraint::anything(inner.subject, &format!("not {}", inner.summary)) }
        } else {
            self.named(expr, name, args, frame)?
        };
        Some(Rc::new(Constraint { spelling: expr.text.to_string(), ..constraint }))
    }

    /// Resolves them all, so that each one's mistake is reported.
    fn parts<'e>(
        &mut self,
        exprs: impl Iterator<Item = &'e Expr>,
        subject: Subject,
        user: &str,
        frame: &Frame<'_>,
    ) -> Option<Vec<Rc<Constraint>>> {
        let resolve = |expr| {
            self.resolve(expr, frame)
                .filter(|part| has_subject(part, expr, subject, &format!("`{user}`"), self.mistakes))
        };
        exprs.map(resolve).collect_vec().into_iter().try_collect_vec()
    }

    fn named(&mut self, expr: &Expr, name: &Text, args: &[Expr], frame: &Frame<'_>) -> Option<Constraint> {
        match frame.scope.meaning(name, frame.inside) {
            Some(Meaning::Constraint(def, scope)) => {
                let is_list = |kind| {
                    matches!(
                        kind,
                        ConstraintParameter::Ints | ConstraintParameter::Types | ConstraintParameter::Attributes
                    )
                };
                let parameters = def.parameters.iter().map(|(name, kind)| (name, is_list(*kind))).collect_vec();
                let shares = field::share_arguments(expr, name, args, &parameters, self.mistakes)?;
                let bind = |(parameter, share): (&(Text, _), _)| self.bind(expr, name, parameter.1, share, frame);
                let bound = def.parameters.iter().zip(shares).map(bind).collect_vec();
                self.apply(def, scope, bound.into_iter().try_collect_vec()?)
            }
            Some(Meaning::Definition(_)) if !args.is_empty() => {
                self.refuse(&expr.text, format!("`{name}` takes no arguments"))
            }
            Some(Meaning::Definition(definition)) => of_definition(definition)
                .or_else(|| self.refuse(name, format!("`{name}` is about ops, so it is not a constraint"))),
            None if frame.inside.is_some_and(|def| *def.entry.name == **name) => {
                self.refuse(name, format!("constraint `{name}` is defined in terms of itself"))
            }
            None if WRAPPERS.contains(&&**name) => self.refuse(&expr.text, format!("`{name}<...>` cannot stand here")),
            None => {
                let others = COMBINATORS.iter().map(|row| row.0).chain(WRAPPERS.iter().copied()).map(str::to_owned);
                let mistake = self.mistakes.add(name.span(), format!("unknown constraint `{name}`"));
                mistake.help = frame.scope.missing_use(name);
                mistake.suggest(name, frame.scope.constraint_names().into_iter().chain(others));
                if let Some(rank) = rank_of_ods_tensor(name) {
                    let elements = args.iter().flat_map(Expr::items).map(|item| &*item.text).collect_vec().join(", ");
                    mistake.help(format!("write `TensorRankOf<[{elements}], [{rank}]>`"));
                }
                None
            }
        }
    }

    fn bind(
        &mut self,
        expr: &Expr,
        user: &str,
        kind: ConstraintParameter,
        share: &[Expr],
        frame: &Frame<'_>,
    ) -> Option<Bound> {
        Some(match (kind, kind.subject()) {
            (_, Some(subject)) => {
                if share.is_empty() {
                    return self.refuse(&expr.text, format!("`{user}` needs at least one constraint"));
                }
                Bound::constraints(subject, self.parts(share.iter(), subject, user, frame)?)
            }
            (ConstraintParameter::Str, _) => match (&share[0].kind, frame.argument(&share[0])) {
                (ExprKind::Str(text), _) | (_, Some(Argument::Str(text))) => Bound::plain(Argument::Str(text.clone())),
                _ => return self.refuse(&share[0].text, "expected a string in quotes"),
            },
            (ConstraintParameter::Int, _) => Bound::plain(Argument::Int(self.integer(&share[0], frame)?)),
            _ => {
                let mut values = Vec::new();
                for entry in share {
                    match frame.argument(entry) {
                        Some(Argument::Ints(more)) if values.len() < MAX_SIZE => values.extend(more),
                        _ => values.push(self.integer(entry, frame)?),
                    }
                }
                Bound::plain(Argument::Ints(values))
            }
        })
    }

    fn integer(&mut self, expr: &Expr, frame: &Frame<'_>) -> Option<i64> {
        match (&expr.kind, frame.argument(expr)) {
            (_, Some(Argument::Int(value))) => Some(*value),
            (ExprKind::Int(value), _) => {
                i64::try_from(*value).ok().or_else(|| self.refuse(&expr.text, "this does not fit in 64 bits"))
            }
            _ => self.refuse(&expr.text, "expected an integer"),
        }
    }

    fn apply(&mut self, def: &Rc<NamedConstraint>, scope: &Scope, bound: Vec<Bound>) -> Option<Constraint> {
        let name = &def.entry.name;
        if self.active.iter().any(|active| Rc::ptr_eq(active, def)) {
            return self.refuse(name, format!("constraint `{name}` is defined in terms of itself"));
        }
        self.active.push(def.clone());
        let base = def.base.as_ref().map(|base| self.resolve(base, &Frame { scope, inside: Some(def), bound: &bound }));
        self.active.pop();
        let base = base.map_or(Some(None), |base| base.map(Some))?;
        let mut constraint = match &base {
            Some(base) => Constraint::clone(base),
            None => Constraint::anything(def.on?, name),
        };
        if let Some(summary) = &def.entry.docs.summary {
            constraint.summary = fill_in(summary, |name, suffix| {
                let index = def.parameters.iter().position(|parameter| *parameter.0 == *name)?;
                Some(bound[index].words.iter().map(|word| format!("{word}{suffix}")).collect_vec().join("/"))
            });
            constraint.summary = constraint.summary.chars().take(MAX_SIZE).collect();
        }
        let arguments = bound.into_iter().map(|bound| bound.argument).collect_vec();
        // Placeholders say nothing of what a constraint's numbers will be.
        let mistakes =
            if self.has_placeholders && !arguments.is_empty() { &mut Mistakes::default() } else { &mut *self.mistakes };
        constraint.encoding = encoding::lower(def, &arguments, &constraint, mistakes);
        if let (true, [Argument::Constraint(element)]) = (def.entry.is_prelude("ArrayAttrOf"), &arguments[..]) {
            constraint.element = Some(element.clone());
        }
        let tables = || arguments.iter().enumerate().map(|(position, argument)| argument.table(position)).collect_vec();
        if def.hooks.contains(&ConstraintHook::Check) {
            constraint.predicate =
                Predicate::all([constraint.predicate, Predicate::Hook(Ref::to(&def.entry), tables())]);
            constraint.build = None;
        }
        if def.hooks.contains(&ConstraintHook::Build) && constraint.subject == Subject::Type {
            constraint.build = Some(TypeBuilder::Hook(Ref::to(&def.entry), tables()));
        }
        Some(Constraint { origin: Origin::Named { def: def.clone(), arguments, base }, ..constraint })
    }
}

fn too_large() -> String {
    format!("this constraint expands to over {MAX_SIZE} parts or {MAX_DEPTH} levels")
}

/// The constraint that a type, an attribute, an enum, a trait or an interface stands for.
fn of_definition(definition: &Definition) -> Option<Constraint> {
    let subject_of = |host| match host {
        Host::Op => None,
        Host::Type => Some(Subject::Type),
        Host::Attribute => Some(Subject::Attribute),
    };
    let entry = definition.entry();
    let anything = |subject| Constraint {
        origin: Origin::Definition(definition.clone()),
        ..Constraint::anything(subject, entry.docs.summary.as_deref().unwrap_or(&entry.rust_name))
    };
    let is = |entry: &Rc<Entry>| Predicate::Is(ForwardRef(entry.clone()));
    Some(match definition {
        Definition::Parametric { has_parameters, .. } if entry.section == Section::Type => Constraint {
            predicate: is(entry),
            class: Some(entry.clone()),
            build: (!has_parameters).then(|| TypeBuilder::Plain(Ref::to(entry))),
            ..anything(Subject::Type)
        },
        Definition::Parametric { .. } => {
            Constraint { predicate: is(entry), class: Some(entry.clone()), ..anything(Subject::Attribute) }
        }
        Definition::Enum(def) => Constraint {
            predicate: def.attribute().map_or_else(|| Predicate::Enum(Ref::to(entry)), is),
            encoding: Encoding::Enum(def.clone()),
            ..anything(Subject::Attribute)
        },
        Definition::Trait(def) => {
            Constraint { predicate: Predicate::HasTrait(Ref::to(entry)), ..anything(subject_of(def.host)?) }
        }
        Definition::Interface(def) => Constraint {
            predicate: Predicate::Implements(Ref::to(entry)),
            class: Some(entry.clone()),
            ..anything(subject_of(def.host)?)
        },
    })
}
