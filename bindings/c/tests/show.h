// What the tests print with.
#ifndef SHOW_H
#define SHOW_H

#include <mlir-c/BuiltinAttributes.h>
#include <mlir-c/BuiltinTypes.h>
#include <mlir-c/Diagnostics.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEXT mlirStringRefCreateFromCString
#define COUNT(array) ((intptr_t)(sizeof(array) / sizeof *(array)))

// Each prints an expression and its value.
#define INT(x) printf("%s = %lld\n", #x, (long long)(x))
#define REAL(x) printf("%s = %g\n", #x, (double)(x))
#define STRING(x) (printf("%s = ", #x), put(x, NULL), puts(""))
#define OK(x) printf("%s = %d\n", #x, mlirLogicalResultIsSuccess(x))
#define PRINTED(label, Kind, x)                                                   \
  do {                                                                            \
    Mlir##Kind shown = x;                                                         \
    printf("%s = ", label);                                                       \
    shown.ptr ? mlir##Kind##Print(shown, put, NULL) : put(TEXT("null"), NULL);    \
    puts("");                                                                     \
  } while (0)
#define TYPE(x) PRINTED(#x, Type, x)
#define ATTR(x) PRINTED(#x, Attribute, x)
#define LOC(x) PRINTED(#x, Location, x)
#define EXPR(x) PRINTED(#x, AffineExpr, x)
#define MAP(x) PRINTED(#x, AffineMap, x)
#define SET(x) PRINTED(#x, IntegerSet, x)
#define OP(x) PRINTED(#x, Operation, x)
#define BLOCK(x) PRINTED(#x, Block, x)
#define VALUE(x) PRINTED(#x, Value, x)

static inline void put(MlirStringRef text, void *unused) { fwrite(text.data, 1, text.length, stdout); }

static inline MlirLogicalResult show_diagnostic(MlirDiagnostic diagnostic, void *unused) {
  printf("severity %d at ", mlirDiagnosticGetSeverity(diagnostic));
  mlirLocationPrint(mlirDiagnosticGetLocation(diagnostic), put, NULL);
  printf(": ");
  mlirDiagnosticPrint(diagnostic, put, NULL);
  puts("");
  for (intptr_t i = 0; i < mlirDiagnosticGetNumNotes(diagnostic); i++)
    show_diagnostic(mlirDiagnosticGetNote(diagnostic, i), NULL);
  return mlirLogicalResultSuccess();
}

static inline MlirType type(MlirContext cx, const char *text) { return mlirTypeParseGet(cx, TEXT(text)); }
static inline MlirAttribute attr(MlirContext cx, const char *text) { return mlirAttributeParseGet(cx, TEXT(text)); }

static inline MlirLocation line(MlirContext cx, unsigned number) {
  return mlirLocationFileLineColGet(cx, TEXT("test.c"), number, 1);
}

static inline MlirNamedAttribute named(MlirContext cx, const char *name, const char *value) {
  return mlirNamedAttributeGet(mlirIdentifierGet(cx, TEXT(name)), attr(cx, value));
}

static inline MlirOperation parse(MlirContext cx, const char *text) {
  return mlirModuleGetOperation(mlirModuleCreateParse(cx, TEXT(text)));
}

static inline MlirBlock body(MlirOperation op) { return mlirRegionGetFirstBlock(mlirOperationGetFirstRegion(op)); }

static inline MlirOperation child(MlirOperation op, int position) {
  MlirOperation found = mlirBlockGetFirstOperation(body(op));
  while (position--) found = mlirOperationGetNextInBlock(found);
  return found;
}

// An op with these operands, and one result if `result` is not null.
static inline MlirOperation make(MlirContext cx, const char *name, int count, MlirValue *operands, const char *result) {
  MlirOperationState state = mlirOperationStateGet(TEXT(name), line(cx, 1));
  mlirOperationStateAddOperands(&state, count, operands);
  if (result) mlirOperationStateAddResults(&state, 1, (MlirType[]){type(cx, result)});
  return mlirOperationCreate(&state);
}

// A context with all dialects, which allows others and prints its diagnostics.
static inline MlirContext full_context(void) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  MlirContext cx = mlirContextCreateWithRegistry(registry, false);
  mlirDialectRegistryDestroy(registry);
  const char *used[] = {"arith", "cf", "func", "memref", "scf"};
  for (int i = 0; i < COUNT(used); i++) mlirContextGetOrLoadDialect(cx, TEXT(used[i]));
  mlirContextSetAllowUnregisteredDialects(cx, true);
  mlirContextAttachDiagnosticHandler(cx, show_diagnostic, NULL, NULL);
  return cx;
}

#endif
