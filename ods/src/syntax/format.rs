//! Reading a format's text into a tree. What its names mean is decided later.

use super::MAX_NESTING;
use crate::support::names::is_mlir_word;
use crate::support::{Mistakes, Span, Text};

/// Lookahead compares pairs of elements, so their number is bounded.
pub(crate) const MAX_ELEMENTS: usize = 1000;
const PUNCTUATION: [&str; 18] =
    ["->", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "-", "*", "|", "..."];

const WITH_ARGUMENTS: [&str; 22] = [
    "type",
    "functional-type",
    "qualified",
    "ref",
    "struct",
    "bracketed-struct",
    "same-or-functional-type",
    "types-or-functional-type",
    "cases",
    "dimensions",
    "dimensions-with-x",
    "sizes",
    "arrow",
    "arrow-list",
    "mixed",
    "keyword",
    "signature",
    "argument",
    "located-argument",
    "arguments",
    "typed-arguments",
    "assignments",
];
const WITHOUT: [&str; 8] =
    ["attr-dict", "attr-dict-with-keyword", "prop-dict", "operands", "results", "regions", "successors", "params"];

/// The name of every built-in directive.
pub(crate) fn directives() -> impl Iterator<Item = &'static str> {
    WITH_ARGUMENTS.into_iter().chain(WITHOUT).chain(["custom", "oilist"])
}

#[derive(Clone)]
pub(crate) struct Element {
    pub(crate) span: Span,
    /// As the format writes it.
    pub(crate) spelling: String,
    pub(crate) kind: ElementKind,
    /// Whether a `^` follows it.
    pub(crate) is_anchor: bool,
}

#[derive(Clone)]
pub(crate) enum ElementKind {
    /// `` `to` ``
    Literal(String),
    White(White),
    /// `$lhs`
    Variable(Text),
    /// `"text"`
    String(String),
    /// `attr-dict`, `type($lhs)`
    Call(Text, Vec<Element>),
    /// `custom<Name>($lhs)`
    Custom(Text, Vec<Element>),
    /// `(a^ b)?`, `(a^ b):(c)?`
    Group(Vec<Element>, Vec<Element>),
    /// ``oilist(`a` $a | `b` $b)``
    Clauses(Vec<Vec<Element>>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum White {
    Nothing,
    Space,
    Newline,
}

impl Element {
    /// How many elements it is, with those in it.
    pub(crate) fn size(&self) -> usize {
        let size = |elements: &Vec<Element>| elements.iter().map(Self::size).sum::<usize>();
        1 + match &self.kind {
            ElementKind::Call(_, arguments) | ElementKind::Custom(_, arguments) => size(arguments),
            ElementKind::Group(then, otherwise) => size(then) + size(otherwise),
            ElementKind::Clauses(clauses) => clauses.iter().map(size).sum(),
            _ => 0,
        }
    }

    /// The lists of elements directly in it.
    pub(crate) fn children_mut(&mut self) -> Vec<&mut Vec<Element>> {
        match &mut self.kind {
            ElementKind::Call(_, arguments) | ElementKind::Custom(_, arguments) => vec![arguments],
            ElementKind::Group(then, otherwise) => vec![then, otherwise],
            ElementKind::Clauses(clauses) => clauses.iter_mut().collect(),
            ElementKind::Literal(_) | ElementKind::White(_) | ElementKind::Variable(_) | ElementKind::String(_) => {
                Vec::new()
            }
        }
    }

    /// The arguments, if it is the directive `name`.
    pub(crate) fn call(&self, name: &str) -> Option<&[Element]> {
        match &self.kind {
            ElementKind::Call(called, arguments) if **called == *name => Some(arguments),
            _ => None,
        }
    }
}

/// `None` after the first mistake, since the rest of the text then has no sure meaning.
pub(crate) fn parse(text: &Text, mistakes: &mut Mistakes) -> Option<Vec<Element>> {
    let mut reader = Reader { text, at: 0, depth: 0, count: 0, mistakes };
    let elements = reader.sequence()?;
    if reader.rest().is_empty() { Some(elements) } else { reader.expected("an element of a format") }
}

struct Reader<'a> {
    text: &'a Text,
    at: usize,
    depth: usize,
    count: usize,
    mistakes: &'a mut Mistakes,
}

impl<'a> Reader<'a> {
    /// What is left, after white space and comments.
    fn rest(&mut self) -> &'a str {
        let mut rest = self.text[self.at..].trim_start();
        while rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, next_line)| next_line.trim_start());
        }
        self.at = self.text.len() - rest.len();
        rest
    }

    fn refuse<T>(&mut self, start: usize, message: impl Into<String>) -> Option<T> {
        self.mistakes.refuse(&self.text.span_of(start..self.at), message)
    }

    fn expected<T>(&mut self, what: &str) -> Option<T> {
        let Some(found) = self.rest().chars().next() else {
            let end = self.text.trim_end().len();
            self.at = end;
            return self.refuse(end, format!("expected {what}, but the format ends"));
        };
        self.at += found.len_utf8();
        self.refuse(self.at - found.len_utf8(), format!("expected {what}, found `{found}`"))
    }

    fn eat(&mut self, punctuation: char) -> bool {
        let is_next = self.rest().starts_with(punctuation);
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, punctuation: char) -> Option<()> {
        if self.eat(punctuation) { Some(()) } else { self.expected(&format!("`{punctuation}`")) }
    }

    fn word(&mut self, what: &str, also: &str) -> Option<Text> {
        let rest = self.rest();
        let len = rest.find(|found: char| !found.is_alphanumeric() && !also.contains(found)).unwrap_or(rest.len());
        if len == 0 {
            return self.expected(what);
        }
        self.at += len;
        Some(self.text.slice(self.at - len..self.at))
    }

    fn sequence(&mut self) -> Option<Vec<Element>> {
        let mut elements = Vec::new();
        while self.rest().starts_with(|next| !")|".contains(next)) {
            elements.push(self.element()?);
        }
        Some(elements)
    }

    fn count_one(&mut self) -> Option<()> {
        self.count += 1;
        if self.count > MAX_ELEMENTS {
            return self.refuse(self.at, format!("a format has at most {MAX_ELEMENTS} elements"));
        }
        Some(())
    }

    fn element(&mut self) -> Option<Element> {
        let (first, start) = (self.rest().chars().next(), self.at);
        if self.depth > MAX_NESTING {
            return self.refuse(start, format!("a format has at most {MAX_NESTING} levels of brackets"));
        }
        self.count_one()?;
        self.depth += 1;
        let kind = match first {
            Some('`') => self.literal()?,
            Some('"') => ElementKind::String(self.string()?),
            Some('$') => {
                self.at += 1;
                ElementKind::Variable(self.word("a name after `$`", "_.")?)
            }
            Some('(') => self.group()?,
            Some(letter) if letter.is_alphabetic() => self.directive()?,
            _ => return self.expected("an element of a format"),
        };
        self.depth -= 1;
        let span = self.text.span_of(start..self.at);
        let end = self.at;
        let is_anchor = self.eat('^');
        if !is_anchor {
            self.at = end;
        }
        Some(Element { span, spelling: self.text[start..end].to_owned(), kind, is_anchor })
    }

    fn literal(&mut self) -> Option<ElementKind> {
        let start = self.at;
        self.at += 1;
        let Some((value, _)) = self.text[self.at..].split_once('`') else {
            return self.refuse(start, "this literal has no closing backtick");
        };
        self.at += value.len() + 1;
        Some(match value {
            "" => ElementKind::White(White::Nothing),
            " " => ElementKind::White(White::Space),
            // TOML's basic strings have already turned `\n` into a line break.
            "\\n" | "\n" => ElementKind::White(White::Newline),
            _ if is_mlir_word(value) || PUNCTUATION.contains(&value) => ElementKind::Literal(value.to_owned()),
            _ => {
                self.mistakes
                    .add(&self.text.span_of(start..self.at), "a literal is one keyword or one punctuation mark")
                    .help(format!("the punctuation marks are {}", PUNCTUATION.join(" ")));
                return None;
            }
        })
    }

    fn string(&mut self) -> Option<String> {
        let start = self.at;
        self.at += 1;
        let (mut value, mut is_escaped) = (String::new(), false);
        for (offset, character) in self.text[self.at..].char_indices() {
            if character == '"' && !is_escaped {
                self.at += offset + 1;
                return Some(value);
            }
            is_escaped = character == '\\' && !is_escaped;
            value.extend((!is_escaped).then_some(character));
        }
        self.refuse(start, "this string has no closing quote")
    }

    fn parenthesised(&mut self) -> Option<Vec<Element>> {
        self.expect('(')?;
        let elements = self.sequence()?;
        self.expect(')').map(|()| elements)
    }

    fn group(&mut self) -> Option<ElementKind> {
        let then = self.parenthesised()?;
        let otherwise = if self.eat(':') { self.parenthesised()? } else { Vec::new() };
        if self.eat('?') {
            Some(ElementKind::Group(then, otherwise))
        } else {
            self.expected("`?` after an optional group")
        }
    }

    fn directive(&mut self) -> Option<ElementKind> {
        let name = self.word("a directive", "_-.")?;
        match &*name {
            "custom" => {
                self.expect('<')?;
                let name = self.word("the directive's name", "_.")?;
                self.expect('>')?;
                Some(ElementKind::Custom(name, self.arguments()?))
            }
            "oilist" => self.separated('|', Self::sequence).map(ElementKind::Clauses),
            word if WITH_ARGUMENTS.contains(&word) => Some(ElementKind::Call(name, self.arguments()?)),
            word if WITHOUT.contains(&word) => Some(ElementKind::Call(name, Vec::new())),
            // Inside a directive, a bare name may be a constraint.
            _ if self.depth > 1 && name.starts_with(char::is_uppercase) => Some(ElementKind::Call(name, Vec::new())),
            _ => {
                self.mistakes
                    .add(name.span(), format!("unknown directive `{name}`"))
                    .help(format!("a keyword is written `` `{name}` ``, and a field `${name}`"))
                    .suggest(&name, directives());
                None
            }
        }
    }

    fn arguments(&mut self) -> Option<Vec<Element>> {
        self.separated(',', Self::element)
    }

    /// `(a, b)`, with `separator` for the comma.
    fn separated<T>(&mut self, separator: char, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.expect('(')?;
        let mut items = Vec::new();
        while !self.eat(')') {
            if !items.is_empty() && !self.eat(separator) {
                return self.expected(&format!("`{separator}` or `)`"));
            }
            // An empty clause has no element to count.
            if self.rest().starts_with(separator) {
                self.count_one()?;
            }
            items.push(item(self)?);
        }
        Some(items)
    }
}
