//! The types and attributes of dialects that are not loaded.

use super::*;
use crate::context::{Context, NamedAttribute, Type};
use crate::support::diagnostic::Result;
use crate::text::Printer;

typed_by_parameter!(OpaqueAttr);

fn check_namespace(name: &str) -> Result<()> {
    let is_valid = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$'));
    require(is_valid, format_args!("invalid dialect namespace '\"{name}\"'"))
}

impl OpaqueTypeHooks for OpaqueType {
    parse_any!(type_of);

    fn verify(_: &Context, namespace: &str, _: &[u8], _: &[NamedAttribute]) -> Result<()> {
        check_namespace(namespace)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.opaque('!', self.namespace(cx), self.body(cx), self.aliases(cx));
    }
}

impl OpaqueAttrHooks for OpaqueAttr {
    parse_any!(attribute_of);

    fn verify(_: &Context, namespace: &str, _: &[u8], _: &[NamedAttribute], _: Type) -> Result<()> {
        check_namespace(namespace)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.opaque('#', self.namespace(cx), self.body(cx), self.aliases(cx));
    }
}
