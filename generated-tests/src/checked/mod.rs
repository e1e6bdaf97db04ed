//! An op for each thing that the verifier checks.

use tomlir::interfaces::SymbolUserImpl;
use tomlir::{Diagnostic, Ir, OpState, Result, SymbolTables, Type};

tomlir::dialect!("src/checked/checked.toml");

impl ReverseOpHooks for ReverseOp {
    fn infer_result_types(ir: &Ir, state: &OpState) -> Result<Vec<Type>> {
        if state.operands().is_empty() {
            return Err(Diagnostic::error("nothing to reverse"));
        }
        Ok(state.operands().iter().rev().map(|operand| operand.ty(ir)).collect())
    }
}

impl SquaresOpHooks for SquaresOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let mut named = self.children(ir).filter_map(|op| ir.cast::<NamedOp>(op));
        if named.all(|op| op.width(ir) == op.height(ir)) { Ok(()) } else { Err(self.error(ir, "holds only squares")) }
    }

    fn verify_regions(self, ir: &Ir) -> Result<()> {
        if self.children(ir).count() > 1 { Err(self.error(ir, "holds at most one op")) } else { Ok(()) }
    }
}

impl SymbolUserImpl for AddressOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        symbols.resolve(ir, *self, self.of(ir)).map(drop).ok_or_else(|| self.error(ir, "refers to nothing"))
    }
}
