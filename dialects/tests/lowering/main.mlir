// Calls library.mlir. .ci/check-lowering compiles the two files apart, and links them.

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func private @iota(index, index) -> memref<?x?xi32>
func.func private @window(!any, index, index, index) -> !any
func.func private @transposed(!any) -> !any
func.func private @folded_column(!any, index) -> !any
func.func private @flat(memref<?x?xi32>) -> !any
func.func private @diagonals(memref<*xi32>, index) -> !any
func.func private @viewed(memref<?xi8>, index, index) -> memref<2x?xi32>
func.func private @reshaped(memref<?x?xi32>, memref<2xindex>) -> (memref<?x?xi32>, i8, memref<*xi32>)
func.func private @describe(memref<*xi32>, index) -> (index, index, index)
func.func private @copy_ranked(!any, !any)
func.func private @copy_unranked(memref<*xi32>, !any)
func.func private @grown() -> memref<?xi32>
func.func private @update(i32) -> (i32, i32, i32, i32, i32)
func.func private @deep(index) -> index
func.func private @classify(i32, (i32) -> i32) -> i32
func.func private @mirror(!any, complex<f32>) -> (!any, f32) attributes {llvm.emit_c_interface}
memref.global @table : memref<2x3xi32>

// These are in MLIR's runtime library.
func.func private @printI64(i64)
func.func private @printComma()
func.func private @printNewline()

func.func private @number(%x: i32) {
  %wide = arith.extsi %x : i32 to i64
  call @printI64(%wide) : (i64) -> ()
  call @printComma() : () -> ()
  return
}

func.func private @size(%x: index) {
  %narrow = arith.index_cast %x : index to i32
  call @number(%narrow) : (i32) -> ()
  return
}

// Prints a line with the number of rows, and then the elements.
func.func private @show(%m: !any) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : !any -> memref<i32>, index, index, index, index, index
  call @size(%sizes#0) : (index) -> ()
  scf.for %i = %c0 to %sizes#0 step %c1 {
    scf.for %j = %c0 to %sizes#1 step %c1 {
      %element = memref.load %m[%i, %j] : !any
      func.call @number(%element) : (i32) -> ()
    }
  }
  call @printNewline() : () -> ()
  return
}

func.func private @square(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  return %square : i32
}

func.func private @views(%whole: memref<?x?xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %any = memref.cast %whole : memref<?x?xi32> to !any
  %unranked = memref.cast %whole : memref<?x?xi32> to memref<*xi32>

  // PRINTS: 2, 7, 9, 11, 19, 21, 23,
  %window = call @window(%any, %c1, %c3, %c2) : (!any, index, index, index) -> !any
  call @show(%window) : (!any) -> ()
  // PRINTS: 3, 7, 19, 9, 21, 11, 23,
  %transposed = call @transposed(%window) : (!any) -> !any
  call @show(%transposed) : (!any) -> ()
  // PRINTS: 2, 3, 9, 15, 21,
  %column = call @folded_column(%any, %c3) : (!any, index) -> !any
  call @show(%column) : (!any) -> ()
  // PRINTS: 2, 2, 9, 16, 3, 10, 17,
  %diagonals = call @diagonals(%unranked, %c2) : (memref<*xi32>, index) -> !any
  call @show(%diagonals) : (!any) -> ()
  // PRINTS: 2, 6, 0,
  %facts:3 = call @describe(%unranked, %c1) : (memref<*xi32>, index) -> (index, index, index)
  call @size(%facts#0) : (index) -> ()
  call @size(%facts#1) : (index) -> ()
  call @size(%facts#2) : (index) -> ()
  call @printNewline() : () -> ()
  // PRINTS: 8, 2, 7, 9, 11, 19, 21, 23,
  %z = complex.constant [1.0 : f32, 8.0 : f32] : complex<f32>
  %mirrored, %im = call @mirror(%transposed, %z) : (!any, complex<f32>) -> (!any, f32)
  %eight = arith.fptosi %im : f32 to i32
  call @number(%eight) : (i32) -> ()
  call @show(%mirrored) : (!any) -> ()

  // PRINTS: 3, 7, 19, 9, 21, 11, 23,
  %bytes = memref.alloca() {alignment = 4} : memref<64xi8>
  %any_bytes = memref.cast %bytes : memref<64xi8> to memref<?xi8>
  %c8 = arith.constant 8 : index
  %viewed = call @viewed(%any_bytes, %c8, %c3) : (memref<?xi8>, index, index) -> memref<2x?xi32>
  %target = memref.cast %viewed : memref<2x?xi32> to !any
  %crosswise = call @transposed(%target) : (!any) -> !any
  call @copy_ranked(%transposed, %crosswise) : (!any, !any) -> ()
  call @show(%crosswise) : (!any) -> ()
  // PRINTS: 2, 2, 9, 16, 3, 10, 17,
  %source = memref.cast %diagonals : !any to memref<*xi32>
  call @copy_unranked(%source, %target) : (memref<*xi32>, !any) -> ()
  call @show(%target) : (!any) -> ()
  return
}

func.func private @shapes() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %whole = call @iota(%c2, %c3) : (index, index) -> memref<?x?xi32>
  // PRINTS: 1, 0, 1, 2, 3, 4, 5,
  %flat = call @flat(%whole) : (memref<?x?xi32>) -> !any
  call @show(%flat) : (!any) -> ()

  %shape = memref.alloca() : memref<2xindex>
  memref.store %c3, %shape[%c0] : memref<2xindex>
  memref.store %c2, %shape[%c1] : memref<2xindex>
  %ranked, %seven, %unranked = call @reshaped(%whole, %shape)
    : (memref<?x?xi32>, memref<2xindex>) -> (memref<?x?xi32>, i8, memref<*xi32>)
  // PRINTS: 7, 3, 0, 1, 2, 3, 4, 5,
  %wide = arith.extui %seven : i8 to i32
  call @number(%wide) : (i32) -> ()
  %first = memref.cast %ranked : memref<?x?xi32> to !any
  call @show(%first) : (!any) -> ()
  // PRINTS: 3, 0, 1, 2, 3, 4, 5,
  %second = memref.cast %unranked : memref<*xi32> to !any
  call @show(%second) : (!any) -> ()
  memref.dealloc %unranked : memref<*xi32>

  // PRINTS: 3, 1, 2, 3, 4, 5, 6, 1, 2, 3,
  %grown = call @grown() : () -> memref<?xi32>
  %square = memref.expand_shape %grown [[0, 1]] output_shape [%c3, 3] : memref<?xi32> into memref<?x3xi32>
  %third = memref.cast %square : memref<?x3xi32> to !any
  call @show(%third) : (!any) -> ()
  memref.dealloc %grown : memref<?xi32>
  // PRINTS: 2, 1, 2, 3, 4, 5, 6,
  %table = memref.get_global @table : memref<2x3xi32>
  %fourth = memref.cast %table : memref<2x3xi32> to !any
  call @show(%fourth) : (!any) -> ()
  return
}

func.func @main() -> i32 {
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %whole = call @iota(%c4, %c6) : (index, index) -> memref<?x?xi32>
  call @views(%whole) : (memref<?x?xi32>) -> ()
  memref.dealloc %whole : memref<?x?xi32>
  call @shapes() : () -> ()

  // PRINTS: 40, 45, 225, 45, 5,
  %five = arith.constant 5 : i32
  %old:5 = call @update(%five) : (i32) -> (i32, i32, i32, i32, i32)
  call @number(%old#0) : (i32) -> ()
  call @number(%old#1) : (i32) -> ()
  call @number(%old#2) : (i32) -> ()
  call @number(%old#3) : (i32) -> ()
  call @number(%old#4) : (i32) -> ()
  call @printNewline() : () -> ()

  // PRINTS: 499500, 10, 20, 49,
  %rounds = arith.constant 1000 : index
  %total = call @deep(%rounds) : (index) -> index
  call @size(%total) : (index) -> ()
  %square = constant @square : (i32) -> i32
  %minus_one = arith.constant -1 : i32
  %seven = arith.constant 7 : i32
  %0 = call @classify(%minus_one, %square) : (i32, (i32) -> i32) -> i32
  %1 = call @classify(%five, %square) : (i32, (i32) -> i32) -> i32
  %2 = call @classify(%seven, %square) : (i32, (i32) -> i32) -> i32
  call @number(%0) : (i32) -> ()
  call @number(%1) : (i32) -> ()
  call @number(%2) : (i32) -> ()
  call @printNewline() : () -> ()
  %success = arith.constant 0 : i32
  return %success : i32
}
