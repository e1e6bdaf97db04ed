//! The `scf` dialect: loops and conditionals whose bodies are regions.

mod canonicalize;
mod conditionals;
mod forall;
mod loops;
mod parallel;
#[cfg(feature = "scf-to-cf")]
mod to_cf;

#[cfg(feature = "scf-to-cf")]
pub use to_cf::ConvertScfToCf;

use tomlir::{Ir, Value};

tomlir::dialect!("src/scf/scf.toml");

fn first_type_mismatch(ir: &Ir, a: &[Value], b: &[Value]) -> Option<usize> {
    a.iter().zip(b).position(|(a, b)| a.ty(ir) != b.ty(ir))
}
