//! Printing ops, blocks and values.

use std::sync::Mutex;

use tomlir::text::{AsmState, PrintOptions};
use tomlir::traits::IsolatedFromAbove;
use tomlir::{Definition, Op};

use super::op::check_unregistered;
use crate::api::prelude::*;

/// The core's options, and the two of them that decide which op the names are counted from.
#[derive(Clone, Copy, Default)]
pub(crate) struct PrintingFlags {
    options: PrintOptions,
    local_scope: bool,
    assume_verified: bool,
}

pub(crate) type MlirOpPrintingFlags = Handle<Mutex<PrintingFlags>>;
type MlirAsmState = Handle<AsmState>;

impl PrintingFlags {
    pub(crate) fn of(flags: MlirOpPrintingFlags) -> Self {
        flags.try_get().map(|flags| *lock(flags)).unwrap_or_default()
    }

    /// The outermost op around `op`. In local scope that is the first that is isolated from above.
    fn root(self, op: Op, ir: &tomlir::Ir) -> Op {
        let around = || std::iter::once(op).chain(op.ancestors(ir));
        let isolated = around().find(|op| self.local_scope && op.has_trait::<IsolatedFromAbove>(ir));
        isolated.or_else(|| around().last()).unwrap_or(op)
    }

    fn state(self, root: Op, ir: &Locked) -> AsmState {
        let options = self.options();
        let is_invalid = !self.assume_verified && check_unregistered(ir, root).is_err();
        AsmState::new(ir, root, if is_invalid { options.generic(true) } else { options })
    }

    fn text(self, op: Op, ir: &Locked) -> Vec<u8> {
        written(|out| self.state(self.root(op, ir), ir).write_op(ir, op, out))
    }

    pub(crate) fn options(self) -> PrintOptions {
        self.options.local_scope(self.local_scope).assume_verified(self.assume_verified)
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text).expect("a vector takes any bytes");
    text
}

fn change(flags: MlirOpPrintingFlags, change: impl FnOnce(PrintOptions) -> PrintOptions) {
    let options = &mut lock(flags.get()).options;
    *options = change(*options);
}

fn op_text(op: MlirOperation, flags: PrintingFlags) -> Vec<u8> {
    op.read(|op, ir| flags.text(op, ir))
}

fn value_text(value: MlirValue) -> Vec<u8> {
    let Some(value) = value.non_null() else { return b"<<NULL VALUE>>".into() };
    value.read(|value, ir| match value.definition(ir) {
        Definition::Result(op, _) => PrintingFlags::default().text(op, ir),
        Definition::Argument(_, index) => {
            format!("<block argument> of type '{}' at index: {index}", value.ty(ir).display(ir)).into_bytes()
        }
    })
}

fn dump(text: &[u8]) {
    eprintln!("{}", String::from_utf8_lossy(text));
}

export!(
    /// It holds the names of the IR as it is now.
    fn mlirAsmStateCreateForOperation(op: MlirOperation, flags: MlirOpPrintingFlags) -> MlirAsmState {
        op.read(|op, ir| Handle::new(PrintingFlags::of(flags).state(op, ir)))
    }

    fn mlirAsmStateCreateForValue(value: MlirValue, flags: MlirOpPrintingFlags) -> MlirAsmState {
        let ((ir, value), flags) = (value.open(), PrintingFlags::of(flags));
        let Some(op) = value.defining_op(&ir).or_else(|| value.parent_block(&ir)?.parent_op(&ir)) else {
            ir.report(tomlir::Diagnostic::error("value's parent is null").at(&ir, value.location(&ir)));
            return Handle::NULL;
        };
        Handle::new(flags.state(flags.root(op, &ir), &ir))
    }

    fn mlirAsmStateDestroy(state: MlirAsmState) {
        state.destroy();
    }

    fn mlirOpPrintingFlagsCreate() -> MlirOpPrintingFlags {
        Handle::new(Mutex::default())
    }

    fn mlirOpPrintingFlagsDestroy(flags: MlirOpPrintingFlags) {
        flags.destroy();
    }

    fn mlirOpPrintingFlagsElideLargeElementsAttrs(flags: MlirOpPrintingFlags, limit: isize) {
        change(flags, |options| options.elide_elements_over(Some(unsigned(limit))));
    }

    fn mlirOpPrintingFlagsElideLargeResourceString(flags: MlirOpPrintingFlags, limit: isize) {
        change(flags, |options| options.elide_resources_over(Some(unsigned(limit))));
    }

    /// Locations always have the form that can be read back: `is_pretty` has no effect.
    fn mlirOpPrintingFlagsEnableDebugInfo(flags: MlirOpPrintingFlags, enable: bool, _is_pretty: bool) {
        change(flags, |options| options.debug_info(enable));
    }

    fn mlirOpPrintingFlagsPrintGenericOpForm(flags: MlirOpPrintingFlags) {
        change(flags, |options| options.generic(true));
    }

    fn mlirOpPrintingFlagsUseLocalScope(flags: MlirOpPrintingFlags) {
        lock(flags.get()).local_scope = true;
    }

    fn mlirOpPrintingFlagsAssumeVerified(flags: MlirOpPrintingFlags) {
        lock(flags.get()).assume_verified = true;
    }

    fn mlirOpPrintingFlagsSkipRegions(flags: MlirOpPrintingFlags) {
        change(flags, |options| options.skip_regions(true));
    }

    fn mlirOperationPrint(op: MlirOperation, callback: MlirStringCallback, user_data: UserData) {
        callback.send(op_text(op, PrintingFlags::default()), user_data);
    }

    fn mlirOperationPrintWithFlags(
        op: MlirOperation,
        flags: MlirOpPrintingFlags,
        callback: MlirStringCallback,
        user_data: UserData,
    ) {
        callback.send(op_text(op, PrintingFlags::of(flags)), user_data);
    }

    fn mlirOperationPrintWithState(
        op: MlirOperation,
        state: MlirAsmState,
        callback: MlirStringCallback,
        user_data: UserData,
    ) {
        let text = match state.try_get() {
            Some(state) => op.read(|op, ir| written(|out| state.write_op(ir, op, out))),
            None => op_text(op, PrintingFlags::default()),
        };
        callback.send(text, user_data);
    }

    fn mlirOperationDump(op: MlirOperation) {
        dump(&op_text(op, PrintingFlags { local_scope: true, ..PrintingFlags::default() }));
    }

    fn mlirBlockPrint(block: MlirBlock, callback: MlirStringCallback, user_data: UserData) {
        let text = block.read(|block, ir| {
            let (owner, flags) = (block.parent_op(ir)?, PrintingFlags::default());
            Some(written(|out| flags.state(flags.root(owner, ir), ir).write_block(ir, block, out)))
        });
        callback.send(text.unwrap_or(b"<<UNLINKED BLOCK>>\n".into()), user_data);
    }

    fn mlirValueDump(value: MlirValue) {
        dump(&value_text(value));
    }

    fn mlirValuePrint(value: MlirValue, callback: MlirStringCallback, user_data: UserData) {
        callback.send(value_text(value), user_data);
    }

    fn mlirValuePrintAsOperand(
        value: MlirValue,
        state: MlirAsmState,
        callback: MlirStringCallback,
        user_data: UserData,
    ) {
        callback.send(value.read(|value, _| state.get().value_name(value)), user_data);
    }
);
