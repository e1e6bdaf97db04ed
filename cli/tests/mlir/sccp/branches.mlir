// RUN: --sccp --allow-unregistered-dialect

func.func @only_one_way_is_taken(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %same = arith.cmpi eq, %one, %one : i32
  cf.cond_br %same, ^join(%one : i32), ^never
^never:
  %two = arith.addi %one, %one : i32
  cf.br ^join(%two : i32)
^join(%r: i32):
  return %r : i32
}

func.func @a_loop_keeps_a_constant(%p: i1) -> (i32, i32) {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one, %one : i32, i32)
^loop(%stays: i32, %grows: i32):
  %square = arith.muli %stays, %stays : i32
  %next = arith.addi %grows, %stays : i32
  cf.cond_br %p, ^loop(%square, %next : i32, i32), ^exit
^exit:
  return %square, %next : i32, i32
}

func.func @switch(%x: i32) -> i32 {
  %flag = arith.constant -1 : i8
  %other = arith.constant 9 : i8
  %three = arith.constant 3 : i32
  cf.switch %flag : i8, [default: ^exit(%x : i32), 1: ^exit(%x : i32), 255: ^again]
^again:
  cf.switch %other : i8, [default: ^exit(%three : i32), 1: ^never]
^never:
  cf.br ^exit(%x : i32)
^exit(%r: i32):
  return %r : i32
}

func.func @an_unknown_branch_passes_anything() -> i32 {
  %one = arith.constant 1 : i32
  "other.branch"(%one)[^exit] : (i32) -> ()
^exit(%r: i32):
  return %r : i32
}

// While %step is taken for 4, the folder puts that into the map. It must not stay there.
func.func @a_wrong_guess_leaves_no_trace(%p: i1, %n: index) {
  %four = arith.constant 4 : index
  cf.br ^loop(%four : index)
^loop(%step: index):
  %least = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%step, %n]
  "other.use"(%least) : (index) -> ()
  cf.br ^loop(%n : index)
}

func.func @folders_see_what_is_propagated(%m: memref<3x?xf32>, %x: index) -> (index, index, index, index, index) {
  %zero = arith.constant 0 : index
  %seven = arith.constant 7 : index
  cf.br ^next(%zero, %seven : index, index)
^next(%a: index, %b: index):
  %size = memref.dim %m, %a : memref<3x?xf32>
  %sum = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%size)[%b]
  %most = affine.max affine_map<(d0) -> (d0, 4)>(%sum)
  %at:2 = affine.delinearize_index %most into (4, 3) : index, index
  %back = affine.linearize_index [%at#1, %at#0] by (3, 4) : index
  return %size, %sum, %most, %at#0, %back : index, index, index, index, index
}
