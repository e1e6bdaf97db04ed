//! Changing shapes, dense elements, callees and signatures, and holding interned data across an edit.

use tomlir::builtin::{DYNAMIC, DenseElementsAttr, FunctionType, SymbolRefAttr};
use tomlir::interfaces::{CallLike, Callee, FunctionLike, ShapedType};
use tomlir::{Attribute, Builder, Ir, Op, OpView, Result, Type};
use tomlir_dialects::{func, memref};

use crate::support::{ir_with, parse};

mod own {
    use tomlir::interfaces::{CallLikeImpl, Callee, ShapedTypeImpl};
    use tomlir::{Context, Ir, MutableOperands, Result, Type};

    tomlir::dialect!(
        spec = r#"
        dialect.name = "own"

        [types.tiled]
        parameters = ["tile: List<i64>", "sizes: List<i64>"]
        format = "`<` `[` $tile `]` `[` $sizes `]` `>`"
        interfaces = ["ShapedType"]

        [types.pair]
        interfaces = ["ShapedType"]

        [ops.call]
        attributes = ["fallback: SymbolRefAttr", "target: SymbolRefAttr"]
        interfaces = ["CallLike"]

        [ops.apply]
        operands = ["argument: AnyType", "function: AnyType"]
        interfaces = ["CallLike"]
        "#
    );

    macro_rules! shaped {
        ($kind:ident, |$ty:pat_param, $cx:pat_param| $shape:expr) => {
            impl ShapedTypeImpl for $kind {
                fn element_type(self, _: &Context) -> Type {
                    Type::F32
                }

                fn shape(self, $cx: &Context) -> Option<&[i64]> {
                    let $ty = self;
                    Some($shape)
                }

                fn with_element_type(self, _: &Context, _: Type) -> Result<Type> {
                    Err(tomlir::Diagnostic::error("its elements are fixed"))
                }
            }
        };
    }
    shaped!(TiledType, |ty, cx| ty.sizes(cx));
    shaped!(PairType, |_, _| &[2]);

    impl CallLikeImpl for CallOp {
        fn callee(self, ir: &Ir) -> Callee {
            Callee::Symbol(self.target(ir))
        }

        fn arguments_mut(self, _: &Ir) -> MutableOperands {
            MutableOperands::empty(self)
        }
    }

    impl CallLikeImpl for ApplyOp {
        fn callee(self, ir: &Ir) -> Callee {
            Callee::Value(self.function(ir))
        }

        fn arguments_mut(self, _: &Ir) -> MutableOperands {
            MutableOperands::all(*self).skip(1)
        }
    }
}

fn read(text: &str) -> (Ir, Op) {
    let mut ir = ir_with(&[own::DIALECT]);
    let root = parse(&mut ir, text).unwrap();
    (ir, root)
}

fn first<T: OpView>(ir: &Ir, root: Op) -> T {
    root.walk(ir).find_map(|op| ir.cast(op)).unwrap()
}

/// `expected` is the whole result, or the end of the error.
#[track_caller]
fn assert_gives(result: Result<String>, expected: Result<&str, &str>) {
    match (&result, expected) {
        (Ok(found), Ok(expected)) => assert_eq!(found, expected),
        (Err(error), Err(expected)) => assert!(error.message().ends_with(expected), "{error}"),
        _ => panic!("{result:?} is not {expected:?}"),
    }
}

#[track_caller]
fn assert_valid_with(ir: &Ir, root: Op, part: &str) {
    root.verify(ir).unwrap();
    let text = root.display(ir).to_string();
    assert!(text.contains(part), "{text}");
}

#[test]
fn any_shaped_type_takes_another_shape() {
    let cx = &ir_with(&[own::DIALECT]).cx();
    for (ty, shape, expected) in [
        ("tensor<4xf32, \"e\">", &[2, DYNAMIC][..], Ok("tensor<2x?xf32, \"e\">")),
        ("tensor<*xi8>", &[], Ok("tensor<i8>")),
        ("memref<f32, 1>", &[3], Ok("memref<3xf32, 1>")),
        ("memref<*xf32, 1>", &[3], Ok("memref<3xf32, 1>")),
        ("vector<f32>", &[1], Ok("vector<1xf32>")),
        ("vector<2x[4]xf32>", &[3, 8], Ok("vector<3x[8]xf32>")),
        ("!own.tiled<[4] [4]>", &[8, 8], Ok("!own.tiled<[4] [8, 8]>")),
        ("vector<4xf32>", &[DYNAMIC], Err("must have positive constant sizes but got ?")),
        ("memref<4xf32, strided<[2]>>", &[2, 2], Err("expected the number of strides to match the rank")),
        ("!own.pair", &[3], Err("no parameter of '!own.pair' holds its shape")),
    ] {
        let ty = Type::parse(cx, ty).unwrap().cast::<ShapedType>(cx).unwrap();
        let expected = expected.map(|text| Type::parse(cx, text).unwrap().display(cx).to_string());
        assert_gives(
            ty.with_shape(cx, shape).map(|ty| ty.display(cx).to_string()),
            expected.as_deref().map_err(|e| *e),
        );
    }
}

#[test]
fn reshape_keeps_the_elements() {
    let cx = &ir_with(&[]).cx();
    for (elements, ty, expected) in [
        ("dense<[1, 2]> : tensor<2xi32>", "vector<2x1xi32>", Ok("dense<[[1], [2]]> : vector<2x1xi32>")),
        ("dense<7> : tensor<4xi32>", "tensor<2x2xi32>", Ok("dense<7> : tensor<2x2xi32>")),
        ("dense<7> : tensor<4xi32>", "tensor<5xi32>", Err("the number of elements must stay the same")),
        ("dense<[1, 2]> : tensor<2xi32>", "tensor<2xf32>", Err("the element type must stay the same")),
        ("dense<[1, 2]> : tensor<2xi32>", "tensor<?xi32>", Err("must have static shape")),
    ] {
        let elements = Attribute::parse(cx, elements).unwrap().cast::<DenseElementsAttr>(cx).unwrap();
        let reshaped = elements.reshape(cx, Type::parse(cx, ty).unwrap());
        assert_gives(reshaped.map(|attr| attr.display(cx).to_string()), expected);
    }
}

#[test]
fn bitcast_keeps_the_shape_and_the_bits() {
    let cx = &ir_with(&[]).cx();
    for (elements, ty, expected) in [
        ("dense<[1.0, -0.0]> : tensor<2xf32>", "ui32", Ok("dense<[1065353216, 2147483648]> : tensor<2xui32>")),
        ("dense<(1, 2)> : tensor<3xcomplex<i8>>", "i16", Ok("dense<513> : tensor<3xi16>")),
        ("dense<[1, 2]> : tensor<2xi32>", "i64", Err("the elements must have the same width")),
        ("dense<[1, 2]> : tensor<2xi8>", "i7", Err("the elements must have the same width")),
        ("dense<(1, 2)> : tensor<3xcomplex<i7>>", "i14", Err("must be whole bytes")),
    ] {
        let elements = Attribute::parse(cx, elements).unwrap().cast::<DenseElementsAttr>(cx).unwrap();
        let cast = elements.bitcast(cx, Type::parse(cx, ty).unwrap());
        assert_gives(cast.map(|attr| attr.display(cx).to_string()), expected);
    }
}

#[test]
fn a_call_takes_another_symbol() {
    let (mut ir, root) = read("func.func private @b()  func.func @a() { call @a() : () -> ()  return }");
    let (cx, call) = (&ir.cx(), first::<CallLike>(&ir, root));
    call.set_callee(&mut ir, Callee::Symbol(SymbolRefAttr::flat(cx, "b"))).unwrap();

    let nested = Attribute::parse(cx, "@m::@a").unwrap().cast(cx).unwrap();
    let error = call.set_callee(&mut ir, Callee::Symbol(nested)).unwrap_err();
    assert_eq!(error.message(), "'func.call' op has no attribute that can hold the callee @m::@a");
    assert_valid_with(&ir, root, "call @b()");
}

#[test]
fn only_the_field_that_is_the_callee_changes() {
    let (mut ir, root) = read(
        r#"func.func @f(%a: i32, %b: i32) {
             "own.call"() <{fallback = @f, target = @f}> : () -> ()
             "own.apply"(%a, %a) : (i32, i32) -> ()
             return
           }"#,
    );
    let call = CallLike::from(first::<own::CallOp>(&ir, root));
    let apply = CallLike::from(first::<own::ApplyOp>(&ir, root));
    let symbol = Callee::Symbol(SymbolRefAttr::flat(&ir, "g"));
    let value = Callee::Value(first::<func::FuncOp>(&ir, root).arguments(&ir)[1]);
    call.set_callee(&mut ir, symbol).unwrap();
    apply.set_callee(&mut ir, value).unwrap();

    let error = call.set_callee(&mut ir, value).unwrap_err();
    assert_eq!(error.message(), "'own.call' op has no operand that can hold the callee");
    assert_valid_with(&ir, root, "<{fallback = @f, target = @g}>");
    assert_valid_with(&ir, root, "\"own.apply\"(%arg0, %arg1)");
}

#[test]
fn a_signature_takes_the_arguments_and_their_attributes_along() {
    let (mut ir, root) = read(r#"func.func @f(%a: i8 {t.a}, %b: i8 {t.b}) { "t.use"(%a) : (i8) -> ()  return }"#);
    let (cx, function) = (&ir.cx(), first::<FunctionLike>(&ir, root));
    function.set_signature(&mut ir, FunctionType::new(cx, &[Type::F32, Type::I8, Type::I1], &[])).unwrap();
    assert_valid_with(&ir, root, "@f(%arg0: f32 {t.a}, %arg1: i8 {t.b}, %arg2: i1) {");

    let error = function.set_signature(&mut ir, FunctionType::new(cx, &[], &[])).unwrap_err();
    assert_eq!(error.message(), "'func.func' op cannot drop argument #0: it is still used");
    assert_valid_with(&ir, root, "@f(%arg0: f32 {t.a}, %arg1: i8 {t.b}, %arg2: i1) {");

    function.set_signature(&mut ir, FunctionType::new(cx, &[Type::I64], &[])).unwrap();
    assert_valid_with(&ir, root, "@f(%arg0: i64 {t.a}) {\n    \"t.use\"(%arg0) : (i64) -> ()");
}

#[test]
fn a_declaration_takes_another_signature() {
    let (mut ir, root) = read("func.func private @f(i8 {t.a}) -> (i8, i8 {t.r})");
    let (cx, function) = (&ir.cx(), first::<FunctionLike>(&ir, root));
    function.set_signature(&mut ir, FunctionType::new(cx, &[Type::I8, Type::I1], &[Type::F32])).unwrap();
    assert_valid_with(&ir, root, "@f(i8 {t.a}, i1) -> f32");
    assert_eq!(function.attribute(&ir, "res_attrs"), None);
}

#[test]
fn what_is_read_through_the_context_outlasts_edits() {
    let (mut ir, root) = read(
        "func.func @f(%m: memref<8xf32>) {
           %v = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1]>>
           return
         }",
    );
    let (function, view) = (first::<func::FuncOp>(&ir, root), first::<memref::SubviewOp>(&ir, root));
    let b = &mut Builder::before(&mut ir, view);
    let cx = &b.cx();
    let (name, sizes) = (cx.intern_str(function.sym_name(b)), cx.intern_integers(view.static_sizes(b)));
    let (kind, shape) = (view.name(b).as_str(cx), view.source_type(b).shape(cx));
    let (inputs, arguments) = (function.function_type(b).inputs(cx), function.arguments(b).to_vec());

    func::CallOp::build(b, &arguments, name, &[]);
    view.erase(b).unwrap();
    function.set_sym_name(b, "g");
    function.set_function_type(b, FunctionType::new(cx, inputs, inputs));

    assert_eq!((name, sizes, kind, shape), ("f", &[4][..], "memref.subview", &[8][..]));
    assert_eq!(function.function_type(b).results(cx), inputs);
}
