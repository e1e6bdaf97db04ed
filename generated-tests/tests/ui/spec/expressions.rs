tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[ops.a]
operands = ["x I32", ": I32", "y: AnyTypeOf<I32 I64>", "z: I32 I64"]
attributes = ["n: I64Attr = 1x", 's: StrAttr = "open']
"#);

fn main() {}
