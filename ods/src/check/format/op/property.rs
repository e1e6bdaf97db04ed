//! The text of a property that is not an attribute.

use super::Resolver;
use crate::check::format::shape;
use crate::check::format::step::{Count, Step};
use crate::check::format::token::Atom;
use crate::model::PropertyKind;
use crate::support::Span;
use crate::tables::{AtomKind, AttributeId, Item, Token};

impl Resolver<'_, '_, '_> {
    pub(super) fn property(&mut self, span: &Span, slot: AttributeId, kind: &PropertyKind) -> Option<Step> {
        let atom = self.property_atom(span, kind)?;
        Some(Step::value(span, Item::Property(slot), Count::One, vec![atom]))
    }

    fn property_atom(&mut self, span: &Span, kind: &PropertyKind) -> Option<Atom> {
        Some(match kind {
            PropertyKind::Unit => Atom::new(["unit", "unit_absent"].map(Token::literal), AtomKind::Token),
            PropertyKind::Bool => shape::boolean(),
            PropertyKind::Integer(_) => shape::number(),
            PropertyKind::String => {
                // The attribute that stores it may have been given a type.
                self.is_partial = true;
                Atom::token(Token::String)
            }
            PropertyKind::Enum { mnemonic: Some(word), .. } => Atom::unknown([Token::literal(word)]),
            PropertyKind::Enum { def, .. } => match &def.separator {
                None => shape::enum_case(def, false),
                Some(separator) => {
                    Atom { kind: AtomKind::Unknown, ..shape::enum_case(def, true) }.swallowing(separator.trim())
                }
            },
            PropertyKind::IntArray(_) => Atom::unknown([Token::literal("[")]),
            PropertyKind::Array(element) => {
                if self.property_atom(span, element)?.swallows.contains(&Token::literal(",")) {
                    return self.refuse_enum(span, "the parser cannot tell where an element of this array ends");
                }
                Atom::unknown([Token::literal("[")])
            }
            PropertyKind::Optional(value) => {
                let (mut atom, none) = (self.property_atom(span, value)?, Token::literal("none"));
                if atom.printed.contains(&none) {
                    return self
                        .refuse_enum(span, "the parser cannot tell whether `none` is a value of this, or its absence");
                }
                atom.printed.push(none.clone());
                Atom { kind: AtomKind::Unknown, ..atom.accepting(none) }
            }
        })
    }

    fn refuse_enum<T>(&mut self, span: &Span, message: &str) -> Option<T> {
        self.formats.mistake(span, message).help("give the enum a keyword of its own, with `NamedEnumProp`");
        None
    }
}
