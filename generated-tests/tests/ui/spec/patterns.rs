tomlir::dialect!(spec = r##"
[dialect]
name = "toy"
[enums.Order]
cases = ["less", "greater"]
[ops.add]
operands = ["left: AnyType", "right: AnyType"]
results = ["sum: AnyType"]
traits = ["SameOperandsAndResultType"]
[ops.cast]
operands = ["input: AnyType"]
results = ["output: AnyType"]
[ops.sort]
operands = ["items: Variadic<I32>"]
attributes = ["order: Order", "limit: Optional<I8Attr>"]
results = ["first: I32", "last: I32"]
[ops.scope]
results = ["output: I32"]
regions = ["body: AnyRegion"]
[ops.halt]

[patterns]
p0 = { match = 'add($x $y)', replace = '$x' }
p1 = { match = 'add($x, ,)', replace = '$x' }
p2 = { match = 'add($x, $1)', replace = '$x' }
p3 = { match = 'add($x, _))', replace = '$x' }
p4 = { match = '$x', replace = '$x' }
p5 = { match = 'ad($x, $y)', replace = '$x' }
p6 = { match = 'arith.addi($x, $y)', replace = '$x' }
p7 = { match = 'add($x)', replace = '$x' }
p8 = { match = 'cast(sort($x, oder = less).last)', replace = '$x' }
p9 = { match = 'cast(sort($x, order = less, order = less).last)', replace = '$x' }
p10 = { match = 'add($x, sort(_, order = les).last)', replace = '$x' }
p11 = { match = 'add($x, sort(_, limit = 1000).last)', replace = '$x' }
p12 = { match = 'add($x, sort(_))', replace = '$x' }
p13 = { match = 'add($x, sort(_).lost)', replace = '$x' }
p14 = { match = 'add($x, halt())', replace = '$x' }
p15 = { match = 'add($x, _).sum', replace = '$x' }
p16 = { match = 'add($x, 0)', replace = '$x' }
p17 = { match = 'add($x, y)', replace = '$x' }
p18 = { match = 'add($x, const())', replace = '$x' }
p19 = { match = 'add($x, const(value = 1))', replace = '$x' }
p20 = { match = 'add($x, const(zero))', replace = '$x' }
p21 = { match = 'add($x, const(twice($c)))', replace = '$x' }
p22 = { match = 'add($x, sort([$a, $b]).last)', replace = '$x' }
p23 = { match = 'add($x, $y @ _)', replace = '$x' }
p24 = { match = 'add($x, cast(_) -> Index)', replace = '$x' }
p25 = { match = 'add($x: I32x, _)', replace = '$x' }
p26 = { match = 'add($x, const($x))', replace = '$x' }
p27 = { match = 'cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast(cast($x', replace = '$x' }
p28 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = '$x: I32' }
p29 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'add($x, _)' }
p30 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'add($x, [$x])' }
p31 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'sort(_, order = _).last' }
p32 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = '$item' }
p33 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'cast($root)' }
p34 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'cast($order)' }
p35 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'sort(_, order = $x).last' }
p36 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'cast($items)' }
p37 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = '$x @ add($x, $x)' }
p38 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = '$x.sum' }
p39 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'sort($items).last' }
p40 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'scope()' }
p41 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'sort($items, order = less)' }
p42 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = '[$x, $x]' }
p43 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'const(0)' }
p44 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'add($x, cast($x))' }
p45 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'add($x, const(1))' }
p46 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'cast($x) -> AnyFloat' }
p47 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'cast($x) -> [I32, I32]' }
p48 = { match = '$root @ add($x, sort($items, order = $order).last)', replace = 'cast($x) -> 1 + 2' }
p49 = { match = 'add($x, const($c))', replace = '$x', where = ['$x'] }
p50 = { match = 'add($x, const($c))', replace = '$x', where = ['!has_one_use($c)'] }
p51 = { match = 'add($x, const($c))', replace = '$x', where = ['same_type($x)'] }
p52 = { match = 'add($x, const($c))', replace = '$x', where = ['is_odd(3)'] }
p53 = { match = 'add($x, const($c))', replace = '$x', where = ['my.hook($x)'] }
p54 = { match = 'add($x, const($c))', replace = '$x', where = ['is_odd($c)', 'is_odd($x)'] }
p55 = { match = 'halt()' }
p56 = { match = 'halt()', replace = '[]', benefit = -1 }
"##);

fn main() {}
