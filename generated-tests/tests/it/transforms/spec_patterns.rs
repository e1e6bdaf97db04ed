use tomlir::pass::Canonicalize;

use super::*;

#[test]
fn a_repeated_variable_matches_one_value() {
    assert_body(Canonicalize, "%a = add %x, %y : i32  %s = sub %a, %y : i32  give %s : i32", "give %x : i32");
    assert_kept(Canonicalize, "%a = add %x, %y : i32  %n = neg %y : i32  %s = sub %a, %n : i32  give %s : i32");
}

#[test]
fn conditions_and_computed_attributes() {
    let sums = "%1 = number 1 : i32  %2 = number 2 : i32  %a = add %x, %1 : i32  %b = add %a, %2 : i32";
    assert_body(
        Canonicalize,
        &format!("{sums}  give %b : i32"),
        "%3 = number 3 : i32  %b = add %x, %3 : i32  give %b : i32",
    );
    assert_kept(Canonicalize, &format!("{sums}  give %a, %b : i32, i32"));
}

#[test]
fn constraints_negated_conditions_and_hooks_can_each_decline() {
    let product = |factor: u8, ty: &str| {
        format!(
            r#"%k = number {factor} : {ty}  %v = "some.value"() : () -> {ty}  %m = mul %v, %k : {ty}  give %m : {ty}"#
        )
    };
    let shifted = r#"%v = "some.value"() : () -> i32  %s = shift %v {by = 3} : i32  give %s : i32"#;
    assert_body(Canonicalize, &product(8, "i32"), shifted);
    for kept in [product(8, "i64"), product(2, "i32"), product(12, "i32")] {
        assert_kept(Canonicalize, &kept);
    }
}

#[test]
fn a_number_suits_any_type() {
    for (ty, zero, one) in [
        ("i128", "0", "1"),
        ("index", "0", "1"),
        ("f16", "0.0", "1.0"),
        ("vector<4xi8>", "dense<0>", "dense<1>"),
        ("tensor<2xf32>", "dense<0.0>", "dense<1.0>"),
    ] {
        let value = format!(r#"%v = "some.value"() : () -> {ty}"#);
        assert_body(
            Canonicalize,
            &format!(
                "{value} %1 = number {one} : {ty}  %m = mul %v, %1 : {ty}  %s = sub %m, %v : {ty}  give %s : {ty}"
            ),
            &format!("%0 = number {zero} : {ty}  {value}  give %0 : {ty}"),
        );
    }
    assert_kept(
        Canonicalize,
        r#"%v = "some.value"() : () -> tensor<?xi8>  %s = sub %v, %v : tensor<?xi8>  give %s : tensor<?xi8>"#,
    );
}

#[test]
fn attributes_are_matched_and_passed_on() {
    let shifts = |inner: &str, outer: &str| {
        format!("%a = shift %x {{by = 1 {inner}}} : i32  %b = shift %a {{by = 2 {outer}}} : i32  give %b : i32")
    };
    for flag in ["", ", rotate"] {
        assert_body(
            Canonicalize,
            &shifts(flag, flag),
            &format!("%b = shift %x {{by = 3 {flag}}} : i32  give %b : i32"),
        );
    }
    assert_kept(Canonicalize, &shifts(", rotate", ""));
    assert_body(
        Canonicalize,
        "%r = compare <greater> %x, %y : i32  give %r : i1",
        "%r = compare <less> %y, %x : i32  give %r : i1",
    );
}

#[test]
fn ops_with_several_results() {
    assert_body(
        Canonicalize,
        "%1 = number 1 : i32  %q, %r = divide %x, %1 : i32  give %q, %r : i32, i32",
        "%0 = number 0 : i32  give %x, %0 : i32, i32",
    );
    let division = "%a = abs %x : i32  %b = abs %y : i32  %q, %r = divide %a, %b : i32";
    assert_body(
        Canonicalize,
        &format!("{division}  %m = abs %r : i32  give %m : i32"),
        &format!("{division}  give %r : i32"),
    );
    assert_kept(Canonicalize, &format!("{division}  %m = abs %q : i32  give %m : i32"));
}

#[test]
fn variadic_operands() {
    assert_body(
        Canonicalize,
        "%s = sum(%x, %y)  %a = add %s, %x : i32  give %a : i32",
        "%s = sum(%x, %y, %x)  give %s : i32",
    );
}

#[test]
fn the_outermost_new_op_takes_the_type_of_the_root() {
    let byte = r#"%v = "some.value"() : () -> i8"#;
    assert_body(
        Canonicalize,
        &format!("{byte}  %a = resize %v : i8 to i16  %b = resize %a : i16 to i64  give %b : i64"),
        &format!("{byte}  %b = resize %v : i8 to i64  give %b : i64"),
    );
    assert_kept(Canonicalize, &format!("{byte}  %a = resize %v : i8 to i4  %b = resize %a : i4 to i64  give %b : i64"));
}

#[test]
fn the_set_of_a_dialect_has_those_that_are_not_canonical() {
    let body = |ty: &str| format!("%w = resize %x : i32 to {ty}  %a = abs %w : {ty}  give %a : {ty}");
    assert_kept(Canonicalize, &body("i64"));

    let (mut ir, module) = valid(&function(&body("i64")));
    calc::DIALECT.patterns().apply(&mut ir, module).unwrap();
    let expanded = "%0 = number 0 : i64  %w = resize %x : i32 to i64  %n = sub %0, %w : i64  %m = max %w, %n : i64
                    give %m : i64";
    assert_is(&ir, module, &function(expanded));

    // The replacement would be an `i64`, so the pattern does not apply, and leaves nothing behind.
    let (mut ir, module) = valid(&function(&body("i16")));
    assert!(!calc::DIALECT.patterns().apply(&mut ir, module).unwrap());
    assert_is(&ir, module, &function(&body("i16")));
}
