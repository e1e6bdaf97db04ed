// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_PASS_H
#define TOMLIR_MLIR_C_PASS_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

MlirPassManager mlirPassManagerCreate(MlirContext context);
MlirPassManager mlirPassManagerCreateOnOperation(MlirContext context, MlirStringRef anchor);
void mlirPassManagerDestroy(MlirPassManager manager);
MlirOpPassManager mlirPassManagerGetAsOpPassManager(MlirPassManager manager);
// A pipeline that lowers first loads all the shipped dialects.
MlirLogicalResult mlirPassManagerRunOnOp(MlirPassManager manager, MlirOperation op);
// The IR always goes to standard error, also if `directory` is given.
void mlirPassManagerEnableIRPrinting(
    MlirPassManager manager,
    bool before,
    bool after,
    bool whole,
    bool only_after_change,
    bool only_after_failure,
    MlirOpPrintingFlags flags,
    MlirStringRef directory);
void mlirPassManagerEnableVerifier(MlirPassManager manager, bool enable);
MlirOpPassManager mlirPassManagerGetNestedUnder(MlirPassManager manager, MlirStringRef anchor);
MlirOpPassManager mlirOpPassManagerGetNestedUnder(MlirOpPassManager manager, MlirStringRef anchor);
void mlirPassManagerAddOwnedPass(MlirPassManager manager, MlirPass pass);
void mlirOpPassManagerAddOwnedPass(MlirOpPassManager manager, MlirPass pass);
MlirLogicalResult mlirOpPassManagerAddPipeline(
    MlirOpPassManager manager,
    MlirStringRef steps,
    MlirStringCallback callback,
    void *user_data);
// A pass is printed with the options that it was given, and not with its defaults.
void mlirPrintPassPipeline(MlirOpPassManager manager, MlirStringCallback callback, void *user_data);
MlirLogicalResult mlirParsePassPipeline(
    MlirOpPassManager manager,
    MlirStringRef pipeline,
    MlirStringCallback callback,
    void *user_data);

// The pass runs on one op at a time, on the caller's thread, so it is never cloned.
MlirPass mlirCreateExternalPass(
    MlirTypeID id,
    MlirStringRef name,
    MlirStringRef argument,
    MlirStringRef description,
    MlirStringRef anchor,
    intptr_t dialect_count,
    MlirDialectHandle *dialects,
    MlirExternalPassCallbacks callbacks,
    void *user_data);
void mlirExternalPassSignalFailure(MlirExternalPass pass);

#ifdef __cplusplus
}
#endif

#endif
