//! Compiling `where`, and the calls of hooks there and in `replace`.

use super::compiler::Compiler;
use super::syntax::{Argument, Term, TermKind};
use super::{Hook, Input, Register, Role, Step};
use crate::lists::CollectVec;
use crate::model::Arity;
use crate::names;
use crate::source::Text;

impl Compiler<'_, '_, '_> {
    pub(super) fn condition(&mut self, text: &Text) -> Option<()> {
        let negated = text.trim_start().strip_prefix('!').map(|rest| text.slice(text.len() - rest.len()..text.len()));
        let term = Term::parse(negated.as_ref().unwrap_or(text), self.lowering.mistakes)?;
        let TermKind::Call(name, arguments) = &term.kind else {
            return self.refuse(term.span(), "a condition is a call, such as `has_one_use($x)`");
        };
        self.plain(&term)?;
        let step = match &**name {
            "has_one_use" | "is_unused" => {
                let [value] = self.exactly(name, arguments)?;
                Step::UseCount(self.bound_values(value)?.0, usize::from(**name == *"has_one_use"))
            }
            "same_type" => {
                let [left, right] = self.exactly(name, arguments)?.map(|term| self.types_of(term));
                Step::Equal(left?, right?)
            }
            _ => self.hook(name, Role::Condition, arguments)?,
        };
        self.push(if negated.is_some() { Step::Not(Box::new(step)) } else { step });
        Some(())
    }

    /// The first use of a hook settles its signature.
    pub(super) fn hook(&mut self, name: &Text, role: Role, arguments: &[Argument]) -> Option<Step> {
        names::check_identifier(name, "a hook's name", self.lowering.mistakes)?;
        let inputs = self.unnamed(arguments)?.into_iter().map(|term| self.hook_input(term)).collect_vec();
        let (registers, inputs) = inputs.into_iter().collect::<Option<(Vec<_>, Vec<_>)>>()?;
        let hook = Hook { name: name.clone(), role, inputs };
        let rust_name = names::snake(name);
        let Some(index) = self.hooks.iter().position(|other| names::snake(&other.name) == rust_name) else {
            self.hooks.push(hook);
            return Some(Step::Hook(self.hooks.len() - 1, registers));
        };
        let first = &self.hooks[index];
        if (first.role, &first.inputs) != (hook.role, &hook.inputs) {
            let mistake = self.lowering.mistakes.add(name.span(), format!("here `{name}` is `{}`", hook.describe()));
            mistake.note(first.name.span(), format!("but here it is `{}`", first.describe()));
            return None;
        }
        Some(Step::Hook(index, registers))
    }

    fn hook_input(&mut self, term: &Term) -> Option<(Register, Input)> {
        if let Some((register, is_optional)) = self.bound_attribute(term) {
            self.plain(term)?;
            return Some((register, if is_optional { Input::OptionalAttribute } else { Input::Attribute }));
        }
        let TermKind::Call(name, arguments) = &term.kind else {
            let (register, arity) = self.bound_values(term)?;
            return Some((register, if arity == Arity::Single { Input::Value } else { Input::Values }));
        };
        self.plain(term)?;
        if **name == *"type" {
            let [of] = self.exactly(name, arguments)?;
            return Some((self.types_of(of)?, Input::Type));
        }
        let step = self.hook(name, Role::Attribute, arguments)?;
        Some((self.push(step), Input::Attribute))
    }
}
