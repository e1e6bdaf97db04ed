//! Evaluating the type expressions of relations.

use super::{operands, results};
use crate::context::def::{ParameterRef, Place, RegionId, TypeExpr};
use crate::context::rule::{OpInputs, TypeList};
use crate::context::{Attribute, Context, Type};
use crate::graph::{Ir, Op, Region};
use crate::prelude::builtin::{TypeAttr, shapes_are_compatible};
use crate::prelude::interfaces::{ShapedType, TypedAttr};

impl TypeExpr {
    /// A short cut to [`evaluate`](Self::evaluate), for most expressions that give just one type.
    /// `places` gives the type of a place that has just one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn only_type(&self, cx: &Context, places: &impl Fn(Place) -> Option<Type>) -> Option<Type> {
        match *self {
            Self::Place(place) => places(place),
            Self::Fixed(build) => Some(build.build(cx)),
            Self::ElementType(&Self::Place(place)) => Some(places(place)?.element_type_or_self(cx)),
            _ => None,
        }
    }

    /// Appends the types to `out`. `None` if a type has no such part as the expression asks for, or a rule
    /// cannot compute them.
    pub(crate) fn evaluate(&self, cx: &Context, op: OpInputs<'_>, out: &mut TypeList) -> Option<()> {
        let start = out.len();
        match *self {
            Self::Place(place) => (op.types)(place, out),
            Self::Computed(types) => out.extend(types.evaluate(cx, op).ok()??),
            Self::Fixed(build) => out.push(build.build(cx)),
            Self::Concat(parts) => parts.iter().try_for_each(|part| part.evaluate(cx, op, out))?,
            Self::ElementType(of) => {
                of.evaluate(cx, op, out)?;
                for ty in &mut out[start..] {
                    *ty = ty.element_type_or_self(cx);
                }
            }
            Self::I1Like(of) => {
                of.evaluate(cx, op, out)?;
                for ty in &mut out[start..] {
                    *ty = ty.i1_like(cx)?;
                }
            }
            Self::Parameter(of, ParameterRef { kind, parameter }) => {
                let mut wholes = TypeList::new();
                of.evaluate(cx, op, &mut wholes)?;
                for whole in &wholes {
                    std::ptr::eq(whole.def(cx), kind.get())
                        .then(|| out.extend_from_slice(whole.params(cx)[parameter].types()))?;
                }
            }
        }
        Some(())
    }
}

impl Type {
    /// `i1` in the same shape. A memref is one value, so a predicate about it is one bit.
    pub(crate) fn i1_like(self, cx: &Context) -> Option<Type> {
        match self.cast::<ShapedType>(cx) {
            Some(shaped) if !self.is_memref(cx) => shaped.with_element_type(cx, Type::I1).ok(),
            _ => Some(Type::I1),
        }
    }

    /// Whether the two differ only where one has a `?` size or no rank.
    pub(crate) fn could_be(self, cx: &Context, other: Type) -> bool {
        let refines = |ranked: Type, vague: Type| {
            let shape = ranked.cast::<ShapedType>(cx)?.shape(cx)?;
            vague.cast::<ShapedType>(cx)?.with_shape(cx, shape).ok().filter(|&refined| refined == ranked)
        };
        self == other
            || (shapes_are_compatible(cx, self, other)
                && refines(self, other).or_else(|| refines(other, self)).is_some())
    }
}

impl Attribute {
    /// What relations take as its type: that of its value, or the type that it holds.
    pub(crate) fn related_type(self, cx: &Context) -> Option<Type> {
        let held = || self.cast::<TypeAttr>(cx).map(|attr| attr.value(cx));
        self.cast::<TypedAttr>(cx).map(|typed| typed.ty(cx)).or_else(held)
    }
}

/// Appends the types that `op` has at `place`. For `Yields`, those of the first terminator.
pub(crate) fn place_types(ir: &Ir, op: Op, place: Place, out: &mut TypeList) {
    let region = |field: RegionId| op.regions(ir).get(field.0).copied();
    let values = match place {
        Place::Attribute(slot) => return out.extend(op.slots(ir)[slot].and_then(|attr| attr.related_type(ir))),
        Place::Operand(field) => operands(ir, op, field),
        Place::Result(field) => results(ir, op, field),
        Place::Arguments(index) => region(index).map_or(&[][..], |region| region.arguments(ir)),
        Place::Yields(index) => {
            let first = region(index).and_then(|region| leaving_terminators(ir, region).next());
            first.map_or(&[][..], |terminator| terminator.operands(ir))
        }
    };
    for value in values {
        out.push(value.ty(ir));
    }
}

/// The terminators of `region` that give control back to its op.
pub(crate) fn leaving_terminators(ir: &Ir, region: Region) -> impl Iterator<Item = Op> {
    let last_ops = region.blocks(ir).filter_map(|block| block.last_op(ir));
    last_ops.filter(|op| op.core_traits(ir).terminator && op.successors(ir).is_empty())
}
