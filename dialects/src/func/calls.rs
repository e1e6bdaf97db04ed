//! The ops that refer to a function: what they call, and that they agree with its signature.

use tomlir::builtin::SymbolRefAttr;
use tomlir::interfaces::{CallLikeImpl, Callee, SymbolUserImpl};
use tomlir::rewrite::Rewrite;
use tomlir::{Builder, Ir, MutableOperands, Op, Result, SymbolTables, Type};

use super::{CallIndirectOp, CallIndirectOpHooks, CallOp, ConstantOp, FuncOp, first_mismatch};

/// The symbol in the attribute `name` of `op`, whose constraints have passed.
fn symbol(ir: &Ir, op: Op, name: &str) -> SymbolRefAttr {
    op.attribute(ir, name).and_then(|symbol| symbol.cast(ir)).expect("the op was verified")
}

fn function(ir: &Ir, symbols: &mut SymbolTables, user: Op, name: &str) -> Option<FuncOp> {
    ir.cast(symbols.resolve(ir, user, symbol(ir, user, name))?)
}

fn quoted(ir: &Ir, types: impl Iterator<Item = Type>) -> String {
    types.map(|ty| format!("'{}'", ty.display(ir))).collect::<Vec<_>>().join(", ")
}

impl SymbolUserImpl for CallOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let Some(callee) = function(ir, symbols, *self, "callee") else {
            return Err(self.error(ir, format_args!("'{}' does not reference a valid function", self.callee(ir))));
        };
        let signature = callee.function_type(ir);
        let (arguments, inputs) = (self.arguments(ir), signature.inputs(ir));
        if arguments.len() != inputs.len() {
            return Err(self.error(ir, "incorrect number of operands for callee"));
        }
        if let Some(index) = first_mismatch(ir, arguments, inputs) {
            let (expected, found) = (inputs[index].display(ir), arguments[index].ty(ir).display(ir));
            let types = format_args!("expected operand type '{expected}', but provided '{found}'");
            return Err(self.error(ir, format_args!("operand type mismatch: {types} for operand number {index}")));
        }
        let (outputs, results) = (self.outputs(ir), signature.results(ir));
        if outputs.len() != results.len() {
            return Err(self.error(ir, "incorrect number of results for callee"));
        }
        let Some(index) = first_mismatch(ir, outputs, results) else { return Ok(()) };
        let (here, found, expected) =
            (self.location(ir), quoted(ir, self.result_types(ir)), quoted(ir, results.iter().copied()));
        Err(self
            .error(ir, format_args!("result type mismatch at index {index}"))
            .note_at(ir, here, format_args!("      op result types: {found}"))
            .note_at(ir, here, format_args!("function result types: {expected}")))
    }
}

impl SymbolUserImpl for ConstantOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let Some(function) = function(ir, symbols, *self, "value") else {
            return Err(self.error(ir, format_args!("reference to undefined function '{}'", self.value(ir))));
        };
        if self.result(ir).ty(ir) != function.function_type(ir).into() {
            return Err(self.error(ir, "reference to function with mismatched type"));
        }
        Ok(())
    }
}

impl CallLikeImpl for CallOp {
    fn callee(self, ir: &Ir) -> Callee {
        Callee::Symbol(symbol(ir, *self, "callee"))
    }

    fn arguments_mut(self, _: &Ir) -> MutableOperands {
        self.arguments_mut()
    }
}

impl CallLikeImpl for CallIndirectOp {
    fn callee(self, ir: &Ir) -> Callee {
        Callee::Value(self.callee(ir))
    }

    fn arguments_mut(self, _: &Ir) -> MutableOperands {
        self.callee_operands_mut()
    }
}

impl CallIndirectOpHooks for CallIndirectOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let constant = *b.cast::<ConstantOp>(self.callee(b).defining_op(b)?)?;
        let (arguments, types): (_, Vec<_>) = (self.callee_operands(b).to_vec(), self.result_types(b).collect());
        let call = CallOp::build(b, &arguments, "", &types);
        // As an attribute, the name is kept even if it is not UTF-8.
        let callee = symbol(b, constant, "value");
        call.set_attribute(b, "callee", callee);
        for name in ["arg_attrs", "res_attrs"] {
            if let Some(attributes) = self.attribute(b, name) {
                call.set_attribute(b, name, attributes);
            }
        }
        Some(call.into())
    }
}
