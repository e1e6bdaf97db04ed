// RUN: --canonicalize
func.func private @target(i32) -> f32

func.func @known_callee(%a: i32) -> f32 {
  %callee = constant @target : (i32) -> f32
  %r = call_indirect %callee(%a) : (i32) -> f32
  return %r : f32
}

func.func @unknown_callee(%callee: (i32) -> f32, %a: i32) -> f32 {
  %r = call_indirect %callee(%a) : (i32) -> f32
  return %r : f32
}
