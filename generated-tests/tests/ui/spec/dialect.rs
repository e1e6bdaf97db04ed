use tomlir_dialects::arith;

tomlir::dialect!(spec = r#"
[dialect]
name = "my-dialect"
include = ["more.toml"]
uses = ["arith", "arith"]
[ops.a]
operands = ["x: scf.Thing"]
default_dialect = "two words"
"#);

fn main() {}
