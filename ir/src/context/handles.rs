//! [`Type`] and [`Attribute`]: four-byte handles that are equal when what they stand for is.

use super::interner::Id;
use super::{Context, Param, Uniqued};
use crate::context::def::{InterfaceDef, InterfaceUse, ParametricDef, Sort, Trait, TraitUse};
use crate::prelude::builtin::{
    DictionaryAttr, FloatType, IndexType, IntegerAttr, IntegerType, NoneType, OpaqueAttr, OpaqueType, Signedness,
    StringAttr, UnitAttr, UnknownLoc,
};
use crate::support::diagnostic::Result;
use crate::support::number::FloatKind;

/// `Type` and `Attribute`.
#[doc(hidden)]
pub trait Interned: Sized {
    fn intern(cx: &Context, def: &'static ParametricDef, params: &mut [Param<'_>]) -> Result<Self>;
    fn param(self, cx: &Context, index: usize) -> &Param<'static>;
    fn with_param(self, cx: &Context, index: usize, param: Param<'_>) -> Result<Self>;
}

/// A type or an attribute, for the code that treats them alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum TypeOrAttr {
    Type(Type),
    Attribute(Attribute),
}

impl TypeOrAttr {
    pub(crate) fn intern(cx: &Context, def: &'static ParametricDef, params: &mut [Param<'_>]) -> Result<Self> {
        cx.intern(def, params).map(|id| match def.sort {
            Sort::Type => Self::Type(Type(id)),
            Sort::Attribute => Self::Attribute(Attribute(id)),
        })
    }

    #[inline]
    pub(crate) fn uniqued(self, cx: &Context) -> &Uniqued {
        match self {
            Self::Type(ty) => ty.uniqued(cx),
            Self::Attribute(attribute) => attribute.uniqued(cx),
        }
    }
}

/// [`Type`] or [`Attribute`], as one case of [`TypeOrAttr`].
pub(crate) trait TypeOrAttrCase: Copy {
    fn upcast(self) -> TypeOrAttr;
    fn downcast(either: TypeOrAttr) -> Option<Self>;
}

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident, $(#[$view_doc:meta])* $view:ident, $from:ident, $opaque:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $name(pub(crate) Id);

        $(#[$view_doc])*
        pub trait $view: Copy + Into<$name> {
            /// The view, if `erased` is of this kind.
            #[doc(hidden)]
            fn $from(cx: &Context, erased: $name) -> Option<Self>;
        }

        impl TypeOrAttrCase for $name {
            fn upcast(self) -> TypeOrAttr {
                TypeOrAttr::$name(self)
            }

            fn downcast(either: TypeOrAttr) -> Option<Self> {
                if let TypeOrAttr::$name(handle) = either { Some(handle) } else { None }
            }
        }

        impl Interned for $name {
            fn intern(cx: &Context, def: &'static ParametricDef, params: &mut [Param<'_>]) -> Result<Self> {
                debug_assert_eq!(def.sort, Sort::$name);
                cx.intern(def, params).map(Self)
            }

            #[inline]
            fn param(self, cx: &Context, index: usize) -> &Param<'static> {
                &self.params(cx)[index]
            }

            fn with_param(self, cx: &Context, index: usize, param: Param<'_>) -> Result<Self> {
                let mut params: Vec<Param<'_>> = self.params(cx).to_vec();
                params[index] = param;
                $name::intern(cx, self.def(cx), &mut params)
            }
        }

impl $name {
            /// This as a `T`, which is a concrete kind or an interface.
            pub fn cast<T: $view>(self, cx: &Context) -> Option<T> {
                T::$from(cx, self)
            }

            /// Whether [`cast`](Self::cast) succeeds.
            pub fn is<T: $view>(self, cx: &Context) -> bool {
                self.cast::<T>(cx).is_some()
            }

            /// Whether its spec lists the trait `T`, or one that implies it.
            pub fn has_trait<T: Trait>(self, cx: &Context) -> bool {
                TraitUse::find(self.def(cx).traits, T::def()).is_some()
            }

            /// The name of its dialect, whether that is loaded or not.
            pub fn dialect(self, cx: &Context) -> &str {
                self.cast::<$opaque>(cx).map_or(self.def(cx).dialect, |opaque| opaque.namespace(cx))
            }


            /// The levels of types and attributes in it, itself included. Text can have up to
            /// [`ATTRIBUTE_DEPTH`](crate::text::limits::ATTRIBUTE_DEPTH).
            pub fn depth(self, cx: &Context) -> u32 {
                self.uniqued(cx).depth
            }

            pub(crate) fn uniqued(self, cx: &Context) -> &Uniqued {
                cx.store(Sort::$name).get(self.0)
            }

            #[inline]
            pub(crate) fn def(self, cx: &Context) -> &'static ParametricDef {
                self.uniqued(cx).def
            }

            #[inline]
            pub(crate) fn params(self, cx: &Context) -> &[Param<'static>] {
                &self.uniqued(cx).params
            }

            pub(crate) fn find_interface(self, cx: &Context, interface: &InterfaceDef) -> Option<InterfaceUse> {
                let def = self.def(cx);
                InterfaceUse::find(def.interfaces, interface).or_else(|| cx.attached_interface(def, interface))
            }
        }
    };
}

handle! {
    /// The type of a value, from any dialect.
    Type,
    /// A typed view of a [`Type`]: one kind of type, or a type interface. Specs implement it, and
    /// [`Type::cast`] gives one.
    TypeView, from_type, OpaqueType
}

handle! {
    /// A constant, from any dialect.
    Attribute,
    /// A typed view of an [`Attribute`]: one kind of attribute, or an attribute interface. Specs
    /// implement it, and [`Attribute::cast`] gives one.
    AttrView, from_attribute, OpaqueAttr
}

/// An entry of an attribute dictionary.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NamedAttribute {
    /// The key.
    pub name: StringAttr,
    /// The value.
    pub value: Attribute,
}

impl NamedAttribute {
    /// An entry whose key is `name`.
    pub fn new(cx: &Context, name: &str, value: impl Into<Attribute>) -> Self {
        Self { name: StringAttr::of(cx, name), value: value.into() }
    }
}

impl Type {
    /// Whether it is one of those that every context has, which are all scalars.
    pub(crate) fn is_constant(self) -> bool {
        self.0 <= Self::NONE.0
    }
}

/// Declares handles that are the same in every context, because each interns them first.
macro_rules! constants {
    ($cx:ident; $($handle:ident { $($index:literal $visibility:vis $name:ident $text:literal = $make:expr;)* })*) => {
        $(impl $handle {$(
            #[doc = concat!("`", $text, "`, in any context.")]
            $visibility const $name: Self = Self(Id::from_index($index));
        )*})*

        pub(super) fn intern_constants($cx: &Context) {
            $($(assert_eq!($handle::from($make), $handle::$name);)*)*
        }
    };
}

constants! {
    cx;
    Type {
        0 pub I1 "i1" = IntegerType::new(cx, 1, Signedness::Signless);
        1 pub I8 "i8" = IntegerType::new(cx, 8, Signedness::Signless);
        2 pub I16 "i16" = IntegerType::new(cx, 16, Signedness::Signless);
        3 pub I32 "i32" = IntegerType::new(cx, 32, Signedness::Signless);
        4 pub I64 "i64" = IntegerType::new(cx, 64, Signedness::Signless);
        5 pub INDEX "index" = IndexType::new(cx);
        6 pub BF16 "bf16" = FloatType::new(cx, FloatKind::BF16);
        7 pub F16 "f16" = FloatType::new(cx, FloatKind::F16);
        8 pub F32 "f32" = FloatType::new(cx, FloatKind::F32);
        9 pub F64 "f64" = FloatType::new(cx, FloatKind::F64);
        10 pub NONE "none" = NoneType::new(cx);
    }
    Attribute {
        0 pub UNIT "unit" = UnitAttr::new(cx);
        1 pub FALSE "false" = IntegerAttr::new(cx, Type::I1, 0);
        2 pub TRUE "true" = IntegerAttr::new(cx, Type::I1, 1);
        3 pub(crate) EMPTY_DICTIONARY "{}" = DictionaryAttr::new(cx, &[]);
        4 pub(crate) UNKNOWN_LOCATION "loc(unknown)" = UnknownLoc::new(cx);
    }
}
