#pen = #mixed.pen<width = 1.500000e+00, dashes = [1, 2], name = "thin", cap = round, on = <2xf32>>
#pen1 = #mixed.pen<width = 2.000000e+00>
module {
  func.func private @types(!mixed.token, !mixed.tile<f16>, !mixed.record<[], "">, !mixed.record<[i1, !mixed.token], "a">)
  func.func @ops(%arg0: !mixed.tile<4x?xf32, 65>, %arg1: tensor<2x?xf32>, %arg2: vector<2xi8>, %arg3: vector<2xi1>) {
    %drawn = mixed.draw %arg0 : <4x?xf32, 65>
    %drawn_0 = mixed.draw %arg0 cap <square> sides <both> at fast wide 7 {label = "b", level = 9 : i32, mixed.layer = 1 : i64} : <4x?xf32, 65>
    %drawn_1 = mixed.draw %arg0 with #pen {other = #pen1, unit = i1} : <4x?xf32, 65>
    %0 = mixed.constant 1 : i8
    %1 = mixed.flip %arg1 : tensor<2x?xf32>
    %2 = mixed.flip %arg1 {axes = array<i64: 1, 0>} : tensor<2x?xf32>
    mixed.arithmetic -7 2 [-4, 1, -7, 2, -15]
    mixed.arithmetic 7 -2 [-4, -1, -2, 7, -15]
    %3:2 = mixed.join %arg2(%arg2, %arg2) if %arg3 : vector<2xi8>
    %4:2 = mixed.join %arg2() : vector<2xi8>
    mixed.loop {
    ^bb0(%i: index):
    }
    %5 = mixed.loop(%0 : i8) {
    ^bb0(%i: index, %carried: i8):
      mixed.next %carried : i8
    }
    mixed.scan [0, 1] reverse by 2 cap butt
    mixed.scan []
    mixed.table dense<1> : tensor<1000x1000xi8>
    "mixed.all-reduce"(%0, %0) <{sizes = array<i32: 2, 0>}> : (i8, i8) -> ()
    return
  }
}

