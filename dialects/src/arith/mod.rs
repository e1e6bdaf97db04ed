//! The `arith` dialect.

tomlir::dialect!("src/arith/arith.toml");
