//! The offsets, sizes and strides of an op that takes a part of a memref or a tensor.

use tomlir::{Ir, MutableOperands};

use crate::mixed::Mixed;

/// The offsets, the sizes and the strides.
#[derive(Clone, PartialEq)]
pub(crate) struct Slice(pub(crate) [Vec<Mixed>; 3]);

/// Gives each of these ops the methods `slice` and `set_slice`.
macro_rules! slice_accessors {
    ($($op:ident),*) => {$(
        impl $op {
            fn slice(self, ir: &Ir) -> Slice {
                Slice([
                    Mixed::join(self.static_offsets(ir), self.offsets(ir)),
                    Mixed::join(self.static_sizes(ir), self.sizes(ir)),
                    Mixed::join(self.static_strides(ir), self.strides(ir)),
                ])
            }

            fn set_slice(self, ir: &mut Ir, slice: &Slice) {
                let [offsets, sizes, strides] = slice.numbers();
                self.set_static_offsets(ir, &offsets);
                self.set_static_sizes(ir, &sizes);
                self.set_static_strides(ir, &strides);
                slice.assign_operands(ir, [self.offsets_mut(), self.sizes_mut(), self.strides_mut()]);
            }
        }
    )*};
}
pub(crate) use slice_accessors;

impl Slice {
    pub(crate) fn numbers(&self) -> [Vec<i64>; 3] {
        self.0.each_ref().map(|list| Mixed::split(list).0)
    }

    pub(crate) fn assign_operands(&self, ir: &mut Ir, fields: [MutableOperands; 3]) {
        fields.into_iter().zip(&self.0).for_each(|(field, list)| field.assign(ir, &Mixed::split(list).1));
    }

    /// With the constant operands made static. Only a stride may be negative.
    pub(crate) fn folded(&self, ir: &Ir) -> Self {
        let [offsets, sizes, strides] = &self.0;
        let [offsets, sizes] = [offsets, sizes].map(|list| list.iter().map(|entry| entry.folded_from(ir, 0)).collect());
        Self([offsets, sizes, strides.iter().map(|stride| stride.folded(ir)).collect()])
    }
}
