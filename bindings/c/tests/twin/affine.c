#include "../show.h"

static MlirAffineMap map(MlirContext cx, const char *text) {
  char whole[200];
  snprintf(whole, sizeof whole, "affine_map<%s>", text);
  return mlirAffineMapAttrGetValue(attr(cx, whole));
}

static void describe_expr(MlirAffineExpr e) {
  EXPR(e);
  printf("  kind %d%d%d%d%d%d%d%d%d", mlirAffineExprIsADim(e), mlirAffineExprIsASymbol(e), mlirAffineExprIsAConstant(e),
         mlirAffineExprIsABinary(e), mlirAffineExprIsAAdd(e), mlirAffineExprIsAMul(e), mlirAffineExprIsAMod(e),
         mlirAffineExprIsAFloorDiv(e), mlirAffineExprIsACeilDiv(e));
  printf(" symbolic %d pure %d divisor %d even %d of d1 %d\n", mlirAffineExprIsSymbolicOrConstant(e),
         mlirAffineExprIsPureAffine(e), (int)mlirAffineExprGetLargestKnownDivisor(e), mlirAffineExprIsMultipleOf(e, 2),
         mlirAffineExprIsFunctionOfDim(e, 1));
  if (mlirAffineExprIsABinary(e)) {
    EXPR(mlirAffineBinaryOpExprGetLHS(e));
    EXPR(mlirAffineBinaryOpExprGetRHS(e));
  }
}

static void exprs(MlirContext cx) {
  MlirAffineExpr d1 = mlirAffineDimExprGet(cx, 1), s2 = mlirAffineSymbolExprGet(cx, 2);
  MlirAffineExpr six = mlirAffineConstantExprGet(cx, 6), d1x6 = mlirAffineMulExprGet(d1, six);
  MlirAffineExpr (*operators[])(MlirAffineExpr, MlirAffineExpr) = {
      mlirAffineAddExprGet, mlirAffineMulExprGet, mlirAffineModExprGet, mlirAffineFloorDivExprGet,
      mlirAffineCeilDivExprGet};
  MlirAffineExpr lefts[] = {d1, s2, six, d1x6}, rights[] = {s2, six, mlirAffineConstantExprGet(cx, 1)};
  for (int i = 0; i < COUNT(operators); i++)
    for (int l = 0; l < COUNT(lefts); l++)
      for (int r = 0; r < COUNT(rights); r++) describe_expr(operators[i](lefts[l], rights[r]));
  INT(mlirAffineDimExprGetPosition(d1));
  INT(mlirAffineSymbolExprGetPosition(s2));
  INT(mlirAffineConstantExprGetValue(six));
  INT(mlirAffineExprEqual(d1x6, mlirAffineMulExprGet(six, d1)));
  INT(mlirContextEqual(mlirAffineExprGetContext(d1), cx));

  MlirAffineExpr sum = mlirAffineMapGetResult(map(cx, "(i, j, k)[m, n] -> (i + j * 2 + k * 3 + m + n * 5)"), 0);
  EXPR(mlirAffineExprCompose(sum, map(cx, "(i)[m] -> (i * 4, m, 7)")));
  EXPR(mlirAffineExprShiftDims(sum, 3, 2, 1));
  EXPR(mlirAffineExprShiftSymbols(sum, 2, 3, 1));
  EXPR(mlirSimplifyAffineExpr(mlirAffineAddExprGet(sum, sum), 3, 2));
  mlirAffineExprDump(sum);
}

static void describe_map(MlirAffineMap m) {
  MAP(m);
  printf("  %d dims %d symbols %d inputs %d results, is %d%d%d%d%d%d\n", (int)mlirAffineMapGetNumDims(m),
         (int)mlirAffineMapGetNumSymbols(m), (int)mlirAffineMapGetNumInputs(m), (int)mlirAffineMapGetNumResults(m),
         mlirAffineMapIsIdentity(m), mlirAffineMapIsMinorIdentity(m), mlirAffineMapIsEmpty(m),
         mlirAffineMapIsSingleConstant(m), mlirAffineMapIsProjectedPermutation(m), mlirAffineMapIsPermutation(m));
}

static void show_compressed(void *unused, intptr_t position, MlirAffineMap compressed) {
  INT(position);
  MAP(compressed);
}

static void maps(MlirContext cx) {
  MlirAffineExpr d0 = mlirAffineDimExprGet(cx, 0), s0 = mlirAffineSymbolExprGet(cx, 0);
  MlirAffineMap all[] = {mlirAffineMapEmptyGet(cx),
                         mlirAffineMapZeroResultGet(cx, 2, 1),
                         mlirAffineMapZeroResultGet(cx, 2, 0),
                         mlirAffineMapGet(cx, 1, 1, 2, (MlirAffineExpr[]){d0, s0}),
                         mlirAffineMapConstantGet(cx, -4),
                         mlirAffineMapMultiDimIdentityGet(cx, 3),
                         mlirAffineMapMinorIdentityGet(cx, 3, 2),
                         mlirAffineMapPermutationGet(cx, 3, (unsigned[]){1, 2, 0}),
                         map(cx, "(i, j) -> (i, i)"),
                         map(cx, "(i)[n] -> (i)")};
  for (int i = 0; i < COUNT(all); i++) describe_map(all[i]);
  INT(mlirAffineMapGetSingleConstantResult(all[4]));
  MAP(mlirAffineMapGetSubMap(all[7], 2, (intptr_t[]){2, 0}));
  for (int count = 0; count < 5; count += 2) {
    MAP(mlirAffineMapGetMajorSubMap(all[7], count));
    MAP(mlirAffineMapGetMinorSubMap(all[7], count));
  }
  MlirAffineMap nested = map(cx, "(i)[n] -> ((i + n) mod 4, i + n, i)");
  MAP(mlirAffineMapReplace(nested, mlirAffineAddExprGet(d0, s0), mlirAffineDimExprGet(cx, 1), 2, 0));
  MlirAffineMap sparse[] = {map(cx, "(i)[a, b, c, d] -> (i + d)"), map(cx, "(i)[a, b, c, d] -> (b)")};
  mlirAffineMapCompressUnusedSymbols(sparse, 2, NULL, show_compressed);
  INT(mlirAffineMapEqual(all[5], map(cx, "(a, b, c) -> (a, b, c)")));
  INT(mlirContextEqual(mlirAffineMapGetContext(nested), cx));
  ATTR(mlirAffineMapAttrGet(nested));
  mlirAffineMapDump(nested);
}

static void sets(MlirContext cx) {
  MlirAffineExpr d0 = mlirAffineDimExprGet(cx, 0), s0 = mlirAffineSymbolExprGet(cx, 0);
  MlirAffineExpr constraints[] = {mlirAffineAddExprGet(d0, s0), d0, s0}, five = mlirAffineConstantExprGet(cx, 5);
  MlirIntegerSet set = mlirIntegerSetGet(cx, 1, 1, 3, constraints, (bool[]){true, false, false});
  MlirIntegerSet all[] = {set, mlirIntegerSetEmptyGet(cx, 2, 1), mlirIntegerSetReplaceGet(set, &s0, &five, 0, 1)};
  for (int i = 0; i < COUNT(all); i++) {
    MlirIntegerSet s = all[i];
    SET(s);
    printf("  %d dims %d symbols %d inputs, %d = %d + %d constraints, empty %d\n", (int)mlirIntegerSetGetNumDims(s),
           (int)mlirIntegerSetGetNumSymbols(s), (int)mlirIntegerSetGetNumInputs(s),
           (int)mlirIntegerSetGetNumConstraints(s), (int)mlirIntegerSetGetNumEqualities(s),
           (int)mlirIntegerSetGetNumInequalities(s), mlirIntegerSetIsCanonicalEmpty(s));
  }
  EXPR(mlirIntegerSetGetConstraint(set, 2));
  INT(mlirIntegerSetIsConstraintEq(set, 0));
  INT(mlirIntegerSetIsConstraintEq(set, 1));
  ATTR(mlirIntegerSetAttrGet(set));
  INT(mlirIntegerSetEqual(set, mlirIntegerSetAttrGetValue(mlirIntegerSetAttrGet(set))));
  INT(mlirContextEqual(mlirIntegerSetGetContext(set), cx));
  mlirIntegerSetDump(set);
}

void affine(MlirContext cx) {
  exprs(cx);
  maps(cx);
  sets(cx);
}
