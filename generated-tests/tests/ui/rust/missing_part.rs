tomlir::dialect!(spec = r#"
dialect.name = "t"
ops.pad.attributes = ["width: I64Attr", "fill: I64Attr = 0"]
"#);

fn build(b: &mut tomlir::Builder<'_>) -> PadOp {
    PadOp::builder().fill(1).build(b)
}

fn main() {}
