#include "../show.h"

#define KIND(Is, Id, Name) {mlirTypeIsA##Is, mlir##Id##TypeGetTypeID, mlir##Name##TypeGetName}
#define SAME(Name) KIND(Name, Name, Name)

static const struct {
  bool (*is)(MlirType);
  MlirTypeID (*id)(void);
  MlirStringRef (*name)(void);
} kinds[] = {
    SAME(Integer), SAME(Index), SAME(None), SAME(Complex), SAME(Vector), SAME(RankedTensor), SAME(UnrankedTensor),
    SAME(MemRef), SAME(UnrankedMemRef), SAME(Tuple), SAME(Function), SAME(Opaque), SAME(Float4E2M1FN),
    SAME(Float6E2M3FN), SAME(Float6E3M2FN), SAME(Float8E5M2), SAME(Float8E4M3), SAME(Float8E4M3FN),
    SAME(Float8E5M2FNUZ), SAME(Float8E4M3FNUZ), SAME(Float8E4M3B11FNUZ), SAME(Float8E3M4), SAME(Float8E8M0FNU),
    KIND(BF16, BFloat16, BF16), KIND(F16, Float16, F16), KIND(F32, Float32, F32), KIND(F64, Float64, F64),
    KIND(TF32, FloatTF32, TF32)};

static void describe(MlirType t) {
  TYPE(t);
  if (mlirTypeIsNull(t)) return;
  for (int i = 0; i < COUNT(kinds); i++) {
    bool has_id = mlirTypeIDEqual(kinds[i].id(), mlirTypeGetTypeID(t));
    if (kinds[i].is(t) || has_id) printf("  %s %d %d\n", kinds[i].name().data, kinds[i].is(t), has_id);
  }
  STRING(mlirDialectGetNamespace(mlirTypeGetDialect(t)));
  if (mlirTypeIsAFloat(t)) INT(mlirFloatTypeGetWidth(t));
  if (mlirTypeIsAInteger(t))
    printf("  %u bits, sign %d%d%d\n", mlirIntegerTypeGetWidth(t), mlirIntegerTypeIsSignless(t),
           mlirIntegerTypeIsSigned(t), mlirIntegerTypeIsUnsigned(t));
  if (!mlirTypeIsAShaped(t)) return;
  TYPE(mlirShapedTypeGetElementType(t));
  printf("  tensor %d static %d\n", mlirTypeIsATensor(t), mlirShapedTypeHasStaticShape(t));
  for (int i = 0; mlirShapedTypeHasRank(t) && i < mlirShapedTypeGetRank(t); i++)
    printf("  size %lld %d%d scalable %d\n", (long long)mlirShapedTypeGetDimSize(t, i),
           mlirShapedTypeIsDynamicDim(t, i), mlirShapedTypeIsStaticDim(t, i),
           mlirTypeIsAVector(t) && mlirVectorTypeIsDimScalable(t, i));
  if (mlirTypeIsAVector(t)) INT(mlirVectorTypeIsScalable(t));
  if (mlirTypeIsARankedTensor(t)) ATTR(mlirRankedTensorTypeGetEncoding(t));
  if (mlirTypeIsAUnrankedMemRef(t)) ATTR(mlirUnrankedMemrefGetMemorySpace(t));
  if (!mlirTypeIsAMemRef(t)) return;
  ATTR(mlirMemRefTypeGetLayout(t));
  MAP(mlirMemRefTypeGetAffineMap(t));
  ATTR(mlirMemRefTypeGetMemorySpace(t));
  int64_t strides[2], offset;
  if (mlirLogicalResultIsSuccess(mlirMemRefTypeGetStridesAndOffset(t, strides, &offset)))
    printf("  strides %lld %lld offset %lld\n", (long long)strides[0], (long long)strides[1], (long long)offset);
}

static void scalars(MlirContext cx) {
  MlirType (*plain[])(MlirContext) = {
      mlirIndexTypeGet, mlirNoneTypeGet, mlirFloat4E2M1FNTypeGet, mlirFloat6E2M3FNTypeGet, mlirFloat6E3M2FNTypeGet,
      mlirFloat8E5M2TypeGet, mlirFloat8E4M3TypeGet, mlirFloat8E4M3FNTypeGet, mlirFloat8E5M2FNUZTypeGet,
      mlirFloat8E4M3FNUZTypeGet, mlirFloat8E4M3B11FNUZTypeGet, mlirFloat8E3M4TypeGet, mlirFloat8E8M0FNUTypeGet,
      mlirBF16TypeGet, mlirF16TypeGet, mlirF32TypeGet, mlirF64TypeGet, mlirTF32TypeGet};
  for (int i = 0; i < COUNT(plain); i++) describe(plain[i](cx));
  describe(mlirIntegerTypeGet(cx, 1));
  describe(mlirIntegerTypeSignedGet(cx, 7));
  describe(mlirIntegerTypeUnsignedGet(cx, 128));
  describe(type(cx, "f80"));
}

static void shaped(MlirContext cx) {
  MlirType f32 = mlirF32TypeGet(cx), none = mlirNoneTypeGet(cx);
  MlirAttribute null = mlirAttributeGetNull();
  MlirLocation at = line(cx, 3);
  int64_t fixed[] = {2, 3}, open[] = {mlirShapedTypeGetDynamicSize(), 3}, bad[] = {-2, 3};
  bool scalable[] = {false, true};
  describe(mlirVectorTypeGet(2, fixed, f32));
  describe(mlirVectorTypeGetChecked(at, 0, NULL, f32));
  describe(mlirVectorTypeGetChecked(at, 2, bad, f32));
  describe(mlirVectorTypeGetScalable(2, fixed, scalable, f32));
  describe(mlirVectorTypeGetScalableChecked(at, 2, fixed, scalable, none));
  describe(mlirRankedTensorTypeGet(2, open, f32, attr(cx, "\"sparse\"")));
  describe(mlirRankedTensorTypeGetChecked(at, 2, fixed, f32, null));
  describe(mlirRankedTensorTypeGetChecked(at, 2, bad, f32, null));
  describe(mlirUnrankedTensorTypeGet(f32));
  describe(mlirUnrankedTensorTypeGetChecked(at, f32));

  const char *layouts[] = {"affine_map<(i, j) -> (i, j)>", "affine_map<(i, j)[n] -> (i * n + j + 4)>",
                           "affine_map<(i, j) -> (j, i)>", "strided<[?, 2], offset: ?>", "strided<[6, 1], offset: 5>"};
  for (int i = 0; i < COUNT(layouts); i++) describe(mlirMemRefTypeGet(f32, 2, open, attr(cx, layouts[i]), null));
  describe(mlirMemRefTypeGetChecked(at, f32, 2, open, attr(cx, "affine_map<(i) -> (i)>"), null));
  describe(mlirMemRefTypeGetChecked(at, none, 2, open, null, null));
  describe(mlirMemRefTypeContiguousGet(f32, 2, fixed, null));
  const char *spaces[] = {"0", "7 : i8", "true", "\"global\"", "{a = [1]}", "#arith.overflow<nsw>", "[1]", "1.0"};
  for (int i = 0; i < COUNT(spaces); i++) {
    describe(mlirMemRefTypeContiguousGetChecked(at, f32, 2, fixed, attr(cx, spaces[i])));
    describe(mlirUnrankedMemRefTypeGetChecked(at, f32, attr(cx, spaces[i])));
  }
  describe(mlirUnrankedMemRefTypeGet(f32, null));

  int64_t unknown = mlirShapedTypeGetDynamicStrideOrOffset();
  printf("%d%d %d%d\n", mlirShapedTypeIsDynamicSize(open[0]), mlirShapedTypeIsStaticSize(open[0]),
         mlirShapedTypeIsDynamicStrideOrOffset(unknown), mlirShapedTypeIsStaticStrideOrOffset(-1));
}

void types(MlirContext cx) {
  scalars(cx);
  shaped(cx);
  MlirType parts[] = {mlirF32TypeGet(cx), mlirIndexTypeGet(cx)}, complex = mlirComplexTypeGet(parts[0]);
  MlirType tuple = mlirTupleTypeGet(cx, 2, parts), function = mlirFunctionTypeGet(cx, 2, parts, 1, &tuple);
  MlirType opaque = mlirOpaqueTypeGet(cx, TEXT("other"), TEXT("thing<4>"));
  MlirType all[] = {complex, tuple, function, opaque, mlirTupleTypeGet(cx, 0, NULL)};
  for (int i = 0; i < COUNT(all); i++) describe(all[i]);
  TYPE(mlirComplexTypeGetElementType(complex));
  INT(mlirTupleTypeGetNumTypes(tuple));
  TYPE(mlirTupleTypeGetType(tuple, 1));
  INT(mlirFunctionTypeGetNumInputs(function));
  INT(mlirFunctionTypeGetNumResults(function));
  TYPE(mlirFunctionTypeGetInput(function, 1));
  TYPE(mlirFunctionTypeGetResult(function, 0));
  STRING(mlirOpaqueTypeGetDialectNamespace(opaque));
  STRING(mlirOpaqueTypeGetData(opaque));
  INT(mlirTypeEqual(opaque, type(cx, "!other.thing<4>")));
  INT(tuple.ptr == type(cx, "tuple<f32, index>").ptr);
  INT(mlirContextEqual(mlirTypeGetContext(tuple), cx));
  TYPE(type(cx, "i32 x"));
  mlirTypeDump(function);
}
