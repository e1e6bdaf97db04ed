//! The values, blocks and symbols that a part of a file defines.

use std::ops::Range;

use tomlir::builtin::SymbolRefAttr;
use tomlir::{Op, SymbolTables};

use super::Part;
use crate::worker::tokens;

/// Ranges are in the file.
pub(super) struct LocalName {
    pub(super) range: Range<usize>,
    pub(super) definition: Range<usize>,
    /// The text that can name it.
    scope: Range<usize>,
    /// In Markdown.
    pub(super) docs: String,
}

/// The ops of a part with the offsets of their names, in the order of the text.
struct Ops(Vec<(usize, Op)>);

impl Part<'_> {
    fn spelling(&self, token: &Range<usize>) -> &str {
        &self.file.text[token.clone()]
    }

    fn ops(&self) -> Ops {
        let all = self.top.iter().flat_map(|top| top.walk(&self.ir));
        let mut ops: Vec<_> = all.filter_map(|op| Some((self.offset_of(op)?, op))).collect();
        ops.sort_by_key(|&(offset, _)| offset);
        // A terminator that the text leaves out has the place of the op around it.
        ops.dedup_by_key(|&mut (offset, _)| offset);
        Ops(ops)
    }

    /// The op whose name starts at `offset`.
    pub(super) fn op_at(&self, offset: usize) -> Option<Op> {
        self.ops().0.into_iter().find(|found| found.0 == offset).map(|found| found.1)
    }

    /// What the last of the tokens of `line` names.
    pub(super) fn local_name(&self, line: &[Range<usize>]) -> Option<LocalName> {
        match line {
            [.., value, number] if value.end == number.start && self.spelling(number).starts_with('#') => {
                self.value_or_block(value.clone())
            }
            [.., last] if self.spelling(last).starts_with('@') => {
                self.symbol(line, &self.ops(), &mut SymbolTables::default())
            }
            [.., last] => self.value_or_block(last.clone()),
            [] => None,
        }
    }

    /// All that name what `name` does, its definition too.
    pub(super) fn references(&self, name: &LocalName) -> Vec<Range<usize>> {
        // The arguments of a region are named before it starts.
        let start = name.scope.start.min(name.definition.start);
        let all: Vec<_> = tokens::tokens(self.file.text, start).take_while(|it| it.end <= name.scope.end).collect();
        let (ops, mut tables) = (self.ops(), SymbolTables::default());
        let mut found = Vec::new();
        for (index, token) in all.iter().enumerate().filter(|(_, it)| self.spelling(it) == self.spelling(&name.range)) {
            let named = match self.spelling(token).starts_with('@') {
                true => self.symbol(&all[..=index], &ops, &mut tables),
                false => self.value_or_block(token.clone()),
            };
            found.extend(named.filter(|named| named.definition == name.definition).map(|named| named.range));
        }
        found
    }

    fn value_or_block(&self, range: Range<usize>) -> Option<LocalName> {
        let (start, name) = (self.range.start, self.spelling(&range));
        let in_part = range.start.checked_sub(start)?..range.end - start;
        let found = self.index.definition(self.file.text.get(self.range.clone())?, in_part)?;
        let number = tokens::tokens(self.file.text, range.end).next().filter(|next| next.start == range.end);
        let number = number.and_then(|number| self.spelling(&number).strip_prefix('#')?.parse::<usize>().ok());
        let describe = |(nth, ty): (usize, &tomlir::Type)| match found.types.len() {
            1 => format!("{name}: {}", ty.display(&self.ir)),
            _ => format!("{name}#{nth}: {}", ty.display(&self.ir)),
        };
        let meant = found.types.iter().enumerate().filter(|(nth, _)| number.is_none_or(|number| number == *nth));
        let docs = code(&meant.map(describe).collect::<Vec<_>>().join("\n"));
        let in_file = |range: Range<usize>| start + range.start..start + range.end;
        Some(LocalName {
            range,
            definition: in_file(found.range.clone()),
            scope: in_file(self.index.scope_of(found)?),
            docs,
        })
    }

    /// `tokens` end with `@name` or with `@outer::@name`.
    fn symbol(&self, tokens: &[Range<usize>], ops: &Ops, tables: &mut SymbolTables) -> Option<LocalName> {
        let (last, mut before) = tokens.split_last()?;
        let mut first = last;
        while let [rest @ .., outer, a, b] = before
            && [a, b].map(|colon| self.spelling(colon)) == [":", ":"]
        {
            (first, before) = (outer, rest);
        }
        let path = tomlir::Attribute::parse(&self.ir, &self.file.text[first.start..last.end]).ok()?;
        let path = path.cast::<SymbolRefAttr>(&self.ir)?;
        // The last op that starts before the name may be in a region of the op that has it. And a table's own name
        // is in the table around it.
        let nearest = ops.0[..ops.0.partition_point(|&(offset, _)| offset < last.start)].last().map(|found| found.1);
        let from = nearest.or(self.top.as_ref().ok().copied())?;
        let is_its_own = first == last && self.name_of(from).as_ref() == Some(last);
        let resolve = |from| tables.resolve(&self.ir, from, path);
        let op =
            if is_its_own { from } else { std::iter::once(from).chain(from.ancestors(&self.ir)).find_map(resolve)? };

        let start = self.offset_of(op)?;
        let definition = self.name_of(op).unwrap_or_else(|| self.file.token_at(start));
        let line = self.file.text.get(start..)?.lines().next()?;
        Some(LocalName {
            range: last.clone(),
            definition,
            scope: self.range.clone(),
            docs: code(line.trim_end_matches([' ', '{'])),
        })
    }

    /// The `@name` by which `op` defines a symbol. The generic form has none.
    fn name_of(&self, op: Op) -> Option<Range<usize>> {
        let name = op.symbol_name(&self.ir)?;
        let mut head =
            tokens::tokens(self.file.text, self.offset_of(op)?).take_while(|token| self.spelling(token) != "{");
        let token = head.find(|token| self.spelling(token).starts_with('@'))?;
        let written =
            tomlir::Attribute::parse(&self.ir, self.spelling(&token)).ok()?.cast::<SymbolRefAttr>(&self.ir)?;
        (written.root(&self.ir) == name).then_some(token)
    }
}

/// An indented block, which nothing in `text` can end.
fn code(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
