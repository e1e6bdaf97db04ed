// RUN: --canonicalize

// Poison is a constant, so equal ones are shared, and nothing is computed from it.
func.func @shared() -> (i32, i32, tensor<?xf32>) {
  %a = ub.poison : i32
  %b = ub.poison <#ub.poison> : i32
  %unused = ub.poison : f32
  %c = ub.poison : tensor<?xf32>
  return %a, %b, %c : i32, i32, tensor<?xf32>
}

func.func @never() {
  ub.unreachable
}
