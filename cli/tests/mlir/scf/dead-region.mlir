// RUN: --canonicalize
func.func @dead_arguments_in_a_dead_op(%c: i1, %a: i32, %b: i32) {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^join(%a : i32), ^join(%b : i32)
  ^join(%dead: i32):
    scf.yield %a : i32
  }
  cf.br ^loop(%r : i32)
^loop(%x: i32):
  cf.cond_br %c, ^loop(%x : i32), ^exit
^exit:
  return
}
