#include "../show.h"

#define KIND(Name) {mlirAttributeIsA##Name, mlir##Name##AttrGetTypeID, mlir##Name##AttrGetName}
#define TEST(Name) {#Name, mlirAttributeIsA##Name}

static const struct {
  bool (*is)(MlirAttribute);
  MlirTypeID (*id)(void);
  MlirStringRef (*name)(void);
} kinds[] = {KIND(AffineMap), KIND(Array), KIND(Dictionary), KIND(Float), KIND(Integer), KIND(IntegerSet),
             KIND(Opaque), KIND(String), KIND(SymbolRef), KIND(Type), KIND(Unit), KIND(StridedLayout)};

static const struct {
  const char *name;
  bool (*is)(MlirAttribute);
} tests[] = {TEST(Location), TEST(Bool), TEST(FlatSymbolRef), TEST(Elements), TEST(DenseElements),
             TEST(DenseIntElements), TEST(DenseFPElements), TEST(DenseResourceElements), TEST(SparseElements),
             TEST(DenseBoolArray), TEST(DenseI8Array), TEST(DenseI16Array), TEST(DenseI32Array), TEST(DenseI64Array),
             TEST(DenseF32Array), TEST(DenseF64Array)};

void describe_attribute(MlirAttribute a) {
  ATTR(a);
  if (mlirAttributeIsNull(a)) return;
  MlirTypeID id = mlirAttributeGetTypeID(a);
  for (int i = 0; i < COUNT(kinds); i++) {
    bool has_id = mlirTypeIDEqual(kinds[i].id(), id);
    if (kinds[i].is(a) || has_id) printf("  %s %d %d\n", kinds[i].name().data, kinds[i].is(a), has_id);
  }
  for (int i = 0; i < COUNT(tests); i++)
    if (tests[i].is(a)) printf("  %s\n", tests[i].name);
  printf("  ids %d%d%d\n", mlirTypeIDEqual(id, mlirDenseArrayAttrGetTypeID()),
         mlirTypeIDEqual(id, mlirDenseIntOrFPElementsAttrGetTypeID()),
         mlirTypeIDEqual(id, mlirSparseElementsAttrGetTypeID()));
  TYPE(mlirAttributeGetType(a));
  STRING(mlirDialectGetNamespace(mlirAttributeGetDialect(a)));
}

static void numbers(MlirContext cx) {
  const char *integers[] = {"i1", "i8", "si8", "ui8", "index", "ui64"};
  for (int i = 0; i < COUNT(integers); i++) {
    MlirAttribute a = mlirIntegerAttrGet(type(cx, integers[i]), -1);
    describe_attribute(a);
    INT(mlirIntegerAttrGetValueInt(a));
    INT(mlirIntegerAttrGetValueSInt(a));
    INT(mlirIntegerAttrGetValueUInt(a));
  }
  ATTR(mlirIntegerAttrGet(type(cx, "i128"), -1));
  ATTR(mlirIntegerAttrGet(type(cx, "si128"), -1));
  describe_attribute(mlirBoolAttrGet(cx, 2));
  INT(mlirBoolAttrGetValue(mlirBoolAttrGet(cx, 0)));
  const char *floats[] = {"f16", "f32", "f64", "f8E5M2", "f128"};
  for (int i = 0; i < COUNT(floats); i++) {
    MlirAttribute a = mlirFloatAttrDoubleGet(cx, type(cx, floats[i]), 0.1);
    describe_attribute(a);
    REAL(mlirFloatAttrGetValueDouble(a));
  }
  ATTR(mlirFloatAttrDoubleGetChecked(line(cx, 2), type(cx, "bf16"), 1e40));
  ATTR(mlirFloatAttrDoubleGetChecked(line(cx, 2), type(cx, "i32"), 1));
}

#define ARRAY(Kind, Element, ...)                                          \
  do {                                                                     \
    Element values[] = {__VA_ARGS__};                                      \
    MlirAttribute a = mlirDense##Kind##ArrayGet(cx, COUNT(values), values); \
    describe_attribute(a);                                                 \
    INT(mlirDenseArrayGetNumElements(a));                                  \
    REAL(mlirDense##Kind##ArrayGetElement(a, 1));                          \
  } while (0)

static void arrays(MlirContext cx) {
  ARRAY(Bool, int, 0, 5);
  ARRAY(I8, int8_t, 1, -128);
  ARRAY(I16, int16_t, 1, -300, 3);
  ARRAY(I32, int32_t, 1, -70000);
  ARRAY(I64, int64_t, 1, INT64_MIN);
  ARRAY(F32, float, 1, -2.5f);
  ARRAY(F64, double, 1, -1e100);
  describe_attribute(mlirDenseI32ArrayGet(cx, 0, NULL));
}

static void locations(MlirContext cx) {
  MlirLocation point = line(cx, 4), range = mlirLocationFileLineColRangeGet(cx, TEXT("a.c"), 1, 2, 3, 4);
  MlirLocation unknown = mlirLocationUnknownGet(cx), call = mlirLocationCallSiteGet(point, range);
  MlirLocation name = mlirLocationNameGet(cx, TEXT("sum"), point), parts[] = {point, unknown, range, point};
  MlirLocation fused = mlirLocationFusedGet(cx, 4, parts, attr(cx, "\"why\""));
  MlirLocation all[] = {point, range, unknown, call, name, fused, mlirLocationNameGet(cx, TEXT("x"), (MlirLocation){0}),
                        mlirLocationFusedGet(cx, 2, parts, mlirAttributeGetNull()),
                        mlirLocationFusedGet(cx, 0, NULL, attr(cx, "1")),
                        mlirLocationFileLineColGet(cx, TEXT(""), 0, 0)};
  for (int i = 0; i < COUNT(all); i++) {
    MlirLocation l = all[i];
    MlirTypeID id = mlirAttributeGetTypeID(mlirLocationGetAttribute(l));
    LOC(l);
    printf("  is %d%d%d%d ids %d%d%d%d lines %d:%d to %d:%d parts %u same %d\n", mlirLocationIsAFileLineColRange(l),
           mlirLocationIsACallSite(l), mlirLocationIsAFused(l), mlirLocationIsAName(l),
           mlirTypeIDEqual(id, mlirLocationFileLineColRangeGetTypeID()),
           mlirTypeIDEqual(id, mlirLocationCallSiteGetTypeID()), mlirTypeIDEqual(id, mlirLocationFusedGetTypeID()),
           mlirTypeIDEqual(id, mlirLocationNameGetTypeID()), mlirLocationFileLineColRangeGetStartLine(l),
           mlirLocationFileLineColRangeGetStartColumn(l), mlirLocationFileLineColRangeGetEndLine(l),
           mlirLocationFileLineColRangeGetEndColumn(l), mlirLocationFusedGetNumLocations(l),
           mlirLocationEqual(l, mlirLocationFromAttribute(mlirLocationGetAttribute(l))));
  }
  describe_attribute(mlirLocationGetAttribute(name));
  STRING(mlirIdentifierStr(mlirLocationFileLineColRangeGetFilename(range)));
  LOC(mlirLocationCallSiteGetCallee(call));
  LOC(mlirLocationCallSiteGetCaller(call));
  STRING(mlirIdentifierStr(mlirLocationNameGetName(name)));
  LOC(mlirLocationNameGetChildLoc(name));
  ATTR(mlirLocationFusedGetMetadata(fused));
  mlirLocationFusedGetLocations(fused, parts);
  LOC(parts[1]);
  INT(mlirContextEqual(mlirLocationGetContext(fused), cx));
}

static void strings(MlirContext cx) {
  char buffer[] = "a\0\xff\"b";
  MlirAttribute string = mlirStringAttrGet(cx, mlirStringRefCreate(buffer, 5));
  MlirStringRef borrowed = mlirStringAttrGetValue(string);
  MlirIdentifier name = mlirIdentifierGet(cx, mlirStringRefCreate("names", 4));
  // What is borrowed from the context outlasts its source, and whatever is interned later.
  memset(buffer, 0, sizeof buffer);
  for (int i = 0; i < 300; i++) mlirIntegerAttrGet(mlirIndexTypeGet(cx), i);
  describe_attribute(string);
  INT(mlirStringRefEqual(borrowed, mlirStringRefCreate("a\0\xff\"b", 5)));
  puts(mlirIdentifierStr(name).data);
  INT(mlirIdentifierEqual(name, mlirIdentifierGet(cx, TEXT("name"))));
  INT(mlirContextEqual(mlirIdentifierGetContext(name), cx));
  describe_attribute(mlirStringAttrTypedGet(type(cx, "i8"), TEXT("typed")));
  describe_attribute(mlirStringAttrGet(cx, mlirStringRefCreate(NULL, 0)));

  MlirAttribute flat[] = {mlirFlatSymbolRefAttrGet(cx, TEXT("a b")), mlirFlatSymbolRefAttrGet(cx, TEXT("leaf"))};
  MlirAttribute nested = mlirSymbolRefAttrGet(cx, TEXT("root"), 2, flat);
  describe_attribute(flat[0]);
  describe_attribute(nested);
  STRING(mlirFlatSymbolRefAttrGetName());
  STRING(mlirFlatSymbolRefAttrGetValue(flat[0]));
  STRING(mlirSymbolRefAttrGetRootReference(nested));
  STRING(mlirSymbolRefAttrGetLeafReference(nested));
  INT(mlirSymbolRefAttrGetNumNestedReferences(nested));
  INT(mlirAttributeEqual(mlirSymbolRefAttrGetNestedReference(nested, 0), flat[0]));

  MlirAttribute opaque = mlirOpaqueAttrGet(cx, TEXT("other"), 4, "flagged", type(cx, "i8"));
  describe_attribute(opaque);
  STRING(mlirOpaqueAttrGetDialectNamespace(opaque));
  STRING(mlirOpaqueAttrGetData(opaque));
}

void attributes(MlirContext cx) {
  numbers(cx);
  arrays(cx);
  locations(cx);
  strings(cx);
  MlirAttribute unit = mlirUnitAttrGet(cx), of_type = mlirTypeAttrGet(type(cx, "i3"));
  MlirAttribute array = mlirArrayAttrGet(cx, 2, (MlirAttribute[]){unit, of_type});
  MlirNamedAttribute entries[] = {named(cx, "z", "1"), named(cx, "a", "[]")};
  MlirAttribute dictionary = mlirDictionaryAttrGet(cx, 2, entries);
  MlirAttribute layout = mlirStridedLayoutAttrGet(cx, 3, 2, (int64_t[]){mlirShapedTypeGetDynamicStrideOrOffset(), 1});
  MlirAttribute all[] = {unit, of_type, array, dictionary, layout, mlirDisctinctAttrCreate(unit),
                         attr(cx, "#arith.fastmath<fast>"), attr(cx, "affine_map<() -> ()>"),
                         attr(cx, "affine_set<(i) : (i == 0)>")};
  for (int i = 0; i < COUNT(all); i++) describe_attribute(all[i]);
  TYPE(mlirTypeAttrGetValue(of_type));
  INT(mlirArrayAttrGetNumElements(array));
  ATTR(mlirArrayAttrGetElement(array, 1));
  INT(mlirDictionaryAttrGetNumElements(dictionary));
  STRING(mlirIdentifierStr(mlirDictionaryAttrGetElement(dictionary, 0).name));
  ATTR(mlirDictionaryAttrGetElementByName(dictionary, TEXT("z")));
  ATTR(mlirDictionaryAttrGetElementByName(dictionary, TEXT("y")));
  INT(mlirStridedLayoutAttrGetOffset(layout));
  INT(mlirStridedLayoutAttrGetNumStrides(layout));
  INT(mlirStridedLayoutAttrGetStride(layout, 0));
  INT(mlirAttributeEqual(all[5], mlirDisctinctAttrCreate(unit)));
  INT(mlirContextEqual(mlirAttributeGetContext(unit), cx));
  ATTR(attr(cx, "{a, a}"));
  mlirAttributeDump(dictionary);
}
