//! Rules that have a name: the entries of `[functions]`, and the items of an op's `let`.

use crate::support::Text;
use crate::syntax::RuleExpr;
use crate::tables::Docs;

/// A rule over parameters, which other rules call by name.
pub(crate) struct DeclaredFunction {
    pub(crate) name: Text,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the reference page and JSON show it"))]
    pub(crate) docs: Docs,
    pub(crate) parameters: Vec<Text>,
    /// `None` if it has a mistake.
    pub(crate) rule: Option<RuleExpr>,
}

/// An item of an op's `let`: a name that stands for a rule.
pub(crate) struct Shorthand {
    pub(crate) name: Text,
    pub(crate) rule: RuleExpr,
}
