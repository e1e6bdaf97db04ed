//! The entries of a dialect.

use super::{AttributeDecl, EnumDecl, OpDecl, TypeDecl};
use crate::context::def::{Dialect, DialectDef, Sort};
use crate::prelude::builtin;

/// What a dialect's spec declares. Each list is in the order of the spec.
#[derive(Clone, Copy)]
pub struct DialectDecl(&'static DialectDef);

identity!(DialectDecl);

impl DialectDecl {
    /// The declarations of `dialect`.
    pub fn of(dialect: Dialect) -> Self {
        Self(dialect.def())
    }

    /// The builtin types and attributes, which every context has.
    pub fn prelude() -> Self {
        Self::of(builtin::DIALECT)
    }

    /// The prefix of its ops, such as `arith`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    docs!();

    /// The dialects that it uses directly.
    pub fn uses(self) -> &'static [Dialect] {
        self.0.uses
    }

    /// Whether its spec leaves it open to ops that it does not declare.
    ///
    /// ```
    /// tomlir::dialect!(spec = r#"dialect = { name = "toy", open = ["ops"] }"#);
    ///
    /// fn main() {
    ///     assert!(tomlir::reflect::DialectDecl::of(DIALECT).allows_unknown_ops());
    ///     assert!(!tomlir::reflect::DialectDecl::prelude().allows_unknown_ops());
    /// }
    /// ```
    pub fn allows_unknown_ops(self) -> bool {
        self.0.open.ops
    }

    /// Its ops, with the derived ones.
    pub fn ops(self) -> impl ExactSizeIterator<Item = OpDecl> {
        self.0.ops.iter().map(OpDecl).collect::<Vec<_>>().into_iter()
    }

    /// Its types.
    pub fn types(self) -> impl Iterator<Item = TypeDecl> {
        self.0.parametrics.iter().filter(|def| def.sort == Sort::Type).map(|&def| TypeDecl(def))
    }

    /// Its attributes, and after them those that hold its enums.
    pub fn attributes(self) -> impl Iterator<Item = AttributeDecl> {
        self.0.parametrics.iter().filter(|def| def.sort == Sort::Attribute).map(|&def| AttributeDecl(def))
    }

    /// Its enums.
    pub fn enums(self) -> impl ExactSizeIterator<Item = EnumDecl> {
        self.0.enums.iter().map(|&def| EnumDecl(def))
    }
}
