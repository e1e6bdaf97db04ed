//! What the server asks of its worker. Between processes, each task and each answer is one line of JSON.

use std::io;
use std::path::PathBuf;

use serde_derive::{Deserialize, Serialize};
use serde_json::Value;

use crate::protocol::{Encoding, Position, Range};

/// A question about the open document at `path`, with all that the answer depends on but the disk.
#[derive(Serialize, Deserialize)]
pub(crate) struct Task {
    pub(crate) path: PathBuf,
    pub(crate) question: Question,
    pub(crate) encoding: Encoding,
    /// Counts the changes that the editor has told of.
    pub(crate) revision: u64,
    pub(crate) documents: Vec<Document>,
    /// The files on disk that may be the main file of a spec.
    pub(crate) spec_files: Vec<PathBuf>,
    /// Where to put the prelude and the specs that are compiled in, for the editor to open.
    pub(crate) bundle_folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Document {
    pub(crate) path: PathBuf,
    pub(crate) uri: String,
    pub(crate) language: Language,
    /// `None` if the worker has it already.
    pub(crate) text: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Language {
    Toml,
    Mlir,
}

/// The answer to each is the result of the protocol's request.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Question {
    /// Gives the parameters of `publishDiagnostics` for each file that is checked along with the document.
    Diagnostics,
    Completion(Position),
    Hover(Position),
    Definition(Position),
    References {
        at: Position,
        with_declaration: bool,
    },
    Outline,
    Fixes(Range),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) result: Value,
    /// Whether the worker has leaked so much that it should be replaced.
    pub(crate) is_spent: bool,
}

/// A worker, in this process or in another.
pub(crate) trait Answerer {
    /// Whether it has the texts of the last task.
    fn remembers(&self) -> bool;

    fn answer(&mut self, task: Task) -> io::Result<Value>;
}
