// RUN: --cse

func.func @across_reads(%m: memref<i8>, %tag: memref<i32>, %n: index) -> (i8, i32, i8) {
  %a = memref.load %m[] : memref<i8>
  %other = memref.load %tag[] : memref<i32>
  %b = memref.load %m[] : memref<i8>
  return %a, %other, %b : i8, i32, i8
}

func.func @not_across_a_wait(%m: memref<i8>, %tag: memref<i32>, %n: index) -> (i8, i8) {
  %a = memref.load %m[] : memref<i8>
  memref.dma_wait %tag[], %n : memref<i32>
  %b = memref.load %m[] : memref<i8>
  return %a, %b : i8, i8
}

func.func @not_across_writes(%m: memref<i8>, %tag: memref<i32>, %n: index, %go: i1) -> (i8, i8, i8, i8) {
  %a = memref.load %m[] : memref<i8>
  memref.dma_start %m[], %m[], %n, %tag[] : memref<i8>, memref<i8>, memref<i32>
  %b = memref.load %m[] : memref<i8>
  memref.copy %m, %m : memref<i8> to memref<i8>
  %c = memref.load %m[] : memref<i8>
  scf.if %go {
    memref.store %a, %m[] : memref<i8>
  }
  %d = memref.load %m[] : memref<i8>
  return %a, %b, %c, %d : i8, i8, i8, i8
}

func.func @allocations_stay_apart() -> (memref<i8>, memref<i8>) {
  %a = memref.alloc() : memref<i8>
  %b = memref.alloc() : memref<i8>
  %unused = memref.alloca() : memref<i8>
  return %a, %b : memref<i8>, memref<i8>
}
