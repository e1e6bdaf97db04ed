//! The `cf` dialect: branches between the blocks of a region.

mod branch;
mod canonicalize;
mod switch;

tomlir::dialect!("src/cf/cf.toml");
