func.func @to_byte(%x: i32) -> i32 {
  %negative = starter.negate %x : i32
  %again = starter.negate %negative : i32
  %byte = starter.clamp %again to 255 : i32
  return %byte : i32
}
