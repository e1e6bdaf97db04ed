// Making IR from its parts, in any order.
#include "../show.h"

static MlirOperation holding(MlirContext cx, int count, MlirRegion *regions) {
  MlirOperationState state = mlirOperationStateGet(TEXT("test.holder"), line(cx, 2));
  mlirOperationStateAddOwnedRegions(&state, count, regions);
  return mlirOperationCreate(&state);
}

// Prints the blocks of `region` by their positions in `known`.
static void show_order(MlirRegion region, MlirBlock *known, int count) {
  for (MlirBlock b = mlirRegionGetFirstBlock(region); !mlirBlockIsNull(b); b = mlirBlockGetNextInRegion(b))
    for (int i = 0; i < count; i++)
      if (b.ptr == known[i].ptr) printf("%d/%d ", i, mlirRegionEqual(mlirBlockGetParentRegion(b), region));
  puts("end");
}

// The same edits must work before and after the region has met a context, whichever way it meets one.
static void ordering_blocks(MlirContext cx, int meeting) {
  MlirRegion region = mlirRegionCreate(), other = mlirRegionCreate();
  MlirBlock blocks[7], null = {0};
  for (int i = 0; i < COUNT(blocks); i++) blocks[i] = mlirBlockCreate(0, NULL, NULL);
  mlirRegionAppendOwnedBlock(region, blocks[0]);
  if (meeting == 1) mlirBlockAddArgument(blocks[0], type(cx, "i1"), line(cx, 1));
  if (meeting == 2) mlirBlockAppendOwnedOperation(blocks[3], make(cx, "test.op", 0, NULL, NULL));
  if (meeting == 3) mlirBlockAppendOwnedOperation(blocks[6], make(cx, "test.op", 0, NULL, NULL));
  mlirRegionInsertOwnedBlockAfter(region, null, blocks[1]);
  mlirRegionInsertOwnedBlockBefore(region, null, blocks[2]);
  mlirRegionInsertOwnedBlock(region, 1, blocks[3]);
  mlirRegionInsertOwnedBlockAfter(region, blocks[0], blocks[4]);
  mlirRegionInsertOwnedBlockBefore(region, blocks[1], blocks[5]);
  show_order(region, blocks, 7);
  mlirBlockDetach(blocks[4]);
  INT(mlirRegionIsNull(mlirBlockGetParentRegion(blocks[4])));
  mlirBlockDestroy(blocks[4]);
  blocks[4] = null;
  mlirRegionAppendOwnedBlock(other, blocks[6]);
  blocks[6] = null;
  mlirRegionTakeBody(other, region);
  show_order(region, blocks, 7);
  show_order(other, blocks, 7);
  INT(mlirOperationIsNull(mlirBlockGetParentOperation(blocks[2])));
  INT(mlirBlockGetNumArguments(blocks[2]) + mlirBlockGetNumSuccessors(blocks[2]));
  OP(mlirBlockGetTerminator(blocks[2]));
  BLOCK(blocks[2]);
  mlirRegionDestroy(region);
  if (meeting < 4) return mlirRegionDestroy(other);
  MlirRegion regions[] = {mlirRegionCreate(), other};
  MlirOperation op = holding(cx, 2, regions);
  show_order(mlirOperationGetRegion(op, 1), blocks, 7);
  INT(mlirRegionIsNull(mlirRegionGetNextInOperation(mlirRegionGetNextInOperation(mlirOperationGetFirstRegion(op)))));
  INT(mlirOperationGetNumRegions(op));
  OP(op);
  mlirOperationDestroy(op);
}

static void branches(MlirContext cx) {
  MlirRegion region = mlirRegionCreate();
  MlirBlock entry = mlirBlockCreate(1, (MlirType[]){type(cx, "i1")}, (MlirLocation[]){line(cx, 5)});
  MlirBlock targets[] = {mlirBlockCreate(0, NULL, NULL), mlirBlockCreate(0, NULL, NULL)};
  MlirOperationState state = mlirOperationStateGet(TEXT("cf.cond_br"), line(cx, 6));
  mlirOperationStateAddOperands(&state, 1, (MlirValue[]){mlirBlockGetArgument(entry, 0)});
  mlirOperationStateAddSuccessors(&state, 1, targets);
  mlirOperationStateAddSuccessors(&state, 1, targets + 1);
  MlirNamedAttribute sizes = named(cx, "operand_segment_sizes", "array<i32: 1, 0, 0>");
  mlirOperationStateAddAttributes(&state, 1, &sizes);
  MlirOperation branch = mlirOperationCreate(&state);
  mlirBlockAppendOwnedOperation(entry, branch);
  state = mlirOperationStateGet(TEXT("cf.br"), line(cx, 7));
  mlirOperationStateAddSuccessors(&state, 1, targets + 1);
  mlirBlockAppendOwnedOperation(targets[0], mlirOperationCreate(&state));
  mlirBlockAppendOwnedOperation(targets[1], make(cx, "test.end", 0, NULL, NULL));
  mlirRegionAppendOwnedBlock(region, entry);
  for (int i = 0; i < 2; i++) mlirRegionAppendOwnedBlock(region, targets[i]);
  MlirOperation op = holding(cx, 1, &region);
  OP(op);
  BLOCK(targets[1]);
  INT(mlirOperationEqual(mlirBlockGetTerminator(entry), branch));
  INT(mlirBlockGetNumSuccessors(entry));
  INT(mlirBlockEqual(mlirBlockGetSuccessor(entry, 1), targets[1]));
  INT(mlirBlockGetNumPredecessors(targets[1]));
  INT(mlirBlockEqual(mlirBlockGetPredecessor(targets[1], 0), targets[0]));
  mlirOperationSetSuccessor(branch, 1, mlirOperationGetSuccessor(branch, 0));
  INT(mlirOperationGetNumSuccessors(branch));
  BLOCK(targets[0]);
  mlirOperationDestroy(op);
}

static MlirOperation inferred(MlirContext cx, const char *name, int count, MlirValue *operands,
                              MlirNamedAttribute *entry) {
  MlirOperationState state = mlirOperationStateGet(TEXT(name), line(cx, 8));
  mlirOperationStateAddOperands(&state, count, operands);
  mlirOperationStateAddAttributes(&state, entry != NULL, entry);
  mlirOperationStateEnableResultTypeInference(&state);
  return mlirOperationCreate(&state);
}

static void inference(MlirContext cx) {
  MlirModule module = mlirModuleCreateEmpty(line(cx, 1));
  MlirBlock block = mlirModuleGetBody(module);
  MlirNamedAttribute value = named(cx, "value", "dense<3> : vector<2xi8>"), predicate = named(cx, "predicate", "2");
  MlirOperation constant = inferred(cx, "arith.constant", 0, NULL, &value);
  MlirValue pair[] = {mlirOperationGetResult(constant, 0), mlirOperationGetResult(constant, 0)};
  OP(constant);
  mlirBlockAppendOwnedOperation(block, constant);
  mlirBlockAppendOwnedOperation(block, inferred(cx, "arith.addi", 2, pair, NULL));
  mlirBlockAppendOwnedOperation(block, inferred(cx, "arith.cmpi", 2, pair, &predicate));
  mlirBlockAppendOwnedOperation(block, inferred(cx, "arith.mulsi_extended", 2, pair, NULL));
  OP(mlirModuleGetOperation(module));
  INT(mlirOperationIsNull(inferred(cx, "arith.extsi", 1, pair, NULL)));
  INT(mlirOperationIsNull(inferred(cx, "func.return", 0, NULL, NULL)));
  INT(mlirOperationIsNull(inferred(cx, "test.op", 0, NULL, NULL)));
  mlirBlockAppendOwnedOperation(block, make(cx, "arith.unknown", 0, NULL, NULL));
  INT(mlirOperationVerify(mlirModuleGetOperation(module)));
  mlirModuleDestroy(module);
}

static void ordering_ops(MlirContext cx) {
  MlirModule module = mlirModuleCreateEmpty(line(cx, 1));
  MlirBlock block = mlirModuleGetBody(module);
  const char *names[] = {"test.a", "test.b", "test.c", "test.d", "test.e", "test.f"};
  MlirOperation ops[6], null = {0};
  for (int i = 0; i < 6; i++) ops[i] = make(cx, names[i], 0, NULL, NULL);
  mlirBlockInsertOwnedOperation(block, 0, ops[0]);
  mlirBlockInsertOwnedOperationAfter(block, null, ops[1]);
  mlirBlockInsertOwnedOperationBefore(block, null, ops[2]);
  mlirBlockInsertOwnedOperation(block, 2, ops[3]);
  mlirBlockInsertOwnedOperationAfter(block, ops[2], ops[4]);
  mlirBlockInsertOwnedOperationBefore(block, ops[0], ops[5]);
  BLOCK(block);
  mlirOperationMoveAfter(ops[1], ops[4]);
  mlirOperationMoveBefore(ops[2], ops[5]);
  mlirOperationRemoveFromParent(ops[3]);
  BLOCK(block);
  INT(mlirBlockIsNull(mlirOperationGetBlock(ops[3])));
  INT(mlirOperationIsBeforeInBlock(ops[2], ops[1]));
  INT(mlirOperationIsBeforeInBlock(ops[1], ops[2]));
  INT(mlirBlockGetFirstOperation(block).ptr == ops[2].ptr);
  INT(mlirOperationHashValue(mlirBlockGetFirstOperation(block)) == mlirOperationHashValue(ops[2]));
  MlirModule parent = mlirModuleFromOperation(mlirOperationGetParentOperation(ops[0]));
  INT(mlirModuleEqual(parent, module) && mlirModuleHashValue(parent) == mlirModuleHashValue(module));
  INT(mlirModuleIsNull(mlirModuleFromOperation(ops[0])));
  INT(mlirContextEqual(mlirModuleGetContext(module), mlirOperationGetContext(ops[0])));
  mlirOperationDestroy(ops[3]);
  // A handle outlasts the making and destroying of many other ops.
  for (int i = 0; i < 1100; i++) mlirOperationDestroy(mlirOperationClone(ops[0]));
  INT(mlirBlockGetFirstOperation(block).ptr == ops[2].ptr);
  mlirModuleDestroy(module);
}

void building(MlirContext cx) {
  for (int meeting = 0; meeting < 5; meeting++) ordering_blocks(cx, meeting);
  branches(cx);
  inference(cx);
  ordering_ops(cx);
}
