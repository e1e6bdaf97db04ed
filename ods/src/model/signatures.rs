//! The hooks whose signatures follow from how a spec uses them: custom directives, and the hooks of patterns.

use std::rc::Rc;

use super::Parameter;
use crate::tables::{Arity, Entry};

/// A `custom<Name>(...)` that is written in Rust. Each name has one signature, which its first use settles.
pub(crate) struct Directive {
    pub(crate) entry: Rc<Entry>,
    pub(crate) host: DirectiveHost,
    pub(crate) parameters: Vec<DirectiveParameter>,
    /// Whether the parser must ask it if it is next.
    pub(crate) opens_a_group: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DirectiveHost {
    Op,
    Parametric,
}

pub(crate) struct DirectiveParameter {
    pub(crate) name: String,
    pub(crate) value: DirectiveValue,
    /// Whether it is a `ref` or a string, which the directive does not read.
    pub(crate) is_given: bool,
}

pub(crate) enum DirectiveValue {
    Text,
    Field(FieldValue, Arity),
    Parameter(Parameter),
}

/// What a directive gets from a field of an op.
#[derive(PartialEq)]
pub(crate) enum FieldValue {
    Operand,
    Type,
    /// With its handle, if it has one.
    Attribute(Option<Rc<Entry>>),
    Region,
    Successor,
    Argument,
    DictionaryEntry,
}

pub(crate) struct PatternHook {
    pub(crate) entry: Rc<Entry>,
    pub(crate) inputs: Vec<HookInput>,
    pub(crate) output: HookOutput,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HookInput {
    Value,
    Values,
    Attribute,
    OptionalAttribute,
    Type,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HookOutput {
    Condition,
    Attribute,
}
