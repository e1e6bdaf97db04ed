//! Canonicalizing ends on cycles, of blocks and of values. `mlir-opt` does not end on the first.

use tomlir::rewrite::Patterns;
use tomlir::{Context, Ir};

fn canonical(text: &str) -> String {
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
    let module = tomlir::text::parse(&mut ir, text).unwrap();
    Patterns::canonical(&ir).apply(&mut ir, module).unwrap();
    module.verify(&ir).unwrap();
    module.display(&ir).to_string()
}

#[test]
fn a_loop_behind_a_false_branch_is_erased() {
    for update in ["arith.addi %i, %c1", "arith.select %p, %n, %i"] {
        let text = format!(
            "func.func @f(%p: i1, %n: i32) {{
               %false = arith.constant false
               %c1 = arith.constant 1 : i32
               cf.cond_br %false, ^head(%c1 : i32), ^exit
             ^head(%i: i32):
               %more = arith.cmpi slt, %i, %n : i32
               cf.cond_br %more, ^body, ^exit
             ^body:
               %next = {update} : i32
               cf.br ^head(%next : i32)
             ^exit:
               return
             }}"
        );
        assert_eq!(canonical(&text), "module {\n  func.func @f(%arg0: i1, %arg1: i32) {\n    return\n  }\n}\n");
    }
}

#[test]
fn a_join_that_loses_a_branch_is_still_merged() {
    let text = "func.func @f(%a: i32) -> i32 {
                  %true = arith.constant true
                  cf.cond_br %true, ^side, ^join(%a : i32)
                ^side:
                  %b = arith.muli %a, %a : i32
                  cf.br ^join(%b : i32)
                ^join(%r: i32):
                  return %r : i32
                }";
    assert!(canonical(text).contains("{\n    %0 = arith.muli %arg0, %arg0 : i32\n    return %0 : i32\n  }"));
}

#[test]
fn a_cast_of_itself_stays() {
    let cast = "%cast = memref.cast %cast : memref<8xf32> to memref<8xf32>";
    assert_eq!(canonical(cast), format!("module {{\n  {cast}\n}}\n"));
}

#[test]
fn an_op_that_gives_its_own_result_stays() {
    let text = "%true = arith.constant true
                %c0 = arith.constant 0 : index
                %own = scf.if %true -> index { scf.yield %own : index } else { scf.yield %c0 : index }
                %init = scf.for %i = %c0 to %c0 step %own iter_args(%x = %init) -> index { scf.yield %i : index }";
    let printed = canonical(text);
    assert!(printed.contains("scf.if") && printed.contains("scf.for"), "{printed}");
}

#[test]
fn views_of_themselves_stay() {
    let window = "%w = memref.subview %w[0] [8] [1] : memref<8xf32> to memref<8xf32>";
    assert!(canonical(window).contains("memref.subview"));

    let reshapes = "%a = memref.expand_shape %b [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32>
                    %b = memref.collapse_shape %a [[0, 1]] : memref<2x4xf32> into memref<8xf32>";
    assert!(canonical(reshapes).contains("memref.collapse_shape"));
}

#[test]
fn conditionals_that_yield_their_own_result_are_not_merged() {
    let text = "%c = builtin.unrealized_conversion_cast to i1
                %d = builtin.unrealized_conversion_cast to i1
                %own = scf.if %c -> i1 {
                  scf.if %d { cf.assert %own, \"\" }
                  scf.yield %d : i1
                } else {
                  scf.yield %own : i1
                }";
    assert_eq!(canonical(text).matches("scf.if").count(), 2);
}
