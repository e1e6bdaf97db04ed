//! `llvm.call` and `llvm.call_intrinsic`, and operand bundles.

use tomlir::builtin::{ArrayAttr, DenseArrayAttr, StringAttr, SymbolRefAttr};
use tomlir::interfaces::{CallLikeImpl, Callee, ConditionallyInlinableImpl, SymbolUserImpl};
use tomlir::text::{Delimiter, OpParser, OpPrinter, Operand, Parser, Token};
use tomlir::{Builder, Ir, MutableOperands, Op, OpState, Result, SymbolTables, Type, Value};

use super::references::{Referent, referent};
use super::syntax::{
    Parameters, optional_case, parse_typed_operands, print_case, print_parameters, print_result, set_type,
};
use super::*;

impl CallOp {
    /// Builds a call of the function `name`, which has the type `signature`.
    pub fn direct(b: &mut Builder<'_>, name: &str, signature: LLVMFunctionType, arguments: &[Value]) -> Self {
        let call = Self::with_signature(b, signature, arguments);
        call.set_callee(b, Some(name));
        call
    }

    /// Builds a call of the function at `pointer`, which has the type `signature`.
    pub fn indirect(b: &mut Builder<'_>, pointer: Value, signature: LLVMFunctionType, arguments: &[Value]) -> Self {
        Self::with_signature(b, signature, &[&[pointer], arguments].concat())
    }

    fn with_signature(b: &mut Builder<'_>, signature: LLVMFunctionType, operands: &[Value]) -> Self {
        let mut builder = Self::builder(operands, &[]);
        if let Some(result) = signature.result(b) {
            builder = builder.result(result);
        }
        if signature.var_arg(b) {
            builder = builder.var_callee_type(signature);
        }
        builder.build(b)
    }

    /// What it passes: its callee operands, without the pointer of an indirect call.
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        self.callee_operands(ir).get(usize::from(self.callee(ir).is_none())..).unwrap_or_default()
    }

    fn symbol(self, ir: &Ir) -> Option<SymbolRefAttr> {
        self.attribute(ir, "callee")?.cast(ir)
    }

    fn check_against(self, ir: &Ir, callee: LLVMFunctionType) -> Result<()> {
        let (arguments, params) = (self.arguments(ir), callee.params(ir));
        let (found, expected) = (arguments.len(), params.len());
        let fault = if callee.var_arg(ir) && self.var_callee_type(ir).is_none() {
            "missing var_callee_type attribute for vararg call".to_owned()
        } else if !callee.var_arg(ir) && found != expected {
            format!("incorrect number of operands ({found}) for callee (expecting: {expected})")
        } else if found < expected {
            format!("incorrect number of operands ({found}) for varargs callee (expecting at least: {expected})")
        } else if let Some(index) = first_mismatch(ir, arguments, params) {
            format!(
                "operand type mismatch for operand {index}: {}",
                unequal(ir, arguments[index].ty(ir), params[index])
            )
        } else {
            match (self.result_types(ir).next(), callee.result(ir)) {
                (None, Some(_)) => "expected function call to produce a value".to_owned(),
                (Some(_), None) => "calling function with void result must not produce values".to_owned(),
                (Some(own), Some(its)) if own != its => format!("result type mismatch: {}", unequal(ir, own, its)),
                _ => return Ok(()),
            }
        };
        Err(self.error(ir, fault))
    }
}

fn first_mismatch(ir: &Ir, values: &[Value], types: &[Type]) -> Option<usize> {
    values.iter().zip(types).position(|(value, &ty)| value.ty(ir) != ty)
}

fn unequal(ir: &Ir, left: Type, right: Type) -> String {
    format!("'{}' != '{}'", left.display(ir), right.display(ir))
}

impl CallLikeImpl for CallOp {
    fn callee(self, ir: &Ir) -> Callee {
        self.symbol(ir).map_or_else(|| Callee::Value(self.callee_operands(ir)[0]), Callee::Symbol)
    }

    fn arguments_mut(self, ir: &Ir) -> MutableOperands {
        self.callee_operands_mut().skip(usize::from(self.symbol(ir).is_none()))
    }
}

impl ConditionallyInlinableImpl for CallOp {
    /// A bundle says something about the call itself, and a `byval` argument is a copy that the call makes.
    fn can_inline(self, ir: &Ir, _: Op) -> bool {
        self.op_bundle_operands(ir).is_empty() && !functions::copies_an_argument(ir, self.arg_attrs(ir))
    }
}

impl SymbolUserImpl for CallOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let Some(symbol) = self.symbol(ir) else { return Ok(()) };
        let refuse = |what: &str| {
            Err(self.error(ir, format_args!("'{}' does not reference {what}", symbol.leaf(ir).as_str(ir))))
        };
        let ty = match referent(ir, symbols, *self, symbol) {
            Referent::Unknown => return Ok(()),
            Referent::Missing => return refuse("a symbol in the current scope"),
            Referent::Function(function) => function.function_type(ir).into(),
            Referent::IFunc(function) => function.i_func_type(ir),
            _ => return refuse("a valid LLVM function or IFunc"),
        };
        match ty.cast(ir) {
            Some(signature) => self.check_against(ir, signature),
            None => Err(self.error(ir, format_args!("callee does not have a functional type: '{}'", ty.display(ir)))),
        }
    }
}

impl CallOpHooks for CallOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let Some(callee) = self.var_callee_type(ir) else { return Ok(()) };
        let (arguments, params) = (self.arguments(ir), callee.params(ir));
        let fault = if !callee.var_arg(ir) {
            "expected var_callee_type to be a variadic function type".to_owned()
        } else if params.len() > arguments.len() {
            format!("expected var_callee_type to have at most {} parameters", arguments.len())
        } else if let Some(index) = first_mismatch(ir, arguments, params) {
            format!("var_callee_type parameter type mismatch: {}", unequal(ir, params[index], arguments[index].ty(ir)))
        } else {
            match (self.result_types(ir).next(), callee.return_type(ir)) {
                (None, _) if callee.result(ir).is_some() => "expected var_callee_type to return void".to_owned(),
                (Some(own), its) if own != its => {
                    format!("var_callee_type return type mismatch: {}", unequal(ir, its, own))
                }
                _ => return Ok(()),
            }
        };
        Err(self.error(ir, fault))
    }

    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        if let Some(convention) = optional_case(parser, CConv::cases()) {
            state.set_attribute(cx, "CConv", convention.to_attribute(cx));
        }
        if let Some(kind) = optional_case(parser, TailCallKind::cases()) {
            state.set_attribute(cx, "TailCallKind", kind.to_attribute(cx));
        }
        let pointer = if parser.peek() == Token::Value { Some(parser.operand()?) } else { None };
        if pointer.is_none() {
            state.set_attribute(cx, "callee", parser.attribute_of::<SymbolRefAttr>()?);
        }
        let arguments = parser.operands(Delimiter::Paren)?;
        if parser.eat("vararg") {
            parser.expect("(")?;
            set_type(cx, state, "var_callee_type", parser.ty()?);
            parser.expect(")")?;
        }
        parse_rest(parser, state, pointer, &arguments)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        print_case(printer, self.c_conv(ir), CConv::Ccc);
        print_case(printer, self.tail_call_kind(ir), TailCallKind::None);
        printer.text(" ");
        let pointer = self.callee_operands(ir).first().copied().filter(|_| self.symbol(ir).is_none());
        match (self.symbol(ir), pointer) {
            (Some(symbol), _) => printer.attribute(symbol),
            (None, Some(pointer)) => printer.operand(pointer),
            (None, None) => printer.decline(),
        }
        printer.text("(");
        printer.operands(self.arguments(ir));
        printer.text(")");
        if let Some(callee) = self.var_callee_type(ir) {
            printer.text(" vararg(");
            printer.ty(callee);
            printer.text(")");
        }
        let elided = &["callee", "CConv", "TailCallKind", "var_callee_type"];
        print_rest(printer, *self, &self.op_bundle_operands(ir), elided, pointer, self.arguments(ir));
    }
}

impl CallIntrinsicOpHooks for CallIntrinsicOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        if self.intrin(ir).starts_with("llvm.") {
            return Ok(());
        }
        Err(self.error(ir, "intrinsic name must start with 'llvm.'"))
    }

    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let (cx, name) = (parser.context(), parser.string()?);
        state.set_attribute(cx, "intrin", StringAttr::new(cx, &name, None));
        let arguments = parser.operands(Delimiter::Paren)?;
        parse_rest(parser, state, None, &arguments)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        printer.text(" ");
        match self.attribute(ir, "intrin").and_then(|name| name.cast::<StringAttr>(ir)) {
            Some(name) if name.ty(ir).is_none() => printer.string(name.bytes(ir)),
            _ => printer.decline(),
        }
        printer.text("(");
        printer.operands(self.args(ir));
        printer.text(")");
        print_rest(printer, *self, &self.op_bundle_operands(ir), &["intrin"], None, self.args(ir));
    }
}

/// Reads what both kinds of call end in: the bundles, the attributes and the types.
fn parse_rest(
    parser: &mut OpParser<'_>,
    state: &mut OpState,
    pointer: Option<Operand>,
    arguments: &[Operand],
) -> Result<()> {
    let cx = parser.context();
    let (bundles, bundle_types, tags) = if parser.at("[") { OpBundles::parse(parser)? } else { Default::default() };
    let sizes: Vec<_> = bundles.iter().map(|bundle| bundle.len() as i64).collect();
    state.set_attribute(cx, "op_bundle_sizes", DenseArrayAttr::new(cx, Type::I32, &sizes));
    if let Some(tags) = tags {
        state.set_attribute(cx, "op_bundle_tags", tags);
    }
    parser.attr_dict(state)?;
    parser.expect(":")?;
    let start = parser.mark();
    if let Some(pointer) = pointer {
        let ty = parser.ty()?;
        if !parser.eat(",") {
            return Err(parser.error_at(start, "expected indirect call to have 2 trailing types"));
        }
        parser.add_operands(state, &[pointer], ty)?;
    }
    if !parser.at("(") {
        return Err(parser.error_at(start, "expected trailing function type"));
    }
    let inputs = Parameters::parse(parser)?;
    parser.expect("->")?;
    let results = Parameters::parse(parser)?;
    match results.types[..] {
        [_, _, ..] => return Err(parser.error_at(start, "expected function with 0 or 1 result")),
        [ty] if ty.is::<LLVMVoidType>(cx) => return Err(parser.error_at(start, "expected a non-void result type")),
        _ => state.add_result_types(results.types.iter().copied()),
    };
    inputs.store(cx, state, "arg_attrs");
    results.store(cx, state, "res_attrs");
    parser.add_typed_operands(state, arguments, &inputs.types)?;
    state.set_operand_group_sizes(cx, &[state.operands().len(), bundle_types.len()]);
    parser.add_typed_operands(state, &bundles.concat(), &bundle_types)
}

fn print_rest(
    printer: &mut OpPrinter<'_>,
    call: Op,
    bundles: &[&[Value]],
    elided: &[&str],
    pointer: Option<Value>,
    arguments: &[Value],
) {
    let ir = printer.ir();
    let array = |name| call.attribute(ir, name).and_then(|array| array.cast::<ArrayAttr>(ir));
    if array("op_bundle_tags").is_some() {
        printer.text(" ");
        OpBundles::print(printer, bundles, &[], array("op_bundle_tags"));
    }
    let mut elided = [elided, &["op_bundle_sizes", "op_bundle_tags", "arg_attrs", "res_attrs"]].concat();
    if call.attribute(ir, "fastmathFlags") == Some(FastmathFlags::NONE.to_attribute(ir)) {
        elided.push("fastmathFlags");
    }
    printer.attr_dict(call, &elided);
    printer.text(" : ");
    if let Some(pointer) = pointer {
        printer.ty(pointer.ty(ir));
        printer.text(", ");
    }
    printer.text("(");
    let types: Vec<_> = arguments.iter().map(|argument| argument.ty(ir)).collect();
    print_parameters(printer, &types, array("arg_attrs"));
    printer.text(")");
    print_result(printer, call.result_types(ir).next(), array("res_attrs"));
}

impl OpBundlesDirective for OpBundles {
    fn is_next(parser: &mut Parser<'_>) -> bool {
        parser.at("[")
    }

    fn parse(parser: &mut OpParser<'_>) -> Result<(Vec<Vec<Operand>>, Vec<Type>, Option<ArrayAttr>)> {
        let (cx, mut types, mut tags) = (parser.context(), Vec::new(), Vec::new());
        let bundles = parser.list(Delimiter::Square, |parser| {
            tags.push(StringAttr::new(cx, &parser.string()?, None).into());
            parse_typed_operands(parser, &mut types)
        })?;
        Ok((bundles, types, (!tags.is_empty()).then(|| ArrayAttr::new(cx, &tags))))
    }

    fn print(printer: &mut OpPrinter<'_>, bundles: &[&[Value]], _: &[Type], tags: Option<ArrayAttr>) {
        let cx = printer.context();
        let tags = tags.map_or(&[][..], |tags| tags.elements(cx));
        // The text can say neither that an empty list is there, nor that a tag has a type.
        if tags.is_empty() || !tags.iter().all(|tag| tag.cast::<StringAttr>(cx).is_some_and(|tag| tag.ty(cx).is_none()))
        {
            return printer.decline();
        }
        printer.text("[");
        printer.list(tags.iter().zip(bundles), |printer, (&tag, operands)| {
            printer.attribute(tag);
            printer.text("(");
            if !operands.is_empty() {
                printer.operands(operands);
                printer.text(" : ");
                printer.types_of(operands);
            }
            printer.text(")");
        });
        printer.text("]");
    }
}
