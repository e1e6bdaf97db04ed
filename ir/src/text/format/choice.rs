//! Choosing whether to take a branch of a format, by looking ahead.

use smallvec::SmallVec;

use super::walk::Reader;
use crate::context::def::{AtomKind, Guard, Lookahead, NodeId, Token};
use crate::text::{self, Parser};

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
            Self::Lookahead(automaton) => {
                let start = reader.parser().checkpoint();
                let is_taken = automaton.run(reader);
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
            Self::End => false,
            Self::Anything => true,
        }
    }
}

type NodeSet = SmallVec<[NodeId; 8]>;

impl Lookahead {
    #[inline(never)]
    fn run<'a>(&self, reader: &mut impl Reader<'a>) -> bool {
        let (mut take, mut skip, mut has_moved) =
            (NodeSet::from_slice(self.take), NodeSet::from_slice(self.skip), false);
        loop {
            let either = |wanted| (self.has(&take, wanted), self.has(&skip, wanted));
            let (take_ends, skip_ends) = either(|token| matches!(token, Token::OpEnd));
            if (take_ends || skip_ends) && reader.at_op_end() {
                return take_ends;
            }
            let (take_is_open, skip_is_open) = either(|token| matches!(token, Token::End));
            for nodes in [&mut take, &mut skip] {
                nodes.retain(|&mut node| self.nodes[node].first.iter().any(|token| token.is_next(reader)));
            }
            match (take.first(), skip.first()) {
                (Some(&node), Some(_)) if pass(reader.parser(), self.nodes[node].atom) => has_moved = true,
                // The text is wrong. Whichever alternative it had begun to take reports that best.
                (None, None) => return take_is_open || (has_moved && !skip_is_open),
                (taken, _) => return taken.is_some(),
            }
            (take, skip) = (self.after(&take), self.after(&skip));
        }
    }

    fn has(&self, nodes: &[NodeId], wanted: fn(&Token) -> bool) -> bool {
        nodes.iter().any(|&node| self.nodes[node].first.iter().any(wanted))
    }

    fn after(&self, nodes: &[NodeId]) -> NodeSet {
        let mut next = NodeSet::new();
        for &node in nodes {
            next.extend_from_slice(self.nodes[node].next);
        }
        crate::support::sort::by_key(&mut next, |&item| item);
        next.dedup();
        next
    }
}

fn pass(parser: &mut Parser<'_>, atom: AtomKind) -> bool {
    match atom {
        AtomKind::Token | AtomKind::Operand => parser.skip_token(),
        AtomKind::Number => parser.number().is_some(),
        AtomKind::Type => parser.ty().is_ok(),
        AtomKind::Attribute => parser.attribute().is_ok(),
        AtomKind::Unknown => false,
    }
}
