// RUN: --verify-diagnostics --split-input-file --allow-unregistered-dialect

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{affine map num results must equal memref rank}}
  affine.load %m[0, 0] : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{expects as many subscripts as affine map inputs}}
  "affine.load"(%m) <{map = affine_map<(i) -> (i)>}> : (memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{result type must match element type of memref}}
  "affine.load"(%m) <{map = affine_map<() -> (0)>}> : (memref<4xf32>) -> i8
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{value to store must have the same type as memref element type}}
  "affine.store"(%n, %m) <{map = affine_map<() -> (0)>}> : (index, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%x: f32, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.store %x, %m[symbol(%i)] : memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %sum = arith.addi %i, %n : index
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    affine.load %m[%sum] : memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 iter_args(%a = %n) -> (index) {
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    affine.load %m[%a] : memref<4xf32>
    affine.yield %a : index
  }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %local = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %local, %zero : memref<?xf32>
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.load %m[symbol(%size)] : memref<4xf32>
  }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{requires memref and vector types of the same elemental type}}
  affine.vector_load %m[0] : memref<4xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %v: vector<2xi8>) {
  // expected-error @+1 {{requires memref and vector types of the same elemental type}}
  affine.vector_store %v, %m[0] : memref<4xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{affine.prefetch affine map num results must equal memref rank}}
  affine.prefetch %m[], read, locality<0>, data : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{too few operands}}
  "affine.prefetch"(%m) <{map = affine_map<(i) -> (i)>, isWrite = true, localityHint = 0 : i32, isDataCache = true}> : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %o = "test.opaque"() : () -> index
    // expected-error @+1 {{index must be a valid dimension or symbol identifier}}
    affine.prefetch %m[%o], read, locality<0>, data : memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{expected two stride related operands}}
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{expected three types}}
  affine.dma_start %m[0], %m[0], %m[0], %n : memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<4xf32>) {
  // expected-error @+1 {{expected DMA destination to be of memref type}}
  affine.dma_start %m[0], %x[0], %m[0], %n : memref<4xf32>, f32, memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{incorrect number of operands}}
  "affine.dma_start"(%m, %n, %m, %m, %n, %n) {src_map = affine_map<(i) -> (i)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<() -> (0)>} : (memref<4xf32>, index, memref<4xf32>, memref<4xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<4xf32>) {
  // expected-error @+1 {{src index to dma_start must have 'index' type}}
  "affine.dma_start"(%m, %x, %m, %m, %n) {src_map = affine_map<(i) -> (i)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<() -> (0)>} : (memref<4xf32>, f32, memref<4xf32>, memref<4xf32>, index) -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %o = "test.opaque"() : () -> index
    // expected-error @+1 {{tag index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[0], %m[0], %m[%o], %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{expected tag to be of memref type}}
  affine.dma_wait %x[0], %n : f32
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %o = "test.opaque"() : () -> index
    // expected-error @+1 {{index must be a valid dimension or symbol identifier}}
    affine.dma_wait %m[%o], %n : memref<4xf32>
  }
  return
}
