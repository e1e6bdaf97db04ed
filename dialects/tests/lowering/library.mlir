// The functions that main.mlir calls. .ci/check-lowering compiles the two files apart, and links them.

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>
!row = memref<?xi32, strided<[?], offset: ?>>

memref.global constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]> {alignment = 64}
memref.global "private" @counter : memref<i32> = dense<40>
memref.global "private" @scratch : memref<2xindex> = uninitialized

// A buffer that holds 0, 1, 2 and so on.
func.func @iota(%rows: index, %columns: index) -> memref<?x?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %buffer = memref.alloc(%rows, %columns) {alignment = 4096} : memref<?x?xi32>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %start = arith.muli %i, %columns : index
      %position = arith.addi %start, %j : index
      %element = arith.index_cast %position : index to i32
      memref.store %element, %buffer[%i, %j] : memref<?x?xi32>
    }
  }
  return %buffer : memref<?x?xi32>
}

func.func @window(%m: !any, %offset: index, %size: index, %step: index) -> !any {
  %window = memref.subview %m[1, %offset] [2, %size] [2, %step] : !any to memref<2x?xi32, strided<[?, ?], offset: ?>>
  %cast = memref.cast %window : memref<2x?xi32, strided<[?, ?], offset: ?>> to !any
  return %cast : !any
}

func.func @transposed(%m: !any) -> !any {
  %t = memref.transpose %m (i, j) -> (j, i) : !any to !any
  return %t : !any
}

// Takes a column, and folds it into two rows.
func.func @folded_column(%m: !any, %column: index) -> !any {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %rows = memref.dim %m, %c0 : !any
  %half = arith.divui %rows, %c2 : index
  %taken = memref.subview %m[0, %column] [%rows, 1] [1, 1] : !any to !row
  %folded = memref.expand_shape %taken [[0, 1]] output_shape [2, %half]
    : !row into memref<2x?xi32, strided<[?, ?], offset: ?>>
  %cast = memref.cast %folded : memref<2x?xi32, strided<[?, ?], offset: ?>> to !any
  return %cast : !any
}

func.func @flat(%m: memref<?x?xi32>) -> !any {
  %c0 = arith.constant 0 : index
  %row = memref.collapse_shape %m [[0, 1]] : memref<?x?xi32> into memref<?xi32>
  %size = memref.dim %row, %c0 : memref<?xi32>
  %one = memref.expand_shape %row [[0, 1]] output_shape [1, %size] : memref<?xi32> into memref<1x?xi32>
  %cast = memref.cast %one : memref<1x?xi32> to !any
  return %cast : !any
}

func.func @diagonals(%m: memref<*xi32>, %offset: index) -> !any {
  %r = memref.reinterpret_cast %m to offset: [%offset], sizes: [2, 3], strides: [1, 7]
    : memref<*xi32> to memref<2x3xi32, strided<[1, 7], offset: ?>>
  %cast = memref.cast %r : memref<2x3xi32, strided<[1, 7], offset: ?>> to !any
  return %cast : !any
}

func.func @viewed(%bytes: memref<?xi8>, %shift: index, %columns: index) -> memref<2x?xi32> {
  %view = memref.view %bytes[%shift][%columns] : memref<?xi8> to memref<2x?xi32>
  return %view : memref<2x?xi32>
}

// Both ways to reshape. The unranked result must outlive this function's stack.
func.func @reshaped(%m: memref<?x?xi32>, %shape: memref<2xindex>) -> (memref<?x?xi32>, i8, memref<*xi32>) {
  %ranked = memref.reshape %m(%shape) : (memref<?x?xi32>, memref<2xindex>) -> memref<?x?xi32>
  %any_shape = memref.cast %shape : memref<2xindex> to memref<?xindex>
  %unranked = memref.reshape %m(%any_shape) : (memref<?x?xi32>, memref<?xindex>) -> memref<*xi32>
  %seven = arith.constant 7 : i8
  return %ranked, %seven, %unranked : memref<?x?xi32>, i8, memref<*xi32>
}

func.func @describe(%m: memref<*xi32>, %dimension: index) -> (index, index, index) {
  %far = memref.memory_space_cast %m : memref<*xi32> to memref<*xi32, 1>
  %rank = memref.rank %far : memref<*xi32, 1>
  %size = memref.dim %far, %dimension : memref<*xi32, 1>
  %address = memref.extract_aligned_pointer_as_index %m : memref<*xi32> -> index
  %page = arith.constant 4096 : index
  %excess = arith.remui %address, %page : index
  return %rank, %size, %excess : index, index, index
}

func.func @copy_ranked(%from: !any, %to: !any) {
  memref.copy %from, %to : !any to !any
  return
}

func.func @copy_unranked(%from: memref<*xi32>, %to: !any) {
  memref.copy %from, %to : memref<*xi32> to !any
  return
}

// The elements of the table, and then its first row again.
func.func @grown() -> memref<?xi32> {
  %table = memref.get_global @table : memref<2x3xi32>
  %flat = memref.collapse_shape %table [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %small = memref.alloc() : memref<6xi32>
  memref.copy %flat, %small : memref<6xi32> to memref<6xi32>
  %nine = arith.constant 9 : index
  %large = memref.realloc %small(%nine) {alignment = 32} : memref<6xi32> to memref<?xi32>
  %first = memref.subview %flat[0] [3] [1] : memref<6xi32> to memref<3xi32, strided<[1]>>
  %last = memref.subview %large[6] [3] [1] : memref<?xi32> to memref<3xi32, strided<[1], offset: 6>>
  memref.copy %first, %last : memref<3xi32, strided<[1]>> to memref<3xi32, strided<[1], offset: 6>>
  return %large : memref<?xi32>
}

// Gives each value that an update has replaced, and then the last.
func.func @update(%by: i32) -> (i32, i32, i32, i32, i32) {
  %counter = memref.get_global @counter : memref<i32>
  %0 = memref.atomic_rmw addi %by, %counter[] : (i32, memref<i32>) -> i32
  %1 = memref.generic_atomic_rmw %counter[] : memref<i32> {
  ^bb0(%current: i32):
    %product = arith.muli %current, %by : i32
    memref.atomic_yield %product : i32
  }
  %2 = memref.atomic_rmw minu %1, %counter[] : (i32, memref<i32>) -> i32
  %3 = memref.atomic_rmw assign %by, %counter[] : (i32, memref<i32>) -> i32
  %4 = memref.load %counter[] : memref<i32>
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// Without the scope, this would overflow the stack.
func.func @deep(%rounds: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %scratch = memref.get_global @scratch : memref<2xindex>
  memref.store %c0, %scratch[%c1] : memref<2xindex>
  scf.for %i = %c0 to %rounds step %c1 {
    memref.alloca_scope {
      %large = memref.alloca(%rounds) : memref<?x64xindex>
      memref.store %i, %large[%i, %c1] : memref<?x64xindex>
      %back = memref.load %large[%i, %c1] : memref<?x64xindex>
      %so_far = memref.load %scratch[%c1] : memref<2xindex>
      %next = arith.addi %so_far, %back : index
      memref.store %next, %scratch[%c1] : memref<2xindex>
    }
  }
  %total = memref.load %scratch[%c1] : memref<2xindex>
  return %total : index
}

func.func @classify(%x: i32, %otherwise: (i32) -> i32) -> i32 {
  %c10 = arith.constant 10 : i32
  %c20 = arith.constant 20 : i32
  %is_small = arith.cmpi slt, %x, %c20 : i32
  cf.assert %is_small, "it is too large"
  cf.switch %x : i32, [default: ^other, -1: ^done(%c10 : i32), 5: ^done(%c20 : i32)]
^other:
  %result = func.call_indirect %otherwise(%x) : (i32) -> i32
  cf.br ^done(%result : i32)
^done(%class: i32):
  return %class : i32
}

// main.mlir reaches this through its C interface.
func.func private @mirror(%m: !any, %z: complex<f32>) -> (!any, f32) attributes {llvm.emit_c_interface} {
  %t = call @transposed(%m) : (!any) -> !any
  %im = complex.im %z : complex<f32>
  return %t, %im : !any, f32
}
