//! What is asked of types: their parts, and where they may be used.

use std::borrow::Cow;

use tomlir::builtin::{FloatType, FunctionType, OpaqueType, VectorType};
use tomlir::{Context, Result, Type};

use super::{
    LLVMArrayType, LLVMFunctionType, LLVMLoadable, LLVMLoadableHooks, LLVMStructRefType, LLVMStructType,
    LLVMTargetExtType, LLVMToken, LLVMTokenHooks, LLVMTokenType, LLVMVoidType, SpirVType, SpirVTypeHooks, StructKind,
};

impl LLVMStructType {
    /// A struct with no name, which is not packed.
    ///
    /// # Panics
    /// If a field has a type that memory cannot hold, such as `void`.
    pub fn literal(cx: &Context, body: &[Type]) -> Self {
        Self::new(cx, None, body, StructKind::Padded)
    }

    /// Whether its fields have no padding between them.
    pub fn is_packed(self, cx: &Context) -> bool {
        self.kind(cx) == StructKind::Packed
    }

    /// Whether its fields are unknown.
    pub fn is_opaque(self, cx: &Context) -> bool {
        self.kind(cx) == StructKind::Opaque
    }

    /// The types of its fields. Where it holds itself, they have the struct, and not a reference to it.
    pub fn body(self, cx: &Context) -> Cow<'_, [Type]> {
        let written = self.written_body(cx);
        if self.name(cx).is_none_or(|name| !written.iter().any(|&field| refers_to(cx, field, name))) {
            return written.into();
        }
        written.iter().map(|&field| unfold(cx, field, self, &mut Vec::new())).collect()
    }
}

fn refers_to(cx: &Context, ty: Type, name: &[u8]) -> bool {
    let any = |types: &[Type]| types.iter().any(|&inner| refers_to(cx, inner, name));
    if let Some(structure) = ty.cast::<LLVMStructType>(cx) {
        any(structure.written_body(cx))
    } else if let Some(array) = ty.cast::<LLVMArrayType>(cx) {
        any(&[array.element_type(cx)])
    } else {
        ty.cast::<LLVMStructRefType>(cx).is_some_and(|reference| reference.name(cx) == name)
    }
}

/// `ty`, which was inside `outer`, as it is written when it stands alone. Each struct is spelled out where it is first
/// met on the way down, and is a reference below that. `enclosing` has the names of those that were met.
fn unfold<'a>(cx: &'a Context, ty: Type, outer: LLVMStructType, enclosing: &mut Vec<&'a [u8]>) -> Type {
    if let Some(array) = ty.cast::<LLVMArrayType>(cx) {
        let element = unfold(cx, array.element_type(cx), outer, enclosing);
        return LLVMArrayType::new(cx, element, array.num_elements(cx)).into();
    }
    let is_outer = ty.cast::<LLVMStructRefType>(cx).is_some_and(|it| Some(it.name(cx)) == outer.name(cx));
    let Some(structure) = is_outer.then_some(outer).or_else(|| ty.cast(cx)) else { return ty };
    let (name, depth) = (structure.name(cx), enclosing.len());
    if let Some(name) = name.filter(|name| enclosing.contains(name)) {
        return LLVMStructRefType::new(cx, name).into();
    }
    enclosing.extend(name);
    let body: Vec<_> = structure.written_body(cx).iter().map(|&field| unfold(cx, field, outer, enclosing)).collect();
    enclosing.truncate(depth);
    LLVMStructType::new(cx, name, &body, structure.kind(cx)).into()
}

impl LLVMFunctionType {
    /// The type of what a call gives, which is `None` for `void`.
    pub fn result(self, cx: &Context) -> Option<Type> {
        Some(self.return_type(cx)).filter(|ty| !ty.is::<LLVMVoidType>(cx))
    }

    /// With `void` for no result.
    pub(super) fn returning(cx: &Context, result: Option<Type>, params: &[Type], var_arg: bool) -> Result<Self> {
        Self::try_new(cx, result.unwrap_or_else(|| LLVMVoidType::new(cx).into()), params, var_arg)
    }

    pub(super) fn to_builtin(self, cx: &Context) -> FunctionType {
        FunctionType::new(cx, self.params(cx), self.result(cx).as_slice())
    }
}

/// Whether LLVM has `ty`, and all the types in it.
pub(super) fn is_compatible(cx: &Context, ty: Type) -> bool {
    let all = |types: &[Type]| types.iter().all(|&inner| is_compatible(cx, inner));
    if let Some(structure) = ty.cast::<LLVMStructType>(cx) {
        all(structure.written_body(cx))
    } else if let Some(array) = ty.cast::<LLVMArrayType>(cx) {
        all(&[array.element_type(cx)])
    } else if let Some(function) = ty.cast::<LLVMFunctionType>(cx) {
        all(function.params(cx)) && all(&[function.return_type(cx)])
    } else if let Some(vector) = ty.cast::<VectorType>(cx) {
        vector.shape(cx).len() == 1 && all(&[vector.element_type(cx)])
    } else if let Some(float) = ty.cast::<FloatType>(cx) {
        matches!(float.kind(cx).name(), "f16" | "bf16" | "f32" | "f64" | "f80" | "f128")
    } else {
        let dialect = ty.cast::<OpaqueType>(cx).map_or(ty.dialect(cx), |it| it.namespace(cx));
        ty.is_signless_integer(cx) || matches!(dialect, "llvm" | "ptr")
    }
}

impl LLVMTokenHooks for LLVMToken {
    fn build(cx: &Context) -> Type {
        LLVMTokenType::new(cx).into()
    }
}

impl SpirVTypeHooks for SpirVType {
    fn check(cx: &Context, ty: LLVMTargetExtType) -> bool {
        ty.ext_type_name(cx).starts_with("spirv.")
    }
}

impl LLVMLoadableHooks for LLVMLoadable {
    fn check(cx: &Context, ty: Type) -> bool {
        match ty.cast::<LLVMTargetExtType>(cx) {
            Some(target) => SpirVType::check(cx, target) || target.ext_type_name(cx) == "aarch64.svcount",
            None => !ty.cast::<LLVMStructType>(cx).is_some_and(|structure| structure.is_opaque(cx)),
        }
    }
}
