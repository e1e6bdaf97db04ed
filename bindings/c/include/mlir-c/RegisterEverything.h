// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_REGISTEREVERYTHING_H
#define TOMLIR_MLIR_C_REGISTEREVERYTHING_H

#include <mlir-c/Pass.h>

#ifdef __cplusplus
extern "C" {
#endif

void mlirRegisterAllDialects(MlirDialectRegistry registry);
// A pipeline can always name any shipped pass, so this and the other functions that register passes do nothing.
void mlirRegisterAllPasses(void);
void mlirRegisterTransformsPasses(void);
void mlirRegisterConversionPasses(void);

MlirDialectHandle mlirGetDialectHandle__affine__(void);
MlirDialectHandle mlirGetDialectHandle__arith__(void);
MlirDialectHandle mlirGetDialectHandle__cf__(void);
MlirDialectHandle mlirGetDialectHandle__complex__(void);
MlirDialectHandle mlirGetDialectHandle__func__(void);
MlirDialectHandle mlirGetDialectHandle__index__(void);
MlirDialectHandle mlirGetDialectHandle__llvm__(void);
MlirDialectHandle mlirGetDialectHandle__math__(void);
MlirDialectHandle mlirGetDialectHandle__memref__(void);
MlirDialectHandle mlirGetDialectHandle__scf__(void);
MlirDialectHandle mlirGetDialectHandle__tensor__(void);
MlirDialectHandle mlirGetDialectHandle__ub__(void);

MlirPass mlirCreateTransformsCanonicalizer(void);
void mlirRegisterTransformsCanonicalizer(void);
MlirPass mlirCreateTransformsCSE(void);
void mlirRegisterTransformsCSE(void);
MlirPass mlirCreateTransformsInliner(void);
void mlirRegisterTransformsInliner(void);
MlirPass mlirCreateTransformsLoopInvariantCodeMotion(void);
void mlirRegisterTransformsLoopInvariantCodeMotion(void);
MlirPass mlirCreateTransformsSCCP(void);
void mlirRegisterTransformsSCCP(void);
MlirPass mlirCreateTransformsSymbolDCE(void);
void mlirRegisterTransformsSymbolDCE(void);
MlirPass mlirCreateConversionSCFToControlFlowPass(void);
void mlirRegisterConversionSCFToControlFlowPass(void);
MlirPass mlirCreateConversionConvertToLLVMPass(void);
void mlirRegisterConversionConvertToLLVMPass(void);
MlirPass mlirCreateConversionLowerAffinePass(void);
void mlirRegisterConversionLowerAffinePass(void);
MlirPass mlirCreateConversionReconcileUnrealizedCastsPass(void);
void mlirRegisterConversionReconcileUnrealizedCastsPass(void);

#ifdef __cplusplus
}
#endif

#endif
