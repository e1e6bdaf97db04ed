// RUN:
module @outer attributes {app.version = 3 : i32} {
  module {}
  module @"with space" attributes {sym_visibility = "private"} {}
  // A module's body is a graph: a value may be used before it is defined.
  %pair:2 = unrealized_conversion_cast %whole : i64 to i32, i32
  %whole = unrealized_conversion_cast to i64 {app.note}
  func.func @prefixed(%a: i32, %b: f32) {
    %t = builtin.unrealized_conversion_cast %a, %b : i32, f32 to tuple<i32, f32>
    return
  }
}
