//! The `lower-array` pass: a conversion from arrays as values to loops over buffers.

mod loops;
mod patterns;

use tomlir::builtin::{DYNAMIC, MemRefType, RankedTensorType, UnrankedTensorType};
use tomlir::convert::{Conversion, ConversionPattern};
use tomlir::pass::{Anchor, Pass};
use tomlir::{Ir, Op, Result};
use tomlir_dialects::builtin::ModuleOp;

use crate::array;

/// Lowers all of the `array` dialect but `array.write`, once calls are inlined and shapes are known.
///
/// An array of rank 0 becomes an `i64`, and any other a `memref`. A function frees its buffers when it returns, but for
/// the one that it returns.
#[derive(Clone, Copy, Default, Debug)]
pub struct LowerArray;

impl Pass for LowerArray {
    fn name(&self) -> &str {
        "lower-array"
    }

    fn summary(&self) -> &str {
        "Replace array ops with affine loops over memrefs"
    }

    fn anchor(&self) -> Anchor {
        Anchor::of::<ModuleOp>()
    }

    fn run(&self, ir: &mut Ir, module: Op) -> Result<()> {
        let mut conversion = Conversion::new(ir);
        conversion.target().legal_if_converted::<Op>().illegal_dialect(array::DIALECT).legal::<array::WriteOp>();

        conversion.types().one_to_one(|_: UnrankedTensorType, _, _| Err("a shape is not known".into()));
        conversion.types().one_to_one(|array: RankedTensorType, cx, _| match array.shape(cx) {
            [] => Ok(Some(array.element_type(cx))),
            sizes if sizes.contains(&DYNAMIC) => Err("a size is not known".into()),
            sizes => Ok(Some(MemRefType::try_new(cx, sizes, array.element_type(cx), None, None)?.into())),
        });

        conversion.add(ConversionPattern::structural());
        conversion.extend(array::DIALECT.conversion_patterns("to_affine")?);
        conversion.extend(patterns::all());
        conversion.apply_full(ir, module)
    }
}
