//! Modules, and reading them or any op.

use tomlir::bytecode::{self, ReadOptions};
use tomlir::text::Source;
use tomlir::{Diagnostic, Op, OpName, OpState, Region, Result};
use tomlir_dialects::builtin::ModuleOp;

use super::op::{check_unregistered, destroy};
use crate::api::prelude::*;

fn read(context: MlirContext, read: impl FnOnce(&mut Locked) -> Result<Op>) -> MlirOperation {
    let mut ir = context.lock();
    let op = ir.reporting(read);
    ir.wrap_or_null(op)
}

/// Reads text or bytecode. Unless it is to be a module, it must be one op.
fn parse(ir: &mut Locked, name: &str, mut bytes: &[u8], is_module: bool) -> Result<Op> {
    let name = if name.is_empty() { "-" } else { name };
    let op = if bytecode::is_bytecode(bytes) {
        let options = ReadOptions::new().allow_unregistered(ir.settings().allows_unregistered);
        options.implicit_top_level(is_module).read(ir, name, &mut bytes)?
    } else {
        ir.parse_options().implicit_top_level(is_module).parse(ir, Source::new(name, bytes))?
    };
    check_unregistered(ir, op).map(|()| op)
}

export!(
    fn mlirModuleCreateEmpty(location: MlirLocation) -> MlirModule {
        let (mut ir, _) = location.open();
        let body = Region::new(&mut ir);
        body.add_block(&mut ir);
        let mut state = OpState::new(&ir, OpName::new(&ir, "builtin.module"), ir.location(location));
        let module = state.add_region(body).create(&mut ir);
        ir.wrap(module)
    }

    fn mlirModuleCreateParse(context: MlirContext, source: MlirStringRef) -> MlirModule {
        read(context, |ir| parse(ir, "", source.bytes(), true))
    }

    fn mlirModuleCreateParseFromFile(context: MlirContext, path: MlirStringRef) -> MlirModule {
        let name = path.text();
        let unreadable = |why| Diagnostic::error(format!("could not open input file {name}")).note(why);
        let bytes = std::fs::read(path.path()).map_err(unreadable);
        read(context, |ir| parse(ir, &name, &bytes?, true))
    }

    fn mlirOperationCreateParse(context: MlirContext, source: MlirStringRef, name: MlirStringRef) -> MlirOperation {
        read(context, |ir| parse(ir, &name.text(), source.bytes(), false))
    }

    fn mlirModuleGetContext(module: MlirModule) -> MlirContext {
        module.context().unwrap_or_default()
    }

    fn mlirModuleGetBody(module: MlirModule) -> MlirBlock {
        module.follow(|op, ir| op.regions(ir).first()?.entry(ir))
    }

    fn mlirModuleDestroy(module: MlirModule) {
        if let Some(module) = module.non_null() {
            destroy(module);
        }
    }

    fn mlirModuleGetOperation(module: MlirModule) -> MlirOperation {
        module
    }

    fn mlirModuleFromOperation(op: MlirOperation) -> MlirModule {
        op.follow(|op, ir| op.is::<ModuleOp>(ir).then_some(op))
    }

    fn mlirModuleEqual(left: MlirModule, right: MlirModule) -> bool {
        left == right
    }

    fn mlirModuleHashValue(module: MlirModule) -> usize {
        hash_value(module.address())
    }
);
