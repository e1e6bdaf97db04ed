#![allow(dead_code)]

use tomlir::{Op, Value};

tomlir::dialect!(spec = r#"
dialect.name = "t"
enums.Mode.cases = ["fast", "exact"]
ops.taken = {}
"#);

#[derive(Op)]
#[op(trait = ["Pure"], hooks = ["verfy"], format = 3)]
struct Keys {
    #[operand("I32", hint = "x")]
    value: Value,
}

fn main() {}
