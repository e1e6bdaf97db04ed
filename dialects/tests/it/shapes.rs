//! Shape inference refines what it can, and leaves the IR valid.

use tomlir::builtin::DYNAMIC;
use tomlir::interfaces::{CastLikeImpl, ShapedType};
use tomlir::pass::{InferShapes, Pass, Pipeline, Registry};
use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Ir, Op, OpState, Result, Type};

mod nd {
    tomlir::dialect!("tests/it/shapes.toml");
}

impl CastLikeImpl for nd::CastOp {
    fn can_cast(self, ir: &Ir, from: &[Type], to: &[Type]) -> bool {
        tomlir::builtin::shapes_are_compatible(ir, from[0], to[0])
    }
}

impl nd::FlattenOpHooks for nd::FlattenOp {
    fn infer_result_types(ir: &Ir, state: &OpState) -> Result<Vec<Type>> {
        let input = state.operands()[0].ty(ir).cast::<ShapedType>(ir).unwrap();
        Ok(vec![input.with_shape(ir, &[input.element_count(ir).unwrap_or(DYNAMIC)])?])
    }
}

/// In `text`, `[2x3]` stands for `tensor<2x3xf32>`, and `T` for the unranked type.
fn read(text: &str) -> (Ir, Op) {
    let text = text.replace('T', "[*]").replace('[', "tensor<").replace(']', "xf32>");
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[nd::DIALECT]].concat()));
    let module = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in.mlir", &text));
    (ir, module.unwrap_or_else(|error| panic!("{error}")))
}

/// Each function's type, and each other op that has results with their types.
fn outline(ir: &Ir, module: Op) -> String {
    let describe = |op: Op| {
        let types: Vec<_> = op.result_types(ir).map(|ty| ty.display(ir).to_string()).collect();
        let name = op.name(ir).as_str(ir).rsplit(['.', '_']).next()?;
        let signature = op.attribute(ir, "function_type").map(|ty| ty.display(ir).to_string());
        signature.or_else(|| (!types.is_empty()).then(|| format!("{name} {}", types.join(" "))))
    };
    let text = module.walk(ir).filter_map(describe).collect::<Vec<_>>().join("; ");
    text.replace("tensor<", "[").replace("xf32>", "]").replace("[*]", "T")
}

#[track_caller]
fn inferred(text: &str) -> String {
    let (mut ir, module) = read(text);
    InferShapes::default().strict(true).run(&mut ir, module).unwrap();
    module.verify(&ir).unwrap();
    let once = outline(&ir, module);
    InferShapes::default().strict(true).run(&mut ir, module).unwrap();
    assert_eq!(outline(&ir, module), once, "a second run finds more");
    once
}

#[test]
fn shapes_follow_from_rules_relations_traits_and_hooks() {
    let found = inferred(
        r#"func.func @f(%x: [2x3], %row: [2]) -> [?] {
          %a = nd.cast %x : [2x3] to T
          %b = nd.transpose %a : T to T
          %c = "nd.matmul"(%a, %b) : (T, T) -> T
          %d = nd.abs %c : T to T
          %e = "nd.add"(%row, %d) : ([2], T) -> T
          %f = arith.negf %e : T
          %g = "nd.flatten"(%f) : (T) -> [?]
          return %g : [?]
        }"#,
    );
    assert_eq!(
        found,
        "([2x3], [2]) -> [4]; transpose [3x2]; matmul [2x2]; abs [2x2]; add [2x2]; negf [2x2]; flatten [4]"
    );
}

#[test]
fn a_cast_that_adds_sizes_stays() {
    let found = inferred(
        "func.func @f(%x: [2x?]) -> T {
          %a = nd.cast %x : [2x?] to [?x3]
          %b = nd.transpose %a : [?x3] to T
          return %b : T
        }",
    );
    assert_eq!(found, "([2x?]) -> [3x2]; cast [2x3]; transpose [3x2]");
}

#[test]
fn values_that_meet_keep_what_they_have_in_common() {
    let found = inferred(
        "func.func @f(%p: i1, %n: index, %x: [2x3], %y: [2x5]) -> (T, T, T) {
          %a = nd.abs %x : [2x3] to T
          %b = nd.abs %y : [2x5] to T
          %c = nd.abs %x : [2x3] to T
          %d = nd.abs %x : [2x3] to T
          %either = scf.if %p -> T { scf.yield %a : T } else { scf.yield %b : T }
          %r:2 = scf.for %i = %n to %n step %n iter_args(%kept = %c, %turned = %d) -> (T, T) {
            %t = nd.transpose %turned : T to T
            scf.yield %kept, %t : T, T
          }
          cf.br ^exit(%r#0 : T)
        ^exit(%last: T):
          return %either, %last, %r#1 : T, T, T
        }",
    );
    let body = "abs [2x?]; abs [2x?]; abs [2x3]; abs [?x?]; if [2x?]; for [2x3] [?x?]; transpose [?x?]";
    assert_eq!(found, format!("(i1, index, [2x3], [2x5]) -> ([2x?], [2x3], [?x?]); {body}"));
}

#[test]
fn all_returns_agree_even_those_that_never_run() {
    let found = inferred(
        "func.func @f(%x: [2x3], %y: [4x3]) -> T {
          %a = nd.abs %x : [2x3] to T
          return %a : T
        ^dead:
          %b = nd.abs %y : [4x3] to T
          return %b : T
        }",
    );
    assert_eq!(found, "([2x3], [4x3]) -> [?x3]; abs [?x3]; abs [?x3]");
}

const CALLER: &str = "
    func.func @main(%x: [2x3]) -> T {
      %a = builtin.unrealized_conversion_cast %x : [2x3] to T
      %b = call @turn(%a) : (T) -> T
      return %b : T
    }";
const CALLEE: &str = "@turn(%x: T) -> T { %t = nd.transpose %x : T to T  return %t : T }";

#[test]
fn shapes_pass_through_a_private_function() {
    let found = inferred(&format!("{CALLER} func.func private {CALLEE}"));
    assert_eq!(found, "([2x3]) -> [3x2]; call [3x2]; ([2x3]) -> [3x2]; transpose [3x2]");
}

#[test]
fn a_function_that_others_may_call_keeps_its_inputs() {
    let found = inferred(&format!("{CALLER} func.func {CALLEE}"));
    assert_eq!(found, "([2x3]) -> [?x?]; cast T; call [?x?]; (T) -> [?x?]; transpose [?x?]");
    let found = inferred(&format!("{CALLER} func.func private @turn(T) -> T"));
    assert_eq!(found, "([2x3]) -> T; cast T; call T; (T) -> T");
    let found = inferred(&format!("{CALLER} func.func private {CALLEE} %f = func.constant @turn : (T) -> T"));
    assert_eq!(found, "([2x3]) -> T; cast T; call T; (T) -> T; transpose T; constant (T) -> T");
}

#[test]
fn a_pass_on_one_function_keeps_its_signature() {
    let (mut ir, module) =
        read("func.func @f(%x: [2x3]) -> T { %a = nd.abs %x : [2x3] to T  %b = nd.abs %a : T to T  return %b : T }");
    let pipeline = Pipeline::parse("builtin.module(func.func(infer-shapes))", &Registry::default()).unwrap();
    pipeline.run(&mut ir, module).unwrap();
    assert_eq!(outline(&ir, module), "([2x3]) -> T; abs [2x3]; abs T");
}

#[test]
fn a_value_keeps_its_type_for_a_user_that_needs_it() {
    for (user, results) in [
        (r#""nd.print_unranked"(%a) : (T) -> ()"#, ""),
        (r#""other.op"(%a) : (T) -> ()"#, ""),
        ("%sum = arith.addf %a, %any : T", "addf T; "),
    ] {
        let found = inferred(&format!(
            "func.func @f(%x: [2x3], %any: T) -> T {{
              %a = nd.cast %x : [2x3] to T
              {user}
              %b = nd.transpose %a : T to T
              return %b : T
            }}"
        ));
        assert_eq!(found, format!("([2x3], T) -> [3x2]; cast T; {results}transpose [3x2]"));
    }
}

#[test]
fn shapes_that_break_a_rule_are_a_warning_or_an_error() {
    let text = r#"func.func @f(%x: [2x3]) -> T {
          %a = nd.cast %x : [2x3] to T
          %b = "nd.matmul"(%a, %a) : (T, T) -> T
          return %b : T
        }"#;
    let words = "with the shapes that are inferred, 'nd.matmul' op cannot multiply tensor<2x3xf32> by tensor<2x3xf32>";
    let (mut ir, module) = read(text);
    let before = outline(&ir, module);
    let error = InferShapes::default().strict(true).run(&mut ir, module).unwrap_err();
    assert_eq!((error.to_string(), outline(&ir, module)), (format!("in.mlir:3:16: error: {words}"), before));

    let (outcome, emitted) = ir.cx().collect_diagnostics(|| InferShapes::default().run(&mut ir, module));
    outcome.and_then(|()| module.verify(&ir)).unwrap();
    assert_eq!(
        emitted.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [format!("in.mlir:3:16: warning: {words}")]
    );
}

/// The type of a function that gives what `op` makes of `%a` and `%b`, whose shapes are hidden by casts.
fn signature_with(op: &str, left: &str, right: &str) -> String {
    let found = inferred(&format!(
        "func.func @f(%p: i1, %mask: tensor<?x?xi1>, %x: {left}, %y: {right}) -> T {{
          %a = nd.cast %x : {left} to [?x?]
          %b = nd.cast %y : {right} to [?x?]
          %c = {op}
          %d = nd.transpose %c : [?x?] to T
          return %d : T
        }}"
    ));
    found.split(';').next().unwrap().rsplit(' ').next().unwrap().to_owned()
}

#[test]
fn operands_of_one_type_may_differ_in_size() {
    let generic = |name| format!(r#""nd.{name}"(%a, %b) : ([?x?], [?x?]) -> [?x?]"#);
    let select = "arith.select %p, %a, %b : [?x?]".to_owned();
    for op in [select, generic("same_type"), generic("same_shape"), generic("derived")] {
        assert_eq!(signature_with(&op, "[2x3]", "[?x?]"), "[?x?]", "{op}");
        assert_eq!(signature_with(&op, "[?x?]", "[2x3]"), "[?x?]", "{op}");
        assert_eq!(signature_with(&op, "[2x3]", "[2x5]"), "[?x2]", "{op}");
        assert_eq!(signature_with(&op, "[2x3]", "[2x3]"), "[3x2]", "{op}");
    }
}

#[test]
fn the_operands_of_an_elementwise_op_have_one_shape() {
    for op in ["arith.addf %a, %b : [?x?]", "arith.select %mask, %a, %b : tensor<?x?xi1>, [?x?]"] {
        assert_eq!(signature_with(op, "[2x?]", "[?x3]"), "[3x2]", "{op}");
    }
}

#[test]
fn a_select_of_memrefs_has_the_size_of_neither() {
    for other in ["memref<?xf32>", "memref<8xf32>"] {
        let found = inferred(&format!(
            "func.func @f(%p: i1, %x: memref<4xf32>, %y: {other}) {{
              %a = memref.cast %x : memref<4xf32> to memref<?xf32>
              %b = memref.cast %y : {other} to memref<?xf32>
              %c = arith.select %p, %a, %b : memref<?xf32>
              %d = memref.cast %c : memref<?xf32> to memref<?xf32>
              return
            }}"
        ));
        assert!(found.ends_with("select memref<?]; cast memref<?]"), "{found}");
    }
}
