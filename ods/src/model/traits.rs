//! Traits and interfaces.

use std::rc::Rc;

use super::{Item, Place};
use crate::expr::Expr;
use crate::lower::RelationSource;
use crate::source::Text;

/// What a trait or an interface is on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Host {
    Op,
    Type,
    Attribute,
}

impl Host {
    pub(crate) fn plural(self) -> &'static str {
        match self {
            Self::Op => "ops",
            Self::Type => "types",
            Self::Attribute => "attributes",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum VerifyHook {
    BeforeRegions,
    AfterRegions,
}

pub(crate) struct Trait {
    pub(crate) item: Rc<Item>,
    pub(crate) host: Host,
    pub(crate) parameters: Vec<(Text, TraitParameter)>,
    /// These and the relations name parameters, so they are resolved at each use.
    pub(crate) implies: Vec<Expr>,
    pub(crate) relations: Vec<RelationSource>,
    pub(crate) hooks: Vec<VerifyHook>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TraitParameter {
    Int,
    Str,
    Op,
    Ops,
    Field,
    Fields,
}

#[derive(Clone)]
pub(crate) struct TraitUse {
    pub(crate) def: Rc<Trait>,
    pub(crate) args: Vec<TraitArg>,
    /// As the spec writes it; `None` for a trait that is only implied.
    pub(crate) spelling: Option<String>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum TraitArg {
    Int(i64),
    /// A string, or an op's full name.
    Str(String),
    Strs(Vec<String>),
    Field(Place),
    Fields(Vec<Place>),
}

pub(crate) struct Interface {
    pub(crate) item: Rc<Item>,
    pub(crate) host: Host,
    /// All that it extends, directly or not, each after its own bases.
    pub(crate) bases: Vec<Rc<Interface>>,
    pub(crate) methods: Vec<Method>,
    pub(crate) hooks: Vec<VerifyHook>,
}

pub(crate) struct Method {
    pub(crate) kind: MethodKind,
    pub(crate) doc: Option<String>,
    pub(crate) source: Text,
    pub(crate) signature: Signature,
}

/// `fn name lifetimes(self, arguments) output`. It is text, since the compiler's tokens last for one
/// macro call, and the prelude outlives that.
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) lifetimes: String,
    /// Each with its type.
    pub(crate) arguments: Vec<(String, String)>,
    pub(crate) output: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum MethodKind {
    Required,
    Default,
    Shared,
}
