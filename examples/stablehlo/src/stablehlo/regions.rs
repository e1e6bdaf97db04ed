//! The syntax of `while` and `reduce`, which name the arguments of their regions in ways of their own.

use super::*;

/// `(%x = %a) : tensor<f32> cond { ... } do { ... }`, where both regions call their argument `%x`.
impl WhileOpHooks for WhileOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let (names, operands) = parser.assignments()?;
        let types = if names.is_empty() { Vec::new() } else { after(parser, ":", Parser::types)? };
        parser.add_typed_operands(state, &operands, &types)?;
        parser.attr_dict_with_keyword(state.add_result_types(types.iter().copied()))?;
        let arguments: Vec<_> = names.iter().zip(types).map(|(name, ty)| name.with_type(ty)).collect();
        for keyword in ["cond", "do"] {
            parser.expect(keyword)?;
            state.add_region(parser.region(&arguments)?);
        }
        Ok(())
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        let (cond, body, operands) = (self.cond(ir), self.body(ir), self.operand(ir));
        let is_alike = |values: &[Value]| values.iter().map(|value| value.ty(ir)).eq(self.operand_types(ir));
        if ![self.results(ir), cond.arguments(ir), body.arguments(ir)].into_iter().all(is_alike) {
            return printer.decline();
        }
        printer.assignments(cond.arguments(ir), operands);
        printer.text(if operands.is_empty() { "" } else { " : " });
        printer.types_of(operands);
        printer.attr_dict_with_keyword(self, &[]);
        printer.newline();
        for (keyword, region) in [("cond ", cond), (" do ", body)] {
            printer.text(keyword);
            printer.region(region, Elide::Arguments);
        }
    }

    fn argument_name(self, _: &Ir, _: Value, name: &mut String) {
        *name += "iterArg";
    }
}

/// The type that `applies` computes in: a scalar of the first input.
fn scalar(ir: &Ir, input: Value) -> Result<Type> {
    RankedTensorType::try_new(ir, &[], input.ty(ir).element_type_or_self(ir), None).map(Type::from)
}

/// The region that `applies NAME` stands for.
fn applying(ir: &mut Ir, name: OpName, reduce: &OpState) -> Result<Region> {
    let (region, location, ty) = (Region::new(ir), reduce.location(), scalar(ir, reduce.operands()[0])?);
    let (block, mut state) = (region.add_block(ir), OpState::new(ir, name, location));
    state.add_operands([(); 2].map(|()| block.add_argument(ir, ty, location))).add_result_types([ty]);
    let b = &mut Builder::at(ir, tomlir::InsertPoint::End(block));
    b.set_location(location);
    let combined = b.create(&mut state).results(b)[0];
    ReturnOp::build(b, &[combined]);
    Ok(region)
}

/// The op of the body, if `applies` says all that there is to say of it.
fn applied(ir: &Ir, reduce: ReduceOp) -> Option<Op> {
    let (&[input], block) = (reduce.inputs(ir), reduce.body(ir).entry(ir)?) else { return None };
    let (op, last, ty) = (block.first_op(ir)?, block.last_op(ir)?, scalar(ir, input).ok()?);
    let is_plain = [op, last].iter().all(|op| op.discardable_attributes(ir).entries(ir).is_empty());
    let is_wired = op.operands(ir) == block.arguments(ir) && last.operands(ir) == op.results(ir);
    let is_alone = block.ops(ir).count() == 2 && op.name(ir).dialect(ir) == "stablehlo";
    let is_typed = op.operand_types(ir).chain(op.result_types(ir)).all(|it| it == ty);
    (is_alone && is_wired && is_typed && op.has_trait::<Commutative>(ir) && is_plain).then_some(op)
}

/// `(%x init: %zero) applies stablehlo.add across dimensions = [0] : TYPE`. In place of `applies`, the body can
/// follow as `reducer(%a: T, %b: T) { ... }`, with a pair of arguments for each input.
impl ReduceOpHooks for ReduceOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let pairs = parser.list(Delimiter::None, |p| read_pair(p, "init :", OpParser::operand))?;
        let name = if parser.eat("applies") { Some(OpName::new(cx, parser.keyword()?)) } else { None };
        if name.is_some_and(|name| pairs.len() > 1 || !name.has_trait::<Commutative>(cx)) {
            return Err(parser.error_at(parser.name_mark(), "`applies` needs one input, and a commutative op"));
        }
        let dimensions = DenseArrayAttr::new(cx, Type::I64, &after(parser, "across dimensions =", integers)?);
        parser.attr_dict(state.set_attribute(cx, "dimensions", dimensions))?;
        let ty: FunctionType = after(parser, ":", Parser::type_of)?;
        parser.add_typed_operands(state, &columns(&pairs), ty.inputs(cx))?;
        let body = if let Some(name) = name {
            applying(parser.ir_mut(), name, state)?
        } else {
            let ((), mut pairs) = (parser.expect("reducer")?, Vec::new());
            while parser.at("(") {
                pairs.push(read_pair(parser, ",", OpParser::typed_argument)?);
            }
            parser.region(&columns(&pairs))?
        };
        state.add_region(body).add_result_types(ty.results(cx).iter().copied());
        Ok(())
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        let (applied, arguments) = (applied(ir, self), self.body(ir).arguments(ir));
        printer.list(self.inputs(ir).iter().zip(self.init_values(ir)), |printer, (&input, &initial)| {
            write_pair(printer, " init: ", [input, initial], OpPrinter::operand);
        });
        applied.iter().for_each(|op| write!(printer, " applies {}", op.name(ir).as_str(ir)));
        write!(printer, " across dimensions = {:?}", self.dimensions(ir));
        printer.attr_dict(self, &["dimensions"]);
        printer.text(" : ");
        printer.function_type(self.operand_types(ir), self.result_types(ir));
        if applied.is_none() {
            printer.newline();
            printer.text(" reducer");
            for (&first, &second) in arguments.iter().zip(&arguments[arguments.len() / 2..]) {
                write_pair(printer, ", ", [first, second], OpPrinter::typed_argument);
                printer.text(" ");
            }
            printer.text(" ");
            printer.region(self.body(ir), Elide::Arguments);
        }
    }
}

/// The first of each pair, and then the second of each.
fn columns<T: Copy>(pairs: &[[T; 2]]) -> Vec<T> {
    (0..2).flat_map(|column| pairs.iter().map(move |pair| pair[column])).collect()
}

/// Reads `(first BETWEEN second)`.
fn read_pair<'a, T>(p: &mut OpParser<'a>, between: &str, read: fn(&mut OpParser<'a>) -> Result<T>) -> Result<[T; 2]> {
    let mut item = |before| after(p, before, |_| Ok(())).and_then(|()| read(p));
    let pair = [item("(")?, item(between)?];
    p.expect(")").map(|()| pair)
}

fn write_pair<'a>(p: &mut OpPrinter<'a>, between: &str, values: [Value; 2], write: fn(&mut OpPrinter<'a>, Value)) {
    for (before, value) in ["(", between].into_iter().zip(values) {
        p.text(before);
        write(p, value);
    }
    p.text(")");
}
