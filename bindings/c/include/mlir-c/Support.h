// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_SUPPORT_H
#define TOMLIR_MLIR_C_SUPPORT_H

#include <tomlir/types.h>

#ifdef __cplusplus
extern "C" {
#endif

MlirStringRef mlirStringRefCreateFromCString(const char *text);
bool mlirStringRefEqual(MlirStringRef left, MlirStringRef right);
MlirTypeID mlirTypeIDCreate(const void *address);
bool mlirTypeIDEqual(MlirTypeID left, MlirTypeID right);
size_t mlirTypeIDHashValue(MlirTypeID id);
MlirTypeIDAllocator mlirTypeIDAllocatorCreate(void);
void mlirTypeIDAllocatorDestroy(MlirTypeIDAllocator allocator);
MlirTypeID mlirTypeIDAllocatorAllocateTypeID(MlirTypeIDAllocator allocator);

#ifdef __cplusplus
}
#endif

#endif
