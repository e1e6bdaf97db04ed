//! Reading messages. `lsp_server`'s own reader gives up at the first bad one, and allocates what a header claims.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};

use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

/// A header that claims more is skipped, like any other text between messages.
const MAX_LENGTH: u64 = 1 << 28;

/// The answer to bytes that are no message.
pub(super) struct Refusal(Value);

impl Refusal {
    fn of(body: &[u8], error: &serde_json::Error) -> Self {
        let (id, code) = match serde_json::from_slice::<Value>(body) {
            Ok(json) => (json["id"].clone(), ErrorCode::InvalidRequest),
            Err(_) => (Value::Null, ErrorCode::ParseError),
        };
        let message = format!("this is not a message of the protocol: {error}");
        Self(json!({ "jsonrpc": "2.0", "id": id, "error": { "code": code as i32, "message": message } }))
    }

    /// A `Response` cannot have the id `null`.
    pub(super) fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        let text = self.0.to_string();
        write!(output, "Content-Length: {}\r\n\r\n{text}", text.len())?;
        output.flush()
    }
}

/// The messages of `input`, until it ends.
pub(super) fn messages(mut input: impl BufRead + Send + 'static) -> Receiver<Result<Message, Refusal>> {
    // With a bound, the server and a client that reads only after a burst of edits would each wait for the other.
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        while let Some(body) = next_body(&mut input) {
            if sender.send(serde_json::from_slice(&body).map_err(|error| Refusal::of(&body, &error))).is_err() {
                break;
            }
        }
    });
    receiver
}

fn next_body(input: &mut dyn BufRead) -> Option<Vec<u8>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        input.take(MAX_LENGTH).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        // After a wrong length, the rest of that message stands before the next header.
        if let Some((_, value)) = String::from_utf8_lossy(&line).to_ascii_lowercase().rsplit_once("content-length:") {
            length = value.trim().parse().ok().filter(|&length| length <= MAX_LENGTH);
        } else if let Some(length) = length.filter(|_| line.trim_ascii().is_empty()) {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body).ok()?;
            return Some(body);
        }
    }
}
