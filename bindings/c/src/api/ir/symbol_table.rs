//! Symbol tables.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tomlir::builtin::StringAttr;
use tomlir::traits::{self, Terminator};
use tomlir::{InsertPoint, Ir, Op, Visibility};

use crate::api::prelude::*;

/// As in MLIR, it knows the symbols that were there when it was made, and those that it has inserted.
struct SymbolTable {
    op: MlirOperation,
    symbols: Mutex<HashMap<StringAttr, Op>>,
    /// The next number for a name that is taken. All names share it.
    next_number: AtomicU64,
}

type MlirSymbolTable = Handle<SymbolTable>;
type SymbolTableCallback = Option<extern "C" fn(MlirOperation, bool, UserData)>;

/// The tables in `op`, each after those inside it, and with whether all uses of its symbols can be seen.
fn find_tables(op: Op, mut are_uses_visible: bool, ir: &Ir, found: &mut Vec<(Op, bool)>) {
    let is_table = op.has_trait::<traits::SymbolTable>(ir);
    are_uses_visible |= !is_table || op.symbol_name(ir).is_none() || op.symbol_visibility(ir) == Visibility::Private;
    op.children(ir).for_each(|child| find_tables(child, are_uses_visible, ir, found));
    found.extend(is_table.then_some((op, are_uses_visible)));
}

export!(
    fn mlirSymbolTableGetSymbolAttributeName() -> MlirStringRef {
        c"sym_name".into()
    }

    fn mlirSymbolTableGetVisibilityAttributeName() -> MlirStringRef {
        c"sym_visibility".into()
    }

    fn mlirSymbolTableCreate(op: MlirOperation) -> MlirSymbolTable {
        let (ir, table) = op.open();
        if !table.has_trait::<traits::SymbolTable>(&ir) {
            return Handle::NULL;
        }
        let symbols = table.children(&ir).filter_map(|child| Some((child.symbol_name(&ir)?, child)));
        Handle::new(SymbolTable { op, symbols: Mutex::new(symbols.collect()), next_number: AtomicU64::new(0) })
    }

    fn mlirSymbolTableDestroy(table: MlirSymbolTable) {
        table.destroy();
    }

    fn mlirSymbolTableLookup(table: MlirSymbolTable, name: MlirStringRef) -> MlirOperation {
        let SymbolTable { op, symbols, .. } = table.get();
        op.read(|_, ir| ir.wrap_or_null(lock(symbols).get(&ir.string(name)).copied().filter(|op| op.is_live(ir))))
    }

    fn mlirSymbolTableInsert(table: MlirSymbolTable, op: MlirOperation) -> MlirAttribute {
        let (mut ir, owner) = table.get().op.open();
        let (op, mut symbols) = (ir.get(op), lock(&table.get().symbols));
        let wanted = op.symbol_name(&ir).or_misuse("the op is not a symbol");
        if op.parent_op(&ir).is_none() {
            let body = at(owner.regions(&ir), 0).entry(&ir).or_misuse("the table has no block");
            let terminator = body.last_op(&ir).filter(|last| last.has_trait::<Terminator>(&ir));
            op.move_to(&mut ir, terminator.map_or(InsertPoint::End(body), InsertPoint::Before));
        }
        let numbers = std::iter::repeat_with(|| table.get().next_number.fetch_add(1, Relaxed));
        let numbered = numbers.map(|number| StringAttr::of(&ir, &format!("{}_{number}", wanted.as_str(&ir))));
        let is_free = |name: &StringAttr| symbols.get(name).is_none_or(|&other| other == op || !other.is_live(&ir));
        let name = std::iter::once(wanted).chain(numbered).find(is_free).expect("the names never end");
        op.set_attribute(&mut ir, "sym_name", name);
        symbols.insert(name, op);
        ir.wrap(name)
    }

    fn mlirSymbolTableErase(table: MlirSymbolTable, op: MlirOperation) {
        let (mut ir, op) = op.open();
        op.symbol_name(&ir).inspect(|name| _ = lock(&table.get().symbols).remove(name));
        super::op::erase(&mut ir, op);
    }

    fn mlirSymbolTableReplaceAllSymbolUses(
        old: MlirStringRef,
        replacement: MlirStringRef,
        from: MlirOperation,
    ) -> MlirLogicalResult {
        let (mut ir, from) = from.open();
        let (old, new) = (ir.string(old), ir.string(replacement));
        ir.reporting(|ir| from.replace_symbol_uses(ir, old, new)).is_some().into()
    }

    fn mlirSymbolTableWalkSymbolTables(
        from: MlirOperation,
        are_uses_visible: bool,
        callback: SymbolTableCallback,
        user_data: UserData,
    ) {
        let (callback, mut tables) = (callback.or_misuse("the callback is null"), Vec::new());
        from.read(|from, ir| find_tables(from, are_uses_visible, ir, &mut tables));
        for (table, are_uses_visible) in tables {
            let context = from.context().unwrap_or_default();
            let table = context.lock().wrap(table);
            callback(table, are_uses_visible, user_data);
        }
    }
);
