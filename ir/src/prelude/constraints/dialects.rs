//! Constraints on the dialect that a type or an attribute is of, whether that is loaded or not.

use super::*;
use crate::context::{Attribute, Context, Type};
use crate::prelude::builtin::{OpaqueAttr, OpaqueType};

checks! {
    TypeOfDialectHooks for TypeOfDialect(cx: &Context, ty: Type, dialect: &str) =
        ty.cast::<OpaqueType>(cx).map_or(ty.def(cx).dialect, |opaque| opaque.namespace(cx)) == dialect;
    AttrOfDialectHooks for AttrOfDialect(cx: &Context, attr: Attribute, dialect: &str) =
        attr.cast::<OpaqueAttr>(cx).map_or(attr.def(cx).dialect, |opaque| opaque.namespace(cx)) == dialect;
}
