// The text that ODS cannot read or write by itself: some parameters of types and attributes, and names of arguments.
#ifndef TOMLIR_SUPPORT_SYNTAX_H
#define TOMLIR_SUPPORT_SYNTAX_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectImplementation.h"

namespace mlir::rules {

using Sizes = SmallVector<int64_t>;

template <typename T>
FailureOr<T> parseValue(AsmParser &parser) {
  if constexpr (std::is_same_v<T, APFloat>) {
    double value;
    if (parser.parseFloat(value))
      return failure();
    return APFloat(value);
  } else {
    return FieldParser<T>::parse(parser);
  }
}

/// The value of an optional parameter that is there.
template <typename T>
FailureOr<std::optional<T>> parsePresent(AsmParser &parser) {
  FailureOr<T> value = parseValue<T>(parser);
  if (failed(value))
    return failure();
  return std::optional<T>(*value);
}

/// Items with commas between them. There are none if a closing bracket is next.
template <typename T>
FailureOr<SmallVector<T>> parseItems(AsmParser &parser, FailureOr<T> (*parseItem)(AsmParser &)) {
  SmallVector<T> items;
  if (StringRef(")]}>").contains(*parser.getCurrentLocation().getPointer()))
    return items;
  do {
    FailureOr<T> item = parseItem(parser);
    if (failed(item))
      return failure();
    items.push_back(*item);
  } while (succeeded(parser.parseOptionalComma()));
  return items;
}

/// `1, 2`
template <typename T>
FailureOr<SmallVector<T>> parseList(AsmParser &parser) {
  return parseItems<T>(parser, parseValue<T>);
}

/// `[1, 2]`
template <typename T>
FailureOr<SmallVector<T>> parseBracketedList(AsmParser &parser) {
  if (parser.parseLSquare())
    return failure();
  FailureOr<SmallVector<T>> items = parseList<T>(parser);
  if (failed(items) || parser.parseRSquare())
    return failure();
  return items;
}

/// `4, ?, 8`
inline FailureOr<Sizes> parseSizes(AsmParser &parser) {
  return parseItems<int64_t>(parser, [](AsmParser &parser) -> FailureOr<int64_t> {
    if (succeeded(parser.parseOptionalQuestion()))
      return int64_t(ShapedType::kDynamic);
    return FieldParser<int64_t>::parse(parser);
  });
}

inline void printSizes(AsmPrinter &printer, ArrayRef<int64_t> sizes) {
  llvm::interleaveComma(sizes, printer, [&](int64_t size) { printer.printDimensionList(size); });
}

/// `[4, ?, 8]`
inline FailureOr<Sizes> parseBracketedSizes(AsmParser &parser) {
  if (parser.parseLSquare())
    return failure();
  FailureOr<Sizes> sizes = parseSizes(parser);
  if (failed(sizes) || parser.parseRSquare())
    return failure();
  return sizes;
}

/// `4x?x8`, or `[]` if there are none.
inline FailureOr<Sizes> parseDimensions(AsmParser &parser) {
  Sizes sizes;
  bool isEmpty = succeeded(parser.parseOptionalLSquare());
  if (isEmpty ? parser.parseRSquare() : parser.parseDimensionList(sizes, true, /*withTrailingX=*/false))
    return failure();
  return sizes;
}

inline void printDimensions(AsmPrinter &printer, ArrayRef<int64_t> sizes) {
  printer.printDimensionList(sizes);
  printer << (sizes.empty() ? "[]" : "");
}

/// `4x?x8x`
inline FailureOr<Sizes> parseDimensionsWithX(AsmParser &parser) {
  Sizes sizes;
  if (parser.parseDimensionList(sizes))
    return failure();
  return sizes;
}

inline void printDimensionsWithX(AsmPrinter &printer, ArrayRef<int64_t> sizes) {
  printer.printDimensionList(sizes);
  printer << (sizes.empty() ? "" : "x");
}

/// The last of `hints` goes on for the rest of the arguments.
inline void nameArguments(Region &region, ArrayRef<StringRef> hints, OpAsmSetValueNameFn setName) {
  for (BlockArgument argument : region.getArguments())
    setName(argument, hints[std::min<size_t>(argument.getArgNumber(), hints.size() - 1)]);
}

} // namespace mlir::rules

#endif
