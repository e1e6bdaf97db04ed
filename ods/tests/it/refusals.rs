//! Specs that would give Rust that does not compile, or ops that never verify.

use crate::{assert_refused, load};

fn operand(constraint: &str) -> String {
    format!("[ops.a]\noperands = [\"x: {constraint}\"]")
}

#[test]
fn a_builtin_type_that_does_not_exist() {
    assert_refused(&operand("F<7>"), "t.toml:4:17: error: no standard float type is 7 bits wide");
    assert_refused(&operand("TensorOf<FloatOfWidths<32, 8>>"), "no standard float type is 8 bits wide");
    assert_refused(&operand("FloatNamed<'f7'>"), "no float type is called `f7`");
    assert_refused(&operand("I<-1>"), "no integer type is -1 bits wide");
    assert_refused(&operand("Not<AnyI<16777216>>"), "no integer type is 16777216 bits wide");
    assert_refused("[ops.a]\nattributes = ['x: FloatElementsAttr<7>']", "no standard float type is 7 bits wide");
    assert_refused("[constraints.Odd]\nis = 'F<7>'", "no standard float type is 7 bits wide");
    load(&operand("AnyTypeOf<F<80>, I<0>, UI<16777215>, FloatNamed<'f8E4M3'>>")).unwrap();
    load("[constraints.Any]\nparameters = ['w: int', 'n: str']\nis = 'AnyTypeOf<F<w>, FloatNamed<n>>'").unwrap();
}

fn method(signature: &str) -> String {
    format!("[interfaces.Sized]\nmethods = [{{ required = \"{signature}\" }}]")
}

#[test]
fn a_signature_has_only_names_and_types() {
    for signature in ["fn f(self) {}", "fn f(self) -> m!()", "fn f(self, #[a] b: u8)", "fn f(self) -> [u8; 1 + 1]"] {
        assert_refused(&method(signature), "a signature has only names and types");
    }
    assert_refused(&method("fn f(self, a: u8, r#a: u8)"), "`r#a` is taken");
    assert_refused(&method("fn f(self, a: &'a u8)"), "a method declares its lifetimes after its name");
    assert_refused(&method("fn f(self) -> dyn Send + Sync"), "it is not `_` or a bare `dyn`");
    let rust = load(&method("fn f(self) -> Box<dyn Source<Value = Value>>")).unwrap().to_rust();
    assert!(rust.contains("Box<dyn Source<Value = ::tomlir::Value>>"), "{rust}");
    let rust = load(&method("fn r#type<'a>(self, r#in: &'a [u8; 2],) -> Option<&'a Type>")).unwrap().to_rust();
    assert!(
        rust.contains("r#in: &'a [u8; 2]") && rust.contains("::core::option::Option<&'a ::tomlir::Type>"),
        "{rust}"
    );
}

#[test]
fn the_names_of_the_dialects_own_items_are_taken() {
    assert_refused("[traits.TDialect]", "`TDialect` cannot be the name of a Rust type");
    assert_refused(
        "[ops.a]\nformat = 'custom<TPatterns>() attr-dict'",
        "needs the Rust name `TPatterns`, which is taken",
    );
}

#[test]
fn a_rust_value_that_would_not_hold_the_attribute() {
    for (keys, expected) in [
        ("is = 'I64Attr', value = 'u8'", "t.toml:4:32: error: `u8` cannot hold every value of `i64`"),
        ("is = 'I8Attr', value = 'u32'", "`u32` cannot hold every value of `i8`"),
        ("is = 'UI8Attr', value = 'i8'", "`i8` cannot hold every value of `ui8`"),
        ("is = 'SI8Attr', value = 'u8'", "`u8` cannot hold every value of `si8`"),
        ("is = 'F64Attr', value = 'f32'", "`f32` cannot hold every value of `f64`"),
        ("is = 'IntegerAttrOf<I128>', value = 'i64'", "`i64` cannot hold every value of `i128`"),
        ("is = 'I64Attr', encoding = 'integer', value = 'bool'", "`bool` cannot hold every value of `i64`"),
        ("is = 'APIntAttr', value = 'i64'", "`value` is for an integer or float attribute of one type"),
        ("is = 'I64Attr', encoding = 'string'", "the encoding `string` needs `is` to admit only `StringAttr`"),
        ("on = 'attribute', encoding = 'type'", "the encoding `type` needs `is` to admit only `TypeAttr`"),
        ("is = 'I64Attr', encoding = 'bool'", "the encoding `bool` needs `is` to admit only `I1Attr`"),
        ("is = 'APIntAttr', encoding = 'integer'", "the encoding `integer` needs a `type` parameter"),
        ("is = 'SymbolRefAttr', encoding = 'flat_symbol_ref'", "the encoding `flat_symbol_ref` needs a `check` hook"),
        ("parameters = ['w: int'], is = 'IntegerAttrOf<I<w>>', value = 'i8'", "`i8` cannot hold every value of `i9`"),
    ] {
        let used = if keys.starts_with("parameters") { "C<9>" } else { "C" };
        let spec = format!("[constraints]\nC = {{ {keys} }}\n[ops.a]\nattributes = ['x: {used}', 'y: {used}']");
        assert_refused(&spec, expected);
        assert_eq!(load(&spec).err().unwrap().matches("error:").count(), 1, "{keys}");
    }
}

#[test]
fn a_default_that_its_type_would_cut() {
    let field = |field: &str| format!("[ops.a]\nattributes = ['x: {field}']");
    assert_refused(&field("IntegerAttrOf<I<4>> = 16"), "t.toml:4:41: error: this does not fit `i4`");
    assert_refused(&field("IntegerAttrOf<UI<4>> = -1"), "this does not fit `ui4`");
    assert_refused(&field("SI1Attr = 1"), "this does not fit `si1`");
    assert_refused(&field("DenseI8ArrayAttr = [1, 256]"), "this does not fit `i8`");
    for fitting in ["IntegerAttrOf<I<4>> = 15", "IntegerAttrOf<SI<4>> = -8", "UI64Attr = 18446744073709551615"] {
        load(&field(fitting)).unwrap();
    }
}

#[test]
fn a_result_that_could_borrow_from_two_arguments() {
    for signature in ["fn f(self, b: &mut Builder) -> &[Value]", "fn f(self, a: &'static str, ir: &Ir) -> &str"] {
        assert_refused(&method(signature), "the result borrows, so name the lifetime");
    }
    assert_refused(&method("fn f(self) -> Builder"), "the result borrows, so name the lifetime");
    load(&method("fn f(self, ir: &mut Ir) -> Builder")).unwrap();
}

#[test]
fn an_interface_that_rust_would_refuse() {
    assert_refused(
        &method("fn f<'a>(self) -> &'a str"),
        "each lifetime that a method declares is one of its arguments'",
    );
    assert_refused(&method("fn f(self) -> Vec<_>"), "it is not `_` or a bare `dyn`");
    assert_refused("[interfaces]\nAB = {}\nAb = {}\nC.extends = ['AB', 'Ab']", "need the method `as_ab`");
}

#[test]
fn a_folder_that_would_never_run() {
    let op = "[ops.a]\nattributes = ['n: I32Attr']\nresults = ['r: I32']\ntraits = ['ConstantLike']\nhooks = ['fold']";
    assert_refused(op, "t.toml:7:11: error: a `ConstantLike` op is never folded");
}

#[test]
fn a_float_default_that_overflows() {
    let spec = |field: &str| format!("[ops.a]\nattributes = ['x: {field}']");
    for field in ["F32Attr = 1e39", "F32Attr = -1e39", "FloatAttrOf<F16> = 65520", "FloatAttrOf<BF16> = 1e39"] {
        assert_refused(&spec(field), "this default is too large for its float type");
    }
    assert_refused(&spec("F64Attr = 1e999"), "`1e999` is not a number");
    assert_refused("[types.a]\nparameters = [{ name = 'x', is = 'f64', default = 1e999 }]", "`1e999` is not a number");
    for field in ["F32Attr = 3.4028235e38", "FloatAttrOf<F16> = 65519", "F32Attr = inf"] {
        load(&spec(field)).unwrap();
    }
}

#[test]
fn a_number_of_the_wrong_kind() {
    assert_refused("[ops.a]\nattributes = ['x: I32Attr = inf']", "this default must be an integer that fits `i32`");
    assert_refused("[ops.a]\nattributes = ['x: I8Attr = 0x100']", "this default must be an integer that fits `i8`");
    assert_refused("[ops.a]\nattributes = ['x: I32Attr = 0b102']", "`0b102` is not a number");
    assert_refused(
        "[ops.a]\n[patterns.p]\nmatch = 'a()'\nreplace = '[]'\nbenefit = nan",
        "a benefit is a whole number",
    );
}

#[test]
fn a_pattern_of_a_conversion_is_not_canonical() {
    let pattern = "[ops.a]\n[patterns.p]\nmatch = 'a()'\nreplace = '[]'\nconversion = 'down'\ncanonical = ";
    assert_refused(&format!("{pattern}true"), "a pattern of a conversion cannot be canonical");
    load(&format!("{pattern}false")).unwrap();
}

#[test]
fn a_trait_for_inlining_names_what_can_do_the_job() {
    let op = |named: &str| format!("[ops.a]\noperands = ['x: I1']\ntraits = ['{named}']");
    assert_refused(&op("NoInlineIf<x>"), "`NoInlineIf` needs an attribute");
    assert_refused(&op("InlineAsBranch<a>"), "`InlineAsBranch` needs `t.a` to have one successor");
    assert_refused(&op("InlineWithCast<a>"), "`InlineWithCast` needs `t.a` to have an operand and a result");
}
