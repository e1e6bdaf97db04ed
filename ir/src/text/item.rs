//! Types and attributes under one name, for the code that treats them alike.

use std::hash::{Hash, Hasher};

use crate::context::{Attribute, Context, NamedAttribute, Type, Uniqued};
use crate::prelude::builtin::TypeAttr;

/// The most types and attributes that an alias in an opaque body can have in it, and still be
/// written out where there are no aliases.
const INLINED_SIZE: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Item {
    Type(Type),
    Attribute(Attribute),
    /// An alias that an opaque body names: its name with the sigil, and its value, which for a
    /// type is a [`TypeAttr`].
    Alias(NamedAttribute),
}

impl Hash for Item {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(match self {
            Self::Type(ty) => 2 * ty.0.index(),
            Self::Attribute(attribute) => 2 * attribute.0.index() + 1,
            Self::Alias(alias) => Attribute::from(alias.name).0.index().rotate_left(32) ^ alias.value.0.index(),
        });
    }
}

impl Item {
    /// The type or the attribute itself.
    pub(super) fn target(self, cx: &Context) -> Self {
        let Self::Alias(NamedAttribute { name, value }) = self else { return self };
        let ty = value.cast::<TypeAttr>(cx).filter(|_| name.bytes(cx).starts_with(b"!"));
        ty.map_or(Self::Attribute(value), |ty| Self::Type(ty.value(cx)))
    }

    #[inline]
    pub(super) fn uniqued(self, cx: &Context) -> &Uniqued {
        match self {
            Self::Type(ty) => ty.uniqued(cx),
            Self::Attribute(value) | Self::Alias(NamedAttribute { value, .. }) => value.uniqued(cx),
        }
    }

    pub(super) fn is_small(self, cx: &Context) -> bool {
        self.uniqued(cx).tree_size <= INLINED_SIZE
    }
}

/// [`Type`] or [`Attribute`].
pub(crate) trait ItemKind: Copy {
    fn into_item(self) -> Item;
    fn from_item(item: Item) -> Option<Self>;
}

macro_rules! item_kinds {
    ($($kind:ident)*) => {$(
        impl ItemKind for $kind {
            #[inline]
            fn into_item(self) -> Item {
                Item::$kind(self)
            }

            #[inline]
            fn from_item(item: Item) -> Option<Self> {
                if let Item::$kind(inner) = item { Some(inner) } else { None }
            }
        }
    )*};
}

item_kinds!(Type Attribute);
