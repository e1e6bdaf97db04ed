//! Checks that what an op names is there, and is of the right kind.

use tomlir::builtin::{ArrayAttr, SymbolRefAttr};
use tomlir::interfaces::SymbolUserImpl;
use tomlir::{Diagnostic, Ir, Op, Result, SymbolTables, Type};

use super::*;

/// What a symbol names.
pub(super) enum Referent {
    Function(LLVMFuncOp),
    Global(GlobalOp),
    Alias(AliasOp),
    IFunc(IFuncOp),
    Other(Op),
    Missing,
    /// The user is in an unregistered op, which may be a symbol table.
    Unknown,
}

pub(super) fn referent(ir: &Ir, symbols: &mut SymbolTables, user: Op, symbol: SymbolRefAttr) -> Referent {
    let Some(op) = symbols.resolve(ir, user, symbol) else {
        return if user.nearest_symbol_table(ir).is_some() { Referent::Missing } else { Referent::Unknown };
    };
    (ir.cast(op).map(Referent::Function))
        .or_else(|| ir.cast(op).map(Referent::Global))
        .or_else(|| ir.cast(op).map(Referent::Alias))
        .or_else(|| ir.cast(op).map(Referent::IFunc))
        .unwrap_or(Referent::Other(op))
}

/// What the attribute `name` of `user` names. An attribute that is absent names nothing to check.
fn named_by(ir: &Ir, symbols: &mut SymbolTables, user: Op, name: &str) -> Referent {
    let symbol = user.attribute(ir, name).and_then(|symbol| symbol.cast(ir));
    symbol.map_or(Referent::Unknown, |symbol| referent(ir, symbols, user, symbol))
}

fn check_comdat(ir: &Ir, symbols: &mut SymbolTables, user: Op) -> Result<()> {
    match named_by(ir, symbols, user, "comdat") {
        Referent::Unknown => Ok(()),
        Referent::Other(op) if op.is::<ComdatSelectorOp>(ir) => Ok(()),
        _ => Err(Diagnostic::error("expected comdat symbol").at_op(ir, user)),
    }
}

impl SymbolUserImpl for LLVMFuncOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        check_comdat(ir, symbols, *self)
    }
}

impl SymbolUserImpl for GlobalOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        check_comdat(ir, symbols, *self)
    }
}

impl SymbolUserImpl for AddressOfOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let address_space = |ty: Type| ty.cast::<LLVMPointerType>(ir).map(|pointer| pointer.address_space(ir));
        let expected = match named_by(ir, symbols, *self, "global_name") {
            Referent::Unknown | Referent::Function(_) | Referent::IFunc(_) => return Ok(()),
            Referent::Global(global) => u32::try_from(global.addr_space(ir)).ok(),
            Referent::Alias(alias) => {
                alias.children(ir).last().and_then(|last| last.operand_types(ir).next()).and_then(address_space)
            }
            Referent::Other(_) | Referent::Missing => {
                let kinds = "'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'";
                return Err(self.error(ir, format_args!("must reference a global defined by {kinds}")));
            }
        };
        if address_space(self.res(ir).ty(ir)) == expected {
            return Ok(());
        }
        Err(self.error(ir, "pointer address space must match address space of the referenced global or alias"))
    }
}

impl SymbolUserImpl for BlockAddressOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let address = self.block_addr(ir);
        match referent(ir, symbols, *self, address.function(ir)) {
            Referent::Unknown => Ok(()),
            Referent::Function(function) if function.block_tags(ir).any(|op| op.tag(ir) == address.tag(ir)) => Ok(()),
            Referent::Function(_) => {
                Err(self.error(ir, "expects an existing block label target in the referenced function"))
            }
            _ => Err(self.error(ir, "must reference a function defined by 'llvm.func'")),
        }
    }
}

impl SymbolUserImpl for IFuncOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let fault = match named_by(ir, symbols, *self, "resolver") {
            Referent::Unknown | Referent::Alias(_) => return Ok(()),
            Referent::Function(it) if it.is_external(ir) || it.linkage(ir) == Linkage::AvailableExternally => {
                "resolver must be a definition"
            }
            Referent::Function(it) if it.function_type(ir).return_type(ir).is::<LLVMPointerType>(ir) => return Ok(()),
            Referent::Function(_) => "resolver must return a pointer",
            _ => "must have a function resolver",
        };
        Err(self.error(ir, fault))
    }
}

fn check_defined(ir: &Ir, symbols: &mut SymbolTables, user: Op, functions: ArrayAttr) -> Result<()> {
    for symbol in functions.elements(ir).iter().filter_map(|element| element.cast::<SymbolRefAttr>(ir)) {
        let fault = match referent(ir, symbols, user, symbol) {
            Referent::Function(function) if function.is_external(ir) => "does not have a definition",
            Referent::Function(_) | Referent::Unknown => continue,
            _ => "does not reference a valid LLVM function",
        };
        return Err(user.error(ir, format_args!("'{}' {fault}", symbol.leaf(ir).as_str(ir))));
    }
    Ok(())
}

impl SymbolUserImpl for GlobalCtorsOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        check_defined(ir, symbols, *self, self.ctors(ir))
    }
}

impl SymbolUserImpl for GlobalDtorsOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        check_defined(ir, symbols, *self, self.dtors(ir))
    }
}
