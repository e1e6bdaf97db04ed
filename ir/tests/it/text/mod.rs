//! Reading and writing text, with no dialect loaded.

mod attributes;
mod builtin_api;
mod limits;
mod ops;
mod source;
mod types;

use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Op, Result};

fn read(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<(Ir, Op)> {
    let mut ir = Ir::new(&Context::new([]));
    let op = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in.mlir", text))?;
    Ok((ir, op))
}

/// What `text` prints as, which must then print as itself.
#[track_caller]
fn reprint_with(options: PrintOptions, text: &str) -> String {
    let print = |text: &str| read(text).map(|(ir, op)| options.display(&ir, op).to_string());
    let printed = print(text).unwrap();
    assert_eq!(print(&printed).unwrap(), printed, "printing is not stable");
    printed
}

#[track_caller]
fn reprint(text: &str) -> String {
    reprint_with(PrintOptions::new(), text)
}

/// The first error in `text`, as `line:column: message`.
#[track_caller]
fn refusal(text: &(impl AsRef<[u8]> + ?Sized)) -> String {
    let error = read(text).expect_err("the text is refused");
    let position = error.position().expect("the error has a place");
    format!("{}:{}: {}", position.line, position.column, error.message())
}
