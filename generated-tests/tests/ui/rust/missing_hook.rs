tomlir::dialect!(spec = r#"
dialect.name = "t"
ops.check.hooks = ["verify", "fold"]
"#);

fn main() {}
