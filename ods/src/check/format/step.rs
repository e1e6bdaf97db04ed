//! A format while it is checked: its steps, with their places in the spec and the text that each can print.

use std::rc::Rc;

use super::token::Atom;
use crate::model::DirectiveHost;
use crate::support::Span;
use crate::syntax::format::White;
use crate::tables::{Anchor, AttributeId, Derivation, DirectiveArg, Entry, Guard, Item, OperandId, StructGuards};

pub(super) struct Step {
    pub(super) span: Span,
    pub(super) lead: Lead,
    pub(super) kind: StepKind,
    /// Whether some valid op cannot be written with it. Set at the top level of an op's format.
    pub(super) is_partial: bool,
}

/// What is printed before a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lead {
    Nothing,
    Space,
    /// A space only where the text would otherwise run into the word before it.
    Gap,
}

pub(super) enum StepKind {
    Literal(String),
    White(White),
    Value(Value),
    /// A unit attribute that is not written: being here says that it is set.
    Flag(AttributeId),
    Group(Group),
    /// Each starts with a literal, and they are read in any order.
    Clauses(Vec<Branch>),
    Struct(Struct),
    Derive(Vec<Derivation>),
    Custom(DirectiveHost, Rc<Entry>, Vec<DirectiveArg>),
}

pub(super) struct Value {
    pub(super) item: Item,
    pub(super) count: Count,
    /// The text of one item.
    pub(super) atoms: Vec<Atom>,
    /// Whether its group is only printed when it is there.
    pub(super) is_never_empty: bool,
    /// The operand that is already read, and that has as many values as this has types.
    pub(super) counted_by: Option<OperandId>,
    pub(super) any: Guard,
    pub(super) more: Guard,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Count {
    One,
    Maybe,
    List,
    /// Any number, which the item reads by itself for as long as the text goes on.
    Greedy,
    /// At least one, with this between them.
    Separated(&'static str),
}

pub(super) struct Branch {
    pub(super) guard: Guard,
    pub(super) steps: Vec<Step>,
}

pub(super) struct Group {
    pub(super) then: Branch,
    pub(super) otherwise: Vec<Step>,
    pub(super) anchor: Anchor,
}

pub(super) struct Struct {
    pub(super) members: Vec<Member>,
    pub(super) is_never_empty: bool,
    pub(super) guards: StructGuards,
}

pub(super) struct Member {
    pub(super) name: String,
    pub(super) is_required: bool,
    pub(super) value: Vec<Step>,
}

impl Step {
    pub(super) fn new(span: &Span, kind: StepKind) -> Self {
        Self { span: span.clone(), lead: Lead::Nothing, kind, is_partial: false }
    }

    pub(super) fn literal(span: &Span, text: &str) -> Self {
        Self::new(span, StepKind::Literal(text.to_owned()))
    }

    pub(super) fn value(span: &Span, item: Item, count: Count, atoms: Vec<Atom>) -> Self {
        let (any, more) = (Guard::Always, Guard::Always);
        Self::new(
            span,
            StepKind::Value(Value { item, count, atoms, is_never_empty: false, counted_by: None, any, more }),
        )
    }

    pub(super) fn group(span: &Span, then: Vec<Step>, otherwise: Vec<Step>, anchor: Anchor) -> Self {
        Self::new(span, StepKind::Group(Group { then: Branch::new(then), otherwise, anchor }))
    }

    /// Whether the parser reads nothing for it.
    pub(super) fn is_silent(&self) -> bool {
        matches!(self.kind, StepKind::White(_) | StepKind::Flag(_) | StepKind::Derive(_))
    }

    pub(super) fn mark_never_empty(&mut self) {
        if let StepKind::Value(value) = &mut self.kind {
            value.is_never_empty = true;
        }
    }
}

impl Branch {
    pub(super) fn new(steps: Vec<Step>) -> Self {
        Self { guard: Guard::Always, steps }
    }
}
