//! The little expressions inside a spec's strings: `MemRefOf<F32>`, `element_type(x)`, `[1, 2]`.

use crate::support::{Mistakes, Span, Text};

/// How deep brackets may nest in one string.
pub(crate) const MAX_NESTING: usize = 32;

#[derive(Clone)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    /// All of it, as written.
    pub(crate) text: Text,
}

#[derive(Clone)]
pub(crate) enum ExprKind {
    /// `I32`, `arith.addi`, or with arguments `AnyTypeOf<I32, I64>`.
    Name(Text, Vec<Expr>),
    /// `same_type(a, b)`
    Call(Text, Vec<Expr>),
    /// `[a, b]`
    List(Vec<Expr>),
    /// `a | b`
    Union(Vec<Expr>),
    Int(i128),
    Float(f64),
    Str(String),
}

impl Expr {
    pub(crate) fn parse(text: &Text, mistakes: &mut Mistakes) -> Option<Self> {
        let mut scanner = Scanner::new(text, mistakes);
        let expr = scanner.expr()?;
        scanner.end().map(|()| expr)
    }

    pub(crate) fn span(&self) -> &Span {
        self.text.span()
    }

    /// The name, if that is all there is.
    pub(crate) fn as_word(&self) -> Option<&Text> {
        match &self.kind {
            ExprKind::Name(name, args) if args.is_empty() => Some(name),
            _ => None,
        }
    }

    /// Its value where a float is expected. Elsewhere `inf` and `nan` may be cases of an enum.
    pub(crate) fn as_float(&self) -> Option<f64> {
        match (&self.kind, &*self.text) {
            (ExprKind::Float(value), _) => Some(*value),
            (ExprKind::Int(value), _) => Some(*value as f64),
            (_, "inf") => Some(f64::INFINITY),
            (_, "nan") => Some(f64::NAN),
            _ => None,
        }
    }

    /// The arguments, if this is `name<...>`.
    pub(crate) fn arguments_of(&self, name: &str) -> Option<&[Expr]> {
        match &self.kind {
            ExprKind::Name(found, args) if **found == *name => Some(args),
            _ => None,
        }
    }

    /// The items of a list, or else just this.
    pub(crate) fn items(&self) -> &[Expr] {
        match &self.kind {
            ExprKind::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }
}

/// The rank, if `text` starts with one of ODS's names `0DTensorOf`, `1DTensorOf` and so on.
pub(crate) fn rank_of_ods_tensor(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (after.len() < text.len() && after.starts_with("DTensorOf")).then(|| &text[..text.len() - after.len()])
}

pub(crate) struct Scanner<'a> {
    text: &'a Text,
    position: usize,
    depth: usize,
    mistakes: &'a mut Mistakes,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a Text, mistakes: &'a mut Mistakes) -> Self {
        Self { text, position: 0, depth: 0, mistakes }
    }

    pub(crate) fn rest(&mut self) -> &'a str {
        let rest = self.text[self.position..].trim_start();
        self.position = self.text.len() - rest.len();
        rest
    }

    pub(crate) fn position(&mut self) -> usize {
        self.rest();
        self.position
    }

    /// What was read since `start`, without the white space after it.
    pub(crate) fn since(&self, start: usize) -> Text {
        self.text.slice(start..start + self.text[start..self.position].trim_end().len())
    }

    /// Runs `read` from here, and then goes back and forgets the mistakes.
    pub(crate) fn peek<T>(&self, read: impl FnOnce(&mut Scanner<'_>) -> Option<T>) -> Option<T> {
        read(&mut Scanner { mistakes: &mut Mistakes::default(), ..*self })
    }

    /// Runs `read` from here. If that fails, it goes back, and forgets the mistakes.
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Scanner<'_>) -> Option<T>) -> Option<T> {
        let mut ahead = Scanner { mistakes: &mut Mistakes::default(), ..*self };
        let found = read(&mut ahead)?;
        self.position = ahead.position;
        Some(found)
    }

    pub(crate) fn refuse<T>(&mut self, at: &Text, message: impl Into<String>) -> Option<T> {
        self.mistakes.refuse(at.span(), message)
    }

    pub(crate) fn eat_str(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.position += if found { text.len() } else { 0 };
        found
    }

    pub(crate) fn expected<T>(&mut self, what: &str) -> Option<T> {
        let width = self.rest().chars().next().map_or(0, char::len_utf8);
        self.mistakes.add(&self.text.span_of(self.position..self.position + width), format!("expected {what}"));
        None
    }

    pub(crate) fn eat(&mut self, punctuation: char) -> bool {
        self.eat_str(punctuation.encode_utf8(&mut [0; 4]))
    }

    pub(crate) fn expect(&mut self, punctuation: char) -> Option<()> {
        if self.eat(punctuation) { Some(()) } else { self.expected(&format!("`{punctuation}`")) }
    }

    pub(crate) fn end(&mut self) -> Option<()> {
        if self.rest().is_empty() { Some(()) } else { self.expected("the end of the string") }
    }

    pub(crate) fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> Text {
        let rest = self.rest();
        let start = self.position;
        self.position += rest.find(|c| !accepts(c)).unwrap_or(rest.len());
        self.text.slice(start..self.position)
    }

    pub(crate) fn name(&mut self) -> Option<Text> {
        if !self.rest().starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return self.expected("a name");
        }
        Some(self.take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$')))
    }

    pub(crate) fn expr(&mut self) -> Option<Expr> {
        let (start, mut parts) = (self.position(), vec![self.term()?]);
        while self.eat('|') {
            parts.push(self.term()?);
        }
        if parts.len() == 1 {
            parts.pop()
        } else {
            Some(Expr { kind: ExprKind::Union(parts), text: self.since(start) })
        }
    }

    pub(crate) fn term(&mut self) -> Option<Expr> {
        let first = self.rest().chars().next();
        let start = self.position;
        // No such name is declared, but it is read as one so that the error can say what to write.
        let is_ranked = rank_of_ods_tensor(self.rest()).is_some();
        let kind = match first {
            Some('[') => ExprKind::List(self.bracketed(']')?),
            Some(quote @ ('"' | '\'')) => self.string(quote)?,
            Some('-' | '+' | '0'..='9') if !is_ranked => self.number()?,
            _ => {
                let name = if is_ranked { self.take_while(|c| c.is_ascii_alphanumeric()) } else { self.name()? };
                match self.rest().chars().next() {
                    Some('<') => ExprKind::Name(name, self.bracketed('>')?),
                    Some('(') => ExprKind::Call(name, self.bracketed(')')?),
                    _ => ExprKind::Name(name, Vec::new()),
                }
            }
        };
        Some(Expr { kind, text: self.since(start) })
    }

    fn bracketed(&mut self, close: char) -> Option<Vec<Expr>> {
        if self.depth == MAX_NESTING {
            return self.expected(&format!("at most {MAX_NESTING} levels of brackets"));
        }
        self.position += 1;
        self.depth += 1;
        let items = self.items_before(close, &|scanner| scanner.expr());
        self.depth -= 1;
        items
    }

    /// Reads items with commas between them, and then `close`.
    pub(crate) fn items_before<T>(&mut self, close: char, item: &dyn Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(',') && !self.rest().starts_with(close) {
                return self.expected(&format!("`,` or `{close}`"));
            }
        }
        Some(items)
    }

    /// A backslash makes the next character plain.
    fn string(&mut self, quote: char) -> Option<ExprKind> {
        let mut value = String::new();
        let mut characters = self.rest().char_indices().skip(1);
        while let Some((offset, character)) = characters.next() {
            if character == quote {
                self.position += offset + 1;
                return Some(ExprKind::Str(value));
            }
            value.extend(if character == '\\' { characters.next().map(|next| next.1) } else { Some(character) });
        }
        self.position = self.text.len();
        self.expected(&format!("a closing `{quote}`"))
    }

    /// Any number of TOML. With no sign, `inf` and `nan` are read as names.
    fn number(&mut self) -> Option<ExprKind> {
        let text = self.take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '+' | '.' | '_'));
        let digits = text.replace('_', "");
        let (sign, magnitude) = digits.split_at(usize::from(digits.starts_with(['-', '+'])));
        let (radix, magnitude) = match magnitude.split_at_checked(2) {
            Some(("0x", rest)) => (16, rest),
            Some(("0o", rest)) => (8, rest),
            Some(("0b", rest)) => (2, rest),
            _ => (10, magnitude),
        };
        let is_a_word = ["inf", "nan"].contains(&magnitude);
        let float = || digits.parse().ok().filter(|value: &f64| value.is_finite() || is_a_word).map(ExprKind::Float);
        let integer = i128::from_str_radix(&format!("{sign}{magnitude}"), radix).ok().map(ExprKind::Int);
        integer.or_else(float).or_else(|| self.refuse(&text, format!("`{text}` is not a number")))
    }
}
