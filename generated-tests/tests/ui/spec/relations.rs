tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[types.box]
parameters = ["content: AnyType", "size: u32"]
[ops.a]
operands = ["box: BoxType", "any: AnyType", "xs: Variadic<I32>"]
attributes = ["flag: UnitAttr"]
results = ["r: AnyType"]
regions = ["body: AnyRegion"]
relations = [
  "same_typ(box, any)",
  "box",
  "r = xs",
  "operands = xs",
  "r = box.contents",
  "r = any.content",
  "r = operands.content",
  "r = AnyInteger",
  "r = element_type(box, any)",
  "r = shape(box)",
  "arguments(bdy) = xs",
  "yields() = xs",
  "same_type(r, 3)",
  "same_type(r, flag)",
  { rule = "r = any", summary = "one", message = "two" },
  { summary = "no rule" },
]
"#);

fn main() {}
