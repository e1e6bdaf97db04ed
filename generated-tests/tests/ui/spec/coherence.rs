tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[ops.defaults]
attributes = ["tries: ConfinedAttr<I64Attr, IntMinValue<1>> = 0", "align: IntValidAlignment<I32Attr> = 3"]
[ops.kinds]
operands = ["x: I32"]
results = ["y: AnyFloat"]
traits = ["SameOperandsAndResultType"]
[ops.widths]
operands = ["x: I32"]
results = [{ name = "y", is = "I64", type = "x" }]
[ops.nameless]
traits = ["Symbol", "SymbolTable", "ParentOneOf"]
[ops.body]
regions = ["body: AnyRegion"]
traits = ["SingleBlockImplicitTerminator<end>"]
[ops.end]
traits = ["ParentOneOf<body, kinds>"]
"#);

fn main() {}
