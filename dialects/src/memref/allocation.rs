//! Allocating and freeing.

use tomlir::builtin::{AffineMap, DYNAMIC, MemRefType, StridedLayoutAttr};
use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::traits::AutomaticAllocationScope;
use tomlir::{Context, Fold, Ir, Op, Region, Result, Value};

use super::layout::{different, dynamic_count, has_identity_layout, plain_error, verify_dynamic_sizes};
use super::{
    AllocOp, AllocOpHooks, AllocaOp, AllocaOpHooks, AllocaScopeOp, DeallocOp, DeallocOpConstants, DeallocOpHooks,
    ReallocOp, ReallocOpHooks, fold_casts,
};

impl AllocOpHooks for AllocOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_operands(ir, *self, self.memref_type(ir), self.dynamic_sizes(ir), self.symbol_operands(ir))
    }
}

impl AllocaOpHooks for AllocaOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let mut enclosing = std::iter::successors(self.parent_op(ir), |op| op.parent_op(ir));
        if !enclosing.any(|op| op.has_trait::<AutomaticAllocationScope>(ir)) {
            return Err(self.error(ir, "requires an ancestor op with AutomaticAllocationScope trait"));
        }
        verify_operands(ir, *self, self.memref_type(ir), self.dynamic_sizes(ir), self.symbol_operands(ir))
    }
}

fn verify_operands(ir: &Ir, op: Op, ty: MemRefType, sizes: &[Value], symbols: &[Value]) -> Result<()> {
    verify_dynamic_sizes(ir, op, ty, sizes)?;
    let (needed, given) = (symbol_count(ir, ty), symbols.len());
    if given != needed {
        let message =
            format!("symbol operand count does not equal memref symbol count: expected {needed}, got {given}");
        return Err(op.error(ir, message));
    }
    Ok(())
}

/// In a strided layout, each `?` is a symbol.
fn symbol_count(cx: &Context, ty: MemRefType) -> usize {
    let Some(layout) = ty.layout(cx) else { return 0 };
    match layout.cast::<StridedLayoutAttr>(cx) {
        Some(strided) => dynamic_count(strided.strides(cx)) + usize::from(strided.offset(cx) == DYNAMIC),
        None => layout.cast::<AffineMap>(cx).map_or(0, |map| map.symbols(cx) as usize),
    }
}

impl ReallocOpHooks for ReallocOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.source_type(ir), self.result_type(ir));
        let refuse = |fault: &str, ty: MemRefType| Err(plain_error(ir, *self, format!("{fault} '{}'", ty.display(ir))));
        let differ =
            |what| Err(different(ir, *self, what, ("source memref type", *source), ("result memref type", *result)));
        if !has_identity_layout(ir, source) {
            return refuse("unsupported layout for source memref type", source);
        }
        if !has_identity_layout(ir, result) {
            return refuse("unsupported layout for result memref type", result);
        }
        if source.memory_space(ir) != result.memory_space(ir) {
            return differ("memory spaces");
        }
        if source.element_type(ir) != result.element_type(ir) {
            return differ("element types");
        }
        match (result.shape(ir).contains(&DYNAMIC), self.dynamic_result_size(ir)) {
            (true, None) => refuse("missing dimension operand for result type", result),
            (false, Some(_)) => refuse("unnecessary dimension operand for result type", result),
            _ => Ok(()),
        }
    }
}

impl DeallocOpHooks for DeallocOp {
    fn fold(self, ir: &mut Ir, _: DeallocOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl RegionBranchImpl for AllocaScopeOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        vec![match from {
            None => RegionSuccessor::region(self.body_region(ir), &[]),
            Some(_) => RegionSuccessor::parent(self.outputs(ir)),
        }]
    }
}
