//! The syntax of convolutions: the order of their dimensions, and their window.

use super::*;

/// The places of a tensor's two lettered dimensions, and of its spatial ones.
type Layout = (i64, i64, Vec<i64>);

/// The letters of the input, the kernel and the output, each in the order of the attribute's parameters.
const LETTERS: [[&str; 2]; 3] = [["b", "f"], ["i", "o"], ["b", "f"]];

/// Reads `[b, 0, 1, f]`.
fn layout(parser: &mut Parser<'_>, letters: [&str; 2]) -> Result<Layout> {
    let number = |p: &mut Parser<'_>| p.integer::<u64>().map(|number| number.to_string());
    let label = |p: &mut Parser<'_>| p.optional_keyword().map_or_else(|| number(p), |letter| Ok(letter.into()));
    let (mark, labels) = (parser.mark(), parser.list(Delimiter::Square, label)?);
    let place = |label: &str| {
        let place = labels.iter().position(|other| other == label).map(|place| place as i64);
        place.ok_or_else(|| parser.error_at(mark, format_args!("expected the dimension `{label}` in this list")))
    };
    let spatial = (2..labels.len()).map(|count| place(&(count - 2).to_string()));
    Ok((place(letters[0])?, place(letters[1])?, spatial.collect::<Result<_>>()?))
}

/// Reads `[b, 0, f]x[0, i, o]->[b, 0, f]`.
fn layouts(parser: &mut Parser<'_>) -> Result<ConvDimensionNumbersAttr> {
    let (a, b, c) = layout(parser, LETTERS[0])?;
    let (d, e, f) = after(parser, "x", |p| layout(p, LETTERS[1]))?;
    let (g, h, i) = after(parser, "->", |p| layout(p, LETTERS[2]))?;
    Ok(ConvDimensionNumbersAttr::new(parser.context(), a, b, &c, d, e, &f, g, h, &i))
}

fn parts(cx: &Context, it: ConvDimensionNumbersAttr) -> [Layout; 3] {
    let kernel = it.kernel_spatial_dimensions(cx).into();
    [
        (it.input_batch_dimension(cx), it.input_feature_dimension(cx), it.input_spatial_dimensions(cx).into()),
        (it.kernel_input_feature_dimension(cx), it.kernel_output_feature_dimension(cx), kernel),
        (it.output_batch_dimension(cx), it.output_feature_dimension(cx), it.output_spatial_dimensions(cx).into()),
    ]
}

/// `None` if the numbers do not name each dimension once.
fn layouts_text(cx: &Context, numbers: ConvDimensionNumbersAttr) -> Option<String> {
    let text = |((first, second, spatial), letters): (Layout, [&str; 2])| {
        let places = [vec![first, second], spatial].concat();
        let label = |at: usize| letters.get(at).map_or_else(|| (at - 2).to_string(), |&letter| letter.into());
        let labels = (0..places.len()).map(|place| places.iter().position(|&other| other == place as i64).map(label));
        Some(labels.collect::<Option<Vec<_>>>()?.join(", "))
    };
    let texts = parts(cx, numbers).into_iter().zip(LETTERS).map(text).collect::<Option<Vec<_>>>()?;
    Some(format!("[{}]x[{}]->[{}]", texts[0], texts[1], texts[2]))
}

impl ConvolutionDimensionsDirective for ConvolutionDimensions {
    fn parse(parser: &mut OpParser<'_>) -> Result<ConvDimensionNumbersAttr> {
        layouts(parser)
    }

    fn print(printer: &mut OpPrinter<'_>, numbers: ConvDimensionNumbersAttr) {
        match layouts_text(printer.context(), numbers) {
            Some(text) => printer.text(&text),
            None => printer.decline(),
        }
    }
}

/// The short form, or `<raw input_batch_dimension = 0, ...>`, which can say any numbers.
impl ConvDimensionNumbersAttrHooks for ConvDimensionNumbersAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("<")?;
        let numbers = if parser.eat("raw") { raw(parser)? } else { layouts(parser)? };
        parser.expect(">").map(|()| numbers)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        let text = layouts_text(cx, self).unwrap_or_else(|| {
            let member = |(names, (first, second, spatial)): (&[&str], Layout)| {
                format!("{} = {first}, {} = {second}, {} = {spatial:?}", names[0], names[1], names[2])
            };
            let names: Vec<_> = AttributeDecl::of(cx, self).parameters().map(|parameter| parameter.name()).collect();
            format!("raw {}", names.chunks(3).zip(parts(cx, self)).map(member).collect::<Vec<_>>().join(", "))
        });
        write!(printer, "<{text}>");
    }
}

fn raw(parser: &mut Parser<'_>) -> Result<ConvDimensionNumbersAttr> {
    let members = parser.list(Delimiter::None, |p| {
        let (name, ()) = (p.keyword()?.to_owned(), p.expect("=")?);
        Ok((name, if p.at("[") { Data::from(integers(p)?) } else { p.integer::<i64>()?.into() }))
    })?;
    let cx = parser.context();
    let kind = AttributeDecl::of(cx, ConvDimensionNumbersAttr::new(cx, 0, 0, &[], 0, 0, &[], 0, 0, &[]));
    let made = kind.make(cx, members.iter().map(|(name, data)| (&**name, data.clone())));
    made.map(ConvDimensionNumbersAttr).map_err(|error| parser.error(error.message()))
}

type Array = Option<DenseArrayAttr>;
type Padding = Option<DenseElementsAttr>;

/// Reads `[[0, 1], [2, 2]]`.
fn padding(parser: &mut Parser<'_>) -> Result<DenseElementsAttr> {
    let pair = |p: &mut Parser<'_>| <[i64; 2]>::try_from(integers(p)?).map_err(|_| p.error("expected two amounts"));
    let (cx, pairs) = (parser.context(), parser.list(Delimiter::Square, pair)?);
    let ty = RankedTensorType::new(cx, &[pairs.len() as i64, 2], Type::I64, None);
    DenseElementsAttr::from_integers(cx, ty, pairs.concat())
}

/// `stride = [2], pad = [[0, 1]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]`, or some of them.
impl WindowAttributesDirective for WindowAttributes {
    fn parse(parser: &mut OpParser<'_>) -> Result<(Array, Padding, Array, Array, Array)> {
        let (cx, mut pad, mut reverse, [mut stride, mut lhs, mut rhs]) = (parser.context(), None, None, [None; 3]);
        let steps = |p: &mut Parser<'_>| integers(p).map(|steps| DenseArrayAttr::new(cx, Type::I64, &steps));
        let flag = |p: &mut Parser<'_>| Ok(i64::from(p.eat("true") || !p.eat("false") && p.integer::<i64>()? != 0));
        while !parser.at("}") {
            let (mark, name, ()) = (parser.mark(), parser.keyword()?, parser.expect("=")?);
            match name {
                "stride" if stride.is_none() => stride = Some(steps(parser)?),
                "pad" if pad.is_none() => pad = Some(padding(parser)?),
                "lhs_dilate" if lhs.is_none() => lhs = Some(steps(parser)?),
                "rhs_dilate" if rhs.is_none() => rhs = Some(steps(parser)?),
                "reverse" if reverse.is_none() => reverse = Some(parser.list(Delimiter::Square, |p| flag(p))?),
                _ => return Err(parser.error_at(mark, format_args!("`{name}` is repeated, or is no part of a window"))),
            }
            if !parser.eat(",") {
                break;
            }
        }
        Ok((stride, pad, lhs, rhs, reverse.map(|flags| DenseArrayAttr::new(cx, Type::I1, &flags))))
    }

    fn print(printer: &mut OpPrinter<'_>, stride: Array, pad: Padding, lhs: Array, rhs: Array, reverse: Array) {
        let cx = printer.context();
        let steps = |name, array: Array| array.map(|array| format!("{name} = {:?}", array.words(cx)));
        let pad = pad.and_then(|pad| pad.integers(cx)?.map(|amount| amount.to_i64()).collect::<Option<Vec<_>>>());
        let pad = pad.map(|pad| format!("pad = {:?}", pad.chunks(2).collect::<Vec<_>>()));
        let reverse = reverse.map(|flags| flags.words(cx).iter().map(|&flag| flag != 0).collect::<Vec<_>>());
        let reverse = reverse.map(|flags| format!("reverse = {flags:?}"));
        let members = [steps("stride", stride), pad, steps("lhs_dilate", lhs), steps("rhs_dilate", rhs), reverse];
        printer.list(members.iter().flatten(), |printer, member| printer.text(member));
    }
}
