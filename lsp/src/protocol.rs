//! The few types of the protocol that the server reads or computes with.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_derive::{Deserialize, Serialize};

/// Both count from 0.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct Position {
    pub(crate) line: u32,
    pub(crate) character: u32,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Range {
    pub(crate) start: Position,
    pub(crate) end: Position,
}

/// What the `character` of a position counts.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    #[default]
    #[serde(rename = "utf-16")]
    Utf16,
}

/// The protocol's `DiagnosticSeverity`.
#[derive(Clone, Copy)]
pub(crate) enum Severity {
    Error = 1,
    Warning = 2,
    Information = 3,
}

/// The file that `uri` names. A document that is no file, such as `untitled:1`, gets a relative path.
pub(crate) fn path_of(uri: &str) -> PathBuf {
    let Some(rest) = uri.strip_prefix("file:") else { return uri.into() };
    let rest = rest.strip_prefix("//localhost/").or_else(|| rest.strip_prefix("///")).map_or(rest.into(), |path| {
        // There the path starts with its drive.
        if cfg!(windows) { path.to_owned() } else { format!("/{path}") }
    });
    percent_decode_str(&rest).decode_utf8_lossy().into_owned().into()
}

pub(crate) fn uri_of(path: &Path) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), RESERVED))
}
