//! The answers about a file of IR.

mod diagnostics;
mod entries;
mod names;

use std::ops::Range;
use std::path::Path;

use serde_json::{Value, json};
use tomlir::text::{Index, ParseOptions, Source};
use tomlir::{Context, Diagnostic, Ir, Op, Position};

use super::dialects::Unloadable;
use super::{Worker, replies, tokens};
use crate::lines::Lines;
use crate::task::Question;

/// What locations call the file. No `loc(...)` in it is likely to.
const NAME: &str = "<document>";

/// A document, with the dialects that it names.
struct File<'a> {
    text: &'a str,
    uri: String,
    lines: Lines<'a>,
    cx: Context,
    options: ParseOptions,
    unloadable: Vec<(String, Unloadable)>,
}

/// The text between two `// -----` lines, parsed.
struct Part<'a> {
    file: &'a File<'a>,
    /// Where it is in the file.
    range: Range<usize>,
    ir: Ir,
    index: Index,
    top: Result<Op, Diagnostic>,
}

pub(super) fn answer(worker: &mut Worker, path: &Path, question: Question) -> Option<Value> {
    let text = worker.files.text(path)?;
    let at = match question {
        Question::Diagnostics => return Some(json!([diagnostics::report(&File::new(worker, path, &text), worker)])),
        Question::Completion(at) => return entries::completions(worker, path, &text, at),
        Question::Hover(at) | Question::Definition(at) | Question::References { at, .. } => at,
        Question::Outline | Question::Fixes(_) => return None,
    };
    let file = File::new(worker, path, &text);
    let line = tokens::up_to(&text, file.lines.offset(at))?;
    let token = line.last()?.clone();
    let parts = (worker.tool.split)(Source::new(NAME, &*text));
    let part = file.parse(parts.into_iter().find(|&part| file.range_of(part).contains(&token.start))?);
    let here = |range| json!({ "uri": file.uri, "range": file.lines.range(range) });
    match (part.local_name(&line), question) {
        (Some(name), Question::Hover(_)) => replies::hover(file.lines.range(name.range), &name.docs),
        (Some(name), Question::References { with_declaration, .. }) => {
            let all = part.references(&name).into_iter();
            Some(all.filter(|range| with_declaration || *range != name.definition).map(here).collect())
        }
        (Some(name), _) => Some(json!([here(name.definition)])),
        (None, Question::References { .. }) => None,
        (None, question) => {
            let entry = entries::find(worker, path, &part, token.clone())?;
            match question {
                Question::Hover(_) => replies::hover(file.lines.range(token), &entry.docs),
                _ => Some(json!([replies::location(&worker.files, &entry.definition?)])),
            }
        }
    }
}

impl<'a> File<'a> {
    /// Only the specs that the text names are loaded, so a mistake in another is of no concern to it.
    fn new(worker: &mut Worker, path: &Path, text: &'a str) -> Self {
        let Worker { tool, files, specs, dialects } = worker;
        let (mut chosen, mut unloadable) = (Vec::new(), Vec::new());
        for (name, main) in specs.dialects_for(files, path) {
            if !files.is_bundled(&main) && tokens::mention(text, &name).is_some() {
                let added = dialects.load(files, specs, &main).and_then(|it| dialects.add_to(&mut chosen, it));
                unloadable.extend(added.err().map(|why| (name, why)));
            }
        }
        for &compiled in dialects.compiled() {
            let is_replaced = chosen.iter().any(|other| other.name() == compiled.name());
            if let Some(Err(why)) = (!is_replaced).then(|| dialects.add_to(&mut chosen, compiled)) {
                unloadable.push((compiled.name().to_owned(), why));
            }
        }
        let has_flag = |flag: &str| text.lines().any(|line| line.contains("RUN:") && line.contains(flag));
        let options = ParseOptions::new()
            .allow_unregistered(has_flag("-allow-unregistered-dialect"))
            .accept_former_names(has_flag("-accept-former-names"))
            .implicit_top_level(!has_flag("-no-implicit-module"));
        let cx = Context::with_implementations(chosen, tool.implementations.iter().copied());
        Self { text, uri: files.uri(path), lines: files.lines(path, text), cx, options, unloadable }
    }

    /// `part` borrows from the text.
    fn range_of(&self, part: Source<'_>) -> Range<usize> {
        let start = part.text().as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.text().len()
    }

    fn parse(&'a self, source: Source<'a>) -> Part<'a> {
        let mut ir = Ir::new(&self.cx);
        let (index, top) = Index::parse(&mut ir, source, self.options);
        Part { file: self, range: self.range_of(source), ir, index, top }
    }

    /// `None` for a place in another file.
    fn offset(&self, position: &Position) -> Option<usize> {
        let line = position.line.checked_sub(1).filter(|_| position.file == NAME)?;
        Some((self.lines.start(line) + position.column.saturating_sub(1) as usize).min(self.text.len()))
    }

    /// The token that starts at `offset`, or else nothing at that place.
    fn token_at(&self, offset: usize) -> Range<usize> {
        tokens::tokens(self.text, offset).next().filter(|token| token.start == offset).unwrap_or(offset..offset)
    }
}

impl Part<'_> {
    /// Where the name of `op` is, whatever its `loc(...)` says.
    fn offset_of(&self, op: Op) -> Option<usize> {
        let own = self.index.location_in_text(op).unwrap_or_else(|| op.location(&self.ir));
        self.file.offset(&own.position(&self.ir)?)
    }
}
