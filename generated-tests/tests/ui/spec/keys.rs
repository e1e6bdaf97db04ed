tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[type.a]
[ops.b]
operand = ["x: I32"]
summary = 3
traits = "Pure"
hooks = ["verfy"]
default_builders = "no"
results = [4, { name = "r" }, { is = "I32" }]
attributes = [{ name = "n", is = "I64Attr", default = [] }]
[ops]
c = "add"
"#);

fn main() {}
