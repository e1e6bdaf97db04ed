//! What some of MLIR's own ops and types say only in C++, and a spec can say too.

use super::super::draft::{Entry, Item};
use super::cpp::{self, hole};

/// The syntax of the ops that use MLIR's parser of functions.
const FUNCTION: &str = "$sym_name signature($function_type, $body, $arg_attrs, $res_attrs) attr-dict-with-keyword";
const VISIBILITY: &str = "(keyword($sym_visibility, `public`, `private`, `nested`)^)?";

/// The formats of ops whose parser is C++, each in parts.
#[rustfmt::skip]
const FORMATS: &[(&str, &[&str])] = &[
    ("async.func", &[VISIBILITY, FUNCTION, "($body^)?"]),
    ("bufferization.alloc_tensor", &[
        "`(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)?",
        "attr-dict `:` type($result)",
    ]),
    ("emitc.for", &[
        "argument($region) `=` $lowerBound `to` $upperBound `step` $step (`:` type($lowerBound, Index)^)?",
        "$region attr-dict",
    ]),
    ("emitc.if", &["$condition $thenRegion (`else` $elseRegion^)? attr-dict"]),
    ("func.func", &[VISIBILITY, FUNCTION, "($body^)?"]),
    ("gpu.warp_execute_on_lane_0", &[
        "`(` $laneid `)` `[` $warp_size `]` (`args` `(` $args^ `:` type($args) `)`)?",
        "(`->` `(` type($results)^ `)`)? $warpRegion attr-dict",
    ]),
    ("linalg.yield", &["$values attr-dict (`:` type($values)^)?"]),
    ("llvm.alloca", &[
        "(`inalloca` $inalloca^)? $arraySize `x` $elem_type attr-dict `:` functional-type(operands, results)",
    ]),
    ("ml_program.func", &[VISIBILITY, FUNCTION, "($body^)?"]),
    ("ml_program.subgraph", &[VISIBILITY, FUNCTION, "($body^)?"]),
    ("pdl_interp.func", &[FUNCTION, "$body"]),
];

/// The types that only C++ gives the parser.
#[rustfmt::skip]
const RELATIONS: &[(&str, &str)] = &[
    ("bufferization.alloc_tensor", "copy = result"),
    ("bufferization.dealloc", "updatedConditions = [I1 for memref in retained]"),
    ("emitc.for", "same_type(lowerBound, upperBound, step)"),
    ("emitc.for", "arguments(region) = lowerBound"),
    ("vector.shuffle", "vector = with_shape(v1, [len(mask)] + shape(v1)[1:])"),
];

const DEFAULT_DIALECTS: &[(&str, &str)] = &[("pdl.pattern", "pdl"), ("pdl.rewrite", "pdl")];

/// Builders of types, with their text.
const BUILT_TYPES: &[(&str, &str)] = &[
    ("$_builder.getType<LLVM::LLVMPointerType>(0)", "!llvm.ptr"),
    ("LLVM::LLVMTokenType::get($_builder.getContext())", "!llvm.token"),
    ("gpu::AsyncTokenType::get($_builder.getContext())", "!gpu.async.token"),
    ("pdl::RangeType::get($_builder.getType<pdl::AttributeType>())", "!pdl.range<attribute>"),
    ("pdl::RangeType::get($_builder.getType<pdl::OperationType>())", "!pdl.range<operation>"),
    ("pdl::RangeType::get($_builder.getType<pdl::TypeType>())", "!pdl.range<type>"),
    ("pdl::RangeType::get($_builder.getType<pdl::ValueType>())", "!pdl.range<value>"),
];

/// Gives the entry of the op called `name` what is known of it, where its record left that to C++.
pub(super) fn complete(op: &mut Entry, name: &str) {
    if let Some((_, parts)) = FORMATS.iter().find(|known| known.0 == name).filter(|_| op.format().is_none()) {
        op.set_text("format", &parts.join(" "));
    }
    for (_, rule) in RELATIONS.iter().filter(|known| known.0 == name) {
        op.push("relations", Item::UnverifiedRelation((*rule).to_owned()));
    }
    if let Some((_, dialect)) = DEFAULT_DIALECTS.iter().find(|known| known.0 == name) {
        op.set_text("default_dialect", dialect);
    }
}

/// The text of the type that normalized C++ builds.
pub(super) fn built_type(code: &str) -> Option<String> {
    let space = || cpp::decimal::<u32>(hole(code, "$_builder.getType<LLVM::LLVMPointerType>(@)")?);
    let plain = BUILT_TYPES.iter().find(|known| known.0 == code).map(|known| known.1.to_owned());
    plain.or_else(|| space().map(|space| format!("!llvm.ptr<{space}>")))
}
