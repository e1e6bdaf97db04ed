// RUN: --split-input-file --verify-diagnostics

func.func @load(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{incorrect number of indices for load, expected 1 but got 0}}
  %0 = memref.load %m[] : memref<4xi8>
  return
}

// -----

func.func @store(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{store index operand count not equal to memref rank}}
  memref.store %x, %m[%i, %i] : memref<4xi8>
  return
}

// -----

func.func @prefetch(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{too few indices}}
  memref.prefetch %m[], read, locality<1>, data : memref<4xi8>
  return
}

// -----

func.func @locality(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  memref.prefetch %m[%i], read, locality<4>, data : memref<4xi8>
  return
}

// -----

func.func @copy(%m: memref<4xi8>, %n: memref<5xi8>) {
  // expected-error @+1 {{requires the same shape for all operands}}
  memref.copy %m, %n : memref<4xi8> to memref<5xi8>
  return
}

// -----

func.func @atomic_indices(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expects the number of subscripts to be equal to memref rank}}
  %0 = memref.atomic_rmw addi %x, %m[] : (i8, memref<4xi8>) -> i8
  return
}

// -----

func.func @atomic_float(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{with kind 'mulf' expects a floating-point type}}
  %0 = memref.atomic_rmw mulf %x, %m[%i] : (i8, memref<4xi8>) -> i8
  return
}

// -----

func.func @atomic_integer(%m: memref<f32>, %x: f32) {
  // expected-error @+1 {{with kind 'ori' expects an integer type}}
  %0 = memref.atomic_rmw ori %x, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @body_arguments(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected single number of entry block arguments}}
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xi8> {
    memref.atomic_yield %x : i8
  }
  return
}

// -----

func.func @body_type(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected block argument of the same type result type}}
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xi8> {
  ^bb0(%old: i1):
    memref.atomic_yield %x : i8
  }
  return
}

// -----

func.func @body_effects(%m: memref<4xi8>, %i: index, %x: i8) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xi8> {
  ^bb0(%old: i8):
    // expected-error @+1 {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    %new = memref.load %m[%i] : memref<4xi8>
    memref.atomic_yield %new : i8
  }
  return
}

// -----

func.func @body_yield(%m: memref<4xi8>, %i: index, %x: i8) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xi8> {
  ^bb0(%old: i8):
    // expected-error @+1 {{types mismatch between yield op: 'index' and its parent: 'i8'}}
    memref.atomic_yield %i : index
  }
  return
}

// -----

func.func @dma_few(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected at least 4 operands}}
  "memref.dma_start"(%m, %i, %m) : (memref<4xi8>, index, memref<4xi8>) -> ()
  return
}

// -----

func.func @dma_few_for_ranks(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected at least 7 operands}}
  "memref.dma_start"(%m, %i, %m, %i, %i, %m) : (memref<4xi8>, index, memref<4xi8>, index, index, memref<4xi8>) -> ()
  return
}

// -----

func.func @dma_source(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected source to be of memref type}}
  "memref.dma_start"(%x, %i, %m, %i, %i, %m, %i) : (i8, index, memref<4xi8>, index, index, memref<4xi8>, index) -> ()
  return
}

// -----

func.func @dma_source_index(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected source indices to be of index type}}
  "memref.dma_start"(%m, %x, %m, %i, %i, %m, %i) : (memref<4xi8>, i8, memref<4xi8>, index, index, memref<4xi8>, index) -> ()
  return
}

// -----

func.func @dma_destination(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected destination to be of memref type}}
  "memref.dma_start"(%m, %i, %x, %i, %i, %m, %i) : (memref<4xi8>, index, i8, index, index, memref<4xi8>, index) -> ()
  return
}

// -----

func.func @dma_destination_index(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected destination indices to be of index type}}
  "memref.dma_start"(%m, %i, %m, %x, %i, %m, %i) : (memref<4xi8>, index, memref<4xi8>, i8, index, memref<4xi8>, index) -> ()
  return
}

// -----

func.func @dma_count(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected num elements to be of index type}}
  "memref.dma_start"(%m, %i, %m, %i, %x, %m, %i) : (memref<4xi8>, index, memref<4xi8>, index, i8, memref<4xi8>, index) -> ()
  return
}

// -----

func.func @dma_tag(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected tag to be of memref type}}
  "memref.dma_start"(%m, %i, %m, %i, %i, %x, %i) : (memref<4xi8>, index, memref<4xi8>, index, index, i8, index) -> ()
  return
}

// -----

func.func @dma_tag_index(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected tag indices to be of index type}}
  "memref.dma_start"(%m, %i, %m, %i, %i, %m, %x) : (memref<4xi8>, index, memref<4xi8>, index, index, memref<4xi8>, i8) -> ()
  return
}

// -----

func.func @dma_half_a_stride(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{incorrect number of operands}}
  "memref.dma_start"(%m, %i, %m, %i, %i, %m, %i, %i) : (memref<4xi8>, index, memref<4xi8>, index, index, memref<4xi8>, index, index) -> ()
  return
}

// -----

func.func @dma_stride(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected stride and num elements per stride to be of type index}}
  "memref.dma_start"(%m, %i, %m, %i, %i, %m, %i, %i, %x) : (memref<4xi8>, index, memref<4xi8>, index, index, memref<4xi8>, index, index, i8) -> ()
  return
}

// -----

func.func @dma_stride_text(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected two stride related operands}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i], %i : memref<4xi8>, memref<4xi8>, memref<4xi8>
  return
}

// -----

func.func @dma_types(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{fewer/more types expected}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i] : memref<4xi8>, memref<4xi8>
  return
}

// -----

func.func @dma_wait(%m: memref<4xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{expected tagIndices to have the same number of elements as the tagMemRef rank, expected 1, but got 0}}
  memref.dma_wait %m[], %i : memref<4xi8>
  return
}
