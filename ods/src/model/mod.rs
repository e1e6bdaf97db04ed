//! A checked dialect. Names are resolved and templates are applied, so no back end can fail on it.
//!
//! Where the runtime needs a part as it is, such as a relation or a format, the model holds its table.

mod check;
mod constraint;
mod directive;
mod function;
mod op;
mod parametric;
mod pattern;
mod relation;
mod scope;
mod signatures;
mod traits;

use std::collections::HashMap;
use std::rc::Rc;

use crate::support::{File, Text};
use crate::syntax::format::Element;
use crate::syntax::{DialectHook, Undeclared};
use crate::tables::{self, Docs, OpFormat};

pub(crate) use check::Check;
pub(crate) use constraint::{Argument, Combinator, Constraint, Encoding, NamedConstraint, Origin};
pub(crate) use directive::DeclaredDirective;
pub(crate) use function::{DeclaredFunction, Shorthand};
pub(crate) use op::{AttrField, Op, PropertyKind, RegionField, SuccessorField, ValueField};
pub(crate) use parametric::{Case, Enum, ParamKind, Parameter, Parametric, WrittenLiteral};
pub(crate) use pattern::{Condition, Pattern};
pub(crate) use scope::{Claimed, Definition, Meaning, Scope};
pub(crate) use signatures::{
    Directive, DirectiveHost, DirectiveParameter, DirectiveValue, FieldValue, HookInput, HookOutput, PatternHook,
};
pub(crate) use traits::{Interface, Method, MethodKind, Trait, TraitUse};

pub(crate) struct Dialect {
    pub(crate) name: Text,
    pub(crate) docs: Docs,
    pub(crate) uses: Vec<Rc<Dialect>>,
    pub(crate) hooks: Vec<DialectHook>,
    pub(crate) open: Vec<Undeclared>,
    pub(crate) discardable_attributes: Vec<DiscardableAttr>,
    pub(crate) ops: Vec<Op>,
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) pattern_hooks: Vec<PatternHook>,
    /// Types and attributes, with the attributes that hold enums.
    pub(crate) parametrics: Vec<Rc<Parametric>>,
    pub(crate) enums: Vec<Rc<Enum>>,
    pub(crate) constraints: Vec<Rc<NamedConstraint>>,
    pub(crate) directives: Vec<Rc<DeclaredDirective>>,
    pub(crate) traits: Vec<Rc<Trait>>,
    pub(crate) interfaces: Vec<Rc<Interface>>,
    /// Those too, with the prelude's and those of the dialects that it uses.
    pub(crate) reachable_parametrics: Vec<Rc<Parametric>>,
    pub(crate) formats: Formats,
    /// Its names, for the dialects that use it.
    pub(crate) scope: Rc<Scope>,
    /// Its files by their path from the main one, which is first.
    pub(crate) files: Vec<(String, Rc<File>)>,
}

impl Dialect {
    /// `dialects` and all that they use, each once.
    pub(crate) fn closure(dialects: &[Rc<Dialect>]) -> Vec<Rc<Dialect>> {
        let (mut all, mut pending) = (Vec::new(), dialects.to_vec());
        while let Some(dialect) = pending.pop() {
            if !all.iter().any(|other| Rc::ptr_eq(other, &dialect)) {
                pending.extend(dialect.uses.iter().cloned());
                all.push(dialect);
            }
        }
        all
    }
}

/// An attribute that any op can have under the dialect's prefix.
pub(crate) struct DiscardableAttr {
    pub(crate) name: Text,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the reference page and JSON show it"))]
    pub(crate) doc: Option<String>,
    pub(crate) constraint: Rc<Constraint>,
}

/// The formats of a dialect that are sound, by the Rust names of their owners.
#[derive(Default)]
pub(crate) struct Formats {
    pub(crate) ops: HashMap<String, OpFormat>,
    pub(crate) parametrics: HashMap<String, Vec<tables::Step>>,
    /// Those that are written in the spec, with their declared directives expanded.
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only TableGen has them"))]
    pub(crate) elements: HashMap<String, Vec<Element>>,
    pub(crate) directives: Vec<Directive>,
}
