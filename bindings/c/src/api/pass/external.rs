//! Passes that are written in C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tomlir::Dialect;

use super::MlirPass;
use super::steps::{ANY, Step};
use crate::api::ir::{MlirDialectHandle, load_those_that_fit};
use crate::api::prelude::*;

/// Whether the run at hand has failed.
type MlirExternalPass = Handle<AtomicBool>;

#[repr(C)]
#[derive(Clone, Copy)]
struct MlirExternalPassCallbacks {
    construct: Option<extern "C" fn(UserData)>,
    destruct: Option<extern "C" fn(UserData)>,
    initialize: Option<extern "C" fn(MlirContext, UserData) -> MlirLogicalResult>,
    clone: Option<extern "C" fn(UserData) -> UserData>,
    run: Option<extern "C" fn(MlirOperation, MlirExternalPass, UserData)>,
}

pub(crate) struct ExternalPass {
    pub(super) name: String,
    pub(super) anchor: String,
    dialects: Vec<Dialect>,
    callbacks: MlirExternalPassCallbacks,
    user_data: UserData,
    is_initialized: AtomicBool,
}

impl ExternalPass {
    /// It tells whether the pass can run. Once that is so, the callback is not asked again.
    pub(super) fn initialize(&self, context: MlirContext) -> bool {
        load_those_that_fit(&mut context.lock(), &self.dialects);
        let ask =
            |initialize: extern "C" fn(_, _) -> MlirLogicalResult| initialize(context, self.user_data).is_success();
        let is_ready = self.is_initialized.load(Relaxed) || self.callbacks.initialize.is_none_or(ask);
        self.is_initialized.store(is_ready, Relaxed);
        is_ready
    }

    /// It tells whether the pass succeeded.
    pub(super) fn run(&self, op: MlirOperation) -> bool {
        let has_failed = AtomicBool::new(false);
        self.callbacks.run.or_misuse("the pass has no `run` callback")(op, Handle::to(&has_failed), self.user_data);
        !has_failed.load(Relaxed)
    }
}

impl Drop for ExternalPass {
    fn drop(&mut self) {
        self.callbacks.destruct.inspect(|destruct| destruct(self.user_data));
    }
}

export!(
    /// The pass runs on one op at a time, on the caller's thread, so it is never cloned.
    fn mlirCreateExternalPass(
        _id: MlirTypeID,
        name: MlirStringRef,
        argument: MlirStringRef,
        _description: MlirStringRef,
        anchor: MlirStringRef,
        dialect_count: isize,
        dialects: MutArray<MlirDialectHandle>,
        callbacks: MlirExternalPassCallbacks,
        user_data: UserData,
    ) -> MlirPass {
        let or = |text: MlirStringRef, default: &str| {
            if text.bytes().is_empty() { default.to_owned() } else { text.text().into() }
        };
        let dialects = dialects.items(dialect_count).iter().map(|handle| handle.get().dialect).collect();
        let (name, anchor, is_initialized) = (or(argument, &name.text()), or(anchor, ANY), AtomicBool::new(false));
        callbacks.construct.inspect(|construct| construct(user_data));
        Handle::new(Step::External(Arc::new(ExternalPass {
            name,
            anchor,
            dialects,
            callbacks,
            user_data,
            is_initialized,
        })))
    }

    fn mlirExternalPassSignalFailure(pass: MlirExternalPass) {
        pass.get().store(true, Relaxed);
    }
);
