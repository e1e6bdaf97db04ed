// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_INTEGERSET_H
#define TOMLIR_MLIR_C_INTEGERSET_H

#include <mlir-c/AffineExpr.h>

#ifdef __cplusplus
extern "C" {
#endif

MlirContext mlirIntegerSetGetContext(MlirIntegerSet set);
bool mlirIntegerSetEqual(MlirIntegerSet left, MlirIntegerSet right);
void mlirIntegerSetPrint(MlirIntegerSet set, MlirStringCallback callback, void *user_data);
void mlirIntegerSetDump(MlirIntegerSet set);
MlirIntegerSet mlirIntegerSetEmptyGet(MlirContext context, intptr_t dims, intptr_t symbols);
MlirIntegerSet mlirIntegerSetGet(
    MlirContext context,
    intptr_t dims,
    intptr_t symbols,
    intptr_t count,
    const MlirAffineExpr *constraints,
    const bool *are_equalities);
MlirIntegerSet mlirIntegerSetReplaceGet(
    MlirIntegerSet set,
    const MlirAffineExpr *dim_replacements,
    const MlirAffineExpr *symbol_replacements,
    intptr_t dims,
    intptr_t symbols);
bool mlirIntegerSetIsCanonicalEmpty(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumDims(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumSymbols(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumInputs(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumConstraints(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumEqualities(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumInequalities(MlirIntegerSet set);
MlirAffineExpr mlirIntegerSetGetConstraint(MlirIntegerSet set, intptr_t position);
bool mlirIntegerSetIsConstraintEq(MlirIntegerSet set, intptr_t position);

#ifdef __cplusplus
}
#endif

#endif
