//! What the constants among the operands of a map say about its expressions.

use tomlir::Ir;
use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind};

use super::applied::Applied;

pub(super) struct Known<'ir> {
    ir: &'ir Ir,
    dims: usize,
    /// For each operand, whether it is a constant, and its value or else zero.
    is_constant: Vec<bool>,
    numbers: Vec<i64>,
}

impl<'ir> Known<'ir> {
    pub(super) fn new(ir: &'ir Ir, applied: &Applied) -> Self {
        Self::given(ir, applied, applied.operands.iter().map(|operand| operand.constant_i64(ir)))
    }

    /// `constants` has an item for each operand.
    pub(super) fn given(ir: &'ir Ir, applied: &Applied, constants: impl Iterator<Item = Option<i64>>) -> Self {
        let (is_constant, numbers) = constants.map(|number| (number.is_some(), number.unwrap_or(0))).unzip();
        Self { ir, dims: applied.operands.len().min(applied.map.dims(ir) as usize), is_constant, numbers }
    }

    /// The exact value of `expr`, if it uses only constants, is defined, and fits an index.
    pub(super) fn value(&self, expr: AffineExpr) -> Option<i64> {
        let (dims, symbols) = self.numbers.split_at(self.dims);
        if self.uses_only_constants(expr) { expr.evaluate(self.ir, dims, symbols) } else { None }
    }

    /// Whether `expr` has a value only because a dividend or a divisor in it is wider than an index.
    /// Lowered code wraps there, which changes a quotient, though not a sum or a product.
    pub(super) fn overflows_into_division(&self, expr: AffineExpr) -> bool {
        self.value(expr).is_some()
            && divisions(self.ir, expr).flat_map(|(_, operands)| operands).any(|part| self.value(part).is_none())
    }

    fn uses_only_constants(&self, expr: AffineExpr) -> bool {
        let ((dims, symbols), mut all) = (self.is_constant.split_at(self.dims), true);
        expr.for_each_input(self.ir, |input| all &= input.select(dims, symbols) == Some(true));
        all
    }
}

/// Each `floordiv`, `ceildiv` and `mod` in `expr`, with its operands.
pub(super) fn divisions(ir: &Ir, expr: AffineExpr) -> impl Iterator<Item = (AffineBinaryOp, [AffineExpr; 2])> {
    let mut pending = vec![expr];
    std::iter::from_fn(move || {
        loop {
            if let AffineExprKind::Binary(op, left, right) = pending.pop()?.kind(ir) {
                pending.extend([left, right]);
                if !matches!(op, AffineBinaryOp::Add | AffineBinaryOp::Mul) {
                    return Some((op, [left, right]));
                }
            }
        }
    })
}
