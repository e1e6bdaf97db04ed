use generated_tests::calc::{AddOp, FuncOp};
use tomlir::interfaces::{LoopBound, LoopLike};

use super::*;

/// One loop of each kind, all of which start from `init` and yield `yielded`.
fn every_loop(init: &str, yielded: &str) -> String {
    function(&format!(
        "%0 = fortran.do_loop %p to %p step %p with {init} : i32 -> i32 {{
         ^body(%i: index, %v: i32):
           fortran.result {yielded} : i32
         }}
         %1:2 = fortran.iterate_while %p to %p step %p with %c, {init} : i1, i32 -> (i1, i32) {{
         ^body(%i: index, %go: i1, %v: i32):
           fortran.result %go, {yielded} : i1, i32
         }}
         %2:3 = fortran.iterate_while %p to %p step %p with %c, {init} : i1, i32 -> (index, i1, i32) {{
         ^body(%i: index, %go: i1, %v: i32):
           fortran.result %i, %go, {yielded} : index, i1, i32
         }} {{final_value}}
         %3 = affine.for %i = 0 to 8 iter_args(%v = {init}) -> i32 {{ affine.yield {yielded} : i32 }}
         %4 = scf.for %i = %p to %p step %p iter_args(%v = {init}) -> i32 {{ scf.yield {yielded} : i32 }}
         %5 = scf.while (%v = {init}) : (i32) -> i32 {{
           scf.condition(%c) %v : i32
         }} do {{
         ^body(%v: i32):
           scf.yield {yielded} : i32
         }}
         give"
    ))
}

#[test]
fn inits_and_yields_change_through_the_interface_alone() {
    let (mut ir, module) = valid(&every_loop("%x", "%v"));
    let &[x, y, ..] = all::<FuncOp>(&ir, module)[0].body(&ir).arguments(&ir) else { panic!() };
    let loops = all::<LoopLike>(&ir, module);
    assert_eq!(loops.len(), 6);
    for looped in loops {
        let last = looped.inits(&ir).len() - 1;
        assert_eq!(looped.inits(&ir)[last], x);
        looped.inits_mut(&ir).set(&mut ir, last, y);
        looped.yielded_values_mut(&ir).set(&mut ir, last, x);
        assert_eq!((looped.inits(&ir)[last], looped.yielded_values(&ir)[last]), (y, x));
    }
    assert_is(&ir, module, &every_loop("%y", "%x"));
}

#[test]
fn loops_with_one_body_take_additional_yields() {
    let (mut ir, module) = valid(&every_loop("%x", "%v"));
    let y = all::<FuncOp>(&ir, module)[0].body(&ir).arguments(&ir)[1];
    let mut loops = all::<LoopLike>(&ir, module);
    let mut doubled = |b: &mut tomlir::Builder<'_>, new: &[_]| vec![AddOp::build(b, new[0], new[0]).result(b)];

    let refusal = loops.pop().unwrap().replace_with_additional_yields(&mut ir, &[y], &mut doubled).unwrap_err();
    assert_eq!(refusal.message(), "'scf.while' op cannot carry additional values");
    for looped in loops {
        let before = looped.inits(&ir).len();
        let looped = looped.replace_with_additional_yields(&mut ir, &[y], &mut doubled).unwrap();
        let sum = looped.yielded_values(&ir)[before].defining_op(&ir).unwrap();
        assert_eq!(looped.inits(&ir)[before..], [y]);
        assert_eq!(sum.operands(&ir), [looped.region_iter_args(&ir)[before]; 2]);
        assert_eq!(looped.loop_results(&ir).unwrap().len(), before + 1);
    }
    module.verify(&ir).unwrap();
}

#[test]
fn a_single_iteration_is_promoted() {
    let text = |upper: i64| {
        function(&format!(
            "%lower = number 3 : index  %upper = number {upper} : index
             %r = fortran.do_loop %lower to %upper step %lower with %x : i32 -> i32 {{
             ^body(%i: index, %v: i32):
               calc.set %i, %v
               %n = calc.neg %v : i32
               fortran.result %n : i32
             }}
             give %r : i32"
        ))
    };
    for (upper, trips) in [(2, 0), (6, 2)] {
        let (mut ir, module) = valid(&text(upper));
        let looped = all::<LoopLike>(&ir, module)[0];
        assert_eq!(looped.trip_count(&ir), Some(trips));
        assert!(!looped.promote_if_single_iteration(&mut ir));
        assert_is(&ir, module, &text(upper));
    }
    let (mut ir, module) = valid(&text(5));
    assert!(all::<LoopLike>(&ir, module)[0].promote_if_single_iteration(&mut ir));
    let inlined = "%3 = number 3 : index  %5 = number 5 : index  set %3, %x  %n = neg %x : i32  give %n : i32";
    assert_is(&ir, module, &function(inlined));
}

#[test]
fn a_bound_that_the_loop_holds_becomes_a_constant() {
    let (mut ir, module) = valid(&function("affine.for %i = 4 to 6 step 2 { calc.set %i, %x }  give"));
    let looped = all::<LoopLike>(&ir, module)[0];
    assert_eq!(looped.lower_bound(&ir, 0), Some(LoopBound::Constant(4)));
    assert!(looped.promote_if_single_iteration(&mut ir));
    assert_is(&ir, module, &function("%i = arith.constant 4 : index  set %i, %x  give"));
}

#[test]
fn what_a_loop_carries_is_checked() {
    let refused = |[result, argument, yielded]: [&str; 3], message: &str| {
        let text = format!(
            "fortran.do_loop %p to %p step %p with %x : i32 {result} {{
             ^body(%i: index {argument}): fortran.result {yielded} }}  give"
        );
        assert_refused(&function(&text), &format!("'fortran.do_loop' op {message}"));
    };
    let (result, argument, yielded) = ("-> i32", ", %v: i32", "%x : i32");
    refused([result, "", yielded], "different number of inits and region iter_args: 1 != 0");
    refused([result, argument, ""], "different number of region iter_args and yielded values: 1 != 0");
    refused(["", argument, yielded], "different number of loop results and region iter_args: 0 != 1");
    refused([result, ", %v: i8", yielded], "0-th init and 0-th region iter_arg have different type: 'i32' != 'i8'");
    refused(
        [result, argument, "%c : i1"],
        "0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'i1'",
    );
    refused(
        ["-> i8", argument, yielded],
        "0-th region iter_arg and 0-th loop result have different type: 'i32' != 'i8'",
    );
}

#[test]
fn a_body_is_not_promoted_into_a_graph_region() {
    let text =
        r#"affine.for %i = 0 to 1 { "some.first"() : () -> ()  "some.second"() : () -> () }  func.func private @f()"#;
    let (mut ir, module) = valid(text);
    assert!(!all::<LoopLike>(&ir, module)[0].promote_if_single_iteration(&mut ir));
    assert_is(&ir, module, text);
}

#[test]
fn a_region_whose_blocks_may_loop_is_not_speculatable() {
    for (last, expected) in [("give", true), ("cf.br ^second", false)] {
        let (ir, module) = valid(&function(&format!("scope() {{ cf.br ^second  ^second: {last} }}  give")));
        assert_eq!(all::<generated_tests::calc::ScopeOp>(&ir, module)[0].is_speculatable(&ir), expected);
    }
}
