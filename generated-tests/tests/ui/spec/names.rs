tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[ops.add_i]
[ops."add.i"]
[ops."two words"]
[ops.c]
rust_name = "lower"
operands = ["rowLen: Index", "x: I32", "x: I32", "a.b: I32", "xs: Variadic<I32>"]
attributes = ["row_len: I64Attr", "xs_mut: I64Attr"]
former_names = ["t.add_i", "no good"]
[types.point]
[enums.PointType]
cases = ["a"]
"#);

fn main() {}
