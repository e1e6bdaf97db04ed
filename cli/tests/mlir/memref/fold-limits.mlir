// RUN: --canonicalize
// DIFFERS: mlir-opt folds these, to IR that is invalid or means something else.

func.func @sizes_differ(%a: memref<2xi8>, %b: memref<3xi8>) -> memref<3xi8> {
  %loose_a = memref.cast %a : memref<2xi8> to memref<?xi8>
  %loose_b = memref.cast %b : memref<3xi8> to memref<?xi8>
  memref.copy %loose_a, %loose_b : memref<?xi8> to memref<?xi8>
  %wrong = memref.cast %loose_a : memref<?xi8> to memref<3xi8>
  return %wrong : memref<3xi8>
}

func.func @scalar_has_no_dim(%m: memref<i8>, %i: index) -> index {
  %unranked = memref.cast %m : memref<i8> to memref<*xi8>
  %size = memref.dim %unranked, %i : memref<*xi8>
  return %size : index
}

func.func @shifted_view(%bytes: memref<6xi8>, %shift: index) -> memref<6xi8> {
  %view = memref.view %bytes[%shift][] : memref<6xi8> to memref<6xi8>
  return %view : memref<6xi8>
}
