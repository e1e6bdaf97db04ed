//! Affine maps, integer sets and strided layouts, and the strides of a memref.

use super::*;
use crate::context::Context;
use crate::context::affine::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput};
use crate::support::diagnostic::{Result, require};

fn check_inputs(cx: &Context, dims: u32, symbols: u32, exprs: &[AffineExpr]) -> Result<()> {
    let fits = exprs.iter().all(|expr| expr.dims_needed(cx) <= dims && expr.symbols_needed(cx) <= symbols);
    require(
        fits,
        format_args!("an expression uses more than the {dims} dimensions and {symbols} symbols that there are"),
    )
}

impl AffineMap {
    pub(crate) fn verify(cx: &Context, dims: u32, symbols: u32, results: &[AffineExpr]) -> Result<()> {
        check_inputs(cx, dims, symbols, results)
    }
}

impl IntegerSet {
    pub(crate) fn verify(
        cx: &Context,
        dims: u32,
        symbols: u32,
        constraints: &[AffineExpr],
        equalities: &[i64],
    ) -> Result<()> {
        let has_flags = constraints.len() == equalities.len() && equalities.iter().all(|flag| matches!(flag, 0 | 1));
        require(has_flags, "an integer set has a 0 or a 1 in `equalities` for each constraint")?;
        require(!constraints.is_empty(), "an integer set has at least one constraint, which may be `0 == 0`")?;
        check_inputs(cx, dims, symbols, constraints)
    }
}

impl MemRefType {
    /// How many elements apart the neighbours along each dimension are, and where the first element
    /// is; [`DYNAMIC`] where that is not a constant. `None` if the layout has no such form.
    pub fn strides_and_offset(self, cx: &Context) -> Option<(Vec<i64>, i64)> {
        let Some(layout) = self.layout(cx) else { return Some((row_major_strides(self.shape(cx)), 0)) };
        if let Some(strided) = layout.cast::<StridedLayoutAttr>(cx) {
            return Some((strided.strides(cx).to_vec(), strided.offset(cx)));
        }
        let &[address] = layout.cast::<AffineMap>(cx)?.results(cx) else { return None };
        linear_terms(cx, address.simplify(cx), self.rank(cx))
    }

    /// The number of symbols in its layout. In a strided layout, each `?` is one.
    pub(crate) fn symbol_count(self, cx: &Context) -> usize {
        let Some(layout) = self.layout(cx) else { return 0 };
        let Some(strided) = layout.cast::<StridedLayoutAttr>(cx) else {
            return layout.cast::<AffineMap>(cx).map_or(0, |map| map.symbols(cx) as usize);
        };
        strided.strides(cx).iter().chain(&[strided.offset(cx)]).filter(|&&number| number == DYNAMIC).count()
    }
}

/// As in MLIR, the strides outside an empty dimension count as unknown.
fn row_major_strides(shape: &[i64]) -> Vec<i64> {
    let (mut strides, mut next) = (vec![DYNAMIC; shape.len()], Some(1_i64));
    for (stride, &size) in strides.iter_mut().zip(shape).rev() {
        *stride = next.unwrap_or(DYNAMIC);
        next = next.filter(|_| size > 0).and_then(|next| next.checked_mul(size));
    }
    strides
}

/// The factor of each dimension in `address`, and the rest. On the way, `None` is unknown.
fn linear_terms(cx: &Context, address: AffineExpr, rank: usize) -> Option<(Vec<i64>, i64)> {
    let times = |factor: Option<i64>, expr: AffineExpr| factor?.checked_mul(expr.as_constant(cx)?);
    let plus = |sum: Option<i64>, term: Option<i64>| sum?.checked_add(term?);
    let (mut strides, mut offset, mut pending) = (vec![Some(0); rank], Some(0), vec![(address, Some(1))]);
    while let Some((expr, factor)) = pending.pop() {
        match expr.kind(cx) {
            AffineExprKind::Input(AffineInput::Dim(dim)) => strides[dim as usize] = plus(strides[dim as usize], factor),
            AffineExprKind::Input(_) | AffineExprKind::Constant(_) => offset = plus(offset, times(factor, expr)),
            AffineExprKind::Binary(AffineBinaryOp::Add, left, right) => {
                pending.push((left, factor));
                pending.push((right, factor));
            }
            AffineExprKind::Binary(AffineBinaryOp::Mul, left, right) => {
                let (scaled, scale) = if right.is_symbolic(cx) { (left, right) } else { (right, left) };
                pending.push((scaled, times(factor, scale)));
            }
            AffineExprKind::Binary(..) => return None,
        }
    }
    Some((strides.iter().map(|stride| stride.unwrap_or(DYNAMIC)).collect(), offset.unwrap_or(DYNAMIC)))
}
