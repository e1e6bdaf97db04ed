//! The terms of `match`, `where` and `replace`, before any name is resolved.

use super::{Expr, MAX_NESTING, RuleExpr, Scanner};
use crate::support::{CollectVec, Mistakes, Span, Text};

/// `$binding @ kind.result: Constraint -> types`, where only the kind must be there.
pub(crate) struct Term {
    pub(crate) kind: TermKind,
    pub(crate) binding: Option<Text>,
    pub(crate) result: Option<Text>,
    pub(crate) constraint: Option<Expr>,
    pub(crate) types: Option<Box<Term>>,
    /// All of it, as written.
    pub(crate) text: Text,
}

pub(crate) enum TermKind {
    /// `$x`, with its `$`.
    Variable(Text),
    /// `_`
    Wildcard,
    /// `add($x, flags = none)`
    Call(Text, Vec<Argument>),
    /// `[$x, $y]`
    List(Vec<Term>),
    /// `0`, `"text"`, `eq`, `Index`
    Literal,
    /// `$a + 1`: a rule that is no other kind of term. It is read again from its text.
    Rule,
}

pub(crate) struct Argument {
    pub(crate) name: Option<Text>,
    pub(crate) term: Term,
}

impl Term {
    pub(crate) fn parse(text: &Text, mistakes: &mut Mistakes) -> Option<Self> {
        let mut parser = Parser { scanner: &mut Scanner::new(text, mistakes) };
        let term = parser.term(0)?;
        parser.scanner.end().map(|()| term)
    }

    pub(crate) fn span(&self) -> &Span {
        self.text.span()
    }

    /// Whether it is a literal, or a list of them.
    pub(crate) fn is_literal(&self) -> bool {
        self.items().iter().all(|item| matches!(item.kind, TermKind::Literal))
    }

    /// The items of a list, or else just this.
    pub(crate) fn items(&self) -> &[Term] {
        match &self.kind {
            TermKind::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The arguments, if this is `name(...)`.
    pub(crate) fn arguments_of(&self, name: &str) -> Option<&[Argument]> {
        match &self.kind {
            TermKind::Call(found, arguments) if **found == *name => Some(arguments),
            _ => None,
        }
    }

    /// Every variable that is written in it.
    pub(crate) fn variables(&self) -> Vec<&Text> {
        let inner = match &self.kind {
            TermKind::Variable(name) => vec![name],
            TermKind::Call(_, arguments) => {
                arguments.iter().flat_map(|argument| argument.term.variables()).collect_vec()
            }
            TermKind::List(items) => items.iter().flat_map(Term::variables).collect_vec(),
            TermKind::Wildcard | TermKind::Literal | TermKind::Rule => Vec::new(),
        };
        self.binding.iter().chain(inner).collect_vec()
    }
}

struct Parser<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
}

impl Parser<'_, '_> {
    /// The word that comes next, and the first character after it.
    fn peek_word(&mut self) -> (&str, Option<char>) {
        let rest = self.scanner.rest();
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$');
        let (word, after) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
        (word, after.trim_start().chars().next())
    }

    fn term(&mut self, depth: usize) -> Option<Term> {
        if depth > MAX_NESTING {
            return self.scanner.expected(&format!("at most {MAX_NESTING} levels of brackets"));
        }
        let start = self.scanner.position();
        let mut binding = None;
        if let (word, Some('@')) = self.peek_word()
            && word.starts_with('$')
            && !word.contains('.')
        {
            binding = Some(self.variable()?.0);
            self.scanner.expect('@')?;
        }
        let (kind, result) = self.kind(depth)?;
        let constraint = if self.scanner.eat(':') { Some(self.scanner.expr()?) } else { None };
        let types = if self.scanner.eat_str("->") { Some(Box::new(self.term_or_rule(depth + 1)?)) } else { None };
        Some(Term { kind, binding, result, constraint, types, text: self.scanner.since(start) })
    }

    /// A rule is only tried where a term does not reach to the end of the argument.
    fn term_or_rule(&mut self, depth: usize) -> Option<Term> {
        let is_at_end =
            |scanner: &mut Scanner<'_>| scanner.rest().chars().next().is_none_or(|next| ",)]".contains(next));
        let start = self.scanner.position();
        // The term is read only once, or the time would double with each level.
        let rule_end = self
            .scanner
            .peek(|scanner| RuleExpr::read(scanner).filter(|_| is_at_end(scanner)).map(|_| scanner.position()));
        let Some(end) = rule_end else { return self.term(depth) };
        let term = self.scanner.attempt(|scanner| Parser { scanner }.term(depth).filter(|_| scanner.position() == end));
        term.or_else(|| {
            let text = RuleExpr::read(self.scanner).map(|_| self.scanner.since(start))?;
            Some(Term { kind: TermKind::Rule, binding: None, result: None, constraint: None, types: None, text })
        })
    }

    fn kind(&mut self, depth: usize) -> Option<(TermKind, Option<Text>)> {
        match self.peek_word() {
            (word, _) if word.starts_with('$') => {
                self.variable().map(|(name, result)| (TermKind::Variable(name), result))
            }
            ("_", _) => self.scanner.name().map(|_| (TermKind::Wildcard, None)),
            ("", Some('[')) => Some((TermKind::List(self.list('[', ']', |parser| parser.term(depth + 1))?), None)),
            ("", None | Some(',' | ')' | ']')) => self.scanner.expected("a variable, an op or a value"),
            (_, Some('(')) => {
                let name = self.scanner.name()?;
                let arguments = self.list('(', ')', |parser| parser.argument(depth + 1))?;
                let result = if self.scanner.eat('.') { Some(self.scanner.name()?) } else { None };
                Some((TermKind::Call(name, arguments), result))
            }
            _ => self.scanner.expr().map(|_| (TermKind::Literal, None)),
        }
    }

    /// `$name` or `$name.result`.
    fn variable(&mut self) -> Option<(Text, Option<Text>)> {
        let start = self.scanner.position();
        self.scanner.expect('$')?;
        self.scanner.name()?;
        let whole = self.scanner.since(start);
        Some(match whole.find('.') {
            Some(dot) => (whole.slice(0..dot), Some(whole.slice(dot + 1..whole.len()))),
            None => (whole, None),
        })
    }

    fn argument(&mut self, depth: usize) -> Option<Argument> {
        let mut name = None;
        if self.peek_word().1 == Some('=') {
            name = Some(self.scanner.name()?);
            self.scanner.expect('=')?;
        }
        Some(Argument { name, term: self.term_or_rule(depth)? })
    }

    fn list<T>(&mut self, open: char, close: char, item: impl Fn(&mut Parser<'_, '_>) -> Option<T>) -> Option<Vec<T>> {
        self.scanner.expect(open)?;
        self.scanner.items_before(close, &|scanner| item(&mut Parser { scanner }))
    }
}
