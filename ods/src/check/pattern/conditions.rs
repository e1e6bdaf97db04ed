//! Compiling `where`, and the calls of hooks there and in `replace`.

use super::compiler::Compiler;
use crate::model::{Condition, HookInput, HookOutput, PatternHook};
use crate::support::{CollectVec, Mistakes, Text, names};
use crate::syntax::pattern::{Argument, Term, TermKind};
use crate::tables::{Arity, AttributeHook, ConditionHook, HookCall, PatternStep, Register, Section};

/// The conditions that are neither hooks nor rules.
pub(crate) const BUILT_IN: [&str; 3] = ["has_one_use", "is_unused", "same_type"];

impl Compiler<'_, '_, '_> {
    pub(super) fn condition(&mut self, text: &Text) -> Option<Condition> {
        let negated = text.trim_start().strip_prefix('!').map(|rest| text.slice(text.len() - rest.len()..text.len()));
        let term = Term::parse(negated.as_ref().unwrap_or(text), &mut Mistakes::default());
        let term = term.filter(|term| term.is_hook_call(self.checker.scope) || is_built_in(term));
        let Some(call @ Term { kind: TermKind::Call(name, arguments), .. }) = &term else {
            return self.rule_condition(text).map(|_| Condition::Rule(text.clone()));
        };
        self.plain(call)?;
        let step = match &**name {
            "has_one_use" | "is_unused" => {
                let [value] = self.exactly(name, arguments)?;
                PatternStep::UseCount(self.bound_values(value)?.0, usize::from(**name == *"has_one_use"))
            }
            "same_type" => {
                let [left, right] = self.exactly(name, arguments)?.map(|term| self.types_of(term));
                PatternStep::Equal(left?, right?)
            }
            _ => self.hook(name, HookOutput::Condition, arguments)?,
        };
        self.push(if negated.is_some() { PatternStep::Not(Box::new(step)) } else { step });
        Some(Condition::Call { is_negated: negated.is_some(), call: Box::new(term?) })
    }

    /// The first use of a hook settles its signature.
    pub(super) fn hook(&mut self, name: &Text, output: HookOutput, arguments: &[Argument]) -> Option<PatternStep> {
        names::check_identifier(name, "a hook's name", self.checker.mistakes)?;
        let inputs = self.unnamed(arguments)?.into_iter().map(|term| self.hook_input(term)).collect_vec();
        let (registers, inputs) = inputs.into_iter().collect::<Option<(Vec<_>, Vec<_>)>>()?;
        let entry = self.checker.implicit_entry(Section::PatternHook, name, names::snake(name));
        let hook = PatternHook { entry: entry.clone(), inputs, output };
        match self.hooks.iter().find(|first| first.entry == entry) {
            None => self.hooks.push(hook),
            Some(first) if (first.output, &first.inputs) == (hook.output, &hook.inputs) => {}
            Some(first) => {
                let mistake = self.checker.mistakes.add(name.span(), format!("here `{name}` is `{}`", describe(&hook)));
                mistake.note(first.entry.name.span(), format!("but here it is `{}`", describe(first)));
                return None;
            }
        }
        let call = HookCall { hook: entry, inputs: registers };
        Some(match output {
            HookOutput::Condition => PatternStep::Condition(ConditionHook(call)),
            HookOutput::Attribute => PatternStep::Compute(AttributeHook(call)),
        })
    }

    fn hook_input(&mut self, term: &Term) -> Option<(Register, HookInput)> {
        if let Some((register, is_optional)) = self.bound_attribute(term) {
            self.plain(term)?;
            return Some((register, if is_optional { HookInput::OptionalAttribute } else { HookInput::Attribute }));
        }
        let TermKind::Call(name, arguments) = &term.kind else {
            let (register, arity) = self.bound_values(term)?;
            return Some((register, if arity == Arity::Single { HookInput::Value } else { HookInput::Values }));
        };
        self.plain(term)?;
        if **name == *"type" {
            let [of] = self.exactly(name, arguments)?;
            return Some((self.types_of(of)?, HookInput::Type));
        }
        let step = self.hook(name, HookOutput::Attribute, arguments)?;
        Some((self.push(step), HookInput::Attribute))
    }
}

fn is_built_in(term: &Term) -> bool {
    BUILT_IN.iter().any(|name| term.arguments_of(name).is_some())
}

/// A hook's signature, as an error shows it.
fn describe(hook: &PatternHook) -> String {
    let inputs = hook.inputs.iter().map(|input| match input {
        HookInput::Value => "Value",
        HookInput::Values => "&[Value]",
        HookInput::Attribute => "Attribute",
        HookInput::OptionalAttribute => "Option<Attribute>",
        HookInput::Type => "Type",
    });
    let output = if hook.output == HookOutput::Condition { "bool" } else { "Option<Attribute>" };
    format!("fn({}) -> {output}", inputs.collect_vec().join(", "))
}
