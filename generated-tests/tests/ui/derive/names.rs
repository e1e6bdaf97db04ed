#![allow(dead_code)]

use tomlir::{Op};

tomlir::dialect!(spec = r#"
dialect.name = "t"
enums.Mode.cases = ["fast", "exact"]
ops.taken = {}
"#);

#[derive(Op)]
#[op(name = "taken")]
struct Again {}

#[derive(Op)]
#[op(name = "")]
struct Spaced {}

#[derive(Op)]
struct Collides {
    size: i64,
    set_size: i64,
}

fn main() {}
