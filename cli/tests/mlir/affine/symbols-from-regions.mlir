// RUN: --canonicalize --mlir-print-local-scope
// DIFFERS: mlir-opt puts a value that is no symbol in the place of one, and then fails to verify.
func.func @kept(%m: memref<?xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to %n {
    %loaded = affine.load %m[%i] : memref<?xindex>
    %a = scf.for %j = %c0 to %c1 step %c1 iter_args(%x = %n) -> (index) {
      scf.yield %loaded : index
    }
    %b = affine.for %j = 0 to 2 iter_args(%x = %n) -> (index) {
      affine.yield %loaded : index
    }
    %c = affine.if affine_set<() : (0 == 0)>() -> index {
      affine.yield %i : index
    } else {
      affine.yield %n : index
    }
    affine.store %n, %m[symbol(%a) + symbol(%b) + symbol(%c)] : memref<?xindex>
  }
  return
}

func.func @inlined(%m: memref<?xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to %n {
    %a = scf.for %j = %c0 to %c1 step %c1 iter_args(%x = %n) -> (index) {
      %square = arith.muli %x, %x : index
      scf.yield %square : index
    }
    affine.store %n, %m[symbol(%a)] : memref<?xindex>
  }
  return
}
