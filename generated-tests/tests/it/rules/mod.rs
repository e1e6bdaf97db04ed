//! Checks, computed types, rules in patterns, and declared directives.

mod compiled;
mod directives;
mod instances;
mod language;
mod mistakes;
mod patterns;
mod random;

use tomlir::{Dialect, Ir, Op};
use tomlir_load::Loader;

use crate::support::{ir_with, parse};

/// The dialect `t`.
pub(crate) fn try_load(spec: &str) -> Result<Dialect, String> {
    let mut loader = Loader::new().with_dialects(tomlir_dialects::ALL.iter().copied());
    loader.load_str("t.toml", &format!("dialect.name = 't'\n{spec}")).map_err(|error| error.to_string())
}

#[track_caller]
pub(crate) fn load(spec: &str) -> Dialect {
    try_load(spec).unwrap_or_else(|errors| panic!("{errors}"))
}

#[track_caller]
pub(crate) fn assert_mistake(spec: &str, expected: &[&str]) {
    let errors = try_load(spec).expect_err("the spec is accepted");
    assert_eq!(errors.matches(": error: ").count(), 1, "{errors}");
    assert!(expected.iter().all(|part| errors.contains(part)), "no {expected:?} in:\n{errors}");
}

/// The verified IR, or the message of the first error.
pub(crate) fn read(dialect: Dialect, text: &str) -> Result<(Ir, Op), String> {
    let mut ir = ir_with(&[dialect]);
    parse(&mut ir, text).map(|op| (ir, op)).map_err(|error| error.message().to_owned())
}

#[track_caller]
pub(crate) fn printed(dialect: Dialect, text: &str) -> String {
    let (ir, op) = read(dialect, text).unwrap();
    op.display(&ir).to_string()
}

#[track_caller]
pub(crate) fn refusal(dialect: Dialect, text: &str) -> String {
    read(dialect, text).map(drop).expect_err("the IR is accepted")
}
