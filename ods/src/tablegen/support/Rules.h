// The operators and functions of a spec's rules.
//
// A `?` size, an unknown rank and an absent field are unknown, and so is most of what is computed from them. A check
// fails only if it is known to be false, or if it cannot be evaluated. A failure to evaluate is a value too, so
// `both`, `either` and `choose` can take all their operands and ignore the one that does not count.
#ifndef TOMLIR_SUPPORT_RULES_H
#define TOMLIR_SUPPORT_RULES_H

#include "Constraints.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/OpDefinition.h"
#include "llvm/Support/MathExtras.h"

#include <memory>
#include <vector>

namespace mlir::rules {

struct RuleValue {
  enum Kind { Unknown, Failure, Int, Bool, String, Case, OneType, OneAttribute, List };

  RuleValue() = default;
  template <typename T, typename = std::enable_if_t<std::is_integral_v<T>>>
  RuleValue(T value) : kind(std::is_same_v<T, bool> ? Bool : Int), number(value) {}
  RuleValue(Kind kind, std::string text, int64_t number = 0) : kind(kind), number(number), text(std::move(text)) {}

  bool is(bool truth) const { return kind == Bool && number == truth; }
  ArrayRef<RuleValue> items() const { return list ? ArrayRef<RuleValue>(*list) : ArrayRef<RuleValue>(); }

  Kind kind = Unknown;
  int64_t number = 0;
  /// A string, the keyword of a case, or the reason for a failure.
  std::string text;
  Type type;
  Attribute attribute;
  std::shared_ptr<std::vector<RuleValue>> list;
};

using Operand = const RuleValue &;

/// The value as a message shows it.
inline std::string show(Operand value, StringRef open = "[", StringRef close = "]") {
  switch (value.kind) {
  case RuleValue::Unknown:
  case RuleValue::Failure:
    return "?";
  case RuleValue::Int:
    return ShapedType::isDynamic(value.number) ? "?" : std::to_string(value.number);
  case RuleValue::Bool:
    return value.number ? "true" : "false";
  case RuleValue::OneType:
    return toText(value.type);
  case RuleValue::OneAttribute:
    return toText(value.attribute);
  case RuleValue::List:
    return (open + llvm::join(llvm::map_range(value.items(), [](Operand item) { return show(item); }), ", ") + close)
        .str();
  default:
    return value.text;
  }
}
inline std::string showItems(Operand value) { return show(value, "", ""); }

inline RuleValue failing(const Twine &reason) { return {RuleValue::Failure, reason.str()}; }
inline RuleValue failing(Operand subject, const Twine &fault) { return failing("'" + show(subject) + "' " + fault); }
inline RuleValue overflow() { return failing("integer overflow"); }
inline RuleValue tooManySteps() { return failing("the rule takes too many steps"); }

/// The work that a rule may do grows only with the lists that have been read from IR, never with a number that the
/// IR claims.
struct Budget {
  bool spend(uint64_t count) {
    bool isAllowed = count <= 100000 + 1000 * longestList - steps;
    steps += isAllowed ? count : 0;
    return isAllowed;
  }
  uint64_t steps = 0, longestList = 0;
};
inline thread_local Budget budget;

/// The first failure among `operands`, or else an unknown if one of them is.
inline std::optional<RuleValue> undecided(ArrayRef<RuleValue> operands) {
  for (RuleValue::Kind kind : {RuleValue::Failure, RuleValue::Unknown})
    for (Operand operand : operands)
      if (operand.kind == kind)
        return operand;
  return std::nullopt;
}

inline RuleValue listOf(std::vector<RuleValue> items) {
  for (Operand item : items)
    if (item.kind == RuleValue::Failure)
      return item;
  RuleValue value(RuleValue::List, "");
  value.list = std::make_shared<std::vector<RuleValue>>(std::move(items));
  return value;
}

//===--- Reading the IR ---===//

template <typename T>
using OptionalValue = decltype(std::declval<T>().has_value());

/// A field or a parameter. An SSA value stands for its type.
template <typename T>
RuleValue of(const T &stored) {
  RuleValue value;
  if constexpr (std::is_enum_v<T>) {
    value = {RuleValue::Case, std::string(stringifyEnum(stored)), int64_t(stored)};
  } else if constexpr (std::is_integral_v<T>) {
    value = std::is_unsigned_v<T> && int64_t(stored) < 0 ? overflow() : RuleValue(stored);
  } else if constexpr (std::is_base_of_v<Type, T>) {
    value.kind = stored ? RuleValue::OneType : RuleValue::Unknown;
    value.type = stored;
  } else if constexpr (std::is_base_of_v<Attribute, T>) {
    value.kind = stored ? RuleValue::OneAttribute : RuleValue::Unknown;
    value.attribute = stored;
  } else if constexpr (std::is_convertible_v<T, StringRef>) {
    value = {RuleValue::String, StringRef(stored).str()};
  } else if constexpr (std::is_base_of_v<Value, T>) {
    value = of(stored ? Value(stored).getType() : Type());
  } else if constexpr (llvm::is_detected<OptionalValue, T>::value) {
    value = stored ? of(*stored) : RuleValue();
  } else if constexpr (!llvm::is_one_of<T, Block *, AffineExpr, NamedAttribute>::value) {
    // A rule can only count the kinds that are left out above.
    std::vector<RuleValue> items;
    for (const auto &item : stored)
      items.push_back(of(item));
    budget.longestList = std::max<uint64_t>(budget.longestList, items.size());
    value = listOf(std::move(items));
  }
  return value;
}

inline RuleValue orElse(Operand value, Operand fallback) { return value.kind == RuleValue::Unknown ? fallback : value; }

inline RuleValue inDictionary(DictionaryAttr dictionary, StringRef name) {
  return of(dictionary ? dictionary.get(name) : Attribute());
}

/// A list of `value` alone, or an empty one if it is absent.
inline RuleValue listIfPresent(Operand value) { return value.kind == RuleValue::Unknown ? listOf({}) : listOf({value}); }

inline RuleValue argumentTypes(MutableArrayRef<Region> regions) {
  return regions.empty() || regions.front().empty() ? RuleValue() : of(regions.front().getArguments());
}

/// The terminators that leave `regions`.
inline SmallVector<Operation *> leaving(MutableArrayRef<Region> regions) {
  SmallVector<Operation *> terminators;
  for (Region &region : regions)
    for (Block &block : region)
      if (!block.empty() && block.back().hasTrait<OpTrait::IsTerminator>() && !block.back().hasSuccessors())
        terminators.push_back(&block.back());
  return terminators;
}

inline RuleValue constant(Value operand) {
  Attribute value;
  return operand && matchPattern(operand, m_Constant(&value)) ? of(value) : RuleValue();
}

inline RuleValue parentResults(Operation *op) {
  return op->getParentOp() ? of(op->getParentOp()->getResults()) : RuleValue();
}

/// The verifier of a type or an attribute has no other way to its context.
inline MLIRContext *contextOf(function_ref<InFlightDiagnostic()> emitError) {
  InFlightDiagnostic diagnostic = emitError();
  MLIRContext *context = diagnostic.getUnderlyingDiagnostic()->getLocation().getContext();
  diagnostic.abandon();
  return context;
}

/// What `get` gives for a type or an attribute that must be a `Kind`.
template <typename Kind, typename Get>
RuleValue as(Operand value, Get get) {
  if (auto result = undecided(value))
    return *result;
  Kind found;
  if constexpr (std::is_base_of_v<Type, Kind>)
    found = dyn_cast_if_present<Kind>(value.type);
  else
    found = dyn_cast_if_present<Kind>(value.attribute);
  return found ? RuleValue(get(found)) : failing(value, "is not of the kind that the rule needs");
}

/// `value` if it passes `test`, and else an unknown.
template <typename Kind, typename Test>
RuleValue narrow(Operand value, Test test) {
  return as<Kind>(value, [&](Kind found) { return test(found) ? value : RuleValue(); });
}

inline RuleValue integerOf(const APInt &bits, Type type) {
  std::optional<int64_t> number = integerValue(bits, type).tryExtValue();
  return number ? RuleValue(*number) : overflow();
}

inline RuleValue asBool(Operand value) { return as<BoolAttr>(value, [](BoolAttr truth) { return truth.getValue(); }); }
inline RuleValue asType(Operand value) { return as<TypeAttr>(value, [](TypeAttr held) { return of(held.getValue()); }); }

inline RuleValue asInteger(Operand value) {
  auto splat = dyn_cast_if_present<SplatElementsAttr>(value.attribute);
  return as<IntegerAttr>(splat ? of(splat.getSplatValue<Attribute>()) : value,
                         [](IntegerAttr integer) { return integerOf(integer.getValue(), integer.getType()); });
}

inline RuleValue asString(Operand value) {
  auto symbol = dyn_cast_if_present<SymbolRefAttr>(value.attribute);
  return as<StringAttr>(symbol ? of(symbol.getRootReference()) : value,
                        [](StringAttr text) { return of(text.getValue()); });
}

inline RuleValue asIntegers(Operand value) {
  return as<DenseArrayAttr>(value, [](DenseArrayAttr array) {
    std::vector<RuleValue> items;
    unsigned width = array.getElementType().getIntOrFloatBitWidth(), bytes = llvm::divideCeil(width, 8);
    for (int64_t index = 0; index < array.size(); ++index) {
      APInt bits(bytes * 8, 0);
      llvm::LoadIntFromMemory(bits, reinterpret_cast<const uint8_t *>(&array.getRawData()[index * bytes]), bytes);
      items.push_back(integerOf(bits.trunc(width), array.getElementType()));
    }
    budget.longestList = std::max<uint64_t>(budget.longestList, items.size());
    return listOf(std::move(items));
  });
}

inline RuleValue asList(Operand value) { return as<ArrayAttr>(value, [](ArrayAttr all) { return of(all.getValue()); }); }

inline RuleValue elements(Operand value) {
  return as<DenseIntElementsAttr>(value, [](DenseIntElementsAttr dense) {
    budget.longestList = std::max<uint64_t>(budget.longestList, dense.isSplat() ? 0 : dense.size());
    if (!budget.spend(dense.size()))
      return tooManySteps();
    std::vector<RuleValue> items;
    for (const APInt &bits : dense)
      items.push_back(integerOf(bits, dense.getElementType()));
    return listOf(std::move(items));
  });
}

/// The elements, with at most one for a splat.
inline RuleValue storedElements(Operand value) {
  return as<DenseIntElementsAttr>(value, [&](DenseIntElementsAttr dense) {
    if (!dense.isSplat() || dense.empty())
      return elements(value);
    return listOf(std::vector<RuleValue>{integerOf(*dense.begin(), dense.getElementType())});
  });
}

inline RuleValue typeOf(Operand value) {
  if (isa_and_present<TypeAttr>(value.attribute))
    return asType(value);
  return as<TypedAttr>(value, [](TypedAttr typed) { return of(typed.getType()); });
}

//===--- Conditions ---===//

inline RuleValue known(Operand value) { return value.kind == RuleValue::Failure ? value : value.kind != RuleValue::Unknown; }
inline RuleValue negate(Operand truth) { return undecided(truth).value_or(truth.is(false)); }

/// `and` if `deciding` is false, and `or` if it is true.
inline RuleValue connect(Operand left, Operand right, bool deciding) {
  if (left.kind == RuleValue::Unknown)
    return right.is(deciding) ? right : left;
  return left.is(!deciding) ? right : left;
}
inline RuleValue both(Operand left, Operand right) { return connect(left, right, false); }
inline RuleValue either(Operand left, Operand right) { return connect(left, right, true); }

inline RuleValue choose(Operand condition, Operand then, Operand otherwise) {
  return undecided(condition).value_or(condition.is(true) ? then : otherwise);
}

inline RuleValue equal(Operand left, Operand right) {
  if (auto result = undecided({left, right}))
    return *result;
  RuleValue result = left.number == right.number && left.type == right.type && left.attribute == right.attribute &&
                     left.text == right.text && left.items().size() == right.items().size();
  for (auto [one, other] : llvm::zip(left.items(), right.items()))
    result = both(result, equal(one, other));
  return result;
}

inline RuleValue less(Operand left, Operand right) { return undecided({left, right}).value_or(left.number < right.number); }

inline RuleValue inRange(Operand item, Operand start, Operand end) {
  RuleValue operands = listOf({item, start, end});
  return undecided(operands).value_or(both(negate(less(item, start)), less(item, end)));
}

inline RuleValue hasFlags(Operand wanted, Operand flags) {
  return undecided({wanted, flags}).value_or((flags.number & wanted.number) == wanted.number);
}

//===--- Integers ---===//

inline RuleValue checked(Operand left, Operand right, int64_t (*overflows)(int64_t, int64_t, int64_t &)) {
  int64_t result;
  return undecided({left, right}).value_or(overflows(left.number, right.number, result) ? overflow() : result);
}
inline RuleValue add(Operand left, Operand right) { return checked(left, right, llvm::AddOverflow<int64_t>); }
inline RuleValue subtract(Operand left, Operand right) { return checked(left, right, llvm::SubOverflow<int64_t>); }
inline RuleValue multiply(Operand left, Operand right) { return checked(left, right, llvm::MulOverflow<int64_t>); }

/// Rounds down.
inline RuleValue divide(Operand left, Operand right) {
  if (auto result = undecided({left, right}))
    return *result;
  if (right.number == 0)
    return failing("division by zero");
  return right.number == -1 ? subtract(0, left) : llvm::divideFloorSigned(left.number, right.number);
}

/// Has the sign of the divisor.
inline RuleValue modulo(Operand left, Operand right) {
  if (auto result = undecided({left, right}))
    return *result;
  if (right.number == 0)
    return failing("division by zero");
  int64_t rest = right.number == -1 ? 0 : left.number % right.number;
  return rest != 0 && (rest < 0) != (right.number < 0) ? rest + right.number : rest;
}

//===--- Lists ---===//

/// `[item(x) for x in source if filter(x)]`
template <typename Item, typename Filter>
RuleValue each(Operand source, Item item, Filter filter) {
  if (auto result = undecided(source))
    return *result;
  if (!budget.spend(source.items().size()))
    return tooManySteps();
  std::vector<RuleValue> items;
  for (Operand value : source.items()) {
    RuleValue isKept = filter(value);
    if (auto result = undecided(isKept))
      return *result;
    if (isKept.is(true))
      items.push_back(item(value));
  }
  return listOf(std::move(items));
}

template <typename Item>
RuleValue each(Operand source, Item item) {
  return each(source, item, [](Operand) { return true; });
}

/// Calls a function of the spec.
template <typename Body, typename... Arguments>
RuleValue call(Body body, const Arguments &...arguments) {
  return undecided(listOf({arguments...})).value_or(body(arguments...));
}

inline RuleValue reduce(Operand list, RuleValue result, RuleValue (*combine)(Operand, Operand)) {
  for (Operand item : list.items())
    result = combine(result, item);
  return undecided(list).value_or(result);
}

inline RuleValue all(Operand truths) { return reduce(truths, true, both); }
inline RuleValue any(Operand truths) { return reduce(truths, false, either); }
inline RuleValue sum(Operand numbers) { return undecided(numbers.items()).value_or(reduce(numbers, 0, add)); }
inline RuleValue product(Operand numbers) { return undecided(numbers.items()).value_or(reduce(numbers, 1, multiply)); }
inline RuleValue len(Operand list) { return undecided(list).value_or(list.items().size()); }

inline RuleValue in(Operand item, Operand list) {
  return undecided(listOf({item})).value_or(any(each(list, [&](Operand other) { return equal(item, other); })));
}

inline RuleValue at(Operand list, Operand index) {
  if (auto result = undecided({list, index}))
    return *result;
  int64_t size = list.items().size(), position = index.number < 0 ? index.number + size : index.number;
  if (position < 0 || position >= size)
    return failing("index " + Twine(index.number) + " is out of range for a list of " + Twine(size));
  return list.items()[position];
}

inline RuleValue minimum(Operand left, Operand right) { return choose(less(left, right), left, right); }
inline RuleValue maximum(Operand left, Operand right) { return choose(less(left, right), right, left); }
inline RuleValue minimum(Operand numbers) { return reduce(numbers, at(numbers, 0), minimum); }
inline RuleValue maximum(Operand numbers) { return reduce(numbers, at(numbers, 0), maximum); }

inline RuleValue slice(Operand list, Operand start, Operand end) {
  int64_t size = list.items().size();
  auto position = [&](int64_t bound) { return std::clamp<int64_t>(bound < 0 ? bound + size : bound, 0, size); };
  return undecided({list, start, end})
      .value_or(listOf(list.items().take_front(position(end.number))
                           .drop_front(std::min(position(start.number), position(end.number)))));
}

/// Joins a list of lists.
inline RuleValue flatten(Operand lists) {
  std::vector<RuleValue> items;
  for (Operand list : lists.items()) {
    if (!budget.spend(list.items().size()))
      return tooManySteps();
    llvm::append_range(items, list.items());
  }
  return undecided(lists).value_or(undecided(lists.items()).value_or(listOf(std::move(items))));
}
inline RuleValue concat(std::vector<RuleValue> lists) { return flatten(listOf(std::move(lists))); }

inline RuleValue range(Operand start, Operand end) {
  if (auto result = undecided({start, end}))
    return *result;
  if (start.number < end.number && !budget.spend(uint64_t(end.number) - uint64_t(start.number)))
    return tooManySteps();
  std::vector<RuleValue> items;
  for (int64_t number = start.number; number < end.number; ++number)
    items.push_back(number);
  return listOf(std::move(items));
}

inline RuleValue distinct(Operand list) {
  RuleValue result = undecided(list).value_or(true);
  for (auto [index, item] : llvm::enumerate(list.items()))
    for (Operand earlier : list.items().take_front(index))
      result = both(result, negate(equal(earlier, item)));
  return result;
}

//===--- Types ---===//

template <typename Get>
RuleValue asShaped(Operand value, Get get) {
  auto shaped = dyn_cast_if_present<ShapedType>(value.type);
  return shaped ? RuleValue(get(shaped)) : undecided(value).value_or(failing(value, "has no shape"));
}

inline RuleValue shape(Operand value) {
  return asShaped(value, [](ShapedType type) {
    auto size = [](int64_t size) { return ShapedType::isDynamic(size) ? std::nullopt : std::optional(size); };
    return type.hasRank() ? of(llvm::map_range(type.getShape(), size)) : RuleValue();
  });
}

inline RuleValue rank(Operand value) { return len(shape(value)); }

inline RuleValue dynamicCount(Operand value) {
  return asShaped(value, [](ShapedType type) { return type.hasRank() ? type.getNumDynamicDims() : RuleValue(); });
}

inline RuleValue symbolCount(Operand value) {
  return asShaped(value, [](ShapedType type) {
    auto memref = dyn_cast<MemRefType>(type);
    return memref ? memref.getLayout().getAffineMap().getNumSymbols() : 0;
  });
}

inline RuleValue elementType(Operand value) {
  return as<Type>(value, [](Type type) { return of(getElementTypeOrSelf(type)); });
}

inline RuleValue i1Like(Operand value) { return as<Type>(value, [](Type type) { return of(getI1SameShape(type)); }); }

inline RuleValue bitWidth(Operand value) {
  return as<Type>(value, [&](Type type) {
    return type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : failing(value, "has no bit width");
  });
}

inline RuleValue withElementType(Operand value, Operand element) {
  if (auto result = undecided({value, element}))
    return *result;
  auto type = dyn_cast<ShapedType>(value.type);
  if (!type)
    return element;
  bool isValid = isa<VectorType>(type)   ? VectorType::isValidElementType(element.type)
                 : isa<TensorType>(type) ? TensorType::isValidElementType(element.type)
                                         : BaseMemRefType::isValidElementType(element.type);
  return isValid ? of(type.clone(element.type)) : failing(element, "is not a valid element type");
}

/// An unknown size becomes `?`, and an unknown list makes a tensor or a memref unranked.
inline RuleValue withShape(Operand value, Operand sizes) {
  return asShaped(value, [&](ShapedType type) -> RuleValue {
    auto memref = dyn_cast<BaseMemRefType>(type);
    auto vector = dyn_cast<VectorType>(type);
    if (sizes.kind == RuleValue::Unknown && memref)
      return of(UnrankedMemRefType::get(type.getElementType(), memref.getMemorySpace()));
    if (sizes.kind == RuleValue::Unknown && isa<TensorType>(type))
      return of(UnrankedTensorType::get(type.getElementType()));
    if (auto result = undecided(sizes))
      return *result;
    SmallVector<int64_t> dims;
    for (Operand size : sizes.items())
      dims.push_back(size.kind == RuleValue::Int ? size.number : ShapedType::kDynamic);
    auto isValid = [&](int64_t size) { return vector ? size > 0 : size >= 0 || ShapedType::isDynamic(size); };
    auto ranked = dyn_cast<MemRefType>(type);
    bool fixesRank = (ranked && !ranked.getLayout().isIdentity()) || (vector && vector.isScalable());
    if (!llvm::all_of(dims, isValid) || (fixesRank && int64_t(dims.size()) != type.getRank()))
      return failing(value, "cannot have the shape " + show(sizes));
    if (vector && !fixesRank)
      return of(VectorType::get(dims, type.getElementType()));
    if (memref && !fixesRank)
      return of(MemRefType::get(dims, type.getElementType(), AffineMap(), memref.getMemorySpace()));
    return of(type.clone(dims));
  });
}

//===--- Relations ---===//

/// Whether what `aspect` gives is the same for all of `types`, where it is known.
template <typename Aspect>
RuleValue same(Operand types, Aspect aspect) {
  for (auto [index, type] : llvm::enumerate(types.items()))
    for (Operand earlier : types.items().take_front(index))
      if (earlier.type != type.type && equal(aspect(earlier), aspect(type)).is(false))
        return false;
  return true;
}

inline RuleValue sameType(Operand types) { return same(types, [](Operand type) { return type; }); }
inline RuleValue sameElementType(Operand types) { return same(types, elementType); }
inline RuleValue sameRank(Operand types) { return same(types, rank); }
inline RuleValue sameElementCount(Operand types) { return same(types, [](Operand type) { return product(shape(type)); }); }

inline RuleValue sameShape(Operand types) {
  return succeeded(verifyCompatibleShapes(llvm::map_to_vector(types.items(), [](Operand item) { return item.type; })));
}

/// Whether two types, or two lists of them, differ only where one has a `?` size or no rank.
inline RuleValue couldBe(Operand found, Operand wanted) {
  if (auto result = undecided({found, wanted}))
    return *result;
  if (found.kind == RuleValue::List) {
    RuleValue result = found.items().size() == wanted.items().size();
    for (auto [one, other] : llvm::zip(found.items(), wanted.items()))
      result = both(result, couldBe(one, other));
    return result;
  }
  auto refines = [](Operand ranked, Operand vague) { return withShape(vague, shape(ranked)).type == ranked.type; };
  return found.type == wanted.type || (succeeded(verifyCompatibleShape(found.type, wanted.type)) &&
                                       (refines(found, wanted) || refines(wanted, found)));
}

inline bool hasParent(Operation *op, ArrayRef<StringRef> names) {
  return op->getParentOp() && llvm::is_contained(names, op->getParentOp()->getName().getStringRef());
}

//===--- Running a rule ---===//

template <typename Rule>
RuleValue evaluate(Rule rule) {
  budget.steps = 0;
  return rule();
}

/// The error, if `condition` is known to be false or cannot be evaluated. `text` is the rule as the spec has it.
template <typename Condition>
std::optional<std::string> check(StringRef text, Condition condition, function_ref<std::string()> message = nullptr) {
  RuleValue truth = evaluate(condition);
  std::string usual = "failed to verify that " + text.str();
  if (truth.kind == RuleValue::Failure)
    return usual + ": " + truth.text;
  if (!truth.is(false))
    return std::nullopt;
  budget.steps = 0;
  return message ? message() : usual;
}

/// Appends the type or the types of `value`, unless one of them is not known.
inline bool appendTypes(Operand value, SmallVectorImpl<Type> &types) {
  ArrayRef<RuleValue> items = value.kind == RuleValue::List ? value.items() : value;
  for (Operand item : items)
    types.push_back(item.type);
  return !undecided(items);
}

} // namespace mlir::rules

#endif
