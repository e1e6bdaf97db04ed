//! Matching a text against the `CHECK` directives of a file.

use std::fmt;
use std::ops::Range;

use super::pattern::{Pattern, Variables};

/// Why [`file_check`] failed. It is displayed as one line.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct CheckError {
    message: String,
    line: Option<usize>,
    input_line: Option<usize>,
}

impl CheckError {
    fn unreadable(line: usize, message: impl Into<String>) -> Self {
        Self { message: message.into(), line: Some(line), input_line: None }
    }

    /// The line of the directive, from 1. There is none if a prefix has no directive.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The line of the input at which the directive did not hold, from 1. There is none if the fault is in the
    /// directives themselves.
    pub fn input_line(&self) -> Option<usize> {
        self.input_line
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.message)?;
        self.input_line.map_or(Ok(()), |line| write!(f, " on line {line} of the input"))
    }
}

impl std::error::Error for CheckError {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// `CHECK`, or with a count `CHECK-COUNT-n`.
    Times(u16),
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
}

struct Directive<'t> {
    kind: Kind,
    is_literal: bool,
    pattern: &'t str,
    line: usize,
}

/// Matches `input` against those directives in `checks` that start with one of the `prefixes`, as FileCheck does.
///
/// ```
/// use tomlir_cli::lit::file_check;
///
/// let checks = "// CHECK: %[[SUM:.*]] = arith.addi\n// CHECK-NEXT: return %[[SUM]]";
/// assert!(file_check(checks, &["CHECK"], "%0 = arith.addi %a, %b : i32\nreturn %0 : i32").is_ok());
///
/// let error = file_check(checks, &["CHECK"], "%0 = arith.addi %a, %b : i32\nreturn %a : i32").unwrap_err();
/// assert_eq!((error.line(), error.input_line()), (Some(2), Some(1)));
/// ```
///
/// # Errors
/// At the first directive that does not hold or cannot be read, or if a prefix has no directive.
pub fn file_check(checks: &str, prefixes: &[&str], input: &str) -> Result<(), CheckError> {
    let (checks, input) = (with_single_spaces(checks), &with_single_spaces(input));
    let directives = directives(&checks, prefixes)?;
    let mut matcher = Matcher { input, rest: 0..0, variables: Variables::new(), forbidden: Vec::new() };
    // A label is found first, and the directives before it cannot look past it.
    for section in directives.split_inclusive(|directive| directive.kind == Kind::Label) {
        matcher.rest = matcher.rest.end..input.len();
        if let Some(label) = section.last().filter(|last| last.kind == Kind::Label) {
            matcher.rest.end = matcher.find(label, matcher.rest.start)?.end;
        }
        for group in section.chunk_by(|one, next| one.kind == Kind::Dag && next.kind == Kind::Dag) {
            matcher.check(group)?;
        }
        matcher.advance(matcher.rest.end..matcher.rest.end)?;
    }
    Ok(())
}

fn with_single_spaces(text: &str) -> String {
    let mut characters: Vec<char> = text.replace("\r\n", "\n").replace('\t', " ").chars().collect();
    characters.dedup_by(|one, next| *one == ' ' && *next == ' ');
    characters.into_iter().collect()
}

fn directives<'t>(checks: &'t str, prefixes: &[&str]) -> Result<Vec<Directive<'t>>, CheckError> {
    let (mut directives, mut unused) = (Vec::<Directive<'_>>::new(), prefixes.to_vec());
    for (text, line) in checks.lines().zip(1..) {
        let Some((prefix, kind, is_literal, pattern)) = directive_in(text, prefixes) else { continue };
        let fault = |why: &str| Err(CheckError::unreadable(line, why));
        let Some(kind) = kind else { return fault("a count is a number from 1 to 65535") };
        if pattern.is_empty() != (kind == Kind::Empty) {
            return fault("`-EMPTY` has no pattern, and every other directive has one");
        }
        let is_first = || directives.iter().all(|earlier| matches!(earlier.kind, Kind::Not | Kind::Dag));
        if matches!(kind, Kind::Next | Kind::Same | Kind::Empty) && is_first() {
            return fault("there is no earlier match for this to follow");
        }
        unused.retain(|&other| other != prefix);
        directives.push(Directive { kind, is_literal, pattern, line });
    }
    let Some(prefix) = unused.first() else { return Ok(directives) };
    Err(CheckError { message: format!("there is no `{prefix}:` line"), line: None, input_line: None })
}

/// The prefix, the kind unless its count is wrong, whether it is `{LITERAL}`, and the pattern.
fn directive_in<'t>(line: &'t str, prefixes: &[&str]) -> Option<(&'t str, Option<Kind>, bool, &'t str)> {
    const SUFFIXES: [(&str, Kind); 7] = [
        ("", Kind::Times(1)),
        ("-NEXT", Kind::Next),
        ("-SAME", Kind::Same),
        ("-EMPTY", Kind::Empty),
        ("-NOT", Kind::Not),
        ("-DAG", Kind::Dag),
        ("-LABEL", Kind::Label),
    ];
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(':') {
        let (before, is_literal) = before.strip_suffix("{LITERAL}").map_or((before, false), |plain| (plain, true));
        let word = before.rsplit(|c: char| !c.is_alphanumeric() && c != '-' && c != '_').next()?;
        if word == "RUN" || word == "COM" {
            return None;
        }
        for prefix in prefixes {
            let Some(suffix) = word.strip_prefix(prefix) else { continue };
            let kind = match (suffix.strip_prefix("-COUNT-"), SUFFIXES.iter().find(|known| known.0 == suffix)) {
                (Some(count), _) => count.parse().ok().filter(|&count| count > 0).map(Kind::Times),
                (None, Some(&(_, kind))) => Some(kind),
                (None, None) => continue,
            };
            return Some((&word[..prefix.len()], kind, is_literal, after.trim()));
        }
        rest = after;
    }
    None
}

struct Matcher<'a> {
    input: &'a str,
    /// From the end of the last match to the end of the next label.
    rest: Range<usize>,
    variables: Variables,
    /// The `-NOT`s since the last match.
    forbidden: Vec<&'a Directive<'a>>,
}

impl<'a> Matcher<'a> {
    /// Checks one directive, or a run of `-DAG`s.
    fn check(&mut self, group: &'a [Directive<'a>]) -> Result<(), CheckError> {
        let directive = &group[0];
        let start = self.rest.start;
        let found = match directive.kind {
            Kind::Not => {
                self.forbidden.push(directive);
                return Ok(());
            }
            Kind::Dag => self.find_in_any_order(group)?,
            Kind::Label => self.find(directive, start)?,
            Kind::Times(count) => {
                let first = self.find(directive, start)?;
                first.start..(1..count).try_fold(first.end, |end, _| self.find(directive, end).map(|next| next.end))?
            }
            Kind::Next | Kind::Same => {
                let found = self.find(directive, start)?;
                let (lines, place) = if directive.kind == Kind::Next { (1, "next") } else { (0, "same") };
                if self.input[start..found.start].matches('\n').count() != lines {
                    return Err(self.fault(directive, &format!("is not on the {place} line, but"), found.start));
                }
                found
            }
            Kind::Empty => match self.input[self.rest.clone()].split_once('\n') {
                Some((line, after)) if after.is_empty() || after.starts_with('\n') => {
                    start + line.len() + 1..start + line.len() + 1
                }
                _ => return Err(self.fault(directive, "does not follow the match", start)),
            },
        };
        self.advance(found)
    }

    /// The span of the matches, which do not overlap.
    fn find_in_any_order(&mut self, group: &[Directive<'_>]) -> Result<Range<usize>, CheckError> {
        let (mut taken, mut span) = (Vec::<Range<usize>>::new(), self.rest.end..self.rest.start);
        for directive in group {
            let mut found = self.find(directive, self.rest.start)?;
            while let Some(other) = taken.iter().find(|other| other.start < found.end && found.start < other.end) {
                found = self.find(directive, other.end)?;
            }
            span = span.start.min(found.start)..span.end.max(found.end);
            taken.push(found);
        }
        Ok(span)
    }

    /// Moves past `found`, if nothing forbidden stands before it.
    fn advance(&mut self, found: Range<usize>) -> Result<(), CheckError> {
        for directive in std::mem::take(&mut self.forbidden) {
            if let Some(wrong) = self.search(directive, self.rest.start..found.start)? {
                return Err(self.fault(directive, "must not occur, but does", wrong.start));
            }
        }
        self.rest.start = found.end;
        Ok(())
    }

    fn find(&mut self, directive: &Directive<'_>, start: usize) -> Result<Range<usize>, CheckError> {
        let found = self.search(directive, start..self.rest.end)?;
        found.ok_or_else(|| self.fault(directive, "is not found by a search that starts", start))
    }

    fn search(&mut self, directive: &Directive<'_>, part: Range<usize>) -> Result<Option<Range<usize>>, CheckError> {
        let Directive { pattern, line, is_literal, .. } = *directive;
        let pattern = if is_literal { Pattern::literal(pattern) } else { Pattern::parse(pattern, &self.variables) };
        Ok(pattern.map_err(|why| CheckError::unreadable(line, why))?.find(self.input, part, &mut self.variables))
    }

    fn fault(&self, directive: &Directive<'_>, what: &str, position: usize) -> CheckError {
        let subject =
            if directive.kind == Kind::Empty { "an empty line".to_owned() } else { format!("`{}`", directive.pattern) };
        let input_line = 1 + self.input[..position].matches('\n').count();
        CheckError { message: format!("{subject} {what}"), line: Some(directive.line), input_line: Some(input_line) }
    }
}
