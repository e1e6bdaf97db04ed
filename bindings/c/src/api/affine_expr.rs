//! Affine expressions.

use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput};
use tomlir::builtin::AffineMap;

use super::prelude::*;

fn text(expr: MlirAffineExpr) -> String {
    expr.read(|expr, cx| expr.display(cx).to_string())
}

fn kind(expr: MlirAffineExpr) -> AffineExprKind {
    let (cx, expr) = expr.open();
    expr.kind(&cx)
}

fn operands(expr: MlirAffineExpr) -> (MlirAffineExpr, MlirAffineExpr) {
    expr.read(|expr, cx| match expr.kind(cx) {
        AffineExprKind::Binary(_, left, right) => (cx.wrap(left), cx.wrap(right)),
        _ => misuse("the expression is not binary"),
    })
}

export!(
    fn mlirAffineExprGetContext(expr: MlirAffineExpr) -> MlirContext {
        expr.context().unwrap_or_default()
    }

    fn mlirAffineExprEqual(left: MlirAffineExpr, right: MlirAffineExpr) -> bool {
        left == right
    }

    fn mlirAffineExprPrint(expr: MlirAffineExpr, callback: MlirStringCallback, user_data: UserData) {
        callback.send(text(expr), user_data);
    }

    fn mlirAffineExprDump(expr: MlirAffineExpr) {
        eprintln!("{}", text(expr));
    }

    fn mlirAffineExprIsSymbolicOrConstant(expr: MlirAffineExpr) -> bool {
        expr.read(|expr, cx| expr.is_symbolic(cx))
    }

    fn mlirAffineExprIsPureAffine(expr: MlirAffineExpr) -> bool {
        expr.read(|expr, cx| expr.is_pure_affine(cx))
    }

    fn mlirAffineExprGetLargestKnownDivisor(expr: MlirAffineExpr) -> i64 {
        expr.read(|expr, cx| expr.largest_known_divisor(cx).cast_signed())
    }

    fn mlirAffineExprIsMultipleOf(expr: MlirAffineExpr, factor: i64) -> bool {
        expr.read(|expr, cx| expr.largest_known_divisor(cx).is_multiple_of(factor.unsigned_abs()))
    }

    fn mlirAffineExprIsFunctionOfDim(expr: MlirAffineExpr, position: isize) -> bool {
        expr.read(|expr, cx| expr.uses(cx, AffineInput::Dim(unsigned(position))))
    }

    fn mlirAffineExprCompose(expr: MlirAffineExpr, map: MlirAffineMap) -> MlirAffineExpr {
        expr.read(|expr, cx| cx.wrap(expr.substitute(cx, cx.attribute_as::<AffineMap>(map).results(cx), &[])))
    }

    fn mlirAffineExprShiftDims(expr: MlirAffineExpr, dims: u32, shift: u32, offset: u32) -> MlirAffineExpr {
        let (cx, expr) = expr.open();
        cx.wrap(expr.substitute_with(&cx, |input| match input {
            AffineInput::Dim(old) if (offset..dims).contains(&old) => {
                Some(AffineExpr::dim(&cx, old.wrapping_add(shift)))
            }
            _ => None,
        }))
    }

    fn mlirAffineExprShiftSymbols(expr: MlirAffineExpr, symbols: u32, shift: u32, offset: u32) -> MlirAffineExpr {
        let (cx, expr) = expr.open();
        cx.wrap(expr.substitute_with(&cx, |input| match input {
            AffineInput::Symbol(old) if (offset..symbols).contains(&old) => {
                Some(AffineExpr::symbol(&cx, old.wrapping_add(shift)))
            }
            _ => None,
        }))
    }

    fn mlirSimplifyAffineExpr(expr: MlirAffineExpr, _dims: u32, _symbols: u32) -> MlirAffineExpr {
        expr.read(|expr, cx| cx.wrap(expr.simplify(cx)))
    }

    fn mlirAffineExprIsADim(expr: MlirAffineExpr) -> bool {
        matches!(kind(expr), AffineExprKind::Input(AffineInput::Dim(_)))
    }

    fn mlirAffineDimExprGet(context: MlirContext, position: isize) -> MlirAffineExpr {
        let cx = context.lock();
        cx.wrap(AffineExpr::dim(&cx, unsigned(position)))
    }

    fn mlirAffineDimExprGetPosition(expr: MlirAffineExpr) -> isize {
        match kind(expr) {
            AffineExprKind::Input(AffineInput::Dim(position)) => position as isize,
            _ => misuse("the expression is not a dimension"),
        }
    }

    fn mlirAffineExprIsASymbol(expr: MlirAffineExpr) -> bool {
        matches!(kind(expr), AffineExprKind::Input(AffineInput::Symbol(_)))
    }

    fn mlirAffineSymbolExprGet(context: MlirContext, position: isize) -> MlirAffineExpr {
        let cx = context.lock();
        cx.wrap(AffineExpr::symbol(&cx, unsigned(position)))
    }

    fn mlirAffineSymbolExprGetPosition(expr: MlirAffineExpr) -> isize {
        match kind(expr) {
            AffineExprKind::Input(AffineInput::Symbol(position)) => position as isize,
            _ => misuse("the expression is not a symbol"),
        }
    }

    fn mlirAffineExprIsAConstant(expr: MlirAffineExpr) -> bool {
        matches!(kind(expr), AffineExprKind::Constant(_))
    }

    fn mlirAffineConstantExprGet(context: MlirContext, value: i64) -> MlirAffineExpr {
        let cx = context.lock();
        cx.wrap(AffineExpr::constant(&cx, value))
    }

    fn mlirAffineConstantExprGetValue(expr: MlirAffineExpr) -> i64 {
        expr.read(|expr, cx| expr.as_constant(cx).or_misuse("the expression is not a constant"))
    }

    fn mlirAffineExprIsABinary(expr: MlirAffineExpr) -> bool {
        matches!(kind(expr), AffineExprKind::Binary(..))
    }

    fn mlirAffineBinaryOpExprGetLHS(expr: MlirAffineExpr) -> MlirAffineExpr {
        operands(expr).0
    }

    fn mlirAffineBinaryOpExprGetRHS(expr: MlirAffineExpr) -> MlirAffineExpr {
        operands(expr).1
    }
);

macro_rules! operators {
    ($($operator:ident: $is:ident, $get:ident;)*) => {
        export!($(
            fn $is(expr: MlirAffineExpr) -> bool {
                matches!(kind(expr), AffineExprKind::Binary(AffineBinaryOp::$operator, ..))
            }

            fn $get(left: MlirAffineExpr, right: MlirAffineExpr) -> MlirAffineExpr {
                left.read(|left, cx| cx.wrap(AffineExpr::binary(cx, AffineBinaryOp::$operator, left, cx.get(right))))
            }
        )*);
    };
}

operators! {
    Add: mlirAffineExprIsAAdd, mlirAffineAddExprGet;
    Mul: mlirAffineExprIsAMul, mlirAffineMulExprGet;
    Mod: mlirAffineExprIsAMod, mlirAffineModExprGet;
    FloorDiv: mlirAffineExprIsAFloorDiv, mlirAffineFloorDivExprGet;
    CeilDiv: mlirAffineExprIsACeilDiv, mlirAffineCeilDivExprGet;
}
