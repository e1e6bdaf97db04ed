//! Elements of a vector or tensor: what makes them valid, and their values in Rust.
//!
//! A splat is stored as one element, so it costs the same at any shape.

use std::borrow::Cow;

use super::element::{Element, Scalar};
use super::*;
use crate::context::def::Defined;
use crate::context::{Attribute, Context, Interned, Param, Type};
use crate::prelude::interfaces::ShapedType;
use crate::support::diagnostic::{Result, refuse, require};
use crate::support::number::{Float, Integer};

typed_by_parameter!(DenseElementsAttr DenseStringElementsAttr DenseResourceElementsAttr);

/// `ty`, if elements can be given for it.
pub(crate) fn static_shaped(cx: &Context, ty: Type) -> Result<ShapedType> {
    let Some(shaped) = ty.cast::<ShapedType>(cx) else { return refuse("elements literal must be a shaped type") };
    require(shaped.has_static_shape(cx), "elements literal type must have static shape").map(|()| shaped)
}

pub(crate) fn element_of(cx: &Context, ty: Type) -> Result<Element> {
    let element_type = static_shaped(cx, ty)?.element_type(cx);
    let Some(element) = Element::of(cx, element_type) else {
        let found = element_type.display(cx);
        return refuse(format_args!("expected floating-point, integer, or complex element type, got '{found}'"));
    };
    element.scalar.check_width().map(|()| element)
}

fn check_count(cx: &Context, ty: ShapedType, count: usize) -> Result<()> {
    let fits = count == 1 || ty.element_count(cx) == Some(count as i64);
    require(fits, format_args!("{count} elements are neither one nor all of '{}'", ty.display(cx)))
}

/// Keeps one element, of `size` items, if there are all of them and they are the same.
fn collapse_splat<T: Clone + PartialEq>(cx: &Context, ty: Type, items: &mut Cow<'_, [T]>, size: usize) {
    let count = ty.cast::<ShapedType>(cx).and_then(|ty| ty.element_count(cx));
    let is_whole = items.len().is_multiple_of(size) && count == Some((items.len() / size) as i64);
    if is_whole && items.len() > size && items[size..] == items[..items.len() - size] {
        *items = items[..size].to_vec().into();
    }
}

impl DenseElementsAttr {
    /// Takes `data` with no copy.
    pub(crate) fn from_data(cx: &Context, ty: Type, data: Vec<u8>) -> Result<Self> {
        Attribute::intern(cx, Self::DEF, &mut [Param::Type(ty), Param::Bytes(data.into())]).map(Self::from_raw)
    }

    /// The elements of `ty` in row-major order, each wrapped to its width; or one value for them
    /// all. A complex number takes two values.
    pub fn from_integers(
        cx: &Context,
        ty: impl Into<Type>,
        values: impl IntoIterator<Item: Into<Integer>>,
    ) -> Result<Self> {
        let (ty, mut data) = (ty.into(), Vec::new());
        let scalar = element_of(cx, ty)?.scalar;
        require(matches!(scalar, Scalar::Integer(_)), "expected floating-point elements, but got integers")?;
        values.into_iter().for_each(|value| scalar.push_integer(&value.into(), &mut data));
        Self::from_data(cx, ty, data)
    }

    /// As [`from_integers`](Self::from_integers), for floats of the element type's kind.
    pub fn from_floats(
        cx: &Context,
        ty: impl Into<Type>,
        values: impl IntoIterator<Item: Into<Float>>,
    ) -> Result<Self> {
        let (ty, mut data) = (ty.into(), Vec::new());
        let scalar = element_of(cx, ty)?.scalar;
        for value in values.into_iter().map(Into::into) {
            let fits = matches!(scalar, Scalar::Float(kind) if kind == value.kind());
            require(fits, format_args!("'{}' has no elements of type '{}'", ty.display(cx), value.kind()))?;
            Scalar::push_float(value, &mut data);
        }
        Self::from_data(cx, ty, data)
    }

    /// Every element of `ty` is `value`, an integer or float attribute of its element type.
    pub fn splat(cx: &Context, ty: impl Into<Type>, value: impl Into<Attribute>) -> Result<Self> {
        let (ty, value) = (ty.into(), value.into());
        match (value.cast::<IntegerAttr>(cx), value.cast::<FloatAttr>(cx)) {
            (Some(integer), _) if integer.ty(cx) == ty.element_type_or_self(cx) => {
                Self::from_integers(cx, ty, [integer.value(cx)])
            }
            (_, Some(float)) => Self::from_floats(cx, ty, [float.value(cx)]),
            _ => refuse(format_args!("{} is not an element of '{}'", value.display(cx), ty.display(cx))),
        }
    }

    /// The same elements, in row-major order, in the shape of `ty`.
    ///
    /// # Errors
    /// If `ty` has another element type, or another number of elements.
    pub fn reshape(self, cx: &Context, ty: impl Into<Type>) -> Result<Self> {
        let (old, new) = (self.ty(cx), static_shaped(cx, ty.into())?);
        let same = |is_same, what| {
            let (old, new) = (old.display(cx), new.display(cx));
            require(is_same, format_args!("cannot reshape '{old}' to '{new}': the {what} must stay the same"))
        };
        same(old.element_type(cx) == new.element_type(cx), "element type")?;
        let count = old.element_count(cx);
        same(old == new || (count.is_some() && count == new.element_count(cx)), "number of elements")?;
        self.with_ty(cx, new)
    }

    /// The same shape, with the bits of each element read as `element_type`.
    ///
    /// # Errors
    /// If that is not a type of numbers of the same width. A complex number and a plain one can be cast to
    /// each other only if the parts are whole bytes.
    pub fn bitcast(self, cx: &Context, element_type: impl Into<Type>) -> Result<Self> {
        let ty = self.ty(cx).with_element_type(cx, element_type.into())?;
        let (old, new) = (self.element(cx), element_of(cx, ty)?);
        let width = |element: Element| element.scalar.width() << u32::from(element.is_complex);
        let has_padding = [old, new].iter().any(|element| !element.scalar.width().is_multiple_of(8));
        let demand = |holds, rule| {
            require(holds, format_args!("cannot bitcast '{}' to '{}': {rule}", self.ty(cx).display(cx), ty.display(cx)))
        };
        demand(width(old) == width(new), "the elements must have the same width")?;
        demand(old.is_complex == new.is_complex || !has_padding, "the parts of a complex number must be whole bytes")?;
        self.with_ty(cx, static_shaped(cx, ty)?)
    }

    pub(crate) fn element(self, cx: &Context) -> Element {
        Element::of(cx, self.ty(cx).element_type(cx)).expect("the element type was verified")
    }

    /// Whether one value stands for all the elements.
    pub fn is_splat(self, cx: &Context) -> bool {
        self.data(cx).len() == self.element(cx).size()
    }

    /// That one value as an integer or float attribute. `None` for complex numbers too.
    pub fn splat_value(self, cx: &Context) -> Option<Attribute> {
        self.is_splat(cx).then(|| self.stored(cx, 0))?
    }

    /// The element at `position` in row-major order, as an integer or float attribute. `None` if there is none, and
    /// for complex numbers.
    pub fn get(self, cx: &Context, position: usize) -> Option<Attribute> {
        let is_inside = self.ty(cx).element_count(cx).is_none_or(|count| (position as u64) < count as u64);
        is_inside.then(|| self.stored(cx, if self.is_splat(cx) { 0 } else { position }))?
    }

    fn stored(self, cx: &Context, position: usize) -> Option<Attribute> {
        let element = Some(self.element(cx)).filter(|element| !element.is_complex)?;
        let data = self.data(cx).get(position.checked_mul(element.size())?..)?.get(..element.size())?;
        Some(match element.scalar {
            Scalar::Integer(_) => {
                IntegerAttr::new(cx, self.ty(cx).element_type(cx), Integer::from_le_bytes(data)).into()
            }
            Scalar::Float(kind) => FloatAttr::of(cx, Scalar::load_float(kind, data)).into(),
        })
    }

    /// Every element in row-major order, if they are integers. A complex number gives two values.
    pub fn integers(self, cx: &Context) -> Option<impl Iterator<Item = Integer>> {
        let Scalar::Integer(kind) = self.element(cx).scalar else { return None };
        Some(self.scalars(cx).map(move |bytes| kind.wrap(&Integer::from_le_bytes(bytes))))
    }

    /// As [`integers`](Self::integers), if they are floats.
    pub fn floats(self, cx: &Context) -> Option<impl Iterator<Item = Float>> {
        let Scalar::Float(kind) = self.element(cx).scalar else { return None };
        Some(self.scalars(cx).map(move |bytes| Scalar::load_float(kind, bytes)))
    }

    fn scalars(self, cx: &Context) -> impl Iterator<Item = &[u8]> {
        let element = self.element(cx);
        let count =
            self.ty(cx).element_count(cx).map_or(usize::MAX, |count| (count as usize) << u8::from(element.is_complex));
        self.data(cx).chunks_exact(element.scalar.size()).cycle().take(count)
    }

    pub(crate) fn normalize(cx: &Context, ty: &mut Type, data: &mut Cow<'_, [u8]>) {
        let Ok(element) = element_of(cx, *ty) else { return };
        let size = element.scalar.size();
        let spare_bits = size as u32 * 8 - element.scalar.width();
        if spare_bits > 0 {
            let mask = (0xff_u16 >> spare_bits) as u8;
            data.to_mut().chunks_exact_mut(size).for_each(|scalar| scalar[size - 1] &= mask);
        }
        collapse_splat(cx, *ty, data, element.size());
    }

    pub(crate) fn verify(cx: &Context, ty: ShapedType, data: &[u8]) -> Result<()> {
        let size = element_of(cx, ty.into())?.size();
        require(data.len().is_multiple_of(size), format_args!("each element takes {size} bytes"))?;
        check_count(cx, ty, data.len() / size)
    }
}

impl DenseStringElementsAttr {
    pub(crate) fn normalize(cx: &Context, ty: &mut Type, strings: &mut Cow<'_, [Attribute]>) {
        collapse_splat(cx, *ty, strings, 1);
    }

    pub(crate) fn verify(cx: &Context, ty: ShapedType, strings: &[Attribute]) -> Result<()> {
        static_shaped(cx, ty.into())?;
        require(Element::of(cx, ty.element_type(cx)).is_none(), "strings cannot be elements of a type of numbers")?;
        check_count(cx, ty, strings.len())
    }
}
