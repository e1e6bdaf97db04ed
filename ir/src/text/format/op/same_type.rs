//! Short forms of an op's types, which give way to a functional type where they cannot say them all.

use super::read::{ParsedOp, Reading};
use super::write::Writing;
use crate::context::def::{Arity, Derivation, OpDef, OperandId, ResultId, Values};
use crate::graph::field::TypeList;
use crate::prelude::builtin::FunctionType;
use crate::support::diagnostic::Result;

/// How many results one type stands for: one for each field.
fn result_count(def: &OpDef, outputs: Values) -> usize {
    if outputs == Values::Results { def.results.len() } else { 1 }
}

impl ParsedOp<'_> {
    /// The generator has made sure that those of variable length are already read.
    fn operand_count(&self, of: Values) -> usize {
        match of {
            Values::Operand(field) if self.def.operands[field].arity == Arity::Single => 1,
            Values::Operands if !self.fields.operands.has(of) => {
                OperandId::all(self.def.operands).map(|field| self.operand_count(Values::Operand(field))).sum()
            }
            _ => self.fields.operands.len(of),
        }
    }
}

impl Reading<'_, '_> {
    pub(super) fn types_or_functional_type(&mut self, shown: &[Values], others: &[Derivation]) -> Result<()> {
        let (parser, parsed) = (&mut *self.parser, &mut self.parsed);
        if !parser.at("(") {
            for (index, &field) in shown.iter().enumerate() {
                if index > 0 {
                    parser.expect(",")?;
                }
                parsed.fields.types.set(field, [parser.ty()?]);
            }
            return parsed.derive(parser, others);
        }
        let (start, mut inputs, mut outputs) = (parser.mark(), TypeList::new(), TypeList::new());
        parser.signature(&mut inputs, &mut outputs)?;
        let (operands, results) = (parsed.def.operands, parsed.def.results);
        if (inputs.len(), outputs.len()) != (operands.len(), results.len()) {
            let counts = format_args!("{} operands and {} results", operands.len(), results.len());
            return Err(parser.error_at(start, format_args!("expected the types of {counts}")));
        }
        let fields = OperandId::all(operands).map(Values::Operand).chain(ResultId::all(results).map(Values::Result));
        fields.zip(inputs.iter().chain(outputs.iter())).for_each(|(field, &ty)| parsed.fields.types.set(field, [ty]));
        Ok(())
    }

    pub(super) fn same_or_functional_type(&mut self, inputs: &[Values], outputs: Values) -> Result<()> {
        let (cx, parsed) = (self.parser.context(), &mut self.parsed);
        let ty = self.parser.ty()?;
        let Some(function) = ty.cast::<FunctionType>(cx) else {
            for &input in inputs {
                let count = parsed.operand_count(input);
                parsed.fields.types.set(input, std::iter::repeat_n(ty, count));
            }
            parsed.fields.types.set(outputs, std::iter::repeat_n(ty, result_count(parsed.def, outputs)));
            return Ok(());
        };
        let expected: usize = inputs.iter().map(|&input| parsed.operand_count(input)).sum();
        let found = function.inputs(cx);
        if found.len() != expected {
            let message = format!("{expected} operands present, but expected {}", found.len());
            return Err(self.parser.error_at(self.parser.name_mark(), message));
        }
        let mut types = found.iter().copied();
        for &input in inputs {
            let count = parsed.operand_count(input);
            parsed.fields.types.set(input, types.by_ref().take(count));
        }
        parsed.fields.types.set(outputs, function.results(cx).iter().copied());
        Ok(())
    }
}

impl Writing<'_, '_> {
    pub(super) fn types_or_functional_type(&mut self, shown: &[Values], others: &[Derivation]) {
        let view = &self.view;
        let types = || shown.iter().flat_map(|&field| view.types(field));
        // A function type at the start would be read as the op's.
        let is_ambiguous = types().next().is_none_or(|first| first.is::<FunctionType>(view.ir));
        if is_ambiguous || !others.iter().all(|derivation| view.derives_exactly(derivation)) {
            self.printer.function_type(view.types(Values::Operands), view.types(Values::Results));
        } else {
            self.printer.types(types());
        }
    }

    pub(super) fn same_or_functional_type(&mut self, inputs: &[Values], outputs: Values) {
        let (view, mut input_types) = (&self.view, TypeList::new());
        for &input in inputs {
            input_types.extend(view.types(input));
        }
        let mut all = input_types.iter().copied().chain(view.types(outputs));
        let is_countable = view.values(outputs).len() == result_count(view.def, outputs);
        // A function type by itself would be read as the op's.
        match all
            .next()
            .filter(|&first| is_countable && !first.is::<FunctionType>(view.ir) && all.all(|ty| ty == first))
        {
            Some(ty) => self.printer.ty(ty),
            None => self.printer.function_type(input_types.iter().copied(), view.types(outputs)),
        }
    }
}
