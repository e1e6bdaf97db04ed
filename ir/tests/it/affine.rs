//! Affine expressions, maps and sets. Expected text is what `mlir-opt` 22 prints.

use tomlir::affine::AffineBinaryOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use tomlir::affine::{AffineExpr, AffineExprKind, AffineInput, Expr};
use tomlir::builtin::{AffineMap, IntegerSet};
use tomlir::number::Integer;
use tomlir::{Attribute, Context};

use crate::random::Random;

fn inputs(cx: &Context) -> [Expr<'_>; 4] {
    [Expr::dim(cx, 0), Expr::dim(cx, 1), Expr::symbol(cx, 0), Expr::symbol(cx, 1)]
}

#[test]
fn building_simplifies_as_mlir_does() {
    let cx = &Context::new([]);
    let [d0, d1, s0, s1] = inputs(cx);
    for (built, text) in [
        (4 + s0 + d1, "d1 + s0 + 4"),
        (d1 + d0 - 3, "d0 + d1 - 3"),
        (d0 * 2 - d0 * 5, "d0 * -3"),
        (d0 - (d1 + s0), "d0 - (d1 + s0)"),
        (d0 - d1 * 3, "d0 - d1 * 3"),
        (-(d0 % 2), "-(d0 mod 2)"),
        (s1 * (d0 * 2) * 3, "(d0 * s1) * 6"),
        (d0 - d0.floor_div(s0) * s0, "d0 mod s0"),
        (d1 * 64 + d0 - d0.floor_div(4) * 4, "d1 * 64 + d0 mod 4"),
        ((d0 * 8 + d1 + 4).floor_div(4), "d0 * 2 + d1 floordiv 4 + 1"),
        ((d0 * 6).ceil_div(3), "d0 * 2"),
        ((d0 * 4 + d1 % 8) % 2, "d1 mod 2"),
        (Expr::new(cx, -7).floor_div(2), "-4"),
        (Expr::new(cx, 7) % -2, "7 mod -2"),
        (d0.floor_div(0), "d0 floordiv 0"),
    ] {
        assert_eq!(built.to_string(), text);
    }
}

#[test]
fn flattening_simplifies_as_mlir_does() {
    let cx = &Context::new([]);
    let [d0, d1, s0, s1] = inputs(cx);
    for (built, text) in [
        ((d0 + d1) * 2 - d0 + 1, "d0 + d1 * 2 + 1"),
        ((d0 * 2 + 4).ceil_div(6), "(d0 + 2) ceildiv 3"),
        (d0.floor_div(4) * 4 + d0 % 4, "d0"),
        ((d0 * s0 + s0).floor_div(s0), "d0 + 1"),
        ((d0 + d1 - (d0 + d1) % s1) % s1, "0"),
        (s1 + d0 * s0 + d1, "d0 * s0 + d1 + s1"),
    ] {
        assert_eq!(built.finish().simplify(cx).display(cx).to_string(), text);
    }
}

#[test]
fn constants_never_wrap() {
    let cx = &Context::new([]);
    let [d0, d1, ..] = inputs(cx);
    for (built, text) in [
        (d0 * (1 << 32) * (1 << 32), "(d0 * 4294967296) * 4294967296"),
        (d0 + i64::MAX + 1, "d0 + 9223372036854775807 + 1"),
        (d0 * i64::MAX + d0, "d0 * 9223372036854775807 + d0"),
        (d0 + i64::MIN, "d0 + (-9223372036854775807 - 1)"),
    ] {
        assert_eq!(built.to_string(), text);
    }
    let distributed = (((d0 * (1 << 32)) + d1) * (1 << 32)).finish();
    assert_eq!(distributed.simplify(cx), distributed);
    assert_eq!(distributed.evaluate(cx, &[1, 0], &[]), None);
}

#[test]
fn facts_about_an_expression() {
    let cx = &Context::new([]);
    let [d0, d1, s0, s1] = inputs(cx);
    let facts = |built: Expr| {
        let expr = built.finish();
        (expr.is_symbolic(cx), expr.is_pure_affine(cx), expr.largest_known_divisor(cx))
    };
    assert_eq!(facts(d0 * 6 + s0 * 9), (false, true, 3));
    assert_eq!(facts(s0 * 4 * s1), (true, false, 4));
    assert_eq!(facts((d1 * 4) % 6), (false, true, 2));
    assert_eq!(facts(d0.floor_div(s0)), (false, false, 1));

    let expr = (d1 + s0 * 2).finish();
    assert!(expr.uses(cx, AffineInput::Dim(1)) && !expr.uses(cx, AffineInput::Dim(0)));
    assert_eq!(expr.display(cx).to_string(), "d1 + s0 * 2");
}

/// Builds a random expression, and works out its exact value at `point` with no simplification.
/// The value is `None` if a divisor is not positive.
fn sample(cx: &Context, random: &mut Random, point: &[i64; 4], depth: u32) -> (AffineExpr, Option<Integer>) {
    if depth == 0 {
        let constants = [-4, -1, 0, 1, 2, 2, 3, 4, 4, 6, 8, 12, 1 << 32, i64::MAX, i64::MIN];
        let (index, constant) = (random.below(8) as usize, random.pick(&constants));
        return match inputs(cx).get(index) {
            Some(input) => (input.finish(), Some(point[index].into())),
            None => (AffineExpr::constant(cx, constant), Some(constant.into())),
        };
    }
    let op = random.pick(&[Add, Add, Add, Mul, Mul, Mod, FloorDiv, CeilDiv]);
    let right_depth = if op == Add { random.below(depth) } else { 0 };
    let (left, a) = sample(cx, random, point, depth - 1);
    let (right, b) = sample(cx, random, point, right_depth);
    (AffineExpr::binary(cx, op, left, right), a.zip(b).and_then(|(a, b)| apply(op, a, b)))
}

fn apply(op: AffineBinaryOp, a: Integer, b: Integer) -> Option<Integer> {
    match op {
        Add => Some(a + b),
        Mul => Some(a * b),
        _ if b < Integer::ONE => None,
        Mod => a.checked_floor_rem(&b),
        FloorDiv => a.checked_floor_div(&b),
        CeilDiv => a.checked_ceil_div(&b),
    }
}

/// With all inputs as symbols, since text may not multiply or divide by a dimension.
fn read_back(cx: &Context, expr: AffineExpr) -> AffineExpr {
    let text = format!("affine_map<()[d0, d1, s0, s1] -> ({})>", expr.display(cx));
    let read = Attribute::parse(cx, &text).unwrap().cast::<AffineMap>(cx).unwrap().results(cx)[0];
    read.substitute_with(cx, |input| input.select(&[], &inputs(cx).map(Expr::finish)))
}

#[test]
fn a_sum_on_the_right_of_a_sum_reads_back_regrouped() {
    let cx = &Context::new([]);
    let [d0, d1, s0, _] = inputs(cx);
    let nested = ((d0 + s0) + (s0 - d1)).finish();
    assert_eq!(nested.display(cx).to_string(), "d0 + s0 + -d1 + s0");
    assert_eq!(read_back(cx, nested).display(cx).to_string(), "d0 + s0 - d1 + s0");
}

#[test]
fn simplifying_and_reading_back_never_change_a_value() {
    let (cx, mut random) = (&Context::new([]), Random::new(1));
    let mut evaluated = 0;
    for _ in 0..20_000 {
        let point = [(); 4].map(|()| i64::from(random.below(30)) - 10);
        let (dims, symbols) = point.split_at(2);
        let depth = 1 + random.below(5);
        let (built, Some(expected)) = sample(cx, &mut random, &point, depth) else {
            continue;
        };
        for expr in [built, built.simplify(cx), read_back(cx, built)] {
            let exact = expr.fold(cx, |kind| match kind {
                AffineExprKind::Constant(value) => Some(value.into()),
                AffineExprKind::Input(input) => input.select(dims, symbols).map(Integer::from),
                AffineExprKind::Binary(op, a, b) => apply(op, a?, b?),
            });
            assert_eq!(exact.as_ref(), Some(&expected), "{} at {point:?}", expr.display(cx));
            if let Some(value) = expr.evaluate(cx, dims, symbols) {
                assert_eq!(Integer::from(value), expected);
                evaluated += 1;
            }
        }
    }
    assert!(evaluated > 15_000, "only {evaluated} samples had a value");
}

#[test]
fn long_and_deep_expressions_do_not_overflow_the_stack() {
    let cx = &Context::new([]);
    let ones = &[1; 20_000];
    let sum = (0..20_000).fold(Expr::new(cx, 0), |sum, n| sum + Expr::dim(cx, n) * 4);
    assert_eq!(sum.finish().depth(cx), 3);
    assert_eq!(sum.finish().simplify(cx), sum.finish());
    assert_eq!(sum.floor_div(2).finish().evaluate(cx, ones, &[]), Some(40_000));
    assert!(sum.to_string().ends_with(" + d19999 * 4"));

    let nested = (0..20_000).fold(Expr::dim(cx, 0), |inner, _| (inner + 1).ceil_div(2));
    assert!(nested.to_string().ends_with(" + 1) ceildiv 2"));
    let one = AffineExpr::constant(cx, 1);
    assert_eq!(nested.finish().simplify(cx).substitute(cx, &[one], &[]), one);
}

#[test]
fn shared_parts_are_visited_once() {
    let cx = &Context::new([]);
    let halves = |whole: Expr<'_>| (whole.floor_div(2) + whole.ceil_div(2)).finish();
    let d0 = AffineExpr::dim(cx, 0);
    let doubled = (0..100).fold(d0, |whole, _| halves(Expr::new(cx, whole)));
    assert_eq!(doubled.tree_size(cx), u32::MAX);
    assert_eq!(doubled.simplify(cx).evaluate(cx, &[37], &[]), Some(37));

    let remainders = (0..100).fold(Expr::dim(cx, 0), |inner, n| (inner * 2) % (1_000 - 2 * n));
    assert_eq!(remainders.finish().simplify(cx), remainders.finish());
}

#[test]
fn maps_know_their_shape() {
    let cx = &Context::new([]);
    let [d0, d1, s0, _] = inputs(cx);
    let rotation = AffineMap::from_results(cx, [d1, Expr::dim(cx, 2), d0]);
    assert!(rotation.is_permutation(cx) && !rotation.is_identity(cx));
    let round_trip = rotation.compose(cx, rotation.inverse_permutation(cx).unwrap()).unwrap();
    assert_eq!(round_trip, AffineMap::identity(cx, 3));
    assert!(round_trip.is_identity(cx));
    assert!(!AffineMap::from_results(cx, [d1, d1]).is_permutation(cx));
    assert_eq!(AffineMap::from_results(cx, [s0]), AffineMap::symbol_identity(cx));
    assert_eq!(AffineMap::constant(cx, -3).single_constant(cx), Some(-3));
    assert_eq!(rotation.single_constant(cx), None);
}

#[test]
fn composing_puts_the_outer_symbols_first() {
    let cx = &Context::new([]);
    let [d0, d1, s0, s1] = inputs(cx);
    let outer = AffineMap::from_results(cx, [d0 + d1 * 2 - s0]);
    let inner = AffineMap::from_results(cx, [d0, s0]);
    let composed = outer.compose(cx, inner).unwrap();
    assert_eq!(composed, AffineMap::from_results(cx, [d0 + s1 * 2 - s0]));
    assert_eq!(composed.evaluate(cx, &[1, 10, 100]), Some(vec![191]));
    assert_eq!(composed.evaluate(cx, &[1, 10]), None);
    assert_eq!(outer.compose(cx, outer), None);
}

#[test]
fn sets_hold_the_points_that_meet_every_constraint() {
    let cx = &Context::new([]);
    let [d0, _, s0, _] = inputs(cx);
    let even_below = IntegerSet::new(cx, 1, 1, &[s0 - d0 - 1, d0 % 2].map(Expr::finish), &[0, 1]);
    let members = |set: IntegerSet| -> Vec<i64> { (0..9).filter(|&n| set.contains(cx, &[n, 6]).unwrap()).collect() };
    assert_eq!(members(even_below), [0, 2, 4]);
    assert_eq!(members(even_below.simplify(cx)), [0, 2, 4]);
    let shifted = even_below.compose(cx, AffineMap::from_results(cx, [d0 + 1])).unwrap();
    assert_eq!(members(shifted), [1, 3]);
    assert_eq!(members(IntegerSet::empty(cx, 1, 1)), []);
    assert_eq!(even_below.contains(cx, &[0]), None);
}
