//! Constraints: as they are declared, and with their arguments applied.

use std::rc::Rc;

use super::{Enum, Item, Scalar};
use crate::expr::Expr;
use crate::lists::CollectVec;
use crate::source::Text;

/// What a constraint is about.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Subject {
    Type,
    Attribute,
    Region,
}

impl Subject {
    pub(crate) fn with_article(self) -> &'static str {
        match self {
            Self::Type => "a type",
            Self::Attribute => "an attribute",
            Self::Region => "a region",
        }
    }
}

/// A constraint with its arguments applied, such as `MemRefOf<F32>`.
#[derive(Clone)]
pub(crate) struct Constraint {
    pub(crate) subject: Subject,
    /// As the spec writes it.
    pub(crate) spelling: String,
    /// The words for it in a verifier's error.
    pub(crate) summary: String,
    pub(crate) predicate: Predicate,
    /// The type, attribute or interface that all that meets it can be cast to.
    pub(crate) class: Option<Rc<Item>>,
    /// How to make the one type that meets it.
    pub(crate) build: Option<Build>,
    pub(crate) encoding: Encoding,
}

impl Constraint {
    /// The one kind of type or attribute that it admits, if there is one.
    pub(crate) fn concrete_class(&self) -> Option<&Item> {
        self.class.as_deref().filter(|class| class.section != super::Section::Interface)
    }

    /// A constraint that everything meets.
    pub(crate) fn anything(subject: Subject, summary: &str) -> Self {
        let (spelling, summary) = (summary.to_owned(), summary.to_owned());
        Self {
            subject,
            spelling,
            summary,
            predicate: Predicate::Always,
            class: None,
            build: None,
            encoding: Encoding::Handle,
        }
    }
}

#[derive(Clone)]
pub(crate) enum Predicate {
    Always,
    /// It can be cast to this type, attribute or interface, or has this trait.
    Is(Rc<Item>),
    Enum(Rc<Enum>),
    Hook(Rc<Item>, Vec<Argument>),
    All(Vec<Predicate>),
    Any(Vec<Predicate>),
    Not(Box<Predicate>),
}

impl Predicate {
    /// The predicates directly in it, with those of its arguments.
    pub(crate) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Always | Self::Is(_) | Self::Enum(_) => Vec::new(),
            Self::Hook(_, arguments) => arguments.iter().filter_map(Argument::predicate).collect_vec(),
            Self::All(parts) | Self::Any(parts) => parts.iter().collect_vec(),
            Self::Not(inner) => vec![inner],
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.parts().iter().fold(1, |size, part| size + part.size())
    }

    pub(crate) fn depth(&self) -> usize {
        self.parts().iter().fold(1, |depth, part| depth.max(1 + part.depth()))
    }
}

#[derive(Clone)]
pub(crate) enum Argument {
    Int(i64),
    Ints(Vec<i64>),
    Str(String),
    /// A list of constraints is passed as one that admits any of them.
    Constraint(Rc<Constraint>),
}

impl Argument {
    fn predicate(&self) -> Option<&Predicate> {
        if let Self::Constraint(constraint) = self { Some(&constraint.predicate) } else { None }
    }
}

#[derive(Clone)]
pub(crate) enum Build {
    /// A type with no parameters.
    Plain(Rc<Item>),
    /// A constraint's `build` hook.
    Hook(Rc<Item>, Vec<Argument>),
}

/// The Rust value that an attribute stands for, which also decides its short syntax in a format.
#[derive(Clone)]
pub(crate) enum Encoding {
    /// The attribute itself, as the constraint's class.
    Handle,
    Unit,
    Bool,
    Integer(Build, Scalar),
    Float(Build, Scalar),
    /// The attribute itself, written without its type.
    Number(Build),
    String,
    SymbolName,
    FlatSymbolRef,
    /// With the constraint on the type.
    Type(Option<Rc<Constraint>>),
    IntArray(Build),
    /// The attribute itself, written as its elements.
    Array(Build),
    Enum(Rc<Enum>),
}

/// An entry of `[constraints]`.
pub(crate) struct ConstraintDef {
    pub(crate) item: Rc<Item>,
    pub(crate) parameters: Vec<(Text, ConstraintParameter)>,
    pub(crate) base: Option<Expr>,
    pub(crate) on: Option<Subject>,
    pub(crate) has_check: bool,
    pub(crate) has_build: bool,
    pub(crate) encoding: Option<Text>,
    pub(crate) value: Option<Text>,
    /// The constraint with stand-ins for its arguments, once it has been checked.
    pub(crate) sample: std::cell::OnceCell<Rc<Constraint>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ConstraintParameter {
    Int,
    Ints,
    Str,
    One(Subject),
    AnyOf(Subject),
}
