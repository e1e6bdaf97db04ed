//! The small pieces of syntax.

use super::*;

impl ConstantOpHooks for ConstantOp {
    fn result_name(self, ir: &Ir, _: usize, name: &mut String) {
        *name += if self.output(ir).ty(ir).element_type_or_self(ir).is::<IntegerType>(ir) { "c" } else { "cst" };
    }
}

impl TypeExtensionsAttrHooks for TypeExtensionsAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let size = |p: &mut Parser<'_>| if p.eat("?") { Ok(DYNAMIC) } else { p.integer() };
        let bounds = after(parser, "< bounds =", |p| p.list(Delimiter::Square, size))?;
        // Both spellings must give one attribute, or types that use them would differ.
        parser.expect(">").map(|()| Self(BoundsAttr::new(parser.context(), &bounds).into()))
    }

    fn print(self, printer: &mut Printer<'_>) {
        write!(printer, "<bounds = {:?}>", self.bounds(printer.context()));
    }
}

/// `[0:4, 1:8:2]`
impl SliceRangesDirective for SliceRanges {
    fn parse(parser: &mut OpParser<'_>) -> Result<(DenseArrayAttr, DenseArrayAttr, DenseArrayAttr)> {
        let ranges = parser.list(Delimiter::Square, |p| {
            Ok([p.integer()?, after(p, ":", Parser::integer)?, if p.eat(":") { p.integer()? } else { 1 }])
        })?;
        let column = |at: usize| ranges.iter().map(|range| range[at]).collect::<Vec<i64>>();
        Ok([0, 1, 2].map(|at| DenseArrayAttr::new(parser.context(), Type::I64, &column(at))).into())
    }

    fn print(printer: &mut OpPrinter<'_>, starts: DenseArrayAttr, limits: DenseArrayAttr, strides: DenseArrayAttr) {
        let [starts, limits, strides] = [starts, limits, strides].map(|array| array.words(printer.context()));
        printer.text("[");
        printer.list(starts.iter().zip(limits).zip(strides), |printer, ((start, limit), stride)| match stride {
            1 => write!(printer, "{start}:{limit}"),
            _ => write!(printer, "{start}:{limit}:{stride}"),
        });
        printer.text("]");
    }
}

/// `batching_dims = [0] x [0], contracting_dims = [2] x [1]`
impl DotDimensionNumbersDirective for DotDimensionNumbers {
    fn parse(parser: &mut OpParser<'_>) -> Result<DotDimensionNumbersAttr> {
        let sides = |p: &mut Parser<'_>, lead| Result::Ok((after(p, lead, integers)?, after(p, "x", integers)?));
        let has_batches = parser.at("batching_dims");
        let (lhs_batch, rhs_batch) = if has_batches { sides(parser, "batching_dims =")? } else { Default::default() };
        let (lhs, rhs) = sides(parser, if has_batches { ", contracting_dims =" } else { "contracting_dims =" })?;
        Ok(DotDimensionNumbersAttr::new(parser.context(), &lhs_batch, &rhs_batch, &lhs, &rhs))
    }

    fn print(printer: &mut OpPrinter<'_>, axes: DotDimensionNumbersAttr) {
        let cx = printer.context();
        let (lhs, rhs) = (axes.lhs_batching_dimensions(cx), axes.rhs_batching_dimensions(cx));
        if !lhs.is_empty() {
            write!(printer, "batching_dims = {lhs:?} x {rhs:?}, ");
        }
        let (lhs, rhs) = (axes.lhs_contracting_dimensions(cx), axes.rhs_contracting_dimensions(cx));
        write!(printer, "contracting_dims = {lhs:?} x {rhs:?}");
    }
}

/// `e5m10`
impl ExponentMantissaDirective for ExponentMantissa {
    fn parse(parser: &mut OpParser<'_>) -> Result<(IntegerAttr, IntegerAttr)> {
        let (mark, word) = (parser.mark(), parser.keyword()?);
        let width = |digits: &str| Some(IntegerAttr::new(parser.context(), Type::I32, digits.parse::<i32>().ok()?));
        let widths = word.strip_prefix('e').and_then(|rest| rest.split_once('m'));
        let widths = widths.and_then(|(exponent, mantissa)| width(exponent).zip(width(mantissa)));
        widths.ok_or_else(|| parser.error_at(mark, "expected a format such as `e5m10`"))
    }

    fn print(printer: &mut OpPrinter<'_>, exponent: IntegerAttr, mantissa: IntegerAttr) {
        let [exponent, mantissa] = [exponent, mantissa].map(|width| width.to_i64(printer.context()).unwrap_or(0));
        write!(printer, "e{exponent}m{mantissa}");
    }
}
