//! Constraints: as they are declared, and with their arguments applied.

use std::rc::Rc;

use super::{Definition, Enum, Parametric};
use crate::support::{CollectVec, Span, Text};
use crate::syntax::{ConstraintHook, ConstraintParameter, EncodingName, Expr, Scalar, Subject};
use crate::tables::{self, AttributeCheck, ConstraintArg, Entry, Predicate, Section, Shared, TypeBuilder, TypeCheck};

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
    pub(crate) class: Option<Rc<Entry>>,
    /// How to make the one type that meets it.
    pub(crate) build: Option<TypeBuilder>,
    pub(crate) encoding: Encoding,
    /// What each element meets, if it admits only arrays of one kind.
    pub(crate) element: Option<Rc<Constraint>>,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only TableGen reads it"))]
    pub(crate) origin: Origin,
}

/// What a constraint was made from.
#[derive(Clone)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) enum Origin {
    /// `base` is what the entry's `is` gave.
    Named {
        def: Rc<NamedConstraint>,
        arguments: Vec<Argument>,
        base: Option<Rc<Constraint>>,
    },
    Combined(Combinator, Vec<Rc<Constraint>>),
    Definition(Definition),
    /// Nothing that has a name.
    Predicate,
}

/// How a constraint joins others.
#[derive(Clone, Copy)]
pub(crate) enum Combinator {
    Any,
    All,
    Confined,
}

impl Constraint {
    /// The one kind of type or attribute that it admits, if there is one.
    pub(crate) fn concrete_class(&self) -> Option<&Rc<Entry>> {
        self.class.as_ref().filter(|class| class.section != Section::Interface)
    }

    pub(crate) fn table(&self) -> Shared<tables::Constraint> {
        let Self { spelling, summary, predicate, .. } = self;
        Rc::new(tables::Constraint {
            spelling: spelling.clone(),
            summary: summary.clone(),
            predicate: predicate.clone(),
        })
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
            element: None,
            origin: Origin::Predicate,
        }
    }
}

impl Predicate {
    /// All of `parts`, with no part that always holds and no list in the list.
    pub(crate) fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut flat = Vec::new();
        for part in parts {
            match part {
                Self::Always => {}
                Self::All(inner) => flat.extend(inner),
                other => flat.push(other),
            }
        }
        if flat.len() > 1 { Self::All(flat) } else { flat.pop().unwrap_or(Self::Always) }
    }
    /// Whether some instance of `def` may meet it.
    pub(crate) fn may_admit(&self, def: &Parametric) -> bool {
        match self {
            Self::Not(inner) => inner.holds_for_all(def) != Some(true),
            Self::Enum(_) => def.entry.is_prelude("IntegerAttr"),
            Self::All(parts) => parts.iter().all(|part| part.may_admit(def)),
            Self::Any(parts) => parts.iter().any(|part| part.may_admit(def)),
            _ => self.holds_for_all(def) != Some(false),
        }
    }

    /// Its truth for every instance of `def`, if it only asks for the kind of its subject.
    fn holds_for_all(&self, def: &Parametric) -> Option<bool> {
        match self {
            Self::Is(kind) => Some(def.entry == kind.0),
            Self::HasTrait(wanted) => Some(def.traits.iter().any(|used| used.def.entry == wanted.0)),
            Self::Implements(wanted) => Some(def.interfaces.iter().any(|interface| interface.entry == wanted.0)),
            _ => None,
        }
    }

    /// The predicates directly in it, with those of its arguments.
    pub(crate) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Always | Self::Is(_) | Self::HasTrait(_) | Self::Implements(_) | Self::Enum(_) => Vec::new(),
            Self::Hook(_, arguments) => arguments.iter().filter_map(ConstraintArg::predicate).collect_vec(),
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

/// An argument of a named constraint.
#[derive(Clone)]
pub(crate) enum Argument {
    Int(i64),
    Ints(Vec<i64>),
    Str(String),
    /// A list of constraints is passed as one that admits any of them.
    Constraint(Rc<Constraint>),
}

impl Argument {
    pub(crate) fn table(&self, position: usize) -> ConstraintArg {
        let check = |inner: &Constraint| tables::PassedConstraint { constraint: inner.table(), position };
        match self {
            Self::Int(value) => ConstraintArg::Int(*value),
            Self::Ints(values) => ConstraintArg::Ints(values.clone()),
            Self::Str(text) => ConstraintArg::Str(text.clone()),
            Self::Constraint(inner) if inner.subject == Subject::Type => ConstraintArg::Type(TypeCheck(check(inner))),
            Self::Constraint(inner) => ConstraintArg::Attribute(AttributeCheck(check(inner))),
        }
    }
}

impl ConstraintArg {
    fn predicate(&self) -> Option<&Predicate> {
        match self {
            Self::Type(TypeCheck(inner)) | Self::Attribute(AttributeCheck(inner)) => Some(&inner.constraint.predicate),
            Self::Int(_) | Self::Ints(_) | Self::Str(_) => None,
        }
    }
}

/// The Rust value that an attribute stands for, which also decides its short syntax in a format.
#[derive(Clone)]
pub(crate) enum Encoding {
    /// The attribute itself, as the constraint's class.
    Handle,
    Unit,
    Bool,
    Integer(TypeBuilder, Scalar),
    Float(TypeBuilder, Scalar),
    /// The attribute itself, written without its type.
    Number(TypeBuilder),
    String,
    SymbolName,
    FlatSymbolRef,
    /// With the constraint on the type.
    Type(Option<Rc<Constraint>>),
    IntArray(TypeBuilder),
    /// The attribute itself, written as its elements.
    Array(TypeBuilder),
    Enum(Rc<Enum>),
}

/// An entry of `[constraints]`.
pub(crate) struct NamedConstraint {
    pub(crate) entry: Rc<Entry>,
    pub(crate) parameters: Vec<(Text, ConstraintParameter)>,
    pub(crate) base: Option<Expr>,
    pub(crate) on: Option<Subject>,
    pub(crate) hooks: Vec<ConstraintHook>,
    pub(crate) encoding: Option<(EncodingName, Span)>,
    pub(crate) value: Option<(Scalar, Span)>,
    /// The constraint with placeholders for its arguments, once it has been checked.
    pub(crate) sample: std::cell::OnceCell<Rc<Constraint>>,
}
