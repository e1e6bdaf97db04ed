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
        "[ops.a]\nformat = 'custom<Patterns>() attr-dict'",
        "needs the Rust name `Patterns`, which is taken",
    );
}
