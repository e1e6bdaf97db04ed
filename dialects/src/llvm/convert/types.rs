//! What types become.

use tomlir::builtin::{
    ComplexType, FloatType, FunctionType, IndexType, IntegerType, MemRefType, UnrankedMemRefType, VectorType,
};
use tomlir::convert::TypeConverter;
use tomlir::number::FloatKind;
use tomlir::rewrite::Failure;
use tomlir::{Context, Type};

use super::small_floats;
use crate::llvm::{self, LLVMArrayType, LLVMFunctionType, LLVMPointerType, LLVMStructType, LLVMVoidType, StructKind};

pub(super) const WIDEST_INTEGER: u32 = 1 << 23;

/// The rule for every type that no rule of the user's takes.
pub(super) fn convert(ty: Type, cx: &Context, types: &TypeConverter) -> Result<Type, Failure> {
    let refusal = |why: &str| Failure::from(format!("'{}' {why}", ty.display(cx)));
    let converted = if let Some(integer) = ty.cast::<IntegerType>(cx) {
        match integer.width(cx) {
            0 => return Err(refusal("has no bits")),
            width if width > WIDEST_INTEGER => return Err(refusal("is wider than LLVM allows")),
            width => IntegerType::signless(cx, width).into(),
        }
    } else if let Some(kind) = small_floats::kind_of(cx, ty).filter(|_| ty.is::<FloatType>(cx)) {
        IntegerType::signless(cx, kind.width()).into()
    } else if ty.is::<IndexType>(cx) {
        Type::I64
    } else if ty.float_kind(cx).is_some_and(|kind| kind != FloatKind::TF32) || ty.dialect(cx) == llvm::DIALECT.name() {
        ty
    } else if ty.is::<FunctionType>(cx) {
        pointer(cx)
    } else if let Some(complex) = ty.cast::<ComplexType>(cx) {
        structure(cx, &[types.convert(complex.element_type(cx))?; 2])
    } else if let Some(vector) = ty.cast::<VectorType>(cx) {
        convert_vector(cx, vector, types.convert(vector.element_type(cx))?).map_err(refusal)?
    } else if let Some(memref) = ty.cast::<MemRefType>(cx) {
        types.convert(memref.element_type(cx))?;
        convert_memref(cx, memref).map_err(refusal)?
    } else if let Some(memref) = ty.cast::<UnrankedMemRefType>(cx) {
        types.convert(of_rank_0(cx, memref))?;
        structure(cx, &[Type::I64, pointer(cx)])
    } else {
        return Err(refusal("has no counterpart in LLVM"));
    };
    Ok(converted)
}

/// The last dimension becomes a vector, and each of the others an array.
fn convert_vector(cx: &Context, vector: VectorType, element: Type) -> Result<Type, &'static str> {
    let (&length, outer) = vector.shape(cx).split_last().unwrap_or((&1, &[]));
    let scalable: &[i64] = match *vector.scalable_dims(cx) {
        [] => &[],
        [only] if only as usize == outer.len() => &[0],
        _ => return Err("is scalable in other than its last dimension"),
    };
    let row =
        VectorType::try_new(cx, &[length], element, scalable).map_err(|_| "has elements that no vector can hold")?;
    arrays(cx, outer, row.into())
}

fn convert_memref(cx: &Context, memref: MemRefType) -> Result<Type, &'static str> {
    memref.strides_and_offset(cx).ok_or("has a layout that is not strided")?;
    let space = memref.integer_memory_space(cx).and_then(|space| u32::try_from(space).ok()).filter(|&it| it < 1 << 24);
    let pointer = LLVMPointerType::new(cx, space.ok_or("has a memory space that is no address space of LLVM")?).into();
    let list = arrays(cx, &[memref.rank(cx) as i64], Type::I64)?;
    let fields = [pointer, pointer, Type::I64, list, list];
    Ok(structure(cx, if memref.rank(cx) == 0 { &fields[..3] } else { &fields }))
}

/// The memref whose descriptor is the start of that of every rank.
pub(super) fn of_rank_0(cx: &Context, memref: UnrankedMemRefType) -> MemRefType {
    MemRefType::new(cx, &[], memref.element_type(cx), None, memref.memory_space(cx))
}

/// The most arrays that are put inside each other, which is well within what text may nest.
const DEEPEST_ARRAYS: usize = 64;

/// Arrays inside each other, with these lengths from the outside in.
pub(super) fn arrays(cx: &Context, lengths: &[i64], element: Type) -> Result<Type, &'static str> {
    if lengths.len() > DEEPEST_ARRAYS {
        return Err("has too many dimensions");
    }
    let wrap = |inner, &length: &i64| LLVMArrayType::try_new(cx, inner, length as u64).map(Type::from);
    lengths.iter().rev().try_fold(element, wrap).map_err(|_| "has elements that no array can hold")
}

/// A pointer in the default address space.
pub(super) fn pointer(cx: &Context) -> Type {
    LLVMPointerType::new(cx, 0).into()
}

pub(super) fn structure(cx: &Context, fields: &[Type]) -> Type {
    LLVMStructType::literal(cx, fields).into()
}

/// The type of a function that takes `inputs`. Several `outputs` are packed into a struct.
pub(super) fn function(
    cx: &Context,
    inputs: &[Type],
    outputs: &[Type],
    is_variadic: bool,
) -> Result<LLVMFunctionType, Failure> {
    let result = match *outputs {
        [] => Ok(LLVMVoidType::new(cx).into()),
        [only] if only.is::<LLVMVoidType>(cx) => return Err("a result cannot be void".into()),
        [only] => Ok(only),
        _ => LLVMStructType::try_new(cx, None, outputs, StructKind::Padded).map(Type::from),
    };
    let function = result.and_then(|result| LLVMFunctionType::try_new(cx, result, inputs, is_variadic));
    function.map_err(|error| error.message().to_owned().into())
}
