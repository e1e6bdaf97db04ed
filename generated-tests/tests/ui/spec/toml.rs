tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[ops.a]
summary = "one"
[ops.a]
[ops.b]
operands = ["x: I32" "y: I32"]
"#);

fn main() {}
