// RUN: --lower-affine
// DIFFERS: mlir-opt refuses these or leaves invalid IR, and it knows the vector dialect's syntax.

func.func @negative_divisor(%i: index) -> (index, index) {
  %0 = affine.apply affine_map<(i) -> (i floordiv -3)>(%i)
  %1 = affine.apply affine_map<(i) -> (i ceildiv -3)>(%i)
  return %0, %1 : index, index
}

func.func @reductions(%a: si8, %b: ui8, %x: f32) -> (si8, si8, ui8, f32) {
  %r:4 = affine.parallel () = () to () reduce ("maxs", "mins", "minu", "assign") -> (si8, si8, ui8, f32) {
    affine.yield %a, %a, %b, %x : si8, si8, ui8, f32
  }
  return %r#0, %r#1, %r#2, %r#3 : si8, si8, ui8, f32
}

func.func @vectors(%m: memref<8xf32>, %i: index) {
  %v = affine.vector_load %m[%i + 4] : memref<8xf32>, vector<4xf32>
  affine.vector_store %v, %m[%i] : memref<8xf32>, vector<4xf32>
  return
}
