//! The pattern of a directive: plain text, `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`.

use std::collections::HashMap;
use std::ops::Range;

use regex_lite::Regex;

pub(super) type Variables = HashMap<String, String>;

/// A pattern whose uses of variables have been filled in.
pub(super) struct Pattern<'t> {
    regex: Regex,
    /// The variables that it defines. Each has a group of that name.
    defined: Vec<&'t str>,
}

impl<'t> Pattern<'t> {
    pub(super) fn literal(text: &str) -> Result<Self, String> {
        Self::compile(&regex_lite::escape(text), Vec::new())
    }

    pub(super) fn parse(mut text: &'t str, variables: &Variables) -> Result<Self, String> {
        let (mut regex, mut defined) = (String::new(), Vec::new());
        while let Some(first) = text.chars().next() {
            if let Some(rest) = text.strip_prefix("{{") {
                let (inner, after) = rest.split_once("}}").ok_or("a `{{` is not closed")?;
                regex += &format!("(?:{})", within_a_line(inner));
                text = after;
            } else if let Some(rest) = text.strip_prefix("[[").filter(|rest| !rest.starts_with('[')) {
                let end = end_of_variable(rest).ok_or("a `[[` is not closed")?;
                regex += &variable(&rest[..end], variables, &mut defined)?;
                text = &rest[end + 2..];
            } else {
                let (plain, after) = text.split_at(first.len_utf8());
                regex += &regex_lite::escape(plain);
                text = after;
            }
        }
        Self::compile(&regex, defined)
    }

    fn compile(regex: &str, defined: Vec<&'t str>) -> Result<Self, String> {
        let regex = Regex::new(&format!("(?m){regex}")).map_err(|error| format!("a regex is not valid: {error}"))?;
        Ok(Self { regex, defined })
    }

    /// The first match in that part of `input`. It sets the variables that the pattern defines.
    pub(super) fn find(&self, input: &str, part: Range<usize>, variables: &mut Variables) -> Option<Range<usize>> {
        let found = self.regex.captures(&input[part.clone()])?;
        let value = |name: &&str| Some((name.to_string(), found.name(name)?.as_str().to_owned()));
        variables.extend(self.defined.iter().filter_map(value));
        found.get(0).map(|whole| part.start + whole.start()..part.start + whole.end())
    }
}

/// The regex for what stands between `[[` and `]]`.
fn variable<'t>(text: &'t str, variables: &Variables, defined: &mut Vec<&'t str>) -> Result<String, String> {
    let (name, definition) = text.split_once(':').map_or((text, None), |(name, regex)| (name, Some(regex)));
    let is_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !is_word || !name.starts_with(|c: char| !c.is_ascii_digit()) {
        return Err(format!("`{name}` is not the name of a variable; for plain brackets, write `{{{{\\[\\[}}}}`"));
    }
    if defined.contains(&name) {
        return Err(format!("`{name}` cannot stand again in the line that defines it; go on with `-SAME`"));
    }
    match definition {
        Some(regex) => {
            defined.push(name);
            Ok(format!("(?P<{name}>{})", within_a_line(regex)))
        }
        None => variables.get(name).map(|it| regex_lite::escape(it)).ok_or_else(|| format!("`{name}` is not defined")),
    }
}

/// The position of the `]]` that is not part of a regex's own brackets.
fn end_of_variable(text: &str) -> Option<usize> {
    let (mut depth, mut characters) = (0_usize, text.char_indices());
    while let Some((position, character)) = characters.next() {
        match character {
            ']' if depth == 0 => return text[position..].starts_with("]]").then_some(position),
            ']' => depth -= 1,
            '[' => depth += 1,
            '\\' => _ = characters.next(),
            _ => {}
        }
    }
    None
}

/// In FileCheck a negated class such as `[^,]` does not match the end of a line.
fn within_a_line(regex: &str) -> String {
    regex.replace("[^]", r"[^\]").replace("[^-", r"[^\-").replace("[^", r"[^\n")
}
