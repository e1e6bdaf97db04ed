#![allow(dead_code)]

use tomlir::{Op, Region, Value};

tomlir::dialect!(spec = r#"
dialect.name = "t"
enums.Mode.cases = ["fast", "exact"]
ops.taken = {}
"#);

#[derive(Op)]
#[op(format = "$lhs attr-dict")]
struct Omits {
    #[operand("I32")]
    lhs: Value,
    #[operand("I32")]
    rhs: Value,
}

#[derive(Op)]
#[op(format = "$valeu attr-dict")]
struct Unknown {
    #[operand("I32")]
    value: Value,
}

#[derive(Op)]
#[op(format = "$value attr-dict")]
struct Untyped {
    value: Value,
}

#[derive(Op)]
#[op(format = "attr-dict $body")]
struct Ambiguous {
    body: Region,
}

fn main() {}
