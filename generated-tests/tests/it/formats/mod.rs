//! Declarative formats: the text of each directive, the checker's mistakes, and random formats.

mod by_hand;
mod cases;
mod dimensions;
mod directives;
mod random;
mod same_type;
mod structs;

use tomlir::Dialect;

/// How `op` is printed in a function of `%arg0: i8`, `%arg1: i8`, `%arg2: f32` and `%arg3: () -> ()`. That text, and the
/// generic form, must read back as the same.
#[track_caller]
pub(crate) fn reprinted(dialect: Dialect, op: &str) -> String {
    let (ir, module) = crate::rules::read(dialect, &in_function(op)).unwrap();
    let text = module.display(&ir).to_string();
    let generic = tomlir::text::PrintOptions::new().generic(true).display(&ir, module).to_string();
    assert_eq!(crate::rules::printed(dialect, &text), text);
    assert_eq!(crate::rules::printed(dialect, &generic), text);
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    lines[2..lines.len() - 3].join("\n")
}

pub(crate) fn in_function(op: &str) -> String {
    format!("func.func @f(%arg0: i8, %arg1: i8, %arg2: f32, %arg3: () -> ()) {{\n{op}\nreturn\n}}")
}

#[track_caller]
pub(crate) fn assert_stay(dialect: Dialect, ops: &[&str]) {
    for op in ops {
        assert_eq!(reprinted(dialect, op), *op);
    }
}

#[track_caller]
pub(crate) fn assert_refused(dialect: Dialect, op: &str, expected: &str) {
    let message = crate::rules::refusal(dialect, &in_function(op));
    assert!(message.contains(expected), "{message}");
}
