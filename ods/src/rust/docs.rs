//! Documentation, as `///` comments. rustc takes those faster than `#[doc]` attributes.

use crate::support::markdown;
use crate::tables::Docs;

/// `fallback` is Markdown of our own, for an entry with no summary.
pub(super) fn of_entry(docs: &Docs, fallback: &str) -> String {
    comment(&docs.markdown(fallback))
}

pub(super) fn of_field(doc: Option<&String>, fallback: &str) -> String {
    comment(&markdown::document(doc.map(String::as_str), None, fallback))
}

/// Nothing in `text` can end the comment.
pub(super) fn comment(text: &str) -> String {
    let mut comment = String::new();
    for line in markdown::printable(text).lines() {
        comment += if line.is_empty() { "///" } else { "/// " };
        comment += line;
        comment += "\n";
    }
    comment
}
