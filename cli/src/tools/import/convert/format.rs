//! Assembly formats, which carry over almost as they are.

use std::ops::Range;

use super::super::draft::{Entry, Subject};
use super::super::dump::Record;
use super::{Importer, cpp, directive};

/// A record's assembly format on one line, with single spaces between its elements, and with no
/// custom directive that a format can say.
pub(super) fn of(record: Record<'_>) -> String {
    // A line break between backticks is the literal that a spec writes as `\n`.
    let format = cpp::one_line(&record.text("assemblyFormat").replace("`\n`", "`\\n`"));
    let dialect = record.record("opDialect").or(record.record("dialect"));
    directive::expand(format, dialect.map_or("", |dialect| dialect.text("name")))
}

/// Whether a `type` or `functional-type` in `format` has the field, or `all` of its kind.
pub(super) fn writes_type(format: &str, field: &str, all: &str) -> bool {
    let format = format.replace(' ', "");
    let lists = format.split("type(").skip(1).flat_map(|rest| rest.split(')').take(1));
    lists.flat_map(|list| list.split(',')).any(|argument| argument == all || argument.strip_prefix('$') == Some(field))
}

/// Wraps each `element` of the entry's format in `qualified(...)`.
pub(super) fn qualify(entry: &mut Entry, element: &str) {
    let Some(format) = entry.format() else { return };
    let mut qualified = format.to_owned();
    for (start, _) in format.rmatch_indices(element) {
        let (before, after) = (&format[..start], &format[start + element.len()..]);
        let goes_on = !element.ends_with(')') && after.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        if !goes_on && !before.trim_end().ends_with("qualified(") {
            qualified.replace_range(start..start + element.len(), &format!("qualified({element})"));
        }
    }
    entry.set_text("format", &qualified);
}

/// Each `$name` in `format`, with where it starts.
pub(super) fn variables(format: &str) -> impl Iterator<Item = (usize, &str)> {
    format.match_indices('$').map(|(start, _)| {
        let rest = &format[start + 1..];
        (start, rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or(rest))
    })
}

/// The innermost optional group or `oilist` clause around `place`. A group with a second branch is not optional.
pub(super) fn optional_part(format: &str, place: usize) -> Option<Range<usize>> {
    // The open parentheses, each with the bars that are directly in it.
    let (mut open, mut quote) = (Vec::<Vec<usize>>::new(), None);
    for (at, c) in format.char_indices() {
        match c {
            _ if quote.is_some() => quote = quote.filter(|quote| *quote != c),
            '`' | '"' => quote = Some(c),
            '(' => open.push(vec![at]),
            '|' => open.last_mut()?.push(at),
            ')' => {
                let marks = open.pop()?;
                let (before, after) = (format[..marks[0]].trim_end(), format[at + 1..].trim_start());
                if !(marks[0]..at).contains(&place) {
                    continue;
                } else if let Some(before) = before.strip_suffix("oilist") {
                    let clause = marks.partition_point(|mark| *mark < place) - 1;
                    return Some(match marks.get(clause + 1) {
                        Some(bar) => marks[clause] + 1..bar + 1,
                        None if clause > 0 => marks[clause]..at,
                        None => before.len()..at + 1,
                    });
                } else if after.starts_with('?') && !before.ends_with(':') {
                    return Some(marks[0]..format.len() - after.len() + 1);
                }
            }
            _ => {}
        }
    }
    None
}

impl<'a> Importer<'a> {
    /// The type or attribute that ODS writes without its name: the one that is the record's C++ class.
    pub(super) fn declared_class(&self, record: Record<'a>, subject: Subject) -> Option<Record<'a>> {
        let class = record.text(if subject == Subject::Type { "cppType" } else { "storageType" });
        self.class_record(&cpp::normalize(class)).filter(|class| class.is("AttrOrTypeDef"))
    }

    /// Whether a spec would leave out a name that ODS writes, since it goes by the predicate alone.
    pub(super) fn needs_qualifying(&self, record: Record<'a>, subject: Subject) -> bool {
        const DEPTH: usize = 4;
        self.declared_class(record, subject).is_none()
            && record.record("predicate").is_some_and(|predicate| self.has_one_class(predicate, DEPTH))
    }

    fn has_one_class(&self, predicate: Record<'a>, depth: usize) -> bool {
        let mut parts = predicate.records("children").map(|part| depth > 0 && self.has_one_class(part, depth - 1));
        if predicate.is("And") {
            return parts.any(|has| has);
        } else if predicate.is("Or") {
            return parts.all(|has| has);
        }
        let code = cpp::normalize(predicate.text("predExpr"));
        let class = cpp::hole(&code, "isa<@>($_self)").and_then(|class| self.class_record(class));
        class.is_some_and(|class| class.is("AttrOrTypeDef") && !class.arguments("parameters").is_empty())
    }
}
