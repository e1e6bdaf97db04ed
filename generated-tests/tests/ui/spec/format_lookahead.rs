tomlir::dialect!(spec = r##"
[dialect]
name = "t"

[templates.fields]
operands = ['xs: Variadic<I32>', 'ys: Variadic<I32>']
attributes = ['any: AnyAttr']

[ops]
a0 = { extends = ['fields'], format = '`(` $xs $ys `)` attr-dict' }
a1 = { extends = ['fields'], format = '`(` $xs `,` $ys `)` attr-dict' }
a2 = { extends = ['fields'], format = '(`,` $xs^)? (`,` $ys^)? attr-dict' }
a3 = { extends = ['fields'], format = '`[` $xs `]` `[` $ys `]` attr-dict $any' }
a4 = { extends = ['fields'], format = '$any `:` `[` $xs `]` `[` $ys `]` attr-dict' }
a5 = { extends = ['fields'], format = '$any `<` $xs `>` `[` $ys `]` attr-dict' }
a6 = { extends = ['fields'], format = 'attr-dict `[` $xs `]` (`}` $ys^)?' }
"##);

fn main() {}
