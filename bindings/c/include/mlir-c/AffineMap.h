// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_AFFINEMAP_H
#define TOMLIR_MLIR_C_AFFINEMAP_H

#include <mlir-c/AffineExpr.h>

#ifdef __cplusplus
extern "C" {
#endif

MlirContext mlirAffineMapGetContext(MlirAffineMap map);
bool mlirAffineMapEqual(MlirAffineMap left, MlirAffineMap right);
void mlirAffineMapPrint(MlirAffineMap map, MlirStringCallback callback, void *user_data);
void mlirAffineMapDump(MlirAffineMap map);
MlirAffineMap mlirAffineMapEmptyGet(MlirContext context);
MlirAffineMap mlirAffineMapZeroResultGet(MlirContext context, intptr_t dims, intptr_t symbols);
MlirAffineMap mlirAffineMapGet(
    MlirContext context,
    intptr_t dims,
    intptr_t symbols,
    intptr_t count,
    MlirAffineExpr *results);
MlirAffineMap mlirAffineMapConstantGet(MlirContext context, int64_t value);
MlirAffineMap mlirAffineMapMultiDimIdentityGet(MlirContext context, intptr_t dims);
MlirAffineMap mlirAffineMapMinorIdentityGet(MlirContext context, intptr_t dims, intptr_t results);
MlirAffineMap mlirAffineMapPermutationGet(MlirContext context, intptr_t count, uint32_t *positions);
bool mlirAffineMapIsIdentity(MlirAffineMap map);
bool mlirAffineMapIsMinorIdentity(MlirAffineMap map);
bool mlirAffineMapIsEmpty(MlirAffineMap map);
bool mlirAffineMapIsSingleConstant(MlirAffineMap map);
int64_t mlirAffineMapGetSingleConstantResult(MlirAffineMap map);
intptr_t mlirAffineMapGetNumDims(MlirAffineMap map);
intptr_t mlirAffineMapGetNumSymbols(MlirAffineMap map);
intptr_t mlirAffineMapGetNumResults(MlirAffineMap map);
MlirAffineExpr mlirAffineMapGetResult(MlirAffineMap map, intptr_t position);
intptr_t mlirAffineMapGetNumInputs(MlirAffineMap map);
bool mlirAffineMapIsProjectedPermutation(MlirAffineMap map);
bool mlirAffineMapIsPermutation(MlirAffineMap map);
MlirAffineMap mlirAffineMapGetSubMap(MlirAffineMap map, intptr_t count, intptr_t *positions);
MlirAffineMap mlirAffineMapGetMajorSubMap(MlirAffineMap map, intptr_t count);
MlirAffineMap mlirAffineMapGetMinorSubMap(MlirAffineMap map, intptr_t count);
MlirAffineMap mlirAffineMapReplace(
    MlirAffineMap map,
    MlirAffineExpr expr,
    MlirAffineExpr replacement,
    intptr_t dims,
    intptr_t symbols);
void mlirAffineMapCompressUnusedSymbols(
    MlirAffineMap *maps,
    intptr_t count,
    void *result,
    void (*populate)(void *, intptr_t, MlirAffineMap));

#ifdef __cplusplus
}
#endif

#endif
