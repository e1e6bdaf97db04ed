//! The struct that a ranked memref becomes.

use tomlir::builtin::{DYNAMIC, MemRefType};
use tomlir::convert::{Adaptor, TypeConverter};
use tomlir::rewrite::Failure;
use tomlir::{Builder, Context, Ir, Type, Value};

use super::sizes;
use crate::llvm::convert::build::{Build, field_type};
use crate::llvm::{self, GEPNoWrapFlags};
use crate::mixed::Mixed::{self, Dynamic, Static};

pub(super) const ALLOCATED: i64 = 0;
pub(super) const ALIGNED: i64 = 1;
pub(super) const OFFSET: i64 = 2;
const SIZES: i64 = 3;
const STRIDES: i64 = 4;

/// What a ranked memref has become under [`ConvertToLlvm`](crate::llvm::ConvertToLlvm): a struct of the pointer that
/// was allocated, the aligned pointer, the offset, the sizes and the strides. The last three count elements, and are
/// `i64`s.
///
/// Its methods build the `llvm` ops that read it. What the memref's type says is a constant.
///
/// ```
/// # use tomlir::{Builder, Op, Rewrite, convert::Adaptor, rewrite::Failure};
/// use tomlir_dialects::llvm::MemRefDescriptor;
///
/// /// Lowers an op that gives the address of an element. Its operands are a memref and the indices.
/// fn lower_address(op: Op, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
///     let memref = MemRefDescriptor::of(b, adaptor, op.operands(b)[0])?;
///     let indices = adaptor.all(&op.operands(b)[1..])?;
///     Ok(memref.address(b, &indices)?.into())
/// }
/// ```
#[derive(Clone, Debug)]
pub struct MemRefDescriptor {
    value: Value,
    element: Type,
    /// These three are as the memref's type has them.
    shape: Vec<i64>,
    strides: Vec<i64>,
    offset: i64,
}

impl MemRefDescriptor {
    /// The descriptor that an operand of a pattern's root has become.
    ///
    /// # Errors
    /// If that is no ranked memref, or its type has no conversion.
    pub fn of(ir: &Ir, adaptor: &Adaptor<'_>, operand: Value) -> Result<Self, Failure> {
        let refusal = || format!("'{}' is no ranked memref", operand.ty(ir).display(ir));
        let ty = operand.ty(ir).cast::<MemRefType>(ir).ok_or_else(refusal)?;
        let (strides, offset) = layout(ir, ty)?;
        let element = adaptor.types().convert(ty.element_type(ir))?;
        Ok(Self { value: adaptor.one(operand)?, element, shape: ty.shape(ir).to_vec(), strides, offset })
    }

    /// Builds the descriptor of a `ty` whose elements start at `pointer`, and follow each other in row-major order.
    /// `dynamic_sizes` has an `i64` for each `?` in its shape.
    ///
    /// # Errors
    /// If `ty` has a layout or has no conversion, or the values do not fit it.
    pub fn build(
        b: &mut Builder<'_>,
        types: &TypeConverter,
        ty: MemRefType,
        pointer: Value,
        dynamic_sizes: &[Value],
    ) -> Result<Value, Failure> {
        let cx = &b.cx();
        let (needed, name) = (pointer_type(cx, types, ty)?, Type::from(ty).display(cx));
        let count = ty.shape(b).iter().filter(|&&size| size == DYNAMIC).count();
        if ty.layout(b).is_some() {
            Err(format!("'{name}' has a layout").into())
        } else if pointer.ty(b) != needed {
            Err(format!("'{name}' needs a '{}'", needed.display(b)).into())
        } else if dynamic_sizes.len() != count || dynamic_sizes.iter().any(|size| size.ty(b) != Type::I64) {
            Err(format!("'{name}' needs {count} sizes of the type 'i64'").into())
        } else {
            let sizes = Mixed::join(ty.shape(b), dynamic_sizes);
            View::row_major(b, [pointer; 2], sizes).pack(b, types, ty)
        }
    }

    /// The struct itself.
    pub fn value(&self) -> Value {
        self.value
    }

    /// What the type of the elements has become.
    pub fn element_type(&self) -> Type {
        self.element
    }

    /// The pointer to give to `free`.
    pub fn allocated_pointer(&self, b: &mut Builder<'_>) -> Value {
        b.extract(self.value, &[ALLOCATED])
    }

    /// The pointer from which the offset counts.
    pub fn aligned_pointer(&self, b: &mut Builder<'_>) -> Value {
        b.extract(self.value, &[ALIGNED])
    }

    /// How far the first element is past the aligned pointer.
    pub fn offset(&self, b: &mut Builder<'_>) -> Value {
        let offset = self.mixed_offset(b);
        sizes::value(b, offset)
    }

    /// The size of each dimension.
    pub fn sizes(&self, b: &mut Builder<'_>) -> Vec<Value> {
        let sizes = self.mixed_sizes(b);
        sizes::values(b, &sizes)
    }

    /// The stride of each dimension.
    pub fn strides(&self, b: &mut Builder<'_>) -> Vec<Value> {
        let strides = self.mixed_strides(b);
        sizes::values(b, &strides)
    }

    /// The address of the element at `indices`. It is poison if that is outside of the buffer.
    ///
    /// # Errors
    /// If there is not one `i64` for each dimension.
    pub fn address(&self, b: &mut Builder<'_>, indices: &[Value]) -> Result<Value, Failure> {
        if indices.len() != self.shape.len() || indices.iter().any(|index| index.ty(b) != Type::I64) {
            return Err(format!("the memref needs {} indices of the type 'i64'", self.shape.len()).into());
        }
        let indices: Vec<_> = indices.iter().map(|&index| Dynamic(index)).collect();
        let (base, address) = self.locate(b, &indices);
        if let Some(step) = address.defining_op(b).and_then(|op| b.cast::<llvm::GEPOp>(op)).filter(|_| address != base)
        {
            step.set_no_wrap_flags(b, GEPNoWrapFlags::INBOUNDS);
        }
        Ok(address)
    }

    /// The address at `indices`, which need not be that of an element. Those that are left out are zero.
    pub(super) fn any_address(&self, b: &mut Builder<'_>, indices: &[Mixed]) -> Value {
        self.locate(b, indices).1
    }

    /// The aligned pointer, and the address at `indices`.
    fn locate(&self, b: &mut Builder<'_>, indices: &[Mixed]) -> (Value, Value) {
        let (base, offset) = (self.aligned_pointer(b), self.mixed_offset(b));
        let strides = self.list(b, &self.strides[..indices.len()], STRIDES);
        match sizes::position(b, offset, indices, &strides) {
            Static(0) => (base, base),
            position => {
                let position = sizes::value(b, position);
                (base, b.advance(base, self.element, position))
            }
        }
    }

    pub(super) fn mixed_offset(&self, b: &mut Builder<'_>) -> Mixed {
        self.field(b, self.offset, &[OFFSET])
    }

    pub(super) fn mixed_sizes(&self, b: &mut Builder<'_>) -> Vec<Mixed> {
        self.list(b, &self.shape, SIZES)
    }

    fn mixed_strides(&self, b: &mut Builder<'_>) -> Vec<Mixed> {
        self.list(b, &self.strides, STRIDES)
    }

    /// `None` if it has no such dimension.
    pub(super) fn size(&self, b: &mut Builder<'_>, dimension: i64) -> Option<Mixed> {
        let &known = self.shape.get(usize::try_from(dimension).ok()?)?;
        Some(self.field(b, known, &[SIZES, dimension]))
    }

    fn list(&self, b: &mut Builder<'_>, known: &[i64], list: i64) -> Vec<Mixed> {
        known.iter().zip(0..).map(|(&known, dimension)| self.field(b, known, &[list, dimension])).collect()
    }

    fn field(&self, b: &mut Builder<'_>, known: i64, position: &[i64]) -> Mixed {
        if known == DYNAMIC { Dynamic(b.extract(self.value, position)) } else { Static(known) }
    }

    pub(super) fn view(&self, b: &mut Builder<'_>) -> View {
        let (pointers, offset) = (pointers(b, self.value), self.mixed_offset(b));
        View { pointers, offset, sizes: self.mixed_sizes(b), strides: self.mixed_strides(b) }
    }

    /// Where each pointer and number is, in order.
    pub(in crate::llvm::convert) fn positions(rank: usize) -> impl Iterator<Item = Vec<i64>> {
        let list = move |list| (0..rank as i64).map(move |dimension| vec![list, dimension]);
        [vec![ALLOCATED], vec![ALIGNED], vec![OFFSET]].into_iter().chain(list(SIZES)).chain(list(STRIDES))
    }

    /// Builds the descriptor of a `ty` that says its own sizes and layout.
    pub(in crate::llvm::convert) fn of_static(
        b: &mut Builder<'_>,
        types: &TypeConverter,
        ty: MemRefType,
        pointers: [Value; 2],
    ) -> Result<Value, Failure> {
        let (strides, offset) = layout(b, ty)?;
        let [sizes, strides] = [ty.shape(b), &strides].map(|list| list.iter().copied().map(Static).collect());
        View { pointers, offset: Static(offset), sizes, strides }.pack(b, types, ty)
    }
}

/// The fields of a descriptor, apart.
pub(super) struct View {
    /// The allocated one and the aligned one.
    pub(super) pointers: [Value; 2],
    pub(super) offset: Mixed,
    pub(super) sizes: Vec<Mixed>,
    pub(super) strides: Vec<Mixed>,
}

impl View {
    pub(super) fn row_major(b: &mut Builder<'_>, pointers: [Value; 2], sizes: Vec<Mixed>) -> Self {
        Self { pointers, offset: Static(0), strides: sizes::row_major(b, &sizes, Static(1)), sizes }
    }

    /// Builds the descriptor of a `ty`. Where that type gives a number, it is the one that counts.
    pub(super) fn pack(&self, b: &mut Builder<'_>, types: &TypeConverter, ty: MemRefType) -> Result<Value, Failure> {
        let (strides, offset) = layout(b, ty)?;
        let known = [&[offset], ty.shape(b), &strides].concat();
        let computed = [&[self.offset], &self.sizes[..], &self.strides].concat();
        let numbers =
            known.into_iter().zip(computed).map(|(known, it)| if known == DYNAMIC { it } else { Static(known) });
        let fields = [&self.pointers[..], &sizes::values(b, &numbers.collect::<Vec<_>>())].concat();
        let (empty, positions) = (b.poison(types.convert(ty)?), MemRefDescriptor::positions(ty.rank(b)));
        Ok(fields.into_iter().zip(positions).fold(empty, |whole, (field, at)| b.insert_value(whole, field, &at)))
    }
}

/// The two pointers of a descriptor of any rank.
pub(super) fn pointers(b: &mut Builder<'_>, descriptor: Value) -> [Value; 2] {
    [ALLOCATED, ALIGNED].map(|position| b.extract(descriptor, &[position]))
}

/// It is read from the descriptor, so that a rule of the user's can choose the address space.
pub(super) fn pointer_type(cx: &Context, types: &TypeConverter, ty: MemRefType) -> Result<Type, Failure> {
    Ok(field_type(cx, types.convert(ty)?, &[ALIGNED]))
}

/// The strides and the offset.
pub(super) fn layout(cx: &Context, ty: MemRefType) -> Result<(Vec<i64>, i64), Failure> {
    let refusal = || format!("'{}' has a layout that is not strided", Type::from(ty).display(cx)).into();
    ty.strides_and_offset(cx).ok_or_else(refusal)
}
