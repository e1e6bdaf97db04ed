//! The parts of the protocol's results that specs and IR share.

use serde_json::{Value, json};
use tomlir_ods::editor::{Kind, Place};

use super::files::Files;
use crate::protocol::{Range, Severity};

/// Past this, a file's diagnostics only slow the editor down.
const MAX_DIAGNOSTICS: usize = 1000;

pub(super) fn location(files: &Files, place: &Place) -> Value {
    json!({ "uri": files.uri(place.path()), "range": files.lines(place.path(), place.text()).range(place.range()) })
}

/// `notes` are locations, each with its message.
pub(super) fn diagnostic(range: Range, severity: Severity, message: &str, notes: Vec<(Value, &str)>) -> Value {
    let note = |(location, message)| json!({ "location": location, "message": message });
    let notes: Vec<Value> = notes.into_iter().map(note).collect();
    json!({ "range": range, "severity": severity as u8, "source": "tomlir", "message": message, "relatedInformation": notes })
}

pub(super) fn report(uri: &str, diagnostics: &mut dyn Iterator<Item = Value>) -> Value {
    json!({ "uri": uri, "diagnostics": diagnostics.take(MAX_DIAGNOSTICS).collect::<Vec<_>>() })
}

pub(super) fn hover(range: Range, markdown: &str) -> Option<Value> {
    (!markdown.is_empty()).then(|| json!({ "range": range, "contents": { "kind": "markdown", "value": markdown } }))
}

pub(super) fn completion(range: Range, name: &str, kind: Kind, summary: &str) -> Value {
    // An entry has few names of its own, and hundreds of constraints to choose from.
    let rank = match kind {
        Kind::Field | Kind::Case => 0,
        Kind::Key | Kind::Keyword | Kind::Function | Kind::Op | Kind::Dialect => 1,
        Kind::Parametric | Kind::Enum | Kind::Constraint | Kind::Trait => 2,
    };
    json!({
        "label": name,
        "kind": icons(kind).completion,
        "detail": summary,
        "sortText": format!("{rank}{name}"),
        "textEdit": { "range": range, "newText": name },
    })
}

/// The protocol's `CompletionItemKind` and `SymbolKind`.
pub(super) struct Icons {
    completion: u8,
    pub(super) symbol: u8,
}

pub(super) fn icons(kind: Kind) -> Icons {
    let (completion, symbol) = match kind {
        Kind::Key => (10, 7),         // Property
        Kind::Keyword => (14, 20),    // Keyword, Key
        Kind::Dialect => (9, 2),      // Module
        Kind::Op => (7, 5),           // Class
        Kind::Parametric => (22, 23), // Struct
        Kind::Enum => (13, 10),       // Enum
        Kind::Case => (20, 22),       // EnumMember
        Kind::Constraint => (25, 26), // TypeParameter
        Kind::Trait => (8, 11),       // Interface
        Kind::Function => (3, 12),    // Function
        Kind::Field => (5, 8),        // Field
    };
    Icons { completion, symbol }
}
