//! The shipped dialects and passes. A pipeline can always name any of the passes, so registering one does nothing.

use std::borrow::Cow;

use tomlir::{Dialect, Ir};
use tomlir_dialects::{affine, arith, complex, ub};

use super::ir::{DialectHandle, MlirDialectHandle, MlirDialectRegistry};
use super::pass::{MlirPass, create_pass};
use super::prelude::*;

pub(super) fn dialects() -> Vec<Dialect> {
    [tomlir_dialects::ALL, tomlir_dialects::OPTIONAL].concat()
}

/// The dialects that MLIR loads along with one, beyond those that its spec uses. Clients count on them.
const COMPANIONS: &[(&str, &[Dialect])] = &[
    ("tensor", &[affine::DIALECT, complex::DIALECT]),
    ("affine", &[ub::DIALECT]),
    ("memref", &[ub::DIALECT]),
    ("cf", &[arith::DIALECT]),
    ("scf", &[arith::DIALECT]),
];

/// Loads the companions of the dialects in `ir`, where their names are free.
pub(super) fn load_companions(ir: &mut Ir) {
    for (name, companions) in COMPANIONS {
        if ir.dialect(name).is_some() {
            companions.iter().for_each(|&companion| _ = ir.load_dialect(companion));
        }
    }
}

export!(
    fn mlirRegisterAllDialects(registry: MlirDialectRegistry) {
        lock(registry.get()).extend(dialects());
    }

    /// A pipeline can always name any shipped pass, so this and the other functions that register passes do nothing.
    fn mlirRegisterAllPasses() {}

    fn mlirRegisterTransformsPasses() {}

    fn mlirRegisterConversionPasses() {}
);

macro_rules! dialect_handles {
    ($($module:ident: $get:ident;)*) => {
        export!($(
            fn $get() -> MlirDialectHandle {
                static HANDLE: DialectHandle = DialectHandle {
                    dialect: tomlir_dialects::$module::DIALECT,
                    c_name: Cow::Borrowed(concat!(stringify!($module), "\0")),
                };
                Handle::to(&HANDLE)
            }
        )*);
    };
}

dialect_handles! {
    affine: mlirGetDialectHandle__affine__;
    arith: mlirGetDialectHandle__arith__;
    cf: mlirGetDialectHandle__cf__;
    complex: mlirGetDialectHandle__complex__;
    func: mlirGetDialectHandle__func__;
    index: mlirGetDialectHandle__index__;
    llvm: mlirGetDialectHandle__llvm__;
    math: mlirGetDialectHandle__math__;
    memref: mlirGetDialectHandle__memref__;
    scf: mlirGetDialectHandle__scf__;
    tensor: mlirGetDialectHandle__tensor__;
    ub: mlirGetDialectHandle__ub__;
}

macro_rules! passes {
    ($($name:literal: $create:ident, $register:ident;)*) => {
        export!($(
            fn $create() -> MlirPass {
                create_pass($name)
            }

            fn $register() {}
        )*);
    };
}

passes! {
    "canonicalize": mlirCreateTransformsCanonicalizer, mlirRegisterTransformsCanonicalizer;
    "cse": mlirCreateTransformsCSE, mlirRegisterTransformsCSE;
    "inline": mlirCreateTransformsInliner, mlirRegisterTransformsInliner;
    "loop-invariant-code-motion":
        mlirCreateTransformsLoopInvariantCodeMotion, mlirRegisterTransformsLoopInvariantCodeMotion;
    "sccp": mlirCreateTransformsSCCP, mlirRegisterTransformsSCCP;
    "symbol-dce": mlirCreateTransformsSymbolDCE, mlirRegisterTransformsSymbolDCE;
    "convert-scf-to-cf": mlirCreateConversionSCFToControlFlowPass, mlirRegisterConversionSCFToControlFlowPass;
    "convert-to-llvm": mlirCreateConversionConvertToLLVMPass, mlirRegisterConversionConvertToLLVMPass;
    "lower-affine": mlirCreateConversionLowerAffinePass, mlirRegisterConversionLowerAffinePass;
    "reconcile-unrealized-casts":
        mlirCreateConversionReconcileUnrealizedCastsPass, mlirRegisterConversionReconcileUnrealizedCastsPass;
}
