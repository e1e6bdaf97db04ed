//! Positions, bad messages, and the server's start and end.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use super::editor::Editor;
use super::{GEO, GEO_IR};

#[test]
fn positions_are_right_in_files_as_people_save_them() {
    let spec = "dialect = { summary = \"é😀\\u00e9\", name = 'a', nmae = 1 }\n[ops.b]\nformat = \"\"\"\n  // 😀\n  `to` $nope\"\"\"\n";
    let ir = "func.func @\"é😀\"(%a: i1) { return %a : i1 }\nfunc.func @g() attributes {s = \"😀\"} { return }\n";
    for (mark, newline) in [("", "\n"), ("", "\r\n"), ("\u{feff}", "\n"), ("\u{feff}", "\r\n")] {
        let saved = |text: &str| format!("{mark}{}", text.replace('\n', newline));
        let mut editor = Editor::with(&[("geo.toml", &saved(GEO))]);
        let found = editor.set("a.toml", &saved(spec)).diagnostics("a.toml");
        assert!(found[0].starts_with("nmae: ") && found[1].starts_with("$nope: "), "{found:?}");
        editor.replace("a.toml", ", nmae = 1", "").replace("a.toml", "$nope", "attr-dict");
        assert_eq!(editor.diagnostics("a.toml"), [""; 0]);

        assert!(editor.set("a.mlir", &saved(ir)).diagnostics("a.mlir")[0].starts_with("return: "));
        assert!(editor.locations("definition", "a.mlir", "return %‸a")[0].contains("\"(«%a»: i1"));
        editor.set("a.mlir", &saved(GEO_IR));
        assert_eq!(editor.diagnostics("a.mlir"), [""; 0]);
        assert_eq!(editor.locations("definition", "a.mlir", "geo.dis‸tance"), ["geo.toml: [ops.«distance»]"]);
    }
}

#[test]
fn columns_count_bytes_for_an_editor_that_offers_it() {
    let mut editor = Editor::spawn(crate::command(Path::new("."), &["lsp", "--stdio"]), &[]);
    let result = editor.initialize(json!({ "general": { "positionEncodings": ["utf-16", "utf-8"] } }));
    assert_eq!(result["capabilities"]["positionEncoding"], "utf-8");
    let text = "dialect = { summary = '😀', name = 'a', nmae = 1 }";
    let published = editor.set("a.toml", text).published("a.toml").unwrap();
    assert_eq!(published["diagnostics"][0]["range"]["start"]["character"], text.find("nmae").unwrap());
    let hover = editor.ask_at("hover", "a.toml", json!({ "line": 0, "character": text.find("name").unwrap() }));
    assert_eq!(hover["range"]["end"]["character"], text.find(" = 'a'").unwrap());
}

#[test]
fn diagnostics_come_unasked_with_the_version_and_the_uri_of_the_editor() {
    let mut editor = Editor::with(&[]);
    for uri in ["untitled:Untitled-1", "file:///no%20such/%5Bfolder%5d/%61.mlir"] {
        let item = json!({ "uri": uri, "languageId": "mlir", "version": 7, "text": "}" });
        editor.notify("textDocument/didOpen", json!({ "textDocument": item }));
        let published = editor.receive()["params"].take();
        assert_eq!((&published["uri"], &published["version"]), (&json!(uri), &json!(7)));
        assert_eq!(published["diagnostics"][0]["message"], "expected operation name in quotes");
        assert_eq!(editor.close(uri).receive()["params"], json!({ "uri": uri, "diagnostics": [] }));
    }
}

#[test]
fn a_bad_message_is_refused_and_the_server_goes_on() {
    let mut editor = Editor::with(&[("geo.toml", GEO)]);
    editor.open("geo.toml").published("geo.toml");
    let uri = editor.uri("geo.toml");
    for (body, code) in [
        ("{\"id\": 1,", -32700),
        (&*"[".repeat(100_000), -32700),
        ("", -32700),
        ("[]", -32600),
        ("{\"id\": 9}", -32600),
    ] {
        editor.send(body);
        assert_eq!(editor.receive()["error"]["code"], code, "{body}");
    }
    for bytes in [
        &b"\xff\xfe junk\n"[..],
        b"Content-Length: many\r\n\r\n{}",
        b"Content-Length: 99999999999999\r\n\r\n{}",
        b"Content-Length: 2\r\n\r\n{\"id\": 1}",
        b"Content-Type: text\r\n\r\n",
    ] {
        editor.send_bytes(bytes);
        assert!(editor.hover("geo.toml", "Pu‸re").contains("Pure"));
    }
    for (method, params, code) in [
        ("textDocument/unheardOf", json!({}), -32601),
        ("textDocument/hover", Value::Null, -32602),
        (
            "textDocument/hover",
            json!({ "textDocument": { "uri": uri }, "position": { "line": -1, "character": 0 } }),
            -32602,
        ),
        ("textDocument/codeAction", json!({ "textDocument": { "uri": 5 }, "range": [] }), -32602),
        ("initialize", json!({}), -32600),
    ] {
        assert_eq!(editor.call(method, params)["error"]["code"], code, "{method}");
    }
    editor.notices.clear();
    editor.notify("textDocument/didOpen", json!({ "textDocument": { "uri": "file:///a.toml" } }));
    editor
        .notify("textDocument/didChange", json!({ "textDocument": { "uri": "file:///b.toml" }, "contentChanges": [] }));
    editor.notify("$/cancelRequest", json!(7));
    assert_eq!(editor.ask_at("hover", "closed.toml", json!({ "line": 0, "character": 0 })), Value::Null);
    let logged: Vec<_> = editor.notices.iter().map(|notice| notice["params"]["message"].as_str().unwrap()).collect();
    assert!(
        logged.len() == 2 && logged[0].contains("textDocument/text") && logged[1].contains("is not open"),
        "{logged:?}"
    );
    assert_eq!(editor.log(), "");
}

#[test]
fn edits_are_taken_while_the_editor_does_not_read() {
    let document = |version: u32| json!({ "uri": "untitled:a", "languageId": "mlir", "version": version, "text": "" });
    let mut messages = vec![
        json!({ "id": 1, "method": "initialize", "params": {} }),
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": document(0) } }),
        // The refusal repeats the name, which is more than a pipe holds.
        json!({ "id": 2, "method": "x".repeat(1 << 21) }),
    ];
    let changes = json!([{ "text": " ".repeat(2000) }]);
    messages.extend((1..=1000).map(|version| {
        let params = json!({ "textDocument": document(version), "contentChanges": changes });
        json!({ "method": "textDocument/didChange", "params": params })
    }));
    messages.push(json!({ "id": 3, "method": "shutdown" }));

    let mut command = crate::command(Path::new("."), &["lsp"]);
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, (sender, all_sent)) = (server.stdin.take().unwrap(), mpsc::channel());
    std::thread::spawn(move || {
        for body in messages.iter().map(Value::to_string) {
            write!(input, "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        }
        sender.send(()).unwrap();
    });
    let sent = all_sent.recv_timeout(Duration::from_secs(300));
    let output = server.wait_with_output().unwrap();
    assert_eq!(sent, Ok(()), "the server stopped reading");
    assert!(output.status.success());
    assert!(String::from_utf8(output.stdout).unwrap().contains("\"version\":1000"));
}

#[test]
fn a_place_outside_the_text_means_the_nearest_one() {
    let mut editor = Editor::with(&[]);
    let at = |line: u32, character: u32| json!({ "line": line, "character": character });
    editor.set("a.toml", "dialect.name = 'a' # 😀\n").set("a.mlir", "// 😀");
    for name in ["a.toml", "a.mlir"] {
        for place in [at(0, 4), at(0, 22), at(0, u32::MAX), at(u32::MAX, u32::MAX)] {
            for method in ["completion", "hover", "definition", "references", "codeAction"] {
                editor.ask_at(method, name, place.clone());
            }
        }
    }
    // The first ends before it starts, in the middle of a character.
    let changes = json!([
        { "range": { "start": at(0, 900), "end": at(0, 22) }, "text": "" },
        { "range": { "start": at(50, 0), "end": at(60, 0) }, "text": "x = 1" },
    ]);
    editor.notify(
        "textDocument/didChange",
        json!({ "textDocument": { "uri": editor.uri("a.toml") }, "contentChanges": changes }),
    );
    let found = editor.published("a.toml").unwrap()["diagnostics"].take();
    assert_eq!((found.as_array().unwrap().len(), &found[0]["range"]["start"]), (1, &at(1, 0)));
}

#[test]
fn the_status_says_whether_it_was_shut_down() {
    let mut editor = Editor::spawn(crate::command(Path::new("."), &["lsp"]), &[]);
    assert_eq!(editor.call("shutdown", Value::Null)["error"]["code"], -32002);
    editor.initialize(json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } }));
    assert_eq!(editor.request("shutdown", Value::Null), Value::Null);
    assert_eq!(editor.notices[0]["params"]["registrations"][0]["method"], "workspace/didChangeWatchedFiles");
    assert_eq!(editor.call("textDocument/hover", Value::Null)["error"]["code"], -32600);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));
    assert_eq!(Editor::with(&[]).finish(), Some(1));
}
