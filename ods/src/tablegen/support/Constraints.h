// The tests behind the constraints of a spec that ODS has no name for. Each takes any type or attribute.
#ifndef TOMLIR_SUPPORT_CONSTRAINTS_H
#define TOMLIR_SUPPORT_CONSTRAINTS_H

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/Region.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"

namespace mlir::rules {

using Integers = ArrayRef<int64_t>;
using TypeTest = function_ref<bool(Type)>;
using AttributeTest = function_ref<bool(Attribute)>;

/// Whether `subject` is a `Kind` that passes `test`.
template <typename Kind, typename Subject, typename Test>
bool passes(Subject subject, Test test) {
  auto found = dyn_cast<Kind>(subject);
  return found && test(found);
}

template <typename Subject>
std::string toText(Subject subject) {
  std::string text;
  llvm::raw_string_ostream(text) << subject;
  return text;
}

//===--- Regions ---===//

inline bool checkMinSizedRegion(Region &region, int64_t min) { return int64_t(region.getBlocks().size()) >= min; }
inline bool checkMaxSizedRegion(Region &region, int64_t max) { return int64_t(region.getBlocks().size()) <= max; }
inline bool checkSizedRegion(Region &region, int64_t size) { return int64_t(region.getBlocks().size()) == size; }

//===--- Types with no shape ---===//

inline bool checkAnyIntOfWidths(Type type, Integers widths) {
  return type.isInteger() && llvm::is_contained(widths, int64_t(type.getIntOrFloatBitWidth()));
}
inline bool checkAnySignlessInteger(Type type) { return type.isSignlessInteger(); }
inline bool checkAnySignedInteger(Type type) { return type.isSignedInteger(); }
inline bool checkAnyUnsignedInteger(Type type) { return type.isUnsignedInteger(); }
inline bool checkI(Type type, int64_t width) { return type.isSignlessInteger(width); }
inline bool checkSI(Type type, int64_t width) { return type.isSignedInteger(width); }
inline bool checkUI(Type type, int64_t width) { return type.isUnsignedInteger(width); }
inline bool checkF(Type type, int64_t width) {
  return isa<Float16Type, Float32Type, Float64Type, Float80Type, Float128Type>(type) &&
         type.getIntOrFloatBitWidth() == width;
}
inline bool checkFloatOfWidths(Type type, Integers widths) {
  return llvm::any_of(widths, [&](int64_t width) { return checkF(type, width); });
}
inline bool checkFloatNamed(Type type, StringRef name) { return isa<FloatType>(type) && toText(type) == name; }
inline bool checkExactType(Type type, StringRef text) { return type == parseType(text, type.getContext()); }
inline bool checkComplex(Type type, TypeTest element) {
  return passes<ComplexType>(type, [&](ComplexType complex) { return element(complex.getElementType()); });
}
inline bool checkTupleOf(Type type, TypeTest element) {
  return passes<TupleType>(type, [&](TupleType tuple) { return llvm::all_of(tuple.getTypes(), element); });
}
inline bool checkNestedTupleOf(Type type, TypeTest element) {
  return checkTupleOf(type, [&](Type part) {
    return isa<TupleType>(part) ? checkNestedTupleOf(part, element) : element(part);
  });
}
inline bool checkOpaqueTypeNamed(Type type, StringRef dialect, StringRef name) {
  return passes<OpaqueType>(type, [&](OpaqueType opaque) {
    return opaque.getDialectNamespace() == dialect && opaque.getTypeData() == name;
  });
}
inline bool checkTypeOfDialect(Type type, StringRef dialect) {
  auto opaque = dyn_cast<OpaqueType>(type);
  return (opaque ? opaque.getDialectNamespace().getValue() : type.getDialect().getNamespace()) == dialect;
}

//===--- Shaped types ---===//

template <typename Test>
bool hasShapeThat(Type type, Test test) {
  return passes<ShapedType>(type, [&](ShapedType shaped) { return shaped.hasRank() && test(shaped.getShape()); });
}

template <typename Test>
bool hasLengthThat(Type type, Test test) {
  return passes<ShapedType>(type, [&](ShapedType shaped) {
    return shaped.hasStaticShape() && test(shaped.getNumElements());
  });
}

inline bool checkHasElementType(Type type, TypeTest element) {
  return isa<ShapedType>(type) && element(getElementTypeOrSelf(type));
}
inline bool checkTypeOrValueSemanticsContainer(Type type, TypeTest scalar) {
  return scalar(type) || (isa<VectorType, TensorType>(type) && scalar(getElementTypeOrSelf(type)));
}
inline bool checkHasAnyRankOf(Type type, Integers ranks) {
  return hasShapeThat(type, [&](Integers shape) { return llvm::is_contained(ranks, int64_t(shape.size())); });
}
inline bool checkHasRankAtLeast(Type type, int64_t min) {
  return hasShapeThat(type, [&](Integers shape) { return int64_t(shape.size()) >= min; });
}
inline bool checkHasStaticShape(Type type) { return hasShapeThat(type, ShapedType::isStaticShape); }
inline bool checkHasShape(Type type, Integers sizes) {
  return hasShapeThat(type, [&](Integers shape) { return shape == sizes; });
}
inline bool checkShapedTypeWithNthDimOfSize(Type type, int64_t n, Integers sizes) {
  return hasShapeThat(type, [&](Integers shape) {
    uint64_t index = n < 0 ? shape.size() + n : n;
    return index < shape.size() && llvm::is_contained(sizes, shape[index]);
  });
}
inline bool checkHasAnyLengthOf(Type type, Integers lengths) {
  return hasLengthThat(type, [&](int64_t length) { return llvm::is_contained(lengths, length); });
}
inline bool checkHasLengthAtLeast(Type type, int64_t min) {
  return hasLengthThat(type, [&](int64_t length) { return length >= min; });
}
inline bool checkHasLengthAtMost(Type type, int64_t max) {
  return hasLengthThat(type, [&](int64_t length) { return length <= max; });
}
inline bool checkHasStrides(Type type) {
  return passes<MemRefType>(type, [](MemRefType memref) { return memref.isStrided(); });
}
inline bool checkAnyScalableVectorOfAnyRank(Type type) {
  return passes<VectorType>(type, [](VectorType vector) { return vector.isScalable(); });
}
inline bool checkAnyVectorWithTrailingDimScalable(Type type) {
  return passes<VectorType>(type, [](VectorType vector) {
    return vector.getNumScalableDims() == 1 && vector.getScalableDims().back();
  });
}
inline bool checkAnyVectorWithAllDimsScalable(Type type) {
  return passes<VectorType>(type, [](VectorType vector) { return vector.getRank() > 0 && vector.allDimsScalable(); });
}

/// `i1` in the shape of `type`.
inline Type getI1SameShape(Type type) {
  Type i1 = IntegerType::get(type.getContext(), 1);
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? Type(shaped.clone(i1)) : i1;
}

//===--- Attributes ---===//

/// A signless integer counts as signed, unless it is an `i1`.
inline llvm::APSInt integerValue(const APInt &bits, Type type) {
  return llvm::APSInt(bits, type.isUnsignedInteger() || type.isSignlessInteger(1));
}

template <typename Test>
bool isIntegerThat(Attribute attribute, Test test) {
  return passes<IntegerAttr>(attribute, [&](IntegerAttr integer) {
    return test(integerValue(integer.getValue(), integer.getType()));
  });
}

inline bool checkAttrOfDialect(Attribute attribute, StringRef dialect) {
  auto opaque = dyn_cast<OpaqueAttr>(attribute);
  return (opaque ? opaque.getDialectNamespace().getValue() : attribute.getDialect().getNamespace()) == dialect;
}
inline bool checkTypedAttrOf(Attribute attribute, TypeTest type) {
  return passes<TypedAttr>(attribute, [&](TypedAttr typed) { return type(typed.getType()); });
}
inline bool checkIntegerAttrOf(Attribute attribute, TypeTest type) {
  return isa<IntegerAttr>(attribute) && checkTypedAttrOf(attribute, type);
}
inline bool checkFloatAttrOf(Attribute attribute, TypeTest type) {
  return isa<FloatAttr>(attribute) && checkTypedAttrOf(attribute, type);
}
inline bool checkTypeAttrOf(Attribute attribute, TypeTest type) {
  return passes<TypeAttr>(attribute, [&](TypeAttr held) { return type(held.getValue()); });
}
inline bool checkFlatSymbolRefAttr(Attribute attribute) { return isa<FlatSymbolRefAttr>(attribute); }
inline bool checkIntMinValue(Attribute attribute, int64_t min) {
  return isIntegerThat(attribute, [&](const llvm::APSInt &value) { return value >= min; });
}
inline bool checkIntMaxValue(Attribute attribute, int64_t max) {
  return isIntegerThat(attribute, [&](const llvm::APSInt &value) { return value <= max; });
}
inline bool checkIntIsOneOf(Attribute attribute, Integers values) {
  return isIntegerThat(attribute, [&](const llvm::APSInt &value) { return llvm::is_contained(values, value); });
}
inline bool checkIntPowerOf2(Attribute attribute) {
  return isIntegerThat(attribute, [](const llvm::APSInt &value) { return value > 0 && value.isPowerOf2(); });
}
inline bool checkArrayAttrOf(Attribute attribute, AttributeTest element) {
  return passes<ArrayAttr>(attribute, [&](ArrayAttr array) { return llvm::all_of(array, element); });
}
inline bool checkArrayMinCount(Attribute attribute, int64_t min) {
  return passes<ArrayAttr>(attribute, [&](ArrayAttr array) { return int64_t(array.size()) >= min; });
}
inline bool checkArrayMaxCount(Attribute attribute, int64_t max) {
  return passes<ArrayAttr>(attribute, [&](ArrayAttr array) { return int64_t(array.size()) <= max; });
}
inline bool checkArrayNthElem(Attribute attribute, int64_t index, AttributeTest element) {
  return passes<ArrayAttr>(attribute, [&](ArrayAttr array) {
    return uint64_t(index) < array.size() && element(array[index]);
  });
}
inline bool checkDenseArrayAttrOf(Attribute attribute, TypeTest element) {
  return passes<DenseArrayAttr>(attribute, [&](DenseArrayAttr array) { return element(array.getElementType()); });
}
inline bool checkDenseArrayMinCt(Attribute attribute, int64_t min) {
  return passes<DenseArrayAttr>(attribute, [&](DenseArrayAttr array) { return array.size() >= min; });
}
inline bool checkDenseArrayMaxCt(Attribute attribute, int64_t max) {
  return passes<DenseArrayAttr>(attribute, [&](DenseArrayAttr array) { return array.size() <= max; });
}

/// Whether `attribute` is a dense array of one of MLIR's usual element types, whose elements pass `test`.
template <typename Test>
bool isDenseArrayThat(Attribute attribute, Test test) {
  auto elements = [&](auto array) { return test(array.asArrayRef()); };
  return passes<DenseBoolArrayAttr>(attribute, elements) || passes<DenseI8ArrayAttr>(attribute, elements) ||
         passes<DenseI16ArrayAttr>(attribute, elements) || passes<DenseI32ArrayAttr>(attribute, elements) ||
         passes<DenseI64ArrayAttr>(attribute, elements) || passes<DenseF32ArrayAttr>(attribute, elements) ||
         passes<DenseF64ArrayAttr>(attribute, elements);
}

inline bool checkDenseArrayStrictlyPositive(Attribute attribute, AttributeTest) {
  return isDenseArrayThat(attribute, [](auto items) { return llvm::all_of(items, [](double x) { return x > 0; }); });
}
inline bool checkDenseArrayNonNegative(Attribute attribute, AttributeTest) {
  return isDenseArrayThat(attribute, [](auto items) { return llvm::all_of(items, [](double x) { return x >= 0; }); });
}
inline bool checkDenseArraySorted(Attribute attribute, AttributeTest) {
  return isDenseArrayThat(attribute, [](auto items) { return llvm::is_sorted(items); });
}
inline bool checkDenseArrayStrictlySorted(Attribute attribute, AttributeTest) {
  return isDenseArrayThat(attribute, [](auto items) {
    return std::adjacent_find(items.begin(), items.end(), std::greater_equal<>()) == items.end();
  });
}

} // namespace mlir::rules

#endif
