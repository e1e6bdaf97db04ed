//! Types, attributes and enums.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Check, Constraint, Interface, TraitUse};
use crate::support::Text;
use crate::syntax::{ParametricHook, Scalar};
use crate::tables::{Entry, EnumStorage, ForwardRef, Literal};

/// A type or an attribute, as its entry's section says.
pub(crate) struct Parametric {
    pub(crate) entry: Rc<Entry>,
    pub(crate) parameters: Vec<Parameter>,
    /// `None` with the `syntax` hook, and for the default: nothing, or `` `<` params `>` ``.
    pub(crate) format_text: Option<Text>,
    /// These can name the parameters of any type, so they are resolved once all types are known.
    pub(crate) checks: OnceCell<Vec<Check>>,
    pub(crate) alias: Option<String>,
    pub(crate) hooks: Vec<ParametricHook>,
    pub(crate) traits: Vec<TraitUse>,
    pub(crate) interfaces: Vec<Rc<Interface>>,
}

impl Parametric {
    pub(crate) fn has_hook(&self, hook: ParametricHook) -> bool {
        self.hooks.contains(&hook)
    }

    /// Whether what follows its name is kept as text.
    pub(crate) fn is_verbatim(&self) -> bool {
        self.format_text.as_ref().is_some_and(|format| format.trim() == "verbatim")
    }

    /// Whether `: type` may follow it.
    pub(crate) fn takes_a_type(&self) -> bool {
        self.is_verbatim() && self.parameters.len() == 2
    }
}

#[derive(Clone)]
pub(crate) struct Parameter {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) kind: ParamKind,
    pub(crate) list: bool,
    pub(crate) optional: bool,
    pub(crate) default: Option<WrittenLiteral>,
}

impl Parameter {
    pub(crate) fn may_be_left_out(&self) -> bool {
        self.optional || self.default.is_some()
    }
}

#[derive(Clone)]
pub(crate) enum ParamKind {
    Scalar(Scalar),
    Integer,
    Str,
    Bytes,
    Enum(Rc<Enum>),
    /// On types or on attributes.
    Constraint(Rc<Constraint>),
    FloatKind,
    AffineExpr,
    NamedAttribute,
}

/// A value that a spec gives.
#[derive(Clone)]
pub(crate) struct WrittenLiteral {
    pub(crate) value: Literal,
    /// As the spec writes it.
    pub(crate) spelling: String,
}

pub(crate) struct Enum {
    pub(crate) entry: Rc<Entry>,
    pub(crate) cases: Vec<Case>,
    /// What is printed between flags. `None` for a plain enum.
    pub(crate) separator: Option<String>,
    pub(crate) is_quoted: bool,
    pub(crate) has_primary_groups: bool,
    pub(crate) storage: EnumStorage,
}

pub(crate) struct Case {
    pub(crate) keyword: Text,
    pub(crate) rust_name: String,
    pub(crate) value: u64,
    pub(crate) doc: Option<String>,
}

impl Case {
    /// Its keyword, as documentation shows it.
    pub(crate) fn spelling(&self) -> &str {
        if self.keyword.is_empty() { "\"\"" } else { &self.keyword }
    }
}

impl Enum {
    /// The attribute that holds it, unless it is stored as an integer.
    pub(crate) fn attribute(&self) -> Option<&Rc<Entry>> {
        if let EnumStorage::Attribute(ForwardRef(entry)) = &self.storage { Some(entry) } else { None }
    }
}
