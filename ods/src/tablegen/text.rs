//! A user's text, as text in TableGen and in C++.

use std::fmt::Write;

use crate::support::markdown::one_line;

/// A TableGen string.
pub(super) fn string(text: &str) -> String {
    let mut out = String::from('"');
    for char in text.chars() {
        match char {
            '"' | '\\' => out.extend(['\\', char]),
            '\n' => out += "\\n",
            '\t' => out += "\\t",
            _ if char.is_control() => out.push(' '),
            _ => out.push(char),
        }
    }
    out + "\""
}

/// C++ in TableGen: between `[{` and `}]` where that spares it escapes.
pub(super) fn code(cpp: &str) -> String {
    if cpp.contains('"') && !cpp.contains("}]") && !cpp.ends_with('}') { format!("[{{{cpp}}}]") } else { string(cpp) }
}

/// A summary. ODS pastes these into C++ strings and comments as they are, and looks in them for its placeholders,
/// so the characters that would be code there are replaced with ones that look alike.
pub(super) fn summary(text: &str) -> String {
    let harmless = |char| match char {
        '"' => '\'',
        '\\' => '\u{29f5}',
        '$' => '\u{ff04}',
        _ => char,
    };
    string(&one_line(text).chars().map(harmless).collect::<String>())
}

/// A description, which is Markdown. ODS copies it into C++ comments, where a `\` would join two lines.
pub(super) fn description(text: &str) -> String {
    let mut out = String::from("[{\n");
    for line in text.trim_end().split(['\n', '\r']).map(str::trim_end) {
        let line = line.strip_suffix('\\').map_or(line.to_owned(), |start| format!("{start}&#92;"));
        let _ = writeln!(out, "{}{}", if line.is_empty() { "" } else { "    " }, line.replace(char::is_control, " "));
    }
    // A code block has no escapes, but can be pasted from parts.
    out.replace("}]", "}] # \"}]\" # [{") + "  }]"
}

/// What stands between the quotes of a C++ string. It has nothing that ODS would take for a placeholder.
pub(super) fn cpp_escaped(text: &str) -> String {
    let mut out = String::new();
    for char in text.chars() {
        match char {
            '"' | '\\' => out.extend(['\\', char]),
            '?' if out.ends_with('?') => out += "\\?",
            _ if char == '$' || char.is_ascii_control() => drop(write!(out, "\\{:03o}", u32::from(char))),
            _ => out.push(char),
        }
    }
    out
}

pub(super) fn cpp_string(text: &str) -> String {
    format!("\"{}\"", cpp_escaped(text))
}

pub(super) fn cpp_integer(value: i64) -> String {
    match value {
        i64::MIN => "INT64_MIN".to_owned(),
        i64::MAX => "INT64_MAX".to_owned(),
        _ => value.to_string(),
    }
}

pub(super) fn cpp_integers(values: &[i64]) -> String {
    format!("{{{}}}", commas(values.iter().map(|&value| cpp_integer(value))))
}

pub(super) fn cpp_float(value: f64) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    match value {
        _ if value.is_finite() => format!("{value:?}"),
        _ if value.is_nan() => format!("{sign}std::numeric_limits<double>::quiet_NaN()"),
        _ => format!("{sign}std::numeric_limits<double>::infinity()"),
    }
}

pub(super) fn commas(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
