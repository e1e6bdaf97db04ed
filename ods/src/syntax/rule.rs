//! Reading a rule into a tree, with Python's precedence. What its names mean is decided later.

use super::{Expr, ExprKind, Key, MAX_NESTING, Node, Scanner, field};
use crate::support::{CollectVec, Mistakes, Span, Text};

/// How many operators, names and values a rule may have.
const MAX_SIZE: usize = 1000;
/// How deep its tree may be. `a + b + c` is three deep.
pub(crate) const MAX_DEPTH: usize = 64;

const KEYWORDS: [&str; 7] = ["and", "else", "for", "if", "in", "not", "or"];

#[derive(Clone)]
pub(crate) struct RuleExpr {
    pub(crate) kind: RuleKind,
    /// What the kind applies to.
    pub(crate) operands: Vec<RuleExpr>,
    /// All of it, as written.
    pub(crate) text: Text,
    pub(crate) size: usize,
    pub(crate) depth: usize,
}

#[derive(Clone)]
pub(crate) enum RuleKind {
    Int(i64),
    Str(String),
    /// A field, a parameter, a variable, a case or a constraint. A pattern's variable has its `$`.
    Name(Text),
    /// A constraint with arguments, or the second argument of `is` or `cast`.
    Constraint(Expr),
    /// `operand.name`
    Parameter(Text),
    Call(Text),
    Operator(Operator),
    List,
    /// Of the source, the item and, if there is one, the filter.
    Comprehension(Text),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Operator {
    Not,
    And,
    Or,
    /// Of the condition and the two values.
    If,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
    Index,
    /// Of the list, the start and the end.
    Slice,
}

impl RuleExpr {
    pub(crate) fn parse(text: &Text, mistakes: &mut Mistakes) -> Option<Self> {
        let mut scanner = Scanner::new(text, mistakes);
        let rule = Self::read(&mut scanner)?;
        scanner.end().map(|()| rule)
    }

    /// Reads as far as the rule goes.
    pub(crate) fn read(scanner: &mut Scanner<'_>) -> Option<Self> {
        Parser { scanner, nesting: 0 }.conditional()
    }

    pub(crate) fn span(&self) -> &Span {
        self.text.span()
    }

    /// It and all that is inside it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Self)) {
        visit(self);
        self.operands.iter().for_each(|operand| operand.walk(visit));
    }
}

struct Parser<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    nesting: usize,
}

type Level<'s, 'a> = fn(&mut Parser<'s, 'a>) -> Option<RuleExpr>;

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Reads what looks like a number, and gives its value too if it is an integer.
fn digits(scanner: &mut Scanner<'_>) -> (Text, Option<i128>) {
    let digits = scanner.take_while(|next| is_in_name(next) || next == '.');
    match Expr::parse(&digits, &mut Mistakes::default()).map(|expr| expr.kind) {
        Some(ExprKind::Int(value)) => (digits, Some(value)),
        _ => (digits, None),
    }
}

impl<'s, 'a> Parser<'s, 'a> {
    fn node(&mut self, start: usize, kind: RuleKind, operands: Vec<RuleExpr>) -> Option<RuleExpr> {
        let size = 1 + operands.iter().map(|operand| operand.size).sum::<usize>();
        let depth = 1 + operands.iter().map(|operand| operand.depth).max().unwrap_or(0);
        let text = self.scanner.since(start);
        if size > MAX_SIZE || depth > MAX_DEPTH {
            return self.scanner.refuse(&text, format!("a rule has at most {MAX_SIZE} parts and {MAX_DEPTH} levels"));
        }
        Some(RuleExpr { kind, operands, text, size, depth })
    }

    fn operator(&mut self, start: usize, operator: Operator, operands: Vec<RuleExpr>) -> Option<RuleExpr> {
        self.node(start, RuleKind::Operator(operator), operands)
    }

    /// `token` is a symbol, or a word that no more of a name may follow.
    fn is_next(&mut self, token: &str) -> bool {
        let after = self.scanner.rest().strip_prefix(token);
        after.is_some_and(|after| !(token.starts_with(is_in_name) && after.starts_with(is_in_name)))
    }

    fn eat(&mut self, token: &str) -> bool {
        self.is_next(token) && self.scanner.eat_str(token)
    }

    fn expect(&mut self, token: &str) -> Option<()> {
        if self.eat(token) { Some(()) } else { self.scanner.expected(&format!("`{token}`")) }
    }

    /// Every recursion goes through here.
    fn nested(&mut self, level: Level<'s, 'a>) -> Option<RuleExpr> {
        if self.nesting == MAX_NESTING {
            return self.scanner.expected(&format!("at most {MAX_NESTING} levels of brackets"));
        }
        self.nesting += 1;
        let rule = level(self);
        self.nesting -= 1;
        rule
    }

    fn conditional(&mut self) -> Option<RuleExpr> {
        let (start, then) = (self.scanner.position(), self.disjunction()?);
        if !self.eat("if") {
            return Some(then);
        }
        let condition = self.disjunction()?;
        self.expect("else")?;
        let otherwise = self.nested(Self::conditional)?;
        self.operator(start, Operator::If, vec![condition, then, otherwise])
    }

    fn left_associative(&mut self, operators: &[(&str, Operator)], operand: Level<'s, 'a>) -> Option<RuleExpr> {
        let (start, mut left) = (self.scanner.position(), operand(self)?);
        // In a pattern, `->` may follow a rule.
        while !self.scanner.rest().starts_with("->")
            && let Some(&(_, operator)) = operators.iter().find(|(token, _)| self.eat(token))
        {
            let right = operand(self)?;
            left = self.operator(start, operator, vec![left, right])?;
        }
        Some(left)
    }

    fn disjunction(&mut self) -> Option<RuleExpr> {
        self.left_associative(&[("or", Operator::Or)], |parser| {
            parser.left_associative(&[("and", Operator::And)], Self::negation)
        })
    }

    fn negation(&mut self) -> Option<RuleExpr> {
        let start = self.scanner.position();
        if !self.eat("not") {
            return self.comparison();
        }
        let operand = self.nested(Self::negation)?;
        self.operator(start, Operator::Not, vec![operand])
    }

    /// `a <= b < c` is `a <= b and b < c`.
    fn comparison(&mut self) -> Option<RuleExpr> {
        const OPERATORS: [(&str, Operator); 8] = [
            ("==", Operator::Equal),
            ("!=", Operator::NotEqual),
            ("<=", Operator::LessOrEqual),
            (">=", Operator::GreaterOrEqual),
            ("<", Operator::Less),
            (">", Operator::Greater),
            ("in", Operator::In),
            ("not", Operator::NotIn),
        ];
        let (start, mut left, mut whole) = (self.scanner.position(), self.sum()?, None);
        while let Some(&(_, operator)) = OPERATORS.iter().find(|(token, _)| self.eat(token)) {
            if operator == Operator::NotIn {
                self.expect("in")?;
            }
            let right = self.sum()?;
            let link = self.operator(start, operator, vec![left, right.clone()])?;
            whole = Some(match whole {
                Some(earlier) => self.operator(start, Operator::And, vec![earlier, link])?,
                None => link,
            });
            left = right;
        }
        match self.scanner.rest().get(..2).unwrap_or_default() {
            "&&" => self.scanner.expected("`and`"),
            "||" => self.scanner.expected("`or`"),
            next if next.starts_with('=') => self.scanner.expected("`==`"),
            next if next.starts_with('?') => self.scanner.expected("the form `a if condition else b`"),
            _ if self.is_next("is") => self.scanner.expected("`==`, or the form `is(x, Constraint)`"),
            _ => whole.or(Some(left)),
        }
    }

    fn sum(&mut self) -> Option<RuleExpr> {
        self.left_associative(&[("+", Operator::Add), ("-", Operator::Subtract)], |parser| {
            parser.left_associative(
                &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
                Self::signed,
            )
        })
    }

    fn signed(&mut self) -> Option<RuleExpr> {
        let start = self.scanner.position();
        if !self.eat("-") {
            let rule = self.postfix()?;
            return if self.is_next("//") { self.scanner.expected("`/`, which rounds down") } else { Some(rule) };
        }
        // The least integer has no positive twin to negate.
        let is_least = |scanner: &mut Scanner<'_>| (digits(scanner).1? == -i128::from(i64::MIN)).then_some(());
        if self.scanner.attempt(is_least).is_some() {
            return self.node(start, RuleKind::Int(i64::MIN), Vec::new());
        }
        let operand = self.nested(Self::signed)?;
        self.operator(start, Operator::Negate, vec![operand])
    }

    fn postfix(&mut self) -> Option<RuleExpr> {
        let (start, mut rule) = (self.scanner.position(), self.primary()?);
        loop {
            rule = if self.eat(".") {
                let name = self.name("a parameter's name")?;
                self.node(start, RuleKind::Parameter(name), vec![rule])?
            } else if self.eat("[") {
                self.subscript(start, rule)?
            } else {
                return Some(rule);
            };
        }
    }

    fn subscript(&mut self, start: usize, list: RuleExpr) -> Option<RuleExpr> {
        let bound = |parser: &mut Self, end: char, default| match parser.scanner.rest().starts_with(end) {
            true => parser.node(start, RuleKind::Int(default), Vec::new()),
            false => parser.nested(Self::conditional),
        };
        let mut operands = vec![list, bound(self, ':', 0)?];
        let operator = if self.eat(":") { Operator::Slice } else { Operator::Index };
        if operator == Operator::Slice {
            operands.push(bound(self, ']', i64::MAX)?);
        }
        self.expect("]")?;
        self.operator(start, operator, operands)
    }

    fn name(&mut self, wanted: &str) -> Option<Text> {
        let rest = self.scanner.rest();
        let word = rest.split(|next| !is_in_name(next)).next().unwrap_or_default();
        if word.is_empty() || KEYWORDS.contains(&word) || word.starts_with(|first: char| first.is_ascii_digit()) {
            return self.scanner.expected(wanted);
        }
        Some(self.scanner.take_while(is_in_name))
    }

    fn primary(&mut self) -> Option<RuleExpr> {
        let (start, rest) = (self.scanner.position(), self.scanner.rest());
        let has_arguments = rest.trim_start_matches(is_in_name).starts_with('<');
        let kind = match rest.chars().next() {
            Some('(') => {
                self.eat("(");
                let inner = self.nested(Self::conditional)?;
                return self.expect(")").map(|()| RuleExpr { text: self.scanner.since(start), ..inner });
            }
            Some('[') => return self.list(start),
            Some('!') => return self.scanner.expected("`not`"),
            Some('?') => {
                return self
                    .scanner
                    .expected("a value: a `?` is `not known(size)` in a shape, and `DYNAMIC` in an attribute");
            }
            Some('0'..='9') => self.integer()?,
            Some('"' | '\'') => match self.scanner.term()?.kind {
                ExprKind::Str(text) => RuleKind::Str(text),
                _ => return None,
            },
            Some('A'..='Z') if has_arguments => RuleKind::Constraint(self.scanner.term()?),
            _ => {
                let is_variable = self.eat("$");
                let name = self.name("a name or a value")?;
                if !is_variable && self.eat("(") {
                    return self.call(start, name);
                }
                RuleKind::Name(self.scanner.since(start))
            }
        };
        self.node(start, kind, Vec::new())
    }

    fn integer(&mut self) -> Option<RuleKind> {
        let (text, value) = digits(self.scanner);
        let value = value.and_then(|value| value.try_into().ok()).map(RuleKind::Int);
        value.or_else(|| self.scanner.refuse(&text, "a number in a rule is an integer of 64 bits"))
    }

    fn call(&mut self, start: usize, name: Text) -> Option<RuleExpr> {
        let mut arguments = Vec::new();
        while !self.eat(")") {
            arguments.push(if matches!(&*name, "is" | "cast") && arguments.len() == 1 {
                let (start, constraint) = (self.scanner.position(), self.scanner.expr()?);
                self.node(start, RuleKind::Constraint(constraint), Vec::new())?
            } else {
                self.nested(Self::conditional)?
            });
            if self.scanner.rest().starts_with("for ") {
                return self.scanner.expected(&format!("brackets around the list, as in `{name}([... for x in xs])`"));
            } else if !self.eat(",") && !self.scanner.rest().starts_with(')') {
                return self.scanner.expected("`,` or `)`");
            }
        }
        self.node(start, RuleKind::Call(name), arguments)
    }

    fn list(&mut self, start: usize) -> Option<RuleExpr> {
        self.eat("[");
        let mut items = Vec::new();
        while !self.eat("]") {
            let item = self.nested(Self::conditional)?;
            if items.is_empty() && self.eat("for") {
                return self.comprehension(start, item);
            } else if !self.eat(",") && !self.scanner.rest().starts_with(']') {
                return self.scanner.expected("`,` or `]`");
            }
            items.push(item);
        }
        self.node(start, RuleKind::List, items)
    }

    fn comprehension(&mut self, start: usize, item: RuleExpr) -> Option<RuleExpr> {
        const BY_INDEX: &str = "for two lists, write `for i in range(len(xs))` and index both";
        let wanted = format!("one variable; {BY_INDEX}");
        let variable = self.name(&wanted)?;
        if self.is_next(",") {
            return self.scanner.expected(&wanted);
        }
        self.expect("in")?;
        let mut operands = vec![self.nested(Self::disjunction)?, item];
        if self.eat("if") {
            operands.push(self.nested(Self::disjunction)?);
        }
        if self.is_next("for") {
            return self
                .scanner
                .expected(&format!("`]`, since a list has one `for`; put one list in another, or {BY_INDEX}"));
        }
        self.expect("]")?;
        self.node(start, RuleKind::Comprehension(variable), operands)
    }
}

/// An item of `checks`, before its names are resolved.
pub(crate) struct CheckSource {
    pub(crate) condition: RuleExpr,
    pub(crate) message: Vec<MessageSource>,
    /// The message, as it is written.
    pub(crate) message_text: Option<Text>,
    pub(crate) has_prefix: bool,
}

pub(crate) enum MessageSource {
    Text(String),
    Value(RuleExpr),
    /// `{*list}`
    Items(RuleExpr),
}

impl CheckSource {
    pub(crate) fn all_of(table: &super::Table, mistakes: &mut Mistakes) -> Vec<Self> {
        table.array(Key::Checks).iter().filter_map(|node| Self::read(node, mistakes)).collect_vec()
    }

    fn read(node: &Node, mistakes: &mut Mistakes) -> Option<Self> {
        let (rule, message) = match node {
            Node::Table(table) => (field::required(table, Key::Rule, mistakes)?, table.text(Key::Message)),
            node => (node.as_text()?, None),
        };
        let condition = RuleExpr::parse(rule, mistakes);
        let message_text = message.cloned();
        let message = message.map_or(Some(Vec::new()), |message| read_message(message, mistakes))?;
        let has_prefix = node.as_table().and_then(|table| table.flag(Key::Prefix)).unwrap_or(true);
        Some(Self { condition: condition?, message, message_text, has_prefix })
    }
}

/// `{rule}` stands for a value, `{*rule}` for the items of a list, and `{{` and `}}` for a brace.
fn read_message(message: &Text, mistakes: &mut Mistakes) -> Option<Vec<MessageSource>> {
    let (mut parts, mut at) = (Vec::new(), 0);
    while let Some(brace) = message[at..].find(['{', '}']).map(|offset| at + offset) {
        let rest = &message[brace..];
        if rest.starts_with("{{") || rest.starts_with('}') {
            parts.push(MessageSource::Text(message[at..=brace].to_owned()));
            at = brace + if rest.starts_with("{{") || rest.starts_with("}}") { 2 } else { 1 };
            continue;
        }
        let is_spread = rest.starts_with("{*");
        let start = brace + 1 + usize::from(is_spread);
        let inside = message.slice(start..message.len());
        let mut scanner = Scanner::new(&inside, mistakes);
        let part = if is_spread { MessageSource::Items } else { MessageSource::Value };
        parts.extend([MessageSource::Text(message[at..brace].to_owned()), part(RuleExpr::read(&mut scanner)?)]);
        scanner.expect('}')?;
        at = start + scanner.since(0).len();
    }
    parts.push(MessageSource::Text(message[at..].to_owned()));
    parts.retain(|part| !matches!(part, MessageSource::Text(text) if text.is_empty()));
    Some(parts)
}
