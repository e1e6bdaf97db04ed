tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[types.a]
parameters = [
  "a: u33",
  "b: List<bool>",
  "c: AnyRegion",
  "d: f32",
  "e: FloatKind",
  "f: Optional<i64> = 1",
  "g: u8 = -1",
]
traits = ["Pure"]
interfaces = ["LoopLike"]
"#);

fn main() {}
