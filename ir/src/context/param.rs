//! The one shape in which every type and attribute stores its parameters.
//!
//! One shape lets interning, walking, parsing and printing be written once, so that a spec expands
//! to a table and a few conversions. An op's attribute passes through it too, on its way to and
//! from a Rust value.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use super::{Attribute, NamedAttribute, Type};
use crate::context::affine::AffineExpr;
use crate::support::bytes::utf8_prefix;
use crate::support::number::{FloatKind, Integer};

/// A parameter's value: borrowed while it is looked up, owned once it is interned.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub enum Param<'a> {
    #[default]
    Absent,
    /// An integer, a boolean, an enum case, or the bits of an `f64`.
    Int(i64),
    Type(Type),
    Attr(Attribute),
    Bytes(Cow<'a, [u8]>),
    /// A list, or the words of an integer that is too wide for `Int`.
    Ints(Cow<'a, [i64]>),
    Types(Cow<'a, [Type]>),
    Attrs(Cow<'a, [Attribute]>),
    Entries(Cow<'a, [NamedAttribute]>),
    Exprs(Cow<'a, [AffineExpr]>),
}

/// Parameters that are compared have one definition, so their kinds need not be hashed.
impl Hash for Param<'_> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Absent => {}
            Self::Int(value) => value.hash(state),
            Self::Type(ty) => ty.hash(state),
            Self::Attr(attr) => attr.hash(state),
            Self::Bytes(list) => state.write(list),
            Self::Ints(list) => list.hash(state),
            Self::Types(list) => list.hash(state),
            Self::Attrs(list) => list.hash(state),
            Self::Entries(list) => list.hash(state),
            Self::Exprs(list) => list.hash(state),
        }
    }
}

impl Param<'_> {
    pub(crate) fn into_owned(self) -> Param<'static> {
        fn own<T: Clone>(list: Cow<'_, [T]>) -> Cow<'static, [T]> {
            Cow::Owned(list.into_owned().into_boxed_slice().into_vec())
        }
        match self {
            Self::Absent => Param::Absent,
            Self::Int(value) => Param::Int(value),
            Self::Type(ty) => Param::Type(ty),
            Self::Attr(attr) => Param::Attr(attr),
            Self::Bytes(list) => Param::Bytes(own(list)),
            Self::Ints(list) => Param::Ints(own(list)),
            Self::Types(list) => Param::Types(own(list)),
            Self::Attrs(list) => Param::Attrs(own(list)),
            Self::Entries(list) => Param::Entries(own(list)),
            Self::Exprs(list) => Param::Exprs(own(list)),
        }
    }

    /// The types directly inside.
    pub(crate) fn types(&self) -> &[Type] {
        match self {
            Self::Type(ty) => std::slice::from_ref(ty),
            Self::Types(list) => list,
            _ => &[],
        }
    }

    /// The attributes directly inside, without the names of entries.
    pub(crate) fn attributes(&self) -> impl Iterator<Item = Attribute> {
        let (plain, named): (&[Attribute], &[NamedAttribute]) = match self {
            Self::Attr(attr) => (std::slice::from_ref(attr), &[]),
            Self::Attrs(list) => (list, &[]),
            Self::Entries(list) => (&[], list),
            _ => (&[], &[]),
        };
        plain.iter().copied().chain(named.iter().map(|entry| entry.value))
    }

    #[cold]
    fn mismatch(&self) -> ! {
        panic!("a value does not have the kind that its spec declares: {self:?}")
    }
}

/// A Rust value that can be stored as a parameter.
pub trait IntoParam<'a> {
    fn into_param(self) -> Param<'a>;
}

/// A Rust value that can be read from a parameter of the matching kind.
pub trait FromParam<'a> {
    fn from_param(param: &'a Param<'_>) -> Self;
}

macro_rules! scalars {
    ($($rust:ty: $variant:ident, |$value:ident| $store:expr, |$stored:ident| $load:expr;)*) => {$(
        impl<'a> IntoParam<'a> for $rust {
            fn into_param(self) -> Param<'a> {
                let $value = self;
                Param::$variant($store)
            }
        }

        impl FromParam<'_> for $rust {
            fn from_param(param: &Param<'_>) -> Self {
                match *param {
                    Param::$variant($stored) => $load,
                    _ => param.mismatch(),
                }
            }
        }
    )*};
}

scalars! {
    bool: Int, |value| value.into(), |stored| stored != 0;
    i8: Int, |value| value.into(), |stored| stored as i8;
    i16: Int, |value| value.into(), |stored| stored as i16;
    i32: Int, |value| value.into(), |stored| stored as i32;
    i64: Int, |value| value, |stored| stored;
    u8: Int, |value| value.into(), |stored| stored as u8;
    u16: Int, |value| value.into(), |stored| stored as u16;
    u32: Int, |value| value.into(), |stored| stored as u32;
    u64: Int, |value| value.cast_signed(), |stored| stored.cast_unsigned();
    f32: Int, |value| f64::from(value).to_bits().cast_signed(), |stored| f64::from_bits(stored.cast_unsigned()) as f32;
    f64: Int, |value| value.to_bits().cast_signed(), |stored| f64::from_bits(stored.cast_unsigned());
    FloatKind: Int, |kind| kind as i64, |stored| FloatKind::ALL[stored as usize];
    Type: Type, |ty| ty, |ty| ty;
    Attribute: Attr, |attr| attr, |attr| attr;
}

macro_rules! lists {
    ($($item:ty: $variant:ident;)*) => {$(
        impl<'a> IntoParam<'a> for &'a [$item] {
            fn into_param(self) -> Param<'a> {
                Param::$variant(Cow::Borrowed(self))
            }
        }

        impl<'a> FromParam<'a> for &'a [$item] {
            fn from_param(param: &'a Param<'_>) -> Self {
                match param {
                    Param::$variant(list) => list,
                    _ => param.mismatch(),
                }
            }
        }

        impl ListItem for $item {
            fn list<'p, 'a>(param: &'p mut Param<'a>) -> Option<&'p mut Cow<'a, [Self]>> {
                match param {
                    Param::$variant(list) => Some(list),
                    Param::Absent => None,
                    _ => param.mismatch(),
                }
            }
        }
    )*};
}

lists! {
    u8: Bytes;
    i64: Ints;
    Type: Types;
    Attribute: Attrs;
    NamedAttribute: Entries;
    AffineExpr: Exprs;
}

/// What a list parameter can hold.
pub trait ListItem: Clone {
    fn list<'p, 'a>(param: &'p mut Param<'a>) -> Option<&'p mut Cow<'a, [Self]>>;
}

/// A list parameter, as a `normalize` hook receives it. `None` if it is absent.
pub fn edit_list<'p, 'a, T: ListItem>(param: &'p mut Param<'a>) -> Option<&'p mut Cow<'a, [T]>> {
    T::list(param)
}

/// Any other parameter, as a `normalize` hook receives it: stored back when dropped.
pub fn edit_value<'p, 'a, T>(param: &'p mut Param<'a>) -> impl std::ops::DerefMut<Target = T>
where
    T: for<'r> FromParam<'r> + IntoParam<'a> + Clone,
{
    struct Edited<'p, 'a, T: IntoParam<'a> + Clone>(T, &'p mut Param<'a>);

    impl<'a, T: IntoParam<'a> + Clone> std::ops::Deref for Edited<'_, 'a, T> {
        type Target = T;
        fn deref(&self) -> &T {
            &self.0
        }
    }

    impl<'a, T: IntoParam<'a> + Clone> std::ops::DerefMut for Edited<'_, 'a, T> {
        fn deref_mut(&mut self) -> &mut T {
            &mut self.0
        }
    }

    impl<'a, T: IntoParam<'a> + Clone> Drop for Edited<'_, 'a, T> {
        fn drop(&mut self) {
            *self.1 = self.0.clone().into_param();
        }
    }

    Edited(T::from_param(param), param)
}

impl<'a> IntoParam<'a> for &'a str {
    fn into_param(self) -> Param<'a> {
        self.as_bytes().into_param()
    }
}

impl<'a> FromParam<'a> for &'a str {
    fn from_param(param: &'a Param<'_>) -> Self {
        utf8_prefix(FromParam::from_param(param))
    }
}

impl<'a> IntoParam<'a> for Integer {
    fn into_param(self) -> Param<'a> {
        self.to_i64().map_or_else(|| Param::Ints(self.to_words().into()), Param::Int)
    }
}

impl FromParam<'_> for Integer {
    fn from_param(param: &Param<'_>) -> Self {
        match param {
            Param::Int(value) => Self::from(*value),
            Param::Ints(words) => Self::from_words(words),
            _ => param.mismatch(),
        }
    }
}

impl<'a, T: IntoParam<'a>> IntoParam<'a> for Option<T> {
    fn into_param(self) -> Param<'a> {
        self.map_or(Param::Absent, T::into_param)
    }
}

impl<'a, T: FromParam<'a>> FromParam<'a> for Option<T> {
    fn from_param(param: &'a Param<'_>) -> Self {
        (!matches!(param, Param::Absent)).then(|| T::from_param(param))
    }
}
