//! The `func` dialect.

tomlir::dialect!("src/func/func.toml");
