//! Elements that are kept in a blob. The core owns its blobs, so the caller's data is copied.

use tomlir::builtin::DenseResourceElementsAttr;
use tomlir::interfaces::ShapedType;
use tomlir::text::Blob;

use super::bytes_at;
use crate::api::prelude::*;

type BlobDeleter = Option<extern "C" fn(UserData, Bytes, usize, usize)>;

/// As in MLIR, a name that is taken gets a number.
fn add(ty: MlirType, name: MlirStringRef, data: Vec<u8>, alignment: usize) -> MlirAttribute {
    let ((mut ir, _), name) = (ty.open(), name.text());
    let shaped: ShapedType = ir.type_as(ty);
    let mut keys = std::iter::once(name.to_string()).chain((1..).map(|number| format!("{name}_{number}")));
    let key = keys.find(|key| ir.blob(key).is_none()).expect("the keys never end");
    let alignment = u32::try_from(alignment).ok().filter(|alignment| alignment.is_power_of_two());
    ir.set_blob(&key, Blob::new(data, alignment.or_misuse("the alignment is not a power of two")));
    ir.wrap(DenseResourceElementsAttr::new(&ir, shaped, &key))
}

fn element<const N: usize>(attribute: MlirAttribute, position: isize) -> [u8; N] {
    attribute.read_as(|elements: DenseResourceElementsAttr, ir| {
        bytes_at(ir.blob(elements.key(ir)).or_misuse("the resource has no data").data(), position)
    })
}

export!(
    fn mlirAttributeIsADenseResourceElements(attribute: MlirAttribute) -> bool {
        attribute.is::<DenseResourceElementsAttr>()
    }

    fn mlirDenseResourceElementsAttrGetName() -> MlirStringRef {
        c"builtin.dense_resource_elements".into()
    }

    /// The data is copied, so a later change to it does not show. `deleter` is called when the context is destroyed.
    fn mlirUnmanagedDenseResourceElementsAttrGet(
        type_: MlirType,
        name: MlirStringRef,
        data: MutBytes,
        size: usize,
        alignment: usize,
        _is_mutable: bool,
        deleter: BlobDeleter,
        user_data: UserData,
    ) -> MlirAttribute {
        let attribute = add(type_, name, data.items(size).to_vec(), alignment);
        if let Some(delete) = deleter {
            attribute.open().0.keep(Farewell(Box::new(move || delete(user_data, data, size, alignment))));
        }
        attribute
    }

    /// The blob has a byte for each element.
    fn mlirUnmanagedDenseBoolResourceElementsAttrGet(
        type_: MlirType,
        name: MlirStringRef,
        count: isize,
        elements: Array<c_int>,
    ) -> MlirAttribute {
        add(type_, name, elements.items(count).iter().map(|&element| u8::from(element != 0)).collect(), 1)
    }

    fn mlirDenseBoolResourceElementsAttrGetValue(attribute: MlirAttribute, position: isize) -> bool {
        element(attribute, position) != [0]
    }
);

macro_rules! numbers {
    ($($number:ty: $get:ident, $at:ident;)*) => {
        export!($(
            fn $get(type_: MlirType, name: MlirStringRef, count: isize, elements: Array<$number>) -> MlirAttribute {
                let data = elements.items(count).iter().flat_map(|element| element.to_le_bytes());
                add(type_, name, data.collect(), align_of::<$number>())
            }

            fn $at(attribute: MlirAttribute, position: isize) -> $number {
                <$number>::from_le_bytes(element(attribute, position))
            }
        )*);
    };
}

numbers! {
    u8: mlirUnmanagedDenseUInt8ResourceElementsAttrGet, mlirDenseUInt8ResourceElementsAttrGetValue;
    i8: mlirUnmanagedDenseInt8ResourceElementsAttrGet, mlirDenseInt8ResourceElementsAttrGetValue;
    u16: mlirUnmanagedDenseUInt16ResourceElementsAttrGet, mlirDenseUInt16ResourceElementsAttrGetValue;
    i16: mlirUnmanagedDenseInt16ResourceElementsAttrGet, mlirDenseInt16ResourceElementsAttrGetValue;
    u32: mlirUnmanagedDenseUInt32ResourceElementsAttrGet, mlirDenseUInt32ResourceElementsAttrGetValue;
    i32: mlirUnmanagedDenseInt32ResourceElementsAttrGet, mlirDenseInt32ResourceElementsAttrGetValue;
    u64: mlirUnmanagedDenseUInt64ResourceElementsAttrGet, mlirDenseUInt64ResourceElementsAttrGetValue;
    i64: mlirUnmanagedDenseInt64ResourceElementsAttrGet, mlirDenseInt64ResourceElementsAttrGetValue;
    f32: mlirUnmanagedDenseFloatResourceElementsAttrGet, mlirDenseFloatResourceElementsAttrGetValue;
    f64: mlirUnmanagedDenseDoubleResourceElementsAttrGet, mlirDenseDoubleResourceElementsAttrGetValue;
}
