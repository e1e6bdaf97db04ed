//! Affine maps and integer sets, and subscripts such as `[%i + symbol(%n)]`.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::{Delimiter, Mark, OpParser, Operand, Parser, Token};
use crate::context::affine::AffineBinaryOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::context::affine::AffineExpr;
use crate::prelude::builtin::{AffineMap, IntegerSet};
use crate::support::diagnostic::Result;
use crate::text::limits;

/// An identifier, or a value's name and its result number.
type Name<'a> = (&'a [u8], u32);

/// The inputs that are searched one by one. Any more are hashed.
const FEW: usize = 8;

/// The dimensions and symbols of one map or set.
#[derive(Default)]
struct Inputs<'a> {
    /// Whether they are SSA values, each of which is declared by its first use.
    are_values: bool,
    dims: SmallVec<[(Name<'a>, Mark); 4]>,
    symbols: SmallVec<[(Name<'a>, Mark); 4]>,
    first: SmallVec<[(Name<'a>, AffineExpr); FEW]>,
    others: Option<HashMap<Name<'a>, AffineExpr>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Dim,
    Symbol,
}

impl<'a> Inputs<'a> {
    fn get(&self, name: Name<'a>) -> Option<AffineExpr> {
        let found = self.first.iter().find(|input| input.0 == name).map(|input| input.1);
        found.or_else(|| self.others.as_ref()?.get(&name).copied())
    }

    fn declare(&mut self, parser: &Parser<'_>, role: Role, name: Name<'a>, mark: Mark) -> AffineExpr {
        let (list, make): (_, fn(_, _) -> _) = match role {
            Role::Dim => (&mut self.dims, AffineExpr::dim),
            Role::Symbol => (&mut self.symbols, AffineExpr::symbol),
        };
        let expr = make(parser.cx, list.len() as u32);
        list.push((name, mark));
        if self.first.len() < FEW {
            self.first.push((name, expr));
        } else {
            self.others.get_or_insert_default().insert(name, expr);
        }
        expr
    }

    fn counts(&self) -> (u32, u32) {
        (self.dims.len() as u32, self.symbols.len() as u32)
    }
}

impl<'a> Parser<'a> {
    /// Reads `(i)[n] -> (i + n)`.
    pub fn affine_map(&mut self) -> Result<AffineMap> {
        let (start, mut inputs) = (self.mark(), self.affine_inputs()?);
        if self.at(":") {
            return Err(self.refuse_at(start, "expected AffineMap, but got IntegerSet"));
        }
        self.expect_with("->", "or ':'")?;
        self.affine_results(&mut inputs, Delimiter::Paren, "in affine map range")
    }

    /// Reads `(i)[n] : (i - n >= 0)`.
    pub fn integer_set(&mut self) -> Result<IntegerSet> {
        let (start, mut inputs) = (self.mark(), self.affine_inputs()?);
        if self.at("->") {
            return Err(self.refuse_at(start, "expected IntegerSet, but got AffineMap"));
        }
        if !self.eat(":") {
            return Err(self.missing("expected '->' or ':'"));
        }
        let (mut constraints, mut equalities) = (Vec::new(), Vec::new());
        self.each(Delimiter::Paren, "in integer set constraint list", |parser| {
            let (constraint, is_equality) = parser.affine_constraint(&mut inputs)?;
            constraints.push(constraint);
            equalities.push(is_equality.into());
            Ok(())
        })?;
        if constraints.is_empty() {
            (constraints, equalities) = (vec![AffineExpr::constant(self.cx, 0)], vec![1]);
        }
        let (dims, symbols) = inputs.counts();
        IntegerSet::try_new(self.cx, dims, symbols, &constraints, &equalities)
    }

    fn affine_inputs(&mut self) -> Result<Inputs<'a>> {
        let mut inputs = Inputs::default();
        self.each(Delimiter::Paren, "in dimensional identifier list", |parser| {
            parser.affine_input(&mut inputs, Role::Dim)
        })?;
        if self.at("[") {
            self.each(Delimiter::Square, "in symbol list", |parser| parser.affine_input(&mut inputs, Role::Symbol))?;
        }
        Ok(inputs)
    }

    fn affine_input(&mut self, inputs: &mut Inputs<'a>, role: Role) -> Result<()> {
        let word = self.word();
        if word.is_empty() {
            return Err(self.missing("expected bare identifier"));
        }
        if inputs.get((word, 0)).is_some() {
            return Err(self.refuse(format_args!("redefinition of identifier '{}'", String::from_utf8_lossy(word))));
        }
        inputs.declare(self, role, (word, 0), self.mark());
        self.advance(word.len());
        Ok(())
    }

    fn affine_results(&mut self, inputs: &mut Inputs<'a>, delimiter: Delimiter, place: &str) -> Result<AffineMap> {
        let mut results = SmallVec::<[AffineExpr; 8]>::new();
        self.each(delimiter, place, |parser| parser.affine_sum(inputs, 0).map(|result| results.push(result)))?;
        let (dims, symbols) = inputs.counts();
        AffineMap::try_new(self.cx, dims, symbols, &results)
    }

    /// The expression that is compared with zero, and whether it must equal zero.
    fn affine_constraint(&mut self, inputs: &mut Inputs<'a>) -> Result<(AffineExpr, bool)> {
        let left = self.affine_sum(inputs, 0)?;
        let relation = ["=", ">", "<"].into_iter().find(|relation| self.eat(relation));
        let Some(relation) = relation.filter(|_| self.eat("=")) else {
            return Err(self.refuse("expected '== affine-expr' or '>= affine-expr' at end of affine constraint"));
        };
        let right = self.affine_sum(inputs, 0)?;
        let (greater, lesser) = if relation == "<" { (right, left) } else { (left, right) };
        Ok((AffineExpr::binary(self.cx, Add, greater, lesser.negate(self.cx)), relation == "="))
    }

    fn affine_sum(&mut self, inputs: &mut Inputs<'a>, depth: u32) -> Result<AffineExpr> {
        let mut sum = self.affine_product(inputs, depth, false)?;
        loop {
            let mark = self.mark();
            let term = if self.eat("+") {
                self.affine_product(inputs, depth, true)?
            } else if self.eat("-") {
                self.affine_product(inputs, depth, true)?.negate(self.cx)
            } else {
                return Ok(sum);
            };
            sum = self.affine_binary(mark, Add, sum, term)?;
        }
    }

    fn affine_product(&mut self, inputs: &mut Inputs<'a>, depth: u32, follows_operator: bool) -> Result<AffineExpr> {
        let mut product = self.affine_operand(inputs, depth, follows_operator)?;
        loop {
            let mark = self.mark();
            let op = match self.byte() {
                b'*' => Mul,
                b'm' => Mod,
                b'f' => FloorDiv,
                b'c' => CeilDiv,
                _ => return Ok(product),
            };
            if !self.eat(op.spelling()) {
                return Ok(product);
            }
            let right = self.affine_operand(inputs, depth, true)?;
            product = self.affine_binary(mark, op, product, right)?;
        }
    }

    fn affine_binary(&self, mark: Mark, op: AffineBinaryOp, left: AffineExpr, right: AffineExpr) -> Result<AffineExpr> {
        if op != Add && !right.is_symbolic(self.cx) && (op != Mul || !left.is_symbolic(self.cx)) {
            let operand = match op {
                Mul => "at least one of the multiply operands".to_owned(),
                _ => format!("right operand of {}", op.spelling()),
            };
            let message = format!("non-affine expression: {operand} has to be either a constant or symbolic");
            return Err(self.refuse_at(mark, message));
        }
        let expr = AffineExpr::binary(self.cx, op, left, right);
        self.check_affine_depth(mark, expr.depth(self.cx)).map(|()| expr)
    }

    fn check_affine_depth(&self, mark: Mark, depth: u32) -> Result<()> {
        if depth > limits::AFFINE_DEPTH {
            return Err(self.too_deep(mark, "affine expressions", limits::AFFINE_DEPTH));
        }
        Ok(())
    }

    fn affine_operand(&mut self, inputs: &mut Inputs<'a>, depth: u32, follows_operator: bool) -> Result<AffineExpr> {
        self.check_affine_depth(self.mark(), depth)?;
        if self.eat("-") {
            return Ok(self.affine_operand(inputs, depth + 1, follows_operator)?.negate(self.cx));
        }
        if !self.eat("(") {
            return self.affine_leaf(inputs, follows_operator);
        }
        if self.at(")") {
            return Err(self.refuse("no expression inside parentheses"));
        }
        let inner = self.affine_sum(inputs, depth + 1)?;
        self.expect(")").map(|()| inner)
    }

    fn affine_leaf(&mut self, inputs: &mut Inputs<'a>, follows_operator: bool) -> Result<AffineExpr> {
        match self.peek() {
            Token::Value => self.affine_value(inputs, Role::Dim),
            Token::Keyword if inputs.are_values && self.eat("symbol") => {
                self.expect_with("(", "at start of SSA symbol")?;
                let symbol = self.affine_value(inputs, Role::Symbol)?;
                self.expect_with(")", "at end of SSA symbol").map(|()| symbol)
            }
            Token::Keyword => {
                let word = self.word();
                let input = inputs.get((word, 0)).ok_or_else(|| self.missing("use of undeclared identifier"))?;
                self.advance(word.len());
                Ok(input)
            }
            Token::Integer => {
                let value = self.optional_unsigned().ok_or_else(|| self.refuse("constant too large for index"))?;
                Ok(AffineExpr::constant(self.cx, value))
            }
            _ if follows_operator => Err(self.refuse("missing right operand of binary operator")),
            _ if self.at("+") || self.at("*") => Err(self.refuse("missing left operand of binary operator")),
            _ => Err(self.refuse("expected affine expression")),
        }
    }

    fn affine_value(&mut self, inputs: &mut Inputs<'a>, role: Role) -> Result<AffineExpr> {
        if !inputs.are_values {
            return Err(self.missing("unexpected ssa identifier"));
        }
        if self.peek() != Token::Value {
            return Err(self.missing("expected ssa identifier"));
        }
        let (mark, spelling) = (self.mark(), self.peek_sigil_name()?);
        self.advance(spelling.len());
        let name = (spelling, self.result_number()?);
        Ok(inputs.get(name).unwrap_or_else(|| inputs.declare(self, role, name, mark)))
    }
}

impl<'a> OpParser<'a> {
    /// Reads affine expressions of values, such as `[%i + 1, symbol(%n)]`. Gives them as a map,
    /// and its operands: the dimensions, then the symbols.
    pub fn affine_subscripts(&mut self, delimiter: Delimiter) -> Result<(AffineMap, Vec<Operand>)> {
        let mut inputs = Inputs { are_values: true, ..Inputs::default() };
        let map = self.parser.affine_results(&mut inputs, delimiter, "in affine map")?;
        Ok((map, self.input_operands(&inputs)))
    }

    /// As [`affine_subscripts`](Self::affine_subscripts), for one expression with no brackets.
    pub fn affine_subscript(&mut self) -> Result<(AffineMap, Vec<Operand>)> {
        let mut inputs = Inputs { are_values: true, ..Inputs::default() };
        let expr = self.parser.affine_sum(&mut inputs, 0)?;
        let (dims, symbols) = inputs.counts();
        Ok((AffineMap::try_new(self.ir, dims, symbols, &[expr])?, self.input_operands(&inputs)))
    }

    fn input_operands(&mut self, inputs: &Inputs<'a>) -> Vec<Operand> {
        let mut operands = Vec::with_capacity(inputs.dims.len() + inputs.symbols.len());
        for &((spelling, number), mark) in [&inputs.dims, &inputs.symbols].into_iter().flatten() {
            let name = self.values.name(&self.parser.text[mark.0..], spelling.len());
            operands.push(Operand { name, number, mark });
        }
        operands
    }
}
