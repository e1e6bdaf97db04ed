// RUN: --loop-invariant-code-motion

func.func @out_of_each_loop(%n: index, %go: i1) {
  scf.for %i = %n to %n step %n {
    %fixed = arith.addi %n, %n : index
    %varies = arith.addi %fixed, %i : index
  }
  scf.while : () -> () {
    %fixed = arith.muli %n, %n : index
    scf.condition(%go)
  } do {
    %fixed = arith.subi %n, %n : index
    scf.yield
  }
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %fixed = arith.andi %n, %n : index
  }
  scf.forall (%i) in (%n) {
    %fixed = arith.ori %n, %n : index
  }
  return
}

func.func @only_what_is_safe(%n: index, %go: i1, %m: memref<?xi8>, %shape: memref<1xindex>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %i = %n to %n step %n {
    %in_range = memref.dim %m, %zero : memref<?xi8>
    %out_of_range = memref.dim %m, %one : memref<?xi8>
    %unknown = memref.dim %m, %n : memref<?xi8>
    %loaded = memref.load %m[%n] : memref<?xi8>
    %reshaped = memref.reshape %m(%shape) : (memref<?xi8>, memref<1xindex>) -> memref<?xi8>
    scf.if %go {
    }
    scf.for %ends = %n to %n step %one {
    }
    scf.for %may_not_end = %n to %n step %n {
    }
  }
  return
}
