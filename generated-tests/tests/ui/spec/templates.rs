tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[templates.a]
extends = ["b"]
[templates.b]
extends = ["a"]
rust_name = "Base"
[templates.binary]
operands = ["lhs: I32", "rhs: I32"]
[templates.unused]
results = ["result: Indx"]
[ops.add]
extends = ["binry"]
[ops.sub]
extends = ["binary"]
operands = ["lhs: I64"]
"#);

fn main() {}
