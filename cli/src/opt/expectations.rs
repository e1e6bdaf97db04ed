//! `--verify-diagnostics`: comments such as `// expected-error@+1 {{text}}`, held against what happens.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;
use tomlir::{Diagnostic, Severity};

use super::chunks::Chunk;
use super::posix;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strictness {
    /// Every diagnostic must be expected.
    All,
    OnlyExpected,
}

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"expected-(error|note|remark|warning)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}\s*$";
    Regex::new(pattern).expect("the pattern is valid")
});

struct Expectation {
    severity: Severity,
    /// `None` for a diagnostic that has no place in a file.
    line: Option<u32>,
    written_on: u32,
    text: String,
    /// For `-re`. One of them must match.
    patterns: Option<Vec<Regex>>,
    is_met: bool,
}

impl Expectation {
    fn matches(&self, message: &str) -> bool {
        match &self.patterns {
            Some(patterns) => patterns.iter().any(|pattern| pattern.is_match(message)),
            None => message.contains(&self.text),
        }
    }
}

/// A failure of the comparison, with the line that it is about.
pub(super) struct Mismatch {
    pub(super) line: Option<u32>,
    pub(super) message: String,
}

/// `chunk` is of the input called `file`.
pub(super) fn compare(file: &str, chunk: &Chunk<'_>, found: &[&Diagnostic], strictness: Strictness) -> Vec<Mismatch> {
    let (mut expectations, mut mismatches) = read(chunk);
    let mut by_line = HashMap::<_, Vec<_>>::new();
    for expectation in &mut expectations {
        by_line.entry(expectation.line).or_default().push(expectation);
    }
    // A note with no place of its own is expected where its diagnostic is.
    let with_notes = found.iter().flat_map(|&parent| {
        std::iter::once(parent).chain(parent.notes()).map(move |it| (it, it.position().or(parent.position())))
    });
    for (diagnostic, position) in with_notes {
        if let Some(elsewhere) = position.filter(|position| position.file != file) {
            let message = format!("unexpected {} at {elsewhere}: {}", diagnostic.severity(), diagnostic.message());
            mismatches.extend((strictness == Strictness::All).then_some(Mismatch { line: None, message }));
            continue;
        }
        let (line, severity, message) = (position.map(|at| at.line), diagnostic.severity(), diagnostic.message());
        let mut is_expected = false;
        for expectation in by_line.get_mut(&line).into_iter().flatten().filter(|it| it.severity == severity) {
            let matches = expectation.matches(message);
            expectation.is_met |= matches;
            is_expected |= matches;
        }
        if !is_expected && !diagnostic.is_lint() && strictness == Strictness::All {
            mismatches.push(Mismatch { line, message: format!("unexpected {severity}: {message}") });
        }
    }
    mismatches.extend(expectations.iter().filter(|it| !it.is_met).map(|it| Mismatch {
        line: Some(it.written_on),
        message: format!("expected {} \"{}\" was not produced", it.severity, it.text),
    }));
    mismatches
}

/// Leaves in `found` what a comment in `chunk` does not announce.
#[cfg(feature = "lsp")]
pub(super) fn remove_announced(file: &str, chunk: &Chunk<'_>, found: &mut Vec<&Diagnostic>) {
    let expectations = if found.is_empty() { Vec::new() } else { read(chunk).0 };
    found.retain(|diagnostic| {
        let position = diagnostic.position();
        let is_announced_by = |it: &Expectation| {
            (it.line, it.severity) == (position.map(|at| at.line), diagnostic.severity())
                && it.matches(diagnostic.message())
        };
        position.is_some_and(|at| at.file != file) || !expectations.iter().any(is_announced_by)
    });
}

/// `@above` and `@below` skip the lines that hold other expectations.
fn read(chunk: &Chunk<'_>) -> (Vec<Expectation>, Vec<Mismatch>) {
    let (mut expectations, mut mistakes) = (Vec::<Expectation>::new(), Vec::new());
    let (mut last_plain_line, mut waiting_for_below) = (0, Vec::new());
    for (text, line) in String::from_utf8_lossy(chunk.text).lines().zip(chunk.first_line..) {
        let Some(parts) = text.contains("expected-").then(|| COMMENT.captures(text)).flatten() else {
            waiting_for_below.drain(..).for_each(|index: usize| expectations[index].line = Some(line));
            last_plain_line = line;
            continue;
        };
        let patterns = match parts.get(2).map(|_| patterns(&parts[4])).transpose() {
            Ok(patterns) => patterns,
            Err(message) => {
                mistakes.push(Mismatch { line: Some(line), message });
                continue;
            }
        };
        let target = match parts.get(3).map(|place| place.as_str()) {
            None => Some(line),
            Some("unknown") => None,
            Some("above") => Some(last_plain_line),
            Some("below") => {
                waiting_for_below.push(expectations.len());
                Some(line)
            }
            Some(offset) => Some(offset.parse().map_or(0, |offset| line.saturating_add_signed(offset))),
        };
        let severity = match &parts[1] {
            "error" => Severity::Error,
            "warning" => Severity::Warning,
            "remark" => Severity::Remark,
            _ => Severity::Note,
        };
        expectations.push(Expectation {
            severity,
            line: target,
            written_on: line,
            text: parts[4].to_owned(),
            patterns,
            is_met: false,
        });
    }
    (expectations, mistakes)
}

/// Plain text, in which each `{{...}}` is a regular expression. That is read as POSIX reads it, and also
/// as Rust does, where `\d` is a digit.
fn patterns(text: &str) -> Result<Vec<Regex>, String> {
    match (pattern(text, posix::translate), pattern(text, str::to_owned)) {
        (Err(error), Err(_)) => Err(error),
        (posix, rust) => Ok(posix.into_iter().chain(rust).collect()),
    }
}

fn pattern(mut text: &str, translate: fn(&str) -> String) -> Result<Regex, String> {
    // A dot matches the newlines of a message too.
    let mut pattern = "(?s)".to_owned();
    while let Some((plain, rest)) = text.split_once("{{") {
        let (inner, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern += &format!("{}({})", regex_lite::escape(plain), translate(inner));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text))).map_err(|error| format!("invalid regex: {error}"))
}
