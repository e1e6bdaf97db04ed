#include "../show.h"

void describe_attribute(MlirAttribute);

#define LIST(Kind, Element, ty, ...)                                                                   \
  do {                                                                                                 \
    Element values[] = {__VA_ARGS__};                                                                  \
    MlirType shaped = type(cx, "tensor<2x" ty ">");                                                    \
    MlirAttribute a = mlirDenseElementsAttr##Kind##Get(shaped, 2, values);                             \
    describe_attribute(a);                                                                             \
    REAL(mlirDenseElementsAttrGet##Kind##Value(a, 1));                                                 \
    INT(memcmp(mlirDenseElementsAttrGetRawData(a), values, sizeof values));                            \
    INT(mlirAttributeEqual(a, mlirDenseElementsAttrRawBufferGet(shaped, sizeof values, values)));      \
    static const Element kept[] = {__VA_ARGS__};                                                       \
    MlirAttribute blob = mlirUnmanagedDense##Kind##ResourceElementsAttrGet(shaped, TEXT("data"), 2, kept); \
    ATTR(blob);                                                                                        \
    REAL(mlirDense##Kind##ResourceElementsAttrGetValue(blob, 1));                                      \
  } while (0)

#define SPLAT(Kind, ty, value)                                                                  \
  do {                                                                                          \
    MlirAttribute a = mlirDenseElementsAttr##Kind##SplatGet(type(cx, "vector<3x" ty ">"), value); \
    ATTR(a);                                                                                    \
    INT(mlirDenseElementsAttrIsSplat(a));                                                       \
    ATTR(mlirDenseElementsAttrGetSplatValue(a));                                                \
    REAL(mlirDenseElementsAttrGet##Kind##SplatValue(a));                                        \
    REAL(mlirDenseElementsAttrGet##Kind##Value(a, 2));                                          \
  } while (0)

static void numbers(MlirContext cx) {
  LIST(UInt8, uint8_t, "ui8", 1, 255);
  LIST(Int8, int8_t, "i8", 1, -128);
  LIST(UInt16, uint16_t, "ui16", 1, 65535);
  LIST(Int16, int16_t, "si16", 1, -2);
  LIST(UInt32, uint32_t, "ui32", 1, UINT32_MAX);
  LIST(Int32, int32_t, "i32", 1, -2);
  LIST(UInt64, uint64_t, "ui64", 1, UINT64_MAX);
  LIST(Int64, int64_t, "i64", 1, -2);
  LIST(Float, float, "f32", 1, -0.1f);
  LIST(Double, double, "f64", 1, 1e-300);
  SPLAT(Bool, "i1", true);
  SPLAT(UInt8, "ui8", 200);
  SPLAT(Int8, "i8", -3);
  SPLAT(UInt32, "ui32", 1u << 31);
  SPLAT(Int32, "i32", -3);
  SPLAT(UInt64, "ui64", 1ull << 63);
  SPLAT(Int64, "i64", -3);
  SPLAT(Float, "f32", 0.5f);
  SPLAT(Double, "f64", 0.25);
  ATTR(mlirDenseElementsAttrBFloat16Get(type(cx, "tensor<2xbf16>"), 2, (uint16_t[]){0, 0x3f80}));
  ATTR(mlirDenseElementsAttrFloat16Get(type(cx, "tensor<2xf16>"), 2, (uint16_t[]){0, 0x3c00}));
  INT(mlirDenseElementsAttrGetIndexValue(attr(cx, "dense<[4, 9]> : tensor<2xindex>"), 1));
  INT(mlirDenseElementsAttrIsSplat(mlirDenseElementsAttrInt32Get(type(cx, "tensor<2xi32>"), 2, (int32_t[]){7, 7})));
  ATTR(mlirDenseElementsAttrInt32Get(type(cx, "tensor<0xi32>"), 0, NULL));
  ATTR(mlirDenseElementsAttrRawBufferGet(type(cx, "tensor<3xi16>"), 2, (int16_t[]){7}));
  ATTR(mlirDenseElementsAttrRawBufferGet(type(cx, "tensor<3xi16>"), 4, (int16_t[]){7, 8}));
}

static void bits(MlirContext cx) {
  MlirType ten = type(cx, "tensor<10xi1>");
  MlirAttribute a = mlirDenseElementsAttrBoolGet(ten, 10, (int[]){1, 0, 0, 1, 0, 0, 0, 0, 0, 1});
  const uint8_t *packed = mlirDenseElementsAttrGetRawData(a);
  ATTR(a);
  printf("packed %02x %02x\n", packed[0], packed[1]);
  INT(mlirAttributeEqual(a, mlirDenseElementsAttrRawBufferGet(ten, 2, packed)));
  INT(*(const uint8_t *)mlirDenseElementsAttrGetRawData(mlirDenseElementsAttrBoolSplatGet(ten, true)));
  ATTR(mlirDenseElementsAttrRawBufferGet(ten, 1, "\xff"));
  ATTR(mlirDenseElementsAttrRawBufferGet(ten, 1, "\x01"));
  static const int flags[] = {1, 0};
  MlirAttribute blob = mlirUnmanagedDenseBoolResourceElementsAttrGet(type(cx, "tensor<2xi1>"), TEXT("flags"), 2, flags);
  describe_attribute(blob);
  INT(mlirDenseBoolResourceElementsAttrGetValue(blob, 0));
  STRING(mlirDenseResourceElementsAttrGetName());
}

static void by_index(MlirAttribute a) {
  describe_attribute(a);
  INT(mlirElementsAttrGetNumElements(a));
  for (uint64_t i = 0; i < 6; i++) {
    uint64_t index[] = {i / 3, i % 3};
    if (mlirElementsAttrIsValidIndex(a, 2, index)) ATTR(mlirElementsAttrGetValue(a, 2, index));
  }
}

void dense(MlirContext cx) {
  numbers(cx);
  bits(cx);
  MlirAttribute elements[] = {attr(cx, "1 : i5"), attr(cx, "-2 : i5"), attr(cx, "3 : i5"), attr(cx, "4 : i5")};
  MlirAttribute row = mlirDenseElementsAttrGet(type(cx, "tensor<4xi5>"), 4, elements);
  by_index(mlirDenseElementsAttrReshapeGet(row, type(cx, "tensor<2x2xi5>")));
  by_index(mlirDenseElementsAttrSplatGet(type(cx, "tensor<1x2xf16>"), attr(cx, "1.5 : f16")));
  by_index(mlirDenseElementsAttrSplatGet(type(cx, "tensor<1x1xcomplex<f32>>"), attr(cx, "[1.0 : f32, 2.0 : f32]")));

  MlirType texts = type(cx, "tensor<1x2x!other.text>");
  MlirAttribute strings = mlirDenseElementsAttrStringGet(texts, 2, (MlirStringRef[]){TEXT("one"), TEXT("two")});
  by_index(strings);
  STRING(mlirDenseElementsAttrGetStringValue(strings, 1));
  STRING(mlirDenseElementsAttrGetStringSplatValue(mlirDenseElementsAttrSplatGet(texts, attr(cx, "\"all\""))));

  MlirAttribute indices = attr(cx, "dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>");
  MlirAttribute values = attr(cx, "dense<[1.5, 2.5]> : tensor<2xf32>");
  MlirAttribute sparse = mlirSparseElementsAttribute(type(cx, "tensor<2x2xf32>"), indices, values);
  by_index(sparse);
  ATTR(mlirSparseElementsAttrGetIndices(sparse));
  ATTR(mlirSparseElementsAttrGetValues(sparse));
}
