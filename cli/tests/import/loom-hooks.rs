#[allow(unused_variables)]
impl QuantizedHooks for Quantized {
    fn check(cx: &tomlir::Context, ty: tomlir::Type) -> bool {
        todo!()
    }
}

#[allow(unused_variables)]
impl ShuttleHooks for Shuttle {
    fn check(cx: &tomlir::Context, ty: tomlir::Type) -> bool {
        todo!()
    }
}

#[allow(unused_variables)]
impl EvenHooks for Even {
    fn check(cx: &tomlir::Context, ty: tomlir::builtin::IntegerType) -> bool {
        todo!()
    }
}

#[allow(unused_variables)]
impl NeedleHooks for Needle {
    fn check(cx: &tomlir::Context, ty: tomlir::Type) -> bool {
        todo!()
    }
    fn build(cx: &tomlir::Context) -> tomlir::Type {
        todo!()
    }
}

#[allow(unused_variables)]
impl ClothTypeHooks for ClothType {
    fn parse(parser: &mut tomlir::text::Parser<'_>) -> tomlir::Result<Self> {
        todo!()
    }
    fn print(self, printer: &mut tomlir::text::Printer<'_>) {
        todo!()
    }
}

#[allow(unused_variables)]
impl YarnAttrHooks for YarnAttr {
    fn verify(
        cx: &tomlir::Context,
        warp: TwistAttr,
        weft: Twist,
    ) -> tomlir::Result<()> {
        todo!()
    }
}

#[allow(unused_variables)]
impl FrameOpHooks for FrameOp {
    fn verify_regions(self, ir: &tomlir::Ir) -> tomlir::Result<()> {
        todo!()
    }
}

#[allow(unused_variables)]
impl GrossOpHooks for GrossOp {
    fn fold(
        self,
        ir: &mut tomlir::Ir,
        constants: GrossOpConstants,
    ) -> Option<tomlir::Fold> {
        todo!()
    }
}

#[allow(unused_variables)]
impl CutOpHooks for CutOp {
    fn verify(self, ir: &tomlir::Ir) -> tomlir::Result<()> {
        todo!()
    }
}

#[allow(unused_variables)]
impl DipOpHooks for DipOp {
    fn parse(
        parser: &mut tomlir::text::OpParser<'_>,
        state: &mut tomlir::OpState,
    ) -> tomlir::Result<()> {
        todo!()
    }
    fn print(self, printer: &mut tomlir::text::OpPrinter<'_>) {
        todo!()
    }
}

#[allow(unused_variables)]
impl StitchOpHooks for StitchOp {
    fn infer_result_types(
        ir: &tomlir::Ir,
        state: &tomlir::OpState,
    ) -> tomlir::Result<Vec<tomlir::Type>> {
        todo!()
    }
    fn canonicalize(
        self,
        b: &mut tomlir::Builder<'_>,
    ) -> Option<tomlir::Rewrite> {
        todo!()
    }
}

#[allow(unused_variables)]
impl PressOpHooks for PressOp {
    fn parse(
        parser: &mut tomlir::text::OpParser<'_>,
        state: &mut tomlir::OpState,
    ) -> tomlir::Result<()> {
        todo!()
    }
    fn print(self, printer: &mut tomlir::text::OpPrinter<'_>) {
        todo!()
    }
}

#[allow(unused_variables)]
impl TearOpHooks for TearOp {
    fn parse(
        parser: &mut tomlir::text::OpParser<'_>,
        state: &mut tomlir::OpState,
    ) -> tomlir::Result<()> {
        todo!()
    }
    fn print(self, printer: &mut tomlir::text::OpPrinter<'_>) {
        todo!()
    }
}

#[allow(unused_variables)]
impl TurnOpHooks for TurnOp {
    fn canonicalize(
        self,
        b: &mut tomlir::Builder<'_>,
    ) -> Option<tomlir::Rewrite> {
        todo!()
    }
}

#[allow(unused_variables)]
impl GapDirective for Gap {
    fn parse(
        parser: &mut tomlir::text::OpParser<'_>,
    ) -> tomlir::Result<tomlir::builtin::IntegerAttr> {
        todo!()
    }
    fn print(
        printer: &mut tomlir::text::OpPrinter<'_>,
        gap: tomlir::builtin::IntegerAttr,
    ) {
        todo!()
    }
}

#[allow(unused_variables)]
impl GapOfDarnDirective for GapOfDarn {
    fn parse(
        parser: &mut tomlir::text::OpParser<'_>,
    ) -> tomlir::Result<tomlir::builtin::StringAttr> {
        todo!()
    }
    fn print(
        printer: &mut tomlir::text::OpPrinter<'_>,
        gap: tomlir::builtin::StringAttr,
    ) {
        todo!()
    }
}

#[allow(unused_variables)]
impl LoomDialectHooks for LoomDialect {
    fn materialize_constant(
        b: &mut tomlir::Builder<'_>,
        value: tomlir::Attribute,
        ty: tomlir::Type,
    ) -> Option<tomlir::Op> {
        todo!()
    }
    fn verify_op_attribute(
        ir: &tomlir::Ir,
        op: tomlir::Op,
        attribute: tomlir::NamedAttribute,
    ) -> tomlir::Result<()> {
        todo!()
    }
}
