//! The ops, types and attributes that a file of IR names, as their specs declare them.

use std::ops::Range;
use std::path::Path;

use serde_json::Value;
use tomlir::reflect::{DialectDecl, OpDecl};
use tomlir_ods::editor::{Kind, Place};
use tomlir_ods::tables::Section;

use super::Part;
use crate::protocol::Position;
use crate::worker::dialects::is_compiled_from;
use crate::worker::{Worker, replies, tokens};

pub(super) struct Entry {
    /// In Markdown.
    pub(super) docs: String,
    /// `None` for an op that is derived in Rust.
    pub(super) definition: Option<Place>,
}

/// What a token with this first character names, and the name.
fn classify(token: &str) -> (Section, &str) {
    match token.split_at_checked(1) {
        Some(("!", name)) => (Section::Type, name),
        Some(("#", name)) => (Section::Attribute, name),
        _ => (Section::Op, token.trim_matches('"')),
    }
}

pub(super) fn find(worker: &mut Worker, path: &Path, part: &Part<'_>, token: Range<usize>) -> Option<Entry> {
    let Worker { files, specs, .. } = worker;
    let (section, written) = classify(&part.file.text[token.clone()]);
    // Only the parser knows that `return` is `func.return`.
    let name = part.op_at(token.start).map_or(written, |op| op.name(&part.ir).as_str(&part.ir));
    let main = specs.dialects_for(files, path).remove(name.split_once('.')?.0);
    let in_spec = main.and_then(|main| specs.analysis(files, &main)).and_then(|analysis| {
        let symbol = analysis.declared(section).into_iter().find(|symbol| symbol.name == name)?;
        Some(Entry { docs: analysis.docs(&symbol), definition: symbol.definition })
    });
    in_spec.or_else(|| {
        let derived = OpDecl::find(&part.ir, name).ok().filter(|_| section == Section::Op)?;
        Some(Entry { docs: format!("### `{name}`\n\n{}", derived.summary().unwrap_or_default()), definition: None })
    })
}

/// The names of ops, or after `!` or `#` those of types or attributes.
pub(super) fn completions(worker: &mut Worker, path: &Path, text: &str, at: Position) -> Option<Value> {
    let Worker { files, specs, dialects, .. } = worker;
    let lines = files.lines(path, text);
    let offset = lines.offset(at);
    let start = text[..offset].trim_end_matches(tokens::continues_name).len();
    let end = text.len() - text[offset..].trim_start_matches(tokens::continues_name).len();
    let before = text[..start].rsplit('\n').next()?;
    let section = match before.chars().last() {
        _ if before.contains("//") => return None,
        Some('!') => Section::Type,
        Some('#') => Section::Attribute,
        _ if can_start_an_op(before) => Section::Op,
        _ => return None,
    };

    let (range, mut items) = (lines.range(start..end), Vec::new());
    let mut add = |name: &str, summary: &str| {
        let kind = if section == Section::Op { Kind::Op } else { Kind::Parametric };
        items.push(replies::completion(range, name, kind, summary));
    };
    let prefix = text[start..offset].split_once('.').map(|(dialect, _)| dialect);
    for (name, main) in specs.dialects_for(files, path).iter().filter(|it| prefix.is_none_or(|prefix| prefix == it.0)) {
        let compiled = dialects.compiled().iter().rfind(|it| it.name() == name).filter(|_| section == Section::Op);
        let compiled_ops = compiled.into_iter().flat_map(|&dialect| DialectDecl::of(dialect).ops());
        if section == Section::Op && files.is_bundled(main) {
            compiled_ops.for_each(|op| add(op.name(), op.summary().unwrap_or_default()));
        } else if let Some(analysis) = specs.analysis(files, main) {
            let declared = analysis.declared(section);
            declared.iter().for_each(|symbol| add(&symbol.name, &symbol.summary));
            // Derived ops are there as long as the compiled dialect is the one in use.
            if compiled.is_some_and(|&compiled| is_compiled_from(compiled, &analysis)) {
                let derived = compiled_ops.filter(|op| declared.iter().all(|symbol| symbol.name != op.name()));
                derived.for_each(|op| add(op.name(), op.summary().unwrap_or_default()));
            }
        }
    }
    Some(items.into())
}

/// Whether an op's name can follow `line`, which is the start of a line.
fn can_start_an_op(line: &str) -> bool {
    let line = line.strip_suffix('"').unwrap_or(line).trim_end();
    let statement = line.rsplit('{').next().unwrap_or(line).trim_start();
    let is_results = |names: &str| names.split(',').all(|name| name.trim().starts_with('%') && !name.contains('='));
    statement.is_empty()
        || (statement.starts_with('^') && statement.ends_with(':'))
        || statement.strip_suffix('=').is_some_and(is_results)
}
