//! The ops that give another view of the same buffer. Each makes a new descriptor.

use tomlir::builtin::{ArrayAttr, DYNAMIC, MemRefType};
use tomlir::rewrite::Failure;
use tomlir::{Builder, Context, Type, Value};

use super::descriptor::{MemRefDescriptor, View, layout};
use super::metadata::pointers;
use super::{sizes, unranked};
use crate::llvm::convert::build::Build;
use crate::llvm::convert::loops::{CountedLoop, check_place};
use crate::llvm::convert::{Lowered, Lowering, Patterns};
use crate::llvm::{self, ICmpPredicate};
use crate::memref::{CollapseShapeOp, ExpandShapeOp, ReinterpretCastOp, ReshapeOp, SubviewOp, TransposeOp, ViewOp};
use crate::mixed::Mixed::{self, Dynamic, Static};

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(SubviewOp::NAME, lower_subview);
    patterns.add(ReinterpretCastOp::NAME, lower_reinterpret_cast);
    patterns.add(ViewOp::NAME, lower_view);
    patterns.add(TransposeOp::NAME, lower_transpose);
    patterns.add(ExpandShapeOp::NAME, lower_expand_shape);
    patterns.add(CollapseShapeOp::NAME, lower_collapse_shape);
    patterns.add(ReshapeOp::NAME, lower_reshape);
}

fn lower_subview(op: SubviewOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, ty) = (MemRefDescriptor::of(b, adaptor, op.source(b))?.view(b), op.result_type(b));
    let offsets = sizes::list(adaptor, op.static_offsets(b), op.offsets(b))?;
    let sizes = sizes::list(adaptor, op.static_sizes(b), op.sizes(b))?;
    let steps = sizes::list(adaptor, op.static_strides(b), op.strides(b))?;
    let offset = sizes::position(b, source.offset, &offsets, &source.strides);
    let strides: Vec<_> = steps.iter().zip(source.strides).map(|(&step, it)| sizes::multiply(b, step, it)).collect();
    let (sizes, strides) =
        kept_dimensions(b, ty, &sizes, &strides)?.into_iter().map(|at| (sizes[at], strides[at])).unzip();
    Ok(View { pointers: source.pointers, offset, sizes, strides }.pack(b, adaptor.types(), ty)?.into())
}

/// The dimensions of a window that `result` has. It may lack some of size one, and its strides tell which.
fn kept_dimensions(
    cx: &Context,
    result: MemRefType,
    sizes: &[Mixed],
    strides: &[Mixed],
) -> Result<Vec<usize>, Failure> {
    let (shape, wanted_strides, mut kept) = (result.shape(cx), layout(cx, result)?.0, Vec::new());
    for (dimension, stride) in strides.iter().enumerate() {
        let ones_left = sizes[dimension..].iter().take_while(|&&size| size == Static(1)).count();
        let ones_needed = shape[kept.len()..].iter().take_while(|&&size| size == 1).count();
        let fits = || stride.number().unwrap_or(DYNAMIC) == wanted_strides[kept.len()];
        if ones_left <= ones_needed || (ones_needed > 0 && fits()) {
            kept.push(dimension);
        }
    }
    Ok(kept)
}

fn lower_reinterpret_cast(
    op: ReinterpretCastOp,
    Lowering { adaptor, .. }: Lowering<'_>,
    b: &mut Builder<'_>,
) -> Lowered {
    let (source, ty) = (op.source(b), op.result_type(b));
    let view = View {
        pointers: pointers(b, adaptor, source)?,
        offset: sizes::list(adaptor, op.static_offsets(b), op.offsets(b))?[0],
        sizes: sizes::list(adaptor, op.static_sizes(b), op.sizes(b))?,
        strides: sizes::list(adaptor, op.static_strides(b), op.strides(b))?,
    };
    Ok(view.pack(b, adaptor.types(), ty)?.into())
}

fn lower_view(op: ViewOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, ty) = (MemRefDescriptor::of(b, adaptor, op.source(b))?, op.result_type(b));
    let (shift, sizes) = (adaptor.one(op.byte_shift(b))?, sizes::list(adaptor, ty.shape(b), op.sizes(b))?);
    let pointers = [source.allocated_pointer(b), source.any_address(b, &[Dynamic(shift)])];
    Ok(View::row_major(b, pointers, sizes).pack(b, adaptor.types(), ty)?.into())
}

fn lower_transpose(op: TransposeOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, ty) = (MemRefDescriptor::of(b, adaptor, op.source(b))?.view(b), op.result_type(b));
    let dimensions: Vec<_> = (0..source.sizes.len() as i64).collect();
    let order = op.permutation(b).evaluate(b, &dimensions).ok_or("its map is no permutation")?;
    let [sizes, strides] =
        [&source.sizes, &source.strides].map(|list| order.iter().map(|&at| list[at as usize]).collect());
    Ok(View { sizes, strides, ..source }.pack(b, adaptor.types(), ty)?.into())
}

/// The run of `expanded` that each dimension of the collapsed shape stands for.
fn groups<'a>(cx: &Context, reassociation: ArrayAttr, mut expanded: &'a [Mixed]) -> Vec<&'a [Mixed]> {
    let groups = reassociation.elements(cx).iter().filter_map(|group| group.cast::<ArrayAttr>(cx));
    groups.filter_map(|group| expanded.split_off(..group.elements(cx).len())).collect()
}

fn lower_expand_shape(op: ExpandShapeOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, ty) = (MemRefDescriptor::of(b, adaptor, op.src(b))?.view(b), op.result_type(b));
    let sizes = sizes::list(adaptor, op.static_output_shape(b), op.output_shape(b))?;
    let groups = groups(b, op.reassociation(b), &sizes).into_iter().zip(source.strides);
    let mut strides: Vec<_> = groups.flat_map(|(group, stride)| sizes::row_major(b, group, stride)).collect();
    // A source of rank 0 has no groups.
    strides.resize(sizes.len(), Static(1));
    Ok(View { pointers: source.pointers, offset: source.offset, sizes, strides }.pack(b, adaptor.types(), ty)?.into())
}

fn lower_collapse_shape(op: CollapseShapeOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, ty) = (MemRefDescriptor::of(b, adaptor, op.src(b))?.view(b), op.result_type(b));
    let [size_groups, stride_groups] = [&source.sizes, &source.strides].map(|it| groups(b, op.reassociation(b), it));
    let (mut sizes, mut strides) = (Vec::new(), Vec::new());
    for ((own_sizes, own_strides), known) in size_groups.into_iter().zip(stride_groups).zip(layout(b, ty)?.0) {
        sizes.push(sizes::product(b, own_sizes));
        strides.push(if known == DYNAMIC { merged_stride(b, own_sizes, own_strides) } else { Static(known) });
    }
    Ok(View { sizes, strides, ..source }.pack(b, adaptor.types(), ty)?.into())
}

/// The stride of the last dimension whose size is not one. That of such a dimension can be anything.
fn merged_stride(b: &mut Builder<'_>, sizes: &[Mixed], strides: &[Mixed]) -> Mixed {
    let mut dimensions = sizes.iter().zip(strides);
    let first = dimensions.next().map_or(Static(1), |(_, &stride)| stride);
    dimensions.fold(first, |outer, (&size, &stride)| match size {
        Static(1) => outer,
        Static(_) => stride,
        Dynamic(size) => {
            let [one, outer, stride] = [Static(1), outer, stride].map(|number| sizes::value(b, number));
            let is_one = b.compare(ICmpPredicate::Eq, size, one);
            Dynamic(b.select(is_one, outer, stride))
        }
    })
}

fn lower_reshape(op: ReshapeOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (source, ty, types) = (op.source(b), op.result(b).ty(b), adaptor.types());
    let shape = MemRefDescriptor::of(b, adaptor, op.shape(b))?;
    let [allocated, aligned] = pointers(b, adaptor, source)?;
    if let Some(ty) = ty.cast::<MemRefType>(b) {
        let known = ty.shape(b).to_vec();
        let read = |(size, at)| if size == DYNAMIC { Dynamic(load_size(b, &shape, Static(at))) } else { Static(size) };
        let sizes = known.into_iter().zip(0..).map(read).collect();
        return Ok(View::row_major(b, [allocated, aligned], sizes).pack(b, types, ty)?.into());
    }
    check_place(b, *op)?;
    let offset = match source.ty(b).is::<MemRefType>(b) {
        true => b.index(0),
        false => unranked::Descriptor::of(b, adaptor, source)?.head(b)[2],
    };
    let (ty, rank, one) = (ty.cast(b).ok_or("its result is no memref")?, shape.sizes(b)[0], b.index(1));
    let result = unranked::Descriptor::alloca(b, types, ty, rank, [allocated, aligned, offset])?;
    let last = b.binary(llvm::SubOp::NAME, rank, one);

    let dimensions = CountedLoop::begin(b, rank, &[one])?;
    let (dimension, stride) = (b.binary(llvm::SubOp::NAME, last, dimensions.index()), dimensions.values()[0]);
    let size = load_size(b, &shape, Dynamic(dimension));
    for (number, address) in [(size, result.size_address(b, dimension)), (stride, result.stride_address(b, dimension))]
    {
        b.store(number, address);
    }
    let next_stride = b.binary(llvm::MulOp::NAME, stride, size);
    dimensions.end(b, &[next_stride]);
    Ok(result.pack(b).into())
}

/// An element of `shape`, as an `i64`.
fn load_size(b: &mut Builder<'_>, shape: &MemRefDescriptor, dimension: Mixed) -> Value {
    let address = shape.any_address(b, &[dimension]);
    let size = b.load(address, shape.element_type());
    let is_wider = shape.element_type().bit_width(b) > Some(64);
    b.cast_to(if is_wider { llvm::TruncOp::NAME } else { llvm::ZExtOp::NAME }, size, Type::I64)
}
