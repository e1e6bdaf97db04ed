//! The types and attributes of dialects that are not loaded.

use super::*;
use crate::context::{Context, NamedAttribute, Type};
use crate::support::diagnostic::{Result, require};

typed_by_parameter!(OpaqueAttr);

fn check_namespace(name: &str) -> Result<()> {
    let is_valid = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$'));
    require(is_valid, format_args!("invalid dialect namespace '\"{name}\"'"))
}

impl OpaqueType {
    pub(crate) fn verify(_: &Context, namespace: &str, _: &[u8], _: &[NamedAttribute]) -> Result<()> {
        check_namespace(namespace)
    }
}

impl OpaqueAttr {
    pub(crate) fn verify(_: &Context, namespace: &str, _: &[u8], _: &[NamedAttribute], _: Type) -> Result<()> {
        check_namespace(namespace)
    }
}
