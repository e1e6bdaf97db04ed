//! `affine.delinearize_index` and `affine.linearize_index`.

use tomlir::builtin::{DYNAMIC, IntegerAttr, UnitAttr};
use tomlir::text::{OpParser, OpPrinter};
use tomlir::{Attribute, Builder, Context, Fold, Ir, Result, Rewrite, Type, Value};

use super::linearization::{simplify_delinearize, simplify_linearize};
use super::values::index_fold;
use super::{DelinearizeIndexOp, DelinearizeIndexOpConstants, DelinearizeIndexOpHooks, index_attribute, number};
use super::{Disjoint, DisjointDirective, LinearizeIndexOp, LinearizeIndexOpConstants, LinearizeIndexOpHooks};
use crate::mixed::Mixed;

/// The sizes of all but the outermost of `rank` dimensions.
pub(super) fn inner_sizes(basis: &[i64], rank: usize) -> &[i64] {
    if basis.len() == rank { basis.get(1..).unwrap_or_default() } else { basis }
}

/// The product of the sizes that are static, unless it overflows.
pub(super) fn product(sizes: &[i64]) -> Option<i64> {
    sizes.iter().filter(|&&size| size != DYNAMIC).try_fold(1_i64, |product, &size| product.checked_mul(size))
}

/// The basis with its positive constant operands made static, if it has any.
fn more_static(ir: &Ir, basis: &[i64], dynamic: &[Value]) -> Option<(Vec<i64>, Vec<Value>)> {
    let entries: Vec<_> = Mixed::join(basis, dynamic).into_iter().map(|size| size.folded_from(ir, 1)).collect();
    let (basis, kept) = Mixed::split(&entries);
    (kept.len() < dynamic.len()).then_some((basis, kept))
}

impl DelinearizeIndexOpHooks for DelinearizeIndexOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        simplify_delinearize(self, b)
    }

    fn fold(self, ir: &mut Ir, constants: DelinearizeIndexOpConstants) -> Option<Fold> {
        if let Some((basis, dynamic)) = more_static(ir, self.static_basis(ir), self.dynamic_basis(ir)) {
            self.set_static_basis(ir, &basis);
            self.dynamic_basis_mut().assign(ir, &dynamic);
            return Some(Fold::IN_PLACE);
        }
        let rank = self.multi_index(ir).len();
        if rank <= 1 {
            return (rank == 1).then(|| self.linear_index(ir).into());
        }
        let mut rest = number(ir, constants.linear_index).filter(|_| self.dynamic_basis(ir).is_empty())?;
        let mut coordinates = Vec::new();
        for &size in inner_sizes(self.static_basis(ir), rank).iter().rev() {
            coordinates.push(rest.rem_euclid(size));
            rest = rest.div_euclid(size);
        }
        coordinates.push(rest);
        Some(coordinates.into_iter().rev().map(|value| Attribute::from(index_attribute(ir, value))).collect())
    }
}

impl LinearizeIndexOp {
    /// Whether each coordinate is promised to be within its size.
    pub fn is_disjoint(self, ir: &Ir) -> bool {
        is_set(ir, self.disjoint(ir))
    }
}

fn is_set(cx: &Context, flag: Attribute) -> bool {
    flag.cast::<IntegerAttr>(cx).is_none_or(|flag| !flag.value(cx).is_zero())
}

impl DisjointDirective for Disjoint {
    fn parse(parser: &mut OpParser<'_>) -> Result<Attribute> {
        let cx = parser.context();
        Ok(if parser.eat("disjoint") { UnitAttr::new(cx).into() } else { IntegerAttr::new(cx, Type::I1, 0).into() })
    }

    fn print(printer: &mut OpPrinter<'_>, flag: Attribute) {
        if is_set(printer.context(), flag) {
            printer.text(" disjoint");
        }
    }
}

impl LinearizeIndexOpHooks for LinearizeIndexOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        simplify_linearize(self, b)
    }

    fn fold(self, ir: &mut Ir, constants: LinearizeIndexOpConstants) -> Option<Fold> {
        if let Some((basis, dynamic)) = more_static(ir, self.static_basis(ir), self.dynamic_basis(ir)) {
            self.set_static_basis(ir, &basis);
            self.dynamic_basis_mut().assign(ir, &dynamic);
            return Some(Fold::IN_PLACE);
        }
        match self.multi_index(ir) {
            [] => Some(index_fold(ir, 0)),
            &[only] => Some(only.into()),
            _ => {
                let (&first, rest) = constants.multi_index.split_first()?;
                let mut position = number(ir, first).filter(|_| self.dynamic_basis(ir).is_empty())?;
                for (&index, &size) in rest.iter().zip(inner_sizes(self.static_basis(ir), rest.len() + 1)) {
                    position = position.checked_mul(size)?.checked_add(number(ir, index)?)?;
                }
                Some(index_fold(ir, position))
            }
        }
    }
}
