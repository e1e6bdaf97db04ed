//! MLIR finds the end of a dialect's type or attribute by matching brackets, so those of its format
//! must match, whichever groups are present.

use super::FormatChecker;
use crate::support::Span;
use crate::syntax::format::{Element, ElementKind};

type Brackets<'e> = Vec<(usize, &'e Span)>;

impl FormatChecker<'_, '_> {
    pub(super) fn check_brackets(&mut self, elements: &[Element]) -> Option<()> {
        let (_, unclosed) = self.open_brackets(elements, Vec::new())?.pop()?;
        self.refuse(unclosed, "this bracket is never closed")
    }

    /// The kinds and places of the brackets that are open after `elements`.
    fn open_brackets<'e>(&mut self, elements: &'e [Element], mut open: Brackets<'e>) -> Option<Brackets<'e>> {
        for element in elements {
            match &element.kind {
                ElementKind::Literal(text) => {
                    if let Some(kind) = ["<", "(", "[", "{"].iter().position(|bracket| bracket == text) {
                        open.push((kind, &element.span));
                    } else if let Some(kind) = [">", ")", "]", "}"].iter().position(|bracket| bracket == text)
                        && open.pop().is_none_or(|opened| opened.0 != kind)
                    {
                        return self.refuse(&element.span, "this bracket closes nothing");
                    }
                }
                ElementKind::Group(then, otherwise) => {
                    let other = self.open_brackets(otherwise, open.clone())?;
                    open = self.open_brackets(then, open)?;
                    if !open.iter().map(|bracket| bracket.0).eq(other.iter().map(|bracket| bracket.0)) {
                        return self.refuse(&element.span, "this group leaves other brackets open when it is absent");
                    }
                }
                _ => {}
            }
        }
        Some(open)
    }
}
