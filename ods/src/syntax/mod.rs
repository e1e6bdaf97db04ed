//! Reading a spec: from TOML or a derive to trees whose every string knows its place.
//!
//! Nothing here resolves a name. What does not fit the [schema](schema) is reported and removed, so the
//! next stage can trust the shape of what is left.

pub(crate) mod derive;
mod expr;
pub(crate) mod field;
mod files;
pub(crate) mod format;
mod keywords;
mod node;
#[cfg(feature = "editor")]
mod overlay;
pub(crate) mod pattern;
mod relation;
pub(crate) mod rule;
pub(crate) mod schema;
pub(crate) mod signature;

pub(crate) use expr::rank_of_ods_tensor;
pub(crate) use expr::{Expr, ExprKind, MAX_NESTING, Scanner};
pub(crate) use field::{FieldSource, Written};
pub(crate) use files::{Origin, SpecFiles};
pub use keywords::{ConstraintHook, DialectHook, Keyword, OpHook, ParametricHook, VerifyHook};
pub(crate) use keywords::{
    ConstraintParameter, EncodingName, Host, Key, Scalar, Storage, Subject, TraitParameter, Undeclared,
};
pub(crate) use node::{Node, Table};
#[cfg(feature = "editor")]
pub use overlay::{Overlay, beside};
pub(crate) use relation::{RelationSource, TypesSource};
pub(crate) use rule::{CheckSource, RuleExpr};
pub(crate) use signature::Signature;
