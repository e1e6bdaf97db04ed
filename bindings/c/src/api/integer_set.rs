//! Integer sets.

use tomlir::builtin::IntegerSet;

use super::affine_map::bare_text;
use super::prelude::*;

export!(
    fn mlirIntegerSetGetContext(set: MlirIntegerSet) -> MlirContext {
        set.context().unwrap_or_default()
    }

    fn mlirIntegerSetEqual(left: MlirIntegerSet, right: MlirIntegerSet) -> bool {
        left == right
    }

    fn mlirIntegerSetPrint(set: MlirIntegerSet, callback: MlirStringCallback, user_data: UserData) {
        callback.send(bare_text(set), user_data);
    }

    fn mlirIntegerSetDump(set: MlirIntegerSet) {
        eprintln!("{}", bare_text(set));
    }

    fn mlirIntegerSetEmptyGet(context: MlirContext, dims: isize, symbols: isize) -> MlirIntegerSet {
        let cx = context.lock();
        cx.wrap(IntegerSet::empty(&cx, unsigned(dims), unsigned(symbols)))
    }

    fn mlirIntegerSetGet(
        context: MlirContext,
        dims: isize,
        symbols: isize,
        count: isize,
        constraints: Array<MlirAffineExpr>,
        are_equalities: Array<bool>,
    ) -> MlirIntegerSet {
        let cx = context.lock();
        let constraints = cx.get_all(constraints.items(count));
        let equalities: Vec<i64> = are_equalities.items(count).iter().map(|&flag| flag.into()).collect();
        cx.wrap_valid(IntegerSet::try_new(&cx, unsigned(dims), unsigned(symbols), &constraints, &equalities))
    }

    fn mlirIntegerSetReplaceGet(
        set: MlirIntegerSet,
        dim_replacements: Array<MlirAffineExpr>,
        symbol_replacements: Array<MlirAffineExpr>,
        dims: isize,
        symbols: isize,
    ) -> MlirIntegerSet {
        set.read_as(|set: IntegerSet, cx| {
            let for_dims = cx.get_all(dim_replacements.items(set.dims(cx)));
            let for_symbols = cx.get_all(symbol_replacements.items(set.symbols(cx)));
            let replaced: Vec<_> =
                set.constraints(cx).iter().map(|it| it.substitute(cx, &for_dims, &for_symbols)).collect();
            cx.wrap_valid(IntegerSet::try_new(cx, unsigned(dims), unsigned(symbols), &replaced, set.equalities(cx)))
        })
    }

    fn mlirIntegerSetIsCanonicalEmpty(set: MlirIntegerSet) -> bool {
        set.read_as(|set: IntegerSet, cx| set == IntegerSet::empty(cx, set.dims(cx), set.symbols(cx)))
    }

    fn mlirIntegerSetGetNumDims(set: MlirIntegerSet) -> isize {
        set.read_as(|set: IntegerSet, cx| set.dims(cx) as isize)
    }

    fn mlirIntegerSetGetNumSymbols(set: MlirIntegerSet) -> isize {
        set.read_as(|set: IntegerSet, cx| set.symbols(cx) as isize)
    }

    fn mlirIntegerSetGetNumInputs(set: MlirIntegerSet) -> isize {
        set.read_as(|set: IntegerSet, cx| set.input_count(cx) as isize)
    }

    fn mlirIntegerSetGetNumConstraints(set: MlirIntegerSet) -> isize {
        set.read_as(|set: IntegerSet, cx| set.constraints(cx).len() as isize)
    }

    fn mlirIntegerSetGetNumEqualities(set: MlirIntegerSet) -> isize {
        set.read_as(|set: IntegerSet, cx| set.conditions(cx).filter(|&(_, is_equality)| is_equality).count() as isize)
    }

    fn mlirIntegerSetGetNumInequalities(set: MlirIntegerSet) -> isize {
        set.read_as(|set: IntegerSet, cx| set.conditions(cx).filter(|&(_, is_equality)| !is_equality).count() as isize)
    }

    fn mlirIntegerSetGetConstraint(set: MlirIntegerSet, position: isize) -> MlirAffineExpr {
        set.read_as(|set: IntegerSet, cx| cx.wrap(at(set.constraints(cx), position)))
    }

    fn mlirIntegerSetIsConstraintEq(set: MlirIntegerSet, position: isize) -> bool {
        set.read_as(|set: IntegerSet, cx| at(set.equalities(cx), position) != 0)
    }
);
