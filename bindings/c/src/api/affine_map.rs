//! Affine maps.

use std::collections::{BTreeSet, HashSet};

use tomlir::Context;
use tomlir::affine::{AffineExpr, AffineExprKind, AffineInput};
use tomlir::builtin::AffineMap;

use super::prelude::*;

type AffineMapCallback = Option<extern "C" fn(UserData, isize, MlirAffineMap)>;

/// The text of a map or a set, without the `affine_map<` or `affine_set<` and the `>` around it.
pub(super) fn bare_text(map_or_set: MlirAttribute) -> String {
    let text = map_or_set.read(|attribute, cx| attribute.display(cx).to_string());
    text["affine_map<".len()..text.len() - 1].to_owned()
}

fn of_dims(cx: &Context, dims: u32, positions: impl Iterator<Item = u32>) -> tomlir::Result<AffineMap> {
    AffineMap::try_new(cx, dims, 0, &positions.map(|position| AffineExpr::dim(cx, position)).collect::<Vec<_>>())
}

fn with_results(cx: &Locked, map: AffineMap, results: &[AffineExpr]) -> MlirAffineMap {
    cx.wrap(AffineMap::new(cx, map.dims(cx), map.symbols(cx), results))
}

/// `expr`, with `new` for each outermost `old` in it.
fn replace(cx: &Context, expr: AffineExpr, old: AffineExpr, new: AffineExpr) -> AffineExpr {
    // Each part folds to what it was and what it becomes.
    let (_, replaced) = expr.fold(cx, |kind: AffineExprKind<(AffineExpr, AffineExpr)>| {
        let (was, becomes) = match kind {
            AffineExprKind::Constant(value) => (AffineExpr::constant(cx, value), AffineExpr::constant(cx, value)),
            AffineExprKind::Input(input) => (AffineExpr::input(cx, input), AffineExpr::input(cx, input)),
            AffineExprKind::Binary(op, left, right) => {
                (AffineExpr::binary(cx, op, left.0, right.0), AffineExpr::binary(cx, op, left.1, right.1))
            }
        };
        (was, if was == old { new } else { becomes })
    });
    replaced
}

/// The maps, without the symbols that none of them uses.
fn compress_symbols(cx: &Locked, handles: &[MlirAffineMap]) -> Vec<MlirAffineMap> {
    let maps: Vec<AffineMap> = handles.iter().map(|&map| cx.attribute_as(map)).collect();
    let mut inputs = BTreeSet::new();
    for result in maps.iter().flat_map(|map| map.results(cx)) {
        result.for_each_input(cx, |input| _ = inputs.insert(input));
    }
    let used: Vec<_> = inputs.into_iter().filter(|input| matches!(input, AffineInput::Symbol(_))).collect();
    let renumber = |input| used.binary_search(&input).ok().map(|position| AffineExpr::symbol(cx, position as u32));
    maps.iter().map(|map| cx.wrap(map.substitute_with(cx, map.dims(cx), used.len() as u32, renumber))).collect()
}

export!(
    fn mlirAffineMapGetContext(map: MlirAffineMap) -> MlirContext {
        map.context().unwrap_or_default()
    }

    fn mlirAffineMapEqual(left: MlirAffineMap, right: MlirAffineMap) -> bool {
        left == right
    }

    fn mlirAffineMapPrint(map: MlirAffineMap, callback: MlirStringCallback, user_data: UserData) {
        callback.send(bare_text(map), user_data);
    }

    fn mlirAffineMapDump(map: MlirAffineMap) {
        eprintln!("{}", bare_text(map));
    }

    fn mlirAffineMapEmptyGet(context: MlirContext) -> MlirAffineMap {
        let cx = context.lock();
        cx.wrap(AffineMap::new(&cx, 0, 0, &[]))
    }

    fn mlirAffineMapZeroResultGet(context: MlirContext, dims: isize, symbols: isize) -> MlirAffineMap {
        let cx = context.lock();
        cx.wrap(AffineMap::new(&cx, unsigned(dims), unsigned(symbols), &[]))
    }

    fn mlirAffineMapGet(
        context: MlirContext,
        dims: isize,
        symbols: isize,
        count: isize,
        results: MutArray<MlirAffineExpr>,
    ) -> MlirAffineMap {
        let cx = context.lock();
        cx.wrap_valid(AffineMap::try_new(&cx, unsigned(dims), unsigned(symbols), &cx.get_all(results.items(count))))
    }

    fn mlirAffineMapConstantGet(context: MlirContext, value: i64) -> MlirAffineMap {
        let cx = context.lock();
        cx.wrap(AffineMap::constant(&cx, value))
    }

    fn mlirAffineMapMultiDimIdentityGet(context: MlirContext, dims: isize) -> MlirAffineMap {
        let cx = context.lock();
        cx.wrap(AffineMap::identity(&cx, unsigned(dims)))
    }

    fn mlirAffineMapMinorIdentityGet(context: MlirContext, dims: isize, results: isize) -> MlirAffineMap {
        let cx = context.lock();
        cx.wrap_valid(of_dims(&cx, unsigned(dims), unsigned(dims - results)..unsigned(dims)))
    }

    fn mlirAffineMapPermutationGet(context: MlirContext, count: isize, positions: MutArray<u32>) -> MlirAffineMap {
        let cx = context.lock();
        let results = positions.items(count).iter().map(|&position| AffineExpr::dim(&cx, position));
        cx.wrap(AffineMap::from_results(&cx, results))
    }

    fn mlirAffineMapIsIdentity(map: MlirAffineMap) -> bool {
        map.read_as(|map: AffineMap, cx| map.is_identity(cx))
    }

    fn mlirAffineMapIsMinorIdentity(map: MlirAffineMap) -> bool {
        map.read_as(|map: AffineMap, cx| {
            let (dims, results) = (map.dims(cx), map.results(cx).len() as u32);
            results <= dims && of_dims(cx, dims, dims - results..dims) == Ok(map)
        })
    }

    fn mlirAffineMapIsEmpty(map: MlirAffineMap) -> bool {
        map.read_as(|map: AffineMap, cx| map.input_count(cx) == 0 && map.results(cx).is_empty())
    }

    fn mlirAffineMapIsSingleConstant(map: MlirAffineMap) -> bool {
        map.read_as(|map: AffineMap, cx| map.single_constant(cx).is_some())
    }

    fn mlirAffineMapGetSingleConstantResult(map: MlirAffineMap) -> i64 {
        map.read_as(|map: AffineMap, cx| map.single_constant(cx).or_misuse("the map is not a single constant"))
    }

    fn mlirAffineMapGetNumDims(map: MlirAffineMap) -> isize {
        map.read_as(|map: AffineMap, cx| map.dims(cx) as isize)
    }

    fn mlirAffineMapGetNumSymbols(map: MlirAffineMap) -> isize {
        map.read_as(|map: AffineMap, cx| map.symbols(cx) as isize)
    }

    fn mlirAffineMapGetNumResults(map: MlirAffineMap) -> isize {
        map.read_as(|map: AffineMap, cx| map.results(cx).len() as isize)
    }

    fn mlirAffineMapGetResult(map: MlirAffineMap, position: isize) -> MlirAffineExpr {
        map.read_as(|map: AffineMap, cx| cx.wrap(at(map.results(cx), position)))
    }

    fn mlirAffineMapGetNumInputs(map: MlirAffineMap) -> isize {
        map.read_as(|map: AffineMap, cx| map.input_count(cx) as isize)
    }

    fn mlirAffineMapIsProjectedPermutation(map: MlirAffineMap) -> bool {
        let mut seen = HashSet::new();
        map.read_as(|map: AffineMap, cx| {
            map.symbols(cx) == 0 && map.results(cx).iter().all(|&it| it.as_input(cx).is_some() && seen.insert(it))
        })
    }

    fn mlirAffineMapIsPermutation(map: MlirAffineMap) -> bool {
        map.read_as(|map: AffineMap, cx| map.is_permutation(cx))
    }

    fn mlirAffineMapGetSubMap(map: MlirAffineMap, count: isize, positions: MutArray<isize>) -> MlirAffineMap {
        map.read_as(|map: AffineMap, cx| {
            let results: Vec<_> =
                positions.items(count).iter().map(|&position| at(map.results(cx), position)).collect();
            with_results(cx, map, &results)
        })
    }

    fn mlirAffineMapGetMajorSubMap(map: MlirAffineMap, count: isize) -> MlirAffineMap {
        map.read_as(|map: AffineMap, cx| match (map.results(cx), unsigned::<usize>(count)) {
            (_, 0) => Ref::NULL,
            (results, count) => with_results(cx, map, &results[..count.min(results.len())]),
        })
    }

    fn mlirAffineMapGetMinorSubMap(map: MlirAffineMap, count: isize) -> MlirAffineMap {
        map.read_as(|map: AffineMap, cx| match (map.results(cx), unsigned::<usize>(count)) {
            (_, 0) => Ref::NULL,
            (results, count) => with_results(cx, map, &results[results.len().saturating_sub(count)..]),
        })
    }

    fn mlirAffineMapReplace(
        map: MlirAffineMap,
        expr: MlirAffineExpr,
        replacement: MlirAffineExpr,
        dims: isize,
        symbols: isize,
    ) -> MlirAffineMap {
        map.read_as(|map: AffineMap, cx| {
            let (old, new) = (cx.get(expr), cx.get(replacement));
            let results: Vec<_> = map.results(cx).iter().map(|&result| replace(cx, result, old, new)).collect();
            cx.wrap_valid(AffineMap::try_new(cx, unsigned(dims), unsigned(symbols), &results))
        })
    }

    fn mlirAffineMapCompressUnusedSymbols(
        maps: MutArray<MlirAffineMap>,
        count: isize,
        result: UserData,
        populate: AffineMapCallback,
    ) {
        let (maps, populate) = (maps.items(count), populate.or_misuse("the callback is null"));
        let Some(first) = maps.first() else { return };
        for (position, map) in (0..).zip(first.read(|_, cx| compress_symbols(cx, maps))) {
            populate(result, position, map);
        }
    }
);
