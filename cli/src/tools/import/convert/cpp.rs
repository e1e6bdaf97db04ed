//! Reading the fragments of C++, and the prose, that records hold.

/// `code` without white space, outer parentheses and the namespaces `mlir` and `llvm`, so that
/// equal fragments compare equal.
pub(super) fn normalize(code: &str) -> String {
    let mut code: String = code.split_whitespace().collect();
    for namespace in ["::mlir::", "::llvm::", "mlir::", "llvm::"] {
        code = code.replace(namespace, "");
    }
    without_parentheses(&code.replace("<::", "<")).trim_start_matches("::").to_owned()
}

pub(super) fn without_parentheses(code: &str) -> &str {
    const MOST: usize = 8;
    let layers = std::iter::successors(Some(code), |code| hole(code, "(@)"));
    layers.take(MOST).last().unwrap_or(code)
}

fn is_balanced(code: &str) -> bool {
    let step = |depth: usize, c| if c == ')' { depth.checked_sub(1) } else { Some(depth + usize::from(c == '(')) };
    code.chars().try_fold(0, step) == Some(0)
}

/// What stands in `code` where `pattern` has its one `@`.
pub(super) fn hole<'a>(code: &'a str, pattern: &str) -> Option<&'a str> {
    let (before, after) = pattern.split_once('@')?;
    code.strip_prefix(before)?.strip_suffix(after).filter(|inner| is_balanced(inner))
}

/// For `cast<Class>($_self).rest`, the class and the rest.
pub(super) fn cast(code: &str) -> Option<(&str, &str)> {
    code.strip_prefix("cast<")?.split_once(">($_self).").filter(|(class, _)| is_path(class))
}

/// For `function<Class>(argument)`, the class and the argument.
pub(super) fn template_call<'a>(code: &'a str, function: &str) -> Option<(&'a str, &'a str)> {
    let (class, call) = code.strip_prefix(function)?.strip_prefix('<')?.split_once('>')?;
    Some((class, hole(call, "(@)")?))
}

/// The parts of `code` between each `separator` that is outside all brackets.
pub(super) fn split<'a>(code: &'a str, separator: &str) -> Vec<&'a str> {
    const TEMPLATES: [&str; 4] = ["cast", "isa", "ArrayRef", "hasTrait"];
    let (mut parts, mut start, mut open) = (Vec::new(), 0, Vec::new());
    for (at, c) in code.char_indices() {
        match c {
            '(' | '[' | '{' => open.push(c),
            '<' if TEMPLATES.iter().any(|name| code[..at].ends_with(name)) => open.push(c),
            '>' if open.last() == Some(&'<') => drop(open.pop()),
            ')' | ']' | '}' => drop(open.pop()),
            _ if open.is_empty() && at >= start && code[at..].starts_with(separator) => {
                parts.push(&code[start..at]);
                start = at + separator.len();
            }
            _ => {}
        }
    }
    parts.push(&code[start..]);
    parts
}

pub(super) fn is_path(code: &str) -> bool {
    !code.is_empty() && code.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | ':'))
}

/// Whether `word` is one of the names in `text`.
pub(super) fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found == word)
}

/// A name without its namespaces.
pub(super) fn unqualified(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// A number or a boolean, as a spec writes it.
pub(super) fn scalar(code: &str) -> Option<String> {
    if let Some(hex) = code.strip_prefix("0x") {
        let digits = hex.trim_end_matches(['u', 'U', 'l', 'L']);
        return u64::from_str_radix(digits, 16).is_ok().then(|| format!("0x{digits}"));
    }
    let number = code.trim_end_matches(['u', 'U', 'l', 'L', 'f', 'F']);
    let (value, suffix) = (number.parse::<f64>().ok().filter(|value| value.is_finite()), &code[number.len()..]);
    match (code, value) {
        ("true" | "false", _) => Some(code.to_owned()),
        _ if is_octal(number) || (number.starts_with('-') && suffix.contains(['u', 'U'])) => None,
        (_, Some(value)) if suffix.contains(['f', 'F']) => {
            Some(f64::from(value as f32)).filter(|value| value.is_finite()).map(|value| format!("{value:?}"))
        }
        _ => value.map(|_| number.to_owned()),
    }
}

/// An integer in decimal.
pub(super) fn decimal<T: std::str::FromStr>(code: &str) -> Option<T> {
    code.parse().ok().filter(|_| !is_octal(code))
}

fn is_octal(number: &str) -> bool {
    let digits = number.trim_start_matches(['-', '+']);
    digits.len() > 1 && digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `code` is `class()`, as opposed to a call of a function.
pub(super) fn constructs(code: &str, class: &str) -> bool {
    let name = |path| unqualified(str::split(path, '<').next().unwrap_or(path));
    code.strip_suffix("()").is_some_and(|called| !called.contains('(') && name(called) == name(class))
}

pub(super) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of `code`, to show in a note.
pub(super) fn excerpt(code: &str) -> String {
    const LONGEST: usize = 90;
    let code = one_line(without_parentheses(code)).replace("::mlir::", "").replace("::llvm::", "");
    let ellipsis = if code.chars().count() > LONGEST { "..." } else { "" };
    format!("`{}{ellipsis}`", code.chars().take(LONGEST).collect::<String>())
}

/// A `[{ ... }]` block without the indentation that its lines share.
pub(super) fn dedent(text: &str) -> String {
    let mut lines = text.lines().map(str::trim_end);
    let first = lines.next().unwrap_or_default().trim_start();
    let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = lines.clone().filter(|line| !line.is_empty()).map(indentation).min().unwrap_or(0);
    let lines: Vec<_> =
        std::iter::once(first).chain(lines.map(|line| line.get(shared..).unwrap_or_default())).collect();
    lines.join("\n").trim_matches('\n').to_owned()
}

/// A string literal whose escapes mean the same in a spec.
pub(super) fn string(code: &str) -> Option<String> {
    let inner = code.strip_prefix('"')?.strip_suffix('"')?;
    (!inner.replace("\\\\", "").replace("\\\"", "").contains(['\\', '"'])).then(|| code.to_owned())
}
