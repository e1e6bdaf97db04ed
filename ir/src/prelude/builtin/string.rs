//! Strings and symbol references.

use std::borrow::Cow;

use super::*;
use crate::context::{Context, Type};
use crate::prelude::interfaces::TypedAttrImpl;
use crate::support::bytes::utf8_prefix;

impl StringAttr {
    /// `text`, with no type.
    pub fn of(cx: &Context, text: &str) -> Self {
        Self::new(cx, text.as_bytes(), None)
    }

    /// Its text, up to the first byte that is not UTF-8.
    pub fn as_str(self, cx: &Context) -> &str {
        utf8_prefix(self.bytes(cx))
    }

    pub(crate) fn normalize(_: &Context, _: &mut Cow<'_, [u8]>, ty: &mut Option<Type>) {
        ty.take_if(|ty| *ty == Type::NONE);
    }
}

impl TypedAttrImpl for StringAttr {
    fn ty(self, cx: &Context) -> Type {
        StringAttr::ty(self, cx).unwrap_or(Type::NONE)
    }
}

impl SymbolRefAttr {
    /// `@name`, with no nested part.
    pub fn flat(cx: &Context, name: &str) -> Self {
        Self::new(cx, StringAttr::of(cx, name), &[])
    }

    /// Its name, if it has no nested part.
    pub fn as_flat(self, cx: &Context) -> Option<&str> {
        self.nested(cx).is_empty().then(|| self.root(cx).as_str(cx))
    }

    /// Its names, from the outermost in.
    pub(crate) fn path(self, cx: &Context) -> impl Iterator<Item = StringAttr> {
        std::iter::once(self.root(cx)).chain(self.nested(cx).iter().map(|&name| StringAttr::from_raw(name)))
    }

    /// Its last name, which is that of the symbol itself.
    pub fn leaf(self, cx: &Context) -> StringAttr {
        self.nested(cx).last().map_or_else(|| self.root(cx), |&name| StringAttr::from_raw(name))
    }
}
