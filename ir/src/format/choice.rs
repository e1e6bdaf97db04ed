//! Choosing between two ways through a format, by looking ahead.

use smallvec::SmallVec;

use super::table::tables;
use super::walk::Reader;
use crate::text::{self, Parser};

/// When the parser takes a way.
pub enum Guard {
    Always,
    Literal(&'static str),
    On(&'static [Token]),
    /// As `On`, unless the token is the start of what follows the op.
    UnlessEnd(&'static [Token]),
    /// While this operand field has more values than types.
    Counted(usize),
    Race(&'static Race),
}

pub enum Token {
    Literal(&'static str),
    Keyword,
    Operand,
    Successor,
    String,
    Symbol,
    Number,
    Hash,
    Bang,
    TypeKeyword,
    Type,
    Attribute,
    Custom(&'static (dyn Fn(&mut Parser<'_>) -> bool + Sync)),
    /// What follows an op.
    OpEnd,
    /// In a race, whatever neither way has a token for.
    Otherwise,
    Anything,
}

/// How a race gets past a node.
#[derive(Clone, Copy)]
pub enum Stretch {
    Token,
    Operand,
    Number,
    Type,
    Attribute,
    /// The generator has made sure that it need not.
    Unknown,
}

tables! {
    /// Two ways that start alike. Both are followed until the text fits only one.
    Race { nodes: &'static [Node], take: &'static [usize], skip: &'static [usize] }

    Node { first: &'static [Token], stretch: Stretch, next: &'static [usize] }
}

impl Guard {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn passes<'a>(&self, reader: &mut impl Reader<'a>) -> bool {
        if let Self::Literal(text) = *self { reader.parser().at(text) } else { self.looks_ahead(reader) }
    }

    fn looks_ahead<'a>(&self, reader: &mut impl Reader<'a>) -> bool {
        match *self {
            Self::Always => true,
            Self::Literal(text) => reader.parser().at(text),
            Self::On(tokens) => tokens.iter().any(|token| token.is_next(reader)),
            Self::UnlessEnd(tokens) => tokens.iter().any(|token| token.is_next(reader)) && !reader.at_op_end(),
            Self::Counted(operand) => reader.lacks_types(operand),
            Self::Race(race) => {
                let start = reader.parser().checkpoint();
                let is_taken = race.run(reader);
                reader.parser().rewind(start);
                is_taken
            }
        }
    }
}

impl Token {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_next<'a>(&self, reader: &mut impl Reader<'a>) -> bool {
        let parser = reader.parser();
        match *self {
            Self::Literal(text) => parser.at(text),
            Self::Keyword => parser.peek() == text::Token::Keyword,
            Self::Operand => parser.byte() == b'%',
            Self::Successor => parser.byte() == b'^',
            Self::String => parser.byte() == b'"',
            Self::Symbol => parser.byte() == b'@',
            Self::Number => parser.at_number(),
            Self::Hash => parser.byte() == b'#',
            Self::Bang => parser.byte() == b'!',
            Self::TypeKeyword => parser.peek() == text::Token::Keyword && parser.at_type(),
            Self::Type => parser.at_type(),
            Self::Attribute => parser.at_attribute(),
            Self::Custom(is_next) => is_next(parser),
            Self::OpEnd => reader.at_op_end(),
            Self::Otherwise => false,
            Self::Anything => true,
        }
    }
}

type Way = SmallVec<[usize; 8]>;

impl Race {
    #[inline(never)]
    fn run<'a>(&self, reader: &mut impl Reader<'a>) -> bool {
        let (mut take, mut skip, mut has_moved) = (Way::from_slice(self.take), Way::from_slice(self.skip), false);
        loop {
            let either = |wanted| (self.has(&take, wanted), self.has(&skip, wanted));
            let (take_ends, skip_ends) = either(|token| matches!(token, Token::OpEnd));
            if (take_ends || skip_ends) && reader.at_op_end() {
                return take_ends;
            }
            let (take_is_open, skip_is_open) = either(|token| matches!(token, Token::Otherwise));
            for way in [&mut take, &mut skip] {
                way.retain(|&mut node| self.nodes[node].first.iter().any(|token| token.is_next(reader)));
            }
            match (take.first(), skip.first()) {
                (Some(&node), Some(_)) if pass(reader.parser(), self.nodes[node].stretch) => has_moved = true,
                // The text is wrong. Whichever way it had begun to take reports that best.
                (None, None) => return take_is_open || (has_moved && !skip_is_open),
                (taken, _) => return taken.is_some(),
            }
            (take, skip) = (self.after(&take), self.after(&skip));
        }
    }

    fn has(&self, way: &[usize], wanted: fn(&Token) -> bool) -> bool {
        way.iter().any(|&node| self.nodes[node].first.iter().any(wanted))
    }

    fn after(&self, way: &[usize]) -> Way {
        let mut next = Way::new();
        for &node in way {
            next.extend_from_slice(self.nodes[node].next);
        }
        crate::sort::by_key(&mut next, |&item| item);
        next.dedup();
        next
    }
}

fn pass(parser: &mut Parser<'_>, stretch: Stretch) -> bool {
    match stretch {
        Stretch::Token | Stretch::Operand => parser.skip_token(),
        Stretch::Number => parser.number().is_some(),
        Stretch::Type => parser.ty().is_ok(),
        Stretch::Attribute => parser.attribute().is_ok(),
        Stretch::Unknown => false,
    }
}
