//! Tests of the generator, through its public API.

mod dump;
mod files;
mod limits;
mod outputs;
mod refusals;

use tomlir_ods::{Library, Spec};

/// Loads `body` as the spec of a dialect called `t`. Its first line is line 3.
fn load(body: &str) -> Result<Spec, String> {
    Library::new().load_str("t.toml", &format!("[dialect]\nname = \"t\"\n{body}")).map_err(|errors| errors.to_string())
}

#[track_caller]
fn assert_refused(body: &str, expected: &str) {
    let errors = load(body).expect_err("the spec is accepted");
    assert!(errors.contains(expected), "no `{expected}` in:\n{errors}");
}
