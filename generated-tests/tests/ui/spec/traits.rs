tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[traits.Loop]
implies = ["Loop"]
[traits.Marker]
on = "type"
parameters = ["n: int"]
hooks = ["verify"]
[traits.Limited]
parameters = ["most: int", "label: str", "part: field"]
[ops.scope]
operands = ["x: I32", "y: I32"]
traits = [
  "Terminater",
  "LoopLike",
  "Marker",
  "Pure<1>",
  "ParentOneOf<scop>",
  "Limited<1>",
  "Limited<one, two, operands>",
  "AllTypesMatch<x, why>",
  "[Pure]",
]
"#);

fn main() {}
