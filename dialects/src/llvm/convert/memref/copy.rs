//! `memref.copy`.

use tomlir::builtin::MemRefType;
use tomlir::rewrite::Failure;
use tomlir::{Builder, Context, Rewrite, Type, Value};

use super::allocation::with_own_stack;
use super::descriptor::MemRefDescriptor;
use super::{sizes, unranked};
use crate::llvm;
use crate::llvm::convert::build::Build;
use crate::llvm::convert::loops::{CountedLoop, check_place};
use crate::llvm::convert::{Lowered, Lowering, Patterns};
use crate::memref::CopyOp;

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(CopyOp::NAME, lower_copy);
}

fn lower_copy(op: CopyOp, Lowering { adaptor, symbols }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (from, to, can_loop) = (op.source(b), op.target(b), check_place(b, *op).is_ok());
    if let (Some(from_type), Some(to_type)) = (from.ty(b).cast(b), to.ty(b).cast(b)) {
        let (from, to) = (MemRefDescriptor::of(b, adaptor, from)?, MemRefDescriptor::of(b, adaptor, to)?);
        if is_contiguous(b, from_type) && is_contiguous(b, to_type) {
            copy_bytes(b, &from, &to);
            return Ok(Rewrite::ERASE);
        } else if can_loop {
            return copy_ranked(b, &from, &to).map(|()| Rewrite::ERASE);
        }
    }
    let element = adaptor.types().convert(op.source_type(b).element_type(b))?;
    with_own_stack(b, &|b| {
        let both = [unranked::Descriptor::of(b, adaptor, from)?, unranked::Descriptor::of(b, adaptor, to)?];
        if can_loop {
            return copy_unranked(b, both, element);
        }
        // There is no room for a loop, so this needs MLIR's runtime library.
        let one = b.index(1);
        let [from, to] = both.map(|descriptor| descriptor.pack(b));
        let arguments = [b.size_of(element, one), b.spill(from), b.spill(to)];
        symbols.run(b, *op, "memrefCopy", &arguments)
    })?;
    Ok(Rewrite::ERASE)
}

/// Whether its type says that its elements follow each other in row-major order.
fn is_contiguous(cx: &Context, ty: MemRefType) -> bool {
    let follow = |(strides, _): (Vec<i64>, _)| {
        // With a size that is not known there is no next stride, and no dimension may come before it.
        let mut dimensions = ty.shape(cx).iter().zip(strides).rev().filter(|&(&size, _)| size != 1);
        let step = |next: Option<i64>, (&size, stride): (&i64, i64)| {
            (next == Some(stride)).then(|| stride.checked_mul(size).filter(|_| size >= 0))
        };
        dimensions.try_fold(Some(1), step).is_some()
    };
    ty.layout(cx).is_none() || ty.strides_and_offset(cx).is_some_and(follow)
}

fn copy_bytes(b: &mut Builder<'_>, from: &MemRefDescriptor, to: &MemRefDescriptor) {
    let sizes = from.mixed_sizes(b);
    let count = sizes::product(b, &sizes);
    let count = sizes::value(b, count);
    let (to, start, bytes) = (to.any_address(b, &[]), from.any_address(b, &[]), b.size_of(from.element_type(), count));
    b.memcpy(to, start, bytes);
}

fn copy_ranked(b: &mut Builder<'_>, from: &MemRefDescriptor, to: &MemRefDescriptor) -> Result<(), Failure> {
    let loops =
        from.sizes(b).into_iter().map(|size| CountedLoop::begin(b, size, &[])).collect::<Result<Vec<_>, _>>()?;
    let indices: Vec<_> = loops.iter().map(CountedLoop::index).collect();
    let (source, target) = (from.address(b, &indices)?, to.address(b, &indices)?);
    let element = b.load(source, from.element_type());
    b.store(element, target);
    loops.iter().rev().for_each(|inner| inner.end(b, &[]));
    Ok(())
}

/// Counts through the elements, and takes each count apart into an index for each dimension.
fn copy_unranked(b: &mut Builder<'_>, both: [unranked::Descriptor; 2], element: Type) -> Result<(), Failure> {
    let (from, one) = (both[0], b.index(1));
    let load = |b: &mut Builder<'_>, address: Value| b.load(address, Type::I64);
    let size_at = |b: &mut Builder<'_>, dimension| {
        let address = from.size_address(b, dimension);
        load(b, address)
    };
    let product = CountedLoop::begin(b, from.rank, &[one])?;
    let size = size_at(b, product.index());
    let count = b.binary(llvm::MulOp::NAME, product.values()[0], size);
    product.end(b, &[count]);
    let [[_, source, source_offset], [_, target, target_offset]] = both.map(|descriptor| descriptor.head(b));
    let last = b.binary(llvm::SubOp::NAME, from.rank, one);

    let elements = CountedLoop::begin(b, product.values()[0], &[])?;
    let dimensions = CountedLoop::begin(b, from.rank, &[elements.index(), source_offset, target_offset])?;
    let (rest, dimension) = (dimensions.values()[0], b.binary(llvm::SubOp::NAME, last, dimensions.index()));
    let size = size_at(b, dimension);
    let (index, mut next) = (b.binary(llvm::URemOp::NAME, rest, size), vec![b.binary(llvm::UDivOp::NAME, rest, size)]);
    for (descriptor, &position) in both.iter().zip(&dimensions.values()[1..]) {
        let address = descriptor.stride_address(b, dimension);
        let stride = load(b, address);
        let distance = b.binary(llvm::MulOp::NAME, index, stride);
        next.push(b.binary(llvm::AddOp::NAME, position, distance));
    }
    dimensions.end(b, &next);

    let positions = &dimensions.values()[1..];
    let (source, target) = (b.advance(source, element, positions[0]), b.advance(target, element, positions[1]));
    let value = b.load(source, element);
    b.store(value, target);
    elements.end(b, &[]);
    Ok(())
}
