//! The names that the checker knows by itself, with no entry in the prelude.

use super::{combinator, constraint, parametric, pattern, property, relation};
use crate::syntax::{Keyword, Scalar};

pub(crate) fn constraints() -> Vec<&'static str> {
    let combinators = combinator::COMBINATORS.iter().map(|row| row.0);
    combinators.chain(constraint::WRAPPERS.iter().copied()).chain(["Not"]).collect()
}

pub(crate) fn successor_constraints() -> Vec<&'static str> {
    vec!["AnySuccessor", "Variadic"]
}

pub(crate) fn property_kinds() -> Vec<&'static str> {
    // The others are only known so that the error can say what to write.
    property::KINDS.iter().filter(|(name, form)| form.starts_with(name)).map(|kind| kind.0).collect()
}

pub(crate) fn parameter_kinds() -> Vec<&'static str> {
    [Scalar::WORDS, &parametric::OTHER_KINDS].concat()
}

pub(crate) fn relations() -> Vec<&'static str> {
    relation::ASPECTS.iter().map(|row| row.0).collect()
}

pub(crate) fn pattern_functions() -> Vec<&'static str> {
    [&pattern::conditions::BUILT_IN[..], &["const"]].concat()
}
