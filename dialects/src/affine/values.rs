//! `affine.apply`, `affine.min` and `affine.max`.

use std::collections::HashSet;

use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind};
use tomlir::builtin::AffineMap;
use tomlir::interfaces::RepairableImpl;
use tomlir::rewrite::Rewrite;
use tomlir::{Attribute, Builder, Context, Diagnostic, Fold, Ir, Op, Result};

use super::applied::Applied;
use super::scope::{Role, Roles, verified_role_is};
use super::{ApplyOp, ApplyOpConstants, ApplyOpHooks, index_attribute};
use super::{MaxOp, MaxOpConstants, MaxOpHooks, MinOp, MinOpConstants, MinOpHooks};

/// Which of a map's results counts: the greatest in a lower bound, the least in an upper bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extremum {
    Min,
    Max,
}

impl Extremum {
    /// The one of `constants` that counts, if all are known.
    pub(super) fn of(self, constants: &[Option<i64>]) -> Option<i64> {
        let pick = |a: Option<i64>, b: Option<i64>| Some(if self == Self::Min { a?.min(b?) } else { a?.max(b?) });
        constants.iter().copied().reduce(pick)?
    }

    /// Drops the results that repeat, and those that another one beats wherever they are evaluated.
    pub(super) fn prune(self, cx: &Context, applied: &Applied) -> Applied {
        let mut seen = HashSet::new();
        let mut results = applied.map.results(cx).to_vec();
        results.retain(|&result| seen.insert(result));
        // Scores are negated for a minimum, so that the greatest always wins.
        let scores = |&result: &AffineExpr| {
            let (low, high) = range(cx, result)?;
            Some(if self == Self::Max { (low, high) } else { (-high, -low) })
        };
        let best = results.iter().filter_map(|result| Some((scores(result)?.0, *result))).max_by_key(|&(low, _)| low);
        if let Some((sure, winner)) = best {
            results.retain(|result| *result == winner || scores(result).is_none_or(|(_, high)| high > sure));
        }
        applied.with_results(cx, &results)
    }
}

/// The least and greatest value of `expr`, if its top node shows them.
fn range(cx: &Context, expr: AffineExpr) -> Option<(i128, i128)> {
    match expr.kind(cx) {
        AffineExprKind::Constant(value) => Some((value.into(), value.into())),
        AffineExprKind::Binary(AffineBinaryOp::Mod, _, modulus) => {
            modulus.as_constant(cx).filter(|&modulus| modulus > 0).map(|modulus| (0, i128::from(modulus) - 1))
        }
        _ => None,
    }
}

/// The operand that is the map's one result.
fn forwarded(ir: &Ir, applied: &Applied) -> Option<Fold> {
    let [result] = applied.map.results(ir) else { return None };
    Some(applied.operand(ir, result.as_input(ir)?).into())
}

/// Gives `op`, whose operands are just those of its `map`, another map and operands.
fn update(ir: &mut Ir, op: Op, old: &Applied, new: &Applied) -> Option<Rewrite> {
    (new != old).then(|| {
        op.set_attribute(ir, "map", new.map);
        op.splice_operands(ir, 0..old.operands.len(), &new.operands);
        Rewrite::DONE
    })
}

/// Whether a short search shows that no symbol of `applied` is only a dimension to `op`.
fn has_no_dimension_as_symbol(ir: &Ir, op: Op, applied: &Applied) -> bool {
    let (mut roles, symbols) = (Roles::for_rewrite(), &applied.operands[applied.map.dims(ir) as usize..]);
    symbols.iter().all(|&symbol| roles.of(ir, symbol, op) != Role::Dimension && !roles.is_exhausted())
}

impl ApplyOpHooks for ApplyOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        if self.needs_repair(ir) {
            return Err(Diagnostic::error("dimensional operand cannot be used as a symbol").at(ir, self.location(ir)));
        }
        Ok(())
    }

    fn fold(self, ir: &mut Ir, constants: ApplyOpConstants) -> Option<Fold> {
        let applied = Applied::new(self.map(ir), self.map_operands(ir));
        forwarded(ir, &applied)
            .or_else(|| Some(index_fold(ir, applied.constants_given(ir, constants.map_operands)[0]?)))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let old = Applied::new(self.map(b), self.map_operands(b));
        let new = old.canonical(b, *self);
        update(b, *self, &old, &new)
    }
}

/// A symbol may be a value with no role at all, and the result then has none either. But it may not be
/// a mere dimension, which such a value can become when it is folded, or what it depends on is hoisted.
impl RepairableImpl for ApplyOp {
    fn needs_repair(self, ir: &Ir) -> bool {
        let has_role = |value, role| verified_role_is(ir, value, *self, role);
        let mut symbols = self.map_operands(ir).iter().skip(self.map(ir).dims(ir) as usize);
        symbols.any(|&value| !has_role(value, Role::Symbol) && has_role(value, Role::Dimension))
    }

    /// `affine.min` takes any index.
    fn repair(self, ir: &mut Ir) {
        let (operands, map) = (self.map_operands(ir).to_vec(), self.map(ir));
        let min = MinOp::build(&mut Builder::before(ir, *self), &operands, map);
        self.replace_with_op(ir, min).expect("both have one result");
    }
}

pub(super) fn index_fold(cx: &Context, value: i64) -> Fold {
    Attribute::from(index_attribute(cx, value)).into()
}

fn fold_extremum(
    ir: &mut Ir,
    op: Op,
    map: AffineMap,
    operands: &[Option<Attribute>],
    extremum: Extremum,
) -> Option<Fold> {
    let old = Applied::new(map, op.operands(ir));
    let constants = old.constants_given(ir, operands);
    if let Some(value) = extremum.of(&constants) {
        return Some(index_fold(ir, value));
    }
    if map == AffineMap::symbol_identity(ir) {
        return forwarded(ir, &old);
    }
    let fold = |(&result, constant): (_, Option<i64>)| constant.map_or(result, |value| AffineExpr::constant(ir, value));
    let results: Vec<_> = map.results(ir).iter().zip(constants).map(fold).collect();
    let new = old.with_results(ir, &results);
    update(ir, op, &old, &new).map(|_| Fold::IN_PLACE)
}

fn canonicalize_extremum(b: &mut Builder<'_>, op: Op, map: AffineMap, extremum: Extremum) -> Option<Rewrite> {
    let old = Applied::new(map, op.operands(b));
    let new = extremum.prune(b, &old.canonical(b, op));
    // `affine.apply` is stricter about what its symbols are.
    if new.map.results(b).len() == 1 && has_no_dimension_as_symbol(b, op, &new) {
        return Some((*ApplyOp::build(b, &new.operands, new.map)).into());
    }
    update(b, op, &old, &new)
}

macro_rules! extremum_hooks {
    ($($hooks:ident for $op:ident($constants:ident) = $extremum:ident;)*) => {$(
        impl $hooks for $op {
            fn fold(self, ir: &mut Ir, constants: $constants) -> Option<Fold> {
                fold_extremum(ir, *self, self.map(ir), constants.operands, Extremum::$extremum)
            }

            fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
                canonicalize_extremum(b, *self, self.map(b), Extremum::$extremum)
            }
        }
    )*};
}

extremum_hooks! {
    MinOpHooks for MinOp(MinOpConstants) = Min;
    MaxOpHooks for MaxOp(MaxOpConstants) = Max;
}
