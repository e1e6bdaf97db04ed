//! The answers about a file of a spec.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};
use tomlir_ods::editor::{self, Analysis, Finding, Outline, Place, Symbol};

use super::files::Files;
use super::{Worker, replies};
use crate::lines::Lines;
use crate::protocol::{Range, Severity};
use crate::task::Question;

/// The checker's message for a `[dialect]` table without `name`, which is right in an overlay for `tomlir import`.
const NO_NAME: &str = "the dialect has no name";

/// `None` also for a TOML file that is no part of a spec.
pub(super) fn answer(worker: &mut Worker, path: &Path, question: Question) -> Option<Value> {
    let Worker { files, specs, .. } = worker;
    let (main, written) = (specs.main_file_of(path)?, files.text(path)?);
    let is_about_mistakes = matches!(question, Question::Diagnostics | Question::Fixes(_));
    if is_about_mistakes && files.is_bundled(path) {
        return None;
    }
    let analysis = specs.closed_analysis(files, &main)?;
    let closed = analysis.files().into_iter().find(|file| file.path() == path);
    let lines = files.lines(path, closed.as_ref().map_or(&*written, Place::text));
    let written = files.lines(path, &written);
    let nameless = analysis.findings().iter().find(|it| it.message == NO_NAME && it.place.path() == path);
    match question {
        Question::Diagnostics => Some(match nameless {
            Some(finding) => {
                let message = format!(
                    "{NO_NAME}, so this file is not checked\nhelp: a spec needs `name`, and an overlay does not"
                );
                let range = written.clamp(lines.range(finding.place.range()));
                let notice = replies::diagnostic(range, Severity::Information, &message, Vec::new());
                json!([replies::report(&files.uri(path), &mut std::iter::once(notice))])
            }
            None => analysis.files().iter().map(|file| report(files, &analysis, file)).collect(),
        }),
        Question::Fixes(_) if nameless.is_some() => None,
        Question::Fixes(range) => Some(fixes(files, &analysis, (path, &lines), range)),
        Question::Outline => Some(analysis.outline(path).iter().filter_map(|entry| outline(&lines, entry)).collect()),
        Question::Completion(at) => {
            let dialects = specs.dialects_for(files, &main);
            let dialects: Vec<&str> = dialects.keys().map(String::as_str).collect();
            let (range, symbols) = analysis.completions(path, lines.offset(at), &dialects)?;
            let range = written.clamp(lines.range(range));
            Some(symbols.iter().map(|it| replies::completion(range, &it.name, it.kind, &it.summary)).collect())
        }
        Question::Hover(at) => {
            let (range, symbol) = analysis.symbol_at(path, lines.offset(at))?;
            replies::hover(lines.range(range), &analysis.docs(&symbol))
        }
        Question::Definition(at) => {
            let (_, symbol) = analysis.symbol_at(path, lines.offset(at))?;
            Some(json!([replies::location(files, &symbol.definition?)]))
        }
        Question::References { at, with_declaration } => {
            let (_, symbol) = analysis.symbol_at(path, lines.offset(at))?;
            let mut places = analysis.references(&symbol);
            let sees_it = |(other, header): &(&_, &editor::Header)| {
                **other != main && symbol.is_visible_to(&header.name, &header.uses)
            };
            let others: Vec<std::path::PathBuf> = specs.headers().filter(sees_it).map(|it| it.0.clone()).collect();
            for other in others.iter().filter(|other| !files.is_bundled(other)) {
                places.extend(specs.analysis(files, other).into_iter().flat_map(|other| other.references(&symbol)));
            }
            let definition = symbol.definition?;
            places.retain(|place| *place != definition);
            let all = with_declaration.then_some(&definition).into_iter().chain(&places);
            Some(all.map(|place| replies::location(files, place)).collect())
        }
    }
}

fn findings_in<'a>(analysis: &'a Analysis, path: &'a Path) -> impl Iterator<Item = &'a Finding> {
    analysis.findings().iter().filter(move |finding| finding.place.path() == path)
}

/// `file` is as the analysis has it, with its strings and brackets closed.
fn report(files: &Files, analysis: &Analysis, file: &Place) -> Value {
    let text = files.text(file.path()).unwrap_or_else(|| file.text().into());
    let (written, closed) = (files.lines(file.path(), &text), files.lines(file.path(), file.text()));
    let unclosed = insertions(&text, file.text()).into_iter().map(|(at, closers)| {
        replies::diagnostic(written.range(at..at), Severity::Error, &format!("missing `{closers}`"), Vec::new())
    });
    let others = findings_in(analysis, file.path())
        .map(|finding| diagnostic(files, written.clamp(closed.range(finding.place.range())), finding));
    replies::report(&files.uri(file.path()), &mut unclosed.chain(others))
}

/// What `closed` adds to the lines of `written`, by the end of the text that it follows.
fn insertions(written: &str, closed: &str) -> BTreeMap<usize, String> {
    let (mut found, mut start) = (BTreeMap::<usize, String>::new(), 0);
    for (before, after) in written.split('\n').zip(closed.split('\n')) {
        let column = before.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
        let added = after.get(column..column + after.len().saturating_sub(before.len()));
        if let Some(added) = added.filter(|added| !added.is_empty()) {
            found.entry(written[..start + column].trim_end().len()).or_default().push_str(added);
        }
        start += before.len() + 1;
    }
    found
}

fn diagnostic(files: &Files, range: Range, finding: &Finding) -> Value {
    let help = finding.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    let notes = finding.notes.iter().map(|(place, note)| (replies::location(files, place), note.as_str())).collect();
    replies::diagnostic(range, Severity::Error, &(finding.message.clone() + &help), notes)
}

fn fixes(files: &Files, analysis: &Analysis, (path, lines): (&Path, &Lines<'_>), asked: Range) -> Value {
    let (start, end, mut actions) = (lines.offset(asked.start), lines.offset(asked.end), Vec::new());
    for finding in
        findings_in(analysis, path).filter(|it| it.place.range().start <= end && start <= it.place.range().end)
    {
        actions.extend(finding.fixes.iter().map(|(place, text)| {
            json!({
                "title": format!("Change to `{text}`"),
                "kind": "quickfix",
                "isPreferred": finding.fixes.len() == 1,
                "diagnostics": [diagnostic(files, lines.range(finding.place.range()), finding)],
                "edit": { "changes": { files.uri(path): [{ "range": lines.range(place.range()), "newText": text }] } },
            })
        }));
    }
    actions.into()
}

fn outline(lines: &Lines<'_>, entry: &Outline) -> Option<Value> {
    let describe = |symbol: &Symbol| {
        let name = lines.range(symbol.definition.as_ref()?.range());
        let kind = replies::icons(symbol.kind).symbol;
        // The protocol allows no blank name.
        (!symbol.name.trim().is_empty()).then(|| {
            json!({ "name": symbol.name, "detail": symbol.summary, "kind": kind, "range": name, "selectionRange": name })
        })
    };
    let (mut described, name) = (describe(&entry.symbol)?, entry.symbol.definition.as_ref()?.range());
    described["range"] = json!(lines.range(entry.extent.start.min(name.start)..entry.extent.end.max(name.end)));
    described["children"] = entry.fields.iter().filter_map(describe).collect();
    Some(described)
}
