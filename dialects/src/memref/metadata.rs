//! Asking about a memref, and making promises about one.

use tomlir::builtin::{DYNAMIC, IntegerAttr, MemRefType};
use tomlir::interfaces::{ConditionallySpeculatableImpl, Speculatability};
use tomlir::{Attribute, Builder, Diagnostic, Fold, Ir, OpState, Result, Rewrite, Type, Value};

use super::casts::cast_source;
use super::layout::dynamic_at;
use super::{
    AllocOp, AllocaOp, AssumeAlignmentOp, AssumeAlignmentOpConstants, AssumeAlignmentOpHooks, DimOp, DimOpConstants,
    DimOpHooks, ExtractStridedMetadataOp, ExtractStridedMetadataOpHooks, RankOp, RankOpConstants, RankOpHooks,
    SubviewOp, ViewOp, canonicalize,
};

impl DimOp {
    /// The source's shape and the dimension asked for, if both are known and the one has the other.
    fn known_dimension(self, ir: &Ir, index: Option<Attribute>) -> Option<(&[i64], usize)> {
        let shape = self.source(ir).ty(ir).cast::<MemRefType>(ir)?.shape(ir);
        let dimension = usize::try_from(index?.cast::<IntegerAttr>(ir)?.to_i64(ir)?).ok()?;
        (dimension < shape.len()).then_some((shape, dimension))
    }
}

impl ConditionallySpeculatableImpl for DimOp {
    fn speculatability(self, ir: &Ir) -> Speculatability {
        let is_known = self.known_dimension(ir, self.index(ir).constant(ir)).is_some();
        if is_known { Speculatability::Yes } else { Speculatability::No }
    }
}

impl DimOpHooks for DimOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::metadata::load_reshaped_size(self, b)
    }

    fn fold(self, ir: &mut Ir, constants: DimOpConstants) -> Option<Fold> {
        if let Some((shape, dimension)) = self.known_dimension(ir, constants.index) {
            if shape[dimension] != DYNAMIC {
                return Some(IntegerAttr::new(ir, Type::INDEX, shape[dimension]).into());
            }
            if let Some(size) = size_operand(ir, self.source(ir), shape, dimension) {
                return Some(size.into());
            }
        }
        let source = cast_source(ir, self.source(ir))?;
        source.ty(ir).cast::<MemRefType>(ir).filter(|ty| !ty.shape(ir).is_empty())?;
        self.set_source(ir, source);
        Some(Fold::IN_PLACE)
    }
}

/// The operand that gave `memref` the size of a dynamic dimension.
fn size_operand(ir: &Ir, memref: Value, shape: &[i64], dimension: usize) -> Option<Value> {
    let op = memref.defining_op(ir)?;
    let sizes = (ir.cast::<AllocOp>(op).map(|alloc| alloc.dynamic_sizes(ir)))
        .or_else(|| ir.cast::<AllocaOp>(op).map(|alloca| alloca.dynamic_sizes(ir)))
        .or_else(|| ir.cast::<ViewOp>(op).map(|view| view.sizes(ir)))
        // A subview leaves out only static dimensions.
        .or_else(|| ir.cast::<SubviewOp>(op).map(|subview| subview.sizes(ir)))?;
    dynamic_at(shape, sizes, dimension)
}

impl RankOpHooks for RankOp {
    fn fold(self, ir: &mut Ir, _: RankOpConstants) -> Option<Fold> {
        let rank = self.memref(ir).ty(ir).cast::<MemRefType>(ir)?.shape(ir).len();
        Some(IntegerAttr::new(ir, Type::INDEX, i64::try_from(rank).ok()?).into())
    }
}

impl ExtractStridedMetadataOpHooks for ExtractStridedMetadataOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::metadata::simplify_extraction(self, b)
    }

    fn infer_result_types(ir: &Ir, state: &OpState) -> Result<Vec<Type>> {
        let source = state.operands().first().and_then(|source| source.ty(ir).cast::<MemRefType>(ir));
        let source = source.ok_or_else(|| Diagnostic::error("expected a ranked memref"))?;
        let base = MemRefType::try_new(ir, &[], source.element_type(ir), None, source.memory_space(ir))?;
        let numbers = std::iter::repeat_n(Type::INDEX, 1 + 2 * source.shape(ir).len());
        Ok(std::iter::once(*base).chain(numbers).collect())
    }
}

impl AssumeAlignmentOpHooks for AssumeAlignmentOp {
    /// It says nothing new if its operand was promised as much.
    fn fold(self, ir: &mut Ir, _: AssumeAlignmentOpConstants) -> Option<Fold> {
        let inner = ir.cast::<Self>(self.memref(ir).defining_op(ir)?)?;
        (inner.alignment(ir) >= self.alignment(ir)).then(|| self.memref(ir).into())
    }
}
