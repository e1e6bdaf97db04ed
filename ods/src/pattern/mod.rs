//! Rewrite patterns in a spec.
//!
//! A pattern compiles to a straight list of steps. Each either fails, which ends the attempt, or
//! gives one item that later steps refer to by its position. Item 0 is the root op.

mod building;
mod compiler;
mod conditions;
mod emit;
mod matching;
mod syntax;

use std::rc::Rc;

pub(crate) use compiler::lower_all;

use crate::lists::CollectVec;
use crate::model::{Build, Constraint, Item, Literal};
use crate::source::Text;

/// The patterns of one dialect, and the hooks that they share.
#[derive(Default)]
pub(crate) struct Patterns {
    all: Vec<Pattern>,
    hooks: Vec<Hook>,
}

struct Pattern {
    name: Text,
    benefit: u32,
    is_canonical: bool,
    root: Rc<Item>,
    steps: Vec<Step>,
    replacement: Vec<Register>,
}

/// The position of an item.
type Register = usize;

const ROOT: Register = 0;

/// As the runtime's `Step`, which says what each does.
enum Step {
    Operands(Register, usize),
    Results(Register, Option<usize>),
    Attribute(Register, usize),
    Definition(Register, Rc<Item>),
    Constant(Register),
    TypesOf(Register),
    Type(Build),
    Literal(Rc<Item>, usize, Literal),
    TypedLiteral(Option<Register>, Literal),
    Equal(Register, Register),
    Meets(Register, Rc<Constraint>),
    UseCount(Register, usize),
    Not(Box<Step>),
    /// By its position among the dialect's hooks.
    Hook(usize, Vec<Register>),
    Materialize(Register, Option<Register>),
    Build {
        op: Rc<Item>,
        operands: Vec<Vec<Register>>,
        attributes: Vec<(usize, Register)>,
        types: Option<Vec<Register>>,
    },
}

struct Hook {
    /// Where it is first used.
    name: Text,
    role: Role,
    inputs: Vec<Input>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Condition,
    Attribute,
}

/// What a hook is given.
#[derive(Clone, Copy, PartialEq)]
enum Input {
    Value,
    Values,
    Attribute,
    OptionalAttribute,
    Type,
}

impl Hook {
    /// Its signature, as an error shows it.
    fn describe(&self) -> String {
        let inputs = self.inputs.iter().map(|input| match input {
            Input::Value => "Value",
            Input::Values => "&[Value]",
            Input::Attribute => "Attribute",
            Input::OptionalAttribute => "Option<Attribute>",
            Input::Type => "Type",
        });
        let output = if self.role == Role::Condition { "bool" } else { "Option<Attribute>" };
        format!("fn({}) -> {output}", inputs.collect_vec().join(", "))
    }
}
