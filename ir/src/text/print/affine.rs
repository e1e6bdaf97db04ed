//! Affine maps and integer sets, and subscripts such as `[%i + symbol(%n)]`.

use super::{OpPrinter, Printer};
use crate::context::affine::{AffineExpr, AffineInput};
use crate::graph::Value;
use crate::prelude::builtin::{AffineMap, IntegerSet};

impl Printer<'_> {
    /// Writes `(d0)[s0] -> (d0 + s0)`.
    pub fn affine_map(&mut self, map: AffineMap) {
        let cx = self.cx;
        self.affine_inputs(map.dims(cx), map.symbols(cx));
        self.text(" -> (");
        self.list(map.results(cx), |printer, result| result.write(cx, &mut printer.out));
        self.text(")");
    }

    /// Writes `(d0)[s0] : (d0 - s0 >= 0)`.
    pub fn integer_set(&mut self, set: IntegerSet) {
        let cx = self.cx;
        self.affine_inputs(set.dims(cx), set.symbols(cx));
        self.text(" : (");
        self.list(set.conditions(cx), |printer, (constraint, is_equality)| {
            constraint.write(cx, &mut printer.out);
            printer.text(if is_equality { " == 0" } else { " >= 0" });
        });
        self.text(")");
    }

    fn affine_inputs(&mut self, dims: u32, symbols: u32) {
        self.text("(");
        self.list(0..dims, |printer, position| write!(printer, "d{position}"));
        self.text(")");
        if symbols > 0 {
            self.text("[");
            self.list(0..symbols, |printer, position| write!(printer, "s{position}"));
            self.text("]");
        }
    }
}

impl OpPrinter<'_> {
    /// Writes the results of `map` with commas between them and no brackets, as `%i + 1, symbol(%n)`.
    /// Its `operands` are the dimensions, then the symbols.
    pub fn affine_subscripts(&mut self, map: AffineMap, operands: &[Value]) {
        let ir = self.ir;
        let (dims, symbols) = operands.split_at(operands.len().min(map.dims(ir) as usize));
        self.list(map.results(ir), |printer, &result| printer.affine_subscript(result, dims, symbols));
    }

    /// Writes one expression, with these values for its inputs.
    pub fn affine_subscript(&mut self, expr: AffineExpr, dims: &[Value], symbols: &[Value]) {
        expr.write_with(self.ir, &mut self.printer.out, &mut |input, out| {
            let (before, after) = if let AffineInput::Symbol(_) = input { ("symbol(", ")") } else { ("", "") };
            out.extend(before.bytes());
            match input.select(dims, symbols) {
                Some(value) => self.names.write_use(value, out),
                None => out.extend_from_slice(b"<<MISSING OPERAND>>"),
            }
            out.extend(after.bytes());
        });
    }
}
