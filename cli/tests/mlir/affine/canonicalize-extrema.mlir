// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

func.func @merged_and_sorted(%a: index, %b: index) -> (index, index) {
  %inner = affine.min affine_map<()[a] -> (a * 2, 64)>()[%a]
  %same = affine.min affine_map<()[x, b] -> (b - 1, x, 9 - b)>()[%inner, %b]
  %other = affine.max affine_map<()[x, b] -> (x, b)>()[%inner, %b]
  return %same, %other : index, index
}

func.func @ranges_of_counters(%n: index, %m: memref<?x?xf32>, %x: f32) {
  affine.for %tile = 0 to %n step 8 {
    affine.for %i = 0 to 8 {
      affine.store %x, %m[(%tile + %i) floordiv 16, (%tile + %i) mod 4] : memref<?x?xf32>
      affine.store %x, %m[(%i + 9) ceildiv 20, %tile mod 2] : memref<?x?xf32>
      affine.store %x, %m[%i mod 8, %i floordiv 7] : memref<?x?xf32>
      affine.for %j = max affine_map<(i) -> (i, -3)>(%i) to min affine_map<(i)[n] -> (i + 4, 11, n)>(%i)[%n] {
        "t.use"(%j) : (index) -> ()
      }
    }
  }
  return
}

memref.global constant @table : memref<2x2xi8> = dense<[[1, 2], [3, 4]]>
memref.global constant @ones : memref<4xi8> = dense<1>
memref.global @variable : memref<4xi8> = dense<1>

func.func @globals(%i: index) -> (i8, i8, i8, i8) {
  %table = memref.get_global @table : memref<2x2xi8>
  %ones = memref.get_global @ones : memref<4xi8>
  %variable = memref.get_global @variable : memref<4xi8>
  %0 = affine.load %table[1, 0] : memref<2x2xi8>
  %1 = affine.load %table[1, %i] : memref<2x2xi8>
  %2 = affine.load %ones[%i] : memref<4xi8>
  %3 = affine.load %variable[0] : memref<4xi8>
  return %0, %1, %2, %3 : i8, i8, i8, i8
}
