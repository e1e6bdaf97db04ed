#![allow(dead_code)]

use tomlir::{Op, Value};

tomlir::dialect!(spec = r#"
dialect.name = "t"
enums.Mode.cases = ["fast", "exact"]
ops.taken = {}
"#);

#[derive(Op)]
#[op(traits = ["Puer", "ParentOneOf<takn>", "AllTypesMatch<value, reslt>"], interfaces = ["LoopLik"])]
#[op(relations = ["same_typ(value, result)"], extends = ["binary"])]
struct Traits {
    value: Value,
    #[result(type = "valeu")]
    result: Value,
}

fn main() {}
