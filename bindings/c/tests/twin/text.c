// Printing and reading.
#include "../show.h"

static const char *PROGRAM =
    "%top = \"test.top\"() {data = dense_resource<blob> : tensor<2xi8>, more = dense_resource<tiny> : tensor<1xi8>} : "
    "() -> i1\n"
    "func.func @f(%n: index, %m: memref<4xf32, affine_map<(i) -> (i * 2)>>) {\n"
    "  %one = arith.constant 1 : index\n"
    "  scf.for %i = %one to %n step %one {\n"
    "    %pair:2 = \"test.pair\"(%i) {table = dense<[1, 2, 3]> : tensor<3xi8>} : (index) -> (i1, i1) loc(\"pair\")\n"
    "  }\n"
    "  return\n"
    "}\n"
    "func.func @g(%x: i1) { return }\n"
    "{-# dialect_resources: { builtin: { blob: \"0x010000000708\", tiny: \"0x0100000009\" } } #-}";

static MlirOpPrintingFlags flags_number(int number) {
  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  if (number == 1) mlirOpPrintingFlagsPrintGenericOpForm(flags);
  if (number == 2) mlirOpPrintingFlagsUseLocalScope(flags);
  if (number == 3) mlirOpPrintingFlagsEnableDebugInfo(flags, true, false);
  if (number == 4) mlirOpPrintingFlagsElideLargeElementsAttrs(flags, 2);
  if (number == 5) mlirOpPrintingFlagsElideLargeResourceString(flags, 14);
  if (number == 6) mlirOpPrintingFlagsSkipRegions(flags);
  if (number == 7) mlirOpPrintingFlagsAssumeVerified(flags);
  return flags;
}

// A callback may call the API.
static void put_with_type(MlirStringRef text, void *cx) {
  mlirIndexTypeGet(*(MlirContext *)cx);
  put(text, NULL);
}

void printing(MlirContext cx) {
  MlirOperation module = parse(cx, PROGRAM), f = child(module, 1), loop = child(f, 1), pair = child(loop, 0);
  MlirValue values[] = {mlirOperationGetResult(pair, 1), mlirBlockGetArgument(body(loop), 0),
                        mlirOperationGetResult(child(f, 0), 0), mlirBlockGetArgument(body(child(module, 2)), 0)};
  for (int number = 0; number < 8; number++) {
    MlirOpPrintingFlags flags = flags_number(number);
    MlirOperation ops[] = {module, f, loop};
    for (int i = 0; i < COUNT(ops); i++) mlirOperationPrintWithFlags(ops[i], flags, put_with_type, &cx), puts("|");
    MlirAsmState states[] = {mlirAsmStateCreateForOperation(module, flags), mlirAsmStateCreateForOperation(loop, flags),
                             mlirAsmStateCreateForValue(values[0], flags)};
    for (int s = 0; s < COUNT(states); s++) {
      for (int i = 0; i < COUNT(values); i++) mlirValuePrintAsOperand(values[i], states[s], put, NULL), printf(" ");
      mlirOperationPrintWithState(pair, states[s], put, NULL), puts("|");
      mlirAsmStateDestroy(states[s]);
    }
    mlirOpPrintingFlagsDestroy(flags);
  }
  for (int i = 0; i < COUNT(values); i++) VALUE(values[i]);
  BLOCK(body(f));
  BLOCK(body(loop));
  mlirValueDump(values[0]);
  mlirValueDump(values[1]);
  mlirOperationDump(loop);
  mlirOperationDump(module);

  // An op on its own, and one in a module that does not verify.
  MlirOperation copy = mlirOperationClone(pair);
  OP(copy);
  mlirOperationDestroy(copy);
  mlirOperationDestroy(child(child(module, 2), 0));
  OP(loop);
  mlirOperationDestroy(module);
}

struct Buffer {
  char *data;
  size_t length;
};

static void gather(MlirStringRef bytes, void *data) {
  struct Buffer *buffer = data;
  buffer->data = realloc(buffer->data, buffer->length + bytes.length + 1);
  memcpy(buffer->data + buffer->length, bytes.data, bytes.length);
  buffer->length += bytes.length;
}

static void read_back(MlirContext cx, struct Buffer *buffer) {
  MlirOperation op = mlirOperationCreateParse(cx, mlirStringRefCreate(buffer->data, buffer->length), TEXT("bytes"));
  printf("version %d\n", buffer->data[4] >> 1);
  OP(op);
  mlirOperationDestroy(op);
  free(buffer->data);
  *buffer = (struct Buffer){0};
}

static void bytecode(MlirContext cx) {
  MlirOperation module = parse(cx,
      "func.func @f(%x: i8) -> i8 { %y = arith.muli %x, %x overflow<nsw> : i8\n return %y : i8 }");
  struct Buffer buffer = {0};
  mlirOperationWriteBytecode(module, gather, &buffer);
  read_back(cx, &buffer);
  MlirBytecodeWriterConfig config = mlirBytecodeWriterConfigCreate();
  mlirBytecodeWriterConfigDesiredEmitVersion(config, 1);
  OK(mlirOperationWriteBytecodeWithConfig(module, config, gather, &buffer));
  read_back(cx, &buffer);
  mlirBytecodeWriterConfigDestroy(config);
  mlirOperationDestroy(module);
}

void reading(MlirContext cx, const char *folder) {
  char path[4096];
  snprintf(path, sizeof path, "%s/saved.mlir", folder);
  FILE *file = fopen(path, "wb");
  fputs("\r\n\tfunc.func private @saved()", file);
  fclose(file);
  MlirModule module = mlirModuleCreateParseFromFile(cx, TEXT(path));
  LOC(mlirOperationGetLocation(child(mlirModuleGetOperation(module), 0)));
  mlirModuleDestroy(module);

  MlirOperation op = mlirOperationCreateParse(cx, TEXT("func.func private @one()"), TEXT("one.mlir"));
  OP(op);
  LOC(mlirOperationGetLocation(op));
  mlirOperationDestroy(op);
  OP(mlirOperationCreateParse(cx, TEXT("module {} module {}"), TEXT("two.mlir")));
  OP(parse(cx, "\"test.use\"(%nothing) : (i1) -> ()"));
  OP(parse(cx, "%x = arith.constant true\n%x = arith.constant false"));
  OP(parse(cx, "\"func.func\"() ({ func.return }) : () -> ()"));
  OP(parse(cx, "\"arith.unknown\"() : () -> ()"));
  op = parse(cx, "");
  OP(op);
  LOC(mlirOperationGetLocation(op));
  mlirOperationDestroy(op);
  bytecode(cx);
}
