// RUN: --canonicalize
// DIFFERS: mlir-opt folds a division that overflows in 32 bits.

func.func @small() -> (index, index, index, index, index, index, index, index, i1) {
  %a = index.constant -7
  %b = index.constant 2
  %0 = index.add %a, %b
  %1 = index.mul %a, %b
  %2 = index.divs %a, %b
  %3 = index.floordivs %a, %b
  %4 = index.rems %a, %b
  %5 = index.shl %a, %b
  %6 = index.maxu %a, %b
  %7 = index.xor %a, %b
  %8 = index.cmp slt(%a, %b)
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : index, index, index, index, index, index, index, index, i1
}

func.func @depends_on_the_width() -> (index, index, index, index, i1, i64) {
  %big = index.constant 4294967296
  %minus = index.constant -1
  %three = index.constant 3
  %forty = index.constant 40
  %0 = index.divu %big, %three
  %1 = index.shru %minus, %three
  %2 = index.shl %three, %forty
  %3 = index.maxs %big, %three
  %4 = index.cmp ugt(%big, %three)
  %5 = index.castu %minus : index to i64
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, i1, i64
}

func.func @undefined() -> (index, index) {
  %least = index.constant -2147483648
  %minus = index.constant -1
  %zero = index.constant 0
  %0 = index.divs %least, %minus
  %1 = index.remu %minus, %zero
  return %0, %1 : index, index
}

func.func @identities(%x: index) -> (index, index, index, i1) {
  %zero = index.constant 0
  %one = index.constant 1
  %0 = index.add %zero, %x
  %1 = index.mul %x, %one
  %2 = index.mul %x, %zero
  %3 = index.cmp ule(%x, %x)
  return %0, %1, %2, %3 : index, index, index, i1
}

func.func @casts() -> (index, index) {
  %byte = arith.constant -2 : i8
  %0 = index.casts %byte : i8 to index
  %1 = index.castu %byte : i8 to index
  return %0, %1 : index, index
}
