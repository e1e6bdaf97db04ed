//! An op's attributes. Those that MLIR calls inherent are the ones that its spec declares.

use tomlir::builtin::DictionaryAttr;
use tomlir::reflect::{FieldDecl, FieldKind, OpDecl};
use tomlir::{Attribute, Ir, NamedAttribute, Op};

use crate::api::prelude::*;

fn inherent(op: Op, name: &str, ir: &Ir) -> Option<Attribute> {
    op.declared_attributes(ir).find(|entry| entry.name.as_str(ir) == name).map(|entry| entry.value)
}

/// Whether `op` has an inherent attribute of that name, or has room for one.
fn is_inherent(op: Op, name: &str, ir: &Ir) -> bool {
    let mut fields = OpDecl::of(ir, op).into_iter().flat_map(OpDecl::fields);
    fields.any(|field| field.name() == name && matches!(field.kind(), FieldKind::Attribute | FieldKind::Property))
        || inherent(op, name, ir).is_some()
}

/// All its attributes, in the order of their names. As in MLIR, properties are left out.
fn all(op: Op, ir: &Ir) -> Vec<NamedAttribute> {
    let is_property = |entry: &NamedAttribute| {
        let is_it = |field: FieldDecl| field.kind() == FieldKind::Property && field.name() == entry.name.as_str(ir);
        OpDecl::of(ir, op).is_none_or(|declaration| declaration.fields().any(is_it))
    };
    let mut all: Vec<_> = op.declared_attributes(ir).filter(|entry| !is_property(entry)).collect();
    all.extend(op.discardable_attributes(ir).entries(ir));
    all.sort_by_key(|entry| entry.name.bytes(ir));
    all
}

/// A null `value` removes the attribute. It tells whether there was one.
fn set(op: MlirOperation, name: MlirStringRef, value: MlirAttribute) -> bool {
    let ((mut ir, op), name) = (op.open(), name.text());
    let old = op.attribute(&ir, &name);
    match ir.get_optional(value) {
        Some(value) => op.set_attribute(&mut ir, &name, value),
        None => op.remove_attribute(&mut ir, &name),
    }
    old.is_some()
}

/// As [`set`], among the discardable attributes alone.
fn set_discardable(op: MlirOperation, name: MlirStringRef, value: MlirAttribute) -> bool {
    let (mut ir, op) = op.open();
    let (name, mut entries) = (ir.string(name), op.discardable_attributes(&ir).entries(&ir).to_vec());
    let was_there = entries.extract_if(.., |entry| entry.name == name).count() > 0;
    entries.extend(ir.get_optional(value).map(|value| NamedAttribute { name, value }));
    let dictionary = DictionaryAttr::new(&ir, &entries);
    op.set_discardable_attributes(&mut ir, dictionary);
    was_there
}

export!(
    fn mlirOperationHasInherentAttributeByName(op: MlirOperation, name: MlirStringRef) -> bool {
        op.read(|op, ir| is_inherent(op, &name.text(), ir))
    }

    fn mlirOperationGetInherentAttributeByName(op: MlirOperation, name: MlirStringRef) -> MlirAttribute {
        op.read(|op, ir| ir.wrap_or_null(inherent(op, &name.text(), ir)))
    }

    fn mlirOperationSetInherentAttributeByName(op: MlirOperation, name: MlirStringRef, value: MlirAttribute) {
        if op.read(|op, ir| is_inherent(op, &name.text(), ir)) {
            set(op, name, value);
        }
    }

    fn mlirOperationGetNumDiscardableAttributes(op: MlirOperation) -> isize {
        op.read(|op, ir| op.discardable_attributes(ir).entries(ir).len() as isize)
    }

    fn mlirOperationGetDiscardableAttribute(op: MlirOperation, position: isize) -> MlirNamedAttribute {
        op.read(|op, ir| MlirNamedAttribute::of(ir, at(op.discardable_attributes(ir).entries(ir), position)))
    }

    fn mlirOperationGetDiscardableAttributeByName(op: MlirOperation, name: MlirStringRef) -> MlirAttribute {
        op.read(|op, ir| ir.wrap_or_null(op.discardable_attributes(ir).get(ir, &name.text())))
    }

    fn mlirOperationSetDiscardableAttributeByName(op: MlirOperation, name: MlirStringRef, value: MlirAttribute) {
        set_discardable(op, name, value);
    }

    fn mlirOperationRemoveDiscardableAttributeByName(op: MlirOperation, name: MlirStringRef) -> bool {
        set_discardable(op, name, Ref::NULL)
    }

    fn mlirOperationGetNumAttributes(op: MlirOperation) -> isize {
        op.read(|op, ir| all(op, ir).len() as isize)
    }

    fn mlirOperationGetAttribute(op: MlirOperation, position: isize) -> MlirNamedAttribute {
        op.read(|op, ir| MlirNamedAttribute::of(ir, at(&all(op, ir), position)))
    }

    fn mlirOperationGetAttributeByName(op: MlirOperation, name: MlirStringRef) -> MlirAttribute {
        op.read(|op, ir| ir.wrap_or_null(op.attribute(ir, &name.text())))
    }

    fn mlirOperationSetAttributeByName(op: MlirOperation, name: MlirStringRef, value: MlirAttribute) {
        set(op, name, value);
    }

    /// An attribute that has a default goes back to that.
    fn mlirOperationRemoveAttributeByName(op: MlirOperation, name: MlirStringRef) -> bool {
        set(op, name, Ref::NULL)
    }
);
