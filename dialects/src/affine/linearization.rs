//! Simplifying `affine.linearize_index` and `affine.delinearize_index`, alone and where one undoes the other.

use std::collections::HashSet;

use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput, Expr};
use tomlir::builtin::AffineMap;
use tomlir::{Attribute, Builder, Definition, Ir, Rewrite, Type, Value};

use super::applied::{Applied, MAX_SIZE};
use super::basis::{inner_sizes, product};
use super::scope::{Role, Roles};
use super::{ApplyOp, DelinearizeIndexOp, LinearizeIndexOp};
use crate::arith::ConstantOp;
use crate::mixed::Mixed;

/// A coordinate, and the size of its dimension. Only the outermost may have none.
#[derive(Clone, Copy)]
struct Digit {
    value: Value,
    size: Option<Mixed>,
}

const UNIT: Option<Mixed> = Some(Mixed::Static(1));

fn digits(values: &[Value], numbers: &[i64], operands: &[Value]) -> Vec<Digit> {
    let unbounded = (values.len() > numbers.len()).then_some(None);
    let sizes = unbounded.into_iter().chain(Mixed::join(numbers, operands).into_iter().map(Some));
    values.iter().zip(sizes).map(|(&value, size)| Digit { value, size }).collect()
}

fn basis(digits: &[Digit]) -> (Vec<i64>, Vec<Value>) {
    Mixed::split(&digits.iter().filter_map(|digit| digit.size).collect::<Vec<_>>())
}

impl LinearizeIndexOp {
    fn digits(self, ir: &Ir) -> Vec<Digit> {
        digits(self.multi_index(ir), self.static_basis(ir), self.dynamic_basis(ir))
    }
}

impl DelinearizeIndexOp {
    fn digits(self, ir: &Ir) -> Vec<Digit> {
        digits(self.multi_index(ir), self.static_basis(ir), self.dynamic_basis(ir))
    }
}

fn linearize(b: &mut Builder<'_>, digits: &[Digit], is_disjoint: bool) -> Value {
    let (values, (numbers, operands)) = (Vec::from_iter(digits.iter().map(|digit| digit.value)), basis(digits));
    let op = LinearizeIndexOp::build(b, &values, &operands, &numbers);
    if is_disjoint {
        op.set_disjoint(b, Attribute::UNIT);
    }
    op.linear_index(b)
}

/// The coordinates of `index`, by the sizes of `digits`.
fn delinearize(b: &mut Builder<'_>, index: Value, digits: &[Digit]) -> Vec<Value> {
    if digits.is_empty() {
        return Vec::new();
    }
    let (numbers, operands) = basis(digits);
    DelinearizeIndexOp::build(b, index, &operands, &numbers, &vec![Type::INDEX; digits.len()]).results(b).to_vec()
}

pub(super) fn simplify_delinearize(op: DelinearizeIndexOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    // In a graph region an operand can be a result.
    if op.operands(b).iter().any(|operand| operand.defining_op(b) == Some(*op)) {
        return None;
    }
    drop_unit_results(op, b).or_else(|| split_off_tail(op, b))
}

/// A coordinate whose size is 1 is zero.
fn drop_unit_results(op: DelinearizeIndexOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (index, digits) = (op.static_basis(b).contains(&1).then(|| op.linear_index(b))?, op.digits(b));
    let zero = ConstantOp::index(b, 0).result(b);
    let kept: Vec<Digit> = digits.iter().copied().filter(|digit| digit.size != UNIT).collect();
    let mut kept = delinearize(b, index, &kept).into_iter();
    let values = digits.iter().filter_map(|digit| if digit.size == UNIT { Some(zero) } else { kept.next() });
    Some(Rewrite::values(&values.collect::<Vec<_>>()))
}

/// Where the index is a disjoint linearization, its last coordinates are the last results if their sizes agree. Or
/// else its very last one gives several results, if their sizes multiply to its own.
fn split_off_tail(op: DelinearizeIndexOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let source = b.cast::<LinearizeIndexOp>(op.linear_index(b).defining_op(b)?).filter(|it| it.is_disjoint(b))?;
    let (mut joined, mut parted) = (source.digits(b), op.digits(b));
    if joined.iter().any(|digit| digit.value.defining_op(b) == Some(*op)) {
        return None;
    }
    let agreeing = joined.iter().rev().zip(parted.iter().rev()).take_while(|(a, b)| a.size == b.size).count();
    let (given, taken) = if agreeing > 0 { (agreeing, agreeing) } else { (1, spanned(&parted, joined.last()?)?) };
    let (joined_tail, parted_tail) = (joined.split_off(joined.len() - given), parted.split_off(parted.len() - taken));
    // The outermost result also takes whatever lies further out.
    if parted.is_empty() && !joined.is_empty() {
        return None;
    }
    let head = linearize(b, &joined, true);
    let mut values = delinearize(b, head, &parted);
    values.extend(match agreeing {
        0 => delinearize(b, joined_tail[0].value, &parted_tail),
        _ => joined_tail.iter().map(|digit| digit.value).collect(),
    });
    Some(Rewrite::values(&values))
}

/// How many of the last `digits` have static sizes that multiply to that of `whole`.
fn spanned(digits: &[Digit], whole: &Digit) -> Option<usize> {
    let (wanted, mut product) = (whole.size?.number()?, 1_i64);
    for (digit, count) in digits.iter().rev().zip(1..) {
        product = product.checked_mul(digit.size?.number()?)?;
        if product == wanted {
            return Some(count);
        }
    }
    None
}

pub(super) fn simplify_linearize(op: LinearizeIndexOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let digits = op.digits(b);
    let simpler = rejoin_run(op, &digits, b).or_else(|| without_zeros(op, &digits, b))?;
    let is_disjoint = op.is_disjoint(b);
    Some(linearize(b, &simpler, is_disjoint).into())
}

/// Without a leading zero, or else without the coordinates of size 1 that are known to be zero.
fn without_zeros(op: LinearizeIndexOp, digits: &[Digit], ir: &Ir) -> Option<Vec<Digit>> {
    let is_zero = |digit: &Digit| digit.value.constant_i64(ir) == Some(0);
    let leading = digits.iter().take_while(|digit| is_zero(digit)).count();
    let counts = |digit: &Digit| digit.size != UNIT || !(op.is_disjoint(ir) || is_zero(digit));
    Some(digits[leading..].iter().copied().filter(counts).collect::<Vec<_>>()).filter(|kept| kept.len() < digits.len())
}

/// Where neighbouring coordinates come from one delinearization by the same sizes, that need not split them.
fn rejoin_run(op: LinearizeIndexOp, digits: &[Digit], b: &mut Builder<'_>) -> Option<Vec<Digit>> {
    let (start, run) = (0..digits.len()).find_map(|start| Some((start, Run::at(b, op, digits, start)?)))?;
    let merged = run.merge(b);
    // Merging may have replaced other operands.
    let mut digits = op.digits(b);
    digits.splice(start..start + run.sizes.len(), [merged]);
    Some(digits)
}

/// Two or more neighbouring results of a delinearization, which a linearization takes in order.
struct Run {
    source: DelinearizeIndexOp,
    /// The number of the first result.
    first: usize,
    /// Of its coordinates. The first may be missing.
    sizes: Vec<Option<Mixed>>,
}

impl Run {
    /// The longest one that begins at `start` among the `digits` of `op`.
    fn at(ir: &Ir, op: LinearizeIndexOp, digits: &[Digit], start: usize) -> Option<Self> {
        let Definition::Result(source, first) = digits[start].value.definition(ir) else { return None };
        let source = ir.cast::<DelinearizeIndexOp>(source)?;
        (source.multi_index(ir).get(first + 1) == Some(&digits.get(start + 1)?.value)).then_some(())?;
        let (results, digits) = (source.digits(ir), &digits[start..]);
        let agree = |(a, b): &(&Digit, &Digit)| a.value == b.value && a.size == b.size;
        let length = 1 + digits[1..].iter().zip(&results[first + 1..]).take_while(agree).count();
        let sizes: Vec<_> = digits[..length].iter().map(|digit| digit.size).collect();
        let (numbers, operands) = basis(&digits[..length]);
        let (own, given) = (results[first].size, digits[0].size);
        // The outermost size takes no part in the results, so it may differ, if it is known where the source stands.
        let may_differ = first == 0 && (start == 0 || (own.is_none() && op.is_disjoint(ir)));
        let is_known = length == results.len() || given.is_none_or(|size| is_known_at(ir, size, source));
        let are_symbols = operands.iter().all(|&size| Roles::for_rewrite().of(ir, size, *op) == Role::Symbol);
        let is_cyclic =
            source.operands(ir).iter().any(|it| it.defining_op(ir).is_some_and(|it| it == *op || it == *source));
        let can_multiply = are_symbols && product(&numbers).is_some_and(|product| product > 0);
        (length > 1 && (own == given || (may_differ && is_known)) && can_multiply && !is_cyclic).then_some(Self {
            source,
            first,
            sizes,
        })
    }

    /// The one coordinate that stands for them all. `b` stands before the linearization.
    fn merge(&self, b: &mut Builder<'_>) -> Digit {
        let (index, mut digits) = (self.source.linear_index(b), self.source.digits(b));
        if self.sizes.len() == digits.len() {
            return Digit { value: index, size: self.size(b) };
        }
        let b = &mut Builder::before(b, self.source);
        let (size, span) = (self.size(b), self.first..self.first + self.sizes.len());
        let parts: Vec<Digit> = digits.splice(span, [Digit { value: index, size }]).collect();
        let mut values = delinearize(b, index, &digits);
        let value = values[self.first];
        values.splice(self.first..=self.first, delinearize(b, value, &parts));
        self.source.replace_with(b, &values).expect("there is a value for each result");
        Digit { value, size }
    }

    fn size(&self, b: &mut Builder<'_>) -> Option<Mixed> {
        let (numbers, operands) = Mixed::split(&self.sizes.iter().copied().collect::<Option<Vec<_>>>()?);
        let (cx, factor) = (&b.cx(), product(&numbers).expect("a run's sizes do not overflow"));
        if operands.is_empty() {
            return Some(Mixed::Static(factor));
        }
        let all = (0..operands.len() as u32).fold(Expr::new(cx, 1), |all, position| all * Expr::symbol(cx, position));
        let map = AffineMap::new(cx, 0, operands.len() as u32, &[(all * factor).finish()]);
        Some(Mixed::Dynamic(ApplyOp::build(b, &operands, map).result(b)))
    }
}

/// Whether `size` is plainly known where `op` stands.
fn is_known_at(ir: &Ir, size: Mixed, op: DelinearizeIndexOp) -> bool {
    let Mixed::Dynamic(value) = size else { return true };
    value.parent_block(ir) == op.parent_block(ir) && value.defining_op(ir).is_none_or(|it| it.comes_before(ir, op))
}

impl Applied {
    /// Where a sum has each result of a delinearization times its stride, takes the index itself.
    pub(super) fn rejoin_delinearized(mut self, ir: &Ir) -> Self {
        if self.operands.len() >= MAX_SIZE as usize {
            return self;
        }
        let sources =
            self.operands.iter().filter_map(|operand| ir.cast::<DelinearizeIndexOp>(operand.defining_op(ir)?));
        for source in sources.collect::<Vec<_>>() {
            self = self.with_index_of(ir, source).unwrap_or(self);
        }
        self
    }

    fn with_index_of(&self, ir: &Ir, source: DelinearizeIndexOp) -> Option<Self> {
        let (results, index) = (source.multi_index(ir), source.linear_index(ir));
        if !source.dynamic_basis(ir).is_empty() || index.defining_op(ir) == Some(*source) {
            return None;
        }
        let (dims, symbols) = (self.map.dims(ir), self.map.symbols(ir));
        let input_for = |value: &Value| {
            let position = self.operands.iter().position(|operand| operand == value)? as u32;
            Some(position.checked_sub(dims).map_or(AffineInput::Dim(position), AffineInput::Symbol))
        };
        let sizes = inner_sizes(source.static_basis(ir), results.len());
        let term = |(at, result)| {
            Some((Expr::new(ir, AffineExpr::input(ir, input_for(result)?)) * product(&sizes[at..])?).finish())
        };
        let terms: Vec<AffineExpr> = results.iter().enumerate().map(term).collect::<Option<_>>()?;

        let mut operands = self.operands.clone();
        let is_symbol = terms.iter().all(|term| term.is_symbolic(ir));
        operands.insert(if is_symbol { operands.len() } else { dims as usize }, index);
        let whole = if is_symbol { AffineExpr::symbol(ir, symbols) } else { AffineExpr::dim(ir, dims) };
        let old = self.map.results(ir);
        let rejoin =
            |&it: &AffineExpr| if it.tree_size(ir) < MAX_SIZE { replace_terms(ir, it, &terms, whole) } else { it };
        let new = Some(old.iter().map(rejoin).collect::<Vec<_>>()).filter(|new| new != old)?;
        Some(Self {
            map: AffineMap::new(ir, dims + u32::from(!is_symbol), symbols + u32::from(is_symbol), &new),
            operands,
        })
    }
}

/// `expr`, with `whole` in place of `terms` in each sum that has them all.
fn replace_terms(ir: &Ir, expr: AffineExpr, terms: &[AffineExpr], whole: AffineExpr) -> AffineExpr {
    let AffineExprKind::Binary(op, left, right) = expr.kind(ir) else { return expr };
    let (mut summands, mut pending) = (Vec::new(), vec![expr]);
    while let Some(part) = pending.pop() {
        match part.kind(ir) {
            AffineExprKind::Binary(AffineBinaryOp::Add, left, right) => pending.extend([right, left]),
            _ => summands.push(part),
        }
    }
    if terms.len() > 1 && terms.iter().all(|term| summands.contains(term)) {
        let mut missing: HashSet<_> = terms.iter().collect();
        summands.retain(|summand| !missing.remove(summand));
        return summands.into_iter().fold(Expr::new(ir, whole), |sum, summand| sum + summand).finish();
    }
    let [new_left, new_right] = [left, right].map(|part| replace_terms(ir, part, terms, whole));
    if (new_left, new_right) == (left, right) { expr } else { AffineExpr::binary(ir, op, new_left, new_right) }
}
