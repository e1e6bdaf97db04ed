tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[constraints.Loop]
is = "Pool"
[constraints.Pool]
is = "Loop"
[constraints.Nothing]
summary = "nothing"
[constraints.Mixed]
on = "attribute"
is = "I32"
[constraints.Encoded]
is = "I32"
encoding = "integer"
[constraints.Built]
on = "region"
hooks = ["build"]
[constraints.Named]
on = "type"
parameters = ["name: str", "size: integer", "count: int = 3"]
[ops.a]
operands = [
  "a: AnyIntegr",
  "b: I64Attr",
  "c: AnyTypeOf<I32, StrAttr>",
  "d: AnyTypeOf<>",
  "e: Not<I1, I8>",
  "f: I32<4>",
  "g: I",
  "h: I<wide>",
  "i: I<99999999999999999999>",
  "j: Terminator",
  "k: TensorOf<Optional<I32>>",
  "l: 3",
  "m: Named<bare, 1>",
  "n: TensorOf<[]>",
  "o: TupleType<I32>",
]
"#);

fn main() {}

impl BuiltHooks for Built {
    fn build(_: &tomlir::Context) -> tomlir::Type {
        tomlir::Type::NONE
    }
}
