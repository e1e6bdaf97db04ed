// Declared attributes, segment sizes, blocks, uses before definitions, and uses that are out of order.
func.func @loops(%n: index loc("n"), %m: memref<8xf32>, %c: i1 loc(unknown)) -> f32 attributes {demo.note} {
  %zero, %one = "demo.pair"(%n) : (index) -> (index, index)
  %x = memref.load %m[%zero] {nontemporal = true} : memref<8xf32>
  %sum = scf.for %i = %zero to %n step %one iter_args(%acc = %x) -> f32 {
    %j = arith.addi %i, %one overflow<nsw> : index
    %k = arith.muli %j, %n : index
    %next = arith.addf %acc, %x : f32
    scf.yield %next : f32
  }
  %view = memref.subview %m[1] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: 1>>
  cf.br ^second
^third(%result: f32):
  %late = arith.mulf %result, %early : f32
  return %late : f32
^second:
  %early = arith.negf %sum : f32
  cf.cond_br %c, ^third(%early : f32), ^third(%x : f32)
}
module @graph {
  %a = "demo.node"(%a, %b) ({}, {
    "demo.use"(%b) : (i8) -> ()
  }) : (i8, i8) -> i8
  %b = "demo.node"(%a) : (i8) -> i8
  "undotted"() : () -> ()
}
