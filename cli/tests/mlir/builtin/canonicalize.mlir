// RUN: --canonicalize
func.func @same_type(%a: i32) -> i32 {
  %b = builtin.unrealized_conversion_cast %a : i32 to i32
  return %b : i32
}

func.func @there_and_back(%a: i32, %b: f32) -> (i32, f32) {
  %whole = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i64
  %parts:2 = builtin.unrealized_conversion_cast %whole : i64 to i32, f32
  return %parts#0, %parts#1 : i32, f32
}

func.func @halves_exchanged(%a: i64) -> i64 {
  %parts:2 = builtin.unrealized_conversion_cast %a : i64 to i32, i32
  %whole = builtin.unrealized_conversion_cast %parts#1, %parts#0 : i32, i32 to i64
  return %whole : i64
}
