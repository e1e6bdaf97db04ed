//! The process that the editor talks to.
//!
//! Invariants:
//! - Each request gets one answer, and only `exit` or the end of the input ends the loop.
//! - Documents are checked when no message is waiting, and before a request is answered. So an answer comes after the
//!   diagnostics of the text that it is about.

mod child;
mod diagnostics;
mod documents;
mod scan;
mod transport;

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lsp_server::{ErrorCode, Message, Notification, Request, Response, ResponseError};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) use child::{Child, WORKER_VARIABLE};

use crate::protocol::{Encoding, path_of};
use crate::task::{Answerer, Question, Task};
use documents::OpenDocument;
use scan::SpecFiles;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Uninitialized,
    Running,
    ShutDown,
}

struct Server<'a> {
    output: &'a mut dyn Write,
    worker: &'a mut dyn Answerer,
    phase: Phase,
    encoding: Encoding,
    /// Whether the editor can be asked to tell of changes on disk.
    can_watch: bool,
    roots: Vec<PathBuf>,
    spec_files: SpecFiles,
    documents: BTreeMap<PathBuf, OpenDocument>,
    revision: u64,
    /// The documents whose diagnostics are out of date. The last is checked first.
    unchecked: Vec<PathBuf>,
    bundle_folder: TempDir,
}

pub(crate) fn run(
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
    worker: &mut dyn Answerer,
) -> io::Result<ExitCode> {
    let mut server = Server {
        output,
        worker,
        phase: Phase::Uninitialized,
        encoding: Encoding::Utf16,
        can_watch: false,
        roots: Vec::new(),
        spec_files: SpecFiles::default(),
        documents: BTreeMap::new(),
        revision: 0,
        unchecked: Vec::new(),
        bundle_folder: TempDir::with_prefix("tomlir-lsp-")?,
    };
    let messages = transport::messages(input);
    loop {
        let message = match messages.try_recv() {
            Ok(message) => message,
            Err(_) if server.check_next()? => continue,
            Err(_) => match messages.recv() {
                Ok(message) => message,
                Err(_) => break,
            },
        };
        match message {
            Ok(Message::Request(request)) => server.respond(request)?,
            Ok(Message::Notification(notification)) if notification.method == "exit" => break,
            Ok(Message::Notification(notification)) => server.take_note(notification)?,
            Ok(Message::Response(_)) => {}
            Err(refusal) => refusal.write(server.output)?,
        }
    }
    Ok(if server.phase == Phase::ShutDown { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn refusal(code: ErrorCode, message: impl Into<String>) -> ResponseError {
    ResponseError { code: code as i32, message: message.into(), data: None }
}

/// The parameter at `pointer`, such as `/textDocument/uri`.
fn parameter<T: DeserializeOwned>(params: &Value, pointer: &str) -> Result<T, ResponseError> {
    let value = params.pointer(pointer).unwrap_or(&Value::Null);
    T::deserialize(value).map_err(|error| refusal(ErrorCode::InvalidParams, format!("`{}`: {error}", &pointer[1..])))
}

fn document_path(params: &Value) -> Result<PathBuf, ResponseError> {
    parameter::<String>(params, "/textDocument/uri").map(|uri| path_of(&uri))
}

/// The paths of a list of objects that each have a `uri`.
fn paths(list: &Value) -> Vec<PathBuf> {
    list.as_array().into_iter().flatten().filter_map(|item| item["uri"].as_str()).map(path_of).collect()
}

impl Server<'_> {
    fn send(&mut self, message: impl Into<Message>) -> io::Result<()> {
        message.into().write(&mut self.output)
    }

    fn respond(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        while self.check_next()? {}
        let response_result = match (self.phase, &*method) {
            (Phase::Uninitialized, "initialize") => Ok(self.initialize(&params)),
            (Phase::Uninitialized, _) => Err(refusal(ErrorCode::ServerNotInitialized, "`initialize` comes first")),
            (Phase::Running, "initialize") => Err(refusal(ErrorCode::InvalidRequest, "`initialize` comes only once")),
            (Phase::Running, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Running, _) => self.answer(&method, &params),
            (Phase::ShutDown, _) => Err(refusal(ErrorCode::InvalidRequest, "the server has shut down")),
        };
        self.send(Response { id, response_result })
    }

    fn initialize(&mut self, params: &Value) -> Value {
        let capabilities = &params["capabilities"];
        if capabilities["general"]["positionEncodings"].as_array().is_some_and(|all| all.contains(&"utf-8".into())) {
            self.encoding = Encoding::Utf8;
        }
        self.can_watch = capabilities["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true;
        let mut roots = paths(&params["workspaceFolders"]);
        if roots.is_empty() {
            roots.extend(params["rootUri"].as_str().map(path_of).or(params["rootPath"].as_str().map(PathBuf::from)));
        }
        self.change_roots(roots, &[]);
        self.phase = Phase::Running;
        json!({
            "serverInfo": { "name": "tomlir", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": self.encoding,
                // 2 asks for changes, and not for the whole text.
                "textDocumentSync": { "openClose": true, "change": 2, "save": true },
                "completionProvider": { "triggerCharacters": ["$", ".", "<", "[", "\""] },
                "hoverProvider": true,
                "definitionProvider": true,
                "referencesProvider": true,
                "documentSymbolProvider": true,
                "codeActionProvider": { "codeActionKinds": ["quickfix"] },
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
            },
        })
    }

    fn answer(&mut self, method: &str, params: &Value) -> Result<Value, ResponseError> {
        let at = || parameter(params, "/position");
        let question = match method {
            "textDocument/completion" => Question::Completion(at()?),
            "textDocument/hover" => Question::Hover(at()?),
            "textDocument/definition" => Question::Definition(at()?),
            "textDocument/references" => {
                Question::References { at: at()?, with_declaration: params["context"]["includeDeclaration"] == true }
            }
            "textDocument/documentSymbol" => Question::Outline,
            "textDocument/codeAction" => Question::Fixes(parameter(params, "/range")?),
            _ => return Err(refusal(ErrorCode::MethodNotFound, format!("unknown method `{method}`"))),
        };
        let path = document_path(params)?;
        if !self.documents.contains_key(&path) {
            return Ok(Value::Null);
        }
        self.ask(&path, question).map_err(|error| refusal(ErrorCode::InternalError, error.to_string()))
    }

    fn ask(&mut self, path: &Path, question: Question) -> io::Result<Value> {
        let remembers = self.worker.remembers();
        self.worker.answer(Task {
            path: path.to_owned(),
            question,
            encoding: self.encoding,
            revision: self.revision,
            documents: self.documents.iter_mut().map(|(path, open)| open.for_worker(path, remembers)).collect(),
            spec_files: self.spec_files.0.iter().cloned().collect(),
            bundle_folder: self.bundle_folder.path().to_owned(),
        })
    }

    fn take_note(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        if self.phase != Phase::Running {
            return Ok(());
        }
        let outcome = match &*method {
            "initialized" if self.can_watch => return self.watch_files(),
            "textDocument/didOpen" => self.open(&params),
            "textDocument/didChange" => self.change(&params),
            "textDocument/didSave" => document_path(&params).map(|path| self.saved(&path)),
            "textDocument/didClose" => match document_path(&params) {
                Ok(path) => return self.close(&path),
                Err(error) => Err(error),
            },
            "workspace/didChangeWatchedFiles" => {
                for path in paths(&params["changes"]) {
                    self.roots.iter().for_each(|root| self.spec_files.update_under(root, &path));
                }
                self.check_all_again();
                Ok(())
            }
            "workspace/didChangeWorkspaceFolders" => {
                self.change_roots(paths(&params["event"]["added"]), &paths(&params["event"]["removed"]));
                Ok(())
            }
            _ => Ok(()),
        };
        // A notification has no answer, so the editor's log gets the error. 1 is its type.
        let Err(ResponseError { message, .. }) = outcome else { return Ok(()) };
        let params = json!({ "type": 1, "message": format!("`{method}` is ignored: {message}") });
        self.send(Notification { method: "window/logMessage".to_owned(), params })
    }

    fn watch_files(&mut self) -> io::Result<()> {
        let params = json!({ "registrations": [{
            "id": "specs",
            "method": "workspace/didChangeWatchedFiles",
            "registerOptions": { "watchers": [{ "globPattern": "**/*.toml" }] },
        }] });
        self.send(Request { id: 0.into(), method: "client/registerCapability".to_owned(), params })
    }

    fn change_roots(&mut self, added: Vec<PathBuf>, removed: &[PathBuf]) {
        self.roots.retain(|root| !removed.contains(root));
        self.roots.extend(added);
        self.spec_files = SpecFiles::default();
        self.roots.iter().for_each(|root| self.spec_files.add_tree(root));
        self.documents.keys().for_each(|path| self.spec_files.add_around(path));
        self.check_all_again();
    }
}
