//! What holds for any type, attribute or identifier.

use tomlir::builtin::StringAttr;
use tomlir::interfaces::TypedAttr;
use tomlir::reflect::{AttributeDecl, TypeDecl};
use tomlir::text::Source;
use tomlir::{NamedAttribute, Type};

use crate::api::prelude::*;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct MlirNamedAttribute {
    name: MlirIdentifier,
    attribute: MlirAttribute,
}

impl MlirNamedAttribute {
    pub(crate) fn of(cx: &Locked, entry: NamedAttribute) -> Self {
        Self { name: cx.wrap(entry.name), attribute: cx.wrap(entry.value) }
    }

    pub(crate) fn get(self, cx: &Locked) -> NamedAttribute {
        NamedAttribute { name: cx.attribute_as(self.name), value: cx.get(self.attribute) }
    }
}

/// The dialect of the type or attribute that is declared as `name`. That of an opaque one is `builtin`.
fn dialect_of(name: &str, cx: &Locked) -> MlirDialect {
    cx.wrap_or_null(name.split('.').next().and_then(|name| cx.dialect(name)).map(|dialect| DialectName(dialect.name())))
}

fn type_text(ty: MlirType) -> String {
    ty.non_null().map_or("<<NULL TYPE>>".to_owned(), |ty| ty.read(|ty, cx| ty.display(cx).to_string()))
}

fn attribute_text(attribute: MlirAttribute) -> String {
    attribute.non_null().map_or("<<NULL ATTRIBUTE>>".to_owned(), |it| it.read(|it, cx| it.display(cx).to_string()))
}

export!(
    fn mlirTypeParseGet(context: MlirContext, text: MlirStringRef) -> MlirType {
        let mut cx = context.lock();
        let ty = cx.reporting(|cx| cx.parse_options().parse_type(cx, Source::new(&text.text(), text.bytes())));
        cx.wrap_or_null(ty)
    }

    fn mlirTypeGetContext(type_: MlirType) -> MlirContext {
        type_.context().unwrap_or_default()
    }

    fn mlirTypeGetTypeID(type_: MlirType) -> MlirTypeID {
        type_.read(|ty, cx| match ty.float_kind(cx) {
            Some(kind) => type_id(kind.name()),
            None => type_id(&format!("!{}", TypeDecl::of(cx, ty).name())),
        })
    }

    fn mlirTypeGetDialect(type_: MlirType) -> MlirDialect {
        type_.read(|ty, cx| dialect_of(&TypeDecl::of(cx, ty).name(), cx))
    }

    fn mlirTypeEqual(left: MlirType, right: MlirType) -> bool {
        left == right
    }

    fn mlirTypePrint(type_: MlirType, callback: MlirStringCallback, user_data: UserData) {
        callback.send(type_text(type_), user_data);
    }

    fn mlirTypeDump(type_: MlirType) {
        eprintln!("{}", type_text(type_));
    }

    fn mlirAttributeParseGet(context: MlirContext, text: MlirStringRef) -> MlirAttribute {
        let mut cx = context.lock();
        let attribute =
            cx.reporting(|cx| cx.parse_options().parse_attribute(cx, Source::new(&text.text(), text.bytes())));
        cx.wrap_or_null(attribute)
    }

    fn mlirAttributeGetContext(attribute: MlirAttribute) -> MlirContext {
        attribute.context().unwrap_or_default()
    }

    fn mlirAttributeGetType(attribute: MlirAttribute) -> MlirType {
        attribute
            .read(|attribute, cx| cx.wrap(attribute.cast::<TypedAttr>(cx).map_or(Type::NONE, |typed| typed.ty(cx))))
    }

    fn mlirAttributeGetTypeID(attribute: MlirAttribute) -> MlirTypeID {
        attribute.read(|attribute, cx| type_id(&format!("#{}", AttributeDecl::of(cx, attribute).name())))
    }

    fn mlirAttributeGetDialect(attribute: MlirAttribute) -> MlirDialect {
        attribute.read(|attribute, cx| dialect_of(&AttributeDecl::of(cx, attribute).name(), cx))
    }

    fn mlirAttributeEqual(left: MlirAttribute, right: MlirAttribute) -> bool {
        left == right
    }

    fn mlirAttributePrint(attribute: MlirAttribute, callback: MlirStringCallback, user_data: UserData) {
        callback.send(attribute_text(attribute), user_data);
    }

    fn mlirAttributeDump(attribute: MlirAttribute) {
        eprintln!("{}", attribute_text(attribute));
    }

    fn mlirNamedAttributeGet(name: MlirIdentifier, attribute: MlirAttribute) -> MlirNamedAttribute {
        MlirNamedAttribute { name, attribute }
    }

    fn mlirIdentifierGet(context: MlirContext, text: MlirStringRef) -> MlirIdentifier {
        let cx = context.lock();
        cx.wrap(cx.string(text))
    }

    fn mlirIdentifierGetContext(identifier: MlirIdentifier) -> MlirContext {
        identifier.context().unwrap_or_default()
    }

    fn mlirIdentifierEqual(left: MlirIdentifier, right: MlirIdentifier) -> bool {
        left == right
    }

    fn mlirIdentifierStr(identifier: MlirIdentifier) -> MlirStringRef {
        identifier.read_as(|name: StringAttr, cx| cx.lend(name.bytes(cx)))
    }
);
