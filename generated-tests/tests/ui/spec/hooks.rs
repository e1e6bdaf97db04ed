tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[types.a]
format = "`<` `>`"
alias = "no good"
hooks = ["syntax", "alias"]
[ops.b]
results = ["xs: Variadic<I32>", "ys: Variadic<I32>"]
format = "attr-dict"
hooks = ["syntax", "infer"]
"#);

fn main() {}

impl ATypeHooks for AType {
    fn parse(parser: &mut tomlir::text::Parser<'_>) -> tomlir::Result<Self> {
        Ok(Self::new(parser.context()))
    }
    fn print(self, _: &mut tomlir::text::Printer<'_>) {}
    fn alias(self, _: &tomlir::Context) -> Option<String> {
        None
    }
}

impl BOpHooks for BOp {
    fn parse(_: &mut tomlir::text::OpParser<'_>, _: &mut tomlir::OpState) -> tomlir::Result<()> {
        Ok(())
    }
    fn print(self, _: &mut tomlir::text::OpPrinter<'_>) {}
    fn infer_result_types(_: &tomlir::Ir, _: &tomlir::OpState) -> tomlir::Result<Vec<tomlir::Type>> {
        Ok(Vec::new())
    }
}
