// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_BUILTINATTRIBUTES_H
#define TOMLIR_MLIR_C_BUILTINATTRIBUTES_H

#include <mlir-c/AffineMap.h>
#include <mlir-c/IntegerSet.h>

#ifdef __cplusplus
extern "C" {
#endif

bool mlirAttributeIsAAffineMap(MlirAttribute attribute);
MlirTypeID mlirAffineMapAttrGetTypeID(void);
MlirStringRef mlirAffineMapAttrGetName(void);
bool mlirAttributeIsAArray(MlirAttribute attribute);
MlirTypeID mlirArrayAttrGetTypeID(void);
MlirStringRef mlirArrayAttrGetName(void);
bool mlirAttributeIsADictionary(MlirAttribute attribute);
MlirTypeID mlirDictionaryAttrGetTypeID(void);
MlirStringRef mlirDictionaryAttrGetName(void);
bool mlirAttributeIsAFloat(MlirAttribute attribute);
MlirTypeID mlirFloatAttrGetTypeID(void);
MlirStringRef mlirFloatAttrGetName(void);
bool mlirAttributeIsAInteger(MlirAttribute attribute);
MlirTypeID mlirIntegerAttrGetTypeID(void);
MlirStringRef mlirIntegerAttrGetName(void);
bool mlirAttributeIsAIntegerSet(MlirAttribute attribute);
MlirTypeID mlirIntegerSetAttrGetTypeID(void);
MlirStringRef mlirIntegerSetAttrGetName(void);
bool mlirAttributeIsAOpaque(MlirAttribute attribute);
MlirTypeID mlirOpaqueAttrGetTypeID(void);
MlirStringRef mlirOpaqueAttrGetName(void);
bool mlirAttributeIsAString(MlirAttribute attribute);
MlirTypeID mlirStringAttrGetTypeID(void);
MlirStringRef mlirStringAttrGetName(void);
bool mlirAttributeIsASymbolRef(MlirAttribute attribute);
MlirTypeID mlirSymbolRefAttrGetTypeID(void);
MlirStringRef mlirSymbolRefAttrGetName(void);
bool mlirAttributeIsAType(MlirAttribute attribute);
MlirTypeID mlirTypeAttrGetTypeID(void);
MlirStringRef mlirTypeAttrGetName(void);
bool mlirAttributeIsAUnit(MlirAttribute attribute);
MlirTypeID mlirUnitAttrGetTypeID(void);
MlirStringRef mlirUnitAttrGetName(void);
bool mlirAttributeIsAStridedLayout(MlirAttribute attribute);
MlirTypeID mlirStridedLayoutAttrGetTypeID(void);
MlirStringRef mlirStridedLayoutAttrGetName(void);

MlirAttribute mlirArrayAttrGet(MlirContext context, intptr_t count, const MlirAttribute *elements);
intptr_t mlirArrayAttrGetNumElements(MlirAttribute attribute);
MlirAttribute mlirArrayAttrGetElement(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDictionaryAttrGet(MlirContext context, intptr_t count, const MlirNamedAttribute *entries);
intptr_t mlirDictionaryAttrGetNumElements(MlirAttribute attribute);
MlirNamedAttribute mlirDictionaryAttrGetElement(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDictionaryAttrGetElementByName(MlirAttribute attribute, MlirStringRef name);
MlirAttribute mlirSymbolRefAttrGet(
    MlirContext context,
    MlirStringRef root,
    intptr_t count,
    const MlirAttribute *nested);
MlirStringRef mlirSymbolRefAttrGetRootReference(MlirAttribute attribute);
MlirStringRef mlirSymbolRefAttrGetLeafReference(MlirAttribute attribute);
intptr_t mlirSymbolRefAttrGetNumNestedReferences(MlirAttribute attribute);
MlirAttribute mlirSymbolRefAttrGetNestedReference(MlirAttribute attribute, intptr_t position);
bool mlirAttributeIsAFlatSymbolRef(MlirAttribute attribute);
MlirAttribute mlirFlatSymbolRefAttrGet(MlirContext context, MlirStringRef name);
MlirStringRef mlirFlatSymbolRefAttrGetName(void);
MlirStringRef mlirFlatSymbolRefAttrGetValue(MlirAttribute attribute);
MlirAttribute mlirStridedLayoutAttrGet(MlirContext context, int64_t offset, intptr_t count, const int64_t *strides);
int64_t mlirStridedLayoutAttrGetOffset(MlirAttribute attribute);
intptr_t mlirStridedLayoutAttrGetNumStrides(MlirAttribute attribute);
int64_t mlirStridedLayoutAttrGetStride(MlirAttribute attribute, intptr_t position);

bool mlirAttributeIsADenseElements(MlirAttribute attribute);
bool mlirAttributeIsADenseIntElements(MlirAttribute attribute);
bool mlirAttributeIsADenseFPElements(MlirAttribute attribute);
MlirTypeID mlirDenseIntOrFPElementsAttrGetTypeID(void);
MlirAttribute mlirDenseElementsAttrGet(MlirType type, intptr_t count, const MlirAttribute *elements);
MlirAttribute mlirDenseElementsAttrSplatGet(MlirType type, MlirAttribute element);
// Null, with no diagnostic, if the buffer has neither one element nor all.
MlirAttribute mlirDenseElementsAttrRawBufferGet(MlirType type, size_t size, const void *buffer);
const void *mlirDenseElementsAttrGetRawData(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrBoolSplatGet(MlirType type, bool element);
MlirAttribute mlirDenseElementsAttrBoolGet(MlirType type, intptr_t count, const int *elements);
MlirAttribute mlirDenseElementsAttrStringGet(MlirType type, intptr_t count, MlirStringRef *strings);
MlirAttribute mlirDenseElementsAttrReshapeGet(MlirAttribute attribute, MlirType type);
bool mlirDenseElementsAttrIsSplat(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrGetSplatValue(MlirAttribute attribute);
int mlirDenseElementsAttrGetBoolSplatValue(MlirAttribute attribute);
bool mlirDenseElementsAttrGetBoolValue(MlirAttribute attribute, intptr_t position);
MlirStringRef mlirDenseElementsAttrGetStringSplatValue(MlirAttribute attribute);
MlirStringRef mlirDenseElementsAttrGetStringValue(MlirAttribute attribute, intptr_t position);

MlirAttribute mlirDenseElementsAttrUInt8Get(MlirType type, intptr_t count, const uint8_t *elements);
uint8_t mlirDenseElementsAttrGetUInt8Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrUInt8SplatGet(MlirType type, uint8_t element);
uint8_t mlirDenseElementsAttrGetUInt8SplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrInt8Get(MlirType type, intptr_t count, const int8_t *elements);
int8_t mlirDenseElementsAttrGetInt8Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrInt8SplatGet(MlirType type, int8_t element);
int8_t mlirDenseElementsAttrGetInt8SplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrUInt16Get(MlirType type, intptr_t count, const uint16_t *elements);
uint16_t mlirDenseElementsAttrGetUInt16Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrInt16Get(MlirType type, intptr_t count, const int16_t *elements);
int16_t mlirDenseElementsAttrGetInt16Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrUInt32Get(MlirType type, intptr_t count, const uint32_t *elements);
uint32_t mlirDenseElementsAttrGetUInt32Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrUInt32SplatGet(MlirType type, uint32_t element);
uint32_t mlirDenseElementsAttrGetUInt32SplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrInt32Get(MlirType type, intptr_t count, const int32_t *elements);
int32_t mlirDenseElementsAttrGetInt32Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrInt32SplatGet(MlirType type, int32_t element);
int32_t mlirDenseElementsAttrGetInt32SplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrUInt64Get(MlirType type, intptr_t count, const uint64_t *elements);
uint64_t mlirDenseElementsAttrGetUInt64Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrUInt64SplatGet(MlirType type, uint64_t element);
uint64_t mlirDenseElementsAttrGetUInt64SplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrInt64Get(MlirType type, intptr_t count, const int64_t *elements);
int64_t mlirDenseElementsAttrGetInt64Value(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrInt64SplatGet(MlirType type, int64_t element);
int64_t mlirDenseElementsAttrGetInt64SplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrFloatGet(MlirType type, intptr_t count, const float *elements);
float mlirDenseElementsAttrGetFloatValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrFloatSplatGet(MlirType type, float element);
float mlirDenseElementsAttrGetFloatSplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrDoubleGet(MlirType type, intptr_t count, const double *elements);
double mlirDenseElementsAttrGetDoubleValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirDenseElementsAttrDoubleSplatGet(MlirType type, double element);
double mlirDenseElementsAttrGetDoubleSplatValue(MlirAttribute attribute);
MlirAttribute mlirDenseElementsAttrBFloat16Get(MlirType type, intptr_t count, const uint16_t *elements);
MlirAttribute mlirDenseElementsAttrFloat16Get(MlirType type, intptr_t count, const uint16_t *elements);
uint64_t mlirDenseElementsAttrGetIndexValue(MlirAttribute attribute, intptr_t position);

MlirTypeID mlirDenseArrayAttrGetTypeID(void);
intptr_t mlirDenseArrayGetNumElements(MlirAttribute attribute);

bool mlirAttributeIsADenseBoolArray(MlirAttribute attribute);
MlirAttribute mlirDenseBoolArrayGet(MlirContext context, intptr_t count, const int *values);
bool mlirDenseBoolArrayGetElement(MlirAttribute attribute, intptr_t position);
bool mlirAttributeIsADenseI8Array(MlirAttribute attribute);
MlirAttribute mlirDenseI8ArrayGet(MlirContext context, intptr_t count, const int8_t *values);
int8_t mlirDenseI8ArrayGetElement(MlirAttribute attribute, intptr_t position);
bool mlirAttributeIsADenseI16Array(MlirAttribute attribute);
MlirAttribute mlirDenseI16ArrayGet(MlirContext context, intptr_t count, const int16_t *values);
int16_t mlirDenseI16ArrayGetElement(MlirAttribute attribute, intptr_t position);
bool mlirAttributeIsADenseI32Array(MlirAttribute attribute);
MlirAttribute mlirDenseI32ArrayGet(MlirContext context, intptr_t count, const int32_t *values);
int32_t mlirDenseI32ArrayGetElement(MlirAttribute attribute, intptr_t position);
bool mlirAttributeIsADenseI64Array(MlirAttribute attribute);
MlirAttribute mlirDenseI64ArrayGet(MlirContext context, intptr_t count, const int64_t *values);
int64_t mlirDenseI64ArrayGetElement(MlirAttribute attribute, intptr_t position);
bool mlirAttributeIsADenseF32Array(MlirAttribute attribute);
MlirAttribute mlirDenseF32ArrayGet(MlirContext context, intptr_t count, const float *values);
float mlirDenseF32ArrayGetElement(MlirAttribute attribute, intptr_t position);
bool mlirAttributeIsADenseF64Array(MlirAttribute attribute);
MlirAttribute mlirDenseF64ArrayGet(MlirContext context, intptr_t count, const double *values);
double mlirDenseF64ArrayGetElement(MlirAttribute attribute, intptr_t position);

bool mlirAttributeIsAElements(MlirAttribute attribute);
MlirAttribute mlirElementsAttrGetValue(MlirAttribute attribute, intptr_t rank, uint64_t *index);
bool mlirElementsAttrIsValidIndex(MlirAttribute attribute, intptr_t rank, uint64_t *index);
int64_t mlirElementsAttrGetNumElements(MlirAttribute attribute);
bool mlirAttributeIsASparseElements(MlirAttribute attribute);
MlirAttribute mlirSparseElementsAttribute(MlirType type, MlirAttribute indices, MlirAttribute values);
MlirAttribute mlirSparseElementsAttrGetIndices(MlirAttribute attribute);
MlirAttribute mlirSparseElementsAttrGetValues(MlirAttribute attribute);
MlirTypeID mlirSparseElementsAttrGetTypeID(void);

bool mlirAttributeIsADenseResourceElements(MlirAttribute attribute);
MlirStringRef mlirDenseResourceElementsAttrGetName(void);
// The data is copied, so a later change to it does not show. `deleter` is called when the context is destroyed.
MlirAttribute mlirUnmanagedDenseResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    void *data,
    size_t size,
    size_t alignment,
    bool is_mutable,
    void (*deleter)(void *, const void *, size_t, size_t),
    void *user_data);
// The blob has a byte for each element.
MlirAttribute mlirUnmanagedDenseBoolResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const int *elements);
bool mlirDenseBoolResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);

MlirAttribute mlirUnmanagedDenseUInt8ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const uint8_t *elements);
uint8_t mlirDenseUInt8ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseInt8ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const int8_t *elements);
int8_t mlirDenseInt8ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseUInt16ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const uint16_t *elements);
uint16_t mlirDenseUInt16ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseInt16ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const int16_t *elements);
int16_t mlirDenseInt16ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseUInt32ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const uint32_t *elements);
uint32_t mlirDenseUInt32ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseInt32ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const int32_t *elements);
int32_t mlirDenseInt32ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseUInt64ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const uint64_t *elements);
uint64_t mlirDenseUInt64ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseInt64ResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const int64_t *elements);
int64_t mlirDenseInt64ResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseFloatResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const float *elements);
float mlirDenseFloatResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);
MlirAttribute mlirUnmanagedDenseDoubleResourceElementsAttrGet(
    MlirType type,
    MlirStringRef name,
    intptr_t count,
    const double *elements);
double mlirDenseDoubleResourceElementsAttrGetValue(MlirAttribute attribute, intptr_t position);

MlirAttribute mlirAttributeGetNull(void);
bool mlirAttributeIsALocation(MlirAttribute attribute);
MlirAttribute mlirAffineMapAttrGet(MlirAffineMap map);
MlirAffineMap mlirAffineMapAttrGetValue(MlirAttribute attribute);
MlirAttribute mlirIntegerSetAttrGet(MlirIntegerSet set);
MlirIntegerSet mlirIntegerSetAttrGetValue(MlirAttribute attribute);
MlirAttribute mlirFloatAttrDoubleGet(MlirContext context, MlirType type, double value);
MlirAttribute mlirFloatAttrDoubleGetChecked(MlirLocation location, MlirType type, double value);
double mlirFloatAttrGetValueDouble(MlirAttribute attribute);
MlirAttribute mlirIntegerAttrGet(MlirType type, int64_t value);
int64_t mlirIntegerAttrGetValueInt(MlirAttribute attribute);
int64_t mlirIntegerAttrGetValueSInt(MlirAttribute attribute);
uint64_t mlirIntegerAttrGetValueUInt(MlirAttribute attribute);
bool mlirAttributeIsABool(MlirAttribute attribute);
MlirAttribute mlirBoolAttrGet(MlirContext context, int value);
bool mlirBoolAttrGetValue(MlirAttribute attribute);
MlirAttribute mlirOpaqueAttrGet(
    MlirContext context,
    MlirStringRef dialect,
    intptr_t length,
    const char *data,
    MlirType type);
MlirStringRef mlirOpaqueAttrGetDialectNamespace(MlirAttribute attribute);
MlirStringRef mlirOpaqueAttrGetData(MlirAttribute attribute);
MlirAttribute mlirStringAttrGet(MlirContext context, MlirStringRef text);
MlirAttribute mlirStringAttrTypedGet(MlirType type, MlirStringRef text);
MlirStringRef mlirStringAttrGetValue(MlirAttribute attribute);
MlirAttribute mlirTypeAttrGet(MlirType type);
MlirType mlirTypeAttrGetValue(MlirAttribute attribute);
MlirAttribute mlirUnitAttrGet(MlirContext context);
// The spelling is MLIR's.
MlirAttribute mlirDisctinctAttrCreate(MlirAttribute referenced);

#ifdef __cplusplus
}
#endif

#endif
