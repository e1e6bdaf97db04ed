//! Arrays, dictionaries, symbol references and strided layouts.

use tomlir::Attribute;
use tomlir::builtin::*;

use crate::api::prelude::*;

export!(
    fn mlirArrayAttrGet(context: MlirContext, count: isize, elements: Array<MlirAttribute>) -> MlirAttribute {
        let cx = context.lock();
        cx.wrap(ArrayAttr::new(&cx, &cx.get_all(elements.items(count))))
    }

    fn mlirArrayAttrGetNumElements(attribute: MlirAttribute) -> isize {
        attribute.read_as(|array: ArrayAttr, cx| array.elements(cx).len() as isize)
    }

    fn mlirArrayAttrGetElement(attribute: MlirAttribute, position: isize) -> MlirAttribute {
        attribute.read_as(|array: ArrayAttr, cx| cx.wrap(at(array.elements(cx), position)))
    }

    fn mlirDictionaryAttrGet(context: MlirContext, count: isize, entries: Array<MlirNamedAttribute>) -> MlirAttribute {
        let cx = context.lock();
        let entries: Vec<_> = entries.items(count).iter().map(|entry| entry.get(&cx)).collect();
        cx.wrap_valid(DictionaryAttr::try_new(&cx, &entries))
    }

    fn mlirDictionaryAttrGetNumElements(attribute: MlirAttribute) -> isize {
        attribute.read_as(|dictionary: DictionaryAttr, cx| dictionary.entries(cx).len() as isize)
    }

    fn mlirDictionaryAttrGetElement(attribute: MlirAttribute, position: isize) -> MlirNamedAttribute {
        attribute
            .read_as(|dictionary: DictionaryAttr, cx| MlirNamedAttribute::of(cx, at(dictionary.entries(cx), position)))
    }

    fn mlirDictionaryAttrGetElementByName(attribute: MlirAttribute, name: MlirStringRef) -> MlirAttribute {
        attribute.read_as(|dictionary: DictionaryAttr, cx| cx.wrap_or_null(dictionary.get(cx, &name.text())))
    }

    fn mlirSymbolRefAttrGet(
        context: MlirContext,
        root: MlirStringRef,
        count: isize,
        nested: Array<MlirAttribute>,
    ) -> MlirAttribute {
        let cx = context.lock();
        let name = |&flat| Attribute::from(cx.attribute_as::<SymbolRefAttr>(flat).root(&cx));
        cx.wrap(SymbolRefAttr::new(&cx, cx.string(root), &nested.items(count).iter().map(name).collect::<Vec<_>>()))
    }

    fn mlirSymbolRefAttrGetRootReference(attribute: MlirAttribute) -> MlirStringRef {
        attribute.read_as(|reference: SymbolRefAttr, cx| cx.lend(reference.root(cx).bytes(cx)))
    }

    fn mlirSymbolRefAttrGetLeafReference(attribute: MlirAttribute) -> MlirStringRef {
        attribute.read_as(|reference: SymbolRefAttr, cx| cx.lend(reference.leaf(cx).bytes(cx)))
    }

    fn mlirSymbolRefAttrGetNumNestedReferences(attribute: MlirAttribute) -> isize {
        attribute.read_as(|reference: SymbolRefAttr, cx| reference.nested(cx).len() as isize)
    }

    fn mlirSymbolRefAttrGetNestedReference(attribute: MlirAttribute, position: isize) -> MlirAttribute {
        attribute.read_as(|reference: SymbolRefAttr, cx| {
            let name = at(reference.nested(cx), position).cast::<StringAttr>(cx);
            cx.wrap_or_null(name.map(|name| SymbolRefAttr::new(cx, name, &[])))
        })
    }

    fn mlirAttributeIsAFlatSymbolRef(attribute: MlirAttribute) -> bool {
        attribute.read(|attribute, cx| attribute.cast::<SymbolRefAttr>(cx).is_some_and(|it| it.nested(cx).is_empty()))
    }

    fn mlirFlatSymbolRefAttrGet(context: MlirContext, name: MlirStringRef) -> MlirAttribute {
        let cx = context.lock();
        cx.wrap(SymbolRefAttr::new(&cx, cx.string(name), &[]))
    }

    fn mlirFlatSymbolRefAttrGetName() -> MlirStringRef {
        c"builtin.symbol_ref".into()
    }

    fn mlirFlatSymbolRefAttrGetValue(attribute: MlirAttribute) -> MlirStringRef {
        attribute.read_as(|reference: SymbolRefAttr, cx| cx.lend(reference.root(cx).bytes(cx)))
    }

    fn mlirStridedLayoutAttrGet(context: MlirContext, offset: i64, count: isize, strides: Array<i64>) -> MlirAttribute {
        let cx = context.lock();
        cx.wrap(StridedLayoutAttr::new(&cx, offset, strides.items(count)))
    }

    fn mlirStridedLayoutAttrGetOffset(attribute: MlirAttribute) -> i64 {
        attribute.read_as(|layout: StridedLayoutAttr, cx| layout.offset(cx))
    }

    fn mlirStridedLayoutAttrGetNumStrides(attribute: MlirAttribute) -> isize {
        attribute.read_as(|layout: StridedLayoutAttr, cx| layout.strides(cx).len() as isize)
    }

    fn mlirStridedLayoutAttrGetStride(attribute: MlirAttribute, position: isize) -> i64 {
        attribute.read_as(|layout: StridedLayoutAttr, cx| at(layout.strides(cx), position))
    }
);
