//! POSIX extended regular expressions, which `expected-error-re` has, in the syntax of `regex-lite`.

use regex_lite::escape;

/// What is malformed stays so, for `regex-lite` to refuse.
pub(super) fn translate(mut posix: &str) -> String {
    let mut out = String::new();
    while let Some(character) = take(&mut posix) {
        match character {
            "[" => bracket(&mut posix, &mut out),
            // A backslash makes any character plain.
            "\\" => out += &take(&mut posix).map_or_else(|| character.to_owned(), escape),
            "{" if !posix.starts_with(|next: char| next.is_ascii_digit()) => out += r"\{",
            _ => out += character,
        }
    }
    out
}

/// Translates what follows a `[`. Backslashes and other `[` are plain there, and so is a `]` that comes first.
fn bracket(posix: &mut &str, out: &mut String) {
    *out += "[";
    if let Some(rest) = posix.strip_prefix('^') {
        *posix = rest;
        *out += "^";
    }
    let mut is_first = true;
    while is_first || !posix.starts_with(']') {
        is_first = false;
        if let Some(class) = take_between(posix, "[:", ":]") {
            *out += &format!("[:{class}:]");
            continue;
        }
        let Some(low) = take_member(posix) else { return };
        *out += &escape(low);
        if let Some(rest) = posix.strip_prefix('-').filter(|rest| !rest.starts_with(']')) {
            *posix = rest;
            *out += &format!("-{}", escape(take_member(posix).unwrap_or_default()));
        }
    }
    *posix = &posix[1..];
    *out += "]";
}

/// A character, which in brackets can also be spelt `[.c.]` or `[=c=]`.
fn take_member<'a>(text: &mut &'a str) -> Option<&'a str> {
    take_between(text, "[.", ".]").or_else(|| take_between(text, "[=", "=]")).or_else(|| take(text))
}

fn take_between<'a>(text: &mut &'a str, open: &str, close: &str) -> Option<&'a str> {
    let (inside, rest) = text.strip_prefix(open)?.split_once(close)?;
    *text = rest;
    Some(inside)
}

fn take<'a>(text: &mut &'a str) -> Option<&'a str> {
    let (first, rest) = text.split_at(text.chars().next()?.len_utf8());
    *text = rest;
    Some(first)
}
