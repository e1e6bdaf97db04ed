//! The checks of symbols and of their tables.

use super::*;
use crate::context::def::Presence;
use crate::graph::symbol::{NAME, SymbolTables, VISIBILITY, Visibility, scope_of};
use crate::graph::{Ir, Op};
use crate::prelude::builtin::StringAttr;
use crate::prelude::interfaces::{FunctionLike, SymbolUser};
use crate::support::diagnostic::{Diagnostic, Result};

impl SymbolHooks for Symbol {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        match op.attribute(ir, NAME) {
            None if may_be_nameless(ir, op) => return Ok(()),
            Some(name) if name.is::<StringAttr>(ir) => {}
            _ => return Err(op.error(ir, format_args!("requires string attribute '{NAME}'"))),
        }
        check_visibility(ir, op)?;
        let is_no_table = |parent: Op| parent.def(ir).is_some() && !parent.core_traits(ir).symbol_table;
        let is_declaration = ir.cast::<FunctionLike>(op).is_some_and(|function| function.is_external(ir));
        if is_declaration && op.symbol_visibility(ir) == Visibility::Public && !op.has_trait::<PublicWhenExternal>(ir) {
            Err(op.error(ir, "symbol declaration cannot have public visibility"))
        } else if !op.results(ir).is_empty() {
            Err(op.error(ir, "symbols must not have results"))
        } else if op.parent_op(ir).is_some_and(is_no_table) {
            Err(op.error(ir, "symbol's parent must have the SymbolTable trait"))
        } else {
            Ok(())
        }
    }
}

/// An op whose spec makes the name optional, such as a module, is a symbol only when it has one.
fn may_be_nameless(ir: &Ir, op: Op) -> bool {
    let field = op.def(ir).and_then(|def| Some(&def.attributes[def.slot(NAME.as_bytes())?]));
    field.is_some_and(|field| matches!(field.presence, Presence::Optional))
}

fn check_visibility(ir: &Ir, op: Op) -> Result<()> {
    let Some(stated) = op.attribute(ir, VISIBILITY) else { return Ok(()) };
    let fault = match stated.cast::<StringAttr>(ir).map(|keyword| Visibility::from_keyword(keyword.as_str(ir))) {
        Some(Some(_)) => return Ok(()),
        Some(None) => r#"visibility expected to be one of ["public", "private", "nested"]"#,
        None => "requires visibility attribute 'sym_visibility' to be a string attribute",
    };
    Err(op.error(ir, format_args!("{fault}, but got {}", stated.display(ir))))
}

impl SymbolTableHooks for SymbolTable {
    fn verify_regions(ir: &Ir, table: Op) -> Result<()> {
        let [region] = table.regions(ir) else {
            return Err(table.error(ir, "Operations with a 'SymbolTable' must have exactly one region"));
        };
        if region.single_block(ir).is_none() {
            return Err(table.error(ir, "Operations with a 'SymbolTable' must have exactly one block"));
        }
        let mut tables = SymbolTables::default();
        if let Some([first, second]) = tables.first_clash(ir, table) {
            let name = first.symbol_name(ir).map_or("", |name| name.as_str(ir));
            let error = Diagnostic::error(format_args!("redefinition of symbol named '{name}'")).at_op(ir, second);
            return Err(error.note_at(ir, first.location(ir), "see existing symbol definition here"));
        }
        for op in scope_of(ir, table) {
            if let Some(user) = ir.cast::<SymbolUser>(op) {
                user.verify_symbol_uses(ir, &mut tables)?;
            }
        }
        Ok(())
    }
}
