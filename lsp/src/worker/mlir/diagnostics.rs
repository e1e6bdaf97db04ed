//! What the parser and the verifier say about each part of a file.

use serde_json::{Value, json};
use tomlir::Diagnostic;
use tomlir::text::Source;

use super::{File, NAME, Part};
use crate::protocol::Severity;
use crate::worker::{Worker, replies, tokens};

pub(super) fn report(file: &File<'_>, worker: &Worker) -> Value {
    let mut all = Vec::new();
    for (dialect, why) in &file.unloadable {
        let Some(mention) = tokens::mention(file.text, dialect) else { continue };
        let message = format!("what uses the dialect `{dialect}` is not checked: {}", why.reason);
        let notes = why.mistake.iter().map(|(place, mistake)| (replies::location(&worker.files, place), &**mistake));
        all.push(replies::diagnostic(file.lines.range(mention), Severity::Warning, &message, notes.collect()));
    }
    for source in (worker.tool.split)(Source::new(NAME, file.text)) {
        let text = file.text.get(file.range_of(source)).unwrap_or_default();
        if file.unloadable.iter().any(|(dialect, _)| tokens::mention(text, dialect).is_some()) {
            continue;
        }
        let ((part, error), emitted) = file.cx.collect_diagnostics(|| {
            let part = file.parse(source);
            let error = part.top.clone().and_then(|top| top.verify(&part.ir)).err();
            (part, error)
        });
        let mut found: Vec<&Diagnostic> = emitted.iter().chain(&error).flat_map(Diagnostic::all).collect();
        (worker.tool.remove_announced)(source, &mut found);
        all.extend(found.into_iter().map(|found| part.excuse(found, worker).unwrap_or_else(|| part.describe(found))));
    }
    replies::report(&file.uri, &mut all.into_iter())
}

impl Part<'_> {
    /// A diagnostic that a `loc(...)` sends to another file is shown at its op.
    fn place_of(&self, diagnostic: &Diagnostic) -> Option<usize> {
        let in_text = diagnostic.position().and_then(|position| self.file.offset(position));
        in_text.or_else(|| self.offset_of(diagnostic.op(&self.ir)?))
    }

    /// For an op that may well be right, but whose syntax is a hook that was skipped.
    fn excuse(&self, diagnostic: &Diagnostic, worker: &Worker) -> Option<Value> {
        let op = diagnostic.message().strip_prefix("custom op '")?.strip_suffix("' has no custom assembly form")?;
        let hook = worker.dialects.missing_syntax(&self.ir, op)?;
        let range = self.file.lines.range(self.file.token_at(self.place_of(diagnostic)?));
        let message = format!("this part is not checked: {hook}, which only a compiled dialect has");
        Some(replies::diagnostic(range, Severity::Warning, &message, Vec::new()))
    }

    fn describe(&self, diagnostic: &Diagnostic) -> Value {
        let range = |offset| self.file.lines.range(self.file.token_at(offset));
        let (mut message, mut notes) = (diagnostic.message().to_owned(), Vec::new());
        // With no position, its hint is the op that it is about.
        let hints = diagnostic.hints().iter().filter(|_| diagnostic.position().is_some());
        for note in diagnostic.notes().iter().chain(hints) {
            match self.place_of(note) {
                Some(offset) => notes.push((json!({ "uri": self.file.uri, "range": range(offset) }), note.message())),
                None => message += &format!("\nnote: {}", note.message()),
            }
        }
        let severity = match diagnostic.severity() {
            tomlir::Severity::Error => Severity::Error,
            tomlir::Severity::Warning => Severity::Warning,
            _ => Severity::Information,
        };
        replies::diagnostic(range(self.place_of(diagnostic).unwrap_or(self.range.start)), severity, &message, notes)
    }
}
