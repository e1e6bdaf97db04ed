//! Vectors and tensors, and what all shaped types share.

use super::*;
use crate::context::{Attribute, Context, Interned, Param, Type};
use crate::prelude::interfaces::{ShapedType, ShapedTypeHooks, ShapedTypeImpl, VerifiableTensorEncoding};
use crate::support::diagnostic::{Result, refuse, require};

/// A size, stride or offset that is known only at run time, written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// Whether two types could have the same shape at run time: an unknown rank or size agrees with
/// any. Two types with no shape agree too.
pub fn shapes_are_compatible(cx: &Context, left: Type, right: Type) -> bool {
    let shape = |ty: Type| ty.cast::<ShapedType>(cx).map(|shaped| shaped.shape(cx));
    match (shape(left), shape(right)) {
        (Some(Some(left)), Some(Some(right))) => could_be_equal(left, right),
        (left, right) => left.is_some() == right.is_some(),
    }
}

/// Whether two shapes have one rank, and differ only where a size is unknown.
pub(crate) fn could_be_equal(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
}

/// The sizes, for an error message.
pub(crate) fn spell_sizes(shape: &[i64], separator: &str) -> String {
    let spell = |&size: &i64| if size == DYNAMIC { "?".to_owned() } else { size.to_string() };
    shape.iter().map(spell).collect::<Vec<_>>().join(separator)
}

impl Type {
    /// Whether it is a tensor, ranked or not.
    pub fn is_tensor(self, cx: &Context) -> bool {
        self.is::<RankedTensorType>(cx) || self.is::<UnrankedTensorType>(cx)
    }

    /// Whether it is a memref, ranked or not.
    pub fn is_memref(self, cx: &Context) -> bool {
        self.is::<MemRefType>(cx) || self.is::<UnrankedMemRefType>(cx)
    }

    pub(crate) fn is_vector_or_tensor(self, cx: &Context) -> bool {
        self.is::<VectorType>(cx) || self.is_tensor(cx)
    }

    /// The type of its elements if it is shaped, and else itself.
    pub fn element_type_or_self(self, cx: &Context) -> Type {
        self.cast::<ShapedType>(cx).map_or(self, |shaped| shaped.element_type(cx))
    }
}

impl ShapedTypeHooks for ShapedType {
    /// Several parameters may equal the shape, so the one that holds it is told by what changing it does.
    fn with_shape(self, cx: &Context, shape: &[i64]) -> Result<Type> {
        let (ty, old, mut refusal) = (*self, self.shape(cx), None);
        for (index, param) in ty.params(cx).iter().enumerate() {
            if matches!(param, Param::Ints(sizes) if Some(&**sizes) == old) {
                match ty.with_param(cx, index, Param::Ints(shape.into())) {
                    Ok(new) if new.cast::<Self>(cx).and_then(|new| new.shape(cx)) == Some(shape) => return Ok(new),
                    Ok(_) => {}
                    Err(error) => refusal = refusal.or(Some(error)),
                }
            }
        }
        refusal.map_or_else(|| refuse(format_args!("no parameter of '{}' holds its shape", ty.display(cx))), Err)
    }

    fn rank(self, cx: &Context) -> Option<usize> {
        self.shape(cx).map(<[i64]>::len)
    }

    fn has_static_shape(self, cx: &Context) -> bool {
        self.shape(cx).is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    fn element_count(self, cx: &Context) -> Option<i64> {
        let shape = self.shape(cx).filter(|shape| !shape.contains(&DYNAMIC))?;
        if shape.contains(&0) { Some(0) } else { shape.iter().try_fold(1_i64, |count, &size| count.checked_mul(size)) }
    }
}

/// Implements `ShapedType` for each kind, from its shape and any further methods.
macro_rules! shaped {
    ($($kind:ident: |$ty:ident, $cx:ident| $shape:expr => { $($methods:item)* })*) => {$(
        impl ShapedTypeImpl for $kind {
            fn shape(self, $cx: &Context) -> Option<&[i64]> {
                let $ty = self;
                $shape
            }

            fn element_type(self, cx: &Context) -> Type {
                $kind::element_type(self, cx)
            }

            fn with_element_type(self, cx: &Context, element_type: Type) -> Result<Type> {
                $kind::with_element_type(self, cx, element_type).map(Type::from)
            }

            $($methods)*
        }
    )*};
}

shaped! {
    VectorType: |ty, cx| Some(VectorType::shape(ty, cx)) => {}
    RankedTensorType: |ty, cx| Some(RankedTensorType::shape(ty, cx)) => {}
    MemRefType: |ty, cx| Some(MemRefType::shape(ty, cx)) => {}
    UnrankedTensorType: |_ty, _cx| None => {
        fn with_shape(self, cx: &Context, shape: &[i64]) -> Result<Type> {
            RankedTensorType::try_new(cx, shape, self.element_type(cx), None).map(Type::from)
        }
    }
    UnrankedMemRefType: |_ty, _cx| None => {
        fn with_shape(self, cx: &Context, shape: &[i64]) -> Result<Type> {
            MemRefType::try_new(cx, shape, self.element_type(cx), None, self.memory_space(cx)).map(Type::from)
        }
    }
}

pub(super) fn are_valid_sizes(shape: &[i64]) -> bool {
    shape.iter().all(|&size| size >= 0 || size == DYNAMIC)
}

/// Whether a loaded dialect other than the builtin one defines `ty`. Such a type can be an element
/// of any shaped type.
pub(super) fn is_dialect_type(cx: &Context, ty: Type) -> bool {
    ty.def(cx).dialect != "builtin"
}

impl VectorType {
    pub(crate) fn verify(cx: &Context, shape: &[i64], element_type: Type, scalable_dims: &[i64]) -> Result<()> {
        let is_element = element_type.is_number(cx) || is_dialect_type(cx, element_type);
        require(is_element, "failed to verify 'elementType': VectorElementTypeInterface instance")?;
        if shape.iter().any(|&size| size <= 0) {
            let sizes = spell_sizes(shape, ", ");
            return refuse(format_args!("vector types must have positive constant sizes but got {sizes}"));
        }
        let in_shape = scalable_dims.iter().all(|position| (0..shape.len() as i64).contains(position));
        require(
            in_shape && scalable_dims.is_sorted_by(|a, b| a < b),
            "scalable dimensions must be positions in the shape, ascending",
        )
    }
}

fn check_tensor_element(cx: &Context, ty: Type) -> Result<()> {
    let is_builtin_element = ty.is_number(cx) || ty.is::<ComplexType>(cx) || ty.is::<VectorType>(cx);
    require(is_builtin_element || ty.is::<OpaqueType>(cx) || is_dialect_type(cx, ty), "invalid tensor element type")
}

impl RankedTensorType {
    pub(crate) fn verify(cx: &Context, shape: &[i64], element_type: Type, encoding: Option<Attribute>) -> Result<()> {
        require(are_valid_sizes(shape), "invalid tensor dimension size")?;
        if let Some(encoding) = encoding.and_then(|encoding| encoding.cast::<VerifiableTensorEncoding>(cx)) {
            encoding.verify_encoding(cx, shape, element_type)?;
        }
        check_tensor_element(cx, element_type)
    }
}

impl UnrankedTensorType {
    pub(crate) fn verify(cx: &Context, element_type: Type) -> Result<()> {
        check_tensor_element(cx, element_type)
    }
}
