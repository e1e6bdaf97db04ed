//! The `affine` dialect.

tomlir::dialect!("src/affine/affine.toml");
