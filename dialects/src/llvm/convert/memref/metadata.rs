//! The ops that read a descriptor, cast it, or promise something about it.

use tomlir::builtin::{ArrayAttr, MemRefType, StringAttr, UnrankedMemRefType};
use tomlir::convert::Adaptor;
use tomlir::rewrite::Failure;
use tomlir::{Attribute, Builder, Rewrite, Type, Value};

use super::descriptor::{self, MemRefDescriptor, pointer_type};
use super::{sizes, unranked};
use crate::llvm::convert::build::Build;
use crate::llvm::convert::{Lowered, Lowering, Patterns, types};
use crate::llvm::{self, ICmpPredicate};
use crate::memref::{
    AssumeAlignmentOp, CastOp, DimOp, DistinctObjectsOp, ExtractAlignedPointerAsIndexOp, ExtractStridedMetadataOp,
    MemorySpaceCastOp, RankOp,
};

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(RankOp::NAME, lower_rank);
    patterns.add(DimOp::NAME, lower_dim);
    patterns.add(ExtractAlignedPointerAsIndexOp::NAME, lower_aligned_pointer);
    patterns.add(ExtractStridedMetadataOp::NAME, lower_strided_metadata);
    patterns.add(CastOp::NAME, lower_cast);
    patterns.add(MemorySpaceCastOp::NAME, lower_memory_space_cast);
    patterns.add(AssumeAlignmentOp::NAME, lower_assume_alignment);
    patterns.add(DistinctObjectsOp::NAME, lower_distinct_objects);
}

/// The allocated and the aligned pointer of an operand, ranked or not.
pub(super) fn pointers(b: &mut Builder<'_>, adaptor: &Adaptor<'_>, operand: Value) -> Result<[Value; 2], Failure> {
    if operand.ty(b).is::<MemRefType>(b) {
        return Ok(descriptor::pointers(b, adaptor.one(operand)?));
    }
    let [allocated, aligned, _] = unranked::Descriptor::of(b, adaptor, operand)?.head(b);
    Ok([allocated, aligned])
}

fn lower_rank(op: RankOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let memref = op.memref(b);
    Ok(match memref.ty(b).cast::<MemRefType>(b) {
        Some(ranked) => b.index(ranked.rank(b) as i64).into(),
        None => unranked::Descriptor::of(b, adaptor, memref)?.rank.into(),
    })
}

fn lower_dim(op: DimOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, index) = (op.source(b), adaptor.one(op.index(b))?);
    if source.ty(b).is::<UnrankedMemRefType>(b) {
        let address = unranked::Descriptor::of(b, adaptor, source)?.size_address(b, index);
        return Ok(b.load(address, Type::I64).into());
    }
    let memref = MemRefDescriptor::of(b, adaptor, source)?;
    if let Some(size) = index.constant_i64(b).and_then(|dimension| memref.size(b, dimension)) {
        return Ok(sizes::value(b, size).into());
    }
    let mut chosen = b.poison(Type::I64);
    for (size, dimension) in memref.sizes(b).into_iter().zip(0..) {
        let dimension = b.index(dimension);
        let is_asked = b.compare(ICmpPredicate::Eq, index, dimension);
        chosen = b.select(is_asked, size, chosen);
    }
    Ok(chosen.into())
}

fn lower_aligned_pointer(op: ExtractAlignedPointerAsIndexOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let source = op.source(b);
    let [_, aligned] = pointers(b, lowering.adaptor, source)?;
    Ok(b.cast_to(llvm::PtrToIntOp::NAME, aligned, Type::I64).into())
}

fn lower_strided_metadata(op: ExtractStridedMetadataOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (adaptor, base_type) = (lowering.adaptor, op.base_buffer_type(b));
    let view = MemRefDescriptor::of(b, adaptor, op.source(b))?.view(b);
    let base = descriptor::View::row_major(b, view.pointers, Vec::new()).pack(b, adaptor.types(), base_type)?;
    let numbers = sizes::values(b, &[&[view.offset], &view.sizes[..], &view.strides].concat());
    Ok(Rewrite::values(&[&[base], &numbers[..]].concat()))
}

fn lower_cast(op: CastOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, ty) = (op.source(b), op.dest(b).ty(b));
    let converted = adaptor.types().convert(ty)?;
    Ok(match (source.ty(b).is::<MemRefType>(b), ty.is::<MemRefType>(b)) {
        (true, false) => unranked::Descriptor::of(b, adaptor, source)?.pack(b).into(),
        (false, true) => {
            let address = unranked::Descriptor::of(b, adaptor, source)?.ranked;
            b.load(address, converted).into()
        }
        _ => adaptor.one(source)?.into(),
    })
}

fn lower_memory_space_cast(
    op: MemorySpaceCastOp,
    Lowering { adaptor, .. }: Lowering<'_>,
    b: &mut Builder<'_>,
) -> Lowered {
    let (source, ty, types) = (op.source(b), op.dest(b).ty(b), adaptor.types());
    let cast = |b: &mut Builder<'_>, pointer, to| b.cast_to(llvm::AddrSpaceCastOp::NAME, pointer, to);
    if let Some(ty) = ty.cast::<MemRefType>(b) {
        let (to, mut view) = (pointer_type(b, types, ty)?, MemRefDescriptor::of(b, adaptor, source)?.view(b));
        view.pointers = view.pointers.map(|pointer| cast(b, pointer, to));
        return Ok(view.pack(b, types, ty)?.into());
    }
    let ty = ty.cast(b).ok_or("its result is no memref")?;
    let (to, old) = (pointer_type(b, types, types::of_rank_0(b, ty))?, unranked::Descriptor::of(b, adaptor, source)?);
    let [allocated, aligned, offset] = old.head(b);
    let head = [cast(b, allocated, to), cast(b, aligned, to), offset];
    let new = unranked::Descriptor::alloca(b, types, ty, old.rank, head)?;
    let (to, from, bytes) = (new.lists(b), old.lists(b), unranked::bytes_of_lists(b, old.rank));
    b.memcpy(to, from, bytes);
    Ok(new.pack(b).into())
}

fn lower_assume_alignment(
    op: AssumeAlignmentOp,
    Lowering { adaptor, .. }: Lowering<'_>,
    b: &mut Builder<'_>,
) -> Lowered {
    let (memref, alignment) = (MemRefDescriptor::of(b, adaptor, op.memref(b))?, op.alignment(b));
    let operands = [memref.any_address(b, &[]), b.index(alignment.into())];
    assume(b, "align", &operands);
    Ok(memref.value().into())
}

/// The most memrefs for which each pair is said to be distinct. A promise may always be dropped.
const MOST_DISTINCT: usize = 64;

fn lower_distinct_objects(
    op: DistinctObjectsOp,
    Lowering { adaptor, .. }: Lowering<'_>,
    b: &mut Builder<'_>,
) -> Lowered {
    let descriptors = adaptor.all(op.sources(b))?;
    let promised = descriptors.iter().take(MOST_DISTINCT);
    let pointers: Vec<_> = promised.map(|&descriptor| b.extract(descriptor, &[descriptor::ALIGNED])).collect();
    for (index, &first) in pointers.iter().enumerate() {
        pointers[index + 1..].iter().for_each(|&second| assume(b, "separate_storage", &[first, second]));
    }
    Ok(Rewrite::values(&descriptors))
}

fn assume(b: &mut Builder<'_>, tag: &str, operands: &[Value]) {
    let (holds, tags) = (b.constant(Attribute::TRUE, Type::I1), ArrayAttr::new(b, &[StringAttr::of(b, tag).into()]));
    llvm::AssumeOp::build(b, holds, &[operands]).set_op_bundle_tags(b, Some(tags));
}
