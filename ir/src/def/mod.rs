//! The static tables that a spec expands to.
//!
//! Generated code holds no logic of its own: it describes each op, type and attribute here, and
//! one verifier, one parser and one printer act on the description. That keeps a dialect quick to
//! compile. Every table has a `BLANK` to fill in, so code that was expanded earlier still compiles
//! when a table gains a field.

mod attribute;
mod dialect;
mod op;
mod parametric;
mod pattern;
mod relation;
mod traits;

pub use attribute::{AttrField, AttrRole, Encoding, EnumDef, EnumStorage, Literal, Presence};
pub use dialect::{Dialect, DialectDef};
pub use op::{Arity, Constraint, OpDef, OpSyntax, RegionField, Sizing, SuccessorField, ValueField};
pub use parametric::{Alias, ParamKind, Parameter, ParametricDef, ParametricSyntax, Sort};
pub use pattern::{PatternDef, PatternItem, PatternStep};
pub use relation::{Aspect, BuildType, Derivation, Place, Relation, Rule, TypeExpr};
pub use traits::{Implementation, InterfaceDef, InterfaceUse, Target, Trait, TraitArg, TraitDef, TraitUse, Verifiers};
