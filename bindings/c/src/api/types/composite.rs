//! Tuples, functions and opaque types.

use tomlir::builtin::{FunctionType, OpaqueType, TupleType};

use crate::api::prelude::*;

export!(
    fn mlirTupleTypeGet(context: MlirContext, count: isize, types: Array<MlirType>) -> MlirType {
        let cx = context.lock();
        cx.wrap(TupleType::new(&cx, &cx.get_all(types.items(count))))
    }

    fn mlirTupleTypeGetNumTypes(type_: MlirType) -> isize {
        type_.read_as(|ty: TupleType, cx| ty.types(cx).len() as isize)
    }

    fn mlirTupleTypeGetType(type_: MlirType, position: isize) -> MlirType {
        type_.read_as(|ty: TupleType, cx| cx.wrap(at(ty.types(cx), position)))
    }

    fn mlirFunctionTypeGet(
        context: MlirContext,
        input_count: isize,
        inputs: Array<MlirType>,
        result_count: isize,
        results: Array<MlirType>,
    ) -> MlirType {
        let cx = context.lock();
        let (inputs, results) = (cx.get_all(inputs.items(input_count)), cx.get_all(results.items(result_count)));
        cx.wrap(FunctionType::new(&cx, &inputs, &results))
    }

    fn mlirFunctionTypeGetNumInputs(type_: MlirType) -> isize {
        type_.read_as(|ty: FunctionType, cx| ty.inputs(cx).len() as isize)
    }

    fn mlirFunctionTypeGetNumResults(type_: MlirType) -> isize {
        type_.read_as(|ty: FunctionType, cx| ty.results(cx).len() as isize)
    }

    fn mlirFunctionTypeGetInput(type_: MlirType, position: isize) -> MlirType {
        type_.read_as(|ty: FunctionType, cx| cx.wrap(at(ty.inputs(cx), position)))
    }

    fn mlirFunctionTypeGetResult(type_: MlirType, position: isize) -> MlirType {
        type_.read_as(|ty: FunctionType, cx| cx.wrap(at(ty.results(cx), position)))
    }

    fn mlirOpaqueTypeGet(context: MlirContext, dialect: MlirStringRef, data: MlirStringRef) -> MlirType {
        let cx = context.lock();
        cx.wrap_valid(OpaqueType::try_new(&cx, &dialect.text(), data.bytes(), &[]))
    }

    fn mlirOpaqueTypeGetDialectNamespace(type_: MlirType) -> MlirStringRef {
        type_.read_as(|ty: OpaqueType, cx| cx.lend(ty.namespace(cx)))
    }

    fn mlirOpaqueTypeGetData(type_: MlirType) -> MlirStringRef {
        type_.read_as(|ty: OpaqueType, cx| cx.lend(ty.body(cx)))
    }
);
