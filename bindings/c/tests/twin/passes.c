#include <mlir-c/Conversion.h>
#include <mlir-c/Dialect/Arith.h>
#include <mlir-c/Transforms.h>

#include "../show.h"

static const char *PROGRAM = "func.func private @square(%x: index) -> index {\n"
                             "  %y = arith.muli %x, %x : index\n"
                             "  return %y : index\n"
                             "}\n"
                             "func.func @main(%n: index, %m: memref<?xindex>) {\n"
                             "  %three = arith.constant 3 : index\n"
                             "  %nine = call @square(%three) : (index) -> index\n"
                             "  affine.for %i = 0 to %n {\n"
                             "    %a = arith.addi %n, %nine : index\n"
                             "    %b = arith.addi %n, %nine : index\n"
                             "    %c = arith.muli %a, %b : index\n"
                             "    affine.store %c, %m[%i] : memref<?xindex>\n"
                             "  }\n"
                             "  return\n"
                             "}";

static void ignore(MlirStringRef text, void *was_told) { *(bool *)was_told = true; }

static void run(MlirContext cx, MlirPassManager manager) {
  MlirOperation module = parse(cx, PROGRAM);
  OK(mlirPassManagerRunOnOp(manager, module));
  OP(module);
  mlirOperationDestroy(module);
  mlirPassManagerDestroy(manager);
}

static void pipelines(MlirContext cx) {
  MlirPassManager manager = mlirPassManagerCreate(cx);
  MlirOpPassManager top = mlirPassManagerGetAsOpPassManager(manager);
  mlirPrintPassPipeline(top, put, NULL), puts("");
  OK(mlirParsePassPipeline(top, TEXT("cse"), put, NULL));
  bool was_told = false;
  OK(mlirParsePassPipeline(top, TEXT("builtin.module(no-such-pass)"), ignore, &was_told));
  OK(mlirOpPassManagerAddPipeline(top, TEXT("cse{no-such-option=1}"), ignore, &was_told));
  INT(was_told);
  OK(mlirOpPassManagerAddPipeline(top, TEXT("sccp"), put, NULL));
  OK(mlirParsePassPipeline(top, TEXT("builtin.module( func.func(cse , sccp) )"), put, NULL));
  OK(mlirOpPassManagerAddPipeline(top, TEXT("symbol-dce, any(cse)"), put, NULL));
  mlirPassManagerAddOwnedPass(manager, mlirCreateTransformsSymbolDCE());
  mlirOpPassManagerGetNestedUnder(mlirPassManagerGetNestedUnder(manager, TEXT("builtin.module")), TEXT("func.func"));
  mlirPrintPassPipeline(top, put, NULL), puts("");
  OK(mlirOpPassManagerAddPipeline(top, TEXT("canonicalize{max-iterations=2 top-down=false}"), put, NULL));
  run(cx, manager);

  MlirPass (*shipped[])(void) = {
      mlirCreateTransformsInliner, mlirCreateTransformsSCCP, mlirCreateTransformsCSE, mlirCreateTransformsCanonicalizer,
      mlirCreateTransformsLoopInvariantCodeMotion, mlirCreateConversionLowerAffinePass,
      mlirCreateConversionSCFToControlFlowPass, mlirCreateConversionReconcileUnrealizedCastsPass};
  manager = mlirPassManagerCreateOnOperation(cx, TEXT("builtin.module"));
  for (int i = 0; i < COUNT(shipped); i++) mlirPassManagerAddOwnedPass(manager, shipped[i]());
  run(cx, manager);

  manager = mlirPassManagerCreate(cx);
  mlirPassManagerAddOwnedPass(manager, mlirCreateConversionConvertToLLVMPass());
  MlirOperation module = parse(cx,
      "func.func @f(%x: i8) -> i8 { %y = arith.muli %x, %x overflow<nsw> : i8\n return %y : i8 }");
  OK(mlirPassManagerRunOnOp(manager, module));
  OP(module);
  // Its flags are a property, which is no attribute.
  INT(mlirOperationGetNumAttributes(child(child(module, 0), 0)));
  mlirPassManagerDestroy(manager);

  manager = mlirPassManagerCreateOnOperation(cx, TEXT("func.func"));
  OK(mlirPassManagerRunOnOp(manager, module));
  mlirOperationDestroy(module);
  mlirPassManagerDestroy(manager);
}

enum Behaviour { MARKS, FAILS, BREAKS, REFUSES };

static void construct(void *unused) { puts("construct"); }
static void destruct(void *unused) { puts("destruct"); }
static void *clone(void *behaviour) { return behaviour; }

static MlirLogicalResult initialize(MlirContext cx, void *behaviour) {
  puts("initialize");
  return *(enum Behaviour *)behaviour == REFUSES ? mlirLogicalResultFailure() : mlirLogicalResultSuccess();
}

static void run_external(MlirOperation op, MlirExternalPass pass, void *data) {
  enum Behaviour behaviour = *(enum Behaviour *)data;
  if (behaviour == FAILS) mlirExternalPassSignalFailure(pass);
  MlirContext cx = mlirOperationGetContext(op);
  if (behaviour == BREAKS) mlirValueSetType(mlirOperationGetResult(child(op, 0), 0), type(cx, "f32"));
  mlirOperationSetAttributeByName(op, TEXT("test.seen"), mlirUnitAttrGet(cx));
}

static void external(MlirContext cx, enum Behaviour behaviour, bool verifies) {
  MlirTypeIDAllocator ids = mlirTypeIDAllocatorCreate();
  MlirTypeID id = mlirTypeIDAllocatorAllocateTypeID(ids);
  INT(mlirTypeIDEqual(id, mlirTypeIDAllocatorAllocateTypeID(ids)));
  INT(mlirTypeIDHashValue(id) == mlirTypeIDHashValue(mlirTypeIDCreate(id.ptr)));
  MlirDialectHandle arith = mlirGetDialectHandle__arith__();
  MlirExternalPassCallbacks callbacks = {construct, destruct, initialize, clone, run_external};
  MlirPass pass = mlirCreateExternalPass(id, TEXT("Mark"), TEXT("mark"), TEXT("Marks functions"), TEXT("func.func"), 1,
                                         &arith, callbacks, &behaviour);
  MlirPassManager manager = mlirPassManagerCreate(cx);
  mlirPassManagerEnableVerifier(manager, verifies);
  mlirOpPassManagerAddOwnedPass(mlirPassManagerGetNestedUnder(manager, TEXT("func.func")), pass);
  mlirPrintPassPipeline(mlirPassManagerGetAsOpPassManager(manager), put, NULL), puts("");
  MlirOperation module = parse(cx, "func.func @f(%x: i1) { %y = arith.ori %x, %x : i1\n return }");
  OK(mlirPassManagerRunOnOp(manager, module));
  OK(mlirPassManagerRunOnOp(manager, module));
  OP(module);
  mlirOperationDestroy(module);
  mlirPassManagerDestroy(manager);
  mlirTypeIDAllocatorDestroy(ids);
}

void passes(MlirContext cx) {
  void (*registrations[])(void) = {
      mlirRegisterTransformsCSE, mlirRegisterTransformsCanonicalizer, mlirRegisterTransformsInliner,
      mlirRegisterTransformsLoopInvariantCodeMotion, mlirRegisterTransformsSCCP, mlirRegisterTransformsSymbolDCE,
      mlirRegisterConversionLowerAffinePass, mlirRegisterConversionSCFToControlFlowPass,
      mlirRegisterConversionReconcileUnrealizedCastsPass, mlirRegisterTransformsPasses, mlirRegisterConversionPasses,
      mlirRegisterConversionConvertToLLVMPass, mlirRegisterAllPasses};
  for (int i = 0; i < COUNT(registrations); i++) registrations[i]();
  pipelines(cx);
  for (int behaviour = MARKS; behaviour <= REFUSES; behaviour++) external(cx, behaviour, true);
  external(cx, BREAKS, false);
}
