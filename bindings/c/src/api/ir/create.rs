//! Making an op from its parts.

use tomlir::reflect::{Arity, FieldKind, OpDecl};
use tomlir::{Context, Diagnostic, Ir, NamedAttribute, Op, OpName, OpState, Result};

use crate::api::prelude::*;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct MlirOperationState {
    name: MlirStringRef,
    location: MlirLocation,
    results: GrowingArray<MlirType>,
    operands: GrowingArray<MlirValue>,
    regions: GrowingArray<MlirRegion>,
    successors: GrowingArray<MlirBlock>,
    attributes: GrowingArray<MlirNamedAttribute>,
    infers_result_types: bool,
}

/// Gives `op`, which has no results yet, those that its spec says.
fn add_inferred_results(ir: &mut Ir, op: Op) -> Result<()> {
    let refuse = |why: &str| {
        let name = op.name(ir).as_str(ir);
        let error = Diagnostic::error(format!(
            "type inference was requested for the operation {name}, but the operation {why}"
        ));
        Err(error.at(ir, op.location(ir)))
    };
    let Some(declaration) = OpDecl::of(ir, op) else {
        return refuse(
            "was not registered; ensure that the dialect containing the operation is linked into MLIR and registered \
             with the context",
        );
    };
    let results: Vec<_> = declaration.fields().filter(|field| field.kind() == FieldKind::Result).collect();
    if results.is_empty() || !results.iter().all(|field| field.is_inferred()) {
        return refuse("does not support type inference; result types must be specified explicitly");
    }
    let types = op.infer_result_types(ir)?;
    if types.len() < results.iter().filter(|field| field.arity() == Arity::Single).count() {
        return refuse("lacks what its result types follow from");
    }
    types.into_iter().for_each(|ty| _ = op.add_result(ir, ty));
    Ok(())
}

/// MLIR still takes the former names of the segment sizes.
fn current_name<'a>(name: &'a str, op: OpName, cx: &Context) -> &'a str {
    match name {
        "operand_segment_sizes" if op.is_registered(cx) => "operandSegmentSizes",
        "result_segment_sizes" if op.is_registered(cx) => "resultSegmentSizes",
        _ => name,
    }
}

export!(
    fn mlirOperationStateGet(name: MlirStringRef, location: MlirLocation) -> MlirOperationState {
        MlirOperationState { name, location, ..MlirOperationState::default() }
    }

    fn mlirOperationStateAddResults(state: Pointer<MlirOperationState>, count: isize, types: Array<MlirType>) {
        state.get().results.extend(types.items(count));
    }

    fn mlirOperationStateAddOperands(state: Pointer<MlirOperationState>, count: isize, values: Array<MlirValue>) {
        state.get().operands.extend(values.items(count));
    }

    fn mlirOperationStateAddOwnedRegions(state: Pointer<MlirOperationState>, count: isize, regions: Array<MlirRegion>) {
        state.get().regions.extend(regions.items(count));
    }

    fn mlirOperationStateAddSuccessors(state: Pointer<MlirOperationState>, count: isize, blocks: Array<MlirBlock>) {
        state.get().successors.extend(blocks.items(count));
    }

    fn mlirOperationStateAddAttributes(
        state: Pointer<MlirOperationState>,
        count: isize,
        entries: Array<MlirNamedAttribute>,
    ) {
        state.get().attributes.extend(entries.items(count));
    }

    fn mlirOperationStateEnableResultTypeInference(state: Pointer<MlirOperationState>) {
        state.get().infers_result_types = true;
    }

    fn mlirOperationCreate(state: Pointer<MlirOperationState>) -> MlirOperation {
        let given = state.get();
        let (results, operands, attributes) = (given.results.take(), given.operands.take(), given.attributes.take());
        let (regions, successors) = (given.regions.take(), given.successors.take());

        let (mut ir, _) = given.location.open();
        let op_name = OpName::new(&ir, &given.name.text());
        let mut state = OpState::new(&ir, op_name, ir.location(given.location));
        state.add_result_types(ir.get_all(&results)).add_operands(ir.get_all(&operands));
        for NamedAttribute { name, value } in attributes.iter().map(|entry| entry.get(&ir)) {
            state.set_attribute(&ir, current_name(name.as_str(&ir), op_name, &ir), value);
        }
        regions.into_iter().for_each(|region| _ = state.add_region(ir.bind_region(region)));
        successors.into_iter().for_each(|block| _ = state.add_successor(ir.bind_block(block)));
        let op = state.create(&mut ir);

        let must_infer = given.infers_result_types && results.is_empty();
        if must_infer && ir.reporting(|ir| add_inferred_results(ir, op)).is_none() {
            super::op::erase(&mut ir, op);
            return Ref::NULL;
        }
        ir.wrap(op)
    }
);
