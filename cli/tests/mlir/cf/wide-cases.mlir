// RUN: --verify-roundtrip
// DIFFERS: mlir-opt cuts a case to 64 bits, writes negative ones as it cannot read them, and refuses `%r#1` here.
func.func @wide(%k: i64, %w: i128, %u: ui64) {
  %r:2 = builtin.unrealized_conversion_cast %k : i64 to i32, i32
  cf.switch %k : i64, [default: ^join(%r#1 : i32), -7: ^join(%r#1 : i32), -9223372036854775808: ^wide]
^wide:
  cf.switch %w : i128, [default: ^end, -1: ^end, 18446744073709551616: ^end]
^join(%v: i32):
  cf.switch %u : ui64, [default: ^end, 18446744073709551615: ^end]
^end:
  return
}
