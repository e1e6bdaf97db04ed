// expected-error @+1 {{has an "empty" size in [2, 0]}}
func.func private @f(!mixed.tile<2x0xf32>)

// -----

// expected-error @+1 {{'fields'}}
func.func private @f(!mixed.record<[f32], "">)

// -----

// expected-error @+1 {{attribute 'mixed.layer' failed to satisfy constraint}}
func.func private @f(i1 {mixed.layer = "top"})

// -----

func.func @f(%tile: !mixed.tile<f32>) {
  // expected-error @+1 {{cannot draw square on right at 1}}
  %0 = mixed.draw %tile cap <square> sides <right> : <f32>
  return
}

// -----

func.func @f(%tile: !mixed.tile<f32>) {
  // expected-error @+1 {{failed to verify that speed == slow or not present(pen)}}
  %0 = mixed.draw %tile at fast with <width = 1.0> : <f32>
  return
}

// -----

func.func @f(%tile: !mixed.tile<f32>) {
  // expected-error @+1 {{attribute 'level' failed to satisfy constraint: small}}
  %0 = mixed.draw %tile {level = 10 : i32} : <f32>
  return
}

// -----

func.func @f(%tile: !mixed.tile<f32>) {
  // expected-error @+1 {{failed to verify that the type of 'value' is default.element}}
  %0 = "mixed.draw"(%tile) : (!mixed.tile<f32>) -> f16
  return
}

// -----

func.func @f(%tensor: tensor<2xf32>) {
  // expected-error @+1 {{cannot flip tensor<2xf32> along 0, 0}}
  %0 = mixed.flip %tensor {axes = array<i64: 0, 0>} : tensor<2xf32>
  return
}

// -----

func.func @f(%tensor: tensor<2xf32>) {
  // expected-error @+1 {{the type of 'output' must be 'tensor<2xf16>', but is 'tensor<3xf16>'}}
  %0 = "mixed.flip"(%tensor) : (tensor<2xf32>) -> tensor<3xf16>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{gives [3, 1]}}
  mixed.arithmetic 7 2 []
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{division by zero}}
  mixed.arithmetic 7 0 []
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{integer overflow}}
  mixed.arithmetic 9223372036854775807 2 []
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the rule takes too many steps}}
  mixed.arithmetic 4000000000 1 [4000000000, 0, 1, 4000000000, 3999999999]
  return
}

// -----

func.func @f(%tensor: tensor<2xf32>) {
  // expected-error @+1 {{must be shaped of integer values and of shape 2}}
  %0:2 = mixed.join %tensor() : tensor<2xf32>
  return
}

// -----

func.func @f(%tensor: tensor<2xf32>, %pair: vector<2xi8>) {
  // expected-error @+1 {{all of {first, rest} have same type}}
  %0:2 = "mixed.join"(%pair, %tensor) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (vector<2xi8>, tensor<2xf32>) -> (index, vector<2xbf16>)
  return
}

// -----

func.func @f(%pair: vector<2xi8>) {
  // expected-error @+1 {{the type of 'mask' is i1_like(first)}}
  %0:2 = "mixed.join"(%pair, %pair) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (vector<2xi8>, vector<2xi8>) -> (index, vector<2xbf16>)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{region}}
  mixed.loop {
  ^bb0(%i: i8):
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{len(axes) < 3}}
  mixed.scan [] by 0
  return
}

// -----

func.func @f(%pair: vector<2xi8>) {
  // expected-error @+1 {{len(groups) != 1}}
  "mixed.all-reduce"(%pair) <{sizes = array<i32: 1>}> : (vector<2xi8>) -> ()
  return
}

// -----

// expected-error @+1 {{expects parent op 'func.func'}}
mixed.loop {
^bb0(%i: index):
}

// -----

// expected-error @+1 {{has -1 of ?}}
mixed.table dense<-1> : tensor<1000x1000xi8>

// -----

func.func @f(%tile: !mixed.tile<f32>) {
  // expected-error @+1 {{failed to verify that label != "no" and tag != label}}
  %0 = mixed.draw %tile {label = "b", tag = "b"} : <f32>
  return
}
