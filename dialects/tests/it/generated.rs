//! The tests that follow from the specs.

macro_rules! of_dialects {
    ($($dialect:ident)*) => {$(
        mod $dialect {
            tomlir::dialect_tests!(tomlir_dialects::$dialect, with = tomlir_dialects::ALL);
        }
    )*};
}

of_dialects!(affine arith builtin cf complex func index llvm math memref scf tensor ub);
