//! Compiling `match`.

use super::ROOT;
use super::compiler::{Compiler, Kind};
use crate::model::{AttrField, Op, ValueField};
use crate::support::{Text, names};
use crate::syntax::Subject;
use crate::syntax::pattern::{Argument, Term, TermKind};
use crate::tables::{Arity, OperandId, PatternStep, Presence, Ref, Register};

impl<'o> Compiler<'_, '_, 'o> {
    /// Gives the root op even if what is inside it has mistakes.
    pub(super) fn match_root(&mut self, term: &Term) -> Option<&'o Op> {
        let (TermKind::Call(name, arguments), None) = (&term.kind, term.arguments_of("const")) else {
            return self.refuse(term.span(), "a pattern matches an op, such as `add($x, $y)`");
        };
        let op = self.op(name)?;
        if let Some(result) = &term.result {
            self.refuse::<()>(result.span(), "a pattern replaces all the results of its root");
        }
        self.untyped(term);
        if term.constraint.is_some() {
            let results = self.push(PatternStep::Results(ROOT, None));
            self.constrain(term, results, Subject::Type);
        }
        if let Some(binding) = &term.binding {
            self.define(binding, ROOT, Kind::Op(op));
        }
        self.match_fields(ROOT, op, name, arguments);
        Some(op)
    }

    fn match_fields(&mut self, register: Register, op: &'o Op, name: &Text, arguments: &[Argument]) -> Option<()> {
        let arguments = self.op_arguments(name, op, arguments)?;
        let mut outcome = Some(());
        for (field, term) in OperandId::all(&op.operands).zip(arguments.operands) {
            let values = self.push(PatternStep::Operands(register, field));
            outcome = outcome.and(self.match_values(term, values, &op.operands[field]));
        }
        for (slot, term) in arguments.attributes {
            let attribute = self.push(PatternStep::Attribute(register, slot));

            let literal = |this: &mut Self| this.slot_literal(term, op, slot);
            outcome = outcome.and(self.match_attribute(term, attribute, Some(&op.attributes[slot]), literal));
        }
        outcome
    }

    fn match_values(&mut self, term: &Term, values: Register, field: &'o ValueField) -> Option<()> {
        self.untyped(term).and(self.constrain(term, values, Subject::Type))?;
        match &term.kind {
            TermKind::Call(name, arguments) if **name == *"const" => self.match_constant(term, values, name, arguments),
            TermKind::Call(name, arguments) => {
                let op = self.op(name)?;
                self.has_one_result(term, op)?;
                let definition = self.push(PatternStep::Definition(values, Ref::to(&op.entry)));
                let (results, _) = self.results(definition, op, term.result.as_ref())?;
                self.push(PatternStep::Equal(values, results));
                let bound = term.binding.as_ref().map_or(Some(()), |name| self.define(name, definition, Kind::Op(op)));
                bound.and(self.match_fields(definition, op, name, arguments))
            }
            _ if term.binding.is_some() => self.plain(term),
            TermKind::Variable(name) if term.result.is_some() || self.variables.contains_key(&**name) => {
                let (first, _) = self.variable_values(name, term.result.as_ref())?;
                self.push(PatternStep::Equal(first, values));
                Some(())
            }
            TermKind::Variable(name) => self.define(name, values, Kind::Values(field.arity, Some(&field.constraint))),
            TermKind::Wildcard => Some(()),
            TermKind::List(_) => {
                self.refuse(term.span(), "a variadic operand is matched as a whole, by a variable or `_`")
            }
            TermKind::Literal | TermKind::Rule => self.not_a_value(term),
        }
    }

    pub(super) fn not_a_value<T>(&mut self, term: &Term) -> Option<T> {
        let text = &term.text;
        let is_word = names::is_identifier(text) && text.parse::<bool>().is_err();
        let help = if is_word { format!("a variable is written `${text}`") } else { format!("write `const({text})`") };
        self.checker.mistakes.add(term.span(), "expected a variable, an op or a constant").help(help);
        None
    }

    fn match_constant(&mut self, term: &Term, value: Register, name: &Text, arguments: &[Argument]) -> Option<()> {
        if let Some(result) = &term.result {
            return self.refuse(result.span(), "only an op has results to choose from");
        }
        if let Some(binding) = &term.binding {
            self.define(binding, value, Kind::Values(Arity::Single, None))?;
        }
        let [inner] = self.exactly(name, arguments)?;
        let attribute = self.push(PatternStep::Constant(value));
        let literal =
            |this: &mut Self| this.constant_literal(inner, |this| Some(this.push(PatternStep::TypesOf(value))));
        self.match_attribute(inner, attribute, None, literal)
    }

    fn match_attribute(
        &mut self,
        term: &Term,
        attribute: Register,
        field: Option<&'o AttrField>,
        literal: impl FnOnce(&mut Self) -> Option<Register>,
    ) -> Option<()> {
        let expected = match &term.kind {
            TermKind::Literal | TermKind::List(_) => literal(self)?,
            TermKind::Call(..) | TermKind::Rule => {
                let mistake =
                    self.checker.mistakes.add(term.span(), "an attribute in `match` is a variable or a value");
                mistake.help("bind it to a variable, and say what it must be in `where`");
                return None;
            }
            _ if term.binding.is_some() || term.result.is_some() || term.types.is_some() => return self.plain(term),
            TermKind::Wildcard => return self.constrain(term, attribute, Subject::Attribute),
            TermKind::Variable(name) => {
                self.constrain(term, attribute, Subject::Attribute)?;
                if !self.variables.contains_key(&**name) {
                    // An attribute that is absent meets no constraint.
                    let is_optional =
                        field.is_some_and(|field| field.presence == Presence::Optional) && term.constraint.is_none();
                    return self.define(
                        name,
                        attribute,
                        Kind::Attribute { is_optional, constraint: field.map(|field| &field.constraint) },
                    );
                }
                match self.lookup(name)? {
                    (first, Kind::Attribute { .. }) => first,
                    (_, kind) => return self.wrong_kind(name, kind),
                }
            }
        };
        self.push(PatternStep::Equal(attribute, expected));
        Some(())
    }

    fn constrain(&mut self, term: &Term, register: Register, subject: Subject) -> Option<()> {
        if let Some(expr) = &term.constraint {
            let role = if subject == Subject::Type { "a value" } else { "an attribute" };
            let constraint = self.checker.constraint_on(expr, subject, role)?;
            let step = if subject == Subject::Type { PatternStep::TypesMeet } else { PatternStep::AttributeMeets };
            self.push(step(register, constraint.table()));
        }
        Some(())
    }
}
