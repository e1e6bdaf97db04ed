// What MLIR leaves undefined, or does in another way. It prints own.out.
#include "show.h"

static void misuse(void) {
  MlirContext cx = full_context(), other = mlirContextCreate();
  MlirOperation module = parse(cx, "%x = arith.constant 1 : i8\n%y = arith.addi %x, %x : i8");
  VALUE(mlirOperationGetOperand(child(module, 1), 2));
  VALUE(mlirOperationGetOperand(child(module, 1), -1));
  INT(mlirOperationGetNumResults((MlirOperation){NULL}));
  INT(mlirIntegerTypeGetWidth(type(cx, "f32")));
  INT(mlirDenseElementsAttrGetInt64Value(attr(cx, "dense<[1, 2]> : tensor<2xi32>"), 0));
  TYPE(mlirTupleTypeGet(other, 1, (MlirType[]){type(cx, "i1")}));
  TYPE(mlirTupleTypeGet(cx, 1, NULL));
  TYPE(mlirComplexTypeGet(type(cx, "none")));
  ATTR(mlirDenseElementsAttrGet(type(cx, "tensor<1xi8>"), 1, (MlirAttribute[]){attr(cx, "1.0")}));
  mlirBlockInsertOwnedOperation(body(module), 3, make(cx, "test.late", 0, NULL, NULL));
  MlirOperationState state = mlirOperationStateGet(TEXT("arith.addi"), line(cx, 1));
  mlirOperationStateEnableResultTypeInference(&state);
  OP(mlirOperationCreate(&state));
  INT(mlirModuleIsNull(mlirModuleCreateParseFromFile(cx, TEXT("no-such-file.mlir"))));
  OP(module);

  // An op is destroyed before its user, and the module is left to the context.
  MlirOperation user = child(module, 1);
  mlirOperationDestroy(child(module, 0));
  TYPE(mlirValueGetType(mlirOperationGetOperand(user, 0)));
  mlirContextDestroy(other);
  mlirContextDestroy(cx);
}

static void passes(void) {
  MlirContext cx = mlirContextCreate();
  mlirDialectHandleLoadDialect(mlirGetDialectHandle__affine__(), cx);
  MlirOperation module = parse(cx, "affine.for %i = 0 to 4 {}");
  MlirPassManager manager = mlirPassManagerCreate(cx);
  MlirOpPassManager top = mlirPassManagerGetAsOpPassManager(manager);
  OK(mlirOpPassManagerAddPipeline(top, TEXT("unknown"), put, NULL));
  OK(mlirOpPassManagerAddPipeline(top, TEXT("symbol-dce,lower-affine,canonicalize{top-down=false}"), put, NULL));
  mlirPrintPassPipeline(top, put, NULL), puts("");
  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  mlirPassManagerEnableIRPrinting(manager, false, true, false, true, false, flags, TEXT(""));
  mlirOpPrintingFlagsDestroy(flags);
  OK(mlirPassManagerRunOnOp(manager, module));
  mlirPassManagerDestroy(manager);
  mlirContextDestroy(cx);
}

// The core refuses this with a panic, whose message varies. So standard error is dropped from here on.
static void block_into_itself(void) {
  if (!freopen("/dev/null", "w", stderr)) exit(1);
  MlirContext cx = mlirContextCreate();
  MlirOperation module = parse(cx, "module @outer { module @inner {} }");
  mlirRegionAppendOwnedBlock(mlirOperationGetFirstRegion(child(module, 0)), body(module));
  OP(module);
  mlirContextDestroy(cx);
}

int main(void) {
  setbuf(stdout, NULL);
  misuse();
  passes();
  block_into_itself();
}
