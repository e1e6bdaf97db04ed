//! The `builtin` dialect.

tomlir::dialect!("src/builtin/builtin.toml");
