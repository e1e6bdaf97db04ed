//! Rules in a compiled dialect: its builders, its types, and a derived op.

use tomlir::builtin::RankedTensorType;
use tomlir::{Builder, InsertPoint, Type};

use super::{printed, read, refusal};
use crate::support::{ir_with, module_with};

mod nd {
    use tomlir::{Op, Value};

    tomlir::dialect!(
        spec = r#"
        dialect.name = "nd"

        [traits.Even]
        on = "attribute"
        checks = ["count % 2 == 0"]

        [attributes.pairs]
        parameters = ["count: u32"]
        traits = ["Even"]

        [types.chain]
        parameters = ["length: i64", "rest: Optional<ChainType>"]
        checks = [{ rule = "length == (rest.length + 1 if present(rest) else 1)", message = "is not {length} long" }]

        [attributes.rank]
        parameters = ["rank: u32"]
        interfaces = ["VerifiableTensorEncoding"]

        [functions.without]
        parameters = ["list", "position"]
        rule = "[list[at] for at in range(len(list)) if at != position]"

        [ops.sum]
        operands = ["input: AnyType"]
        attributes = ["axis: I64ElementsAttr"]
        results = [{ name = "output", is = "AnyTensor", type = "with_shape(input, kept)" }]
        let = ["kept = without(cast(input, RankedTensorType).shape, elements(axis)[0])"]
        format = "$input attr-dict `:` type($input)"

        [directives.Axis]
        parameters = ["axis"]
        format = "`along` $axis"

        [ops.drop]
        operands = ["input: AnyTensor"]
        attributes = ["axis: I64Attr"]
        results = [{ name = "output", is = "AnyTensor", type = """
            with_shape(input, [shape(input)[d] for d in range(rank(input)) if d != axis] + [shape(input)[axis]][:0])
        """ }]
        checks = [{ rule = "axis in range(rank(input))", message = "has no axis {axis}" }]
        format = "$input custom<Axis>($axis) attr-dict `:` type($input)"

        [ops.unstack]
        operands = ["input: AnyRankedTensor"]
        results = [{ name = "rows", is = "Variadic<AnyType>", type = "[element_type(input) for _ in range(shape(input)[0])]" }]
        format = "$input attr-dict `:` type($input)"
        "#,
        ops = [FlattenOp]
    );

    impl tomlir::interfaces::VerifiableTensorEncodingImpl for RankAttr {
        fn verify_encoding(self, cx: &tomlir::Context, shape: &[i64], _: tomlir::Type) -> tomlir::Result<()> {
            let fits = shape.len() == self.rank(cx) as usize;
            if fits { Ok(()) } else { Err(tomlir::Diagnostic::error("is of another rank")) }
        }
    }

    #[derive(Op)]
    #[op(
        checks = [Check { rule: "rank(input) > times", message: "needs more than {times} dimensions" }],
        format = "$input custom<Axis>($times) attr-dict `:` type($input)"
    )]
    struct Flatten {
        #[operand("AnyRankedTensor")]
        input: Value,
        times: i64,
        #[result(type = "with_shape(input, [product(shape(input))])")]
        output: Value,
    }
}

tomlir::dialect_tests!(nd);

fn function(ty: &str, body: &str) -> String {
    format!("func.func @f(%arg0: {ty}) {{\n{body}\nreturn\n}}")
}

#[test]
fn the_parser_computes_types() {
    for (ty, op, result) in [
        ("tensor<2x?x4xf32>", "nd.drop %arg0 along 2", "tensor<2x?xf32>"),
        ("tensor<*xf32>", "nd.drop %arg0 along 2", "tensor<*xf32>"),
        ("tensor<2x3xf32>", "nd.flatten %arg0 along 1", "tensor<6xf32>"),
    ] {
        let text = function(ty, &format!("%0 = {op} : {ty}\n\"u.use\"(%0) : ({result}) -> ()"));
        assert!(printed(nd::DIALECT, &text).contains(&format!("{op} : {ty}")));
    }
    read(nd::DIALECT, &function("tensor<3xi8>", "%0:3 = nd.unstack %arg0 : tensor<3xi8>")).unwrap();
}

#[test]
fn a_type_that_cannot_be_computed_gets_the_best_reason() {
    for (ty, op, reason) in [
        ("tensor<2xf32>", "nd.drop %arg0 along 5", "'nd.drop' op has no axis 5"),
        ("f32", "nd.drop %arg0 along 0", "'nd.drop' op 'input' must be tensor of any type values, but got 'f32'"),
        ("tensor<2xf32>", "nd.flatten %arg0 along 1", "'nd.flatten' op needs more than 1 dimensions"),
        ("tensor<?xf32>", "nd.unstack %arg0", "'nd.unstack' op cannot infer the type of 'rows'"),
        (
            "tensor<99999999999xf32>",
            "nd.unstack %arg0",
            "'nd.unstack' op cannot infer the type of 'rows': the rule takes too many steps",
        ),
    ] {
        assert_eq!(refusal(nd::DIALECT, &function(ty, &format!("%0 = {op} : {ty}"))), reason);
    }
}

#[test]
fn a_vaguer_type_is_valid_and_is_not_lost() {
    let with = |result| {
        function("tensor<2x3xf32>", &format!("%0 = \"nd.drop\"(%arg0) <{{axis = 0}}> : (tensor<2x3xf32>) -> {result}"))
    };
    assert!(printed(nd::DIALECT, &with("tensor<3xf32>")).contains("nd.drop %arg0 along 0"));
    for vague in ["tensor<?xf32>", "tensor<*xf32>"] {
        assert!(printed(nd::DIALECT, &with(vague)).contains(&format!("(tensor<2x3xf32>) -> {vague}")));
    }
    for wrong in ["tensor<2xf32>", "tensor<?x?xf32>", "tensor<?xi8>"] {
        let expected = format!("'nd.drop' op the type of 'output' must be 'tensor<3xf32>', but is '{wrong}'");
        assert_eq!(refusal(nd::DIALECT, &with(wrong)), expected);
    }
}

#[test]
fn a_builder_computes_types_and_leaves_the_error_to_the_verifier() {
    let mut ir = ir_with(&[nd::DIALECT]);
    let ty = RankedTensorType::new(&ir, &[2, 3], Type::F32, None).into();
    let (module, body, [input]) = module_with(&mut ir, [ty]);
    let b = &mut Builder::at(&mut ir, InsertPoint::End(body));
    let dropped = nd::DropOp::build(b, input, 0).output(b);
    assert_eq!(dropped.ty(b).display(b).to_string(), "tensor<3xf32>");
    module.verify(b).unwrap();

    nd::DropOp::build(b, input, 7);
    assert_eq!(module.verify(b).unwrap_err().message(), "'nd.drop' op has no axis 7");
}

#[test]
fn a_pass_can_infer_the_shapes_of_any_op() {
    let body = r#"%0 = "nd.drop"(%arg0) <{axis = 0}> : (tensor<2x3x4xf32>) -> tensor<*xf32>
        %1 = nd.drop %0 along 1 : tensor<*xf32>"#;
    let (mut ir, module) = read(nd::DIALECT, &function("tensor<2x3x4xf32>", body)).unwrap();
    for op in module.walk(&ir).collect::<Vec<_>>() {
        for (result, ty) in op.results(&ir).to_vec().into_iter().zip(op.infer_result_types(&ir).unwrap()) {
            result.set_type(&mut ir, ty);
        }
    }
    module.verify(&ir).unwrap();
    let last = module.walk(&ir).filter_map(|op| ir.cast::<nd::DropOp>(op)).last().unwrap();
    assert_eq!(last.output(&ir).ty(&ir).display(&ir).to_string(), "tensor<3xf32>");

    last.set_axis(&mut ir, 2);
    assert_eq!(last.infer_result_types(&ir).unwrap_err().message(), "'nd.drop' op has no axis 2");
}

#[test]
fn types_and_attributes_have_checks() {
    let ir = ir_with(&[nd::DIALECT]);
    let one = nd::ChainType::new(&ir, 1, None);
    assert!(nd::ChainType::try_new(&ir, 2, Some(one)).is_ok());
    assert_eq!(nd::ChainType::try_new(&ir, 3, Some(one)).unwrap_err().message(), "is not 3 long");
    assert_eq!(nd::PairsAttr::try_new(&ir, 3).unwrap_err().message(), "failed to verify that count % 2 == 0");
}

#[test]
fn functions_and_names_are_compiled() {
    let text = "func.func @f(%x: tensor<2x3xf32>) -> tensor<2xf32> {
        %y = nd.sum %x {axis = dense<1> : tensor<1xi64>} : tensor<2x3xf32>
        return %y : tensor<2xf32>
    }";
    assert!(printed(nd::DIALECT, text).contains("return %0 : tensor<2xf32>"));
}

#[test]
fn an_encoding_can_refuse_its_tensor() {
    let text = "func.func private @f(tensor<4xf32, #nd.rank<1>>)";
    assert!(printed(nd::DIALECT, text).contains(text));
    assert_eq!(refusal(nd::DIALECT, &text.replace("<1>", "<2>")), "is of another rank");
}
