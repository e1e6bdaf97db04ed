//! The language server survives any document and any message, and answers each request.
//!
//! The input is a spec, a file of IR and raw messages, with a zero byte between them. Each `|` in the documents is also
//! a cursor, at which everything is asked. Loading never frees its tables, so run this with `-detect_leaks=0`.

#![no_main]

use std::io::Cursor;

use serde_json::{Value, json};
use tomlir_lsp::Tool;

const QUESTIONS: [&str; 6] = ["completion", "hover", "definition", "references", "codeAction", "documentSymbol"];
const MOST_CURSORS: usize = 3;

fn add(input: &mut Vec<u8>, message: Value) {
    let body = message.to_string();
    input.extend(format!("Content-Length: {}\r\n\r\n{body}", body.len()).bytes());
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut parts, mut input, mut requests) = (data.splitn(3, |&byte| byte == 0), Vec::new(), 0);
    add(&mut input, json!({ "id": "start", "method": "initialize" }));
    for (uri, text) in ["file:///fuzz/spec/a.toml", "file:///fuzz/spec/a.mlir"].into_iter().zip(parts.by_ref()) {
        let text = String::from_utf8_lossy(text);
        let document = json!({ "uri": uri, "text": text });
        add(&mut input, json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }));
        for cursor in text.match_indices('|').map(|(at, _)| at).take(MOST_CURSORS).chain([text.len()]) {
            let line = text[..cursor].rsplit('\n').next().unwrap_or_default();
            let at = json!({ "line": text[..cursor].matches('\n').count(), "character": line.encode_utf16().count() });
            let params = json!({ "textDocument": { "uri": uri }, "position": at, "range": { "start": at, "end": at } });
            for question in QUESTIONS {
                add(&mut input, json!({ "id": "asked", "method": format!("textDocument/{question}"), "params": params }));
                requests += 1;
            }
        }
    }
    for message in parts.next().unwrap_or_default().split(|&byte| byte == 0) {
        input.extend(format!("Content-Length: {}\r\n\r\n", message.len()).bytes().chain(message.iter().copied()));
    }

    let dialects = tomlir_dialects::ALL.to_vec();
    let tool = Tool { dialects, implementations: Vec::new(), split: |file| vec![file], remove_announced: |_, _| {} };
    let mut output = Vec::new();
    tomlir_lsp::serve_in_process(tool, Cursor::new(input), &mut output).unwrap();
    assert!(String::from_utf8(output).unwrap().matches(r#""id":"asked","result""#).count() >= requests);
});
