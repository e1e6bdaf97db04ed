tomlir::dialect!(spec = r##"
[dialect]
name = "t"

[templates.fields]
operands = ['xs: Variadic<AnyType>']
regions = ['body: AnyRegion']
properties = ['p: I64Attr']

[ops]
a0 = { extends = ['fields'], format = '$p $xs `do` $body attr-dict' }
a1 = { extends = ['fields'], format = '`[` $xs `:` type($xs) `]` $body attr-dict' }
a2 = { extends = ['fields'], format = '$p `[` $xs `:` type($xs) `]` attr-dict $body' }
a3 = { extends = ['fields'], format = '$body arguments($body)' }
a4 = { extends = ['fields'], format = 'argument($body) $body' }
a5 = { extends = ['fields'], format = 'arguments($body) typed-arguments($body)' }
a6 = { extends = ['fields'], format = 'arguments($body, $xs) $body' }
a7 = { extends = ['fields'], format = 'assignments($body, $xs) $body type($xs)' }
a8 = { extends = ['fields'], format = 'typed-arguments($body) regions' }
a9 = { extends = ['fields'], format = 'signature($p, $body)' }
"##);

fn main() {}
