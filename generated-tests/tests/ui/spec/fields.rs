tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[enums.Mode]
cases = ["fast", "exact"]
[ops.a]
operands = ["x: I32 = 1", "y: Optional<I32, I64>", "z: VariadicOfVariadic<I32>"]
attributes = [
  'width: I64Attr = "wide"',
  "small: I8Attr = 300",
  "mode: Mode = exakt",
  "flag: UnitAttr = true",
  "name: StrAttr = plain",
  "sizes: DenseI64ArrayAttr = 3",
  "map: AffineMapAttr = 0",
]
regions = ["first: Variadic<AnyRegion>", "last: I32"]
[ops.b]
successors = ["next: AnyBlock"]
[ops.c]
operands = ["xs: Variadic<I32>", "ys: Variadic<I32>"]
attributes = ["operandSegmentSizes: DenseI32ArrayAttr"]
"#);

fn main() {}
