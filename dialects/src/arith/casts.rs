//! Which types each cast joins, and folding the casts.

use tomlir::builtin::{
    FloatType, IntegerType, RankedTensorType, UnrankedTensorType, VectorType, shapes_are_compatible,
};
use tomlir::interfaces::CastLikeImpl;
use tomlir::number::{Float, Rounding};
use tomlir::{Attribute, Context, Fold, Ir, Op, OpView, Result, Type, Value};

use super::int::Int;
use super::int::Sign::{self, Signed, Unsigned};
use super::lanes::{self, IntoBits, Lane, source, width};
use super::{
    BitcastOp, ExtFOp, ExtSIOp, ExtUIOp, FastMathFlags, IntegerOverflowFlags, SameInputOutputShape,
    SameInputOutputShapeHooks, SameInputOutputTensorDims, SameInputOutputTensorDimsHooks, TruncFOp, TruncIOp,
};

impl SameInputOutputTensorDimsHooks for SameInputOutputTensorDims {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        let dims = |ty: Type| match ty.cast::<RankedTensorType>(ir) {
            Some(tensor) => Some(tensor.shape(ir)),
            None => (!ty.is::<UnrankedTensorType>(ir)).then_some(&[][..]),
        };
        if op.operand_types(ir).next().map(dims) == op.result_types(ir).next().map(dims) {
            return Ok(());
        }
        Err(op.error(ir, "failed to verify that input and output have the same tensor dimensions"))
    }
}

impl SameInputOutputShapeHooks for SameInputOutputShape {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        let is_scalable = |ty: Type| ty.cast::<VectorType>(ir).is_some_and(|ty| !ty.scalable_dims(ir).is_empty());
        let agree = |(from, to)| shapes_are_compatible(ir, from, to) && is_scalable(from) == is_scalable(to);
        if op.operand_types(ir).zip(op.result_types(ir)).all(agree) {
            return Ok(());
        }
        Err(op.error(ir, "requires the same shape for all operands and results"))
    }
}

/// Implements `CastLike` for ops by a rule on the element types of the first operand and the result.
macro_rules! cast_rules {
    ($($rule:ident: $($op:ident),*;)*) => {$($(
        impl CastLikeImpl for super::$op {
            fn can_cast(self, ir: &Ir, inputs: &[Type], outputs: &[Type]) -> bool {
                let ([from, ..], [to]) = (inputs, outputs) else { return false };
                have_same_form(ir, *from, *to) && $rule(ir, from.element_type_or_self(ir), to.element_type_or_self(ir))
            }
        }
    )*)*};
}

cast_rules! {
    widens: ExtUIOp, ExtSIOp, ExtFOp, ScalingExtFOp;
    narrows: TruncIOp, TruncFOp, ScalingTruncFOp;
    joins_integer_and_float: UIToFPOp, SIToFPOp, FPToUIOp, FPToSIOp;
    joins_integer_and_index: IndexCastOp, IndexCastUIOp;
    keeps_width: BitcastOp;
}

fn have_same_form(cx: &Context, from: Type, to: Type) -> bool {
    let encoding = |ty: Type| ty.cast::<RankedTensorType>(cx).and_then(|tensor| tensor.encoding(cx));
    shapes_are_compatible(cx, from, to) && encoding(from) == encoding(to)
}

fn widens(cx: &Context, from: Type, to: Type) -> bool {
    width(cx, from) < width(cx, to)
}

fn narrows(cx: &Context, from: Type, to: Type) -> bool {
    widens(cx, to, from)
}

fn keeps_width(cx: &Context, from: Type, to: Type) -> bool {
    width(cx, from) == width(cx, to)
}

fn joins_integer_and_float(cx: &Context, from: Type, to: Type) -> bool {
    from.is::<FloatType>(cx) != to.is::<FloatType>(cx)
}

fn joins_integer_and_index(cx: &Context, from: Type, to: Type) -> bool {
    from.is::<IntegerType>(cx) != to.is::<IntegerType>(cx)
}

/// A cast, as its folder sees it.
struct Cast<'a> {
    ir: &'a mut Ir,
    op: Op,
    input: Value,
    constant: Option<Attribute>,
    to: Type,
}

impl Cast<'_> {
    fn evaluate<A: Lane, R: IntoBits>(&self, compute: impl Fn(&A) -> Option<R>) -> Option<Fold> {
        lanes::map(self.ir, self.to, self.constant, compute).map(Into::into)
    }

    /// The operand of the `T` that the input comes from.
    fn before<T: OpView>(&self) -> Option<Value> {
        Some(source::<T>(self.ir, self.input)?.into().operands(self.ir)[0])
    }

    /// Casts `earlier` instead, or folds to it if it has the result's type.
    fn start_from(&mut self, earlier: Value) -> Option<Fold> {
        if earlier.ty(self.ir) == self.to {
            return Some(earlier.into());
        }
        self.op.set_operand(self.ir, 0, earlier);
        Some(Fold::IN_PLACE)
    }

    /// Whether casting `value` to the result's type would drop bits or change nothing.
    fn could_narrow(&self, value: Value) -> bool {
        value.ty(self.ir) == self.to || narrows(self.ir, value.ty(self.ir), self.to)
    }
}

/// Implements the `fold` hook of casts, each by a `fn(Op, &mut Cast) -> Option<Fold>`.
macro_rules! cast_folders {
    ($($op:ident, $hooks:ident, $constants:ident => $fold:expr;)*) => {$(
        impl super::$hooks for super::$op {
            fn fold(self, ir: &mut Ir, constants: super::$constants) -> Option<Fold> {
                let fold: fn(Self, &mut Cast<'_>) -> Option<Fold> = $fold;
                let (input, to) = (self.r#in(ir), self.out(ir).ty(ir));
                fold(self, &mut Cast { ir, op: *self, input, constant: constants.r#in, to })
            }
        }
    )*};
}

cast_folders! {
    ExtUIOp, ExtUIOpHooks, ExtUIOpConstants => |_, cast| extend::<ExtUIOp>(cast, Unsigned);
    ExtSIOp, ExtSIOpHooks, ExtSIOpConstants => |_, cast| extend::<ExtSIOp>(cast, Signed);
    TruncIOp, TruncIOpHooks, TruncIOpConstants => truncate;
    ExtFOp, ExtFOpHooks, ExtFOpConstants => extend_float;
    TruncFOp, TruncFOpHooks, TruncFOpConstants => truncate_float;
    UIToFPOp, UIToFPOpHooks, UIToFPOpConstants => |_, cast| to_float(cast, Unsigned);
    SIToFPOp, SIToFPOpHooks, SIToFPOpConstants => |_, cast| to_float(cast, Signed);
    FPToUIOp, FPToUIOpHooks, FPToUIOpConstants => |_, cast| to_integer(cast, Unsigned);
    FPToSIOp, FPToSIOpHooks, FPToSIOpConstants => |_, cast| to_integer(cast, Signed);
    IndexCastOp, IndexCastOpHooks, IndexCastOpConstants => |_, cast| resize(cast, Signed);
    IndexCastUIOp, IndexCastUIOpHooks, IndexCastUIOpConstants => |_, cast| resize(cast, Unsigned);
    BitcastOp, BitcastOpHooks, BitcastOpConstants => |_, cast| bitcast(cast);
}

fn resize(cast: &Cast<'_>, sign: Sign) -> Option<Fold> {
    cast.evaluate(|a: &Int| Some(a.read(sign)))
}

fn extend<Same: OpView>(cast: &mut Cast<'_>, sign: Sign) -> Option<Fold> {
    match cast.before::<Same>() {
        Some(earlier) => cast.start_from(earlier),
        None => resize(cast, sign),
    }
}

fn truncate(op: TruncIOp, cast: &mut Cast<'_>) -> Option<Fold> {
    let earlier = cast.before::<ExtUIOp>().or_else(|| cast.before::<ExtSIOp>()).or_else(|| cast.before::<TruncIOp>());
    let Some(earlier) = earlier.filter(|&earlier| cast.could_narrow(earlier)) else { return resize(cast, Unsigned) };
    // Its promise not to wrap was about the value in between.
    op.set_overflow_flags(cast.ir, IntegerOverflowFlags::NONE);
    cast.start_from(earlier)
}

fn bitcast(cast: &mut Cast<'_>) -> Option<Fold> {
    match cast.before::<BitcastOp>() {
        Some(earlier) => cast.start_from(earlier),
        None => resize(cast, Unsigned),
    }
}

/// Converts a constant only if nothing is lost, so that the rounding mode does not matter.
fn convert_exactly(cast: &Cast<'_>) -> Option<Fold> {
    let kind = lanes::float_kind(cast.ir, cast.to)?;
    cast.evaluate(|a: &Float| a.convert(kind, Rounding::NearestEven)?.if_exact())
}

fn extend_float(op: ExtFOp, cast: &mut Cast<'_>) -> Option<Fold> {
    let ir = &*cast.ir;
    let contracts = |flags: Option<FastMathFlags>| flags.is_some_and(|flags| flags.contains(FastMathFlags::CONTRACT));
    if let Some(narrowed) = source::<TruncFOp>(ir, cast.input)
        && narrowed.r#in(ir).ty(ir) == cast.to
        && contracts(narrowed.fastmath(ir))
        && contracts(op.fastmath(ir))
    {
        return Some(narrowed.r#in(ir).into());
    }
    convert_exactly(cast)
}

fn truncate_float(_: TruncFOp, cast: &mut Cast<'_>) -> Option<Fold> {
    // `f32` and wider kinds hold every value of a narrower one, so that extension rounded nothing.
    let was_exact = width(cast.ir, cast.input.ty(cast.ir)) >= Some(32);
    match cast.before::<ExtFOp>().filter(|&earlier| was_exact && cast.could_narrow(earlier)) {
        Some(earlier) => cast.start_from(earlier),
        None => convert_exactly(cast),
    }
}

fn to_float(cast: &Cast<'_>, sign: Sign) -> Option<Fold> {
    let kind = lanes::float_kind(cast.ir, cast.to)?;
    cast.evaluate(|a: &Int| Some(Float::from_integer(kind, &a.read(sign), Rounding::NearestEven).value))
}

fn to_integer(cast: &Cast<'_>, sign: Sign) -> Option<Fold> {
    let width = width(cast.ir, cast.to)?;
    cast.evaluate(|a: &Float| Some(a.to_integer(Rounding::TowardZero)?.value).filter(|whole| sign.fits(whole, width)))
}
