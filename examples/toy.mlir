func.func @halve(%x: f32) -> f32 {
  %same = toy.scale %x by 1.0 : f32
  %half = toy.scale %same by 0.5 : f32
  return %half : f32
}
