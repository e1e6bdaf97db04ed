//! The types and attributes of dialects that are not loaded.

use super::*;
use crate::text::Printer;

typed_by_parameter!(OpaqueAttr);

impl OpaqueTypeHooks for OpaqueType {
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.opaque('!', self.namespace(cx), self.body(cx), self.aliases(cx));
    }
}

impl OpaqueAttrHooks for OpaqueAttr {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.opaque('#', self.namespace(cx), self.body(cx), self.aliases(cx));
    }
}
