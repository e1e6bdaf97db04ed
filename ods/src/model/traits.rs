//! Traits and interfaces.

use std::rc::Rc;

use crate::support::Text;
use crate::syntax::{CheckSource, Expr, Host, RelationSource, Signature, TraitParameter, VerifyHook};
use crate::tables::{Entry, TraitArg};

pub(crate) struct Trait {
    pub(crate) entry: Rc<Entry>,
    pub(crate) host: Host,
    pub(crate) parameters: Vec<(Text, TraitParameter)>,
    /// These, the relations and the checks name parameters, so they are resolved at each use.
    pub(crate) implies: Vec<Expr>,
    pub(crate) relations: Vec<RelationSource>,
    pub(crate) checks: Vec<CheckSource>,
    pub(crate) hooks: Vec<VerifyHook>,
}

#[derive(Clone)]
pub(crate) struct TraitUse {
    pub(crate) def: Rc<Trait>,
    pub(crate) args: Vec<TraitArg>,
    /// As the spec writes it; `None` for a trait that is only implied.
    pub(crate) spelling: Option<String>,
}

pub(crate) struct Interface {
    pub(crate) entry: Rc<Entry>,
    pub(crate) host: Host,
    /// All that it extends, directly or not, each after its own bases.
    pub(crate) bases: Vec<Rc<Interface>>,
    pub(crate) methods: Vec<Method>,
    pub(crate) hooks: Vec<VerifyHook>,
}

impl Interface {
    /// Whether an implementer need write no method, for it or for its bases.
    pub(crate) fn has_defaults_for_all(&self) -> bool {
        let methods = self.bases.iter().flat_map(|base| &base.methods).chain(&self.methods);
        methods.into_iter().all(|method| method.kind != MethodKind::Required)
    }
}

pub(crate) struct Method {
    pub(crate) kind: MethodKind,
    pub(crate) doc: Option<String>,
    pub(crate) source: Text,
    pub(crate) signature: Signature,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum MethodKind {
    Required,
    Default,
    Shared,
}
