tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[interfaces.First]
extends = ["Second"]
[interfaces.Second]
extends = ["First"]
[interfaces.Bad]
methods = [
  { doc = "Of no kind." },
  { required = "size() -> u32" },
  { required = "fn by_reference(&self)" },
  { required = "fn pattern(self, (a, b): (u8, u8))" },
  { required = "async fn later(self)" },
  { required = "fn generic<T>(self, value: T)" },
  { required = "fn borrows(self, a: &str, b: &str) -> &str" },
  { required = "fn implementation(self)" },
  { required = "fn twice(self)" },
  { required = "fn twice(self, again: u8)" },
]
[ops.a]
interfaces = ["LoopLik", "Pure", "ShapedType"]
"#);

fn main() {}
