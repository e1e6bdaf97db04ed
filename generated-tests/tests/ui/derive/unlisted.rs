#![deny(deprecated)]

tomlir::dialect!(name = "t", ops = [ListedOp]);

#[derive(tomlir::Op)]
struct Listed {}

#[derive(tomlir::Op)]
struct Forgotten {}

fn main() {}
