//! Sets of MLIR tokens, by which lookahead tells one part of a format from another.

use std::collections::HashSet;

use crate::support::names::is_mlir_word;
use crate::support::{CollectVec, names};
use crate::tables::{AtomKind, Token};

const ATTRIBUTE_WORDS: [&str; 12] = [
    "true",
    "false",
    "unit",
    "dense",
    "dense_resource",
    "sparse",
    "array",
    "affine_map",
    "affine_set",
    "strided",
    "distinct",
    "loc",
];

fn is_type_keyword(word: &str) -> bool {
    const WORDS: [&str; 7] = ["index", "none", "complex", "tuple", "vector", "tensor", "memref"];
    let width = ["i", "si", "ui"].iter().find_map(|prefix| word.strip_prefix(prefix));
    WORDS.contains(&word)
        || names::is_float_type(word)
        || width.is_some_and(|width| !width.is_empty() && width.bytes().all(|b| b.is_ascii_digit()))
}

impl Token {
    pub(super) fn literal(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }

    fn as_literal(&self) -> Option<&str> {
        if let Self::Literal(text) = self { Some(text) } else { None }
    }

    /// Whether some text is both this and `other`. The parser tells the next op from a part of
    /// this one by looking further, so the end of an op overlaps little.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self == other || self.covers_some_of(other) || other.covers_some_of(self)
    }

    fn covers_some_of(&self, other: &Self) -> bool {
        match (self, other) {
            (_, Self::Custom(_) | Self::OpEnd | Self::End) => false,
            (Self::Anything, _) | (Self::Keyword, Self::TypeKeyword | Self::Type | Self::Attribute) => true,
            (Self::Keyword, Self::Literal(text)) => is_mlir_word(text),
            (Self::TypeKeyword, Self::Literal(text)) => is_type_keyword(text),
            (Self::Number, Self::Literal(text)) => text == "-",
            (Self::OpEnd, Self::Literal(text)) => text == "}",
            (Self::Type, Self::Literal(text)) => text == "(" || is_type_keyword(text),
            (Self::Type, Self::Bang | Self::TypeKeyword) => true,
            (Self::Attribute, Self::Literal(text)) if ATTRIBUTE_WORDS.contains(&text.as_str()) => true,
            (Self::Attribute, Self::Literal(text)) if ["[", "{", "-"].contains(&text.as_str()) => true,
            (Self::Attribute, Self::Hash | Self::String | Self::Symbol | Self::Number) => true,
            (Self::Attribute, _) => Self::Type.overlaps(other),
            _ => false,
        }
    }

    /// Whether a word that is printed right before it would take it in.
    pub(super) fn may_join_a_word(&self) -> bool {
        match self {
            Self::Literal(text) => is_mlir_word(text) || text.starts_with(['-', '.']),
            _ => matches!(self, Self::Keyword | Self::TypeKeyword | Self::Number),
        }
    }

    /// The words for it in a mistake.
    pub(super) fn description(&self) -> String {
        let words = match self {
            Self::Literal(text) => return format!("`{text}`"),
            Self::Keyword => "a keyword",
            Self::Operand => "an operand",
            Self::Successor => "a block",
            Self::String => "a string",
            Self::Symbol => "a symbol",
            Self::Number => "a number",
            Self::Hash | Self::Attribute => "an attribute",
            Self::Bang | Self::TypeKeyword | Self::Type => "a type",
            Self::Custom(_) => "a custom directive",
            Self::OpEnd | Self::End => "nothing",
            Self::Anything => "anything",
        };
        words.to_owned()
    }
}

/// The first token of `these` that overlaps one of `those`.
pub(super) fn common<'a>(these: &'a [Token], those: &[Token]) -> Option<&'a Token> {
    // An enum brings a literal for each of its cases, so literals are not compared in pairs.
    let literals: HashSet<&str> = those.iter().filter_map(Token::as_literal).collect();
    let others = those.iter().filter(|token| token.as_literal().is_none()).collect_vec();
    these.iter().find(|this| match this.as_literal() {
        Some(text) => literals.contains(text) || others.iter().any(|that| this.overlaps(that)),
        None => those.iter().any(|that| this.overlaps(that)),
    })
}

/// `tokens` in order, each once.
pub(super) fn distinct<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Vec<Token> {
    let (mut all, mut literals) = (Vec::new(), HashSet::new());
    for token in tokens {
        if token.as_literal().map_or_else(|| !all.contains(token), |text| literals.insert(text)) {
            all.push(token.clone());
        }
    }
    all
}

/// A piece of text that lookahead takes as a whole.
#[derive(Clone)]
pub(super) struct Atom {
    /// What it starts with when a valid op is printed.
    pub(super) printed: Vec<Token>,
    /// What the parser takes as its start where nothing else could be meant, so that a wrong value
    /// gets the verifier's error.
    pub(super) accepted: Vec<Token>,
    pub(super) kind: AtomKind,
    /// What it would take as a part of itself, if that came next.
    pub(super) swallows: Vec<Token>,
}

impl Atom {
    pub(super) fn new(printed: impl IntoIterator<Item = Token>, kind: AtomKind) -> Self {
        let printed = distinct(&printed.into_iter().collect_vec());
        Self { accepted: printed.clone(), printed, kind, swallows: Vec::new() }
    }

    pub(super) fn token(token: Token) -> Self {
        Self::new([token], AtomKind::Token)
    }

    pub(super) fn literal(text: &str) -> Self {
        Self::token(Token::literal(text))
    }

    pub(super) fn operand() -> Self {
        Self::new([Token::Operand], AtomKind::Operand)
    }

    pub(super) fn unknown(printed: impl IntoIterator<Item = Token>) -> Self {
        Self::new(printed, AtomKind::Unknown)
    }

    /// `opening`, and then text that lookahead does not read.
    pub(super) fn opened_by(opening: &str) -> Vec<Self> {
        vec![Self::literal(opening), Self::unknown([Token::Anything])]
    }

    pub(super) fn dictionary() -> Vec<Self> {
        vec![Self::literal("{"), Self::unknown([Token::Keyword, Token::String])]
    }

    pub(super) fn accepting(mut self, token: Token) -> Self {
        self.accepted.retain(|narrower| !token.overlaps(narrower));
        self.accepted.push(token);
        self
    }

    pub(super) fn swallowing(mut self, text: &str) -> Self {
        self.swallows.push(Token::literal(text));
        self
    }
}
