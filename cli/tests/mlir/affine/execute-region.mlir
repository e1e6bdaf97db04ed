// RUN: --cse --canonicalize --verify-roundtrip
// DIFFERS: MLIR 22 has no affine.execute_region.
// No pass may replace a memref inside with one from outside.

memref.global @table : memref<8xindex>

func.func @gather(%data: memref<8xindex>, %flag: i1) {
  %outer = memref.get_global @table : memref<8xindex>
  %opaque = builtin.unrealized_conversion_cast %data : memref<8xindex> to i64
  affine.for %i = 0 to 8 {
    %r = affine.execute_region [%m] = (%data) : (memref<8xindex>) -> index {
      %inner = memref.get_global @table : memref<8xindex>
      %back = builtin.unrealized_conversion_cast %opaque : i64 to memref<8xindex>
      %at = affine.load %inner[symbol(%i)] : memref<8xindex>
      cf.cond_br %flag, ^found, ^fill
    ^found:
      %x = affine.load %m[symbol(%at)] : memref<8xindex>
      affine.yield %x : index
    ^fill:
      affine.for %j = 0 to %at {
        affine.store %j, %back[%j] : memref<8xindex>
      }
      affine.yield %at : index
    } {note}
    affine.store %r, %outer[%i] : memref<8xindex>
  }
  return
}
