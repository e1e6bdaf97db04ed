//! Buffers on the heap, on the stack and in globals.

use tomlir::builtin::{DYNAMIC, DenseElementsAttr, MemRefType};
use tomlir::rewrite::Failure;
use tomlir::{Attribute, Builder, InsertPoint, Op, Rewrite, Type, Value, Visibility};

use super::descriptor::{MemRefDescriptor, View, layout, pointer_type};
use super::metadata::pointers;
use super::sizes;
use crate::llvm::convert::build::Build;
use crate::llvm::convert::{Lowered, Lowering, Patterns, symbols, types};
use crate::llvm::{self, LLVMPointerType, Linkage};
use crate::memref::{AllocOp, AllocaOp, AllocaScopeOp, DeallocOp, GetGlobalOp, GlobalOp, ReallocOp};
use crate::mixed::Mixed::{self, Static};

/// The allocated pointer of a global. A `dealloc` of it is a mistake, and this address shows that in a debugger.
const NOT_ALLOCATED: i64 = 0xDEAD_BEEF;

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(AllocOp::NAME, lower_alloc);
    patterns.add(ReallocOp::NAME, lower_realloc);
    patterns.add(DeallocOp::NAME, lower_dealloc);
    patterns.add(AllocaOp::NAME, lower_alloca);
    patterns.add(AllocaScopeOp::NAME, lower_alloca_scope);
    patterns.add(GlobalOp::NAME, lower_global);
    patterns.add(GetGlobalOp::NAME, lower_get_global);
}

/// A buffer that is to be allocated.
struct Buffer {
    ty: MemRefType,
    sizes: Vec<Mixed>,
    /// These two are converted.
    element: Type,
    pointer: Type,
    /// How many elements it needs room for.
    count: Value,
}

impl Buffer {
    fn new(
        b: &mut Builder<'_>,
        lowering: Lowering<'_>,
        ty: MemRefType,
        dynamic_sizes: &[Value],
    ) -> Result<Self, Failure> {
        let types = lowering.adaptor.types();
        let (pointer, element) = (pointer_type(b, types, ty)?, types.convert(ty.element_type(b))?);
        let sizes = sizes::list(lowering.adaptor, ty.shape(b), dynamic_sizes)?;
        let count = if ty.layout(b).is_none() { sizes::product(b, &sizes) } else { span(b, ty, &sizes)? };
        Ok(Self { ty, sizes, element, pointer, count: sizes::value(b, count) })
    }

    /// Calls `malloc`, and gives the allocated and the aligned pointer.
    fn allocate(
        &self,
        b: &mut Builder<'_>,
        root: Op,
        lowering: Lowering<'_>,
        alignment: Option<i64>,
    ) -> Result<[Value; 2], Failure> {
        let mut bytes = b.size_of(self.element, self.count);
        // `malloc` aligns for any number. Anything else is safe at a multiple of its size.
        let alignment = match alignment {
            Some(alignment) => Some(b.index(alignment)),
            None if self.element.bit_width(b).is_some() => None,
            None => {
                let one = b.index(1);
                Some(b.size_of(self.element, one))
            }
        };
        if let Some(alignment) = alignment {
            bytes = b.binary(llvm::AddOp::NAME, bytes, alignment);
        }
        let allocated = lowering.symbols.call(b, root, "malloc", &[bytes], types::pointer(b))?;
        let allocated = b.cast_to(llvm::AddrSpaceCastOp::NAME, allocated, self.pointer);
        Ok([allocated, alignment.map_or(allocated, |alignment| round_up(b, allocated, alignment))])
    }

    fn descriptor(self, b: &mut Builder<'_>, lowering: Lowering<'_>, pointers: [Value; 2]) -> Lowered {
        Ok(View::row_major(b, pointers, self.sizes).pack(b, lowering.adaptor.types(), self.ty)?.into())
    }
}

/// How many elements lie between the start of a buffer with a layout and the end of its last one.
fn span(b: &mut Builder<'_>, ty: MemRefType, sizes: &[Mixed]) -> Result<Mixed, Failure> {
    let (strides, offset) = layout(b, ty)?;
    if offset < 0 || strides.iter().any(|&stride| stride < 0) {
        let why = if offset == DYNAMIC || strides.contains(&DYNAMIC) { "not known" } else { "negative" };
        return Err(format!("a buffer cannot be made with a stride or an offset that is {why}").into());
    }
    let last: Vec<_> = sizes.iter().map(|&size| sizes::add(b, size, Static(-1))).collect();
    let end = sizes::position(b, Static(offset.wrapping_add(1)), &last, &Mixed::join(&strides, &[]));
    // It has no last element if it is empty.
    Ok(end.number().map_or_else(|| sizes::apply(b, llvm::SMaxOp::NAME, end, Static(0)), |end| Static(end.max(0))))
}

/// The first address from `pointer` on that is a multiple of `alignment`.
fn round_up(b: &mut Builder<'_>, pointer: Value, alignment: Value) -> Value {
    let address = b.cast_to(llvm::PtrToIntOp::NAME, pointer, Type::I64);
    let excess = b.binary(llvm::URemOp::NAME, address, alignment);
    let to_next = b.binary(llvm::SubOp::NAME, alignment, excess);
    let padding = b.binary(llvm::URemOp::NAME, to_next, alignment);
    b.advance(pointer, Type::I8, padding)
}

fn free(b: &mut Builder<'_>, root: Op, lowering: Lowering<'_>, pointer: Value) -> Result<(), Failure> {
    let pointer = b.cast_to(llvm::AddrSpaceCastOp::NAME, pointer, types::pointer(b));
    lowering.symbols.run(b, root, "free", &[pointer])
}

fn lower_alloc(op: AllocOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (ty, sizes, alignment) = (op.memref_type(b), op.dynamic_sizes(b).to_vec(), op.alignment(b));
    let buffer = Buffer::new(b, lowering, ty, &sizes)?;
    let pointers = buffer.allocate(b, *op, lowering, alignment)?;
    buffer.descriptor(b, lowering, pointers)
}

/// C's `realloc` would not keep the alignment.
fn lower_realloc(op: ReallocOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (ty, sizes, alignment) = (op.result_type(b), Vec::from_iter(op.dynamic_result_size(b)), op.alignment(b));
    let old = MemRefDescriptor::of(b, lowering.adaptor, op.source(b))?;
    let buffer = Buffer::new(b, lowering, ty, &sizes)?;
    let pointers = buffer.allocate(b, *op, lowering, alignment)?;
    let old_count = old.sizes(b)[0];
    let kept = b.binary(llvm::UMinOp::NAME, old_count, buffer.count);
    let (from, bytes, allocated) = (old.aligned_pointer(b), b.size_of(buffer.element, kept), old.allocated_pointer(b));
    b.memcpy(pointers[1], from, bytes);
    free(b, *op, lowering, allocated)?;
    buffer.descriptor(b, lowering, pointers)
}

fn lower_dealloc(op: DeallocOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let memref = op.memref(b);
    let [allocated, _] = pointers(b, lowering.adaptor, memref)?;
    free(b, *op, lowering, allocated)?;
    Ok(Rewrite::ERASE)
}

fn lower_alloca(op: AllocaOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (ty, sizes, alignment) = (op.memref_type(b), op.dynamic_sizes(b).to_vec(), op.alignment(b));
    let buffer = Buffer::new(b, lowering, ty, &sizes)?;
    let alloca = llvm::AllocaOp::build(b, buffer.count, buffer.element, buffer.pointer);
    alloca.set_alignment(b, alignment);
    let pointer = alloca.res(b);
    buffer.descriptor(b, lowering, [pointer; 2])
}

/// Runs `build` with a builder, and then frees what that code has put on the stack.
pub(super) fn with_own_stack(
    b: &mut Builder<'_>,
    build: &dyn Fn(&mut Builder<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let stack = b.instruction(llvm::StackSaveOp::NAME, &[], &[], types::pointer(b));
    build(b)?;
    b.op(llvm::StackRestoreOp::NAME, &[stack], &[], None);
    Ok(())
}

/// Its body takes its place. Those ops, and so the values that it gives, are converted later.
fn lower_alloca_scope(op: AllocaScopeOp, _: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let body = op.body_region(b).single_block(b).ok_or("its body is not one block")?;
    let terminator = body.last_op(b).ok_or("its body has no terminator")?;
    let values = terminator.operands(b).to_vec();
    terminator.erase(b)?;
    with_own_stack(b, &|b| Ok(body.inline_at(b, InsertPoint::Before(*op), &[])?))?;
    op.replace_with(b, &values)?;
    Ok(Rewrite::DONE)
}

fn lower_global(op: GlobalOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (name, ty, initial) = (op.sym_name(b).to_owned(), op.r#type(b), op.initial_value(b));
    let pointer = pointer_type(b, adaptor.types(), ty)?.cast::<LLVMPointerType>(b).ok_or("it has no address space")?;
    let is_uninitialized = initial == Some(Attribute::UNIT);
    let mut value = initial.filter(|_| !is_uninitialized);
    let mut lengths = match span_of_global(b, ty)? {
        Some(_) if value.is_some() => return Err("a global with a layout cannot have an initial value".into()),
        Some(span) => vec![span],
        None => ty.shape(b).to_vec(),
    };
    if let Some(elements) = value.filter(|_| lengths.is_empty()) {
        match elements.cast::<DenseElementsAttr>(b).and_then(|dense| dense.get(b, 0)) {
            Some(number) => value = Some(number),
            // No attribute stands for one complex number, or for one element of a resource.
            None => lengths = vec![1],
        }
    }
    let array = types::arrays(b, &lengths, adaptor.types().convert(ty.element_type(b))?)
        .map_err(|why| format!("its type {why}"))?;
    // One with no initial value is defined elsewhere, however few can name it here.
    let is_private = initial.is_some() && op.symbol_visibility(b) != Visibility::Public;
    let global = symbols::global(b, &name, array, if is_private { Linkage::Private } else { Linkage::External }, value);
    let (is_constant, alignment, space) = (op.constant(b), op.alignment(b), pointer.address_space(b));
    global.set_constant(b, is_constant);
    global.set_alignment(b, alignment);
    global.set_addr_space(b, space as i32);
    if is_uninitialized {
        let block = global.initializer(b).add_block(b);
        let b = &mut b.inside(block);
        let undefined = b.instruction(llvm::UndefOp::NAME, &[], &[], array);
        b.op(llvm::ReturnOp::NAME, &[undefined], &[], None);
    }
    Ok(Rewrite::ERASE)
}

/// How many elements a global needs room for, unless they simply follow each other.
fn span_of_global(b: &mut Builder<'_>, ty: MemRefType) -> Result<Option<i64>, Failure> {
    let sizes = Mixed::join(ty.shape(b), &[]);
    let (strides, offset) = layout(b, ty)?;
    let is_row_major = offset == 0 && Mixed::join(&strides, &[]) == sizes::row_major(b, &sizes, Static(1));
    Ok(if ty.layout(b).is_none() || is_row_major { None } else { span(b, ty, &sizes)?.number() })
}

fn lower_get_global(op: GetGlobalOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (name, ty) = (op.name(b).to_owned(), op.result_type(b));
    let (pointer, marker) = (pointer_type(b, adaptor.types(), ty)?, b.index(NOT_ALLOCATED));
    let pointers = [b.cast_to(llvm::IntToPtrOp::NAME, marker, pointer), b.address_of(&name, pointer)];
    Ok(MemRefDescriptor::of_static(b, adaptor.types(), ty, pointers)?.into())
}
