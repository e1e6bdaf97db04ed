// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_AFFINEEXPR_H
#define TOMLIR_MLIR_C_AFFINEEXPR_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

MlirContext mlirAffineExprGetContext(MlirAffineExpr expr);
bool mlirAffineExprEqual(MlirAffineExpr left, MlirAffineExpr right);
void mlirAffineExprPrint(MlirAffineExpr expr, MlirStringCallback callback, void *user_data);
void mlirAffineExprDump(MlirAffineExpr expr);
bool mlirAffineExprIsSymbolicOrConstant(MlirAffineExpr expr);
bool mlirAffineExprIsPureAffine(MlirAffineExpr expr);
int64_t mlirAffineExprGetLargestKnownDivisor(MlirAffineExpr expr);
bool mlirAffineExprIsMultipleOf(MlirAffineExpr expr, int64_t factor);
bool mlirAffineExprIsFunctionOfDim(MlirAffineExpr expr, intptr_t position);
MlirAffineExpr mlirAffineExprCompose(MlirAffineExpr expr, MlirAffineMap map);
MlirAffineExpr mlirAffineExprShiftDims(MlirAffineExpr expr, uint32_t dims, uint32_t shift, uint32_t offset);
MlirAffineExpr mlirAffineExprShiftSymbols(MlirAffineExpr expr, uint32_t symbols, uint32_t shift, uint32_t offset);
MlirAffineExpr mlirSimplifyAffineExpr(MlirAffineExpr expr, uint32_t dims, uint32_t symbols);
bool mlirAffineExprIsADim(MlirAffineExpr expr);
MlirAffineExpr mlirAffineDimExprGet(MlirContext context, intptr_t position);
intptr_t mlirAffineDimExprGetPosition(MlirAffineExpr expr);
bool mlirAffineExprIsASymbol(MlirAffineExpr expr);
MlirAffineExpr mlirAffineSymbolExprGet(MlirContext context, intptr_t position);
intptr_t mlirAffineSymbolExprGetPosition(MlirAffineExpr expr);
bool mlirAffineExprIsAConstant(MlirAffineExpr expr);
MlirAffineExpr mlirAffineConstantExprGet(MlirContext context, int64_t value);
int64_t mlirAffineConstantExprGetValue(MlirAffineExpr expr);
bool mlirAffineExprIsABinary(MlirAffineExpr expr);
MlirAffineExpr mlirAffineBinaryOpExprGetLHS(MlirAffineExpr expr);
MlirAffineExpr mlirAffineBinaryOpExprGetRHS(MlirAffineExpr expr);

bool mlirAffineExprIsAAdd(MlirAffineExpr expr);
MlirAffineExpr mlirAffineAddExprGet(MlirAffineExpr left, MlirAffineExpr right);
bool mlirAffineExprIsAMul(MlirAffineExpr expr);
MlirAffineExpr mlirAffineMulExprGet(MlirAffineExpr left, MlirAffineExpr right);
bool mlirAffineExprIsAMod(MlirAffineExpr expr);
MlirAffineExpr mlirAffineModExprGet(MlirAffineExpr left, MlirAffineExpr right);
bool mlirAffineExprIsAFloorDiv(MlirAffineExpr expr);
MlirAffineExpr mlirAffineFloorDivExprGet(MlirAffineExpr left, MlirAffineExpr right);
bool mlirAffineExprIsACeilDiv(MlirAffineExpr expr);
MlirAffineExpr mlirAffineCeilDivExprGet(MlirAffineExpr left, MlirAffineExpr right);

#ifdef __cplusplus
}
#endif

#endif
