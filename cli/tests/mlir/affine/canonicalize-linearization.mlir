// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

func.func @units_and_zeros(%x: index, %y: index, %n: index) -> (index, index, index, index, index) {
  %zero = arith.constant 0 : index
  %parts:3 = affine.delinearize_index %x into (1, %n) : index, index, index
  %bounded = affine.linearize_index disjoint [%zero, %x, %y, %x] by (2, 6, 1, %n) : index
  %unbounded = affine.linearize_index [%x, %y] by (6, 1) : index
  return %parts#0, %parts#1, %parts#2, %bounded, %unbounded : index, index, index, index, index
}

func.func @split_what_was_joined(%x: index, %y: index, %z: index) {
  %joined = affine.linearize_index disjoint [%x, %y, %z] by (7, 12, 5) : index
  %same:3 = affine.delinearize_index %joined into (7, 12, 5) : index, index, index
  "t.use"(%same#0, %same#1, %same#2) : (index, index, index) -> ()
  %finer:4 = affine.delinearize_index %joined into (7, 3, 4, 5) : index, index, index, index
  "t.use"(%finer#0, %finer#1, %finer#2, %finer#3) : (index, index, index, index) -> ()
  %overlapping = affine.linearize_index [%x, %y] by (7, 12) : index
  %stays:2 = affine.delinearize_index %overlapping into (7, 12) : index, index
  "t.use"(%stays#0, %stays#1) : (index, index) -> ()
  return
}

func.func @join_what_was_split(%x: index, %y: index, %n: index) -> (index, index, index, index) {
  %a:2 = affine.delinearize_index %x into (%n, 6) : index, index
  %whole = affine.linearize_index [%a#0, %a#1] by (%n, 6) : index
  %b:3 = affine.delinearize_index %y into (2, %n, 6) : index, index, index
  %part = affine.linearize_index [%b#1, %b#2, %x] by (%n, 6, 5) : index
  %other_sizes = affine.linearize_index [%a#0, %a#1] by (%n, 7) : index
  return %whole, %part, %b#2, %other_sizes : index, index, index, index
}

func.func @sum_of_coordinates(%m: memref<?xf32>, %x: f32) {
  affine.for %i = 0 to 60 {
    %a, %b, %c = affine.delinearize_index %i into (4, 3, 5) : index, index, index
    %shifted = affine.apply affine_map<(a, b, c) -> (b * 5 + c + a * 15 + 2)>(%a, %b, %c)
    affine.store %x, %m[%shifted] : memref<?xf32>
  }
  return
}
