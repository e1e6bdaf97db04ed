//! The `cf` dialect.

tomlir::dialect!("src/cf/cf.toml");
