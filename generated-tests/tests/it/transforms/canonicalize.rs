//! The options of `canonicalize`, and how its work grows.

use std::sync::Arc;

use tomlir::pass::Registry;

use super::*;

fn with(options: &str) -> Arc<dyn Pass> {
    Registry::default().configure("canonicalize", options).unwrap()
}

fn func(body: &str) -> String {
    format!("func.func @f(%x: i32, %p: i1) -> i32 {{\n{body}\n}}")
}

#[track_caller]
fn assert_gives(options: &str, before: &str, after: &str) {
    assert_pass(with(options), &func(before), &func(after));
}

const TWO_FOLDS: &str = "%a = arith.andi %x, %x : i32  %b = arith.ori %a, %a : i32  return %b : i32";

#[test]
fn rewrites_stop_at_the_limits_and_start_at_the_chosen_end() {
    assert_gives("max-iterations=0", TWO_FOLDS, TWO_FOLDS);
    assert_gives("max-iterations=1 max-num-rewrites=1", TWO_FOLDS, "%b = arith.ori %x, %x : i32  return %b : i32");
    let bottom_up = "max-iterations=1 max-num-rewrites=1 top-down=false";
    assert_gives(bottom_up, TWO_FOLDS, "%a = arith.andi %x, %x : i32  return %a : i32");
    assert_gives("max-iterations=-1 max-num-rewrites=1", TWO_FOLDS, "return %x : i32");
}

#[test]
fn convergence_needs_a_round_that_changes_nothing() {
    assert_gives("test-convergence max-iterations=2", TWO_FOLDS, "return %x : i32");
    let (mut ir, module) = valid(&func(TWO_FOLDS));
    let error = with("test-convergence max-iterations=1").run(&mut ir, module).unwrap_err();
    assert_eq!(error.message(), "'builtin.module' op did not converge within max-iterations=1");
}

#[test]
fn patterns_are_chosen_by_name() {
    let negated = "%m = arith.constant -1 : i32  %n = arith.muli %x, %m : i32  %r = arith.addi %x, %n : i32";
    let inside = |ops: &str| format!("%s = scf.execute_region -> i32 {{ {ops} scf.yield %r : i32 }}  return %s : i32");
    let (before, inlined) = (inside(negated), format!("{negated}  return %r : i32"));
    assert_gives("disable-patterns=arith.add_negated,unknown", &before, &inlined);
    assert_gives("enable-patterns=scf.execute_region", &before, &inlined);
    let kept = format!("%r = arith.constant 0 : i32  {}", inside(""));
    assert_gives("enable-patterns=arith.add_negated", &before, &kept);
}

#[test]
fn dead_arguments_stay_if_regions_are_not_simplified() {
    let spin = "cf.br ^spin(%x : i32)  ^spin(%unused: i32): cf.br ^spin(%unused : i32)";
    assert_gives("region-simplify=disabled", spin, spin);
    assert_gives("region-simplify=normal", spin, "cf.br ^spin  ^spin: cf.br ^spin");
}

#[test]
fn a_bad_option_is_refused() {
    for (option, expected) in [
        ("top-down=maybe", "the option 'top-down' of the pass 'canonicalize' is true or false, not 'maybe'"),
        ("max-iterations=-2", "is a count, or -1 for no limit, not '-2'"),
        ("region-simplify", "is disabled, normal or aggressive, not ''"),
        ("bottom-up", "the pass 'canonicalize' has no option 'bottom-up'"),
    ] {
        let error = Registry::default().configure("canonicalize", option).err().unwrap();
        assert!(error.message().contains(expected), "{error}");
    }
}

/// A chain of sums, each also passed to a call. `addend` names what each link adds.
fn chain(length: usize, definitions: &str, addend: impl Fn(usize) -> String) -> String {
    let link =
        |at| format!("%v{at} = arith.addi %v{}, {} : i32  call @use(%v{at}) : (i32) -> ()\n", at - 1, addend(at));
    let links: String = (1..=length).map(link).collect();
    format!("func.func private @use(i32)  func.func @f(%v0: i32) {{ {definitions}\n{links} return }}")
}

/// A constant that shows only after the ops that use it have been visited.
fn late_constant(name: &str, value: i32) -> String {
    format!(
        "{name} = scf.execute_region -> i32 {{ cf.br ^next  ^next: %c = arith.constant {value} : i32  scf.yield %c : i32 }}\n"
    )
}

#[test]
fn constants_that_turn_up_late_take_linear_work() {
    const LENGTH: usize = 400;
    let one_each: String = (1..=LENGTH).map(|at| late_constant(&format!("%k{at}"), 1)).collect();
    let shared = chain(LENGTH, &late_constant("%k", 1), |_| "%k".to_owned());
    for text in [shared, chain(LENGTH, &one_each, |at| format!("%k{at}"))] {
        for order in ["top-down=true", "top-down=false"] {
            // The first round has to do all of it, within the limit.
            let (mut ir, module) = valid(&text);
            with(&format!("{order} max-iterations=1 max-num-rewrites={}", 5 * LENGTH)).run(&mut ir, module).unwrap();
            let sums = all::<tomlir_dialects::arith::AddIOp>(&ir, module);
            assert!(sums.iter().map(|sum| sum.rhs(&ir).constant_i64(&ir)).eq((1..=LENGTH as i64).map(Some)), "{order}");
        }
    }
}

/// Otherwise each sum would hand all the uses that it has gathered to the one before.
#[test]
fn a_late_zero_folds_a_chain_from_its_start() {
    let (mut ir, module) = valid(&chain(50, &late_constant("%k", 0), |_| "%k".to_owned()));
    let sums = all::<tomlir_dialects::arith::AddIOp>(&ir, module);
    // Four rewrites find the constant.
    with("max-iterations=1 max-num-rewrites=12").run(&mut ir, module).unwrap();
    assert_eq!(all::<tomlir_dialects::arith::AddIOp>(&ir, module), sums[8..]);
}
