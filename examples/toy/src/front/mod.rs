//! The front end: from source text to tokens, to a syntax tree, to the `array` dialect.

mod ast;
mod emit;
mod lexer;
mod parser;

use tomlir::text::Source;
use tomlir::{Context, Diagnostic, Ir, Location, Op, Result};

/// The size of a source file, in bytes.
const MAX_SOURCE_SIZE: usize = 1 << 20;
/// The levels of an expression. It bounds the recursion of the parser, and of all that walks the tree.
const MAX_DEPTH: usize = 128;
/// The dimensions of an array. `array.stack` checks the same.
const MAX_RANK: usize = 8;
/// The ops of a program once its calls are inlined, which could otherwise double with each function.
const MAX_INLINED_OPS: usize = 100_000;

/// Reads a program, and gives a module of `func` and `array` ops that verifies.
///
/// # Errors
/// At the first mistake that shows without inlining.
pub fn read(ir: &mut Ir, source: Source<'_>) -> Result<Op> {
    let cx = &ir.cx();
    let functions = parser::parse(cx, &lexer::tokens(cx, source)?)?;
    let module = emit::module(ir, &functions)?;
    module.verify(ir)?;
    Ok(module)
}

fn error<T>(cx: &Context, location: Location, message: impl std::fmt::Display) -> Result<T> {
    Err(Diagnostic::error(message).at(cx, location))
}
