//! A line of documentation for each name that is built in. The names themselves are the checker's.

use super::site::BuiltIn;
use super::{Kind, Symbol};
use crate::check::{built_in_functions, vocabulary};
use crate::syntax::format;

/// Each line starts with the form of a name, between backticks.
const CONSTRAINTS: &str = "\
`AnyTypeOf<A, B>`: a type that meets one of them.
`AllOfType<A, B>`: a type that meets all of them.
`ConfinedType<A, B>`: an `A` that also meets the others.
`AnyAttrOf<A, B>`: an attribute that meets one of them.
`AllAttrOf<A, B>`: an attribute that meets all of them.
`ConfinedAttr<A, B>`: an `A` that also meets the others.
`Not<A>`: what does not meet `A`.
`Optional<A>`: one, or none.
`Variadic<A>`: any number.
`VariadicOfVariadic<A, sizes>`: any number of lists, whose lengths the attribute `sizes` holds.
`List<A>`: a parameter that holds any number.
`AnySuccessor`: a block.";

const FUNCTIONS: &str = "\
`len(xs)`: the number of items.
`range(a, b)`: the integers from `a`, or from 0, up to and without the end.
`all(conditions)`: whether each holds.
`any(conditions)`: whether one holds.
`sum(integers)`: their sum.
`product(integers)`: their product.
`min(integers)`: the least. It also takes several arguments.
`max(integers)`: the greatest. It also takes several arguments.
`distinct(xs)`: whether no two items are equal.
`rank(type)`: the number of dimensions of a shaped type.
`shape(type)`: the sizes of a shaped type.
`dynamic_count(type)`: the number of its `?` sizes.
`symbol_count(type)`: the number of symbols in a memref's layout.
`element_type(type)`: the type of its elements. A type with no shape is its own.
`bit_width(type)`: the width of an integer or a float type.
`with_shape(type, sizes)`: the same type with these sizes.
`with_element_type(type, element)`: the same type with these elements.
`i1_like(type)`: the same type with `i1` elements.
`type(attribute)`: the type of a typed attribute.
`constant(operand)`: its value, if a `ConstantLike` op gives it.
`elements(attribute)`: the integers of a dense elements attribute.
`is(x, Constraint)`: whether a type or an attribute meets it.
`cast(x, Constraint)`: `x` if it meets the constraint, and else an unknown.
`present(x)`: whether an optional field is there, or a region has a block.
`known(x)`: whether a value is not unknown, as a `?` size is.
`arguments(region)`: the types of its entry block's arguments.
`yields(region)`: the types of its terminator's operands.
`same_type(a, b)`: they have one type.
`same_element_type(a, b)`: they have one element type.
`same_shape(a, b)`: they have one shape.
`same_rank(a, b)`: they have one rank.
`same_element_count(a, b)`: they have one number of elements.
`has_one_use($x)`: whether the value is used once.
`is_unused($x)`: whether the value is never used.
`const(x)`: a constant of this value.";

const VALUES: &str = "\
`operands`: the types of all the operands.
`results`: the types of all the results.
`parent_results`: the result types of the op that this one is directly in.
`DYNAMIC`: the number that stands for `?`.
`true`: the condition that holds.
`false`: the condition that fails.";

const DIRECTIVES: &str = "\
`type(x)`: the types of an operand or a result, of `operands` or of `results`.
`functional-type(x, y)`: their types, as in `(i32, f32) -> i1`.
`same-or-functional-type(x, y)`: one type if all are the same, and else a function type.
`types-or-functional-type(x, y)`: their types if the others follow from them, and else a function type.
`qualified(x)`: a type or an attribute with its dialect and name.
`ref(x)`: passes what was read before to a custom directive.
`custom<Name>(x)`: a directive that `[directives]` or Rust defines.
`oilist(a | b)`: clauses that are read in any order.
`attr-dict`: the attributes that stand nowhere else, as in `{a = 1}`.
`attr-dict-with-keyword`: the same after the word `attributes`.
`prop-dict`: the properties that stand nowhere else, as in `<{a = 1}>`.
`operands`: all the operands.
`results`: all the results, for a directive that takes their types.
`regions`: all the regions.
`successors`: all the successors.
`params`: all the parameters, with commas.
`struct(params)`: parameters by name, as in `a = 1, b = 2`.
`bracketed-struct(params)`: the same, with brackets around a list.
`dimensions($x)`: sizes, as in `4x?x8`.
`dimensions-with-x($x)`: sizes, as in `4x?x8x`.
`sizes($x)`: sizes, as in `4, ?, 8`.
`cases($xs)`: an array of enum cases, as in `[up, down]`.
`arrow(x)`: `->` and the types of `x`, or nothing if there are none.
`arrow-list(x)`: the same, with parentheses around one type too.
`mixed($dynamic, $static)`: values and numbers in one list, as in `%a, 4`.
`keyword($x, a, b)`: a string or a boolean attribute, as one of these keywords.
`signature($type, $body)`: a function type with the names of the region's arguments.
`argument($body)`: one argument of the region.
`located-argument($body)`: one argument of the region, with its location.
`arguments($body)`: arguments of the region, as in `%a, %b`.
`typed-arguments($body)`: arguments of the region, as in `%a: i32, %b: f32`.
`assignments($body, $xs)`: arguments of the region with their operands, as in `%a = %x`.";

pub(super) fn symbols(set: BuiltIn) -> Vec<Symbol> {
    let (names, kind, lines) = match set {
        BuiltIn::Constraints => (vocabulary::constraints(), Kind::Constraint, CONSTRAINTS),
        BuiltIn::SuccessorConstraints => (vocabulary::successor_constraints(), Kind::Constraint, CONSTRAINTS),
        BuiltIn::PropertyKinds => (vocabulary::property_kinds(), Kind::Constraint, ""),
        BuiltIn::ParameterKinds => (vocabulary::parameter_kinds(), Kind::Keyword, ""),
        BuiltIn::Functions => (built_in_functions().collect(), Kind::Function, FUNCTIONS),
        BuiltIn::Values => (VALUES.lines().map(name).collect(), Kind::Keyword, VALUES),
        BuiltIn::Relations => (vocabulary::relations(), Kind::Function, FUNCTIONS),
        BuiltIn::PatternFunctions => (vocabulary::pattern_functions(), Kind::Function, FUNCTIONS),
        BuiltIn::Directives => (format::directives().collect(), Kind::Keyword, DIRECTIVES),
        BuiltIn::Words(words) => (words.to_vec(), Kind::Keyword, ""),
    };
    let docs = |wanted| lines.lines().find(|line| name(line) == wanted).unwrap_or_default();
    names.into_iter().map(|name| Symbol::built_in(name, kind, docs(name))).collect()
}

fn name(line: &str) -> &str {
    line.split(['`', '(', '<']).nth(1).unwrap_or_default()
}
