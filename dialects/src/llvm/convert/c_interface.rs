//! `llvm.emit_c_interface`: a second function, `_mlir_ciface_NAME`, which C can call or define.
//!
//! It takes each memref as a pointer to its descriptor. If its result would be a struct, it has none, and its first
//! parameter points to where that goes.

use tomlir::builtin::DictionaryAttr;
use tomlir::convert::TypeConverter;
use tomlir::rewrite::Failure;
use tomlir::{Block, Builder, Ir, Type, Value};

use super::build::Build;
use super::signature::{Convention, Passing, Signature, dictionaries, set_dictionaries};
use super::symbols::{self, Symbols};
use super::{func, types};
use crate::func::FuncOp;
use crate::llvm::{self, LLVMFuncOp, LLVMStructType, Linkage};

/// The name of the second function, if `op` asks for one. With bare pointers it is fit for C as it is.
pub(super) fn name_for(ir: &Ir, op: FuncOp, symbols: &Symbols) -> Result<Option<String>, Failure> {
    let convention = Convention::of(ir, *op);
    if op.attribute(ir, "llvm.emit_c_interface").is_none() || convention.has_bare_pointers {
        return Ok(None);
    }
    let name = format!("_mlir_ciface_{}", op.sym_name(ir));
    if convention.is_variadic {
        Err(op.error(ir, "is variadic, so it cannot have a C interface").into())
    } else if !symbols.claim(ir, *op, &name)? {
        Err(op.error(ir, format_args!("cannot have a C interface, since the name '{name}' is taken")).into())
    } else {
        Ok(Some(name))
    }
}

/// `function` is what `original` has become. Of it and the new function, the one that has no body calls the other.
pub(super) fn add(
    b: &mut Builder<'_>,
    original: FuncOp,
    function: LLVMFuncOp,
    name: &str,
    signature: &Signature,
    types: &TypeConverter,
) -> Result<(), Failure> {
    let (cx, pointer, empty) = (&b.cx(), types::pointer(b), DictionaryAttr::EMPTY.into());
    let result = signature.converted.result(cx);
    let stored = result.filter(|ty| ty.is::<LLVMStructType>(cx));
    let (mut inputs, mut attributes): (Vec<_>, Vec<_>) = stored.map(|_| (pointer, empty)).into_iter().unzip();
    let dictionaries = dictionaries(b, types, *original, "arg_attrs");
    for (index, passing) in signature.arguments.iter().enumerate() {
        let own = if let Passing::Fields(..) = passing { vec![pointer] } else { passing.types(cx) };
        let dictionary = dictionaries.get(index).filter(|_| own.len() == 1);
        attributes.extend(own.iter().map(|_| dictionary.copied().unwrap_or(empty)));
        inputs.extend(own);
    }
    let interface = symbols::function(
        b,
        name,
        types::function(cx, &inputs, result.filter(|_| stored.is_none()).as_slice(), false)?,
    );
    func::copy_attributes(b, original, interface);
    // It reaches memory through its pointers, whatever the function itself does.
    interface.set_memory_effects(b, None);
    set_dictionaries(b, *interface, "arg_attrs", &attributes);
    if let Some(results) = function.attribute(b, "res_attrs").filter(|_| stored.is_none()) {
        interface.set_attribute(b, "res_attrs", results);
    }
    if function.body(b).is_empty(b) {
        function.set_linkage(b, Linkage::Private);
        call_interface(b, function, interface, signature, stored, types)
    } else {
        call_function(b, interface, function, signature, stored);
        Ok(())
    }
}

/// Gives `interface` its body. `stored` is the type of the result, if that is passed through memory.
fn call_function(
    b: &mut Builder<'_>,
    interface: LLVMFuncOp,
    function: LLVMFuncOp,
    signature: &Signature,
    stored: Option<Type>,
) {
    let (block, parameters) = add_entry(b, interface);
    let b = &mut b.inside(block);
    let (mut rest, mut operands) = (&parameters[stored.is_some().into()..], Vec::new());
    for passing in &signature.arguments {
        if let Passing::Fields(ty, _) = passing {
            let descriptor = b.load(take(&mut rest, 1)[0], *ty);
            operands.extend(passing.send(b, &[descriptor]));
        } else {
            operands.extend(take(&mut rest, passing.count()));
        }
    }
    let mut results = call(b, function, &operands);
    if stored.is_some() {
        b.store(results.remove(0), parameters[0]);
    }
    b.op(llvm::ReturnOp::NAME, &results, &[], None);
}

/// Gives `function` its body.
fn call_interface(
    b: &mut Builder<'_>,
    function: LLVMFuncOp,
    interface: LLVMFuncOp,
    signature: &Signature,
    stored: Option<Type>,
    types: &TypeConverter,
) -> Result<(), Failure> {
    let (block, parameters) = add_entry(b, function);
    let b = &mut b.inside(block);
    let (mut rest, mut operands) = (&parameters[..], Vec::new());
    if let Some(ty) = stored {
        let one = b.index(1);
        operands.push(b.alloca(ty, one));
    }
    for passing in &signature.arguments {
        let values = passing.receive(b, types, take(&mut rest, passing.count()))?;
        operands.extend(if let Passing::Fields(..) = passing { vec![b.spill(values[0])] } else { values });
    }
    let mut results = call(b, interface, &operands);
    results.extend(stored.map(|ty| b.load(operands[0], ty)));
    b.op(llvm::ReturnOp::NAME, &results, &[], None);
    Ok(())
}

fn take<'a>(values: &mut &'a [Value], count: usize) -> &'a [Value] {
    values.split_off(..count).expect("the parameters were made from the same signature")
}

fn add_entry(b: &mut Builder<'_>, function: LLVMFuncOp) -> (Block, Vec<Value>) {
    let (cx, block, location) = (&b.cx(), function.body(b).add_block(b), b.location());
    (block, function.function_type(b).params(cx).iter().map(|&ty| block.add_argument(b, ty, location)).collect())
}

fn call(b: &mut Builder<'_>, callee: LLVMFuncOp, operands: &[Value]) -> Vec<Value> {
    let (name, ty, cconv) = (callee.sym_name(b).to_owned(), callee.function_type(b), callee.c_conv(b));
    let call = llvm::CallOp::direct(b, &name, ty, operands);
    call.set_c_conv(b, cconv);
    call.results(b).to_vec()
}
