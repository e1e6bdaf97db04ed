tomlir::dialect!(spec = r#"
[ops.a]
"#);

fn main() {}
