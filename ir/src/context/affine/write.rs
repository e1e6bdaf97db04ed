//! Writing an expression as MLIR does.

use std::fmt::Display;

use smallvec::SmallVec;

use super::AffineBinaryOp::{self, Add, Mul};
use super::{AffineExpr, AffineExprKind, AffineInput, Expr};
use crate::context::Context;
use crate::support::number::Integer;

/// Something still to be written.
#[derive(Clone, Copy)]
enum Fragment {
    Bare(AffineExpr),
    /// In parentheses, unless it is a leaf.
    Operand(AffineExpr),
    Number(i64),
    Operator(&'static str),
    Byte(u8),
}

/// The next fragment is the last.
type Pending = SmallVec<[Fragment; 16]>;

impl AffineExpr {
    /// Its MLIR text, with inputs written as `d0` and `s0`.
    pub fn display(self, cx: &Context) -> impl Display {
        Expr::new(cx, self)
    }

    /// Appends the text of [`display`](Self::display).
    pub(crate) fn write(self, cx: &Context, out: &mut Vec<u8>) {
        self.write_with(cx, out, &mut |input, out| {
            let (letter, position) = match input {
                AffineInput::Dim(position) => (b'd', position),
                AffineInput::Symbol(position) => (b's', position),
            };
            out.push(letter);
            Integer::from(position).write_decimal(out);
        });
    }

    /// Appends the expression's MLIR text, leaving inputs to `write_input`, as a subscript such as
    /// `%i + symbol(%n)` needs.
    pub(crate) fn write_with(
        self,
        cx: &Context,
        out: &mut Vec<u8>,
        write_input: &mut dyn FnMut(AffineInput, &mut Vec<u8>),
    ) {
        let (mut next, mut pending) = (Some(Fragment::Bare(self)), Pending::new());
        while let Some(fragment) = next.take().or_else(|| pending.pop()) {
            match fragment {
                Fragment::Bare(expr) | Fragment::Operand(expr) => match expr.kind(cx) {
                    AffineExprKind::Constant(value) => next = Some(Fragment::Number(value)),
                    AffineExprKind::Input(input) => write_input(input, out),
                    AffineExprKind::Binary(op, left, right) => {
                        if let Fragment::Operand(_) = fragment {
                            out.push(b'(');
                            pending.push(Fragment::Byte(b')'));
                        }
                        next = Some(lay_out(cx, op, left, right, &mut pending));
                    }
                },
                // A literal is read before its sign, and this one's magnitude is too large.
                Fragment::Number(i64::MIN) => out.extend_from_slice(b"(-9223372036854775807 - 1)"),
                Fragment::Number(value) => Integer::from(value).write_decimal(out),
                Fragment::Operator(spelling) => {
                    out.push(b' ');
                    spelling.bytes().for_each(|byte| out.push(byte));
                    out.push(b' ');
                }
                Fragment::Byte(byte) => out.push(byte),
            }
        }
    }
}

/// Gives the first fragment of one operator, and leaves the rest pending. Negative constants and factors
/// turn into minus signs.
fn lay_out(cx: &Context, op: AffineBinaryOp, left: AffineExpr, right: AffineExpr, pending: &mut Pending) -> Fragment {
    use Fragment::{Bare, Byte, Number, Operand, Operator};
    const NEGATABLE: i64 = -i64::MAX;
    let minus = Operator("-");
    let mut fragments = |fragments: &[Fragment]| {
        fragments[1..].iter().rev().for_each(|&fragment| pending.push(fragment));
        fragments[0]
    };
    match (op, right.as_constant(cx), right.with_constant(cx, Mul)) {
        (Add, Some(value @ NEGATABLE..0), _) => fragments(&[Bare(left), minus, Number(-value)]),
        (Add, _, Some((term, -1))) => {
            let is_sum = term.operands_of(cx, Add).is_some();
            fragments(&[Bare(left), minus, if is_sum { Operand(term) } else { Bare(term) }])
        }
        (Add, _, Some((term, factor @ NEGATABLE..0))) => {
            fragments(&[Bare(left), minus, Operand(term), Operator("*"), Number(-factor)])
        }
        (Add, ..) => fragments(&[Bare(left), Operator("+"), Bare(right)]),
        (Mul, Some(-1), _) => fragments(&[Byte(b'-'), Operand(left)]),
        _ => fragments(&[Operand(left), Operator(op.spelling()), Operand(right)]),
    }
}
