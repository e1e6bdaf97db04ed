//! The [`Reader`], which decodes each type and attribute when it is first used.

use hashbrown::HashMap;

use super::cursor::{Cursor, Offset, Span, placed, take_unsigned};
use super::entry_table::{Entry, EntryTable, Header};
use super::tables::{FileDialect, Tables};
use crate::bytecode::builtin::{DENSE_ROW, POINT_ROW};
use crate::bytecode::expansion::{Expansion, too_deep};
use crate::context::def::Sort;
use crate::context::interner::Id;
use crate::context::{Attribute, Context, Location, Type, TypeOrAttr};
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
    /// One for each entry. Its sort follows from its index.
    items: Vec<Option<Id>>,
    /// The bytes of each long entry, until it is decoded.
    long_entries: Vec<Span>,
    /// The entries that are being decoded, from the outermost.
    open: Vec<usize>,
    /// The name in the last `file:line:column`, after its index.
    last_file: Option<(usize, StringAttr)>,
    pub(super) options: ParseOptions,
    pub(super) expansion: Expansion,
    /// The key of each resource of a dialect, if that is the builtin one.
    pub(super) resource_keys: Vec<Option<String>>,
    /// By the number that the entries in text give them.
    pub(super) distinct: HashMap<u64, DistinctAttr>,
}

impl Decoded {
    pub(super) fn new(
        entries: &EntryTable,
        long_entries: Vec<Span>,
        file_len: usize,
        options: ParseOptions,
    ) -> Result<Self> {
        let (items, mut expansion) = (vec![None; entries.all.len()], Expansion::unlimited());
        expansion.limit_to_file(file_len)?;
        let (open, last_file, resource_keys, distinct) = Default::default();
        Ok(Self { items, long_entries, open, last_file, options, expansion, resource_keys, distinct })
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
        let EntryTable { all, attribute_count, .. } = &self.tables.entries;
        let index = attribute_count + self.cursor.below(index, all.len() - attribute_count, "type")?;
        self.entry(index).map(Type)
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
        let index = self.cursor.below(index, self.tables.entries.attribute_count, "attribute")?;
        self.entry(index).map(Attribute)
    }

    pub(super) fn string_attribute(&mut self) -> Result<StringAttr> {
        let attribute = self.attribute()?;
        attribute.cast(self.cx).ok_or_else(|| self.cursor.error(&"expected a string attribute"))
    }

    #[inline]
    pub(super) fn location(&mut self) -> Result<Location> {
        let index = self.cursor.index(self.tables.entries.attribute_count, "attribute")?;
        let Some((file, line, column)) = self.point(index) else { return self.other_location(index) };
        let name = match self.decoded.last_file {
            Some((last, name)) if last == file => name,
            _ => match Attribute(self.entry(file)?).cast(self.cx) {
                Some(name) => self.decoded.last_file.insert((file, name)).1,
                None => return self.other_location(index),
            },
        };
        Ok(Location::file(self.cx, name, line, column))
    }

    /// Most ops have a `file:line:column` of their own, which is read in place and never interned. The file is an
    /// entry's index. A fault is left for the general reader to report.
    #[inline]
    fn point(&self, index: usize) -> Option<(usize, u32, u32)> {
        let entries = &self.tables.entries;
        let mut rest = entries.short_in(index, self.tables.builtin)?;
        let mut number = || take_unsigned(&mut rest);
        let (POINT_ROW, file, line, column) = (number()?, number()?, number()?, number()?) else { return None };
        let is_sound = rest.is_empty() && file < entries.attribute_count as u64;
        is_sound.then_some((file as usize, line.try_into().ok()?, column.try_into().ok()?))
    }

    #[inline(never)]
    fn other_location(&mut self, index: usize) -> Result<Location> {
        let attribute = self.attribute_at(index as u64)?;
        Location::from_attribute(self.cx, attribute).ok_or_else(|| self.cursor.error(&"expected a location"))
    }

    fn is_builtin_encoding(&self, header: Header) -> bool {
        header.is_binary && self.tables.dialects.get(header.dialect as usize).is_some_and(FileDialect::is_builtin)
    }

    #[inline]
    fn entry(&mut self, index: usize) -> Result<Id> {
        self.decoded.items[index].map_or_else(|| self.decode(index), Ok)
    }

    #[inline(never)]
    fn decode(&mut self, index: usize) -> Result<Id> {
        let entries = &self.tables.entries;
        let header = entries.header(index);
        if self.decoded.open.contains(&index) {
            return Err(self.cursor.error(&"a type or an attribute is inside itself"));
        } else if self.decoded.open.len() == ENTRY_DEPTH as usize {
            return Err(placed(header.offset, too_deep("types and attributes", ATTRIBUTE_DEPTH)));
        }
        self.decoded.open.push(index);
        let item = match entries.all[index] {
            Entry::Short(entry) => self.at(Cursor::new(entries.bytes(entry), header.offset)).contents(index, header),
            Entry::Long(position) => self.long_contents(index, header, position),
        };
        self.decoded.open.pop();
        let measured = item.and_then(|item| self.decoded.expansion.size(self.cx, item).map(|_| item));
        let (TypeOrAttr::Type(Type(id)) | TypeOrAttr::Attribute(Attribute(id))) =
            measured.map_err(|error| placed(header.offset, error))?;
        Ok(*self.decoded.items[index].insert(id))
    }

    fn sort_of(&self, index: usize) -> Sort {
        if index < self.tables.entries.attribute_count { Sort::Attribute } else { Sort::Type }
    }

    fn long_contents(&mut self, index: usize, header: Header, position: u32) -> Result<TypeOrAttr> {
        let span = std::mem::take(&mut self.decoded.long_entries[position as usize]);
        let is_builtin_attribute = self.is_builtin_encoding(header) && self.sort_of(index) == Sort::Attribute;
        if is_builtin_attribute && span.cursor().unsigned()? == DENSE_ROW {
            self.dense_in_place(span)
        } else {
            self.at(span.cursor()).contents(index, header)
        }
    }

    /// Reads all that the cursor has left as the entry `index`.
    fn contents(&mut self, index: usize, header: Header) -> Result<TypeOrAttr> {
        let (sort, dialects) = (self.sort_of(index), &self.tables.dialects);
        let dialect = &dialects[self.cursor.below(header.dialect.into(), dialects.len(), "dialect")?];
        if !header.is_binary {
            return self.text(sort);
        }
        let item = if dialect.is_builtin() { self.builtin(sort, index) } else { self.hooked(sort, dialect) };
        item.and_then(|item| self.cursor.finish("a type or an attribute").map(|()| item))
    }

    fn text(&mut self, sort: Sort) -> Result<TypeOrAttr> {
        let [text @ .., 0] = self.cursor.rest else {
            return refuse("the text of an entry does not end in a zero byte");
        };
        let Decoded { options, open, distinct, .. } = self.decoded;
        let levels_around = (open.len() as u32 + ATTRIBUTE_DEPTH).saturating_sub(ENTRY_DEPTH + 1);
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
