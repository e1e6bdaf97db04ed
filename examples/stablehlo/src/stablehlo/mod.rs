//! The dialect: the spec that was imported, and the hooks that its overlay leaves to Rust.

mod convolution;
mod directives;
mod regions;
mod verify;

use tomlir::reflect::{AttributeDecl, Data};
use tomlir::text::{Delimiter, Elide, OpParser, OpPrinter, Parser, Printer};
use tomlir::{Builder, Context, Diagnostic, Ir, Op, OpName, OpState, Region, Result, SymbolTables, Type, Value};
use tomlir::{builtin::*, interfaces::SymbolUserImpl, interfaces::VerifiableTensorEncodingImpl, traits::Commutative};
use tomlir_dialects::func::FuncOp;

// `build` writes this file, which is one call of `tomlir::dialect!` with the path of the spec.
include!(env!("STABLEHLO_DIALECT"));

/// Reads `[1, 2]`.
fn integers(parser: &mut Parser<'_>) -> Result<Vec<i64>> {
    parser.list(Delimiter::Square, Parser::integer)
}

/// Reads these tokens, and then whatever `item` reads.
fn after<'a, T>(p: &mut Parser<'a>, tokens: &str, item: impl FnOnce(&mut Parser<'a>) -> Result<T>) -> Result<T> {
    tokens.split(' ').try_for_each(|token| p.expect(token)).and_then(|()| item(p))
}
