//! Diagnostics and their handlers.

use std::sync::Arc;

use tomlir::{Diagnostic, Severity};

use super::prelude::*;

type MlirDiagnostic = Handle<Report>;
type MlirDiagnosticSeverity = u32;
type MlirDiagnosticHandlerID = u64;
type MlirDiagnosticHandler = Option<extern "C" fn(MlirDiagnostic, UserData) -> MlirLogicalResult>;
type UserDataDeleter = Option<extern "C" fn(UserData)>;

export!(
    fn mlirDiagnosticPrint(diagnostic: MlirDiagnostic, callback: MlirStringCallback, user_data: UserData) {
        callback.send(&diagnostic.get().message, user_data);
    }

    fn mlirDiagnosticGetLocation(diagnostic: MlirDiagnostic) -> MlirLocation {
        diagnostic.get().location
    }

    fn mlirDiagnosticGetSeverity(diagnostic: MlirDiagnostic) -> MlirDiagnosticSeverity {
        match diagnostic.get().severity {
            Severity::Error => 0,
            Severity::Warning => 1,
            Severity::Note => 2,
            _ => 3,
        }
    }

    fn mlirDiagnosticGetNumNotes(diagnostic: MlirDiagnostic) -> isize {
        diagnostic.get().notes.len() as isize
    }

    fn mlirDiagnosticGetNote(diagnostic: MlirDiagnostic, position: isize) -> MlirDiagnostic {
        Handle::to(nth(&diagnostic.get().notes, position))
    }

    /// The handler runs on the thread of the call that found the fault, just before that returns.
    fn mlirContextAttachDiagnosticHandler(
        context: MlirContext,
        handler: MlirDiagnosticHandler,
        user_data: UserData,
        deleter: UserDataDeleter,
    ) -> MlirDiagnosticHandlerID {
        let handler = handler.or_misuse("the handler is null");
        let farewell = deleter.map(|delete| Farewell(Box::new(move || delete(user_data))));
        context.get().handlers.attach(Arc::new(move |report| {
            let _dropped_with_the_handler = &farewell;
            handler(Handle::to(report), user_data).is_success()
        }))
    }

    fn mlirContextDetachDiagnosticHandler(context: MlirContext, id: MlirDiagnosticHandlerID) {
        context.get().handlers.detach(id);
    }

    fn mlirEmitError(location: MlirLocation, message: CString) {
        let (cx, _) = location.open();
        cx.report(Diagnostic::error(String::from_utf8_lossy(message.bytes())).at(&cx, cx.location(location)));
    }
);
