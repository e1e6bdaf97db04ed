#![allow(dead_code)]

use tomlir::{Op, Value};

tomlir::dialect!(spec = r#"
dialect.name = "t"
enums.Mode.cases = ["fast", "exact"]
ops.taken = {}
"#);

#[derive(Op)]
#[op(traits = ["Symbol", "SameOperandsAndResultType"])]
struct NeverValid {
    #[operand("I32")]
    value: Value,
    #[result("AnyFloat")]
    result: Value,
    #[attribute("ConfinedAttr<I64Attr, IntPositive>", default = 0)]
    tries: i64,
}

#[derive(Op)]
#[op(former_names = ["t.taken"], default_dialect = "two words", traits = ["Pure<1>", "ShapedType", "AllTypesMatch<value"])]
#[op(relations = ["value", "value = rest", "value = rest.size", "arguments(body) = rest"])]
struct Misspoken {
    #[operand(default = 1)]
    value: Value,
    #[operand("AnyTypeOf<I32 I64>")]
    other: Value,
    rest: Vec<Value>,
    #[operand("I32")]
    lists: Vec<Vec<Value>>,
}

fn main() {}
