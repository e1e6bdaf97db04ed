//! Dialect conversion: replacing the ops and types that a target does not allow. It needs the feature `conversion`.
//!
//! The driver comes to each op once, definitions before uses and outer ops first, and takes nothing back. Where a
//! converted value meets an op that is not converted yet, an [`UnrealizedCast`](crate::traits::UnrealizedCast) joins
//! them. So the IR itself says what each value has become, and a pattern may edit it in any way.

mod adaptor;
mod blocks;
mod casts;
mod declared;
mod driver;
mod fields;
mod pattern;
mod reconcile;
mod signatures;
mod target;
mod types;

pub use adaptor::Adaptor;
pub use pattern::ConversionPattern;
pub use reconcile::ReconcileUnrealizedCasts;
pub use target::Target;
pub use types::TypeConverter;

use crate::context::{Context, Type};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::Result;
use driver::Mode;

/// What is legal, what types become, and the patterns that get there.
///
/// ```
/// use tomlir::convert::{Adaptor, Conversion, ConversionPattern};
/// use tomlir::rewrite::Failure;
/// use tomlir::{Builder, Context, Ir, Result, Rewrite};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.program = { regions = ["body: AnyRegion"], traits = ["NoTerminator", "SingleBlock"], format = "$body attr-dict" }
///     ops.nap = { attributes = ["minutes: I64Attr"], format = "$minutes attr-dict" }
///     ops.wait = { attributes = ["seconds: I64Attr"], format = "$seconds attr-dict" }
/// "#);
///
/// fn lower_nap(op: NapOp, _: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
///     let seconds = op.minutes(b).checked_mul(60).ok_or("it is too long")?;
///     Ok(WaitOp::build(b, seconds).into())
/// }
///
/// fn main() -> Result<()> {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let program = tomlir::text::parse(&mut ir, "toy.program { toy.nap 2 }")?;
///     let mut conversion = Conversion::new(&ir);
///     conversion.target().legal::<WaitOp>();
///     conversion.add(ConversionPattern::new("lower_nap", lower_nap));
///     conversion.apply_full(&mut ir, program)?;
///     assert_eq!(program.display(&ir).to_string(), "toy.program {\n  toy.wait 120\n}\n");
///     Ok(())
/// }
/// ```
#[derive(Debug)]
pub struct Conversion<'a> {
    target: Target,
    types: TypeConverter,
    patterns: Vec<ConversionPattern<'a>>,
}

impl<'a> Conversion<'a> {
    /// One for the IR of `cx`, which says nothing of any op, changes no type, and has no patterns.
    pub fn new(cx: &Context) -> Self {
        Self { target: Target::new(), types: TypeConverter::new(cx), patterns: Vec::new() }
    }

    /// The rules for which ops may stay.
    pub fn target(&mut self) -> &mut Target {
        &mut self.target
    }

    /// The rules for what types become.
    pub fn types(&mut self) -> &mut TypeConverter {
        &mut self.types
    }

    /// Adds a pattern. An ordinary [`Pattern`](crate::rewrite::Pattern) will do too.
    pub fn add(&mut self, pattern: impl Into<ConversionPattern<'a>>) -> &mut Self {
        self.patterns.push(pattern.into());
        self
    }

    /// Converts the ops inside `op`, until all are legal.
    ///
    /// # Errors
    /// If an op is left that is not legal, or a cast that nothing materializes. What was converted stays so, and
    /// the IR may not verify.
    pub fn apply_full(&self, ir: &mut Ir, op: impl Into<Op>) -> Result<()> {
        driver::run(self, Mode::Full, ir, op.into())
    }

    /// As [`apply_full`](Self::apply_full), but an op or a cast that the target says nothing of may stay.
    ///
    /// # Errors
    /// If an illegal op is left. What was converted stays so, and the IR may not verify.
    pub fn apply_partial(&self, ir: &mut Ir, op: impl Into<Op>) -> Result<()> {
        driver::run(self, Mode::Partial, ir, op.into())
    }
}

impl<'a, P: Into<ConversionPattern<'a>>> Extend<P> for Conversion<'a> {
    fn extend<I: IntoIterator<Item = P>>(&mut self, patterns: I) {
        self.patterns.extend(patterns.into_iter().map(Into::into));
    }
}

/// `('i32', 'f32')`, for a message.
fn listed(cx: &Context, types: &[Type]) -> String {
    let quoted: Vec<_> = types.iter().map(|ty| format!("'{}'", ty.display(cx))).collect();
    format!("({})", quoted.join(", "))
}
