// RUN:
func.func private @declared(i32, f32 {app.unit = "m"}) -> (i1 {app.flag}) attributes {no_inline}
func.func nested @returns_function() -> (() -> i32)
func.func public @"odd name"() {
  return
}

func.func @calls(%a: i32 {app.first}, %b: f32) -> (i1, i1) {
  %direct = func.call @declared(%a, %b) {no_inline} : (i32, f32) -> i1
  call @"odd name"() : () -> ()
  %callee = constant {app.note} @declared : (i32, f32) -> i1
  %indirect = call_indirect %callee(%a, %b) {arg_attrs = [{app.x}, {}]} : (i32, f32) -> i1
  func.return {app.last} %direct, %indirect : i1, i1
}
