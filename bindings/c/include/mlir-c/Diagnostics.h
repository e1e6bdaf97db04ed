// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_DIAGNOSTICS_H
#define TOMLIR_MLIR_C_DIAGNOSTICS_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

void mlirDiagnosticPrint(MlirDiagnostic diagnostic, MlirStringCallback callback, void *user_data);
MlirLocation mlirDiagnosticGetLocation(MlirDiagnostic diagnostic);
MlirDiagnosticSeverity mlirDiagnosticGetSeverity(MlirDiagnostic diagnostic);
intptr_t mlirDiagnosticGetNumNotes(MlirDiagnostic diagnostic);
MlirDiagnostic mlirDiagnosticGetNote(MlirDiagnostic diagnostic, intptr_t position);
// The handler runs on the thread of the call that found the fault, just before that returns.
MlirDiagnosticHandlerID mlirContextAttachDiagnosticHandler(
    MlirContext context,
    MlirDiagnosticHandler handler,
    void *user_data,
    void (*deleter)(void *));
void mlirContextDetachDiagnosticHandler(MlirContext context, MlirDiagnosticHandlerID id);
void mlirEmitError(MlirLocation location, const char *message);

#ifdef __cplusplus
}
#endif

#endif
