//! Running the patterns of a spec.
//!
//! A pattern applies only if each new op meets its constraints, relations and checks, the root's results keep
//! their types, and no memref gets past a `CapturesMemRefs` op. Otherwise what it built is erased.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::failure::Cause;
use super::mismatch::Mismatch;
use super::{Failure, Pattern, Patterns, Rewrite};
use crate::context::def::{
    Arity, AttributeId, Dialect, Encoding, Literal, NewOp, OpDef, OperandId, PatternDef, PatternStep as Step,
    PatternValue, Presence, Register, ResultId, Rule, Sizing,
};
use crate::context::{Attribute, Context, Param, Type, rule};
use crate::graph::field::{self, Groups, OpBuilder};
use crate::graph::{Builder, Ir, Op, Value};
use crate::prelude::builtin::{DenseElementsAttr, FloatAttr, IntegerAttr, IntegerType, Signedness};
use crate::prelude::interfaces::ShapedType;
use crate::support::number::{Float, FloatKind, Integer, Rounding};

impl Dialect {
    /// The patterns of its spec, also those that are not canonical, but none of a conversion.
    pub fn patterns(self) -> Patterns {
        self.def().patterns.iter().filter(|def| def.conversion.is_none()).map(Pattern::declared).collect()
    }
}

impl Pattern {
    pub(super) fn declared(def: &'static PatternDef) -> Self {
        Self::for_def(def.name, def.root, Arc::new(move |root, b| run(def, root, b))).with_benefit(def.benefit)
    }
}

/// Whether an operand of `root` is not defined by the op that the pattern asks for. Most tries end there.
pub(super) fn is_ruled_out(ir: &Ir, def: &PatternDef, root: Op) -> bool {
    // Each step fills the next register, and the first has the root.
    def.steps.iter().any(|step| {
        let Step::Definition(Register(values @ 1..), wanted) = *step else { return false };
        let Step::Operands(Register(0), field) = def.steps[values - 1] else { return false };
        let found = field::operands(ir, root, field).first().and_then(|value| value.defining_op(ir)?.def(ir));
        !found.is_some_and(|found| std::ptr::eq(found, wanted))
    })
}

pub(super) fn run(def: &'static PatternDef, root: Op, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (mut done, mut refusal) = (0, None);
    let rewrite = b.attempt(|b| {
        let mut registers: SmallVec<[PatternValue; 16]> = smallvec![PatternValue::Op(root)];
        for step in def.steps {
            let item = perform(step, &registers, b)?;
            check_new_op(b, step, &item).map_err(|why| refusal = Some(why)).ok()?;
            registers.push(item);
            done += 1;
        }
        let values = values_of(def.replacement, &registers);
        let is_sound = values.iter().map(|value| value.ty(b)).eq(root.result_types(b))
            && values.iter().all(|value| value.defining_op(b) != Some(root) && !root.cannot_use(b, *value));
        is_sound.then(|| Rewrite::values(&values))
    });
    rewrite.ok_or_else(|| refusal.unwrap_or(Failure(Cause::Mismatch(Mismatch { pattern: def, step: done }))))
}

/// If `step` built an op, holds that to its relations and checks. Its hooks are not run: they may ask for what is true
/// only once the root is gone, such as that a terminator ends its block.
pub(crate) fn check_new_op(ir: &Ir, step: &Step, item: &PatternValue) -> Result<(), Failure> {
    let (Step::Build(new), PatternValue::Op(op)) = (step, item) else { return Ok(()) };
    op.verify_rules(ir)
        .map_err(|error| format!("the new '{}' would not be valid: {}", new.kind.name, error.message()).into())
}

pub(crate) fn values_of(positions: &[Register], registers: &[PatternValue]) -> SmallVec<[Value; 4]> {
    positions.iter().flat_map(|&at| registers[at].values()).copied().collect()
}

pub(crate) fn perform(step: &'static Step, registers: &[PatternValue], b: &mut Builder<'_>) -> Option<PatternValue> {
    let holds = |condition: bool| condition.then_some(PatternValue::Nothing);
    let attribute = |found: Option<Attribute>| found.map(|found| PatternValue::Attribute(Some(found)));
    match *step {
        Step::Operands(op, field) => Some(PatternValue::Values(field::operands(b, registers[op].op()?, field).into())),
        Step::Results(op, Some(field)) => {
            Some(PatternValue::Values(field::results(b, registers[op].op()?, field).into()))
        }
        Step::Results(op, None) => Some(PatternValue::Values(registers[op].op()?.results(b).into())),
        Step::Attribute(op, slot) => {
            let op = registers[op].op()?;
            Some(PatternValue::Attribute(op.slots(b)[slot].or(op.name(b).info(b).slots(b)[slot].default)))
        }
        Step::Definition(values, def) => {
            let op = registers[values].values().first()?.defining_op(b)?;
            std::ptr::eq(op.def(b)?, def).then_some(PatternValue::Op(op))
        }
        Step::Constant(value) => attribute(registers[value].value()?.constant(b)),
        Step::TypesOf(source) => Some(PatternValue::Types(match &registers[source] {
            PatternValue::Attribute(found) => smallvec![(*found)?.related_type(b)?],
            values => values.values().iter().map(|value| value.ty(b)).collect(),
        })),
        // Only the patterns of a conversion have this step, and its driver performs it.
        Step::Converted(_) => None,
        Step::Type(build) => Some(PatternValue::Types(smallvec![build.build(b)])),
        Step::Literal(def, slot, literal) => match literal.to_param(b) {
            Param::Absent => None,
            value => Some(PatternValue::Attribute(def.attributes[slot].encoding.encode(b, value))),
        },
        Step::TypedLiteral(Some(ty), literal) => attribute(number(b, literal, registers[ty].ty()?)),
        Step::TypedLiteral(None, literal) => attribute(literal.to_param(b).attributes().next()),
        Step::Equal(left, right) => holds(registers[left] == registers[right]),
        Step::TypesMeet(values, constraint) => {
            holds(registers[values].values().iter().all(|value| constraint.admits_type(b, value.ty(b))))
        }
        Step::AttributeMeets(found, constraint) => holds(constraint.admits_attribute(b, registers[found].attribute()?)),
        Step::UseCount(values, count) => {
            holds(registers[values].values().iter().flat_map(|value| value.uses(b)).take(count + 1).count() == count)
        }
        // A hook that cannot be called is neither true nor false.
        Step::Not(Step::Condition(hook)) => holds(!hook(b, registers)?),
        Step::Holds(ref rule) => holds(evaluate(b, rule, registers, |value| matches!(value, rule::Value::Bool(true)))?),
        Step::ComputedTypes(ref rule) => {
            Some(PatternValue::Types(evaluate(b, rule, registers, |value| value.to_types())??.into_iter().collect()))
        }
        Step::ComputedAttribute(def, field, ref rule) => {
            let encoding = def.attributes[field].encoding;
            let encode = |value: rule::Value<'_>| {
                let value = to_param(value)?;
                let fits = match (encoding, &value) {
                    (Encoding::Integer(ty), Param::Int(integer)) => reads_back(b, ty.build(b), &[*integer]),
                    (Encoding::IntArray(ty), Param::Ints(integers)) => reads_back(b, ty.build(b), integers),
                    _ => true,
                };
                fits.then(|| encoding.encode(b, value))
            };
            evaluate(b, rule, registers, encode)?.map(PatternValue::Attribute)
        }
        Step::ComputedConstant(ty, ref rule) => {
            let integer =
                |value: rule::Value<'_>| if let Param::Int(integer) = to_param(value)? { Some(integer) } else { None };
            let (integer, ty) = (evaluate(b, rule, registers, integer)??, registers[ty].ty()?);
            let fits = reads_back(b, ty.element_type_or_self(b), &[integer]);
            attribute(number(b, Literal::Int(integer), ty).filter(|_| fits))
        }
        Step::Not(step) => holds(perform(step, registers, b).is_none()),
        Step::Condition(hook) => holds(hook(b, registers)?),
        Step::Compute(hook) => attribute(hook(b, registers)),
        Step::Materialize(constant, ty) => {
            let constant = registers[constant].attribute()?;
            let ty = ty.map_or_else(|| constant.related_type(b), |ty| registers[ty].ty())?;
            Some(PatternValue::Values(smallvec![registers[0].op()?.materialize_constant(b, constant, ty)?]))
        }
        Step::Build(NewOp { kind: def, operands, attributes, result_types: types }) => {
            let operands: SmallVec<[_; 4]> = operands.iter().map(|group| values_of(group, registers)).collect();
            let attributes: SmallVec<[_; 4]> =
                attributes.iter().map(|new| (new.field, registers[new.value].attribute())).collect();
            let types =
                types.map(|types| types.iter().flat_map(|&at| registers[at].types()).copied().collect::<Vec<_>>());
            build(b, def, &operands, &attributes, types.as_deref()).map(PatternValue::Op)
        }
    }
}

/// `None` if the rule cannot be evaluated.
fn evaluate<T>(
    ir: &Ir,
    rule: &'static Rule,
    registers: &[PatternValue],
    read: impl FnOnce(rule::Value<'_>) -> T,
) -> Option<T> {
    let input = |register: Register| match &registers[register] {
        PatternValue::Attribute(attribute) => attribute.map_or(rule::Value::Unknown, rule::Value::Attribute),
        other => rule::Value::List(other.values().iter().map(|value| rule::Value::Type(value.ty(ir))).collect()),
    };
    rule.evaluate(ir, rule::Inputs::Registers(&input)).ok().map(read)
}

/// Whether a rule would read the same `integers` from an attribute of type `ty`. It reads a signless one as signed.
fn reads_back(cx: &Context, ty: Type, integers: &[i64]) -> bool {
    let Some(ty) = ty.cast::<IntegerType>(cx) else { return true };
    integers.iter().map(|&integer| Integer::from(integer)).all(|integer| match (ty.signedness(cx), ty.width(cx)) {
        (Signedness::Unsigned, width) => integer.fits_unsigned(width),
        (Signedness::Signless, 1) => integer.fits_unsigned(1) || integer.fits_signed(1),
        (_, width) => integer.fits_signed(width),
    })
}

/// What the encoding of a field takes. `None` if the value is not wholly known.
fn to_param(value: rule::Value<'_>) -> Option<Param<'_>> {
    let integer = |item: &rule::Value<'_>| if let rule::Value::Int(integer) = *item { Some(integer) } else { None };
    Some(match value {
        rule::Value::Unknown => return None,
        rule::Value::Int(integer) => Param::Int(integer),
        rule::Value::Bool(truth) => Param::Int(truth.into()),
        rule::Value::Case(_, bits) => Param::Int(bits.cast_signed()),
        rule::Value::Str(text) => Param::Bytes(text.into()),
        rule::Value::Type(ty) => Param::Type(ty),
        rule::Value::Attribute(attribute) => Param::Attr(attribute),
        rule::Value::List(items) => Param::Ints(items.iter().map(integer).collect::<Option<_>>()?),
    })
}

fn build(
    b: &mut Builder<'_>,
    def: &'static OpDef,
    operands: &[SmallVec<[Value; 4]>],
    attributes: &[(AttributeId, Option<Attribute>)],
    types: Option<&[Type]>,
) -> Option<Op> {
    let mut builder = OpBuilder::new(def);
    for (index, (field, values)) in def.operands.iter().zip(operands).enumerate() {
        admits(field.arity, values.len()).then(|| builder.operands(OperandId(index), values))?;
    }
    for &(slot, attribute) in attributes {
        let field = &def.attributes[slot];
        let is_fit = |attribute| field.constraint.admits_attribute(b, attribute);
        let is_fit = attribute.map_or(!matches!(field.presence, Presence::Required), is_fit);
        is_fit.then(|| builder.attribute(slot, attribute.map_or(Param::Absent, Param::Attr)))?;
    }
    if let Some(types) = types {
        for (index, range) in Groups::new(b, def.results, Sizing::Even, &[], types.len()).enumerate() {
            builder.result_types(ResultId(index), &types[range]);
        }
    }
    let (op, inference) = builder.build_inferring(b);
    inference.ok()?;
    let keeps_groups = Groups::of_operands(b, op, def).zip(operands).all(|(range, given)| range.len() == given.len());
    let has_given_types = types.is_none_or(|types| op.result_types(b).eq(types.iter().copied()));
    let may_use_operands = !op.operands(b).iter().any(|&value| op.cannot_use(b, value));
    (keeps_groups && has_given_types && may_use_operands && meets_its_fields(b, op, def)).then_some(op)
}

fn admits(arity: Arity, count: usize) -> bool {
    match arity {
        Arity::Single => count == 1,
        Arity::Optional => count <= 1,
        Arity::Variadic | Arity::Nested(_) => true,
    }
}

fn meets_its_fields(ir: &Ir, op: Op, def: &'static OpDef) -> bool {
    let operands = Groups::of_operands(ir, op, def).map(|range| &op.operands(ir)[range]).zip(def.operands);
    let results = Groups::of_results(ir, op, def).map(|range| &op.results(ir)[range]).zip(def.results);
    operands.chain(results).all(|(values, field)| {
        admits(field.arity, values.len()) && values.iter().all(|value| field.constraint.admits_type(ir, value.ty(ir)))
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
