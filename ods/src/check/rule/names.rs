//! What the names in a rule stand for.

use super::{RuleCompiler, Ty, Typed};
use crate::check::traits::Frame;
use crate::model::{Definition, Meaning, Op, Parametric};
use crate::support::{CollectVec, Mistakes, Text};
use crate::syntax::rule::RuleKind;
use crate::syntax::{Expr, RuleExpr, Subject};
use crate::tables::{
    Arity, ForwardRef, Function, LocalId, ParameterId, ParameterRef, Place, Ref, Rule, SuccessorId, TraitArg,
};

/// A name that rules can use: a field, a parameter, or a variable of a pattern.
pub(crate) struct Binding {
    pub(crate) name: String,
    pub(crate) value: Typed,
    /// The parts of the op that it reads.
    pub(crate) places: Vec<Place>,
}

/// Of two bindings with one name the first counts. Inside a trait `operands` and `results` always mean all of them.
pub(super) fn of_op(op: &Op, frame: Frame<'_>) -> Vec<Binding> {
    let mut bindings = Vec::new();
    let mut bind = |name: &str, value, places| bindings.push(Binding { name: name.to_owned(), value, places });
    for ((name, _), argument) in frame.inside.iter().flat_map(|used| used.def.parameters.iter().zip(&used.args)) {
        let constant = |rule, ty| Typed { rule, ty };
        match argument {
            TraitArg::Int(value) => bind(name, constant(Rule::Int(*value), Ty::Int), Vec::new()),
            TraitArg::Str(text) => bind(name, constant(Rule::Str(text.clone()), Ty::Str), Vec::new()),
            TraitArg::Strs(texts) => {
                bind(
                    name,
                    Typed::call(Function::List, texts.iter().cloned().map(Rule::Str), Ty::list(Ty::Str)),
                    Vec::new(),
                );
            }
            TraitArg::Field(field) => bind(name, at(op, field.0), vec![field.0]),
            TraitArg::Fields(fields) => {
                let places = fields.iter().map(|field| field.0).collect_vec();
                bind(name, all_types(&places), places);
            }
        }
    }
    let wholes = [("operands", op.operand_places().collect_vec()), ("results", op.result_places().collect_vec())];
    for (name, places) in
        wholes.into_iter().filter(|(name, _)| frame.inside.is_some() || op.typed_field(name).is_none())
    {
        bind(name, all_types(&places), places);
    }
    for (name, place) in op.field_names().filter_map(|name| Some((name, op.typed_field(name)?))) {
        bind(name, at(op, place), vec![place]);
    }
    bindings
}

/// What only checks can name, since an op that is being read or built does not have it yet.
pub(super) fn of_placed_op(op: &Op) -> Vec<Binding> {
    let list = |name: &str, rule, item| Binding {
        name: name.to_owned(),
        value: Typed { rule, ty: Ty::list(item) },
        places: Vec::new(),
    };
    let variadic = SuccessorId::all(&op.successors).filter(|&id| op.successors[id].arity != Arity::Single);
    let successors = variadic.map(|id| list(&op.successors[id].name, Rule::Successors(id), Ty::Opaque));
    successors.chain([list("parent_results", Rule::ParentResults, Ty::Type(None))]).collect_vec()
}

fn at(op: &Op, place: Place) -> Typed {
    match (place, op.value_field(place)) {
        (Place::Attribute(id), _) => {
            Typed { rule: Rule::Attribute(id), ty: Ty::Attribute(Some(op.attributes[id].constraint.clone())) }
        }
        (_, Some(field)) if matches!(field.arity, Arity::Single | Arity::Optional) => {
            Typed { rule: Rule::OneType(place), ty: Ty::Type(Some(field.constraint.clone())) }
        }
        (_, field) => {
            Typed { rule: Rule::Types(place), ty: Ty::list(Ty::Type(field.map(|field| field.constraint.clone()))) }
        }
    }
}

fn all_types(places: &[Place]) -> Typed {
    Typed::call(Function::Concat, places.iter().copied().map(Rule::Types), Ty::list(Ty::Type(None)))
}

pub(super) fn of_parametric(def: &Parametric) -> Vec<Binding> {
    let binding = |id: ParameterId| {
        let value = Typed { rule: Rule::Parameter(id), ty: Ty::of_parameter(&def.parameters[id]) };
        Binding { name: def.parameters[id].name.to_string(), value, places: Vec::new() }
    };
    ParameterId::all(&def.parameters).map(binding).collect_vec()
}

impl RuleCompiler<'_, '_> {
    pub(super) fn local(&self, name: &str) -> Option<LocalId> {
        LocalId::all(&self.locals).rfind(|&id| id.0 >= self.calls.hidden_locals && *self.locals[id].name == *name)
    }

    fn bound(&mut self, name: &str) -> Option<Typed> {
        if let Some(id) = self.local(name) {
            return Some(Typed { rule: Rule::Local(id), ty: self.locals[id].ty.clone() });
        }
        let binding = self.bindings.iter().find(|binding| binding.name == name)?;
        let (value, places) = (binding.value.clone(), binding.places.clone());
        places.into_iter().for_each(|place| self.read(place));
        Some(value)
    }

    pub(super) fn read(&mut self, place: Place) {
        if !self.inputs.contains(&place) {
            self.inputs.push(place);
        }
    }

    /// Whether `expr` can only be typed once the enum that it may be a case of is known.
    pub(super) fn may_be_a_case(&self, expr: &RuleExpr) -> bool {
        match &expr.kind {
            RuleKind::Name(name) => {
                self.local(name).is_none()
                    && self.shorthand(name).is_none()
                    && self.bindings.iter().all(|binding| binding.name != **name)
            }
            RuleKind::Str(_) => true,
            RuleKind::List => expr.operands.iter().all(|item| self.may_be_a_case(item)),
            _ => false,
        }
    }

    pub(super) fn name(&mut self, expr: &RuleExpr, name: &Text, hint: Option<&Ty>) -> Option<Typed> {
        if let Some(def) = self.shorthand(name).filter(|_| self.local(name).is_none()) {
            return self.expand(expr, def);
        } else if let Some(value) = self.bound(name) {
            return Some(value);
        } else if let Some(Ty::Enum(_)) = hint {
            return self.case(expr, name, hint);
        } else if let Ok(value) = name.parse() {
            return Some(Typed { rule: Rule::Bool(value), ty: Ty::Bool });
        } else if self.checker.scope.meaning(name, None).is_some() {
            return self.named_type(name);
        } else if **name == *"DYNAMIC" {
            return Some(Typed { rule: Rule::Int(i64::MIN), ty: Ty::Int });
        } else if self.op.is_some_and(|op| op.region(name).is_some()) {
            return self.refuse(
                expr,
                format!("`{name}` is a region: write `arguments({name})`, `yields({name})` or `present({name})`"),
            );
        }
        let locals = self.locals[self.calls.hidden_locals..].iter().map(|local| &*local.name);
        let shorthands = self.shorthands.iter().map(|def| &*def.name);
        let names = self.bindings.iter().map(|binding| &*binding.name).chain(shorthands).chain(locals);
        let mistake = self.checker.mistakes.add(name.span(), format!("unknown name `{name}`"));
        if name.starts_with(char::is_uppercase) {
            mistake.suggest(
                name,
                self.checker.scope.constraint_names().iter().map(String::as_str).chain(["true", "false", "DYNAMIC"]),
            );
        } else {
            mistake.suggest(name, names);
            // MLIR's spelling of a type, such as `f32`.
            let scope = self.checker.scope;
            let is_meant = |other: &String| {
                other.eq_ignore_ascii_case(name) && matches!(scope.meaning(other, None), Some(Meaning::Constraint(..)))
            };
            if let Some(constraint) = scope.constraint_names().into_iter().find(is_meant) {
                mistake
                    .help(format!("a type is named by its constraint: write `{constraint}`"))
                    .offer(name, &constraint);
            }
        }
        None
    }

    pub(super) fn case(&mut self, expr: &RuleExpr, keyword: &str, hint: Option<&Ty>) -> Option<Typed> {
        let Some(Ty::Enum(def)) = hint else { return None };
        let Some(case) = def.cases.iter().find(|case| *case.keyword == *keyword) else {
            let mistake =
                self.checker.mistakes.add(expr.span(), format!("`{}` has no case `{keyword}`", def.entry.name));
            mistake.suggest(keyword, def.cases.iter().map(|case| &*case.keyword));
            return None;
        };
        Some(Typed { rule: Rule::Case(Ref::to(&def.entry), case.value), ty: Ty::Enum(def.clone()) })
    }

    fn named_type(&mut self, name: &Text) -> Option<Typed> {
        self.fixed_type(&Expr::parse(name, &mut Mistakes::default())?)
    }

    pub(super) fn fixed_type(&mut self, expr: &Expr) -> Option<Typed> {
        let constraint = self.checker.constraint_on(expr, Subject::Type, "a value in a rule")?;
        let Some(build) = constraint.build.clone() else {
            let mistake =
                self.checker.mistakes.add(expr.span(), format!("`{}` does not stand for one type", expr.text));
            mistake.help(format!("to ask whether a type meets it, write `is(x, {})`", expr.text));
            return None;
        };
        Some(Typed { rule: Rule::Type(build), ty: Ty::Type(Some(constraint)) })
    }

    /// `x.name`. That is also how a pattern names one result of an op, and how a spec names another dialect's type.
    pub(super) fn parameter(&mut self, expr: &RuleExpr, name: &Text) -> Option<Typed> {
        let owner = &expr.operands[0];
        if let Some(result) = self.bound(&expr.text) {
            return Some(result);
        } else if self.may_be_a_case(owner) && self.checker.scope.meaning(&expr.text, None).is_some() {
            return self.named_type(&expr.text);
        } else if let Some((Definition::Enum(_), _)) = self.checker.scope.entry(&owner.text)
            && (self.may_be_a_case(owner) || !owner.operands.is_empty())
        {
            return self.refuse(expr, format!("a case is written without its enum, as `{name}`"));
        }
        let (stored, before) = (self.stored(owner, None)?, self.checker.mistakes.count());
        let found = self.parameter_of(owner, stored, name);
        if super::functions::takes_one_value(name) {
            for mistake in self.checker.mistakes.since(before) {
                mistake.help(format!("`{name}` is a function: write `{name}({})`", owner.text));
            }
        }
        found
    }

    /// `stored` is the value of `owner`.
    fn parameter_of(&mut self, owner: &RuleExpr, stored: Typed, name: &Text) -> Option<Typed> {
        // An attribute that holds a type has that type's parameters.
        let Typed { rule, ty } =
            Some(super::ty::decoded(stored.clone())).filter(|held| matches!(held.ty, Ty::Type(_))).unwrap_or(stored);
        let class = match &ty {
            Ty::Type(constraint) | Ty::Attribute(constraint) => {
                constraint.as_ref().and_then(|constraint| constraint.concrete_class())
            }
            _ => return self.refuse(owner, format!("`{}` is {ty}, which has no parameters", owner.text)),
        };
        let Some(def) = self.checker.parametrics.iter().find(|def| class == Some(&def.entry)) else {
            return self.refuse(owner, format!("`{}` is not always of one kind, so it has no parameters", owner.text));
        };
        let Some(id) = ParameterId::all(&def.parameters).find(|&id| *def.parameters[id].name == **name) else {
            let mistake =
                self.checker.mistakes.add(name.span(), format!("`{}` has no parameter `{name}`", def.entry.rust_name));
            mistake.suggest(name, def.parameters.iter().map(|parameter| &*parameter.name));
            return None;
        };
        let parameter = &def.parameters[id];
        let reference = ParameterRef {
            kind: ForwardRef(def.entry.clone()),
            parameter: id,
            is_list: parameter.list || parameter.optional,
        };
        Some(Typed { rule: Rule::ParameterOf(Box::new(rule), reference), ty: Ty::of_parameter(parameter) })
    }
}
