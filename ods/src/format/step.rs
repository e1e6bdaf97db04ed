//! A checked format. It mirrors the runtime's tables, with what the checks need beside.

use std::rc::Rc;

use super::lookahead::Guard;
use super::syntax::White;
use super::token::Atom;
use crate::model::{self, Build, Derivation};
use crate::source::Span;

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
    Flag(usize),
    Group(Group),
    /// Each starts with a literal, and they are read in any order.
    Clauses(Vec<Branch>),
    Struct(Struct),
    Derive(Vec<Derivation>),
    /// A directive by its index among the dialect's, with its arguments.
    Custom(usize, Vec<Argument>),
}

pub(super) struct Value {
    pub(super) item: Item,
    pub(super) count: Count,
    /// The text of one item.
    pub(super) atoms: Vec<Atom>,
    /// Whether its group is only printed when it is there.
    pub(super) is_never_empty: bool,
    /// The operand that is already read, and that has as many values as this has types.
    pub(super) counted_by: Option<usize>,
    pub(super) any: Guard,
    pub(super) more: Guard,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Count {
    One,
    Maybe,
    List,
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

/// What decides whether the first branch of a group is printed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Anchor {
    /// The step at this index in it is present.
    Then(usize),
    /// The step at this index in the other branch is absent.
    Otherwise(usize),
    /// Anything in it is present.
    Any,
    /// Nothing in the other branch is present.
    AnyOtherwise,
}

pub(super) struct Struct {
    pub(super) members: Vec<Member>,
    pub(super) is_never_empty: bool,
    pub(super) any: Guard,
    pub(super) more: Guard,
}

pub(super) struct Member {
    pub(super) name: String,
    pub(super) is_required: bool,
    pub(super) value: Step,
}

#[derive(Clone)]
pub(super) enum Item {
    Operand(usize),
    Operands,
    /// One list of a `VariadicOfVariadic`.
    OperandList(usize),
    Type(Values, Class),
    TypeList(usize),
    TypeOtherThan(Values, Build),
    FunctionalType(Values, Values),
    Arrow {
        values: Values,
        always_parenthesised: bool,
    },
    Attribute {
        slot: usize,
        is_stripped: bool,
    },
    Keyword(usize, Vec<String>),
    Mixed {
        operand: usize,
        slot: usize,
    },
    Region(usize),
    Regions,
    Successor(usize),
    Successors,
    /// These four are for the piece of a region's arguments at an index.
    Argument(usize),
    LocatedArgument(usize),
    TypedArgument(usize),
    Assignment {
        piece: usize,
        operand: usize,
    },
    Signature {
        piece: usize,
        slot: usize,
        dictionaries: Option<(usize, usize)>,
    },
    /// All the arguments of a region, for a custom directive that refers to them.
    EntryArguments(usize),
    AttrDict,
    KeywordAttrDict,
    PropDict,
    Parameter {
        index: usize,
        is_stripped: bool,
    },
    Text(String),
}

/// Operands or results, whose types are meant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Values {
    Operand(usize),
    Result(usize),
    Operands,
    Results,
}

/// What the parser knows of a type's kind.
#[derive(Clone)]
pub(super) enum Class {
    Any,
    Is(Rc<model::Item>),
    /// It is written without its dialect and name.
    Stripped(Rc<model::Item>),
}

pub(super) struct Argument {
    pub(super) item: Item,
    /// Whether the directive is given it, as opposed to reading it.
    pub(super) is_given: bool,
}

/// Some consecutive arguments of a region's entry block.
pub(super) struct Piece {
    pub(super) span: Span,
    pub(super) region: usize,
    pub(super) extent: Extent,
    pub(super) is_typed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    One,
    /// One for each value of this operand.
    Each(usize),
    Rest,
}

pub(super) struct OpFormat {
    pub(super) steps: Vec<Step>,
    pub(super) pieces: Vec<Piece>,
    /// The slots that no dictionary shows.
    pub(super) hidden: Vec<usize>,
    pub(super) has_prop_dict: bool,
    pub(super) infers_results: bool,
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
