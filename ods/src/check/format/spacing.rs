//! Where a format prints spaces. As in ODS, that depends on the element before in the format's
//! text, whether or not that one is printed.

use super::step::{Lead, Step, StepKind, Value};
use crate::support::names::is_mlir_word;
use crate::syntax::format::White;
use crate::tables::{DimensionStyle, Item, Token};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Op,
    Parametric,
}

pub(super) fn decide(steps: &mut [Step], style: Style) {
    Spacer { style, wants_space: true, after_punctuation: false }.sequence(steps);
}

struct Spacer {
    style: Style,
    wants_space: bool,
    after_punctuation: bool,
}

impl Spacer {
    fn sequence(&mut self, steps: &mut [Step]) {
        // Whether what was printed last is sure not to be a word, or is a custom directive's business.
        let mut is_clear = false;
        // A word that touches `4x?` would go on with the list, if it started with `x`.
        let mut follows_sizes = false;
        for step in steps {
            step.lead = match self.step(&mut step.kind) {
                true => Lead::Space,
                false if follows_sizes && may_join_a_word(&step.kind) => Lead::Space,
                false if !is_clear && may_join_a_word(&step.kind) => Lead::Gap,
                false => Lead::Nothing,
            };
            follows_sizes = dimension_style(&step.kind) == Some(DimensionStyle::Crossed)
                || (follows_sizes && matches!(step.kind, StepKind::White(White::Nothing)));
            is_clear = match &step.kind {
                StepKind::Literal(text) => !is_mlir_word(text),
                StepKind::White(White::Space | White::Newline) | StepKind::Custom(..) => true,
                kind if dimension_style(kind) == Some(DimensionStyle::TrailingCross) => true,
                _ => is_clear && step.is_silent(),
            };
        }
    }

    /// Whether a space goes before the step.
    fn step(&mut self, kind: &mut StepKind) -> bool {
        // What follows `4x8x` clings to it.
        if dimension_style(kind) == Some(DimensionStyle::TrailingCross) {
            let has_space = self.variable();
            self.white(White::Nothing);
            return has_space;
        }
        match kind {
            StepKind::Literal(text) => return self.literal(text),
            StepKind::White(white) => self.white(*white),
            StepKind::Value(value) => match value.item {
                Item::AttrDict | Item::KeywordAttrDict => {}
                Item::PropDict => return true,
                // It prints its own space, if it prints anything.
                Item::Arrow(_) | Item::ArrowList(_) => _ = self.variable(),
                Item::Signature(_) => {
                    let has_space = self.literal("(");
                    self.variable();
                    return has_space;
                }
                _ => return self.variable(),
            },
            StepKind::Struct(_) | StepKind::Custom(..) => return self.variable(),
            StepKind::Group(group) => {
                self.sequence(&mut group.then.steps);
                self.sequence(&mut group.otherwise);
            }
            StepKind::Clauses(clauses) => clauses.iter_mut().for_each(|clause| self.sequence(&mut clause.steps)),
            StepKind::Flag(_) | StepKind::Derive(_) => {}
        }
        false
    }

    fn literal(&mut self, text: &str) -> bool {
        let clings = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
        let has_space = self.wants_space && (text.len() > 1 || !clings.contains(text));
        self.wants_space = !["<", "(", "{", "["].contains(&text);
        self.after_punctuation = !is_mlir_word(text);
        has_space
    }

    fn variable(&mut self) -> bool {
        let has_space = self.wants_space || !self.after_punctuation;
        (self.wants_space, self.after_punctuation) = (true, false);
        has_space
    }

    fn white(&mut self, white: White) {
        match (white, self.style) {
            (White::Newline, Style::Op) => return,
            (White::Space, Style::Op) => self.after_punctuation = false,
            (White::Nothing, _) => self.after_punctuation = true,
            (White::Space | White::Newline, Style::Parametric) => {}
        }
        self.wants_space = false;
    }
}

fn dimension_style(kind: &StepKind) -> Option<DimensionStyle> {
    match kind {
        StepKind::Value(Value { item: Item::Dimensions(_, style) | Item::ParameterDimensions(_, style), .. }) => {
            Some(*style)
        }
        _ => None,
    }
}

fn may_join_a_word(kind: &StepKind) -> bool {
    match kind {
        StepKind::Literal(text) => Token::literal(text).may_join_a_word(),
        StepKind::Value(value) if matches!(value.item, Item::KeywordAttrDict | Item::Arrow(_) | Item::ArrowList(_)) => {
            false
        }
        StepKind::Value(value) => value.atoms[0].printed.iter().any(Token::may_join_a_word),
        StepKind::Struct(_) => true,
        _ => false,
    }
}
