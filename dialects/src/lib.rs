//! MLIR's core dialects, each declared in a spec and behind a cargo feature of its name.
//!
//! A module has a handle for each op of its dialect, and `DIALECT` to load it by. The pass
//! `affine::LowerAffine` needs the features `affine` and `scf`, and `scf::ConvertScfToCf` the feature `scf-to-cf`.
//!
//! The dialects in [`ALL`] are default features. `complex`, `index`, `llvm`, `math`, `tensor` and `ub` are built only if
//! you ask for them, and you load each by its `DIALECT`.

#[cfg(feature = "affine")]
pub mod affine;
#[cfg(feature = "arith")]
pub mod arith;
#[cfg(feature = "builtin")]
pub mod builtin;
#[cfg(feature = "cf")]
pub mod cf;
#[cfg(feature = "complex")]
pub mod complex;
#[cfg(feature = "func")]
pub mod func;
#[cfg(feature = "index")]
pub mod index;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "math")]
pub mod math;
#[cfg(feature = "memref")]
pub mod memref;
#[cfg(any(feature = "memref", feature = "scf"))]
mod mixed;
#[cfg(feature = "scf")]
pub mod scf;
#[cfg(feature = "tensor")]
pub mod tensor;
#[cfg(feature = "ub")]
pub mod ub;

/// The dialects whose features are on, for [`Context::new`](tomlir::Context::new). It never gains others
/// than these seven, which could clash with yours.
pub const ALL: &[tomlir::Dialect] = &[
    #[cfg(feature = "affine")]
    affine::DIALECT,
    #[cfg(feature = "arith")]
    arith::DIALECT,
    #[cfg(feature = "builtin")]
    builtin::DIALECT,
    #[cfg(feature = "cf")]
    cf::DIALECT,
    #[cfg(feature = "func")]
    func::DIALECT,
    #[cfg(feature = "memref")]
    memref::DIALECT,
    #[cfg(feature = "scf")]
    scf::DIALECT,
];

/// Whether a pattern may build the ops of `dialect`. `cf` and `scf` can be loaded without those that they simplify to.
#[cfg(feature = "cf")]
fn is_loaded(cx: &tomlir::Context, dialect: tomlir::Dialect) -> bool {
    cx.dialects().any(|loaded| loaded == dialect)
}
