//! The `scf` dialect.

tomlir::dialect!("src/scf/scf.toml");
