//! The `memref` dialect.

tomlir::dialect!("src/memref/memref.toml");
