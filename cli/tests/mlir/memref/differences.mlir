// RUN:
// DIFFERS: mlir-opt drops the terminator's attribute and the initial value's type, and refuses the last three ops.

"memref.global"() <{sym_name = "lanes", type = memref<2xi8>, initial_value = dense<7> : vector<2xi8>}> : () -> ()
memref.global @read_back : memref<2xi8> = dense<7> : vector<2xi8>

func.func @kept(%line: memref<3xi8>, %i: index) {
  memref.alloca_scope {
    memref.alloca_scope.return {note}
  }
  %same = memref.transpose %line (i) -> (i) : memref<3xi8> to memref<3xi8>
  memref.prefetch %line[%i], read, locality<1>, data {note} : memref<3xi8>
  memref.dma_start %line[%i], %line[%i], %i, %line[%i] {note} : memref<3xi8>, memref<3xi8>, memref<3xi8>
  return
}
