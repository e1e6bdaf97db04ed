//! Rewrite patterns.

use std::rc::Rc;

use crate::support::Text;
use crate::syntax::pattern::Term;
use crate::tables::{Entry, PatternDef};

/// A pattern as it is written, with the steps that it compiles to.
#[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the JSON back end reads the terms"))]
pub(crate) struct Pattern {
    pub(crate) entry: Rc<Entry>,
    pub(crate) matched: Term,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) replacement: Term,
    pub(crate) table: PatternDef,
}

/// An entry of `where`.
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) enum Condition {
    Call { is_negated: bool, call: Box<Term> },
    Rule(Text),
}
