//! Running the patterns of a spec.
//!
//! A pattern applies only if each new op meets the constraints of its fields, the root's results keep
//! their types, and no memref gets past a `CapturesMemRefs` op. Otherwise what it built is erased.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::{Pattern, Patterns, Rewrite};
use crate::builtin::{DenseElementsAttr, FloatAttr, IntegerAttr, IntegerType, Signedness};
use crate::context::Param;
use crate::def::{Arity, Literal, OpDef, PatternDef, PatternItem as Item, PatternStep as Step, Presence, Sizing};
use crate::field::{self, Groups, Parts};
use crate::interfaces::ShapedType;
use crate::number::{Float, FloatKind, Integer, Rounding};
use crate::{Attribute, Builder, Context, Dialect, Ir, Op, Type, Value};

impl Dialect {
    /// The patterns of its spec, also those that are not canonical.
    pub fn patterns(self) -> Patterns {
        self.def().patterns.iter().map(Pattern::declared).collect()
    }
}

impl Pattern {
    pub(super) fn declared(def: &'static PatternDef) -> Self {
        Self::for_def(def.name, def.root, Arc::new(move |root, b| run(def, root, b))).with_benefit(def.benefit)
    }
}

fn run(def: &PatternDef, root: Op, b: &mut Builder<'_>) -> Option<Rewrite> {
    b.attempt(|b| {
        let mut items: SmallVec<[Item; 16]> = smallvec![Item::Op(root)];
        for step in def.steps {
            let item = perform(step, &items, b)?;
            items.push(item);
        }
        let values = values_of(def.replacement, &items);
        let is_sound = values.iter().map(|value| value.ty(b)).eq(root.result_types(b))
            && values.iter().all(|value| value.defining_op(b) != Some(root) && !root.is_barred_from(b, *value));
        is_sound.then(|| Rewrite::values(&values))
    })
}

fn values_of(positions: &[usize], items: &[Item]) -> SmallVec<[Value; 4]> {
    positions.iter().flat_map(|&at| items[at].values()).copied().collect()
}

fn perform(step: &Step, items: &[Item], b: &mut Builder<'_>) -> Option<Item> {
    let holds = |condition: bool| condition.then_some(Item::Nothing);
    let attribute = |found: Option<Attribute>| found.map(|found| Item::Attribute(Some(found)));
    match *step {
        Step::Operands(op, field) => Some(Item::Values(field::operands(b, items[op].op()?, field).into())),
        Step::Results(op, Some(field)) => Some(Item::Values(field::results(b, items[op].op()?, field).into())),
        Step::Results(op, None) => Some(Item::Values(items[op].op()?.results(b).into())),
        Step::Attribute(op, slot) => {
            let op = items[op].op()?;
            Some(Item::Attribute(op.slots(b)[slot].or(op.name(b).info(b).slots(b)[slot].default)))
        }
        Step::Definition(values, def) => {
            let op = items[values].values().first()?.defining_op(b)?;
            std::ptr::eq(op.def(b)?, def).then_some(Item::Op(op))
        }
        Step::Constant(value) => attribute(items[value].value()?.constant(b)),
        Step::TypesOf(source) => Some(Item::Types(match &items[source] {
            Item::Attribute(found) => smallvec![(*found)?.related_type(b)?],
            values => values.values().iter().map(|value| value.ty(b)).collect(),
        })),
        Step::Type(build) => Some(Item::Types(smallvec![build(b)])),
        Step::Literal(def, slot, literal) => match literal.to_param(b) {
            Param::Absent => None,
            value => Some(Item::Attribute(def.attributes[slot].encoding.encode(b, value))),
        },
        Step::TypedLiteral(Some(ty), literal) => attribute(number(b, literal, items[ty].ty()?)),
        Step::TypedLiteral(None, literal) => attribute(literal.to_param(b).attributes().next()),
        Step::Equal(left, right) => holds(items[left] == items[right]),
        Step::TypesMeet(values, check) => holds(items[values].values().iter().all(|value| check(b, value.ty(b)))),
        Step::AttributeMeets(found, check) => holds(check(b, items[found].attribute()?)),
        Step::UseCount(values, count) => {
            holds(items[values].values().iter().flat_map(|value| value.uses(b)).take(count + 1).count() == count)
        }
        // A hook that cannot be called is neither true nor false.
        Step::Not(Step::Condition(hook)) => holds(!hook(b, items)?),
        Step::Not(step) => holds(perform(step, items, b).is_none()),
        Step::Condition(hook) => holds(hook(b, items)?),
        Step::Compute(hook) => attribute(hook(b, items)),
        Step::Materialize(constant, ty) => {
            let constant = items[constant].attribute()?;
            let ty = ty.map_or_else(|| constant.related_type(b), |ty| items[ty].ty())?;
            Some(Item::Values(smallvec![items[0].op()?.materialize_constant(b, constant, ty)?]))
        }
        Step::Build(def, operands, attributes, types) => {
            let operands: SmallVec<[_; 4]> = operands.iter().map(|group| values_of(group, items)).collect();
            let attributes: SmallVec<[_; 4]> =
                attributes.iter().map(|&(slot, at)| (slot, items[at].attribute())).collect();
            let types = types.map(|types| types.iter().flat_map(|&at| items[at].types()).copied().collect::<Vec<_>>());
            build(b, def, &operands, &attributes, types.as_deref()).map(Item::Op)
        }
    }
}

fn build(
    b: &mut Builder<'_>,
    def: &'static OpDef,
    operands: &[SmallVec<[Value; 4]>],
    attributes: &[(usize, Option<Attribute>)],
    types: Option<&[Type]>,
) -> Option<Op> {
    let mut parts = Parts::new(def);
    for (index, (field, values)) in def.operands.iter().zip(operands).enumerate() {
        admits(field.arity, values.len()).then(|| parts.operands(index, values))?;
    }
    for &(slot, attribute) in attributes {
        let field = &def.attributes[slot];
        let is_fit = |attribute| (field.constraint.check)(b, attribute);
        let is_fit = attribute.map_or(!matches!(field.presence, Presence::Required), is_fit);
        is_fit.then(|| parts.attribute(slot, attribute.map_or(Param::Absent, Param::Attr)))?;
    }
    if let Some(types) = types {
        for (index, range) in Groups::new(b, def.results, Sizing::Even, &[], types.len()).enumerate() {
            parts.result_types(index, &types[range]);
        }
    }
    let (op, inference) = parts.build_inferring(b);
    inference.ok()?;
    let keeps_groups = Groups::of_operands(b, op, def).zip(operands).all(|(range, given)| range.len() == given.len());
    let has_given_types = types.is_none_or(|types| op.result_types(b).eq(types.iter().copied()));
    let may_use_operands = !op.operands(b).iter().any(|&value| op.is_barred_from(b, value));
    (keeps_groups && has_given_types && may_use_operands && meets_its_fields(b, op, def)).then_some(op)
}

fn admits(arity: Arity, count: usize) -> bool {
    match arity {
        Arity::Single => count == 1,
        Arity::Optional => count <= 1,
        Arity::Variadic | Arity::Nested { .. } => true,
    }
}

fn meets_its_fields(ir: &Ir, op: Op, def: &'static OpDef) -> bool {
    let operands = Groups::of_operands(ir, op, def).map(|range| &op.operands(ir)[range]).zip(def.operands);
    let results = Groups::of_results(ir, op, def).map(|range| &op.results(ir)[range]).zip(def.results);
    operands.chain(results).all(|(values, field)| {
        admits(field.arity, values.len()) && values.iter().all(|value| (field.constraint.check)(ir, value.ty(ir)))
    })
}

/// `literal` as a constant of type `ty`, if that can hold it.
fn number(cx: &Context, literal: Literal, ty: Type) -> Option<Attribute> {
    let element = ty.element_type_or_self(cx);
    let scalar: Attribute = match (literal, element.float_kind(cx)) {
        (Literal::Float(value), Some(kind)) => FloatAttr::of(cx, rounded(value.into(), kind)?).into(),
        (Literal::Int(value), Some(kind)) => {
            FloatAttr::of(cx, Float::from_integer(kind, &value.into(), Rounding::NearestEven).if_exact()?).into()
        }
        (Literal::Int(value), None) => {
            let (value, stored) = (Integer::from(value), IntegerAttr::try_new(cx, element, value).ok()?);
            // A signless type takes both ranges.
            let signless = element.cast::<IntegerType>(cx).filter(|ty| ty.signedness(cx) == Signedness::Signless);
            let has_its_bits = |ty: IntegerType| value.fits_signed(ty.width(cx)) || value.fits_unsigned(ty.width(cx));
            signless.map_or_else(|| stored.value(cx) == value, has_its_bits).then_some(stored)?.into()
        }
        _ => return None,
    };
    match ty.cast::<ShapedType>(cx) {
        Some(shaped) => DenseElementsAttr::splat(cx, shaped, scalar).ok().map(Into::into),
        None => Some(scalar),
    }
}

/// The nearest value of `kind`, if `value` lies between two finite ones.
fn rounded(value: Float, kind: FloatKind) -> Option<Float> {
    let toward = |rounding| Some(value.convert(kind, rounding)?.value).filter(|bound| !bound.is_infinite());
    let (below, above) = (toward(Rounding::Down)?.to_f64(), toward(Rounding::Up)?.to_f64());
    toward(Rounding::NearestEven).filter(|_| (below..=above).contains(&value.to_f64()))
}
