// Dialects, diagnostic handlers, lifetimes and threads.
#include <mlir-c/Dialect/Affine.h>
#include <mlir-c/Dialect/Arith.h>
#include <mlir-c/Dialect/Complex.h>
#include <mlir-c/Dialect/ControlFlow.h>
#include <mlir-c/Dialect/Func.h>
#include <mlir-c/Dialect/Index.h>
#include <mlir-c/Dialect/LLVM.h>
#include <mlir-c/Dialect/Math.h>
#include <mlir-c/Dialect/MemRef.h>
#include <mlir-c/Dialect/SCF.h>
#include <mlir-c/Dialect/Tensor.h>
#include <mlir-c/Dialect/UB.h>
#include <pthread.h>

#include "../show.h"

static MlirLogicalResult count_only(MlirDiagnostic diagnostic, void *count) {
  ++*(int *)count;
  return mlirLogicalResultSuccess();
}

static void dialects(void) {
  MlirContext cx = mlirContextCreateWithThreading(false);
  int errors = 0;
  mlirContextAttachDiagnosticHandler(cx, count_only, &errors, NULL);
  INT(mlirContextGetNumThreads(cx));
  INT(mlirContextGetNumLoadedDialects(cx) + mlirContextGetNumRegisteredDialects(cx));
  INT(mlirContextGetAllowUnregisteredDialects(cx));
  INT(mlirDialectIsNull(mlirContextGetOrLoadDialect(cx, TEXT("func"))));
  OP(parse(cx, "func.func private @f()"));
  TYPE(type(cx, "!other.thing"));

  // An op of a dialect that is not loaded verifies only where that is allowed, also if tomlir ships the dialect.
  MlirOperation module = parse(cx, "");
  mlirBlockAppendOwnedOperation(body(module), make(cx, "arith.addi", 0, NULL, "i1"));
  INT(mlirOperationVerify(module));
  OP(module);
  mlirContextSetAllowUnregisteredDialects(cx, true);
  INT(mlirOperationVerify(module));
  INT(errors);

  MlirDialectHandle handle = mlirGetDialectHandle__func__();
  mlirDialectHandleRegisterDialect(handle, cx);
  MlirDialect func = mlirContextGetOrLoadDialect(cx, TEXT("func"));
  INT(mlirDialectEqual(func, mlirDialectHandleLoadDialect(handle, cx)));
  INT(mlirContextEqual(mlirDialectGetContext(func), cx));
  INT(mlirContextGetNumLoadedDialects(cx));
  INT(mlirContextIsRegisteredOperation(cx, TEXT("func.call")));
  INT(mlirContextIsRegisteredOperation(cx, TEXT("func.other")));
  INT(mlirContextIsRegisteredOperation(cx, TEXT("cf.br")));
  mlirBlockAppendOwnedOperation(body(module), mlirOperationCreateParse(cx, TEXT("func.func private @f()"), TEXT("")));
  OP(module);
  mlirOperationDestroy(module);
  mlirContextDestroy(cx);

  MlirDialectHandle all[] = {
      mlirGetDialectHandle__affine__(), mlirGetDialectHandle__arith__(), mlirGetDialectHandle__cf__(),
      mlirGetDialectHandle__complex__(), mlirGetDialectHandle__index__(), mlirGetDialectHandle__llvm__(),
      mlirGetDialectHandle__math__(), mlirGetDialectHandle__memref__(), mlirGetDialectHandle__scf__(),
      mlirGetDialectHandle__tensor__(), mlirGetDialectHandle__ub__()};
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  for (int i = 0; i < COUNT(all); i++) mlirDialectHandleInsertDialect(all[i], registry);
  cx = mlirContextCreate();
  mlirContextEnableMultithreading(cx, false);
  mlirContextAppendDialectRegistry(cx, registry);
  mlirDialectRegistryDestroy(registry);
  mlirContextLoadAllAvailableDialects(cx);
  for (int i = 0; i < COUNT(all); i++)
    STRING(mlirDialectGetNamespace(mlirContextGetOrLoadDialect(cx, mlirDialectHandleGetNamespace(all[i]))));
  STRING(mlirDialectGetNamespace(mlirTypeGetDialect(type(cx, "!llvm.ptr"))));
  mlirContextDestroy(cx);

  // A dialect brings others along.
  const char *ops[] = {"affine.for", "arith.addi", "complex.add", "memref.load", "ub.poison"};
  for (int i = 0; i < COUNT(all); i++) {
    cx = mlirContextCreate();
    mlirDialectHandleLoadDialect(all[i], cx);
    printf("%s has", mlirDialectHandleGetNamespace(all[i]).data);
    for (int j = 0; j < COUNT(ops); j++)
      if (mlirContextIsRegisteredOperation(cx, TEXT(ops[j]))) printf(" %s", ops[j]);
    puts("");
    mlirContextDestroy(cx);
  }
}

static void append(MlirStringRef text, void *file) { fwrite(text.data, 1, text.length, file); }

static MlirOperation with_weight(MlirContext cx, int weight) {
  char text[200];
  sprintf(text, "module attributes {test.w = dense_resource<w> : tensor<1xi8>} {}\n"
                "{-# dialect_resources: {builtin: {w: \"0x01000000%02d\"}} #-}", weight);
  return parse(cx, text);
}

// Three files in one context have one key for different data. The last is bytecode, and its path is not UTF-8.
static void resources(void) {
  MlirContext cx = full_context(), other = full_context();
  MlirOperation written = with_weight(other, 3);
  const char *path = "caf\xe9.mlirbc";
  FILE *file = fopen(path, "wb");
  mlirOperationWriteBytecode(written, append, file);
  fclose(file);
  mlirOperationDestroy(written);
  mlirContextDestroy(other);

  MlirOperation modules[3];
  modules[0] = with_weight(cx, 1);
  modules[1] = with_weight(cx, 2);
  modules[2] = mlirModuleGetOperation(mlirModuleCreateParseFromFile(cx, TEXT(path)));
  remove(path);
  for (int i = 0; i < COUNT(modules); i++) {
    OP(modules[i]);
    mlirOperationDestroy(modules[i]);
  }
  mlirContextDestroy(cx);
}

static MlirLogicalResult decline(MlirDiagnostic diagnostic, void *name) {
  // A handler may call the API.
  MlirContext cx = mlirLocationGetContext(mlirDiagnosticGetLocation(diagnostic));
  ATTR(mlirStringAttrGet(cx, TEXT(name)));
  return mlirLogicalResultFailure();
}

static void forget(void *name) { printf("forget %s\n", (char *)name); }

static void release(void *name, const void *data, size_t size, size_t alignment) {
  printf("release %s %d %d\n", (char *)name, (int)size, (int)alignment);
  free((void *)data);
}

static void handlers(void) {
  MlirContext cx = mlirContextCreate();
  mlirEmitError(mlirLocationUnknownGet(cx), "with no handler");
  MlirDiagnosticHandlerID first = mlirContextAttachDiagnosticHandler(cx, decline, "first", forget);
  mlirEmitError(line(cx, 1), "declined");
  MlirDiagnosticHandlerID second = mlirContextAttachDiagnosticHandler(cx, show_diagnostic, "second", forget);
  mlirContextAttachDiagnosticHandler(cx, decline, "third", forget);
  mlirEmitError(mlirLocationCallSiteGet(line(cx, 2), line(cx, 3)), "handled");
  mlirContextDetachDiagnosticHandler(cx, second);
  mlirContextDetachDiagnosticHandler(cx, first);
  mlirEmitError(mlirLocationNameGet(cx, TEXT("name"), line(cx, 4)), "declined again");
  mlirContextDestroy(cx);

  cx = mlirContextCreate();
  int32_t *data = calloc(2, sizeof *data);
  data[1] = 9;
  MlirAttribute blob = mlirUnmanagedDenseResourceElementsAttrGet(type(cx, "tensor<2xi32>"), TEXT("weights"), data, 8, 4,
                                                                 false, release, "weights");
  INT(mlirDenseInt32ResourceElementsAttrGetValue(blob, 1));
  mlirContextDestroy(cx);
}

struct Job {
  MlirContext shared;
  MlirType made;
  int valid;
};

// Works in a context of its own and in one that other threads use too.
static void *work(void *data) {
  struct Job *job = data;
  MlirContext contexts[] = {mlirContextCreate(), job->shared};
  for (int i = 0; i < 40; i++) {
    MlirContext cx = contexts[i % 2];
    MlirModule module = mlirModuleCreateEmpty(line(cx, i));
    MlirModule inner = mlirModuleCreateEmpty(line(cx, i));
    mlirBlockAppendOwnedOperation(mlirModuleGetBody(module), mlirModuleGetOperation(inner));
    job->valid += mlirOperationVerify(mlirModuleGetOperation(module));
    job->made = mlirIntegerTypeGet(cx, i);
    mlirModuleDestroy(module);
  }
  mlirContextDestroy(contexts[0]);
  return NULL;
}

static void threads(void) {
  MlirContext shared = mlirContextCreate(), other = mlirContextCreate();
  pthread_t threads[3];
  struct Job jobs[3] = {{shared}, {shared}, {shared}};
  for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, work, &jobs[i]);
  for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
  for (int i = 0; i < 3; i++) INT(jobs[i].valid + mlirTypeEqual(jobs[i].made, jobs[0].made));
  INT(mlirTypeEqual(mlirIndexTypeGet(shared), mlirIndexTypeGet(other)));
  INT(mlirTypeIDEqual(mlirTypeGetTypeID(mlirIndexTypeGet(shared)), mlirTypeGetTypeID(mlirIndexTypeGet(other))));
  mlirContextDestroy(shared);
  TYPE(mlirIndexTypeGet(other));
  mlirContextDestroy(other);
}

void contexts(void) {
  dialects();
  resources();
  handlers();
  threads();
}
