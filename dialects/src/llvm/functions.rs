//! `llvm.func` and `llvm.return`.

use std::collections::HashSet;

use tomlir::builtin::{ArrayAttr, DictionaryAttr, FunctionType, IntegerAttr, IntegerType, StringAttr, TypeAttr};
use tomlir::interfaces::{CallableImpl, ConditionallyInlinableImpl, FunctionLikeImpl};
use tomlir::text::{Argument, Delimiter, Elide, OpParser, OpPrinter, Token};
use tomlir::{Attribute, Builder, Context, Diagnostic, Ir, NamedAttribute, Op, OpState, Result, Type, Value};

use super::syntax::*;
use super::types::is_compatible;
use super::*;

impl LLVMFuncOp {
    /// Builds a function with a body. `body` gets a builder inside it, and the arguments.
    pub fn define(
        b: &mut Builder<'_>,
        name: &str,
        signature: LLVMFunctionType,
        body: impl FnOnce(&mut Builder<'_>, &[Value]),
    ) -> Self {
        let params = signature.params(b).to_vec();
        Self::builder(name, signature).body(&params, body).build(b)
    }

    /// Whether it has no body.
    pub fn is_external(self, ir: &Ir) -> bool {
        self.body(ir).is_empty(ir)
    }

    /// The arguments of its body. An external function has none.
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir)
    }

    pub(super) fn block_tags(self, ir: &Ir) -> impl Iterator<Item = BlockTagOp> {
        self.body(ir).blocks(ir).flat_map(|block| block.ops(ir)).filter_map(|op| ir.cast(op))
    }
}

impl CallableImpl for LLVMFuncOp {
    fn signature(self, ir: &Ir) -> FunctionType {
        self.function_type(ir).to_builtin(ir)
    }
}

impl FunctionLikeImpl for LLVMFuncOp {
    fn store_signature(self, ir: &mut Ir, signature: FunctionType) -> Result<()> {
        let (results, var_arg) = (signature.results(ir), self.function_type(ir).var_arg(ir));
        if results.len() > 1 {
            return Err(self.error(ir, "cannot have more than one result"));
        }
        let ty = LLVMFunctionType::returning(ir, results.first().copied(), signature.inputs(ir), var_arg)
            .map_err(|error| self.error(ir, error.message()))?;
        self.set_function_type(ir, ty);
        Ok(())
    }
}

fn each_dictionary(ir: &Ir, array: Option<ArrayAttr>) -> impl Iterator<Item = DictionaryAttr> {
    array.into_iter().flat_map(|array| array.elements(ir)).filter_map(|element| element.cast(ir))
}

/// Whether the callee gets memory of its own for an argument, in place of what the caller points to.
pub(super) fn copies_an_argument(ir: &Ir, arg_attrs: Option<ArrayAttr>) -> bool {
    let names = ["llvm.byval", "llvm.inalloca", "llvm.preallocated"];
    each_dictionary(ir, arg_attrs).any(|attributes| names.iter().any(|name| attributes.get(ir, name).is_some()))
}

impl ConditionallyInlinableImpl for LLVMFuncOp {
    fn can_inline(self, ir: &Ir, call: Op) -> bool {
        let forbids = |name: StringAttr| {
            matches!(
                name.as_str(ir),
                "noinline" | "noduplicate" | "presplitcoroutine" | "returns_twice" | "strictfp" | "naked"
            )
        };
        let mut passed = self.passthrough(ir).into_iter().flat_map(|array| array.elements(ir));
        // An `alloca` keeps its room until the function returns, so in a caller's loop the stack would grow.
        let runs_once = call.parent_op(ir).is_some_and(|caller| caller.is::<Self>(ir))
            && call.parent_block(ir) == call.parent_region(ir).and_then(|body| body.entry(ir));
        let stays = |op: Op| op.is::<BlockTagOp>(ir) || (!runs_once && op.is::<AllocaOp>(ir));
        !self.function_type(ir).var_arg(ir)
            && self.personality(ir).is_none()
            && self.garbage_collector(ir).is_none()
            && !copies_an_argument(ir, self.arg_attrs(ir))
            && !passed.any(|attribute| attribute.cast(ir).is_some_and(forbids))
            && !self.body(ir).walk(ir).any(stays)
    }
}

/// Checks one of LLVM's attributes of an argument or a result, whose type is `ty`.
fn check_parameter_attribute(
    ir: &Ir,
    function: Op,
    ty: Type,
    attribute: NamedAttribute,
    is_result: bool,
) -> Result<()> {
    let (name, value) = (attribute.name.as_str(ir), attribute.value);
    let refuse = |fault: &str| Err(Diagnostic::error(format_args!("{name:?} {fault}")).at_op(ir, function));
    let unit = (value == Attribute::UNIT, "should be a unit attribute");
    let any = (true, "");
    let pointer = (ty.is::<LLVMPointerType>(ir), "attribute attached to non-pointer LLVM type");
    let integer = (ty.is::<IntegerType>(ir), "attribute attached to non-integer LLVM type");
    let number = (value.is::<IntegerAttr>(ir), "should be an integer attribute");
    let of_type = (value.is::<TypeAttr>(ir), "should be a type attribute");
    let (demands, is_for_results) = match name.strip_prefix("llvm.").unwrap_or_default() {
        "noalias" | "nonnull" => ([unit, pointer], true),
        "readonly" | "readnone" | "writeonly" | "nest" | "nocapture" | "nofree" | "allocptr" => {
            ([unit, pointer], false)
        }
        "sret" | "byval" | "byref" | "inalloca" | "preallocated" => ([of_type, pointer], false),
        "elementtype" => ([of_type, pointer], true),
        "signext" | "zeroext" => ([unit, integer], true),
        "allocalign" => ([unit, integer], false),
        "align" | "dereferenceable" | "dereferenceable_or_null" => ([number, pointer], true),
        "alignstack" => ([number, any], false),
        "noundef" | "inreg" => ([unit, any], true),
        "returned" => ([unit, any], false),
        _ => return Ok(()),
    };
    if is_result && !is_for_results {
        return refuse("is not a valid result attribute");
    }
    demands.into_iter().find(|demand| !demand.0).map_or(Ok(()), |demand| refuse(demand.1))
}

impl LLVMFuncOpHooks for LLVMFuncOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let ty = self.function_type(ir);
        let sides = [(self.arg_attrs(ir), ty.params(ir), false), (self.res_attrs(ir), &[ty.return_type(ir)], true)];
        for (array, types, is_result) in sides {
            for (attributes, &ty) in each_dictionary(ir, array).zip(types) {
                for &attribute in attributes.entries(ir) {
                    check_parameter_attribute(ir, *self, ty, attribute, is_result)?;
                }
            }
        }
        let mut seen = HashSet::new();
        let Some(tag) = self.block_tags(ir).find(|tag| !seen.insert(tag.tag(ir))) else { return Ok(()) };
        let message = format_args!("duplicate block tag '{}' in the same function: ", tag.tag(ir).id(ir));
        Err(Diagnostic::error(message).at_op(ir, tag))
    }

    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let keywords = [
            ("linkage", optional_case(parser, Linkage::cases()).map(|case| case.to_attribute(cx))),
            ("visibility_", optional_case(parser, Visibility::cases()).map(|case| case.to_attribute(cx))),
            ("unnamed_addr", optional_case(parser, UnnamedAddr::cases()).map(|case| case.to_attribute(cx))),
            ("CConv", optional_case(parser, CConv::cases()).map(|case| case.to_attribute(cx))),
        ];
        set_given(cx, state, &keywords);
        let arguments = parse_signature(parser, state)?;
        if parser.eat("vscale_range") {
            let start = parser.mark();
            let [min, max] = parser.list(Delimiter::Paren, |parser| parser.integer::<i32>())?[..] else {
                return Err(parser.error_at(start, "expected the least and the greatest factor"));
            };
            let [min, max] = [min, max].map(|bound| IntegerAttr::new(cx, Type::I32, bound));
            state.set_attribute(cx, "vscale_range", VScaleRangeAttr::new(cx, min, max));
        }
        parse_comdat(parser, state)?;
        parser.attr_dict_with_keyword(state)?;
        imply(cx, state, "unnamed_addr", UnnamedAddr::None.to_attribute(cx));
        // MLIR lets a declaration name its arguments.
        let body = if parser.at("{") { parser.region(&arguments)? } else { parser.optional_region(&[])? };
        state.add_region(body);
        Ok(())
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        print_case(printer, self.linkage(ir), Linkage::External);
        print_case(printer, self.visibility(ir), Visibility::Default);
        print_case(printer, self.unnamed_addr(ir), UnnamedAddr::None);
        print_case(printer, self.c_conv(ir), CConv::Ccc);
        print_signature(printer, self);
        if let Some(range) = self.vscale_range(ir) {
            if [range.min_range(ir), range.max_range(ir)].iter().any(|bound| bound.ty(ir) != Type::I32) {
                return printer.decline();
            }
            write!(printer, " vscale_range({}, {})", range.min_range(ir).value(ir), range.max_range(ir).value(ir));
        }
        print_comdat(printer, self.comdat(ir));
        let keywords = ["linkage", "visibility_", "unnamed_addr", "CConv", "vscale_range", "comdat"];
        let signature = ["sym_name", "function_type", "arg_attrs", "res_attrs"];
        printer.attr_dict_with_keyword(self, &[&keywords[..], &signature].concat());
        if !self.is_external(ir) {
            printer.text(" ");
            printer.region(self.body(ir), Elide::Arguments);
        }
    }
}

/// Reads `@name(%a: i32, ...) -> f32`, and gives the arguments if they have names. Either all have, or none has.
fn parse_signature(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<Vec<Argument>> {
    let (cx, start) = (parser.context(), parser.mark());
    parse_symbol_name(parser, state)?;
    let (mut inputs, mut arguments, mut var_arg) = (Parameters::default(), Vec::new(), false);
    parser.list(Delimiter::Paren, |parser| {
        if var_arg {
            return Err(parser.error("variadic arguments must be in the end of the argument list"));
        } else if parser.eat("...") {
            var_arg = true;
        } else if parser.peek() == Token::Value {
            if arguments.len() < inputs.types.len() {
                return Err(parser.error("expected type instead of SSA identifier"));
            }
            let (argument, attributes) = parser.argument_with_attributes()?;
            inputs.push(argument.ty, attributes);
            arguments.push(argument);
        } else if arguments.is_empty() {
            inputs.parse_one(parser)?;
            // With no argument to have it, a location is read and dropped.
            if parser.at("loc") {
                parser.attribute()?;
            }
        } else {
            return Err(parser.error("expected SSA identifier"));
        }
        Ok(())
    })?;
    let results = if parser.eat("->") { Parameters::parse(parser)? } else { Parameters::default() };
    let refuse =
        |expected: &str| parser.error_at(start, format_args!("failed to construct function type: expected {expected}"));
    if results.types.len() > 1 {
        return Err(refuse("zero or one function result"));
    } else if !inputs.types.iter().all(|&ty| is_compatible(cx, ty)) {
        return Err(refuse("LLVM type for function arguments"));
    } else if !results.types.iter().all(|&ty| is_compatible(cx, ty)) {
        return Err(refuse("LLVM type for function results"));
    }
    let ty = LLVMFunctionType::returning(cx, results.types.first().copied(), &inputs.types, var_arg);
    set_type(cx, state, "function_type", ty.map_err(|error| parser.error_at(start, error.message()))?);
    inputs.store(cx, state, "arg_attrs");
    results.store(cx, state, "res_attrs");
    Ok(arguments)
}

fn print_signature(printer: &mut OpPrinter<'_>, function: LLVMFuncOp) {
    let ir = printer.ir();
    let (ty, arguments) = (function.function_type(ir), function.arguments(ir));
    if !is_compatible(ir, ty.into()) {
        return printer.decline();
    }
    print_symbol_name(printer, *function);
    printer.text("(");
    if function.is_external(ir) {
        print_parameters(printer, ty.params(ir), function.arg_attrs(ir));
    } else {
        let dictionaries = dictionaries(printer, function.arg_attrs(ir), arguments.len());
        printer.list(arguments.iter().zip(dictionaries), |printer, (&argument, attributes)| {
            printer.argument_with_attributes(argument, attributes);
        });
    }
    if ty.var_arg(ir) {
        printer.text(if ty.params(ir).is_empty() { "..." } else { ", ..." });
    }
    printer.text(")");
    if ty.result(ir).is_some() || function.res_attrs(ir).is_some() {
        print_result(printer, ty.result(ir), function.res_attrs(ir));
    }
}

impl TargetFeaturesAttrHooks for TargetFeaturesAttr {
    fn verify(cx: &Context, features: &[Attribute]) -> Result<()> {
        let fault = |feature: StringAttr| match feature.bytes(cx) {
            [] => Some("can not be null or empty"),
            [b'+' | b'-', name @ ..] => name.contains(&b',').then_some("can not contain ','"),
            _ => Some("must start with '+' or '-'"),
        };
        let first = features.iter().find_map(|feature| fault(feature.cast(cx)?));
        first.map_or(Ok(()), |fault| Err(Diagnostic::error(format_args!("target features {fault}"))))
    }
}

impl ReturnOpHooks for ReturnOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let Some(function) = self.ancestors(ir).find_map(|op| ir.cast::<LLVMFuncOp>(op)) else { return Ok(()) };
        let fault = match (self.operand_types(ir).next(), function.function_type(ir).result(ir)) {
            (found, expected) if found == expected => return Ok(()),
            (_, None) => "expected no operands",
            (None, _) => "expected 1 operand",
            _ => "mismatching result types",
        };
        Err(self.error(ir, fault).note_at(ir, function.location(ir), "when returning from function"))
    }
}
