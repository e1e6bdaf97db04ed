//! Traits: declaring them, and applying them with all that they imply.

use std::rc::Rc;

use super::Checker;
use crate::model::{Definition, Op, Scope, Trait, TraitUse};
use crate::support::{CollectVec, Mistakes, Text};
use crate::syntax::{CheckSource, Expr, ExprKind, Host, Key, RelationSource, Table, TraitParameter, VerifyHook, field};
use crate::tables::{Entry, Field, TraitArg};

/// How deep traits may imply each other.
const MAX_DEPTH: usize = 32;
/// How many traits one op, type or attribute may have, with those that are implied.
const MAX_COUNT: usize = 256;

pub(super) fn host(table: &Table) -> Host {
    table.word(Key::On).unwrap_or(Host::Op)
}

pub(super) fn verify_hooks(table: &Table, mistakes: &mut Mistakes) -> Vec<VerifyHook> {
    if let Some(hook) = table.texts(Key::Hooks).next().filter(|_| host(table) != Host::Op) {
        mistakes.add(hook.span(), "only a trait or an interface on ops can verify");
        return Vec::new();
    }
    table.hooks()
}

pub(super) fn declare(entry: Rc<Entry>, table: &Table, mistakes: &mut Mistakes) -> Trait {
    let host = host(table);
    let implies = table.texts(Key::Implies).filter_map(|text| Expr::parse(text, mistakes)).collect_vec();
    let mut def = Trait {
        entry,
        host,
        parameters: Vec::new(),
        implies,
        relations: Vec::new(),
        checks: CheckSource::all_of(table, mistakes),
        hooks: verify_hooks(table, mistakes),
    };
    if host == Host::Op {
        def.parameters = field::parameters(table, mistakes);
        def.relations =
            table.array(Key::Relations).iter().filter_map(|node| RelationSource::read(node, mistakes)).collect_vec();
    } else if let Some(node) = table.get(Key::Parameters).or(table.get(Key::Relations)) {
        mistakes.add(node.span(), format!("a trait on {} has no parameters or relations", host.plural()));
    }
    def
}

/// Where a trait's name and arguments are read: on an op, and perhaps inside another trait.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) scope: &'a Scope,
    pub(super) inside: Option<&'a TraitUse>,
}

impl Frame<'_> {
    pub(super) fn argument(&self, name: &str) -> Option<&TraitArg> {
        let inside = self.inside?;
        inside.args.get(inside.def.parameters.iter().position(|parameter| *parameter.0 == *name)?)
    }
}

impl<'a> Checker<'a> {
    /// Finds the mistakes in `def` that do not depend on the op that has it.
    pub(super) fn check_trait(&mut self, def: &Rc<Trait>) {
        let mut pending = vec![(def.clone(), self.scope)];
        let mut seen: Vec<Rc<Trait>> = Vec::new();
        while let Some((next, scope)) = pending.pop() {
            for expr in &next.implies {
                let Some((implied, scope)) = self.find_trait(expr, next.host, scope) else { continue };
                if Rc::ptr_eq(&implied, def) {
                    self.mistakes.add(expr.span(), format!("trait `{}` implies itself", def.entry.name));
                } else if seen.len() < MAX_COUNT && !seen.iter().any(|other| Rc::ptr_eq(other, &implied)) {
                    seen.push(implied.clone());
                    pending.push((implied, scope));
                }
            }
        }
    }

    /// The traits of a type or an attribute.
    pub(super) fn marker_traits(&mut self, table: &Table, host: Host) -> Vec<TraitUse> {
        let mut uses = Vec::new();
        self.add_traits(table.texts(Key::Traits), host, None, &mut uses);
        uses.into_iter().map(|(used, _)| used).collect_vec()
    }

    /// Adds each trait after those that it implies, with the scope that its text is read in.
    pub(super) fn add_traits<'t>(
        &mut self,
        names: impl Iterator<Item = &'t Text>,
        host: Host,
        op: Option<&Op>,
        uses: &mut Vec<(TraitUse, &'a Scope)>,
    ) {
        for text in names {
            if let Some(expr) = Expr::parse(text, self.mistakes) {
                self.add_trait(&expr, (self.scope, None), &mut Applying { host, op, uses, chain: Vec::new() });
            }
        }
    }

    fn add_trait(
        &mut self,
        expr: &Expr,
        (scope, inside): (&'a Scope, Option<&TraitUse>),
        state: &mut Applying<'_, 'a>,
    ) -> Option<()> {
        let (def, def_scope) = self.find_trait(expr, state.host, scope)?;
        if state.chain.iter().any(|outer| Rc::ptr_eq(outer, &def)) {
            return None;
        }
        if state.chain.len() == MAX_DEPTH || state.uses.len() >= MAX_COUNT {
            self.mistakes.add(expr.span(), format!("traits imply over {MAX_COUNT} others or {MAX_DEPTH} levels here"));
            return None;
        }
        let args = self.trait_arguments(expr, &def, state.op, Frame { scope, inside })?;
        if state.uses.iter().any(|(other, _)| Rc::ptr_eq(&other.def, &def) && other.args == args) {
            return Some(());
        }
        let used = TraitUse { def: def.clone(), args, spelling: inside.is_none().then(|| expr.text.to_string()) };
        state.chain.push(def.clone());
        let implied =
            def.implies.iter().try_for_each(|implied| self.add_trait(implied, (def_scope, Some(&used)), state));
        state.chain.pop();
        state.uses.push((used, def_scope));
        implied
    }

    fn find_trait(&mut self, expr: &Expr, host: Host, scope: &'a Scope) -> Option<(Rc<Trait>, &'a Scope)> {
        let ExprKind::Name(name, _) = &expr.kind else {
            self.mistakes.add(expr.span(), "expected a trait");
            return None;
        };
        match scope.entry(name) {
            Some((Definition::Trait(def), scope)) if def.host == host => return Some((def.clone(), scope)),
            Some((Definition::Trait(def), _)) => {
                self.mistakes.add(
                    name.span(),
                    format!("`{name}` is a trait on {}, not on {}", def.host.plural(), host.plural()),
                );
            }
            Some((Definition::Interface(_), _)) => {
                self.mistakes
                    .add(name.span(), format!("`{name}` is an interface, not a trait"))
                    .help("list it in `interfaces`");
            }
            _ => {
                let mistake = self.mistakes.add(name.span(), format!("unknown trait `{name}`"));
                mistake.help = scope.missing_use(name);
                mistake.suggest(
                    name,
                    scope.entry_names(&|entry| matches!(entry, Definition::Trait(def) if def.host == host)),
                );
            }
        }
        None
    }

    fn trait_arguments(
        &mut self,
        expr: &Expr,
        def: &Trait,
        op: Option<&Op>,
        frame: Frame<'_>,
    ) -> Option<Vec<TraitArg>> {
        let ExprKind::Name(name, args) = &expr.kind else { return None };
        let is_list = |kind| matches!(kind, TraitParameter::Ops | TraitParameter::Fields);
        let parameters = def.parameters.iter().map(|(name, kind)| (name, is_list(*kind))).collect_vec();
        let shares = field::share_arguments(expr, name, args, &parameters, self.mistakes)?;
        let args = def
            .parameters
            .iter()
            .zip(shares)
            .map(|(parameter, share)| self.trait_argument(parameter.1, share, op?, frame));
        args.collect_vec().into_iter().try_collect_vec()
    }

    fn trait_argument(&mut self, kind: TraitParameter, share: &[Expr], op: &Op, frame: Frame<'_>) -> Option<TraitArg> {
        let value = match kind {
            TraitParameter::Ops => return self.op_names(share, frame).map(TraitArg::Strs),
            TraitParameter::Fields => {
                return Some(TraitArg::Fields(self.places(share, op, frame)?.into_iter().map(Field).collect_vec()));
            }
            TraitParameter::Op => only(self.op_names(share, frame)?).map(TraitArg::Str).ok_or("one op"),
            TraitParameter::Field => {
                only(self.places(share, op, frame)?).map(Field).map(TraitArg::Field).ok_or("one field")
            }
            TraitParameter::Int => match (&share[0].kind, frame.argument(&share[0].text)) {
                (_, Some(passed @ TraitArg::Int(_))) => Ok(passed.clone()),
                (ExprKind::Int(value), _) => {
                    i64::try_from(*value).map(TraitArg::Int).map_err(|_| "an integer of 64 bits")
                }
                _ => Err("an integer"),
            },
            TraitParameter::Str => match (&share[0].kind, frame.argument(&share[0].text)) {
                (ExprKind::Str(text), _) | (_, Some(TraitArg::Str(text))) => Ok(TraitArg::Str(text.clone())),
                _ => Err("a string in quotes"),
            },
        };
        self.mistakes.check(share[0].span(), value.map_err(|wanted| format!("expected {wanted}")))
    }

    /// A name in quotes is taken as it is, for an op of a dialect that is not in `uses`.
    fn op_names(&mut self, exprs: &[Expr], frame: Frame<'_>) -> Option<Vec<String>> {
        let names_of = |expr: &Expr| match (&expr.kind, frame.argument(&expr.text), frame.scope.op(&expr.text)) {
            (_, Some(TraitArg::Strs(names)), _) => Some(names.clone()),
            (ExprKind::Str(name), ..) | (_, Some(TraitArg::Str(name)), _) => Some(vec![name.clone()]),
            (_, _, Some(entry)) => Some(vec![entry.full_name()]),
            _ => {
                let mistake = self.mistakes.add(expr.span(), format!("unknown op `{}`", expr.text));
                mistake.suggest(&expr.text, frame.scope.op_names());
                mistake.help = frame.scope.missing_use(&expr.text).or(mistake.help.take());
                None
            }
        };
        let names = exprs.iter().map(names_of).collect_vec();
        Some(names.into_iter().try_collect_vec()?.concat())
    }
}

struct Applying<'s, 'a> {
    host: Host,
    op: Option<&'s Op>,
    uses: &'s mut Vec<(TraitUse, &'a Scope)>,
    /// The traits whose implied traits are being added.
    chain: Vec<Rc<Trait>>,
}

fn only<T>(mut items: Vec<T>) -> Option<T> {
    items.pop().filter(|_| items.is_empty())
}
