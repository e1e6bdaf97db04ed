//! Specs that are too deep or too large are refused quickly, on a test thread's small stack.

use crate::{assert_refused, load};

fn chain(length: usize, link: impl Fn(usize, usize) -> String) -> String {
    (0..length).map(|index| link(index, index + 1)).collect()
}

#[test]
fn nested_brackets() {
    let constraint = format!("{}I32{}", "Not<".repeat(100_000), ">".repeat(100_000));
    assert_refused(&format!("[ops.a]\noperands = ['x: {constraint}']"), "at most 32 levels of brackets");
}

#[test]
fn nested_toml() {
    assert_refused(&format!("[ops.a]\noperands = {}{}", "[".repeat(100_000), "]".repeat(100_000)), "t.toml:4:");
    assert_refused(&format!("[ops{}]", ".a".repeat(100_000)), "t.toml:");
}

#[test]
fn chain_of_constraints() {
    let spec = |length| {
        chain(length, |this, next| format!("[constraints.C{this}]\nis = 'C{next}'\n"))
            + &format!("[constraints.C{length}]\nis = 'I32'")
    };
    load(&spec(40)).unwrap();
    assert_refused(&spec(300), "this constraint expands to over 2000 parts or 64 levels");
}

#[test]
fn constraints_that_double() {
    let named = chain(40, |this, next| format!("[constraints.C{this}]\nis = 'AnyTypeOf<C{next}, C{next}>'\n"));
    assert_refused(&(named + "[constraints.C40]\nis = 'I32'"), "expands to over 2000 parts");
    let applied = chain(40, |this, next| {
        format!("[constraints.C{this}]\nparameters = ['t: type']\nis = 'C{next}<AnyTypeOf<t, t>>'\n")
    });
    assert_refused(&(applied + "[constraints.C40]\nparameters = ['t: type']\nis = 't'"), "expands to over 2000 parts");
}

#[test]
fn chain_of_templates() {
    let spec = chain(500, |this, next| format!("[templates.t{this}]\nextends = ['t{next}', 't{next}']\n"));
    assert_refused(&(spec + "[templates.t500]"), "templates extend each other more than 32 levels deep");
}

#[test]
fn chain_of_traits() {
    let spec = chain(200, |this, next| format!("[traits.T{this}]\nimplies = ['T{next}', 'T{next}']\n"));
    assert_refused(
        &(spec + "[traits.T200]\n[ops.a]\ntraits = ['T0']"),
        "traits imply over 256 others or 32 levels here",
    );
}

#[test]
fn many_fields() {
    let fields = chain(10_000, |this, _| format!("'x{this}: I32',"));
    assert_refused(&format!("[ops.a]\noperands = [{fields}]"), "an op has at most 256 fields");
}

#[test]
fn nested_signature() {
    let signature = format!("fn f(self) -> {}u8{}", "Vec<".repeat(10_000), ">".repeat(10_000));
    assert_refused(&format!("[interfaces.Deep]\nmethods = [{{ required = '{signature}' }}]"), "at most 32 brackets");
}

#[test]
fn a_long_line_is_shown_in_part() {
    let errors = load(&format!("[ops.a]\noperands = [{}'x: Indx']", " ".repeat(100_000))).unwrap_err();
    assert!(errors.starts_with("t.toml:4:100017: error: unknown constraint `Indx`\n4 | ..."), "{errors}");
    assert!(errors.len() < 400, "{errors}");
}
