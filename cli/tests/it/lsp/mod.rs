//! Tests of `tomlir lsp`, over its pipes.

mod driver;
mod editor;
mod mlir;
mod protocol;
mod spec;
mod typing;

const GEO: &str = r#"[dialect]
name = "geo"

[types.point]
summary = "A point in space"
parameters = ["rank: u32", { name = "scalar", is = "AnyFloat", doc = "What a coordinate is" }]
format = "`<` $rank `,` $scalar `>`"

[enums.Metric]
cases = ["euclid", "taxi"]
stored_as = "i32"

[functions.is_flat]
summary = "Whether a rank is that of a plane"
parameters = ["n"]
rule = "n == 2"

[directives.Pair]
parameters = ["a", "b"]
format = "$a `,` $b"

[templates.binary]
operands = ["lhs: PointType", "rhs: PointType"]
traits = ["Pure"]

[ops.distance]
summary = "How far apart two points are"
extends = ["binary"]
attributes = ["metric: Metric = euclid"]
results = [{ name = "length", is = "AnyFloat", type = "lhs.scalar" }]
traits = ["AllTypesMatch<lhs, rhs>"]
checks = [{ rule = "is_flat(lhs.rank)", message = "has the rank {lhs.rank}" }]
format = "custom<Pair>($lhs, $rhs) attr-dict `:` qualified(type($lhs))"

[constraints.Unused]
is = "AnyTypeOf<I32, PointType>"

[patterns.swap]
match = "distance($p, $q, metric = taxi)"
where = ["has_one_use($p)"]
replace = "distance($q, $p)"
"#;

const GEO_IR: &str = "\
func.func @f(%a: !geo.point<2, f32>) -> f32 {
  %d = geo.distance %a, %a : !geo.point<2, f32>
  return %d : f32
}
";
