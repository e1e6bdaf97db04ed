//! Publishing diagnostics, and taking them back.

use std::io;

use lsp_server::Notification;
use serde_json::{Value, json};

use super::Server;
use crate::protocol::{Range, Severity, path_of};
use crate::task::Question;

impl Server<'_> {
    pub(super) fn check_all_again(&mut self) {
        self.revision += 1;
        self.unchecked = self.documents.keys().cloned().collect();
    }

    /// Checks one document, and says whether there was one to check.
    pub(super) fn check_next(&mut self) -> io::Result<bool> {
        let Some(path) = self.unchecked.pop() else { return Ok(false) };
        let reports = match self.ask(&path, Question::Diagnostics) {
            Ok(Value::Array(reports)) => reports,
            Ok(_) => Vec::new(),
            Err(error) => {
                let (severity, message) = (Severity::Error as u8, format!("this file could not be checked: {error}"));
                let failure =
                    json!({ "range": Range::default(), "severity": severity, "source": "tomlir", "message": message });
                vec![json!({ "uri": self.documents[&path].uri, "diagnostics": [failure] })]
            }
        };
        let uris: Vec<String> = reports.iter().filter_map(|it| it["uri"].as_str()).map(str::to_owned).collect();
        // The files of one spec are checked together.
        let mut earlier = Vec::new();
        for covered in uris.iter().map(|uri| path_of(uri)).chain([path]) {
            self.unchecked.retain(|other| *other != covered);
            if let Some(document) = self.documents.get_mut(&covered) {
                earlier.append(&mut std::mem::replace(&mut document.reported, uris.clone()));
            }
        }
        reports.into_iter().try_for_each(|report| self.publish(report))?;
        self.withdraw(earlier).map(|()| true)
    }

    /// Clears the diagnostics of those files that no open document reports on any more.
    pub(super) fn withdraw(&mut self, mut uris: Vec<String>) -> io::Result<()> {
        uris.retain(|uri| !self.documents.values().any(|document| document.reported.contains(uri)));
        uris.sort_unstable();
        uris.dedup();
        uris.iter().try_for_each(|uri| self.publish(json!({ "uri": uri, "diagnostics": [] })))
    }

    fn publish(&mut self, mut params: Value) -> io::Result<()> {
        if let Some(version) = params["uri"].as_str().and_then(|uri| self.documents.get(&path_of(uri))?.version) {
            params["version"] = version.into();
        }
        self.send(Notification { method: "textDocument/publishDiagnostics".to_owned(), params })
    }
}
