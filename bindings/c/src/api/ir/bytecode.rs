//! Writing bytecode. Whatever reads text reads bytecode too.

use std::sync::Mutex;

use tomlir::bytecode::WriteOptions;

use crate::api::prelude::*;

type MlirBytecodeWriterConfig = Handle<Mutex<WriteOptions>>;

/// Tells whether `op` could be written. If not, it has reported why, and `callback` gets nothing.
fn write(op: MlirOperation, options: WriteOptions, callback: MlirStringCallback, user_data: UserData) -> bool {
    let (mut ir, op) = op.open();
    let bytes = ir.reporting(|ir| Ok(options.encode(ir, op)?.to_vec()));
    drop(ir);
    bytes.map(|bytes| callback.send(bytes, user_data)).is_some()
}

export!(
    fn mlirBytecodeWriterConfigCreate() -> MlirBytecodeWriterConfig {
        Handle::new(Mutex::new(WriteOptions::new()))
    }

    fn mlirBytecodeWriterConfigDestroy(config: MlirBytecodeWriterConfig) {
        config.destroy();
    }

    fn mlirBytecodeWriterConfigDesiredEmitVersion(config: MlirBytecodeWriterConfig, version: i64) {
        let mut options = lock(config.get());
        // Writing refuses a version that there is not.
        *options = options.version(version.try_into().unwrap_or(u32::MAX));
    }

    fn mlirOperationWriteBytecode(op: MlirOperation, callback: MlirStringCallback, user_data: UserData) {
        write(op, WriteOptions::new(), callback, user_data);
    }

    fn mlirOperationWriteBytecodeWithConfig(
        op: MlirOperation,
        config: MlirBytecodeWriterConfig,
        callback: MlirStringCallback,
        user_data: UserData,
    ) -> MlirLogicalResult {
        let options = *lock(config.get());
        write(op, options, callback, user_data).into()
    }
);
