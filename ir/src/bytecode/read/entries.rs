//! The [`Reader`], which decodes each type and attribute when it is first used.

use hashbrown::HashMap;

use super::cursor::{Cursor, Offset, Span, placed};
use super::sections::{Entries, Entry};
use super::tables::{FileDialect, Tables};
use crate::bytecode::builtin::{DENSE_ROW, POINT_ROW};
use crate::bytecode::expansion::{Expansion, too_deep};
use crate::context::def::Sort;
use crate::context::{Attribute, Context, Location, Type, TypeOrAttr, TypeOrAttrCase};
use crate::prelude::builtin::{DistinctAttr, StringAttr};
use crate::support::diagnostic::{Diagnostic, Result, refuse};
use crate::support::number::Integer;
use crate::text::ParseOptions;
use crate::text::limits::ATTRIBUTE_DEPTH;

/// Entries nest a little deeper than what they stand for: an op's dictionary, its names and a memref's identity layout
/// are entries too.
const ENTRY_DEPTH: u32 = ATTRIBUTE_DEPTH + 3;

/// Reads the parts of a type, an attribute or an op's properties, for a
/// [`DialectEncoding`](crate::bytecode::DialectEncoding). It is MLIR's `DialectBytecodeReader`.
///
/// Any error that a hook gives is reported with an offset and the name of the dialect.
pub struct Reader<'a> {
    pub(super) cx: &'a Context,
    pub(super) tables: &'a Tables<'a>,
    pub(super) decoded: &'a mut Decoded,
    pub(super) cursor: Cursor<'a>,
    pub(super) dialect_version: &'a [u64],
}

/// What changes as a file is read.
pub(super) struct Decoded {
    entries: Entries,
    /// The entries that are being decoded.
    depth: u32,
    pub(super) options: ParseOptions,
    pub(super) expansion: Expansion,
    /// The key of each resource of a dialect, if that is the builtin one.
    pub(super) resource_keys: Vec<Option<String>>,
    /// By the number that the entries in text give them.
    pub(super) distinct: HashMap<u64, DistinctAttr>,
}

impl Decoded {
    /// Also gives the bytes of the short entries, which do not change.
    pub(super) fn new(mut entries: Entries, file_len: usize, options: ParseOptions) -> Result<(Vec<u8>, Self)> {
        let (short, mut expansion) = (std::mem::take(&mut entries.short), Expansion::unlimited());
        expansion.limit_to_file(file_len)?;
        Ok((short, Self { entries, depth: 0, options, expansion, resource_keys: Vec::new(), distinct: HashMap::new() }))
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(cx: &'a Context, tables: &'a Tables<'a>, decoded: &'a mut Decoded, cursor: Cursor<'a>) -> Self {
        Self { cx, tables, decoded, cursor, dialect_version: &[] }
    }

    /// A reader of another part of the file.
    pub(super) fn at<'b>(&'b mut self, cursor: Cursor<'b>) -> Reader<'b> {
        Reader::new(self.cx, self.tables, self.decoded, cursor)
    }

    /// The context that types and attributes are made in.
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// The [version](crate::bytecode::DialectEncoding::version) that the file gives the dialect, or an empty one.
    pub fn dialect_version(&self) -> &'a [u64] {
        self.dialect_version
    }

    /// Reads a variable-width integer.
    pub fn unsigned(&mut self) -> Result<u64> {
        self.cursor.unsigned()
    }

    /// Reads a signed variable-width integer.
    pub fn signed(&mut self) -> Result<i64> {
        self.cursor.signed()
    }

    /// Reads the length of a list whose items follow. It is never more than the bytes that are left, so it is safe to
    /// allocate by.
    pub fn count(&mut self) -> Result<usize> {
        self.cursor.count()
    }

    /// Reads a boolean.
    pub fn boolean(&mut self) -> Result<bool> {
        self.cursor.boolean()
    }

    /// Reads the bits of an integer or a float whose `width` is known, as an unsigned number.
    pub fn bits(&mut self, width: u32) -> Result<Integer> {
        let bits = match width {
            0..=8 => self.cursor.byte()?.into(),
            9..=64 => self.signed()?.into(),
            _ => Integer::from_words(&[self.signed_list()?, vec![0]].concat()),
        };
        Ok(bits.wrap_unsigned(width))
    }

    pub(super) fn signed_list(&mut self) -> Result<Vec<i64>> {
        let mut numbers = Vec::new();
        for _ in 0..self.count()? {
            numbers.push(self.signed()?);
        }
        Ok(numbers)
    }

    /// Reads a string, which the file holds once for all its uses. It need not be UTF-8.
    pub fn string(&mut self) -> Result<&'a [u8]> {
        let string = self.tables.strings[self.cursor.index(self.tables.strings.len(), "string")?];
        self.decoded.expansion.count(string.len() as u64);
        self.decoded.expansion.check().map(|()| string)
    }

    /// Reads bytes that stand in place, after their length.
    pub fn blob(&mut self) -> Result<&'a [u8]> {
        self.cursor.blob()
    }

    /// Reads a type.
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        let index = self.cursor.unsigned()?;
        self.type_at(index)
    }

    #[inline]
    pub(super) fn type_at(&mut self, index: u64) -> Result<Type> {
        let Entries { all, attribute_count, .. } = &self.decoded.entries;
        let index = attribute_count + self.cursor.below(index, all.len() - attribute_count, "type")?;
        Ok(Type::downcast(self.entry(index)?).expect("the entries after the attributes are decoded as types"))
    }

    /// Reads an attribute.
    #[inline]
    pub fn attribute(&mut self) -> Result<Attribute> {
        let index = self.cursor.unsigned()?;
        self.attribute_at(index)
    }

    /// Reads an attribute that may be absent.
    pub fn optional_attribute(&mut self) -> Result<Option<Attribute>> {
        match self.cursor.flagged()? {
            (index, true) => self.attribute_at(index).map(Some),
            (0, false) => Ok(None),
            _ => Err(self.cursor.error(&"an attribute that is absent has an index")),
        }
    }

    #[inline]
    fn attribute_at(&mut self, index: u64) -> Result<Attribute> {
        let index = self.cursor.below(index, self.decoded.entries.attribute_count, "attribute")?;
        Ok(Attribute::downcast(self.entry(index)?).expect("the first entries are decoded as attributes"))
    }

    pub(super) fn string_attribute(&mut self) -> Result<StringAttr> {
        let attribute = self.attribute()?;
        attribute.cast(self.cx).ok_or_else(|| self.cursor.error(&"expected a string attribute"))
    }

    /// Most ops have a `file:line:column` of their own, which is read in place and never interned.
    pub(super) fn location(&mut self) -> Result<Location> {
        let index = self.cursor.index(self.decoded.entries.attribute_count, "attribute")?;
        let (cx, entry) = (self.cx, self.decoded.entries.all[index]);
        if let Some(mut cursor) = self.short_bytes(&entry).filter(|_| self.is_builtin_encoding(&entry))
            && cursor.unsigned()? == POINT_ROW
        {
            let mut reader = self.at(cursor);
            let (file, line, column) = (reader.string_attribute()?, reader.cursor.u32()?, reader.cursor.u32()?);
            return reader.cursor.finish("a location").map(|()| Location::file(cx, file, line, column));
        }
        let attribute = self.attribute_at(index as u64)?;
        Location::from_attribute(cx, attribute).ok_or_else(|| self.cursor.error(&"expected a location"))
    }

    fn short_bytes(&self, entry: &Entry) -> Option<Cursor<'a>> {
        Some(Cursor::new(&self.tables.short[entry.start..][..entry.short_len?.into()], entry.offset))
    }

    fn is_builtin_encoding(&self, entry: &Entry) -> bool {
        entry.is_binary
            && self.tables.dialects.get(entry.dialect as usize).is_some_and(|found| found.name == b"builtin")
    }

    #[inline]
    fn entry(&mut self, index: usize) -> Result<TypeOrAttr> {
        self.decoded.entries.all[index].item.map_or_else(|| self.decode(index), Ok)
    }

    #[inline(never)]
    fn decode(&mut self, index: usize) -> Result<TypeOrAttr> {
        let entry = self.decoded.entries.all[index];
        if entry.is_started {
            return Err(self.cursor.error(&"a type or an attribute is inside itself"));
        } else if self.decoded.depth == ENTRY_DEPTH {
            return Err(placed(entry.offset, too_deep("types and attributes", ATTRIBUTE_DEPTH)));
        }
        self.decoded.entries.all[index].is_started = true;
        self.decoded.depth += 1;
        let item = match self.short_bytes(&entry) {
            Some(cursor) => self.at(cursor).contents(index, &entry),
            None => self.long_contents(index, &entry),
        };
        self.decoded.depth -= 1;
        let measured = item.and_then(|item| self.decoded.expansion.size(self.cx, item).map(|_| item));
        let item = measured.map_err(|error| placed(entry.offset, error))?;
        self.decoded.entries.all[index].item = Some(item);
        Ok(item)
    }

    fn sort_of(&self, index: usize) -> Sort {
        if index < self.decoded.entries.attribute_count { Sort::Attribute } else { Sort::Type }
    }

    fn long_contents(&mut self, index: usize, entry: &Entry) -> Result<TypeOrAttr> {
        let span = Span { offset: entry.offset, bytes: std::mem::take(&mut self.decoded.entries.long[entry.start]) };
        let is_builtin_attribute = self.is_builtin_encoding(entry) && self.sort_of(index) == Sort::Attribute;
        if is_builtin_attribute && span.cursor().unsigned()? == DENSE_ROW {
            self.dense_in_place(span)
        } else {
            self.at(span.cursor()).contents(index, entry)
        }
    }

    /// Reads all that the cursor has left as the entry `index`.
    fn contents(&mut self, index: usize, entry: &Entry) -> Result<TypeOrAttr> {
        let (sort, dialects) = (self.sort_of(index), &self.tables.dialects);
        let dialect = &dialects[self.cursor.below(entry.dialect.into(), dialects.len(), "dialect")?];
        if !entry.is_binary {
            return self.text(sort);
        }
        let item = if self.is_builtin_encoding(entry) { self.builtin(sort, index) } else { self.hooked(sort, dialect) };
        item.and_then(|item| self.cursor.finish("a type or an attribute").map(|()| item))
    }

    fn text(&mut self, sort: Sort) -> Result<TypeOrAttr> {
        let [text @ .., 0] = self.cursor.rest else {
            return refuse("the text of an entry does not end in a zero byte");
        };
        let Decoded { options, depth, distinct, .. } = self.decoded;
        let levels_around = (*depth + ATTRIBUTE_DEPTH).saturating_sub(ENTRY_DEPTH + 1);
        let item = options.parse_standalone(self.cx, sort, text, levels_around, distinct);
        // The numbers that MLIR gives, from 0 up, mean nothing in another entry.
        (0..).find(|number| distinct.remove(number).is_none());
        item.map_err(|error| error.note(format_args!("in the stored text `{}`", excerpt(text))))
    }

    fn hooked(&mut self, sort: Sort, dialect: &'a FileDialect<'a>) -> Result<TypeOrAttr> {
        let what = if sort == Sort::Type { "a type in the encoding" } else { "an attribute in the encoding" };
        let Some(hooks) = dialect.hooks else { return refuse(dialect.cannot_read(self.cx, what)) };
        self.dialect_version = &dialect.version;
        let item = match sort {
            Sort::Type => hooks.read_type(self).map(TypeOrAttr::Type),
            Sort::Attribute => hooks.read_attribute(self).map(TypeOrAttr::Attribute),
        };
        item.map_err(|error| blame(dialect, error))
    }
}

/// The start of a type's or an attribute's text, which names its dialect.
#[cold]
fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 200;
    let start = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]);
    format!("{start}{}", if text.len() > LONGEST { "..." } else { "" })
}

/// Names the dialect in an error of its hook. One that has an offset is from the reader, and perhaps about another entry.
#[cold]
pub(super) fn blame(dialect: &FileDialect<'_>, error: Diagnostic) -> Diagnostic {
    let name = String::from_utf8_lossy(dialect.name);
    match error.attachment::<Offset>() {
        Some(_) if !error.notes().is_empty() => error,
        Some(_) => error.note(format_args!("in the encoding of the dialect '{name}'")),
        None => Diagnostic::error(format!("cannot read the encoding of the dialect '{name}': {}", error.message())),
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Reader at offset {}", self.cursor.offset())
    }
}
