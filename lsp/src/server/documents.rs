//! The documents that the editor has open.

use std::io;
use std::path::Path;

use lsp_server::{ErrorCode, ResponseError};
use serde_derive::Deserialize;
use serde_json::Value;

use super::{Server, document_path, parameter, refusal};
use crate::lines::Lines;
use crate::protocol::Range;
use crate::task::{Document, Language};

pub(super) struct OpenDocument {
    pub(super) uri: String,
    pub(super) version: Option<i64>,
    language: Language,
    text: String,
    /// Whether a worker was given this text.
    is_sent: bool,
    /// The files whose diagnostics were published when it was last checked.
    pub(super) reported: Vec<String>,
}

#[derive(Deserialize)]
struct Change {
    /// `None` for the whole text.
    range: Option<Range>,
    text: String,
}

impl OpenDocument {
    pub(super) fn for_worker(&mut self, path: &Path, remembers: bool) -> Document {
        let has_text = std::mem::replace(&mut self.is_sent, true) && remembers;
        let text = (!has_text).then(|| self.text.clone());
        Document { path: path.to_owned(), uri: self.uri.clone(), language: self.language, text }
    }
}

impl Server<'_> {
    pub(super) fn open(&mut self, params: &Value) -> Result<(), ResponseError> {
        let (path, item) = (document_path(params)?, &params["textDocument"]);
        let (uri, text) = (parameter(params, "/textDocument/uri")?, parameter(params, "/textDocument/text")?);
        let language = match (path.extension().and_then(|extension| extension.to_str()), item["languageId"].as_str()) {
            (Some("toml"), _) => Language::Toml,
            (Some("mlir"), _) | (_, Some("mlir")) => Language::Mlir,
            (_, Some("toml")) => Language::Toml,
            _ => return Ok(()),
        };
        let reported = self.documents.remove(&path).map(|earlier| earlier.reported).unwrap_or_default();
        let document =
            OpenDocument { uri, version: item["version"].as_i64(), language, text, is_sent: false, reported };
        self.documents.insert(path.clone(), document);
        self.spec_files.add_around(&path);
        self.changed(&path, language);
        Ok(())
    }

    pub(super) fn change(&mut self, params: &Value) -> Result<(), ResponseError> {
        let (path, changes) = (document_path(params)?, parameter::<Vec<Change>>(params, "/contentChanges")?);
        let not_open = || refusal(ErrorCode::InvalidParams, format!("`{}` is not open", path.display()));
        let document = self.documents.get_mut(&path).ok_or_else(not_open)?;
        for Change { range, text } in changes {
            let range = range.map_or(0..document.text.len(), |Range { start, end }| {
                let lines = Lines::new(&document.text, self.encoding);
                let (start, end) = (lines.offset(start), lines.offset(end));
                start.min(end)..start.max(end)
            });
            document.text.replace_range(range, &text);
        }
        (document.version, document.is_sent) = (params["textDocument"]["version"].as_i64(), false);
        let language = document.language;
        self.changed(&path, language);
        Ok(())
    }

    /// For an editor that watches no files, this is when to look at the disk again.
    pub(super) fn saved(&mut self, path: &Path) {
        self.spec_files.add_around(path);
        self.check_all_again();
    }

    pub(super) fn close(&mut self, path: &Path) -> io::Result<()> {
        let Some(document) = self.documents.remove(path) else { return Ok(()) };
        self.unchecked.retain(|other| other != path);
        if document.language == Language::Toml {
            self.spec_files.update(path);
            self.check_all_again();
        }
        self.withdraw(document.reported)
    }

    /// Any document may depend on a spec.
    fn changed(&mut self, path: &Path, language: Language) {
        if language == Language::Toml {
            self.check_all_again();
        }
        self.unchecked.retain(|other| other != path);
        self.unchecked.push(path.to_owned());
    }
}
