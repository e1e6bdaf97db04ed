//! Python text. A spec's own text gets there only through [`quoted`] and [`Writer::docstring`].

const INDENT: &str = "    ";
const LINE_WIDTH: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// What runs.
    Source,
    /// What a type checker reads: no bodies, and annotations in place of values.
    Stub,
}

/// Its methods take the level of indentation first.
pub(super) struct Writer {
    pub(super) form: Form,
    text: String,
}

impl Writer {
    pub(super) fn new(form: Form) -> Self {
        Self { form, text: String::new() }
    }

    pub(super) fn finish(self) -> String {
        self.text
    }

    pub(super) fn text(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub(super) fn line(&mut self, level: usize, line: &str) {
        if !line.is_empty() {
            self.text.push_str(&INDENT.repeat(level));
        }
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// A line that a stub does not have.
    pub(super) fn source_line(&mut self, level: usize, line: &str) {
        if self.form == Form::Source {
            self.line(level, line);
        }
    }

    pub(super) fn docstring(&mut self, level: usize, text: &str) {
        if !text.is_empty() {
            let lines: Vec<String> = text.lines().map(escaped).collect();
            let end = if lines.len() > 1 { "\n" } else { "" };
            format!("\"\"\"{}{end}\"\"\"", lines.join("\n")).lines().for_each(|line| self.line(level, line));
        }
    }

    pub(super) fn member(&mut self, level: usize, name: &str, annotation: &str, value: &str) {
        match self.form {
            Form::Source => self.line(level, &format!("{name} = {value}")),
            Form::Stub => self.line(level, &format!("{name}: {annotation}")),
        }
    }

    /// `body` is one statement, which a stub does not have.
    pub(super) fn function(&mut self, level: usize, name: &str, parameters: &[String], result: &str, body: &str) {
        let end = if self.form == Form::Stub { " ..." } else { "" };
        let header = format!("def {name}({}) -> {result}:{end}", parameters.join(", "));
        if level * INDENT.len() + header.len() <= LINE_WIDTH {
            self.line(level, &header);
        } else {
            self.line(level, &format!("def {name}("));
            let mut line = String::new();
            for parameter in parameters {
                if !line.is_empty() && (level + 1) * INDENT.len() + line.len() + parameter.len() >= LINE_WIDTH {
                    self.line(level + 1, std::mem::take(&mut line).trim_end());
                }
                line.extend([parameter, ", "]);
            }
            self.line(level + 1, line.trim_end());
            self.line(level, &format!(") -> {result}:{end}"));
        }
        self.source_line(level + 1, body);
    }
}

/// `text` as a string literal.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            _ if c.is_control() => out.push_str(&format!("\\x{:02x}", u32::from(c))),
            _ => out.push(c),
        }
    }
    out
}

/// A tuple of these expressions.
pub(super) fn tuple(items: &[String]) -> String {
    format!("({}{})", items.join(", "), if items.len() == 1 { "," } else { "" })
}
