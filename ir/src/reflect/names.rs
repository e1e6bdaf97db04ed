//! Looking things up by name, with errors that say what was meant.

use crate::support::diagnostic::{Diagnostic, Result};

/// The error for a name that is none of `known`.
pub(super) fn unknown(owner: &str, noun: &str, name: &str, known: &[&str]) -> Diagnostic {
    const MAX_LISTED: usize = 12;
    let advice = match tomlir_report::nearest(name, known.iter().copied()) {
        Some(near) => format!("; did you mean '{near}'?"),
        None if (1..=MAX_LISTED).contains(&known.len()) => format!("; it has '{}'", known.join("', '")),
        None => String::new(),
    };
    Diagnostic::error(format!("{owner} has no {noun} '{name}'{advice}"))
}

/// Where `name` is among the `known` names of the parts of `owner`.
pub(super) fn position(owner: &str, noun: &str, name: &str, known: &[&str]) -> Result<usize> {
    known.iter().position(|known| *known == name).ok_or_else(|| unknown(&format!("'{owner}'"), noun, name, known))
}

/// What is `given` for each of the `known` names, in their order.
pub(super) fn arrange<T>(owner: &str, noun: &str, given: Vec<(&str, T)>, known: &[&str]) -> Result<Vec<Option<T>>> {
    let mut arranged: Vec<Option<T>> = known.iter().map(|_| None).collect();
    for (name, item) in given {
        if arranged[position(owner, noun, name, known)?].replace(item).is_some() {
            return Err(Diagnostic::error(format!("the {noun} '{name}' of '{owner}' is given twice")));
        }
    }
    Ok(arranged)
}
