//! Looking things up by name, with errors that say what was meant.

use crate::support::diagnostic::{Diagnostic, Result};

/// The error for a name that is none of `other`.
pub(super) fn unknown(owner: &str, noun: &str, name: &str, declared: &[&str]) -> Diagnostic {
    const MAX_LISTED: usize = 12;
    let advice = match tomlir_report::nearest(name, declared.iter().copied()) {
        Some(near) => format!("; did you mean '{near}'?"),
        None if (1..=MAX_LISTED).contains(&declared.len()) => format!("; it has '{}'", declared.join("', '")),
        None => String::new(),
    };
    Diagnostic::error(format!("{owner} has no {noun} '{name}'{advice}"))
}

/// Where `name` is among the `other` names of the parts of `owner`.
pub(super) fn position(owner: &str, noun: &str, name: &str, declared: &[&str]) -> Result<usize> {
    declared.iter().position(|other| *other == name).ok_or_else(|| unknown(&format!("'{owner}'"), noun, name, declared))
}

/// What is `given` for each of the `other` names, in their order.
pub(super) fn arrange<T>(owner: &str, noun: &str, given: Vec<(&str, T)>, declared: &[&str]) -> Result<Vec<Option<T>>> {
    let mut arranged: Vec<Option<T>> = declared.iter().map(|_| None).collect();
    for (name, item) in given {
        if arranged[position(owner, noun, name, declared)?].replace(item).is_some() {
            return Err(Diagnostic::error(format!("the {noun} '{name}' of '{owner}' is given twice")));
        }
    }
    Ok(arranged)
}
