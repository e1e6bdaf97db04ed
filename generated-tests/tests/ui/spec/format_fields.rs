tomlir::dialect!(spec = r##"
[dialect]
name = "t"

[templates.fields]
operands = ["x: I32", "xs: Variadic<I32>"]
attributes = ["n: I64Attr", "s: Optional<StrAttr>", "any: AnyAttr", "flag: BoolAttr"]
results = ["out: I32"]

[ops]
a0 = { extends = ['fields'], format = '$x `to' }
a1 = { extends = ['fields'], format = '$x `a b`' }
a2 = { extends = ['fields'], format = '$x "text' }
a3 = { extends = ['fields'], format = '$x )' }
a4 = { extends = ['fields'], format = '$x (`a` $xs^)' }
a5 = { extends = ['fields'], format = '$x attr-dic' }
a6 = { extends = ['fields'], format = '$x type($x $xs)' }
a7 = { extends = ['fields'], format = '((((((((((((((((((((((((((((((((((`a`' }
a8 = { extends = ['fields'], format = '$x `[` $xz `]` attr-dict' }
a9 = { extends = ['fields'], format = '$x `[` $xs `]` $x attr-dict' }
a10 = { extends = ['fields'], format = '$x operands attr-dict' }
a11 = { extends = ['fields'], format = '$x attr-dict' }
a12 = { extends = ['fields'], format = '$x `[` $xs `]`' }
a13 = { extends = ['fields'], format = '$out' }
a14 = { extends = ['fields'], format = 'results' }
a15 = { extends = ['fields'], format = 'ref($x)' }
a16 = { extends = ['fields'], format = 'params' }
a17 = { extends = ['fields'], format = '"text"' }
a18 = { extends = ['fields'], format = 'type($n)' }
a19 = { extends = ['fields'], format = 'type($x, $xs, $out)' }
a20 = { extends = ['fields'], format = 'qualified($x)' }
a21 = { extends = ['fields'], format = '$x^' }
a22 = { extends = ['fields'], format = '$s' }
a23 = { extends = ['fields'], format = '(`a` $xs)?' }
a24 = { extends = ['fields'], format = '($xs^ $s^)?' }
a25 = { extends = ['fields'], format = '():($xs^)?' }
a26 = { extends = ['fields'], format = '(`a`^ $xs)?' }
a27 = { extends = ['fields'], format = '($n^)?' }
a28 = { extends = ['fields'], format = '($xs^ $x)?' }
a29 = { extends = ['fields'], format = '($xs^ attr-dict)?' }
a30 = { extends = ['fields'], format = 'oilist($xs)' }
a31 = { extends = ['fields'], format = 'type($x, I32)' }
a32 = { extends = ['fields'], format = '(type($x, AnyInteger)^)?' }
a33 = { extends = ['fields'], format = '(type($xs, I32)^)?' }
a34 = { extends = ['fields'], format = 'mixed($x, $n)' }
a35 = { extends = ['fields'], format = 'mixed($xs, $n)' }
a36 = { extends = ['fields'], format = 'keyword($n, `a`)' }
a37 = { extends = ['fields'], format = 'keyword($flag, `a`)' }
a38 = { extends = ['fields'], format = 'keyword($flag, `a`, `a`)' }
a39 = { extends = ['fields'], format = 'custom<C>(ref($x))' }
a40 = { extends = ['fields'], format = 'custom<C>(`a`)' }
a41 = { extends = ['fields'], format = 'custom<C>($x) custom<C>($xs)' }
a42 = { extends = ['fields'], format = 'custom<AOp>($x, $xs) $n attr-dict' }
"##);


fn main() {}
