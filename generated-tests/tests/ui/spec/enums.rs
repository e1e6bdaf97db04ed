tomlir::dialect!(spec = r#"
[dialect]
name = "t"
[enums.Empty]
cases = []
[enums.Mode]
cases = ["fast = 1", "safe = 1", "huge = 256", "fast", "half = 0.5", "", { name = "x", rust_name = "lower" }]
stored_as = "i8"
separator = ","
mnemonic = "m"
[enums.Flags]
flags = true
cases = ["read", "write", "all = read | writ", "wide = 12", "two words"]
"#);

fn main() {}
