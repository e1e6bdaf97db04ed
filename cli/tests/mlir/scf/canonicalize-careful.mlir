// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope
// DIFFERS: mlir-opt takes these loops for ones of no trips, and breaks the affine store.

func.func @wide_range(%x: f32, %y: f32) -> f32 {
  %from = arith.constant -100 : i8
  %to = arith.constant 100 : i8
  %by = arith.constant 10 : i8
  %r = scf.for %i = %from to %to step %by iter_args(%a = %x) -> f32 : i8 {
    scf.yield %y : f32
  }
  return %r : f32
}

func.func @unsigned_offset(%n: i8, %by: i8) {
  %offset = arith.constant 200 : i8
  %to = arith.addi %n, %offset overflow<nuw> : i8
  scf.for unsigned %i = %n to %to step %by : i8 {
    "t.runs"() : () -> ()
  }
  return
}

func.func @result_is_a_symbol(%c: i1, %n: index, %m: memref<?xindex>) {
  %r = scf.if %c -> index {
    %a = "t.a"() : () -> index
    scf.yield %a : index
  } else {
    scf.yield %n : index
  }
  scf.if %c {
    affine.store %n, %m[symbol(%r)] : memref<?xindex>
  }
  return
}
