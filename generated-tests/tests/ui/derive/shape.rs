#![allow(dead_code)]

use tomlir::{Op, Value};

tomlir::dialect!(spec = r#"
dialect.name = "t"
enums.Mode.cases = ["fast", "exact"]
ops.taken = {}
"#);

#[derive(Op)]
enum Choice {}

#[derive(Op)]
struct Unnamed(Value);

#[derive(Op)]
struct Borrowed {
    name: &'static str,
}

#[derive(Op)]
struct Nested {
    values: Option<Vec<Value>>,
}

#[derive(Op)]
struct Both {
    #[operand]
    #[result]
    value: Value,
}

#[derive(Op)]
#[op(operands = ["x: I32"])]
struct Listed {}

#[derive(Op)]
#[op(traits = [Pure])]
struct Unquoted {}

#[derive(Op)]
#[op(dialect = "t")]
struct Quoted {}

fn main() {}
