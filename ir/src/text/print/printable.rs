//! What the printer can cache, defer or give an alias.

use std::hash::{Hash, Hasher};

use crate::context::{Attribute, Context, NamedAttribute, Type, Uniqued};
use crate::prelude::builtin::TypeAttr;

/// The most types and attributes that an alias in an opaque body can have in it, and still be
/// written out where there are no aliases.
const INLINED_SIZE: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Printable {
    Type(Type),
    Attribute(Attribute),
    /// An alias that an opaque body names: its name with the sigil, and its value, which for a
    /// type is a [`TypeAttr`].
    Alias(NamedAttribute),
}

/// One word, since the printer looks up nearly every type and attribute that it writes.
impl Hash for Printable {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(match self {
            Self::Type(ty) => 2 * ty.0.index(),
            Self::Attribute(attribute) => 2 * attribute.0.index() + 1,
            Self::Alias(alias) => Attribute::from(alias.name).0.index().rotate_left(32) ^ alias.value.0.index(),
        });
    }
}

impl Printable {
    /// The type or the attribute itself.
    pub(crate) fn target(self, cx: &Context) -> Self {
        let Self::Alias(NamedAttribute { name, value }) = self else { return self };
        let ty = value.cast::<TypeAttr>(cx).filter(|_| name.bytes(cx).starts_with(b"!"));
        ty.map_or(Self::Attribute(value), |ty| Self::Type(ty.value(cx)))
    }

    pub(crate) fn uniqued(self, cx: &Context) -> &Uniqued {
        match self {
            Self::Type(ty) => ty.uniqued(cx),
            Self::Attribute(value) | Self::Alias(NamedAttribute { value, .. }) => value.uniqued(cx),
        }
    }

    pub(crate) fn is_small(self, cx: &Context) -> bool {
        self.uniqued(cx).tree_size <= INLINED_SIZE
    }
}
