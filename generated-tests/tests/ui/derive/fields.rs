#![allow(dead_code)]

use tomlir::{Block, Op, Region, Value};

tomlir::dialect!(spec = r#"
dialect.name = "t"
enums.Mode.cases = ["fast", "exact"]
ops.taken = {}
"#);

#[derive(Op)]
struct Constraints {
    #[operand("AnyIntegr")]
    a: Value,
    #[operand("I64Attr")]
    b: Value,
    #[result("AnyTypeOf<I32, StrAttr>")]
    c: Value,
    #[attribute(default = "exakt")]
    mode: Mode,
    #[attribute(default = 1.5)]
    count: i64,
}

#[derive(Op)]
struct RustTypes {
    #[attribute("StrAttr")]
    name: i64,
    #[operand]
    value: Region,
}

#[derive(Op)]
struct Order {
    regions: Vec<Region>,
    last: Region,
    next: Block,
}

#[derive(Op)]
struct Lists {
    sizes: Vec<i32>,
}

fn main() {}
