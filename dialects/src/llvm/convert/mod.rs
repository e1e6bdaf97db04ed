//! The `convert-to-llvm` pass.
//!
//! Each op goes straight to `llvm`, and never by way of another dialect. So the pass needs no dialect loaded but that
//! one, and the driver comes to few ops twice.

mod arith;
mod build;
mod c_interface;
mod cf;
mod complex;
mod elementwise;
mod flags;
mod func;
mod loops;
mod math;
mod memref;
mod number;
mod signature;
mod small_floats;
mod symbols;
mod types;
mod unused;

use std::fmt;
use std::sync::Arc;

use tomlir::convert::{Adaptor, Conversion, ConversionPattern};
use tomlir::pass::Pass;
use tomlir::rewrite::Failure;
use tomlir::traits::SymbolTable;
use tomlir::{Builder, Dialect, Ir, Op, Result, Rewrite};

pub use memref::MemRefDescriptor;

use crate::is_loaded;
use symbols::Symbols;

type Extension = dyn Fn(&mut Conversion<'_>) -> Result<()> + Send + Sync;

/// Replaces the ops of `arith`, `cf`, `complex`, `func`, `index`, `math`, `memref` and `ub` with those of `llvm`, which
/// must be loaded. The ops of other dialects stay, and casts give them values of the types that they had.
///
/// ```
/// use tomlir::pass::Pass;
/// use tomlir::{Context, Ir};
/// use tomlir_dialects::llvm::{self, ConvertToLlvm};
///
/// let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[llvm::DIALECT]].concat()));
/// let module = tomlir::text::parse(&mut ir, "func.func private @length(memref<f32>) -> index")?;
/// ConvertToLlvm::new().run(&mut ir, module)?;
/// assert!(module.display(&ir).to_string().contains("llvm.func @length(!llvm.ptr, !llvm.ptr, i64) -> i64"));
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
#[derive(Clone, Default)]
pub struct ConvertToLlvm {
    extensions: Vec<Arc<Extension>>,
}

impl ConvertToLlvm {
    /// The pass for the shipped dialects alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets `extend` add patterns, rules for types and rules for the target, at each run.
    ///
    /// It is called after the pass has added its own. So its rules are asked first, and a pattern with a benefit above
    /// 1 goes before the shipped one for its op.
    #[must_use]
    pub fn with(mut self, extend: impl Fn(&mut Conversion<'_>) -> Result<()> + Send + Sync + 'static) -> Self {
        self.extensions.push(Arc::new(extend));
        self
    }
}

impl Pass for ConvertToLlvm {
    fn name(&self) -> &str {
        "convert-to-llvm"
    }

    fn summary(&self) -> &str {
        "Replace func, arith, cf, memref, index, math, complex and ub ops with those of llvm"
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        if !is_loaded(ir, super::DIALECT) {
            let why = match ir.dialect("llvm") {
                Some(_) => "another dialect is loaded by that name",
                None => "that dialect is not loaded",
            };
            return Err(root.error(ir, format_args!("cannot be converted to `llvm`, since {why}")));
        }
        if !root.has_trait::<SymbolTable>(ir) {
            return Err(root.error(ir, "is no symbol table, so `convert-to-llvm` cannot declare functions in it"));
        }
        let symbols = &Symbols::new(ir, root);
        let mut conversion = Conversion::new(ir);
        conversion.target().legal_dialect(super::DIALECT);
        conversion.types().otherwise(types::convert);
        // A dialect of the user's may have the name of a shipped one, and is then left alone.
        for &(dialect, add_patterns) in DIALECTS.iter().filter(|entry| is_loaded(ir, entry.0)) {
            conversion.target().illegal_dialect(dialect);
            add_patterns(&mut Patterns { conversion: &mut conversion, symbols });
        }
        for extend in &self.extensions {
            extend(&mut conversion)?;
        }
        let original = unused::Original::new(ir, root);
        conversion.apply_partial(ir, root)?;
        original.erase_unused_structs(ir, root);
        Ok(())
    }
}

impl fmt::Debug for ConvertToLlvm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ConvertToLlvm").finish_non_exhaustive()
    }
}

type AddPatterns = fn(&mut Patterns<'_, '_>);

const DIALECTS: &[(Dialect, AddPatterns)] = &[
    (crate::arith::DIALECT, arith::add_arith_patterns),
    (crate::cf::DIALECT, cf::add_cf_patterns),
    (crate::complex::DIALECT, complex::add_patterns),
    (crate::func::DIALECT, func::add_patterns),
    (crate::index::DIALECT, arith::add_index_patterns),
    (crate::math::DIALECT, math::add_patterns),
    (crate::memref::DIALECT, memref::add_patterns),
    (crate::ub::DIALECT, cf::add_ub_patterns),
];

/// What a pattern returns.
type Lowered = Result<Rewrite, Failure>;

/// What a pattern knows beyond its root.
#[derive(Clone, Copy)]
struct Lowering<'a> {
    adaptor: &'a Adaptor<'a>,
    symbols: &'a Symbols,
}

/// Adds patterns that share the symbols of one run.
struct Patterns<'c, 's> {
    conversion: &'c mut Conversion<'s>,
    symbols: &'s Symbols,
}

impl<'s> Patterns<'_, 's> {
    fn add<T: tomlir::OpView + 's>(
        &mut self,
        name: &'static str,
        lower: fn(T, Lowering<'_>, &mut Builder<'_>) -> Lowered,
    ) {
        self.add_boxed(
            name,
            Box::new(move |op, lowering, b| lower(b.cast(op).expect("it has that name"), lowering, b)),
        );
    }

    fn add_boxed(&mut self, name: &'static str, lower: Box<Lower<'s>>) {
        let symbols = self.symbols;
        self.conversion
            .add(ConversionPattern::for_name(name, move |op, adaptor, b| lower(op, Lowering { adaptor, symbols }, b)));
    }
}

type Lower<'s> = dyn Fn(Op, Lowering<'_>, &mut Builder<'_>) -> Lowered + 's;
