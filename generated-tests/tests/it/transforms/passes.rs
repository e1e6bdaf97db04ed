use tomlir::pass::{Canonicalize, Cse, LoopInvariantCodeMotion};

use super::*;

#[test]
fn canonicalize_erases_what_is_dead() {
    assert_body(
        Canonicalize,
        "%unused = cell  %v = get %unused  %n = neg %v : i32  %w = get %p {volatile}  set %p, %x  give",
        "%w = get %p {volatile}  set %p, %x  give",
    );
}

#[test]
fn canonicalize_keeps_one_copy_of_a_constant_at_the_start() {
    assert_body(
        Canonicalize,
        r#"set %p, %x
           scope() { %a = number 5 : i32  set %p, %a  give }
           %b = number 5 : i32  set %p, %b
           "other.op"() ({ %inner = calc.number 5 : i32  calc.set %p, %inner }) : () -> ()
           give"#,
        r#"%a = number 5 : i32  set %p, %x
           scope() { set %p, %a  give }
           set %p, %a
           "other.op"() ({ %inner = calc.number 5 : i32  calc.set %p, %inner }) : () -> ()
           give"#,
    );
}

#[test]
fn canonicalize_runs_hooks_and_erases_unreachable_blocks() {
    assert_body(
        Canonicalize,
        "%no = number false  branch %no, ^a(%x), ^b(%y)
         ^a(%v: i32): set %p, %v  goto ^a(%v)
         ^b(%w: i32): give %w : i32",
        "goto ^b(%y)  ^b(%w: i32): give %w : i32",
    );
}

#[test]
fn canonicalize_erases_arguments_that_only_feed_themselves() {
    assert_body(
        Canonicalize,
        "goto ^loop(%x, %y)
         ^loop(%dead: i32, %live: i32):
           %next = add %dead, %live : i32
           branch %c, ^loop(%next, %x), ^exit(%live)
         ^exit(%r: i32): give %r : i32",
        "goto ^loop(%y)
         ^loop(%live: i32): branch %c, ^loop(%x), ^exit(%live)
         ^exit(%r: i32): give %r : i32",
    );
}

#[test]
fn cse_knows_commutativity_and_attributes() {
    assert_body(
        Cse,
        "%a = add %x, %y : i32  %b = add %y, %x : i32  %s = sub %a, %x : i32  %t = sub %x, %b : i32
         %u = sub %b, %x : i32  %v = sub %b, %x {note} : i32  %dead = neg %x : i32  %r = sum(%s, %t, %u, %v)
         give %r : i32",
        "%a = add %x, %y : i32  %s = sub %a, %x : i32  %t = sub %x, %a : i32
         %v = sub %a, %x {note} : i32  %r = sum(%s, %t, %s, %v)
         give %r : i32",
    );
}

#[test]
fn cse_merges_reads_only_with_no_write_between() {
    assert_body(
        Cse,
        "%a = get %p  %b = get %p  scope() { set %p, %b  give }  %d = get %p  %e = get %p  call @f()  %f = get %p
         %r = sum(%a, %b, %d, %e, %f)  give %r : i32",
        "%a = get %p  scope() { set %p, %a  give }  %d = get %p  call @f()  %f = get %p
         %r = sum(%a, %a, %d, %d, %f)  give %r : i32",
    );
    assert_kept(Cse, "%a = cell  %b = cell  give %a, %b : index, index");
    assert_kept(Cse, "%a = get %p  goto ^next  ^next: %b = get %p  give %a, %b : i32, i32");
}

#[test]
fn cse_follows_dominance() {
    assert_body(
        Cse,
        "%a = neg %x : i32  branch %c, ^left, ^right
         ^left: %b = neg %x : i32  %l = abs %b : i32  goto ^join(%l)
         ^right: %r = abs %a : i32  goto ^join(%r)
         ^join(%v: i32): %j = abs %a : i32  give %v, %j : i32, i32",
        "%a = neg %x : i32  branch %c, ^left, ^right
         ^left: %l = abs %a : i32  goto ^join(%l)
         ^right: %r = abs %a : i32  goto ^join(%r)
         ^join(%v: i32): %j = abs %a : i32  give %v, %j : i32, i32",
    );
}

#[test]
fn cse_compares_regions_and_stays_out_of_isolated_ones() {
    let scope = |name: &str, op: &str| {
        format!("{name} = scope(%x) -> i32 {{ ^entry(%v: i32): %n = {op} %v : i32  give %n : i32 }}\n")
    };
    assert_body(
        Cse,
        &(scope("%a", "neg") + &scope("%b", "neg") + &scope("%d", "abs") + "give %a, %b, %d : i32, i32, i32"),
        &(scope("%a", "neg") + &scope("%d", "abs") + "give %a, %a, %d : i32, i32, i32"),
    );
    assert_kept(
        Cse,
        "%a = number 1 : i32
         builtin.module { %b = calc.number 1 : i32  calc.call @g(%b)  calc.func private @g(i32) }
         give %a : i32",
    );
}

#[test]
fn licm_moves_pure_ops_as_far_out_as_they_can_go() {
    assert_body(
        LoopInvariantCodeMotion,
        "fortran.do_loop %p to %p step %p { ^outer(%i: index):
           fortran.do_loop %p to %p step %p { ^inner(%j: index):
             %two = calc.number 2 : i32
             %safe:2 = calc.divide %x, %two : i32
             %risky:2 = calc.divide %x, %y : i32
             %read = calc.get %p
             %of_outer = calc.neg %i : index
             %of_inner = calc.neg %j : index
             %nested = calc.scope() -> i32 { %n = neg %safe#0 : i32  give %n : i32 }
             %captures = calc.scope() -> index { give %j : index }
           }
         }  give",
        "%two = number 2 : i32
         %safe:2 = divide %x, %two : i32
         %nested = scope() -> i32 { %n = neg %safe#0 : i32  give %n : i32 }
         fortran.do_loop %p to %p step %p { ^outer(%i: index):
           %of_outer = calc.neg %i : index
           fortran.do_loop %p to %p step %p { ^inner(%j: index):
             %risky:2 = calc.divide %x, %y : i32
             %read = calc.get %p
             %of_inner = calc.neg %j : index
             %captures = calc.scope() -> index { give %j : index }
           }
         }  give",
    );
}

#[test]
fn dead_arguments_leave_the_lists_of_a_switch() {
    assert_body(
        Canonicalize,
        "cf.switch %x : i32, [default: ^a(%x, %y : i32, i32), 1: ^b(%y : i32), 2: ^a(%y, %x : i32, i32)]
         ^a(%dead: i32, %live: i32): give %live : i32
         ^b(%unused: i32): give",
        "cf.switch %x : i32, [default: ^a(%y : i32), 1: ^b, 2: ^a(%x : i32)]
         ^a(%live: i32): give %live : i32
         ^b: give",
    );
}
