// RUN: --canonicalize

func.func @constants(%x: index) -> (index, index) {
  %two = index.constant 2
  %five = index.constant 5
  %sum = index.add %two, %x
  %0 = index.add %sum, %five
  %least = index.minu %x, %five
  %1 = index.minu %least, %two
  return %0, %1 : index, index
}

func.func @difference(%x: index, %y: index) -> i1 {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %0 = index.cmp ne(%difference, %zero)
  return %0 : i1
}
