//! Which memref types can be cast to which, and looking through casts.

use tomlir::builtin::{DYNAMIC, MemRefType};
use tomlir::interfaces::{CastLikeImpl, ConditionallySpeculatableImpl, Speculatability};
use tomlir::{Context, Fold, Ir, Op, Type, Value};

use super::layout::{Strided, all_may_equal, may_equal, memory_space};
use super::{
    CastOp, CastOpConstants, CastOpHooks, MemorySpaceCastOp, MemorySpaceCastOpConstants, MemorySpaceCastOpHooks,
};

/// The ranked memref that `value` is a `memref.cast` of.
pub(super) fn cast_source(ir: &Ir, value: Value) -> Option<Value> {
    let source = ir.cast::<CastOp>(value.defining_op(ir)?)?.source(ir);
    // In a graph region a cast can be of itself.
    (source != value && source.ty(ir).is::<MemRefType>(ir)).then_some(source)
}

/// The source of the `memref.cast` that gives `value`, if its type says all that the type of `value` does.
pub(super) fn more_static_source(ir: &Ir, value: Value) -> Option<Value> {
    let numbers = |value: Value| {
        let ty = value.ty(ir).cast::<MemRefType>(ir)?;
        let layout = Strided::of(ir, ty).map(|Strided { offset, strides }| [vec![offset], strides].concat());
        Some([ty.shape(ir), &layout.unwrap_or_default()].concat())
    };
    let source = cast_source(ir, value)?;
    let mut pairs = numbers(source)?.into_iter().zip(numbers(value)?);
    pairs.all(|(before, after)| before != DYNAMIC || after == DYNAMIC).then_some(source)
}

/// Makes `op` use the ranked source of each `memref.cast` among its operands from `first` on. A store
/// skips its value, whose type matters.
pub(crate) fn fold_casts(ir: &mut Ir, op: Op, first: usize) -> Option<Fold> {
    let mut fold = None;
    for index in first..op.operands(ir).len() {
        if let Some(source) = cast_source(ir, op.operands(ir)[index]) {
            op.set_operand(ir, index, source);
            fold = Some(Fold::IN_PLACE);
        }
    }
    fold
}

pub(super) fn can_cast(cx: &Context, from: Type, to: Type) -> bool {
    if from.element_type_or_self(cx) != to.element_type_or_self(cx) || memory_space(cx, from) != memory_space(cx, to) {
        return false;
    }
    match (from.cast::<MemRefType>(cx), to.cast::<MemRefType>(cx)) {
        (Some(from), Some(to)) => all_may_equal(from.shape(cx), to.shape(cx)) && layouts_may_equal(cx, from, to),
        (from, to) => from.is_some() || to.is_some(),
    }
}

fn layouts_may_equal(cx: &Context, a: MemRefType, b: MemRefType) -> bool {
    let agree = |(a, b): (Strided, Strided)| may_equal(a.offset, b.offset) && all_may_equal(&a.strides, &b.strides);
    a.layout(cx) == b.layout(cx) || Strided::of(cx, a).zip(Strided::of(cx, b)).is_some_and(agree)
}

impl CastLikeImpl for CastOp {
    fn can_cast(self, ir: &Ir, from: &[Type], to: &[Type]) -> bool {
        matches!((from, to), (&[from], &[to]) if can_cast(ir, from, to))
    }
}

impl ConditionallySpeculatableImpl for CastOp {
    /// A cast to the wrong rank reads past the end of the sizes and strides that its source has.
    fn speculatability(self, ir: &Ir) -> Speculatability {
        if self.source(ir).ty(ir).is::<MemRefType>(ir) { Speculatability::Yes } else { Speculatability::No }
    }
}

impl CastOpHooks for CastOp {
    /// Two casts in a row become one, if one can go that far.
    fn fold(self, ir: &mut Ir, _: CastOpConstants) -> Option<Fold> {
        let source = cast_source(ir, self.source(ir))?;
        can_cast(ir, source.ty(ir), self.dest(ir).ty(ir)).then(|| fold_casts(ir, *self, 0))?
    }
}

impl CastLikeImpl for MemorySpaceCastOp {
    fn can_cast(self, ir: &Ir, from: &[Type], to: &[Type]) -> bool {
        let form = |ty: Type| {
            let ranked = ty.cast::<MemRefType>(ir);
            (ty.element_type_or_self(ir), ranked.map(|ty| (ty.shape(ir), ty.layout(ir))))
        };
        matches!((from, to), (&[from], &[to]) if form(from) == form(to))
    }
}

impl MemorySpaceCastOpHooks for MemorySpaceCastOp {
    fn fold(self, ir: &mut Ir, _: MemorySpaceCastOpConstants) -> Option<Fold> {
        let inner = ir.cast::<Self>(self.source(ir).defining_op(ir)?).filter(|&inner| inner != self)?;
        self.set_source(ir, inner.source(ir));
        Some(Fold::IN_PLACE)
    }
}
