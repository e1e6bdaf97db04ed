//! Each directive prints the text that it read, and names what is wrong with other text.

use generated_tests::formats;
use tomlir::text::{ParseOptions, PrintOptions, Source, limits};
use tomlir::{Context, Ir, Result};

/// `text` in a block with `%arg0` and `%arg1` of `index`, `%arg2` of `i32`, and a memref `%arg3`.
fn reprint(text: &str, options: PrintOptions) -> Result<String> {
    let mut ir = Ir::new(&Context::new([formats::DIALECT]));
    let header = "^bb0(%arg0: index, %arg1: index, %arg2: i32, %arg3: memref<4xf32>):";
    let file = format!("\"x.scope\"() ({{\n{header}\n{text}\n}}) : () -> ()");
    let op = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in", &file))?;
    let printed = options.display(&ir, op).to_string();
    let lines: Vec<_> = printed.lines().map(|line| line.strip_prefix("  ").unwrap_or(line)).collect();
    Ok(lines[2..lines.len() - 1].join("\n"))
}

#[track_caller]
fn becomes(text: &str, expected: &str) {
    assert_eq!(reprint(text, PrintOptions::new()).as_deref(), Ok(expected));
    let generic = reprint(text, PrintOptions::new().generic(true)).unwrap();
    assert_eq!(reprint(&generic, PrintOptions::new()).as_deref(), Ok(expected), "{generic}");
}

#[track_caller]
fn stays(text: &str) {
    becomes(text, text);
}

#[track_caller]
fn refuses(text: &str, message: &str) {
    assert_eq!(reprint(text, PrintOptions::new()).expect_err(text).message(), message);
}

fn attributes(rest: &str) -> String {
    format!("fmt.attributes @a -5 {rest}")
}

#[test]
fn attributes_leave_out_what_their_constraints_say() {
    let pens = "<width = 1> #fmt.pen<width = 2>";
    stays(&attributes(&format!("fast left  x {pens} [1.500000e+00] math<nnan,ninf> {{level = 3 : i64}}")));
    becomes(
        &attributes(
            r#""fast" "left|right" #fmt<axis y> #fmt.pen<width = 1> #fmt.pen<width = 2> [] math<none> {level = 2}"#,
        ),
        &attributes(&format!(r#"fast "left | right"  y {pens} []"#)),
    );
    let expected = "expected string or keyword containing one of the following enum values for attribute 'mode'";
    refuses(&attributes("slow"), &format!("custom op 'fmt.attributes' {expected} [exact, fast]"));
    refuses(&attributes(r#""slow""#), r#"custom op 'fmt.attributes' invalid mode attribute specification: "slow""#);
}

#[test]
fn parameters_of_types_and_attributes() {
    let holding = |attribute: &str| format!("\"x.y\"() {{a = {attribute}}} : () -> ()");
    stays(&holding("!fmt.grid<4x?xf32, space 3>"));
    becomes(&holding("!fmt.grid<f32, space 0>"), &holding("!fmt.grid<f32>"));
    stays(&holding(r#"!fmt.plain<[1, 2], 2.500000e-01, 36893488147419103232, "a">"#));
    stays(&holding("!fmt.plain<[], 0x7FF0000000000000, -1>"));
    becomes(
        &holding("#fmt.pen<on = <i1>, math = ninf,nnan, dashes = 1, 2, width = -128>"),
        &holding("#fmt.pen<width = -128, dashes = 1, 2, math = nnan,ninf, on = <i1>>"),
    );
    refuses(&holding("#fmt.pen<width = 128>"), "integer value too large");
    refuses(&holding("#fmt.pen<dashes = 1>"), "struct is missing required parameter: width");
    refuses(&holding("#fmt.pen<width = 1, width = 1>"), "duplicate or unknown struct parameter name: width");
    refuses(&holding("#fmt.math<nnan,fast>"), "expected Math to be one of: none, nnan, ninf");
}

#[test]
fn directives_for_all_of_a_kind() {
    stays("%0:2 = fmt.everything %arg0, %arg2 : (index, i32) -> (i1, i8) {\n}, {\n} attributes {x.a}");
    refuses(
        "fmt.everything %arg0 : () -> ()",
        "custom op 'fmt.everything' number of operands and types do not match: got 1 operands and 0 types",
    );
    let end = "^bb1:  // 2 preds: ^bb0, ^bb0\nfmt.yield";
    stays(&format!("fmt.branch ^bb1, ^bb1 with (%arg0, %arg2), () : (index, i32), ()\n{end}"));
    stays(&format!("fmt.branch ^bb1, ^bb1\n{end}"));
}

#[test]
fn groups_and_clauses() {
    stays("fmt.clauses unordered");
    becomes(
        "fmt.clauses ordered extra %arg1\n nowait bound(%arg0)",
        "fmt.clauses ordered bound(%arg0) nowait extra %arg1",
    );
    refuses(
        "fmt.clauses ordered nowait nowait",
        "custom op 'fmt.clauses' `nowait` clause can appear at most once in the expansion of the oilist directive",
    );
}

#[test]
fn prop_dict_has_the_declared_attributes() {
    stays("fmt.properties 1 <{kept = 3 : i64, other = 2 : i64}> {x.a}");
    becomes("fmt.properties 1 <{kept = 0}>", "fmt.properties 1 ");
}

#[test]
fn lookahead_settles_parts_that_start_alike() {
    stays("fmt.trailing %arg0, %arg1,\n%0 = \"x.y\"() : () -> i1");
    for operands in [" , %arg0", " %arg0, %arg1, %arg0", " %arg0, %arg1, b %arg0", " , %arg1, a %arg0, b %arg1"] {
        stays(&format!("fmt.alike{operands}\n%0 = \"x.y\"() : () -> i1"));
    }
}

#[test]
fn what_a_format_cannot_hold_is_printed_in_the_generic_form() {
    stays("fmt.dependent(%arg0, %arg1)");
    stays(r#""fmt.dependent"(%arg0) <{operandSegmentSizes = array<i32: 0, 1>}> : (index) -> ()"#);
    stays(
        r#""fmt.func"() <{function_type = () -> (), sym_name = "f", sym_visibility = "nested"}> ({
}) : () -> ()"#,
    );
}

#[test]
fn lists_of_one_length_are_not_shared_out_anew() {
    stays("fmt.even[%arg0] [%arg1]");
    refuses("fmt.even[%arg0, %arg1] []", "custom op 'fmt.even' 'xs' and 'ys' must have the same length");
}

#[test]
fn mixed_lists_and_keywords() {
    stays("%0 = fmt.slice %arg3[%arg0, -4, %arg1] write : memref<4xf32>");
    refuses("fmt.slice %arg3[] peek : memref<4xf32>", "custom op 'fmt.slice' expected 'read' or 'write'");
    refuses(
        "fmt.slice %arg3[] read : i32",
        "custom op 'fmt.slice' invalid kind of type specified: expected builtin.memref, but found 'i32'",
    );
}

#[test]
fn region_arguments_apart_from_the_body() {
    stays("fmt.for %arg4 = %arg0 to %arg1 {\n}");
    stays(
        "%0 = fmt.for %arg4 = %arg2 to %arg2 iter_args(%arg5 = %arg0) -> (index) : i32 {\n  fmt.yield %arg5 : index\n}",
    );
    stays("%0 = fmt.capture [%arg4] = (%arg2) : (i32) -> i32 {\n  fmt.yield %arg4 : i32\n}");
    stays("fmt.lambda(%arg4: i1, %arg5: f32)\ndo {\n  fmt.yield\n}");
    refuses("fmt.capture [] = (%arg2) : (i32) {}", "custom op 'fmt.capture' incorrect number of outer values");
}

#[test]
fn signatures() {
    stays("fmt.func private @f(i32 {x.a}, f32) -> (i1 {x.b})");
    stays("fmt.func @f(%arg4: i32 {x.a}) -> ((i1) -> i1) attributes {x.c} {\n  fmt.yield\n}");
    refuses("fmt.func @f() {}", "custom op 'fmt.func' expected non-empty function body");
    refuses("fmt.func @f(%a: i1, i1)", "custom op 'fmt.func' expected SSA identifier");
}

#[test]
fn custom_directives() {
    stays("fmt.custom(%arg0, %arg1) of index @here [%arg4: i1] {\n  fmt.yield\n} {x.a}");
    stays("fmt.custom() of none [] {\n} {}");
}

#[test]
fn the_deepest_regions_fit_a_small_stack() {
    let depth = limits::REGION_DEPTH as usize - 1;
    let open: String = (0..depth).map(|level| format!("fmt.func @f(%v{level}: i1) {{\n")).collect();
    let text = open + &"fmt.yield\n}\n".repeat(depth);
    let thread = std::thread::Builder::new().stack_size(2 << 20).spawn(move || reprint(&text, PrintOptions::new()));
    assert_eq!(thread.unwrap().join().unwrap().unwrap().matches("fmt.func @f").count(), depth);
}
