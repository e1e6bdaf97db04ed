// RUN: --inline --split-input-file
// DIFFERS: mlir-opt unrolls functions that call each other.
func.func private @tick()
func.func private @ping() {
  call @tick() : () -> ()
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func @mutual() {
  call @ping() : () -> ()
  return
}

// -----

// That it calls itself shows only once it is simplified.
func.func private @tick()
func.func private @hidden() {
  call @tick() : () -> ()
  %f = constant @hidden : () -> ()
  call_indirect %f() : () -> ()
  return
}
func.func @indirect() {
  call @hidden() : () -> ()
  return
}
