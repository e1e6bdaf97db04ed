//! The functions of `[functions]`. A function's rule is typed anew at each call, so its parameters need no types.

use std::mem;
use std::rc::Rc;

use super::{Local, RuleCompiler, Typed};
use crate::model::DeclaredFunction;
use crate::support::{CollectVec, Mistakes, Namespace, Text, names};
use crate::syntax::rule::MAX_DEPTH;
use crate::syntax::{Key, RuleExpr, SpecFiles};
use crate::tables::Rule;

/// How many parts the functions and names of `let` that one rule uses may have, counted at each use.
const MAX_CALLED_SIZE: usize = 10_000;

pub(crate) fn declare_functions(files: &SpecFiles, mistakes: &mut Mistakes) -> Vec<Rc<DeclaredFunction>> {
    let (mut functions, mut taken) = (Vec::new(), Namespace::default());
    for (name, table) in files.entries(Key::Functions) {
        let (before, mut taken_inside) = (mistakes.count(), Namespace::default());
        claim(name, "a function's name", &mut taken, mistakes);
        let parameters = table.texts(Key::Parameters).cloned().collect_vec();
        for parameter in &parameters {
            claim(parameter, "a parameter's name", &mut taken_inside, mistakes);
        }
        let text = table
            .text(Key::Rule)
            .or_else(|| mistakes.refuse(name.span(), format!("the function `{name}` has no `rule`")));
        let rule = text.and_then(|text| RuleExpr::parse(text, mistakes)).filter(|_| mistakes.count() == before);
        let docs = crate::check::docs(table);
        functions.push(Rc::new(DeclaredFunction { name: name.clone(), docs, parameters, rule }));
    }
    functions
}

fn claim(name: &Text, what: &str, taken: &mut Namespace, mistakes: &mut Mistakes) {
    if names::check_identifier(name, what, mistakes).is_some() {
        taken.claim(name, &[name.to_string()], mistakes);
    }
}

/// The functions and the names of `let` that the rule at hand uses.
#[derive(Default)]
pub(super) struct Calls {
    /// The rules of those that enclose the part at hand. They are only compared.
    active: Vec<*const RuleExpr>,
    /// The sum of their depths.
    depth: usize,
    /// The sum of the sizes of all that were used so far.
    size: usize,
    /// Whether they were reported for passing a limit.
    is_refused: bool,
    /// How many of the variables belong to callers, and so cannot be named.
    pub(super) hidden_locals: usize,
}

impl Calls {
    pub(super) fn is_active(&self, rule: &RuleExpr) -> bool {
        self.active.contains(&std::ptr::from_ref(rule))
    }
}

impl RuleCompiler<'_, '_> {
    pub(super) fn apply(&mut self, call: &RuleExpr, def: &DeclaredFunction) -> Option<Typed> {
        let (name, body) = (&def.name, def.rule.as_ref()?);
        self.check_count(call, name, def.parameters.len())?;
        let arguments = call.operands.iter().map(|operand| self.value(operand, None)).collect_vec();
        let bind = |(name, Typed { rule, ty })| (self.new_local(name, &rule, ty), rule);
        let (parameters, arguments): (Vec<Local>, Vec<Rule>) =
            def.parameters.iter().zip(arguments.into_iter().try_collect_vec()?).map(bind).unzip();
        if self.calls.is_active(body) {
            return self.refuse(call, format!("the function `{name}` calls itself"));
        }

        // A function sees only its parameters.
        let outside = (mem::take(&mut self.bindings), self.op.take(), mem::take(&mut self.shorthands));
        let before = self.checker.mistakes.count();
        let result = self.enter(call, body, parameters, |compiler| compiler.value(body, None));
        (self.bindings, self.op, self.shorthands) = outside;

        for mistake in self.checker.mistakes.since(before) {
            mistake.note(call.span(), format!("in this call of `{name}`"));
        }
        result.map(|Typed { rule, ty }| Typed { rule: Rule::Apply(arguments, Box::new(rule)), ty })
    }

    /// Has `compile` type the `body` that `used` stands for, with no variables in sight but `locals`.
    pub(super) fn enter(
        &mut self,
        used: &RuleExpr,
        body: &RuleExpr,
        locals: Vec<Local>,
        compile: impl FnOnce(&mut Self) -> Option<Typed>,
    ) -> Option<Typed> {
        if self.calls.is_refused {
            return None;
        }
        self.calls.size += body.size;
        if self.calls.size > MAX_CALLED_SIZE || self.calls.depth + body.depth > MAX_DEPTH {
            self.calls.is_refused = true;
            let limits = format!("at most {MAX_CALLED_SIZE} parts and {MAX_DEPTH} levels");
            return self.refuse(used, format!("the functions and names that a rule uses have {limits} in all"));
        }
        let first = self.locals.len();
        let hidden_locals = mem::replace(&mut self.calls.hidden_locals, first);
        self.locals.extend(locals);
        self.calls.active.push(body);
        self.calls.depth += body.depth;
        let result = compile(self);
        self.calls.depth -= body.depth;
        self.calls.active.pop();
        self.locals.truncate(first);
        self.calls.hidden_locals = hidden_locals;
        result
    }
}
