// Each builtin type, attribute and location, and each kind of resource.
"demo.types"() {
  integers = [i0, i1, si7, ui64, i200, index, none],
  floats = [bf16, f16, f32, f64, f80, f128, tf32, f8E5M2, complex<f32>],
  shaped = [tensor<?x2xf32>, tensor<2xi8, "packed">, tensor<*xi1>, vector<f32>, vector<2x[4]xi8>],
  memrefs = [memref<f32>, memref<?x4xi8, strided<[?, 1], offset: 3>, 1>, memref<*xf16>, memref<*xf16, "shared">],
  others = [(i1, f32) -> (), tuple<>, tuple<i8, tuple<f16>>, !demo.thing<1>]
} : () -> () loc(unknown)
"demo.attributes"() {
  flag,
  integers = [true, -2 : i8, -3 : i32, 18446744073709551615 : ui64, -5 : index, 0 : i128, -1 : i65, 18446744073709551616 : i200],
  floats = [-1.5 : f16, 0x7FC00001 : f32, 2.5 : f80, -0.25 : f128, 1.0 : tf32, 0.5 : f4E2M1FN],
  names = ["", "a\00b\FF" : i8, @flat, @outer::@middle::@inner, {"a b" = {}}],
  arrays = [array<i64>, array<i1: true, false>, array<i8: -1, 2>, array<f32: -1.0>, array<i128: -1, 2>, array<f80: 1.0>],
  dense = [dense<> : tensor<0xi8>, dense<7> : tensor<1000000000xi32>, dense<[1, -1]> : vector<2xi3>, dense<(1.0, 2.0)> : tensor<complex<f16>>],
  bits = [dense<true> : tensor<9xi1>, dense<false> : tensor<1xi1>, dense<[true, false, false, true, true, false, true, false, true]> : tensor<9xi1>],
  strings = [dense<"a"> : tensor<3x!demo.text>, dense<["a", "b"]> : tensor<2x!demo.text>],
  sparse = sparse<[[0, 1]], [2.0]> : tensor<2x2xf32>,
  resources = [dense_resource<weights> : tensor<2xi16>, dense_resource<absent> : tensor<1xi8>],
  twins = [distinct[0]<>, distinct[1]<>, distinct[0]<>, distinct[2]<1 : i8>],
  texts = [affine_map<(d0)[s0] -> (d0 + s0)>, affine_set<(d0) : (d0 >= 0)>, #demo.thing<"x"> : i8]
} : () -> () loc("a.py":1:2)
"demo.locations"() {
  ranges = [loc("a.py":0:0), loc("a.py":1:2 to :5), loc("a.py":1:2 to 3:4)],
  fused = [loc(fused["a", "b"]), loc(fused<1 : i8>["a"])]
} : () -> () loc(callsite("f"("a.py":3:4) at "b.py":5:6))

{-#
  dialect_resources: { builtin: { weights: "0x1000000001000200" } },
  external_resources: { tool: { enabled: true, name: "text", data: "0x02000000AABB" } }
#-}
