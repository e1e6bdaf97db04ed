//! A client of the protocol, with a workspace of its own. In a text, `‸` marks the cursor.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub(super) struct Editor {
    pub(super) server: Child,
    input: Option<ChildStdin>,
    output: Receiver<Value>,
    folder: TempDir,
    /// By their URIs.
    texts: HashMap<String, String>,
    published: HashMap<String, Value>,
    /// The other messages that were no answers.
    pub(super) notices: Vec<Value>,
    last_id: u32,
}

impl Editor {
    /// A server that is initialized, in a workspace with these files.
    pub(super) fn with(files: &[(&str, &str)]) -> Self {
        let mut editor = Self::spawn(crate::command(Path::new("."), &["lsp"]), files);
        editor.initialize(json!({}));
        editor
    }

    pub(super) fn spawn(mut command: Command, files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let log = fs::File::create(folder.path().join("log")).unwrap();
        command.env("TMPDIR", folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log);
        let mut server = command.spawn().unwrap();
        let (input, mut stdout) = (server.stdin.take(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut line = String::new();
            while stdout.read_line(&mut line).unwrap() > 0 {
                if let Some((_, length)) = std::mem::take(&mut line).split_once("Content-Length: ") {
                    let mut body = vec![0; "\r\n".len() + length.trim().parse::<usize>().unwrap()];
                    stdout.read_exact(&mut body).unwrap();
                    let _ = sender.send(serde_json::from_slice(&body).unwrap());
                }
            }
        });
        let (texts, published, notices) = Default::default();
        let editor = Self { server, input, output, folder, texts, published, notices, last_id: 0 };
        files.iter().for_each(|(name, text)| editor.write(name, text));
        editor
    }

    pub(super) fn initialize(&mut self, capabilities: Value) -> Value {
        let result = self.request("initialize", json!({ "rootUri": self.uri(""), "capabilities": capabilities }));
        self.notify("initialized", json!({}));
        result
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("work space").join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// `name` may be a URI already.
    pub(super) fn uri(&self, name: &str) -> String {
        if name.contains(':') {
            return name.to_owned();
        }
        format!("file://{}", self.path(name).display()).replace(' ', "%20").replace('é', "%C3%A9")
    }

    /// What the server and its workers wrote to standard error.
    pub(super) fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub(super) fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub(super) fn send(&mut self, body: impl ToString) {
        let body = body.to_string();
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub(super) fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "jsonrpc": "2.0", "method": method, "params": params }));
    }

    /// The whole response.
    pub(super) fn call(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        self.send(json!({ "jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params }));
        loop {
            let message = self.receive();
            if message["id"] == self.last_id && message["method"].is_null() {
                return message;
            } else if message["method"] == "textDocument/publishDiagnostics" {
                self.published.insert(message["params"]["uri"].as_str().unwrap().to_owned(), message["params"].clone());
            } else {
                self.notices.push(message);
            }
        }
    }

    pub(super) fn receive(&mut self) -> Value {
        self.output.recv_timeout(Duration::from_secs(300)).unwrap_or_else(|error| panic!("{error}: {}", self.log()))
    }

    #[track_caller]
    pub(super) fn request(&mut self, method: &str, params: Value) -> Value {
        let response = self.call(method, params);
        response.get("result").unwrap_or_else(|| panic!("{response}\n{}", self.log())).clone()
    }

    /// Closes its input, and gives the server's status.
    pub(super) fn finish(&mut self) -> Option<i32> {
        self.input = None;
        self.server.wait().unwrap().code()
    }

    pub(super) fn open(&mut self, name: &str) -> &mut Self {
        self.set(name, &self.text(&self.uri(name)))
    }

    /// Opens the document if it is not open, and does not save it.
    pub(super) fn set(&mut self, name: &str, text: &str) -> &mut Self {
        let uri = self.uri(name);
        let document = json!({ "uri": uri, "version": self.last_id });
        if self.texts.insert(uri.clone(), text.to_owned()).is_some() {
            self.notify(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
            );
        } else {
            let item = json!({ "uri": uri, "version": 0, "languageId": name.rsplit('.').next(), "text": text });
            self.notify("textDocument/didOpen", json!({ "textDocument": item }));
        }
        self
    }

    /// Sends the replacement of `old` as a change of its range alone.
    #[track_caller]
    pub(super) fn replace(&mut self, name: &str, old: &str, new: &str) -> &mut Self {
        let (uri, text) = (self.uri(name), self.text(&self.uri(name)));
        let start = text.find(old).unwrap();
        let range = json!({ "start": position(&text[..start]), "end": position(&text[..start + old.len()]) });
        self.apply(&uri, &json!({ "range": range, "newText": new }))
    }

    pub(super) fn apply(&mut self, uri: &str, edit: &Value) -> &mut Self {
        let text = self.texts.get_mut(uri).unwrap();
        text.replace_range(offsets(text, &edit["range"]), edit["newText"].as_str().unwrap());
        let changes = json!([{ "range": edit["range"], "text": edit["newText"] }]);
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": { "uri": uri, "version": 1 }, "contentChanges": changes }),
        );
        self
    }

    pub(super) fn close(&mut self, name: &str) -> &mut Self {
        self.texts.remove(&self.uri(name));
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(name) } }));
        self
    }

    pub(super) fn text(&self, uri: &str) -> String {
        let path = uri.trim_start_matches("file://").replace("%20", " ").replace("%C3%A9", "é");
        self.texts.get(uri).cloned().unwrap_or_else(|| fs::read_to_string(path).unwrap())
    }

    pub(super) fn covered(&self, uri: &str, range: &Value) -> String {
        let text = self.text(uri);
        text[offsets(&text, range)].to_owned()
    }

    /// What was last published about the file, once the server has caught up.
    pub(super) fn published(&mut self, name: &str) -> Option<Value> {
        self.call("test/wait", Value::Null);
        self.published.get(&self.uri(name)).cloned()
    }

    /// Each as `text: message`, with the text of its range.
    #[track_caller]
    pub(super) fn diagnostics(&mut self, name: &str) -> Vec<String> {
        let published = self.published(name).expect("nothing is published");
        let show = |it: &Value| {
            format!("{}: {}", self.covered(&self.uri(name), &it["range"]), it["message"].as_str().unwrap())
        };
        list(&published["diagnostics"]).iter().map(show).collect()
    }

    /// A request at the `‸` of `around`, which is a part of the document's text.
    #[track_caller]
    pub(super) fn ask(&mut self, method: &str, name: &str, around: &str) -> Value {
        let text = self.text(&self.uri(name));
        let start = text.find(&around.replace('‸', "")).unwrap_or_else(|| panic!("there is no {around}"));
        self.ask_at(method, name, position(&text[..start + around.find('‸').unwrap()]))
    }

    #[track_caller]
    pub(super) fn ask_at(&mut self, method: &str, name: &str, at: Value) -> Value {
        let params = json!({
            "textDocument": { "uri": self.uri(name) },
            "position": at,
            "range": { "start": at, "end": at },
            "context": { "includeDeclaration": true },
        });
        self.request(&format!("textDocument/{method}"), params)
    }

    #[track_caller]
    pub(super) fn hover(&mut self, name: &str, around: &str) -> String {
        self.ask("hover", name, around)["contents"]["value"].as_str().unwrap_or_default().trim().to_owned()
    }

    /// The locations that a request gives, each as `file: line`, with `«` and `»` around the range.
    #[track_caller]
    pub(super) fn locations(&mut self, method: &str, name: &str, around: &str) -> Vec<String> {
        let found = self.ask(method, name, around);
        list(&found).iter().map(|location| self.show(location)).collect()
    }

    pub(super) fn show(&self, location: &Value) -> String {
        let uri = location["uri"].as_str().unwrap();
        let text = self.text(uri);
        let range = offsets(&text, &location["range"]);
        let (before, after) = (text[..range.start].rsplit('\n').next(), text[range.end..].lines().next());
        let line = format!("{}«{}»{}", before.unwrap().trim_start(), &text[range], after.unwrap_or_default());
        format!("{}: {line}", uri.rsplit('/').next().unwrap())
    }

    /// The completions at the `‸` of a document that has `text`.
    #[track_caller]
    pub(super) fn completions(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.set(name, &text.replace('‸', ""));
        list(&self.ask_at("completion", name, position(text.split_once('‸').unwrap().0))).to_vec()
    }

    #[track_caller]
    pub(super) fn labels(&mut self, name: &str, text: &str) -> Vec<String> {
        self.completions(name, text).iter().map(|item| item["label"].as_str().unwrap().to_owned()).collect()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.finish();
    }
}

/// `null` is an empty one.
pub(super) fn list(value: &Value) -> &[Value] {
    if value.is_null() { &[] } else { value.as_array().unwrap() }
}

/// Of the end of `text`, in UTF-16.
pub(super) fn position(text: &str) -> Value {
    json!({ "line": text.matches('\n').count(), "character": text.rsplit('\n').next().unwrap().encode_utf16().count() })
}

fn offsets(text: &str, range: &Value) -> std::ops::Range<usize> {
    let offset = |at: &Value| {
        let start: usize = text.split_inclusive('\n').take(at["line"].as_u64().unwrap() as usize).map(str::len).sum();
        let line: Vec<u16> = text[start..].split('\n').next().unwrap().encode_utf16().collect();
        start + String::from_utf16(&line[..at["character"].as_u64().unwrap() as usize]).unwrap().len()
    };
    offset(&range["start"])..offset(&range["end"])
}
