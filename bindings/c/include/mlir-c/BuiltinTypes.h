// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_BUILTINTYPES_H
#define TOMLIR_MLIR_C_BUILTINTYPES_H

#include <mlir-c/AffineMap.h>

#ifdef __cplusplus
extern "C" {
#endif

bool mlirTypeIsAInteger(MlirType type);
MlirTypeID mlirIntegerTypeGetTypeID(void);
MlirStringRef mlirIntegerTypeGetName(void);
bool mlirTypeIsAIndex(MlirType type);
MlirTypeID mlirIndexTypeGetTypeID(void);
MlirStringRef mlirIndexTypeGetName(void);
bool mlirTypeIsANone(MlirType type);
MlirTypeID mlirNoneTypeGetTypeID(void);
MlirStringRef mlirNoneTypeGetName(void);
bool mlirTypeIsAComplex(MlirType type);
MlirTypeID mlirComplexTypeGetTypeID(void);
MlirStringRef mlirComplexTypeGetName(void);
bool mlirTypeIsAVector(MlirType type);
MlirTypeID mlirVectorTypeGetTypeID(void);
MlirStringRef mlirVectorTypeGetName(void);
bool mlirTypeIsARankedTensor(MlirType type);
MlirTypeID mlirRankedTensorTypeGetTypeID(void);
MlirStringRef mlirRankedTensorTypeGetName(void);
bool mlirTypeIsAUnrankedTensor(MlirType type);
MlirTypeID mlirUnrankedTensorTypeGetTypeID(void);
MlirStringRef mlirUnrankedTensorTypeGetName(void);
bool mlirTypeIsAMemRef(MlirType type);
MlirTypeID mlirMemRefTypeGetTypeID(void);
MlirStringRef mlirMemRefTypeGetName(void);
bool mlirTypeIsAUnrankedMemRef(MlirType type);
MlirTypeID mlirUnrankedMemRefTypeGetTypeID(void);
MlirStringRef mlirUnrankedMemRefTypeGetName(void);
bool mlirTypeIsATuple(MlirType type);
MlirTypeID mlirTupleTypeGetTypeID(void);
MlirStringRef mlirTupleTypeGetName(void);
bool mlirTypeIsAFunction(MlirType type);
MlirTypeID mlirFunctionTypeGetTypeID(void);
MlirStringRef mlirFunctionTypeGetName(void);
bool mlirTypeIsAOpaque(MlirType type);
MlirTypeID mlirOpaqueTypeGetTypeID(void);
MlirStringRef mlirOpaqueTypeGetName(void);

MlirType mlirTupleTypeGet(MlirContext context, intptr_t count, const MlirType *types);
intptr_t mlirTupleTypeGetNumTypes(MlirType type);
MlirType mlirTupleTypeGetType(MlirType type, intptr_t position);
MlirType mlirFunctionTypeGet(
    MlirContext context,
    intptr_t input_count,
    const MlirType *inputs,
    intptr_t result_count,
    const MlirType *results);
intptr_t mlirFunctionTypeGetNumInputs(MlirType type);
intptr_t mlirFunctionTypeGetNumResults(MlirType type);
MlirType mlirFunctionTypeGetInput(MlirType type, intptr_t position);
MlirType mlirFunctionTypeGetResult(MlirType type, intptr_t position);
MlirType mlirOpaqueTypeGet(MlirContext context, MlirStringRef dialect, MlirStringRef data);
MlirStringRef mlirOpaqueTypeGetDialectNamespace(MlirType type);
MlirStringRef mlirOpaqueTypeGetData(MlirType type);

MlirType mlirIntegerTypeGet(MlirContext context, uint32_t width);
MlirType mlirIntegerTypeSignedGet(MlirContext context, uint32_t width);
MlirType mlirIntegerTypeUnsignedGet(MlirContext context, uint32_t width);
uint32_t mlirIntegerTypeGetWidth(MlirType type);
bool mlirIntegerTypeIsSignless(MlirType type);
bool mlirIntegerTypeIsSigned(MlirType type);
bool mlirIntegerTypeIsUnsigned(MlirType type);
MlirType mlirIndexTypeGet(MlirContext context);
MlirType mlirNoneTypeGet(MlirContext context);
MlirType mlirComplexTypeGet(MlirType element);
MlirType mlirComplexTypeGetElementType(MlirType type);
bool mlirTypeIsAFloat(MlirType type);
uint32_t mlirFloatTypeGetWidth(MlirType type);

bool mlirTypeIsAFloat4E2M1FN(MlirType type);
MlirType mlirFloat4E2M1FNTypeGet(MlirContext context);
MlirTypeID mlirFloat4E2M1FNTypeGetTypeID(void);
MlirStringRef mlirFloat4E2M1FNTypeGetName(void);
bool mlirTypeIsAFloat6E2M3FN(MlirType type);
MlirType mlirFloat6E2M3FNTypeGet(MlirContext context);
MlirTypeID mlirFloat6E2M3FNTypeGetTypeID(void);
MlirStringRef mlirFloat6E2M3FNTypeGetName(void);
bool mlirTypeIsAFloat6E3M2FN(MlirType type);
MlirType mlirFloat6E3M2FNTypeGet(MlirContext context);
MlirTypeID mlirFloat6E3M2FNTypeGetTypeID(void);
MlirStringRef mlirFloat6E3M2FNTypeGetName(void);
bool mlirTypeIsAFloat8E5M2(MlirType type);
MlirType mlirFloat8E5M2TypeGet(MlirContext context);
MlirTypeID mlirFloat8E5M2TypeGetTypeID(void);
MlirStringRef mlirFloat8E5M2TypeGetName(void);
bool mlirTypeIsAFloat8E4M3(MlirType type);
MlirType mlirFloat8E4M3TypeGet(MlirContext context);
MlirTypeID mlirFloat8E4M3TypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3TypeGetName(void);
bool mlirTypeIsAFloat8E4M3FN(MlirType type);
MlirType mlirFloat8E4M3FNTypeGet(MlirContext context);
MlirTypeID mlirFloat8E4M3FNTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3FNTypeGetName(void);
bool mlirTypeIsAFloat8E5M2FNUZ(MlirType type);
MlirType mlirFloat8E5M2FNUZTypeGet(MlirContext context);
MlirTypeID mlirFloat8E5M2FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E5M2FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E4M3FNUZ(MlirType type);
MlirType mlirFloat8E4M3FNUZTypeGet(MlirContext context);
MlirTypeID mlirFloat8E4M3FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E4M3B11FNUZ(MlirType type);
MlirType mlirFloat8E4M3B11FNUZTypeGet(MlirContext context);
MlirTypeID mlirFloat8E4M3B11FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3B11FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E3M4(MlirType type);
MlirType mlirFloat8E3M4TypeGet(MlirContext context);
MlirTypeID mlirFloat8E3M4TypeGetTypeID(void);
MlirStringRef mlirFloat8E3M4TypeGetName(void);
bool mlirTypeIsAFloat8E8M0FNU(MlirType type);
MlirType mlirFloat8E8M0FNUTypeGet(MlirContext context);
MlirTypeID mlirFloat8E8M0FNUTypeGetTypeID(void);
MlirStringRef mlirFloat8E8M0FNUTypeGetName(void);
bool mlirTypeIsABF16(MlirType type);
MlirType mlirBF16TypeGet(MlirContext context);
MlirTypeID mlirBFloat16TypeGetTypeID(void);
MlirStringRef mlirBF16TypeGetName(void);
bool mlirTypeIsAF16(MlirType type);
MlirType mlirF16TypeGet(MlirContext context);
MlirTypeID mlirFloat16TypeGetTypeID(void);
MlirStringRef mlirF16TypeGetName(void);
bool mlirTypeIsAF32(MlirType type);
MlirType mlirF32TypeGet(MlirContext context);
MlirTypeID mlirFloat32TypeGetTypeID(void);
MlirStringRef mlirF32TypeGetName(void);
bool mlirTypeIsAF64(MlirType type);
MlirType mlirF64TypeGet(MlirContext context);
MlirTypeID mlirFloat64TypeGetTypeID(void);
MlirStringRef mlirF64TypeGetName(void);
bool mlirTypeIsATF32(MlirType type);
MlirType mlirTF32TypeGet(MlirContext context);
MlirTypeID mlirFloatTF32TypeGetTypeID(void);
MlirStringRef mlirTF32TypeGetName(void);

bool mlirTypeIsAShaped(MlirType type);
MlirType mlirShapedTypeGetElementType(MlirType type);
bool mlirShapedTypeHasRank(MlirType type);
int64_t mlirShapedTypeGetRank(MlirType type);
bool mlirShapedTypeHasStaticShape(MlirType type);
bool mlirShapedTypeIsDynamicDim(MlirType type, intptr_t dimension);
bool mlirShapedTypeIsStaticDim(MlirType type, intptr_t dimension);
int64_t mlirShapedTypeGetDimSize(MlirType type, intptr_t dimension);
bool mlirShapedTypeIsDynamicSize(int64_t size);
bool mlirShapedTypeIsStaticSize(int64_t size);
int64_t mlirShapedTypeGetDynamicSize(void);
bool mlirShapedTypeIsDynamicStrideOrOffset(int64_t number);
bool mlirShapedTypeIsStaticStrideOrOffset(int64_t number);
int64_t mlirShapedTypeGetDynamicStrideOrOffset(void);
MlirType mlirVectorTypeGet(intptr_t rank, const int64_t *shape, MlirType element);
MlirType mlirVectorTypeGetChecked(MlirLocation location, intptr_t rank, const int64_t *shape, MlirType element);
MlirType mlirVectorTypeGetScalable(intptr_t rank, const int64_t *shape, const bool *scalable, MlirType element);
MlirType mlirVectorTypeGetScalableChecked(
    MlirLocation location,
    intptr_t rank,
    const int64_t *shape,
    const bool *scalable,
    MlirType element);
bool mlirVectorTypeIsScalable(MlirType type);
bool mlirVectorTypeIsDimScalable(MlirType type, intptr_t dimension);
bool mlirTypeIsATensor(MlirType type);
MlirType mlirRankedTensorTypeGet(intptr_t rank, const int64_t *shape, MlirType element, MlirAttribute encoding);
MlirType mlirRankedTensorTypeGetChecked(
    MlirLocation location,
    intptr_t rank,
    const int64_t *shape,
    MlirType element,
    MlirAttribute encoding);
MlirAttribute mlirRankedTensorTypeGetEncoding(MlirType type);
MlirType mlirUnrankedTensorTypeGet(MlirType element);
MlirType mlirUnrankedTensorTypeGetChecked(MlirLocation location, MlirType element);
MlirType mlirMemRefTypeGet(
    MlirType element,
    intptr_t rank,
    const int64_t *shape,
    MlirAttribute layout,
    MlirAttribute memory_space);
MlirType mlirMemRefTypeGetChecked(
    MlirLocation location,
    MlirType element,
    intptr_t rank,
    const int64_t *shape,
    MlirAttribute layout,
    MlirAttribute memory_space);
MlirType mlirMemRefTypeContiguousGet(MlirType element, intptr_t rank, const int64_t *shape, MlirAttribute memory_space);
MlirType mlirMemRefTypeContiguousGetChecked(
    MlirLocation location,
    MlirType element,
    intptr_t rank,
    const int64_t *shape,
    MlirAttribute memory_space);
MlirType mlirUnrankedMemRefTypeGet(MlirType element, MlirAttribute memory_space);
MlirType mlirUnrankedMemRefTypeGetChecked(MlirLocation location, MlirType element, MlirAttribute memory_space);
MlirAttribute mlirMemRefTypeGetLayout(MlirType type);
MlirAffineMap mlirMemRefTypeGetAffineMap(MlirType type);
MlirAttribute mlirMemRefTypeGetMemorySpace(MlirType type);
// `strides` has room for one for each dimension.
MlirLogicalResult mlirMemRefTypeGetStridesAndOffset(MlirType type, int64_t *strides, int64_t *offset);
MlirAttribute mlirUnrankedMemrefGetMemorySpace(MlirType type);

#ifdef __cplusplus
}
#endif

#endif
