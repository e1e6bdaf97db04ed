//! The ops of `func`.

use tomlir::builtin::{FunctionType, UnrankedMemRefType};
use tomlir::rewrite::Failure;
use tomlir::{Block, Builder, Ir, Op, Rewrite};

use super::build::Build;
use super::memref::unranked;
use super::signature::{Convention, Signature};
use super::{Lowered, Lowering, Patterns, c_interface, flags, symbols, types};
use crate::func::{CallIndirectOp, CallOp, ConstantOp, FuncOp, ReturnOp};
use crate::llvm::{self, LLVMFuncOp, Linkage, MemoryEffectsAttr, ModRefInfo};

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(FuncOp::NAME, lower_func);
    patterns.add(ReturnOp::NAME, lower_return);
    patterns.add(CallOp::NAME, |op: CallOp, lowering, b| {
        let callee = op.callee(b).to_owned();
        lower_call(*op, Some(&callee), lowering, b)
    });
    patterns.add(CallIndirectOp::NAME, |op, lowering, b| lower_call(op, None, lowering, b));
    patterns.add(ConstantOp::NAME, |op: ConstantOp, _, b| {
        let name = op.value(b).to_owned();
        Ok(b.address_of(&name, types::pointer(b)).into())
    });
}

fn lower_func(op: FuncOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (cx, adaptor) = (&b.cx(), lowering.adaptor);
    let signature = Signature::new(cx, adaptor.types(), op.function_type(b), Convention::of(b, *op))?;
    let linkage = op.attribute(b, "llvm.linkage").map(|it| Linkage::from_attribute(cx, it));
    let linkage = linkage.map(|it| it.ok_or("its 'llvm.linkage' is no `#llvm.linkage`")).transpose()?;
    let c_name = c_interface::name_for(b, op, lowering.symbols)?;

    let name = op.sym_name(b).to_owned();
    let function = symbols::function(b, &name, signature.converted);
    copy_attributes(b, op, function);
    signature.copy_attributes(b, adaptor.types(), *op, *function);
    function.set_linkage(b, linkage.unwrap_or(Linkage::External));
    let (old_body, body) = (op.body(b), function.body(b));
    old_body.move_blocks_to(b, body);
    if let Some(entry) = body.entry(b) {
        receive_arguments(b, entry, &signature, lowering)?;
    }
    // This declines if another dialect's branch cannot be converted. Each branch of `cf` then converts its own blocks.
    _ = adaptor.convert_region(b, body);
    if let Some(c_name) = c_name {
        c_interface::add(b, op, function, &c_name, &signature, adaptor.types())?;
    }
    Ok(Rewrite::ERASE)
}

/// Gives `to` the attributes of `from` that are neither about its signature nor its linkage.
pub(super) fn copy_attributes(ir: &mut Ir, from: FuncOp, to: LLVMFuncOp) {
    flags::copy_discardable(ir, *from, *to);
    to.set_symbol_visibility(ir, from.symbol_visibility(ir));
    to.set_no_inline(ir, from.no_inline(ir));
    if from.attribute(ir, "llvm.readnone").is_some() {
        let none = ModRefInfo::None;
        to.set_memory_effects(ir, Some(MemoryEffectsAttr::new(ir, none, none, none, none, none, none)));
    }
    ["llvm.linkage", "llvm.readnone", "func.varargs"].into_iter().for_each(|name| to.remove_attribute(ir, name));
}

/// Puts a block that has the function's parameters in the place of `entry`.
fn receive_arguments(
    b: &mut Builder<'_>,
    entry: Block,
    signature: &Signature,
    Lowering { adaptor, .. }: Lowering<'_>,
) -> Result<(), Failure> {
    let arguments = entry.arguments(b).to_vec();
    if arguments.iter().all(|argument| adaptor.types().is_legal(argument.ty(b))) {
        return Ok(());
    }
    let block = Block::new(b);
    block.move_before(b, entry);
    let b = &mut b.inside(block);
    for (passing, argument) in signature.arguments.iter().zip(arguments) {
        let location = argument.location(b);
        let parameters: Vec<_> = passing.types(b).into_iter().map(|ty| block.add_argument(b, ty, location)).collect();
        let values = passing.receive(b, adaptor.types(), &parameters)?;
        adaptor.replace_uses(b, argument, &values)?;
    }
    while let Some(op) = entry.first_op(b) {
        b.insert(op);
    }
    Ok(entry.erase(b)?)
}

fn lower_return(op: ReturnOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let Lowering { adaptor, symbols } = lowering;
    let function = op.parent_op(b).filter(|parent| parent.is::<LLVMFuncOp>(b));
    let convention = Convention::of(b, function.ok_or("its function is not converted")?);
    let results = FunctionType::new(b, &[], &op.operand_types(b).collect::<Vec<_>>());
    let signature = Signature::new(b, adaptor.types(), results, convention)?;
    let mut values = Vec::new();
    for (index, passing) in signature.results.iter().enumerate() {
        let operand = op.operands(b)[index];
        match operand.ty(b).cast::<UnrankedMemRefType>(b) {
            Some(_) => values.push(unranked::Descriptor::of(b, adaptor, operand)?.move_to_heap(b, *op, symbols)?),
            None => values.extend(passing.send(b, adaptor.many(operand)?)),
        }
    }
    if let Some(packed) = signature.converted.result(b).filter(|_| values.len() > 1) {
        values = vec![b.pack(packed, &values)];
    }
    let new = b.op(llvm::ReturnOp::NAME, &values, &[], None);
    flags::copy_discardable(b, *op, new);
    Ok(Rewrite::ERASE)
}

/// With no `callee`, the first operand is the function.
fn lower_call(op: Op, callee: Option<&str>, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (Lowering { adaptor, symbols }, types) = (lowering, lowering.adaptor.types());
    let convention = callee.map(|name| symbols.convention(b, op, name)).unwrap_or_default();
    let operands = op.operands(b).to_vec();
    let (address, arguments) = operands.split_at(callee.is_none().into());
    let inputs: Vec<_> = arguments.iter().map(|argument| argument.ty(b)).collect();
    let outputs: Vec<_> = op.result_types(b).collect();
    let signature = Signature::new(b, types, FunctionType::new(b, &inputs, &outputs), convention)?;

    let mut operands = adaptor.all(address)?;
    for (passing, &argument) in signature.arguments.iter().zip(arguments) {
        operands.extend(passing.send(b, adaptor.many(argument)?));
    }
    let call = match callee {
        Some(name) => llvm::CallOp::direct(b, name, signature.converted, &operands),
        None => llvm::CallOp::indirect(b, operands[0], signature.converted, &operands[1..]),
    };
    let is_never_inlined = op.attribute(b, "no_inline").is_some();
    call.set_no_inline(b, is_never_inlined);
    convention.cconv.inspect(|&cconv| call.set_c_conv(b, cconv));
    flags::copy_discardable(b, op, *call);
    signature.copy_attributes(b, types, op, *call);

    let mut crossed = call.results(b).to_vec();
    if signature.result_count() > 1 {
        crossed = (0..signature.result_count() as i64).map(|index| b.extract(crossed[0], &[index])).collect();
    }
    let (mut rest, mut results) = (&crossed[..], Vec::new());
    for (passing, ty) in signature.results.iter().zip(outputs) {
        let own = rest.split_off(..passing.count()).expect("the values were counted");
        match ty.cast::<UnrankedMemRefType>(b) {
            Some(ty) => results.push(unranked::Descriptor::new(b, types, ty, own[0])?.move_to_stack(b, op, symbols)?),
            None => results.extend(passing.receive(b, types, own)?),
        }
    }
    Ok(Rewrite::values(&results))
}
