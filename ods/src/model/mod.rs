//! A checked dialect. Names are resolved and templates are applied, so emitting cannot fail.

mod constraint;
mod op;
mod parametric;
mod relation;
mod traits;

use std::rc::Rc;

pub(crate) use constraint::{
    Argument, Build, Constraint, ConstraintDef, ConstraintParameter, Encoding, Predicate, Subject,
};
pub(crate) use op::{
    Arity, AttrField, AttrRole, Op, OpHook, Presence, RegionField, Sizing, SuccessorField, ValueField,
};
pub(crate) use parametric::{
    Case, Enum, EnumStorage, Literal, LiteralValue, ParamKind, Parameter, Parametric, ParametricHook, Scalar,
};
pub(crate) use relation::{Aspect, Derivation, Place, Relation, Rule, TypeExpr};
pub(crate) use traits::{
    Host, Interface, Method, MethodKind, Signature, Trait, TraitArg, TraitParameter, TraitUse, VerifyHook,
};

use crate::lower::Scope;
use crate::source::{File, Text};

pub(crate) struct Dialect {
    pub(crate) name: Text,
    pub(crate) docs: Docs,
    pub(crate) uses: Vec<Rc<Dialect>>,
    pub(crate) materializes_constants: bool,
    pub(crate) ops: Vec<Op>,
    pub(crate) patterns: crate::pattern::Patterns,
    /// Types and attributes, with the attributes that hold enums.
    pub(crate) parametrics: Vec<Rc<Parametric>>,
    pub(crate) enums: Vec<Rc<Enum>>,
    pub(crate) constraints: Vec<Rc<ConstraintDef>>,
    pub(crate) traits: Vec<Rc<Trait>>,
    pub(crate) interfaces: Vec<Rc<Interface>>,
    /// Those too, with the prelude's and those of the dialects that it uses.
    pub(crate) reachable_parametrics: Vec<Rc<Parametric>>,
    pub(crate) formats: crate::format::Formats,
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

/// Text from a spec. It is Markdown, and may hold anything.
#[derive(Clone, Default)]
pub(crate) struct Docs {
    pub(crate) summary: Option<String>,
    pub(crate) description: Option<String>,
}

/// The table of a spec that an entry is in.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Section {
    Op,
    Type,
    Attribute,
    Enum,
    Constraint,
    Trait,
    Interface,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) enum Owner {
    Prelude,
    Dialect(String),
}

/// What every entry has, and all that is needed to refer to it from Rust.
pub(crate) struct Item {
    pub(crate) owner: Owner,
    pub(crate) section: Section,
    /// Its key in the spec.
    pub(crate) name: Text,
    pub(crate) rust_name: String,
    pub(crate) docs: Docs,
}

impl Item {
    pub(crate) fn is_prelude(&self, name: &str) -> bool {
        self.owner == Owner::Prelude && self.rust_name == name
    }

    pub(crate) fn dialect_name(&self) -> &str {
        self.owner.dialect_name()
    }

    /// With its dialect, as in `poly.add`.
    pub(crate) fn full_name(&self) -> String {
        format!("{}.{}", self.dialect_name(), self.name)
    }
}

impl Owner {
    pub(crate) fn dialect_name(&self) -> &str {
        match self {
            Self::Prelude => "builtin",
            Self::Dialect(name) => name,
        }
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        (&self.owner, self.section, &self.rust_name) == (&other.owner, other.section, &other.rust_name)
    }
}
