// The types of MLIR's C API, and its inline functions. Each has MLIR's layout, so that code which was compiled
// against MLIR's own headers links with libtomlir_c too.
#ifndef TOMLIR_TYPES_H
#define TOMLIR_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A handle is one pointer. Two handles stand for the same thing if their pointers are equal.
#define TOMLIR_HANDLE(Name, Pointee) \
  typedef struct Mlir##Name { Pointee *ptr; } Mlir##Name;
#define TOMLIR_NULLABLE_HANDLE(Name, Pointee) \
  TOMLIR_HANDLE(Name, Pointee)                \
  static inline bool mlir##Name##IsNull(Mlir##Name handle) { return !handle.ptr; }

TOMLIR_NULLABLE_HANDLE(AffineExpr, const void)
TOMLIR_NULLABLE_HANDLE(AffineMap, const void)
TOMLIR_NULLABLE_HANDLE(Attribute, const void)
TOMLIR_NULLABLE_HANDLE(Block, void)
TOMLIR_NULLABLE_HANDLE(Context, void)
TOMLIR_NULLABLE_HANDLE(Dialect, void)
TOMLIR_NULLABLE_HANDLE(DialectRegistry, void)
TOMLIR_NULLABLE_HANDLE(IntegerSet, const void)
TOMLIR_NULLABLE_HANDLE(Location, const void)
TOMLIR_NULLABLE_HANDLE(Module, const void)
TOMLIR_NULLABLE_HANDLE(Operation, void)
TOMLIR_NULLABLE_HANDLE(PassManager, void)
TOMLIR_NULLABLE_HANDLE(Region, void)
TOMLIR_NULLABLE_HANDLE(SymbolTable, void)
TOMLIR_NULLABLE_HANDLE(Type, const void)
TOMLIR_NULLABLE_HANDLE(TypeID, const void)
TOMLIR_NULLABLE_HANDLE(Value, const void)
TOMLIR_HANDLE(AsmState, void)
TOMLIR_HANDLE(BytecodeWriterConfig, void)
TOMLIR_HANDLE(Diagnostic, void)
TOMLIR_HANDLE(DialectHandle, const void)
TOMLIR_HANDLE(ExternalPass, void)
TOMLIR_HANDLE(Identifier, const void)
TOMLIR_HANDLE(OpOperand, void)
TOMLIR_HANDLE(OpPassManager, void)
TOMLIR_HANDLE(OpPrintingFlags, void)
TOMLIR_HANDLE(Pass, void)
TOMLIR_HANDLE(TypeIDAllocator, void)

#undef TOMLIR_NULLABLE_HANDLE
#undef TOMLIR_HANDLE

// Bytes that something else owns. They need not end in a zero.
typedef struct MlirStringRef {
  const char *data;
  size_t length;
} MlirStringRef;

static inline MlirStringRef mlirStringRefCreate(const char *data, size_t length) {
  MlirStringRef text = {data, length};
  return text;
}

typedef struct MlirLogicalResult {
  int8_t value;
} MlirLogicalResult;

static inline bool mlirLogicalResultIsSuccess(MlirLogicalResult result) { return result.value != 0; }
static inline bool mlirLogicalResultIsFailure(MlirLogicalResult result) { return result.value == 0; }

static inline MlirLogicalResult mlirLogicalResultSuccess(void) {
  MlirLogicalResult success = {1};
  return success;
}

static inline MlirLogicalResult mlirLogicalResultFailure(void) {
  MlirLogicalResult failure = {0};
  return failure;
}

typedef struct MlirNamedAttribute {
  MlirIdentifier name;
  MlirAttribute attribute;
} MlirNamedAttribute;

// The parts of an op that is being made. The arrays are from `malloc`, and `mlirOperationCreate` frees them.
typedef struct MlirOperationState {
  MlirStringRef name;
  MlirLocation location;
  intptr_t nResults;
  MlirType *results;
  intptr_t nOperands;
  MlirValue *operands;
  intptr_t nRegions;
  MlirRegion *regions;
  intptr_t nSuccessors;
  MlirBlock *successors;
  intptr_t nAttributes;
  MlirNamedAttribute *attributes;
  bool enableResultTypeInference;
} MlirOperationState;

typedef enum MlirWalkOrder { MlirWalkPreOrder, MlirWalkPostOrder } MlirWalkOrder;
typedef enum MlirWalkResult { MlirWalkResultAdvance, MlirWalkResultInterrupt, MlirWalkResultSkip } MlirWalkResult;

typedef enum MlirDiagnosticSeverity {
  MlirDiagnosticError,
  MlirDiagnosticWarning,
  MlirDiagnosticNote,
  MlirDiagnosticRemark
} MlirDiagnosticSeverity;

typedef uint64_t MlirDiagnosticHandlerID;

// Gets printed text, perhaps in several pieces. Each holds only during the call.
typedef void (*MlirStringCallback)(MlirStringRef text, void *user_data);
typedef MlirWalkResult (*MlirOperationWalkCallback)(MlirOperation op, void *user_data);
// Failure passes the diagnostic on to the handler that was attached before this one.
typedef MlirLogicalResult (*MlirDiagnosticHandler)(MlirDiagnostic diagnostic, void *user_data);

// A pass that is written in C. Only `run` is needed.
typedef struct MlirExternalPassCallbacks {
  void (*construct)(void *user_data);
  void (*destruct)(void *user_data);
  MlirLogicalResult (*initialize)(MlirContext context, void *user_data);
  void *(*clone)(void *user_data);
  void (*run)(MlirOperation op, MlirExternalPass pass, void *user_data);
} MlirExternalPassCallbacks;

#ifdef __cplusplus
}
#endif

#endif
