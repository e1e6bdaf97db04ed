//! The specs of the reference pages, expanded as a build script does it.

/// The spec of `docs/spec.md`.
#[allow(missing_docs, reason = "the page describes its functions")]
pub mod spec {
    use tomlir::builtin::IntegerAttr;
    use tomlir::{Builder, Context, Ir, Op, Result, Value};

    include!(concat!(env!("OUT_DIR"), "/spec.rs"));
}

/// The spec of `docs/formats.md`.
pub mod formats {
    use tomlir::text::{OpParser, OpPrinter, Operand};
    use tomlir::{Result, Value};

    include!(concat!(env!("OUT_DIR"), "/formats.rs"));
}

/// The spec of `docs/rules.md`.
pub mod rules {
    include!(concat!(env!("OUT_DIR"), "/rules.rs"));
}

/// The spec of `docs/ods.md`.
pub mod ods {
    include!(concat!(env!("OUT_DIR"), "/ods.rs"));
}

/// The spec of `docs/passes.md`.
pub mod passes {
    include!(concat!(env!("OUT_DIR"), "/passes.rs"));
}

/// The spec of `docs/rewriting.md`.
pub mod rewriting {
    use tomlir::builtin::IntegerAttr;
    use tomlir::{Attribute, Builder, Fold, Ir, Op, Type};

    include!(concat!(env!("OUT_DIR"), "/rewriting.rs"));
}

/// The spec and the hook of `docs/bytecode.md`.
pub mod bytecode {
    include!(concat!(env!("OUT_DIR"), "/bytecode.rs"));
}

/// The spec and the lowering of `docs/conversion.md`.
pub mod conversion {
    include!(concat!(env!("OUT_DIR"), "/plane.rs"));
}

/// The spec and the lowering of `docs/llvm.md`.
pub mod llvm {
    include!(concat!(env!("OUT_DIR"), "/slice.rs"));
}

#[cfg(doctest)]
#[doc = include_str!("../analyses.md")]
struct AnalysesPage;

#[cfg(doctest)]
#[doc = include_str!("../derive.md")]
struct DerivePage;

#[cfg(doctest)]
#[doc = include_str!("../diagnostics.md")]
struct DiagnosticsPage;

#[cfg(doctest)]
#[doc = include_str!("../editors.md")]
struct EditorsPage;

#[cfg(doctest)]
#[doc = include_str!("../ir.md")]
struct IrPage;

#[cfg(doctest)]
#[doc = include_str!("../loading.md")]
struct LoadingPage;

#[cfg(doctest)]
#[doc = include_str!("../opt.md")]
struct OptPage;

#[cfg(doctest)]
#[doc = include_str!("../tools.md")]
struct ToolsPage;

#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/rewriting.md"))]
struct RewritingPage;

#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/passes.md"))]
struct PassesPage;

#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/bytecode.md"))]
struct BytecodePage;
