//! Sets of MLIR tokens, by which lookahead tells one part of a format from another.

use crate::names::{FLOAT_TYPES, is_mlir_word};

#[derive(Clone, PartialEq, Debug)]
pub(super) enum Token {
    Literal(String),
    Keyword,
    Operand,
    Successor,
    String,
    Symbol,
    /// With its sign.
    Number,
    Hash,
    Bang,
    /// `i32`, `memref` and their like.
    TypeKeyword,
    /// The start of any type.
    Type,
    /// The start of any attribute.
    Attribute,
    /// What the custom directive at this index reads.
    Custom(usize),
    /// What follows an op.
    OpEnd,
    /// What follows the format of a type or an attribute.
    End,
    Anything,
}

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
        || FLOAT_TYPES.contains(&word)
        || width.is_some_and(|width| !width.is_empty() && width.bytes().all(|b| b.is_ascii_digit()))
}

impl Token {
    pub(super) fn literal(text: &str) -> Self {
        Self::Literal(text.to_owned())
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
    these.iter().find(|this| those.iter().any(|that| this.overlaps(that)))
}

/// A stretch of text that lookahead takes as a whole.
#[derive(Clone)]
pub(super) struct Atom {
    /// What it starts with when a valid op is printed.
    pub(super) printed: Vec<Token>,
    /// What the parser takes as its start where nothing else could be meant, so that a wrong value
    /// gets the verifier's error.
    pub(super) accepted: Vec<Token>,
    pub(super) extent: Stretch,
    /// What it would take as a part of itself, if that came next.
    pub(super) swallows: Vec<Token>,
}

/// How lookahead gets past an atom.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Stretch {
    Token,
    Operand,
    Number,
    Type,
    Attribute,
    /// It cannot.
    Unknown,
}

impl Atom {
    pub(super) fn new(printed: impl IntoIterator<Item = Token>, extent: Stretch) -> Self {
        let mut distinct = Vec::new();
        for token in printed {
            if !distinct.contains(&token) {
                distinct.push(token);
            }
        }
        Self { accepted: distinct.clone(), printed: distinct, extent, swallows: Vec::new() }
    }

    pub(super) fn token(token: Token) -> Self {
        Self::new([token], Stretch::Token)
    }

    pub(super) fn literal(text: &str) -> Self {
        Self::token(Token::literal(text))
    }

    pub(super) fn operand() -> Self {
        Self::new([Token::Operand], Stretch::Operand)
    }

    pub(super) fn unknown(printed: impl IntoIterator<Item = Token>) -> Self {
        Self::new(printed, Stretch::Unknown)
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
