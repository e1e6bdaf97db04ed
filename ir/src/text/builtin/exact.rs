//! `ExactType`, whose text is parsed once in each context.

use std::sync::PoisonError;

use crate::context::{Context, Type};
use crate::prelude::constraints::{ExactType, ExactTypeHooks};

fn exact_type(cx: &Context, text: &str) -> Option<Type> {
    let parsed = cx.exact_types();
    if let Some(&ty) = parsed.read().unwrap_or_else(PoisonError::into_inner).get(text) {
        return ty;
    }
    // A type's parameter can be an `ExactType` too, so no lock is held here.
    let ty = Type::parse(cx, text).ok();
    parsed.write().unwrap_or_else(PoisonError::into_inner).insert(text.into(), ty);
    ty
}

impl ExactTypeHooks for ExactType {
    fn check(cx: &Context, ty: Type, text: &str) -> bool {
        exact_type(cx, text) == Some(ty)
    }

    fn build(cx: &Context, text: &str) -> Type {
        exact_type(cx, text).unwrap_or(Type::NONE)
    }
}
