//! The hooks of the prelude and of compiled dialects are bound by name. A spec's own are refused.

use tomlir::interfaces::LoopLike;
use tomlir::{Context, Type};
use tomlir_load::{Error, Loader};

use crate::{assert_reads_back, assert_refused, canonical, context, given, loader, read};

fn with_operand(constraint: &str) -> Context {
    context(&format!("dialect = {{ name = 't', uses = ['geo'] }}\nops.use.operands = ['x: {constraint}']"))
}

fn admits(cx: &Context, ty: &str) -> bool {
    let outcome = read(cx, &given(ty, &format!("\"t.use\"(%0) : ({ty}) -> ()")));
    outcome.inspect_err(|error| assert!(error.message().contains("operand #0 must be"), "{error}")).is_ok()
}

#[test]
fn constraints() {
    for (constraint, good, bad) in [
        ("geo.PointOfRank<3>", "!geo.point<3, f32>", "!geo.point<2, f32>"),
        ("geo.Sized", "!geo.point<3, f32>", "!geo.token"),
        ("TensorOf<F32, I1>", "tensor<2xi1>", "tensor<2xi8>"),
        // A hook calls a constraint whose own hook calls another, and then goes on with the first.
        ("TupleOf<TensorOf<F32>, I8>", "tuple<tensor<f32>, i8, tensor<f32>>", "tuple<tensor<f32>, f32>"),
        ("TupleOf<Not<TupleOf<geo.Planar>>>", "tuple<tuple<i1>>", "tuple<tuple<!geo.point<2, f32>>>"),
    ] {
        let cx = with_operand(constraint);
        assert!(admits(&cx, good) && !admits(&cx, bad), "{constraint}");
    }
}

mod wide {
    use tomlir::builtin::FunctionType;
    use tomlir::{Context, Type};

    tomlir::dialect!(
        spec = r#"
        dialect.name = "wide"

        [constraints.Maps]
        parameters = ["from: type", "count: int", "to: type"]
        is = "FunctionType"
        hooks = ["check"]

        [constraints.Last]
        parameters = [
          "a: int", "b: int", "c: int", "d: int", "e: int", "f: int", "g: int", "h: int",
          "i: int", "j: int", "k: int", "l: int", "m: int", "n: int", "o: int", "p: int", "last: type",
        ]
        on = "type"
        hooks = ["check"]
        "#
    );

    type Check = fn(&Context, Type) -> bool;

    impl MapsHooks for Maps {
        fn check(cx: &Context, ty: FunctionType, from: Check, count: i64, to: Check) -> bool {
            ty.inputs(cx).len() as i64 == count
                && ty.inputs(cx).iter().all(|&input| from(cx, input))
                && ty.results(cx).iter().all(|&result| to(cx, result))
        }
    }

    impl LastHooks for Last {
        #[rustfmt::skip]
        fn check(
            cx: &Context, ty: Type, _: i64, _: i64, _: i64, _: i64, _: i64, _: i64, _: i64, _: i64,
            _: i64, _: i64, _: i64, _: i64, _: i64, _: i64, _: i64, _: i64, last: Check,
        ) -> bool {
            last(cx, ty)
        }
    }
}

#[test]
fn a_hook_tells_its_constraint_arguments_apart() {
    let spec = |constraint: &str| {
        format!("dialect = {{ name = 't', uses = ['wide'] }}\nops.use.operands = ['x: {constraint}']")
    };
    let mut loader = loader().with_dialects([wide::DIALECT]);
    loader.load_str("t.toml", &spec("wide.Maps<TensorOf<I1>, 2, F32>")).unwrap();
    let cx = Context::new(loader.dialects());
    let decl = tomlir::reflect::OpDecl::find(&cx, "t.use").unwrap();
    let admits = |ty| decl.field("x").unwrap().constraint().unwrap().admits_type(&cx, Type::parse(&cx, ty).unwrap());
    assert!(admits("(tensor<i1>, tensor<i1>) -> f32"));
    assert!(!admits("(f32, f32) -> f32") && !admits("(tensor<i1>, tensor<i1>) -> tensor<i1>"));

    let error = loader.load_str("t.toml", &spec(&format!("wide.Last<{}I1>", "0, ".repeat(16)))).unwrap_err();
    assert!(error.to_string().contains("needs to pass a hook a constraint after argument 16"), "{error}");
}

#[test]
fn types_and_attributes_keep_their_hooks() {
    let cx = context(
        r#"
        dialect = { name = "t", uses = ["geo"] }
        ops.draw = { attributes = ["pen: geo.PenAttr"], results = ["at: geo.PointType"], format = "$pen attr-dict `:` type($at)" }
        "#,
    );
    let (ir, module) = read(&cx, "t.draw #geo.pen<width = -3> : !geo.point<1, f32>").unwrap();
    assert!(module.display(&ir).to_string().contains("<width = 3>"));
    assert_refused(&cx, "t.draw #geo.pen<width = 3> : !geo.point<0, f32>", "a point has at least one coordinate");
}

#[test]
fn traits() {
    let cx = context(
        r#"
        dialect = { name = "t", uses = ["geo"] }
        ops.once = { results = ["x: I1"], traits = ["geo.AtMostUses<1>"], format = "attr-dict" }
        ops.island = { regions = ["body: AnyRegion"], traits = ["IsolatedFromAbove"], format = "$body attr-dict" }
        "#,
    );
    assert_reads_back(&cx, "%0 = t.once\n\"x.use\"(%0) : (i1) -> ()");
    assert_refused(&cx, "%0 = t.once\n\"x.use\"(%0, %0) : (i1, i1) -> ()", "has 2 uses, which is over 1");
    let captures = r#""t.island"() ({ "x.use"(%0) : (i1) -> () }) : () -> ()"#;
    assert_refused(&cx, &given("i1", captures), "using value defined outside the region");
}

#[test]
fn an_interface_whose_methods_all_have_defaults() {
    let cx = context(
        r#"
        dialect = { name = "t", uses = ["geo"] }
        ops.spin = { regions = ["body: AnyRegion"], interfaces = ["geo.Named", "LoopLike"] }
        "#,
    );
    let (ir, module) = read(&cx, r#""t.spin"() ({}) : () -> ()"#).unwrap();
    let named = module.walk(&ir).find_map(|op| ir.cast::<generated_tests::geo::Named>(op)).unwrap();
    assert_eq!(named.label(&ir), "t.spin");
    assert_eq!(ir.cast::<LoopLike>(*named).unwrap().loop_regions(&ir).len(), 1);
}

#[test]
fn a_pattern_builds_ops_that_fold() {
    let cx = context(
        r#"
        dialect = { name = "t", uses = ["arith"] }
        ops.double = { operands = ["x: I32"], results = ["y: I32"], format = "$x attr-dict" }
        patterns.lower = { match = "double($x)", replace = "arith.addi($x, $x)" }
        "#,
    );
    let text = "%0 = arith.constant 21 : i32\n%1 = t.double %0\n\"x.use\"(%1) : (i32) -> ()";
    assert_eq!(canonical(&cx, text), "%c42_i32 = arith.constant 42 : i32\n\"x.use\"(%c42_i32) : (i32) -> ()");
}

#[test]
fn a_spec_with_hooks_is_refused_with_a_list_of_them() {
    let spec = "\
        dialect = { name = 't', hooks = ['materialize_constant'] }
        types.a.hooks = ['verify']
        constraints.Odd = { on = 'type', hooks = ['check'] }
        ops.b = { hooks = ['verify', 'fold'] }
        ops.c = { operands = ['x: I1'], format = 'custom<Bit>($x) attr-dict' }
        ops.d.interfaces = ['MemoryEffects']
        patterns.p = { match = 'c($x)', where = ['is_set($x)'], replace = '[]' }";
    let mut loader = Loader::new();
    let error = loader.load_str("t.toml", spec).unwrap_err();
    let expected = "\
error: only a compiled dialect can have hooks of its own:
  t.toml:1:21: the dialect `t` needs its `materialize_constant` hook
  t.toml:2:15: the type `t.a` needs its `verify` hook
  t.toml:3:21: the constraint `Odd` needs its `check` hook
  t.toml:4:13: the op `t.b` needs its `verify` hook
  t.toml:4:13: the op `t.b` needs its `fold` hook
  t.toml:5:13: the op `t.c` needs the directive `Bit`
  t.toml:6:13: the op `t.d` needs its methods of the interface `MemoryEffects`
  t.toml:7:18: the pattern `t.p` needs the pattern hook `is_set`";
    assert_eq!(error.to_string(), expected);
    assert!(matches!(error, Error::Hooks(hooks) if hooks.len() == 8));
    assert_eq!((loader.dialects().count(), loader.skipped_hooks().len()), (0, 0));
}
