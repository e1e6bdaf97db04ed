//! Building `scf` ops, and working with its loops through `LoopLike`.

use tomlir::builtin::DYNAMIC;
use tomlir::interfaces::{LoopBound, LoopLike};
use tomlir::{Builder, Context, InsertPoint, Ir, Op, Type, Value};
use tomlir_dialects::scf::{ExecuteRegionOp, ForOp, ForallOp, IfOp, ParallelOp, ReduceOp, ReduceReturnOp, YieldOp};

/// A function of an index and a condition, with `body` before its return.
fn function(body: &str) -> (Ir, Op) {
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
    let module = tomlir::text::parse(&mut ir, &format!("func.func @f(%n: index, %go: i1) {{ {body}\n return }}"));
    let function = module.unwrap().children(&ir).next().unwrap();
    (ir, function)
}

/// The lines of the function's body without its return, once it is verified.
fn body_text(ir: &Ir, function: Op) -> Vec<String> {
    function.verify(ir).unwrap();
    let lines: Vec<_> = function.display(ir).to_string().lines().map(|line| line.trim().to_owned()).collect();
    lines[1..lines.len() - 2].to_vec()
}

fn built(build: impl FnOnce(&mut Builder<'_>, Value, Value)) -> Vec<String> {
    let (mut ir, function) = function("");
    let entry = function.regions(&ir)[0].entry(&ir).unwrap();
    let &[n, go] = entry.arguments(&ir) else { unreachable!() };
    build(&mut Builder::at(&mut ir, InsertPoint::Start(entry)), n, go);
    body_text(&ir, function)
}

fn first_loop(ir: &Ir, function: Op) -> LoopLike {
    function.walk(ir).find_map(|op| ir.cast(op)).unwrap()
}

#[test]
fn a_for_gets_its_arguments_and_results_from_its_operands() {
    let text = built(|b, n, go| {
        let inits = [go];
        let looped = ForOp::builder(n, n, n, &inits).region(|b, arguments| {
            YieldOp::build(b, &arguments[1..]);
        });
        let looped = looped.build(b);
        assert_eq!(looped.induction_variable(b).ty(b), Type::INDEX);
        assert_eq!(looped.iter_args(b)[0].ty(b), Type::I1);
    });
    let header = "%0 = scf.for %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg1) -> (i1) {";
    assert_eq!(text, [header, "scf.yield %arg3 : i1", "}"]);
}

#[test]
fn conditionals_are_built_with_their_regions() {
    let text = built(|b, n, go| {
        IfOp::builder(go, &[]).then_region(|_, _| {}).build(b);
        let once = ExecuteRegionOp::builder(&[Type::INDEX]).region(&[], |b, _| {
            YieldOp::build(b, &[n]);
        });
        once.build(b);
    });
    assert_eq!(text, ["scf.if %arg1 {", "}", "%0 = scf.execute_region -> index {", "scf.yield %arg0 : index", "}"]);
}

#[test]
fn a_parallel_is_built_with_its_reductions() {
    let text = built(|b, n, _| {
        let bounds = [n];
        let looped = ParallelOp::builder(&bounds, &bounds, &bounds, &bounds).region(|b, counters| {
            let reduce = ReduceOp::builder(counters).reductions(&[Type::INDEX; 2], |b, pair| {
                ReduceReturnOp::build(b, pair[1]);
            });
            reduce.build(b);
        });
        looped.build(b);
    });
    let expected = [
        "%0 = scf.parallel (%arg2) = (%arg0) to (%arg0) step (%arg0) init (%arg0) -> index {",
        "scf.reduce(%arg2 : index) {",
        "^bb0(%arg3: index, %arg4: index):",
        "scf.reduce.return %arg4 : index",
        "}",
        "}",
    ];
    assert_eq!(text, expected);
}

#[test]
fn a_forall_gets_its_terminator() {
    let text = built(|b, n, _| {
        let sizes = [n];
        let looped = ForallOp::builder(&[], &sizes, &[], &[], &[0, 0], &[3, DYNAMIC], &[1, 1]);
        let looped = looped.region(&[Type::INDEX; 2], |_, _| {}).build(b);
        let looped = b.cast::<LoopLike>(*looped).unwrap();
        let bounds = [0, 1, 2].map(|dimension| looped.upper_bound(b, dimension));
        assert_eq!(bounds, [Some(LoopBound::Constant(3)), Some(LoopBound::Value(n)), None]);
    });
    assert_eq!(text, ["scf.forall (%arg2, %arg3) in (3, %arg0) {", "}"]);
}

#[test]
fn trip_counts_follow_the_signedness_of_the_comparison() {
    let trips = |keyword: &str, lower: i32, upper: i32, step: i32| {
        let (ir, function) = function(&format!(
            "%a = arith.constant {lower} : i8  %b = arith.constant {upper} : i8  %c = arith.constant {step} : i8
             scf.for {keyword} %i = %a to %b step %c : i8 {{}}"
        ));
        first_loop(&ir, function).trip_count(&ir)
    };
    assert_eq!(trips("", -128, 127, 2), Some(128));
    assert_eq!(trips("", 1, -1, 1), Some(0));
    assert_eq!(trips("unsigned", 1, -1, 1), Some(254));
    assert_eq!(trips("unsigned", 0, -1, -128), Some(2));
    assert_eq!(trips("", 0, 9, 0), None);
}

#[test]
fn a_for_can_carry_more() {
    let (mut ir, function) = function("scf.for %i = %n to %n step %n {}");
    let go = function.regions(&ir)[0].arguments(&ir)[1];
    first_loop(&ir, function).replace_with_additional_yields(&mut ir, &[go], &mut |_, new| new.to_vec()).unwrap();
    let header = "%0 = scf.for %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg1) -> (i1) {";
    assert_eq!(body_text(&ir, function), [header, "scf.yield %arg3 : i1", "}"]);
}

#[test]
fn a_while_carries_what_its_second_region_yields() {
    let (mut ir, function) = function(
        "scf.while (%x = %go) : (i1) -> () { scf.condition(%x) } do { %no = arith.constant false scf.yield %no : i1 }",
    );
    let (looped, go) = (first_loop(&ir, function), function.regions(&ir)[0].arguments(&ir)[1]);
    assert_eq!((looped.inits(&ir), looped.region_iter_args(&ir).len()), (&[go][..], 1));
    assert_eq!(looped.loop_results(&ir), None);
    looped.yielded_values_mut(&ir).set(&mut ir, 0, go);
    assert!(body_text(&ir, function).contains(&"scf.yield %arg1 : i1".to_owned()));
}

#[test]
fn a_reduction_keeps_its_loop_from_being_promoted() {
    let (mut ir, function) = function(
        "%zero = arith.constant 0 : index  %one = arith.constant 1 : index
         %r = scf.parallel (%i) = (%zero) to (%one) step (%one) init (%n) -> index {
           scf.reduce(%i : index) { ^bb0(%a: index, %b: index): scf.reduce.return %b : index }
         }",
    );
    let looped = first_loop(&ir, function);
    assert_eq!(looped.trip_count(&ir), Some(1));
    assert!(!looped.promote_if_single_iteration(&mut ir));
}

#[test]
fn a_parallel_loop_stays_valid_when_its_step_becomes_a_constant_below_one() {
    let program = |step: &str| {
        format!(
            "func.func private @effect(index)
            func.func private @run(%given: index, %n: index) {{
              {step}
              scf.parallel (%i, %j) = (%n, %given) to (%given, %n) step (%n, %step) {{ func.call @effect(%i) : (index) -> () }}
              return
            }}
            func.func @main(%n: index) {{
              %below = arith.constant -1 : index
              call @run(%below, %n) : (index, index) -> ()
              return
            }}"
        )
    };
    let mut registry = tomlir::pass::Registry::default();
    registry.register(tomlir_dialects::affine::LowerAffine);
    for (passes, step) in [
        ("canonicalize, canonicalize", "%step = arith.subi %n, %n : index"),
        ("inline", "%step = arith.addi %given, %given : index"),
        ("sccp", "%step = arith.addi %given, %given : index"),
        ("lower-affine", "%step = affine.apply affine_map<() -> (0)>()"),
    ] {
        let mut ir = tomlir::Ir::new(&tomlir::Context::new(tomlir_dialects::ALL.iter().copied()));
        let module = tomlir::text::parse(&mut ir, &program(step)).unwrap();
        let pipeline = tomlir::pass::Pipeline::parse(&format!("builtin.module({passes})"), &registry).unwrap();
        pipeline.run(&mut ir, module).unwrap_or_else(|error| panic!("{passes}: {error}"));
        let text = module.display(&ir).to_string();
        assert_eq!(text.matches("scf.execute_region").count(), 1, "{passes}: {text}");
    }
}
