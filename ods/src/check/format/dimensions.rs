//! Lists of sizes, such as `4x?x8`, in any format.

use super::step::{Count, Step};
use super::token::Atom;
use crate::support::Span;
use crate::tables::{DimensionStyle, Item, Token};

impl DimensionStyle {
    /// The style that the directive `name` writes.
    pub(crate) fn of_directive(name: &str) -> Option<Self> {
        match name {
            "dimensions" => Some(Self::Crossed),
            "dimensions-with-x" => Some(Self::TrailingCross),
            "sizes" => Some(Self::Commas),
            _ => None,
        }
    }

    /// The step that writes `item` in this style.
    pub(super) fn step(self, span: &Span, item: Item) -> Step {
        let size = vec![Token::Number, Token::literal("?")];
        let (count, atom) = match self {
            Self::Crossed => (Count::One, Atom::unknown(size.into_iter().chain([Token::literal("[")])).swallowing("x")),
            Self::TrailingCross => (Count::Greedy, Atom { swallows: size.clone(), ..Atom::unknown(size) }),
            Self::Commas => (Count::Greedy, Atom::unknown(size).swallowing(",")),
        };
        Step::value(span, item, count, vec![atom])
    }
}
