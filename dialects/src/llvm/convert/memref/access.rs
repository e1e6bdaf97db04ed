//! Reading and writing one element.

use tomlir::builtin::{IntegerAttr, IntegerType};
use tomlir::rewrite::Failure;
use tomlir::{Attribute, Builder, Op, Rewrite, Type, Value};

use super::descriptor::MemRefDescriptor;
use crate::arith::AtomicRMWKind as Kind;
use crate::llvm::convert::build::Build;
use crate::llvm::convert::loops::{Loop, check_place};
use crate::llvm::convert::number::Scope;
use crate::llvm::convert::{Lowered, Lowering, Patterns, small_floats};
use crate::llvm::{self, AtomicBinOp, AtomicOrdering};
use crate::memref::{AtomicRmwOp, GenericAtomicRmwOp, LoadOp, PrefetchOp, StoreOp};
use crate::mixed::Mixed;

/// Each kind of update: LLVM's atomic form of it, if there is one, and the op that computes it.
const UPDATES: [(Kind, Option<AtomicBinOp>, &str); 15] = [
    (Kind::Addi, Some(AtomicBinOp::Add), llvm::AddOp::NAME),
    (Kind::Muli, None, llvm::MulOp::NAME),
    (Kind::Andi, Some(AtomicBinOp::And), llvm::AndOp::NAME),
    (Kind::Ori, Some(AtomicBinOp::Or), llvm::OrOp::NAME),
    (Kind::Xori, Some(AtomicBinOp::Xor), llvm::XOrOp::NAME),
    (Kind::Maxs, Some(AtomicBinOp::Max), llvm::SMaxOp::NAME),
    (Kind::Maxu, Some(AtomicBinOp::Umax), llvm::UMaxOp::NAME),
    (Kind::Mins, Some(AtomicBinOp::Min), llvm::SMinOp::NAME),
    (Kind::Minu, Some(AtomicBinOp::Umin), llvm::UMinOp::NAME),
    (Kind::Addf, Some(AtomicBinOp::Fadd), llvm::FAddOp::NAME),
    (Kind::Mulf, None, llvm::FMulOp::NAME),
    (Kind::Maximumf, Some(AtomicBinOp::Fmaximum), llvm::MaximumOp::NAME),
    (Kind::Minimumf, Some(AtomicBinOp::Fminimum), llvm::MinimumOp::NAME),
    (Kind::Maxnumf, Some(AtomicBinOp::Fmax), llvm::MaxNumOp::NAME),
    (Kind::Minnumf, Some(AtomicBinOp::Fmin), llvm::MinNumOp::NAME),
];

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(LoadOp::NAME, lower_load);
    patterns.add(StoreOp::NAME, lower_store);
    patterns.add(PrefetchOp::NAME, lower_prefetch);
    patterns.add(AtomicRmwOp::NAME, lower_atomic);
    patterns.add(GenericAtomicRmwOp::NAME, lower_generic_atomic);
}

/// The address and the type of the element that the operands of `op` name, from the memref at `start` on.
fn element(b: &mut Builder<'_>, lowering: Lowering<'_>, op: Op, start: usize) -> Result<(Value, Type), Failure> {
    let memref = MemRefDescriptor::of(b, lowering.adaptor, op.operands(b)[start])?;
    let indices = lowering.adaptor.all(&op.operands(b)[start + 1..])?;
    Ok((memref.address(b, &indices)?, memref.element_type()))
}

/// What a load or a store says of its access.
fn hints(b: &Builder<'_>, is_nontemporal: bool, alignment: Option<i64>) -> Vec<(&'static str, Attribute)> {
    let alignment = alignment.map(|bytes| ("alignment", IntegerAttr::new(b, Type::I64, bytes).into()));
    alignment.into_iter().chain(is_nontemporal.then_some(("nontemporal", Attribute::UNIT))).collect()
}

fn lower_load(op: LoadOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let ((address, ty), hints) = (element(b, lowering, *op, 0)?, hints(b, op.nontemporal(b), op.alignment(b)));
    Ok(b.instruction(llvm::LoadOp::NAME, &[address], &hints, ty).into())
}

fn lower_store(op: StoreOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let ((address, _), hints) = (element(b, lowering, *op, 1)?, hints(b, op.nontemporal(b), op.alignment(b)));
    b.op(llvm::StoreOp::NAME, &[lowering.adaptor.one(op.value(b))?, address], &hints, None);
    Ok(Rewrite::ERASE)
}

fn lower_prefetch(op: PrefetchOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let indices: Vec<_> = adaptor.all(op.indices(b))?.into_iter().map(Mixed::Dynamic).collect();
    let address = MemRefDescriptor::of(b, adaptor, op.memref(b))?.any_address(b, &indices);
    let (is_write, locality, is_data) = (op.is_write(b), op.locality_hint(b), op.is_data_cache(b));
    llvm::Prefetch::build(b, address, is_write.into(), locality, is_data.into());
    Ok(Rewrite::ERASE)
}

/// The integer type as which a `ty` is accessed atomically.
fn atomic_bits(b: &Builder<'_>, ty: Type) -> Result<Type, Failure> {
    let width = ty.bit_width(b).filter(|&width| width >= 8 && width.is_power_of_two());
    Ok(IntegerType::signless(b, width.ok_or("LLVM has no atomic access of that width")?).into())
}

fn lower_atomic(op: AtomicRmwOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let ((address, ty), value) = (element(b, lowering, *op, 1)?, lowering.adaptor.one(op.value(b))?);
    let (original, kind, bits) = (op.value(b).ty(b), op.kind(b), atomic_bits(b, ty)?);
    let is_native = small_floats::kind_of(b, original).is_none() && bits.bit_width(b) <= Some(64);
    let native = match UPDATES.iter().find(|update| update.0 == kind) {
        None => AtomicBinOp::Xchg,
        Some(&(_, Some(native), _)) if is_native => native,
        Some(&(_, _, name)) => {
            return update_in_loop(b, *op, address, ty, &|b, current| {
                let scope = &Scope::new(b, *op, lowering.symbols);
                let [current, value] = [current, value].map(|held| small_floats::widen(scope.number(held), original));
                Ok(small_floats::narrow(current.apply(name, &[value]), original, None).value)
            });
        }
    };
    Ok(llvm::AtomicRMWOp::build(b, address, value, native, AtomicOrdering::AcqRel).into())
}

fn lower_generic_atomic(op: GenericAtomicRmwOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (address, ty) = element(b, lowering, *op, 0)?;
    let body = op.atomic_body(b).single_block(b).ok_or("its body is not one block")?;
    let terminator = body.last_op(b).ok_or("its body has no terminator")?;
    update_in_loop(b, *op, address, ty, &|b, current| {
        let argument = body.arguments(b)[0];
        lowering.adaptor.replace_uses(b, argument, &[current])?;
        while let Some(inner) = body.first_op(b).filter(|&inner| inner != terminator) {
            b.insert(inner);
        }
        let updated = terminator.operands(b)[0];
        terminator.erase(b)?;
        Ok(lowering.adaptor.lookup(b, updated)?[0])
    })
}

type Update<'a> = dyn Fn(&mut Builder<'_>, Value) -> Result<Value, Failure> + 'a;

/// Computes a new value from the one at `address`, until no other thread has changed that in the meantime.
/// Gives the value that was replaced.
fn update_in_loop(b: &mut Builder<'_>, root: Op, address: Value, ty: Type, update: &Update<'_>) -> Lowered {
    check_place(b, root)?;
    let bits = atomic_bits(b, ty)?;
    let first = llvm::LoadOp::build(b, address, bits);
    let bytes = bits.bit_width(b).map(|width| i64::from(width / 8));
    first.set_ordering(b, AtomicOrdering::Monotonic);
    first.set_alignment(b, bytes);
    let initial = [first.res(b), b.constant(Attribute::TRUE, Type::I1)];

    let attempts = Loop::begin(b, &initial)?;
    let (expected, is_pending) = (attempts.values[0], attempts.values[1]);
    attempts.continue_if(b, is_pending);
    let current = b.cast_to(llvm::BitcastOp::NAME, expected, ty);
    let updated = update(b, current)?;
    let updated = b.cast_to(llvm::BitcastOp::NAME, updated, bits);
    let (on_success, on_failure) = (AtomicOrdering::AcqRel, AtomicOrdering::Monotonic);
    let outcome = llvm::AtomicCmpXchgOp::build(b, address, expected, updated, on_success, on_failure).res(b);
    let (found, has_succeeded) = (b.extract(outcome, &[0]), b.extract(outcome, &[1]));
    let has_failed = b.binary(llvm::XOrOp::NAME, has_succeeded, initial[1]);
    attempts.end(b, &[found, has_failed]);
    Ok(b.cast_to(llvm::BitcastOp::NAME, expected, ty).into())
}
