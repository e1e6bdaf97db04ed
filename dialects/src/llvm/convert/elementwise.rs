//! Ops that act on each element alone. A table gives the rule for one number, or for a vector of rank 1.
//!
//! A vector of a higher rank has become arrays of such vectors, and the rule is applied to each.

use tomlir::builtin::VectorType;
use tomlir::number::FloatKind;
use tomlir::rewrite::Failure;
use tomlir::{Attribute, Builder, Op, Rewrite, Type, Value};

use super::build::{Build, field_type, with_element};
use super::number::{Number, Scope};
use super::{Lowered, Lowering, Patterns, flags, small_floats};
use crate::arith::RoundingMode;

/// The most times that an op is repeated: for each row of a vector, or for each element if it becomes a call.
const MOST_COPIES: i64 = 1 << 16;

pub(super) type Formula = for<'s> fn(&[Number<'s>]) -> Result<Vec<Number<'s>>, Failure>;

/// What an op becomes. A float that a formula gives is then rounded to the type of the result.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// One op with the same operands, and the [flags](flags::carried) that it has.
    Op(&'static str),
    /// The same, with an attribute set to false that would make some inputs give poison.
    TotalOp(&'static str, &'static str),
    /// An integer is cut down to the type of the result, or else extended by this op.
    Resize(&'static str),
    /// A call of this function of C's math library.
    Libm(&'static str),
    Unary(for<'s> fn(Number<'s>) -> Number<'s>),
    Binary(for<'s> fn(Number<'s>, Number<'s>) -> Number<'s>),
    Formula(Formula),
}

impl Patterns<'_, '_> {
    pub(super) fn add_elementwise(&mut self, table: &[(&'static str, Rule)]) {
        for &(name, rule) in table {
            self.add_boxed(name, Box::new(move |op, lowering, b| lower(op, rule, lowering, b)));
        }
    }
}

pub(super) fn lower(op: Op, rule: Rule, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    if let (Rule::Libm(_), Some(vector)) = (rule, op.results(b)[0].ty(b).cast::<VectorType>(b)) {
        count_copies(vector.shape(b))?;
    }
    let results = row_by_row(op, lowering, b, &|b, operands, ty| apply(op, rule, lowering, b, operands, ty))?;
    Ok(Rewrite::values(&results))
}

fn count_copies(sizes: &[i64]) -> Result<i64, Failure> {
    let count = sizes.iter().try_fold(1, |count: i64, &size| count.checked_mul(size).filter(|&it| it <= MOST_COPIES));
    count.ok_or_else(|| format!("it would be unrolled more than {MOST_COPIES} times").into())
}

/// Builds the results for one row of the operands. It is given the type of a row of the first result.
type LowerRow<'a> = dyn Fn(&mut Builder<'_>, &[Value], Type) -> Result<Vec<Value>, Failure> + 'a;

pub(super) fn row_by_row(
    op: Op,
    Lowering { adaptor, .. }: Lowering<'_>,
    b: &mut Builder<'_>,
    lower_row: &LowerRow<'_>,
) -> Result<Vec<Value>, Failure> {
    let (operands, original) = (adaptor.all(op.operands(b))?, op.results(b)[0].ty(b));
    let ty = adaptor.types().convert(original)?;
    let outer = match original.cast::<VectorType>(b).map(|vector| vector.shape(b)) {
        Some([outer @ .., _]) if !outer.is_empty() => outer.to_vec(),
        _ => return lower_row(b, &operands, ty),
    };
    let count = count_copies(&outer)?;
    let types = adaptor.types().convert_all(op.result_types(b))?;
    let mut results: Vec<_> = types.into_iter().map(|ty| b.poison(ty)).collect();
    let mut position = vec![0; outer.len()];
    let row_type = field_type(b, ty, &position);
    for mut rest in 0..count {
        for (index, size) in position.iter_mut().zip(&outer).rev() {
            (*index, rest) = (rest % size, rest / size);
        }
        let rows: Vec<_> = operands.iter().map(|&operand| b.extract(operand, &position)).collect();
        for (result, row) in results.iter_mut().zip(lower_row(b, &rows, row_type)?) {
            *result = b.insert_value(*result, row, &position);
        }
    }
    Ok(results)
}

fn apply(
    op: Op,
    rule: Rule,
    lowering: Lowering<'_>,
    b: &mut Builder<'_>,
    operands: &[Value],
    ty: Type,
) -> Result<Vec<Value>, Failure> {
    let is_small = |ty| small_floats::kind_of(b, ty).is_some();
    let gives_small = op.result_types(b).any(is_small);
    // Most ops are of this kind, and need no formula.
    if let Rule::Op(name) = rule
        && !gives_small
        && !op.operand_types(b).any(is_small)
    {
        return Ok(vec![same_op(op, name, b, operands, ty)]);
    }
    let (inputs, outputs): (Vec<_>, Vec<_>) = (op.operand_types(b).collect(), op.result_types(b).collect());
    let (element, ty) = (ty.element_type_or_self(b), if gives_small { with_element(b, ty, Type::F32) } else { ty });
    let rounding = flags::rounding_mode(b, op);
    if rounding.is_some_and(|mode| mode != RoundingMode::ToNearestEven) && element.float_kind(b) == Some(FloatKind::F80)
    {
        return Err("an `f80` can only be rounded to the nearest".into());
    }
    let scope = &Scope::new(b, op, lowering.symbols);
    let widen = |(&operand, original)| small_floats::widen(scope.number(operand), original);
    let numbers: Vec<_> = operands.iter().zip(inputs).map(widen).collect();
    let values: Vec<_> = numbers.iter().map(|number| number.value).collect();
    let results = match rule {
        Rule::Op(name) => vec![scope.number(same_op(op, name, &mut scope.builder(), &values, ty))],
        Rule::TotalOp(name, flag) => {
            vec![scope.number(scope.builder().instruction(name, &values, &[(flag, Attribute::FALSE)], ty))]
        }
        Rule::Resize(extend) => vec![numbers[0].resize(extend, element)],
        Rule::Libm(name) => vec![numbers[0].call_libm(name, &numbers[1..])?],
        Rule::Unary(formula) => vec![formula(numbers[0])],
        Rule::Binary(formula) => vec![formula(numbers[0], numbers[1])],
        Rule::Formula(formula) => formula(&numbers)?,
    };
    Ok(results.into_iter().zip(outputs).map(|(number, ty)| small_floats::narrow(number, ty, rounding).value).collect())
}

/// Builds the op `name` with the flags and the discardable attributes of `op`.
pub(super) fn same_op(op: Op, name: &str, b: &mut Builder<'_>, operands: &[Value], ty: Type) -> Value {
    let flags = flags::carried(b, op);
    let new = b.op(name, operands, &flags, Some(ty));
    flags::copy_discardable(b, op, new);
    new.results(b)[0]
}
