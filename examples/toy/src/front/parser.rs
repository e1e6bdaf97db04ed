//! A recursive-descent parser. The grammar is in `README.md`.

use tomlir::{Context, Location, Result};

use super::ast::{Expr, ExprKind, Function, Name, Shape, Statement};
use super::lexer::{Kind, Token};
use super::{MAX_DEPTH, MAX_RANK, error};

/// The binary operators, from the loosest to the tightest.
const OPERATORS: &[&[(&str, ExprKind<'_>)]] =
    &[&[("+", ExprKind::Add), ("-", ExprKind::Sub)], &[("*", ExprKind::Mul), ("@", ExprKind::Matmul)]];

pub(super) fn parse<'s>(cx: &Context, tokens: &[Token<'s>]) -> Result<Vec<Function<'s>>> {
    let (mut parser, mut functions) = (Parser { cx, tokens, depth: 0 }, Vec::new());
    while parser.peek().kind != Kind::End {
        functions.push(parser.function()?);
    }
    Ok(functions)
}

struct Parser<'a, 's> {
    cx: &'a Context,
    /// Those that are left. The last one, the end, is never taken.
    tokens: &'a [Token<'s>],
    /// How many expressions are open.
    depth: usize,
}

impl<'s> Parser<'_, 's> {
    fn function(&mut self) -> Result<Function<'s>> {
        let is_public = self.eat("pub");
        self.expect("fn")?;
        let name = self.name()?;
        let parameters = self.list("(", ")", |parser| {
            let name = parser.name()?;
            let shape = if is_public { parser.expect(":").and_then(|()| parser.shape()).map(Some)? } else { None };
            Ok((name, shape))
        })?;
        let result_shape = if is_public && self.eat("->") { Some(self.shape()?) } else { None };
        self.expect("{")?;
        let mut body = Vec::new();
        while !["return", "}"].contains(&self.peek().text) {
            body.push(self.statement()?);
            self.expect(";")?;
        }
        let returned = match self.peek() {
            Token { text: "return", location, .. } if is_public && result_shape.is_none() => {
                return error(self.cx, location, "a `pub fn` that returns must declare a shape, as in `-> [2, 3]`");
            }
            Token { text: "}", .. } if result_shape.is_none() => None,
            _ => {
                self.expect("return")?;
                let value = self.expression()?;
                self.expect(";").map(|()| Some(value))?
            }
        };
        self.expect("}")?;
        Ok(Function { name, is_public, parameters, result_shape, body, returned })
    }

    fn shape(&mut self) -> Result<Shape> {
        let (location, sizes) = (self.peek().location, self.list("[", "]", Self::number)?);
        if sizes.len() > MAX_RANK {
            return error(self.cx, location, format_args!("an array may have at most {MAX_RANK} dimensions"));
        }
        Ok(sizes)
    }

    fn statement(&mut self) -> Result<Statement<'s>> {
        let first = self.peek();
        if self.eat("let") {
            let name = self.name()?;
            self.expect("=")?;
            Ok(Statement::Let(name, self.expression()?))
        } else if self.eat("print") {
            Ok(Statement::Print(first.location, self.expression()?))
        } else if first.kind == Kind::Name {
            Ok(Statement::Call(self.name()?, self.list("(", ")", Self::expression)?))
        } else {
            self.expected("a statement")
        }
    }

    fn expression(&mut self) -> Result<Expr<'s>> {
        self.binary(OPERATORS)
    }

    fn binary(&mut self, levels: &[&[(&str, ExprKind<'s>)]]) -> Result<Expr<'s>> {
        let Some((operators, tighter)) = levels.split_first() else { return self.unary() };
        let mut left = self.binary(tighter)?;
        while let Some(&(_, kind)) = operators.iter().find(|(text, _)| *text == self.peek().text) {
            let (location, right) = (self.take().location, self.binary(tighter)?);
            left = self.node(kind, location, vec![left, right])?;
        }
        Ok(left)
    }

    /// Each way to nest an expression leads through here.
    fn unary(&mut self) -> Result<Expr<'s>> {
        let location = self.peek().location;
        self.depth += 1;
        self.check_depth(self.depth, location)?;
        let mut expr = if self.eat("-") {
            let (zero, negated) = (self.node(ExprKind::Number(0), location, Vec::new())?, self.unary()?);
            self.node(ExprKind::Sub, location, vec![zero, negated])?
        } else {
            self.primary()?
        };
        while self.peek().text == "'" {
            let location = self.take().location;
            expr = self.node(ExprKind::Transpose, location, vec![expr])?;
        }
        self.depth -= 1;
        Ok(expr)
    }

    fn primary(&mut self) -> Result<Expr<'s>> {
        let first = self.peek();
        let (kind, operands) = match (first.kind, first.text) {
            (_, "(") => return self.parenthesized(Self::expression),
            (_, "[") => (ExprKind::Stack, self.list("[", "]", Self::expression)?),
            _ if self.eat("range") => (ExprKind::Range(self.parenthesized(Self::number)?), Vec::new()),
            _ if self.eat("sum") => (ExprKind::Sum, vec![self.parenthesized(Self::expression)?]),
            (Kind::Number, _) => (ExprKind::Number(self.number()?), Vec::new()),
            (Kind::Name, _) => match (self.name()?, self.peek().text) {
                (name, "(") => (ExprKind::Call(name), self.list("(", ")", Self::expression)?),
                (name, _) => (ExprKind::Variable(name), Vec::new()),
            },
            _ => return self.expected("an expression"),
        };
        self.node(kind, first.location, operands)
    }

    fn node(&self, kind: ExprKind<'s>, location: Location, operands: Vec<Expr<'s>>) -> Result<Expr<'s>> {
        let depth = 1 + operands.iter().map(|operand| operand.depth).max().unwrap_or(0);
        self.check_depth(depth, location)?;
        Ok(Expr { kind, operands, location, depth })
    }

    fn check_depth(&self, depth: usize, location: Location) -> Result<()> {
        if depth > MAX_DEPTH {
            return error(self.cx, location, format_args!("an expression may have at most {MAX_DEPTH} levels"));
        }
        Ok(())
    }

    fn name(&mut self) -> Result<Name<'s>> {
        if self.peek().kind != Kind::Name {
            return self.expected("a name");
        }
        let Token { text, location, .. } = self.take();
        Ok(Name { text, location })
    }

    fn number(&mut self) -> Result<i64> {
        if self.peek().kind != Kind::Number {
            return self.expected("a number");
        }
        let Token { text, location, .. } = self.take();
        text.parse().or_else(|_| error(self.cx, location, format_args!("`{text}` is not a number below 2^63")))
    }

    fn parenthesized<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect("(")?;
        let value = inside(self)?;
        self.expect(")").map(|()| value)
    }

    /// Items with commas between them, and perhaps one after the last.
    fn list<T>(&mut self, open: &str, close: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(",") && self.peek().text != close {
                return self.expected(&format!("`,` or `{close}`"));
            }
        }
        Ok(items)
    }

    fn peek(&self) -> Token<'s> {
        self.tokens[0]
    }

    fn take(&mut self) -> Token<'s> {
        *self.tokens.split_off_first().expect("the end is never taken")
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek().text == text;
        if is_next {
            self.take();
        }
        is_next
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        let Token { kind, text, location } = self.peek();
        let found = if kind == Kind::End { "the end of the file".to_owned() } else { format!("`{text}`") };
        error(self.cx, location, format_args!("expected {what}, but found {found}"))
    }
}
