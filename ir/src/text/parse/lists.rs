//! Lists with commas between their items.

use super::{OpParser, Parser};
use crate::support::diagnostic::Result;

/// What stands around a list.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Delimiter {
    /// Nothing, so the list has at least one item.
    None,
    /// `(a, b)`.
    Paren,
    /// `[a, b]`.
    Square,
    /// `<a, b>`.
    Angle,
    /// `{a, b}`.
    Brace,
}

impl Delimiter {
    fn tokens(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::None => None,
            Self::Paren => Some(("(", ")")),
            Self::Square => Some(("[", "]")),
            Self::Angle => Some(("<", ">")),
            Self::Brace => Some(("{", "}")),
        }
    }
}

impl Parser<'_> {
    /// Reads the start of a list, and tells whether an item follows. `place` ends an error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn open_list(&mut self, delimiter: Delimiter, place: &str) -> Result<bool> {
        let Some((open, close)) = delimiter.tokens() else { return Ok(true) };
        self.list_token(open, place)?;
        Ok(!self.eat(close))
    }

    /// Reads what follows an item, and tells whether another follows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn continue_list(&mut self, delimiter: Delimiter, place: &str) -> Result<bool> {
        if self.eat(",") {
            return Ok(true);
        }
        delimiter.tokens().map_or(Ok(()), |(_, close)| self.list_token(close, place))?;
        Ok(false)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn list_token(&mut self, token: &str, place: &str) -> Result<()> {
        if place.is_empty() { self.expect(token) } else { self.expect_with(token, place) }
    }
}

/// Each parser has its own copy, so that the closure receives the one that it was called on.
macro_rules! list_methods {
    ($parser:ident) => {
        impl $parser<'_> {
            /// Reads a list, each of whose items is read by `item`.
            pub fn list<T>(
                &mut self,
                delimiter: Delimiter,
                mut item: impl FnMut(&mut Self) -> Result<T>,
            ) -> Result<Vec<T>> {
                let mut items = Vec::new();
                self.each(delimiter, "", |parser| item(parser).map(|item| items.push(item)))?;
                Ok(items)
            }

            /// As [`list`](Self::list), but gives no items if the opening bracket is not next.
            pub fn optional_list<T>(
                &mut self,
                delimiter: Delimiter,
                item: impl FnMut(&mut Self) -> Result<T>,
            ) -> Result<Vec<T>> {
                if delimiter.tokens().is_none_or(|(open, _)| self.at(open)) {
                    self.list(delimiter, item)
                } else {
                    Ok(Vec::new())
                }
            }

            pub(crate) fn each(
                &mut self,
                delimiter: Delimiter,
                place: &str,
                mut item: impl FnMut(&mut Self) -> Result<()>,
            ) -> Result<()> {
                let mut more = self.open_list(delimiter, place)?;
                while more {
                    item(self)?;
                    more = self.continue_list(delimiter, place)?;
                }
                Ok(())
            }
        }
    };
}

list_methods!(Parser);
list_methods!(OpParser);
