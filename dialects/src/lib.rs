//! MLIR's core dialects, each declared in a spec and behind a cargo feature of its name.
//!
//! A module has a handle for each op of its dialect, and `DIALECT` to load it by. The pass
//! `affine::LowerAffine` needs the features `affine` and `scf`, `scf::ConvertScfToCf` the feature `scf-to-cf`, and
//! `llvm::ConvertToLlvm` the feature `to-llvm`. The function `llvm::to_llvm_ir` needs `emit-llvm`.
//!
//! The dialects in [`ALL`] are default features. `complex`, `index`, `llvm`, `math`, `tensor` and `ub` are built only if
//! you ask for them, and you load each by its `DIALECT`, or all by [`OPTIONAL`]. The feature `full` asks for everything.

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
#[cfg(any(feature = "llvm", feature = "memref"))]
mod elements;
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
#[cfg(any(feature = "memref", feature = "tensor"))]
mod slice;
#[cfg(feature = "tensor")]
pub mod tensor;
#[cfg(feature = "ub")]
pub mod ub;

use std::sync::Arc;

use tomlir::pass::Pass;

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

/// The dialects whose features are on, and that are not in [`ALL`]. A release may add to them.
pub const OPTIONAL: &[tomlir::Dialect] = &[
    #[cfg(feature = "complex")]
    complex::DIALECT,
    #[cfg(feature = "index")]
    index::DIALECT,
    #[cfg(feature = "llvm")]
    llvm::DIALECT,
    #[cfg(feature = "math")]
    math::DIALECT,
    #[cfg(feature = "tensor")]
    tensor::DIALECT,
    #[cfg(feature = "ub")]
    ub::DIALECT,
];

/// The lowering passes whose features are on, and that read and build only what is among `dialects`.
///
/// ```
/// let can_lower = |dialects| tomlir_dialects::passes(dialects).iter().any(|pass| pass.name() == "lower-affine");
/// assert!(can_lower(tomlir_dialects::ALL) && !can_lower(&[]));
/// ```
pub fn passes(dialects: &[tomlir::Dialect]) -> Vec<Arc<dyn Pass>> {
    let all: Vec<(Arc<dyn Pass>, &[tomlir::Dialect])> = vec![
        #[cfg(all(feature = "affine", feature = "scf"))]
        (Arc::new(affine::LowerAffine), &[affine::DIALECT, memref::DIALECT, scf::DIALECT]),
        #[cfg(feature = "scf-to-cf")]
        (Arc::new(scf::ConvertScfToCf), &[arith::DIALECT, cf::DIALECT, scf::DIALECT]),
        #[cfg(feature = "scf-to-cf")]
        (Arc::new(tomlir::convert::ReconcileUnrealizedCasts), &[]),
        #[cfg(feature = "to-llvm")]
        (Arc::new(llvm::ConvertToLlvm::new()), &[llvm::DIALECT]),
    ];
    all.into_iter().filter(|(_, needed)| needed.iter().all(|it| dialects.contains(it))).map(|(pass, _)| pass).collect()
}

/// Whether a pattern may build the ops of `dialect`. `cf` and `scf` can be loaded without those that they simplify to.
#[cfg(feature = "cf")]
fn is_loaded(cx: &tomlir::Context, dialect: tomlir::Dialect) -> bool {
    cx.dialects().any(|loaded| loaded == dialect)
}
