//! Compiling `replace`.

use super::ROOT;
use super::compiler::{Compiler, Kind, count};
use crate::model::{HookOutput, Op, ValueField};
use crate::support::{CollectVec, Text};
use crate::syntax::pattern::{Argument, Term, TermKind};
use crate::syntax::{Expr, OpHook, Subject};
use crate::tables::{
    Arity, AttrRole, AttributeId, NewAttribute, NewOp, PatternStep, Place, Presence, Ref, Register, ResultId, Sizing,
};

/// Where a new value goes.
#[derive(Clone, Copy)]
enum Target<'o> {
    /// To a field of a new op, or to the same place as other values.
    Operand(Arity),
    /// In place of all the root's results, or of one field of them.
    Root(&'o [ValueField], Option<ResultId>),
    /// In place of a root that has a mistake.
    Unknown,
}

impl Target<'_> {
    /// How many values it takes, if that is fixed.
    fn count(self) -> Option<usize> {
        match self {
            Self::Operand(arity) => (arity == Arity::Single).then_some(1),
            Self::Root(fields, None) => fixed_count(fields),
            Self::Root(fields, Some(field)) => fixed_count(std::slice::from_ref(&fields[field])),
            Self::Unknown => None,
        }
    }
}

fn fixed_count(fields: &[ValueField]) -> Option<usize> {
    fields.iter().all(|field| field.arity == Arity::Single).then_some(fields.len())
}

impl<'o> Compiler<'_, '_, 'o> {
    pub(super) fn replace_root(&mut self, term: &Term, root: Option<&'o Op>) -> Option<Vec<Register>> {
        let target = |field| root.map_or(Target::Unknown, |root| Target::Root(&root.results, field));
        let TermKind::List(items) = &term.kind else { return Some(vec![self.build_values(term, target(None))?]) };
        self.plain(term)?;
        if let Some(root) = root.filter(|root| root.results.len() != items.len()) {
            let (name, wanted) = (&root.entry.name, count(root.results.len(), "result"));
            return self.refuse(term.span(), format!("`{name}` has {wanted}, but this list has {}", items.len()));
        }
        let built = ResultId::all(items)
            .zip(items)
            .map(|(field, item)| self.build_values(item, target(Some(field))))
            .collect_vec();
        built.into_iter().try_collect_vec()
    }

    fn build_values(&mut self, term: &Term, target: Target<'o>) -> Option<Register> {
        let built = self.unconstrained(term).and_then(|()| match &term.kind {
            TermKind::Call(name, arguments) if **name == *"const" => self.build_constant(term, name, arguments, target),
            TermKind::Call(name, arguments) => self.build_op(term, name, arguments, target),
            TermKind::Variable(_) if term.binding.is_some() => self.plain(term).and(None),
            TermKind::Variable(name) => {
                self.untyped(term).and_then(|()| self.reuse(term, name, target)).map(|values| self.converted(values))
            }
            TermKind::Wildcard => self.refuse(term.span(), "`_` stands for no values, but one is needed here"),
            TermKind::List(_) => self.refuse(term.span(), "only a variadic operand is given a list"),
            TermKind::Literal | TermKind::Rule => self.not_a_value(term),
        });
        if let Some(name) = &term.binding {
            self.excuse(name);
        }
        built
    }

    fn reuse(&mut self, term: &Term, name: &Text, target: Target<'o>) -> Option<Register> {
        match self.lookup(name)? {
            (ROOT, _) => self.refuse(name.span(), format!("`{name}` is the op that is being replaced")),
            (register, Kind::Op(op)) => self.results_for(term, register, op, target),
            _ => {
                let (register, arity) = self.variable_values(name, term.result.as_ref())?;
                self.check_count(term, (arity == Arity::Single).then_some(1), target).map(|()| register)
            }
        }
    }

    fn results_for(&mut self, term: &Term, register: Register, op: &Op, target: Target<'o>) -> Option<Register> {
        if matches!(target, Target::Operand(Arity::Single | Arity::Optional) | Target::Root(_, Some(_))) {
            self.has_one_result(term, op)?;
        }
        let (results, arity) = self.results(register, op, term.result.as_ref())?;
        let given =
            if term.result.is_some() { (arity == Arity::Single).then_some(1) } else { fixed_count(&op.results) };
        // How many results a variadic field has is known only when the pattern runs.
        given.map_or(Some(()), |_| self.check_count(term, given, target)).map(|()| results)
    }

    fn check_count(&mut self, term: &Term, given: Option<usize>, target: Target<'o>) -> Option<()> {
        match (given, target.count()) {
            (Some(given), Some(wanted)) if given != wanted => {
                let (given, wanted) = (count(given, "value"), count(wanted, "result"));
                self.refuse(term.span(), format!("this gives {given}, but the op that it replaces has {wanted}"))
            }
            (None, Some(1)) => {
                self.refuse(term.span(), "this stands for any number of values, but exactly one is needed here")
            }
            _ => Some(()),
        }
    }

    fn build_constant(
        &mut self,
        term: &Term,
        name: &Text,
        arguments: &[Argument],
        target: Target<'o>,
    ) -> Option<Register> {
        if let Some(result) = &term.result {
            return self.refuse(result.span(), "only an op has results to choose from");
        }
        let [inner] = self.exactly(name, arguments)?;
        self.check_count(term, Some(1), target)?;
        let ty = match &term.types {
            Some(ty) => Some(self.build_type(ty)?),
            None => self.root_types(target),
        };
        let number_type = |this: &mut Self| match target {
            Target::Unknown => ty,
            _ => ty.or_else(|| this.unknown_types(term, "the type of this constant")),
        };
        let attribute = self.build_attribute(inner, |this| match inner.kind {
            TermKind::Literal => this.constant_literal(inner, number_type),
            _ => number_type(this).and_then(|ty| this.rule_constant(inner, ty)),
        })?;
        if !self.can_materialize {
            let mistake = self.checker.mistakes.add(name.span(), "the root's dialect cannot make constants");
            mistake.help("give it the hook `materialize_constant`, or name the op that makes this one");
            return None;
        }
        let value = self.push(PatternStep::Materialize(attribute, ty));
        term.binding.as_ref().map_or(Some(()), |name| self.define(name, value, Kind::Values(Arity::Single, None)))?;
        Some(value)
    }

    fn build_op(&mut self, term: &Term, name: &Text, arguments: &[Argument], target: Target<'o>) -> Option<Register> {
        let op = self.op(name)?;
        let has_lists = op.operands.iter().any(|field| matches!(field.arity, Arity::Nested(_)));
        if !op.regions.is_empty() || !op.successors.is_empty() || has_lists {
            let why = format!("`{name}` has regions, successors or lists of operands, which a pattern cannot fill");
            self.checker.mistakes.add(name.span(), why).help("write this pattern in Rust");
            return None;
        }
        let given = self.op_arguments(name, op, arguments)?;
        let fields = op.operands.iter().zip(&given.operands);
        let operands = fields.map(|(field, term)| self.build_operand(term, field.arity)).collect_vec();
        let build = |&(slot, term): &(AttributeId, &Term)| {
            Some(NewAttribute {
                field: slot,
                value: self.build_attribute(term, |this| {
                    if term.is_literal() {
                        this.slot_literal(term, op, slot)
                    } else {
                        this.rule_attribute(term, op, slot)
                    }
                })?,
            })
        };
        let attributes = given.attributes.iter().map(build).collect_vec();
        let is_complete = self.check_required(name, op, &given.attributes);
        let types = self.result_types(term, op, target);
        is_complete?;
        let operands = operands.into_iter().try_collect_vec()?;
        let attributes = attributes.into_iter().try_collect_vec()?;
        let register = self.push(PatternStep::Build(NewOp {
            kind: Ref::to(&op.entry),
            operands,
            attributes,
            result_types: types?,
        }));
        term.binding.as_ref().map_or(Some(()), |name| self.define(name, register, Kind::Op(op)))?;
        self.results_for(term, register, op, target)
    }

    fn check_required(&mut self, name: &Text, op: &Op, given: &[(AttributeId, &Term)]) -> Option<()> {
        let is_missing = |&slot: &AttributeId| {
            let field = &op.attributes[slot];
            let is_needed = matches!(field.presence, Presence::Required) && field.role != AttrRole::SegmentSizes;
            is_needed && given.iter().all(|given| given.0 != slot)
        };
        let Some(slot) = AttributeId::all(&op.attributes).find(is_missing) else { return Some(()) };
        let field = &op.attributes[slot].name;
        let mistake = self.checker.mistakes.add(name.span(), format!("`{name}` needs the attribute `{field}`"));
        mistake.help(format!("add `{field} = ...`"));
        None
    }

    fn build_operand(&mut self, term: &Term, arity: Arity) -> Option<Vec<Register>> {
        let items = match (&term.kind, arity) {
            (TermKind::Wildcard, Arity::Optional | Arity::Variadic) => self.plain(term).map(|()| &[][..])?,
            (TermKind::List(items), Arity::Variadic) => self.plain(term).map(|()| items.as_slice())?,
            _ => std::slice::from_ref(term),
        };
        let built = items.iter().map(|item| self.build_values(item, Target::Operand(arity))).collect_vec();
        built.into_iter().try_collect_vec()
    }

    /// `value` compiles a literal or a rule.
    fn build_attribute(&mut self, term: &Term, value: impl FnOnce(&mut Self) -> Option<Register>) -> Option<Register> {
        match &term.kind {
            TermKind::Wildcard => {
                self.refuse(term.span(), "`_` is no attribute; one that is left out gets its default")
            }
            TermKind::Variable(name) => match self.plain(term).and_then(|()| self.lookup(name))? {
                (register, Kind::Attribute { .. }) => Some(register),
                (_, kind) => self.wrong_kind(name, kind),
            },
            TermKind::Call(name, arguments) if term.is_hook_call(self.checker.scope) => {
                let step = self.plain(term).and_then(|()| self.hook(name, HookOutput::Attribute, arguments))?;
                Some(self.push(step))
            }
            _ => value(self),
        }
    }

    /// The inner `None` leaves them to the op's relations or its `infer` hook.
    fn result_types(&mut self, term: &Term, op: &Op, target: Target<'o>) -> Option<Option<Vec<Register>>> {
        let derived = &op.built_results;
        let is_derived = |field| derived.iter().any(|step| step.target == Place::Result(field));
        if term.types.is_none() && (op.has_hook(OpHook::Infer) || ResultId::all(&op.results).all(is_derived)) {
            return Some(None);
        }
        let what = format!("the result types of `{}`", op.entry.name);
        if op.result_sizing != Sizing::Even {
            return self.refuse(term.span(), format!("{what} cannot be shared among its variadic results"));
        }
        let Some(types) = &term.types else {
            let from_root = if term.result.is_none() { self.root_types(target) } else { None };
            return match (from_root, target) {
                (Some(types), _) => Some(Some(vec![types])),
                (None, Target::Unknown) => None,
                (None, _) => self.unknown_types(term, &what),
            };
        };
        let items = types.items();
        // How many types a rule gives is known only when the pattern runs.
        let is_counted = items.iter().all(|item| item.is_literal() || item.arguments_of("type").is_some());
        if let Some(wanted) = fixed_count(&op.results).filter(|&wanted| is_counted && wanted != items.len()) {
            let (wanted, given) = (count(wanted, "result"), count(items.len(), "type"));
            return self.refuse(types.span(), format!("`{}` has {wanted}, but is given {given}", op.entry.name));
        }
        let built = items.iter().map(|item| self.build_type(item)).collect_vec();
        built.into_iter().try_collect_vec().map(Some)
    }

    fn root_types(&mut self, target: Target<'o>) -> Option<Register> {
        let Target::Root(_, field) = target else { return None };
        let results = self.push(PatternStep::Results(ROOT, field));
        let types = self.push(PatternStep::TypesOf(results));
        Some(self.converted(types))
    }

    fn unknown_types<T>(&mut self, term: &Term, what: &str) -> Option<T> {
        let mistake = self.checker.mistakes.add(term.span(), format!("{what} cannot be known"));
        mistake.help("add `-> type($x)`, or a constraint that has one type, as in `-> Index`");
        None
    }

    fn build_type(&mut self, term: &Term) -> Option<Register> {
        self.plain(term)?;
        match &term.kind {
            TermKind::Call(name, arguments) if **name == *"type" => {
                let [of] = self.exactly(name, arguments)?;
                self.types_of(of).map(|types| self.converted(types))
            }
            TermKind::Literal => {
                let expr = Expr::parse(&term.text, self.checker.mistakes)?;
                match self.checker.constraint_on(&expr, Subject::Type, "a result")?.build.clone() {
                    Some(build) => Some(self.push(PatternStep::Type(build))),
                    None => self.refuse(term.span(), format!("`{}` admits more than one type", term.text)),
                }
            }
            _ => self.rule_types(term).map(|types| self.converted(types)),
        }
    }
}
