//! Where one op's text ends. Ops have no terminator, so a part that may be absent at the end of one
//! has to be told from the start of the next.

use super::{OpParser, Parser, Token};
use crate::context::OpName;

impl Parser<'_> {
    /// Moves past one token, and a value's result number with it. Tells whether there was one.
    pub(crate) fn skip_token(&mut self) -> bool {
        match self.peek() {
            Token::End => false,
            Token::Keyword => self.optional_keyword().is_some(),
            Token::String => self.string().is_ok(),
            Token::Symbol => self.symbol_name().is_ok(),
            Token::Integer | Token::Float => self.number().is_some(),
            Token::Value | Token::Block | Token::Attribute | Token::Type => {
                let Ok(name) = self.peek_sigil_name() else { return false };
                self.advance(name.len());
                name[0] != b'%' || !self.at_result_number() || self.skip_token()
            }
            Token::Punctuation => {
                if !self.eat("->") && !self.eat("...") {
                    self.advance(1);
                }
                true
            }
        }
    }
}

impl OpParser<'_> {
    /// Whether what is next can only follow the op: its location, another op, a block's label, an
    /// alias's definition, or the end of the region or the file.
    pub(crate) fn at_op_end(&mut self) -> bool {
        let (start, starts_line) = (self.checkpoint(), self.cursor.previous_end < self.cursor.line_start);
        let is_end = match self.peek() {
            Token::End => true,
            Token::Punctuation => self.at("}") || self.at("{-#"),
            // On one line, since this op may itself end in a comma.
            Token::Value => {
                self.skip_result_names() && self.cursor.line == start.line && self.eat("=") && self.at_op_name()
            }
            Token::Keyword if self.eat("loc") => self.at("("),
            Token::Keyword | Token::String => starts_line && self.at_op_name(),
            Token::Block => starts_line && self.skip_token() && (self.at(":") || self.at("(")),
            Token::Attribute | Token::Type => starts_line && self.skip_token() && self.at("="),
            Token::Symbol | Token::Integer | Token::Float => false,
        };
        self.rewind(start);
        is_end
    }

    /// It may move the cursor.
    fn at_op_name(&mut self) -> bool {
        let Some(word) = self.peek_keyword() else {
            return self.byte() == b'"' && self.string().is_ok_and(|name| name.contains(&b'.')) && self.at("(");
        };
        word.contains('.')
            || self.cached_op_name(word.len(), self.sibling_dialect).is_some()
            || OpName::registered(self.ir, &format!("{}.{word}", self.sibling_dialect)).is_some()
            || (self.options.accept_former_names && OpName::formerly(self.ir, word).is_some())
    }
}
