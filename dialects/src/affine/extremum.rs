//! `affine.min` and `affine.max`, and the results that count in those and in the bounds of a loop.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};

use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput};
use tomlir::builtin::AffineMap;
use tomlir::{Attribute, Builder, Context, Fold, Ir, Op, Rewrite};

use super::applied::{Applied, shifted};
use super::ranges::Ranges;
use super::scope::{Role, Roles};
use super::values::{forwarded, index_fold, update};
use super::{ApplyOp, MaxOp, MaxOpConstants, MaxOpHooks, MinOp, MinOpConstants, MinOpHooks};

/// Along a chain, each op would take over all the results before it. So merging stops at this many results or operands.
const MAX_MERGED: usize = 32;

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
    pub(super) fn prune(self, cx: &Context, applied: &Applied, ranges: Ranges<'_>) -> Applied {
        let (mut results, mut seen) = (applied.map.results(cx).to_vec(), HashSet::new());

        for result in &mut results {
            *result = ranges.of(*result).single().map_or(*result, |value| AffineExpr::constant(cx, value));
        }
        results.retain(|&result| seen.insert(result));
        // Scores are negated for a minimum, so that the greatest always wins.
        let scores = |&result: &AffineExpr| ranges.of(result).times(if self == Self::Max { 1 } else { -1 });
        let rank = |result: &AffineExpr| (scores(result).low, scores(result).high.unwrap_or(i64::MAX));
        let best = results.iter().copied().max_by_key(rank).and_then(|winner| Some((scores(&winner).low?, winner)));
        if let Some((sure, winner)) = best {
            results.retain(|result| *result == winner || scores(result).high.is_none_or(|high| high > sure));
        }
        applied.with_results(cx, &results)
    }

    /// The map and operands of `op`, if it is this kind of op.
    fn applied(self, ir: &Ir, op: Op) -> Option<Applied> {
        let map = if self == Self::Min { ir.cast::<MinOp>(op)?.map(ir) } else { ir.cast::<MaxOp>(op)?.map(ir) };
        (map.results(ir).len().max(map.input_count(ir)) <= MAX_MERGED).then(|| Applied::new(map, op.operands(ir)))
    }

    /// `min(a, min(b, c))` is `min(a, b, c)`.
    fn merge_producers(self, ir: &Ir, op: Op, outer: &Applied) -> Option<Applied> {
        let (dims, symbols) = outer.operands.split_at(outer.map.dims(ir) as usize);
        let (mut dims, mut symbols, mut results, mut merged) =
            (dims.to_vec(), symbols.to_vec(), Vec::new(), Vec::new());
        for &result in outer.map.results(ir) {
            let producer = result.as_input(ir).and_then(|input| outer.operand(ir, input).defining_op(ir));
            // Only in a graph region does the order fail, and there merging might never end.
            let is_earlier = |it: &Op| it.parent_block(ir) != op.parent_block(ir) || it.comes_before(ir, op);
            let Some(inner) = producer.and_then(|it| self.applied(ir, it).filter(|_| is_earlier(&it))) else {
                results.push(result);
                continue;
            };
            let shift = |&result: &AffineExpr| shifted(ir, result, dims.len() as u32, symbols.len() as u32);
            merged.extend(inner.map.results(ir).iter().map(shift));
            let (inner_dims, inner_symbols) = inner.operands.split_at(inner.map.dims(ir) as usize);
            dims.extend(inner_dims);
            symbols.extend(inner_symbols);
        }
        (!merged.is_empty() && results.len() + merged.len() <= MAX_MERGED).then(|| Applied {
            map: AffineMap::new(ir, dims.len() as u32, symbols.len() as u32, &[results, merged].concat()),
            operands: [dims, symbols].concat(),
        })
    }

    fn fold(self, ir: &mut Ir, op: Op, map: AffineMap, operands: &[Option<Attribute>]) -> Option<Fold> {
        let old = Applied::new(map, op.operands(ir));
        let constants = old.constants_given(ir, operands);
        if let Some(value) = self.of(&constants) {
            return Some(index_fold(ir, value));
        }
        if map == AffineMap::symbol_identity(ir) {
            return forwarded(ir, &old);
        }
        let fold = |(&result, known): (_, Option<i64>)| known.map_or(result, |value| AffineExpr::constant(ir, value));
        let results: Vec<_> = map.results(ir).iter().zip(constants).map(fold).collect();
        let new = old.with_results(ir, &results);
        update(ir, op, &old, &new).map(|_| Fold::IN_PLACE)
    }

    fn canonicalize(self, b: &mut Builder<'_>, op: Op, map: AffineMap) -> Option<Rewrite> {
        let old = Applied::new(map, op.operands(b));
        let distinct = self.prune(b, &old, Ranges::anywhere(b));
        let is_single = distinct.map.results(b).len() == 1;
        let merged = if is_single { None } else { self.merge_producers(b, op, &distinct) };
        let canonical = merged.unwrap_or(distinct).canonical_in_loops(b, op);
        let new = sorted(b, self.prune(b, &canonical, Ranges::anywhere(b)));
        // `affine.apply` is stricter about what its symbols are.
        if new.map.results(b).len() == 1 && has_no_dimension_as_symbol(b, op, &new) {
            return Some(ApplyOp::build(b, &new.operands, new.map).into());
        }
        update(b, op, &old, &new)
    }
}

/// Whether a short search shows that no symbol of `applied` is only a dimension to `op`.
fn has_no_dimension_as_symbol(ir: &Ir, op: Op, applied: &Applied) -> bool {
    let (mut roles, symbols) = (Roles::for_rewrite(), &applied.operands[applied.map.dims(ir) as usize..]);
    symbols.iter().all(|&symbol| roles.of(ir, symbol, op) != Role::Dimension && !roles.is_exhausted())
}

/// What a coefficient of a linear expression multiplies, in the order in which they are compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Input(AffineInput),
    One,
}

/// `None` unless `expr` is linear.
fn coefficients(cx: &Context, expr: AffineExpr) -> Option<BTreeMap<Term, i64>> {
    let (mut found, mut pending) = (BTreeMap::<Term, i64>::new(), vec![(expr, 1_i64)]);
    while let Some((expr, factor)) = pending.pop() {
        let (term, coefficient) = match expr.kind(cx) {
            AffineExprKind::Constant(value) => (Term::One, factor.checked_mul(value)?),
            AffineExprKind::Input(input) => (Term::Input(input), factor),
            AffineExprKind::Binary(op, left, right) => {
                match op {
                    AffineBinaryOp::Add => pending.extend([(left, factor), (right, factor)]),
                    AffineBinaryOp::Mul => pending.push((left, factor.checked_mul(right.as_constant(cx)?)?)),
                    _ => return None,
                }
                continue;
            }
        };
        let sum = found.entry(term).or_default();
        *sum = sum.checked_add(coefficient)?;
    }
    Some(found)
}

/// With its results in the order of their coefficients, if they are all linear.
fn sorted(cx: &Context, applied: Applied) -> Applied {
    let keyed = applied.map.results(cx).iter().map(|&result| Some((coefficients(cx, result)?, result)));
    let Some(mut keyed) = keyed.collect::<Option<Vec<_>>>() else { return applied };
    keyed.sort_by(|(a, _), (b, _)| {
        let order = |term: &Term| a.get(term).unwrap_or(&0).cmp(b.get(term).unwrap_or(&0));
        a.keys().chain(b.keys()).filter(|term| order(term).is_ne()).min().map_or(Ordering::Equal, order)
    });
    applied.with_results(cx, &keyed.into_iter().map(|(_, result)| result).collect::<Vec<_>>())
}

macro_rules! extremum_hooks {
    ($($hooks:ident for $op:ident($constants:ident) = $extremum:ident;)*) => {$(
        impl $hooks for $op {
            fn fold(self, ir: &mut Ir, constants: $constants) -> Option<Fold> {
                Extremum::$extremum.fold(ir, *self, self.map(ir), constants.operands)
            }

            fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
                let map = self.map(b);
                Extremum::$extremum.canonicalize(b, *self, map)
            }
        }
    )*};
}

extremum_hooks! {
    MinOpHooks for MinOp(MinOpConstants) = Min;
    MaxOpHooks for MaxOp(MaxOpConstants) = Max;
}
