// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

func.func @constant_sizes(%n: index, %bytes: memref<96xi8>) -> (memref<?x?xf32>, memref<?xi16>) {
  %six = arith.constant 6 : index
  %buffer = memref.alloc(%n, %six) {alignment = 16} : memref<?x?xf32>
  %loose = memref.cast %bytes : memref<96xi8> to memref<?xi8>
  %view = memref.view %loose[%n][%six] : memref<?xi8> to memref<?xi16>
  return %buffer, %view : memref<?x?xf32>, memref<?xi16>
}

func.func @never_read(%x: f32, %slot: memref<memref<f32>>) {
  %unread = memref.alloc() : memref<f32>
  memref.store %x, %unread[] : memref<f32>
  memref.dealloc %unread : memref<f32>
  %escapes = memref.alloc() : memref<f32>
  memref.store %escapes, %slot[] : memref<memref<f32>>
  return
}

func.func @copies(%a: memref<?xf32>, %none: memref<0xf32>) {
  memref.copy %a, %a : memref<?xf32> to memref<?xf32>
  memref.copy %none, %a : memref<0xf32> to memref<?xf32>
  return
}

func.func @scopes(%c: i1, %n: index, %m: memref<index>) {
  memref.alloca_scope {
    memref.store %n, %m[] : memref<index>
  }
  memref.alloca_scope {
    %freed_early = memref.alloca() : memref<f32>
    "t.use"(%freed_early) : (memref<f32>) -> ()
  }
  scf.if %c {
    memref.alloca_scope {
      %hoisted = memref.alloca(%n) : memref<?xf32>
      %size = "t.use"(%hoisted) : (memref<?xf32>) -> index
      %stays = memref.alloca(%size) : memref<?xf32>
      "t.use"(%stays) : (memref<?xf32>) -> ()
    }
  }
  return
}

func.func @metadata(%m: memref<3x?xf32>, %shape: memref<2xi32>) -> (index, index, index, index) {
  %loose = memref.cast %m : memref<3x?xf32> to memref<?x?xf32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %loose
    : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  %one = arith.constant 1 : index
  %reshaped = memref.reshape %m(%shape) : (memref<3x?xf32>, memref<2xi32>) -> memref<?x?xf32>
  "t.write"(%shape) : (memref<2xi32>) -> ()
  %size = memref.dim %reshaped, %one : memref<?x?xf32>
  return %offset, %sizes#0, %sizes#1, %size : index, index, index, index
}
