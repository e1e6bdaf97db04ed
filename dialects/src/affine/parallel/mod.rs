//! `affine.parallel`.

mod syntax;

use tomlir::affine::AffineExpr;
use tomlir::builtin::{AffineMap, DenseElementsAttr, FloatType, IntegerAttr, IntegerType, Signedness};
use tomlir::interfaces::{LoopBound, LoopLikeImpl};
use tomlir::{Attribute, Context, Fold, Ir, Result, Type, Value};

use super::applied::Applied;
use super::loops::simple_bound;
use super::scope::verify_inputs;
use super::{ParallelOp, ParallelOpConstants, ParallelOpHooks};
use crate::arith::AtomicRMWKind;

/// The lower or the upper bounds of all dimensions.
#[derive(Clone, Copy)]
pub(super) struct Bounds<'ir> {
    map: AffineMap,
    group_sizes: DenseElementsAttr,
    operands: &'ir [Value],
}

/// A map, and how many of its results bound each dimension.
type GroupedMap = (AffineMap, DenseElementsAttr);

impl<'ir> Bounds<'ir> {
    /// The lower and the upper bounds, which share one list of operands.
    fn pair(cx: &Context, lower: GroupedMap, upper: GroupedMap, operands: &'ir [Value]) -> [Self; 2] {
        let (first, rest) = operands.split_at(operands.len().min(lower.0.input_count(cx)));
        [(lower, first), (upper, rest)].map(|((map, group_sizes), operands)| Self { map, group_sizes, operands })
    }

    fn sizes(self, cx: &Context) -> impl Iterator<Item = usize> {
        self.group_sizes
            .integers(cx)
            .into_iter()
            .flatten()
            .map(|size| size.wrap_unsigned(32).to_u64().unwrap_or(0) as usize)
    }

    fn dimension_count(self, cx: &Context) -> usize {
        self.group_sizes.ty(cx).element_count(cx).map_or(usize::MAX, |count| count as usize)
    }

    /// The results of the map that bound each dimension.
    pub(super) fn results(self, cx: &Context) -> impl Iterator<Item = &[AffineExpr]> {
        let mut rest = self.map.results(cx);
        self.sizes(cx).map_while(move |size| rest.split_off(..size))
    }

    pub(super) fn applied(self) -> Applied {
        Applied::new(self.map, self.operands)
    }

    fn simple(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        simple_bound(ir, self.results(ir).nth(dimension)?, self.map, self.operands)
    }

    fn verify_groups(self, ir: &Ir, op: ParallelOp, side: &str) -> Result<()> {
        if self.sizes(ir).any(|size| size == 0) {
            return Err(op.error(ir, format_args!("expected {side} bound map to have at least one result")));
        }
        let total = self.sizes(ir).fold(0, usize::saturating_add);
        if total != self.map.results(ir).len() {
            return Err(op.error(ir, format_args!("expected {side} bounds map to have {total} results")));
        }
        Ok(())
    }
}

fn number(cx: &Context, attribute: Attribute) -> Option<i64> {
    attribute.cast::<IntegerAttr>(cx)?.to_i64(cx)
}

/// Whether a reduction of this kind can give a value of type `ty`.
fn can_reduce(cx: &Context, kind: AtomicRMWKind, ty: Type) -> bool {
    use AtomicRMWKind::{Addf, Addi, Andi, Assign, Maximumf, Maxs, Maxu, Minimumf, Mins, Minu, Mulf, Muli, Ori};
    let signedness = ty.cast::<IntegerType>(cx).map(|integer| integer.signedness(cx));
    match kind {
        Addf | Mulf | Maximumf | Minimumf => ty.is::<FloatType>(cx),
        Addi | Muli | Andi | Ori => signedness.is_some(),
        Maxs | Mins => signedness == Some(Signedness::Signed),
        Maxu | Minu => signedness == Some(Signedness::Unsigned),
        _ => kind == Assign,
    }
}

impl ParallelOp {
    /// The step of each dimension.
    pub fn step_sizes(self, ir: &Ir) -> impl Iterator<Item = i64> {
        self.steps(ir).elements(ir).iter().filter_map(|&step| number(ir, step))
    }

    /// How each result is combined.
    pub fn reduction_kinds(self, ir: &Ir) -> impl Iterator<Item = AtomicRMWKind> {
        let kinds = self.reductions(ir).elements(ir).iter();
        kinds.filter_map(|&kind| AtomicRMWKind::from_attribute(ir, kind))
    }

    fn bounds(self, ir: &Ir) -> [Bounds<'_>; 2] {
        let lower = (self.lower_bounds_map(ir), self.lower_bounds_groups(ir));
        Bounds::pair(ir, lower, (self.upper_bounds_map(ir), self.upper_bounds_groups(ir)), self.map_operands(ir))
    }

    pub(super) fn lower(self, ir: &Ir) -> Bounds<'_> {
        self.bounds(ir)[0]
    }

    pub(super) fn upper(self, ir: &Ir) -> Bounds<'_> {
        self.bounds(ir)[1]
    }

    fn verify_dimensions(self, ir: &Ir) -> Result<()> {
        let (arguments, steps) = (self.region(ir).arguments(ir).len(), self.steps(ir).elements(ir).len());
        let (lower, upper) = (self.lower(ir).dimension_count(ir), self.upper(ir).dimension_count(ir));
        if [arguments, lower, upper] != [steps; 3] {
            let message = format!(
                "the number of region arguments ({arguments}) and the number of map groups for lower ({lower}) \
                 and upper bound ({upper}), and the number of steps ({steps}) must all match"
            );
            return Err(self.error(ir, message));
        }
        self.lower(ir).verify_groups(ir, self, "lower")?;
        self.upper(ir).verify_groups(ir, self, "upper")
    }

    fn verify_reductions(self, ir: &Ir) -> Result<()> {
        if self.reductions(ir).elements(ir).len() != self.results(ir).len() {
            return Err(self.error(ir, "a reduction must be specified for each output"));
        }
        if !self.reduction_kinds(ir).zip(self.result_types(ir)).all(|(kind, ty)| can_reduce(ir, kind, ty)) {
            return Err(self.error(ir, "result type cannot match reduction attribute"));
        }
        Ok(())
    }
}

impl ParallelOpHooks for ParallelOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        self.verify_dimensions(ir)?;
        self.verify_reductions(ir)?;
        for bounds in self.bounds(ir) {
            verify_inputs(ir, *self, bounds.operands, bounds.map.dims(ir))?;
            if bounds.operands.len() != bounds.map.input_count(ir) {
                return Err(self.error(ir, "expected an operand for each input of the bound maps"));
            }
        }
        if self.region(ir).arguments(ir).iter().any(|counter| counter.ty(ir) != Type::INDEX) {
            return Err(self.error(ir, "expected the induction variables to be of index type"));
        }
        Ok(())
    }

    fn fold(self, ir: &mut Ir, _: ParallelOpConstants) -> Option<Fold> {
        let old = self.bounds(ir).map(Bounds::applied);
        let new = old.each_ref().map(|bounds| bounds.canonical(ir, *self));
        if new == old {
            return None;
        }
        let [lower, upper] = new;
        self.set_lower_bounds_map(ir, lower.map);
        self.set_upper_bounds_map(ir, upper.map);
        self.map_operands_mut().assign(ir, &[lower.operands, upper.operands].concat());
        Some(Fold::IN_PLACE)
    }
}

impl LoopLikeImpl for ParallelOp {
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.region(ir).arguments(ir)
    }

    fn lower_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.lower(ir).simple(ir, dimension)
    }

    fn upper_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.upper(ir).simple(ir, dimension)
    }

    fn step(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        number(ir, *self.steps(ir).elements(ir).get(dimension)?).map(LoopBound::from)
    }
}
