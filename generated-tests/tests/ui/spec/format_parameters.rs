tomlir::dialect!(spec = r##"
[dialect]
name = "t"
[types.a0]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '`<` $n `>`'
[types.a1]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '`<` $nn `>`'
[types.a2]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '`<` $n $n `>`'
[types.a3]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '`<` params'
[types.a4]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '`<` params `)`'
[types.a5]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '`<` attr-dict `>`'
[types.a6]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '($n^)?'
[types.a7]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '($m^):($ns)?'
[types.a8]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '(`a`^ $m)?'
[types.a9]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '`<` $n `,` $m $ns `>`'
[types.a10]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = 'struct(custom<C>($n, $m))'
[types.a11]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = 'custom<C>(ref($n))'
[types.a12]
parameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']
format = '(`[` $m^)?'
"##);

fn main() {}
