//! The answers about a file of a spec.

use std::borrow::Cow;
use std::path::Path;
use std::rc::Rc;

use serde_json::{Value, json};
use tomlir_ods::editor::{self, Analysis, Finding, Outline, Place, Symbol};

use super::files::Files;
use super::{Worker, replies};
use crate::lines::Lines;
use crate::protocol::{Range, Severity};
use crate::task::Question;

/// `None` also for a TOML file that is no part of a spec.
pub(super) fn answer(worker: &mut Worker, path: &Path, question: Question) -> Option<Value> {
    let Worker { files, specs, .. } = worker;
    let (main, written) = (specs.main_file_of(path)?, files.text(path)?);
    let is_about_mistakes = matches!(question, Question::Diagnostics | Question::Fixes(_));
    if is_about_mistakes && files.is_bundled(path) {
        return None;
    }
    // Names are found also past a bracket that is still open.
    let text = if is_about_mistakes { Cow::from(&*written) } else { editor::closed(&written) };
    let analysis = match &text {
        Cow::Borrowed(_) => specs.analysis(files, &main)?,
        Cow::Owned(closed) => Rc::new(specs.analysis_with(files, &main, path, closed)?),
    };
    let lines = files.lines(path, &text);
    match question {
        Question::Diagnostics => Some(analysis.files().iter().map(|file| report(files, &analysis, file)).collect()),
        Question::Fixes(range) => Some(fixes(files, &analysis, (path, &lines), range)),
        Question::Outline => Some(analysis.outline(path).iter().filter_map(|entry| outline(&lines, entry)).collect()),
        Question::Completion(at) => {
            let (dialects, written) = (specs.dialects_for(files, &main), files.lines(path, &written));
            let dialects: Vec<&str> = dialects.keys().map(String::as_str).collect();
            let (range, symbols) = analysis.completions(path, lines.offset(at), &dialects)?;
            // Where a string is not closed, it may end past the end of the line as it is written.
            let Range { start, end } = lines.range(range);
            let range = written.range(written.offset(start)..written.offset(end));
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

fn report(files: &Files, analysis: &Analysis, file: &Place) -> Value {
    let lines = files.lines(file.path(), file.text());
    let mut diagnostics = findings_in(analysis, file.path()).map(|finding| diagnostic(files, &lines, finding));
    replies::report(&files.uri(file.path()), &mut diagnostics)
}

fn diagnostic(files: &Files, lines: &Lines<'_>, finding: &Finding) -> Value {
    let help = finding.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    let notes = finding.notes.iter().map(|(place, note)| (replies::location(files, place), note.as_str())).collect();
    replies::diagnostic(lines.range(finding.place.range()), Severity::Error, &(finding.message.clone() + &help), notes)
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
                "diagnostics": [diagnostic(files, lines, finding)],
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
