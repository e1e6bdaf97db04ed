//! A TableGen `def`, and how it is laid out.

use std::fmt;

use super::text;
use crate::tables::Docs;

const WIDTH: usize = 100;

pub(super) struct Record {
    pub(super) name: String,
    /// The class with its arguments.
    parent: String,
    fields: Vec<(&'static str, String)>,
}

impl Record {
    pub(super) fn new(name: String, parent: String) -> Self {
        Self { name, parent, fields: Vec::new() }
    }

    /// `value` is TableGen.
    pub(super) fn set(&mut self, field: &'static str, value: impl Into<String>) {
        self.fields.push((field, value.into()));
    }

    pub(super) fn set_flag(&mut self, field: &'static str, is_set: bool) {
        if is_set {
            self.set(field, "1");
        }
    }

    /// A field such as `(ins I32:$a, I32:$b)`, unless there are no `items`.
    pub(super) fn set_dag(&mut self, field: &'static str, operator: &str, items: &[String]) {
        if !items.is_empty() {
            self.set(field, list(&format!("({operator} "), items, ")", 10 + field.len(), "  "));
        }
    }

    pub(super) fn set_docs(&mut self, docs: &Docs) {
        self.fields.extend(docs.summary.iter().map(|summary| ("summary", text::summary(summary))));
        self.fields.extend(docs.description.iter().map(|description| ("description", text::description(description))));
    }

    /// `words` are the elements of an assembly format.
    pub(super) fn set_format(&mut self, words: &[String]) {
        let mut lines: Vec<String> = Vec::new();
        for word in words {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < WIDTH - 4 => line.extend([" ", word]),
                _ => lines.push(word.clone()),
            }
        }
        let (line, block) = (text::string(&words.join(" ")), format!("[{{\n    {}\n  }}]", lines.join("\n    ")));
        self.set("assemblyFormat", if line.len() + 24 <= WIDTH { line } else { block });
    }

    /// All that follows the name.
    pub(super) fn definition(&self) -> String {
        let fields: String = self.fields.iter().map(|(field, value)| format!("  let {field} = {value};\n")).collect();
        if fields.is_empty() { format!("{};", self.parent) } else { format!("{} {{\n{fields}}}", self.parent) }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "def {} : {}", self.name, self.definition())
    }
}

/// `items` on one line if they fit after `column`, and else each on its own.
pub(super) fn list(open: &str, items: &[String], close: &str, column: usize, indent: &str) -> String {
    let line = format!("{open}{}{close}", items.join(", "));
    if column + line.len() <= WIDTH || items.is_empty() {
        return line;
    }
    format!("{}\n{indent}  {}\n{indent}{close}", open.trim_end(), items.join(&format!(",\n{indent}  ")))
}
