mod absent { tomlir::dialect!("absent.toml"); }
mod key { tomlir::dialect!(path = "poly.toml"); }
mod name { tomlir::dialect!(name = "two words"); }

fn main() {}
