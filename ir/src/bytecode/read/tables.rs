//! The tables that the rest of a file refers to by position: strings, dialects, op names, entries and properties.

use super::cursor::{Cursor, Span, error_at};
use super::entry_table::EntryTable;
use crate::bytecode::format::{section, since};
use crate::bytecode::hooks::{Hooks, hooks_of};
use crate::context::Context;
use crate::support::diagnostic::Result;

pub(super) struct Tables<'a> {
    pub(super) version: u32,
    pub(super) strings: Vec<&'a [u8]>,
    pub(super) dialects: Vec<FileDialect<'a>>,
    pub(super) op_names: Vec<FileOpName<'a>>,
    pub(super) properties: Vec<Cursor<'a>>,
    pub(super) entries: EntryTable,
    /// The index of the first dialect that is called `builtin`, or the number of dialects.
    pub(super) builtin: usize,
}

pub(super) struct FileDialect<'a> {
    pub(super) name: &'a [u8],
    /// Empty if the file gives none.
    pub(super) version: Vec<u64>,
    pub(super) hooks: Hooks,
}

pub(super) struct FileOpName<'a> {
    pub(super) offset: usize,
    pub(super) dialect: usize,
    pub(super) mnemonic: &'a [u8],
    /// Whether the writer knew the op. If so its properties have the op's own layout, and else are one attribute.
    pub(super) was_registered: bool,
}

impl FileDialect<'_> {
    pub(super) fn is_builtin(&self) -> bool {
        self.name == b"builtin"
    }

    /// Why `what` cannot be read, which only the dialect would understand.
    pub(super) fn cannot_read(&self, cx: &Context, what: &str) -> String {
        let name = String::from_utf8_lossy(self.name);
        let reason = if cx.dialect(&name).is_some() { "has no `bytecode` hook" } else { "is not loaded" };
        format!("cannot read {what} of the dialect '{name}', which {reason}")
    }
}

impl<'a> Tables<'a> {
    pub(super) fn read(cx: &Context, version: u32, sections: &'a [Span], entries: EntryTable) -> Result<Self> {
        let cursor = |id: u8| sections[id as usize].cursor();
        let (strings, properties) = (strings(cursor(section::STRINGS))?, properties(cursor(section::PROPERTIES))?);
        let (dialects, op_names) = Default::default();
        let mut tables = Self { version, strings, dialects, op_names, properties, entries, builtin: 0 };
        let cursor = &mut cursor(section::DIALECTS);
        for _ in 0..cursor.count()? {
            tables.dialect(cx, cursor)?;
        }
        tables.builtin = tables.dialects.iter().take_while(|dialect| !dialect.is_builtin()).count();
        tables.op_names(cursor).map(|()| tables)
    }

    fn dialect(&mut self, cx: &Context, cursor: &mut Cursor<'a>) -> Result<()> {
        let (name, has_version) = cursor.flagged_if(self.version >= since::DIALECT_VERSIONS, false)?;
        let (name, start) = (self.strings[cursor.below(name, self.strings.len(), "string")?], cursor.mark());
        let mut dialect = FileDialect { name, version: Vec::new(), hooks: hooks_of(cx, name) };
        let refuse =
            |why: &str| Err(error_at(start, &format_args!("the dialect '{}' {why}", String::from_utf8_lossy(name))));
        // It would be upgraded twice.
        if dialect.hooks.is_some() && self.dialects.iter().any(|earlier| earlier.name == name) {
            return refuse("is listed twice");
        }
        if has_version {
            let hooks = dialect.hooks.ok_or_else(|| error_at(start, &dialect.cannot_read(cx, "the version")))?;
            let mut numbers = cursor.section(section::DIALECT_VERSION)?;
            while !numbers.rest.is_empty() {
                dialect.version.push(numbers.unsigned()?);
            }
            if *dialect.version > *hooks.version() {
                return refuse(&format!(
                    "has version {:?}, which is newer than {:?}",
                    dialect.version,
                    hooks.version()
                ));
            }
        }
        self.dialects.push(dialect);
        Ok(())
    }

    fn op_names(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        if self.version >= since::OP_NAME_COUNT {
            self.op_names.reserve(cursor.count()?);
        }
        while !cursor.rest.is_empty() {
            let dialect = cursor.index(self.dialects.len(), "dialect")?;
            for _ in 0..cursor.count()? {
                let (mnemonic, was_registered) = cursor.flagged_if(self.version >= since::PROPERTIES, false)?;
                let mnemonic = self.strings[cursor.below(mnemonic, self.strings.len(), "string")?];
                self.op_names.push(FileOpName { offset: cursor.mark(), dialect, mnemonic, was_registered });
            }
        }
        Ok(())
    }
}

/// The lengths come first, from the last string's to the first's. Each counts a zero byte that ends the string.
fn strings(mut cursor: Cursor<'_>) -> Result<Vec<&[u8]>> {
    let mut strings = Vec::new();
    for _ in 0..cursor.count()? {
        let len = cursor.count()?;
        match cursor.rest.split_off(cursor.rest.len() - len..) {
            Some([string @ .., 0]) => strings.push(string),
            _ => return Err(cursor.error(&"a string of this length does not end in a zero byte")),
        }
    }
    strings.reverse();
    cursor.finish("the lengths of the strings").map(|()| strings)
}

fn properties(mut cursor: Cursor<'_>) -> Result<Vec<Cursor<'_>>> {
    let (mut all, count) = (Vec::new(), if cursor.rest.is_empty() { 0 } else { cursor.count()? });
    for _ in 0..count {
        let bytes = cursor.blob()?;
        all.push(Cursor::new(bytes, cursor.offset() - bytes.len()));
    }
    cursor.finish("the properties").map(|()| all)
}
