//! The [`Writer`]. A reference to a type or an attribute only gives it a number. The entries are encoded after the ops,
//! from a queue, so nothing recurses.

use hashbrown::HashMap;

use super::buffer::Buffer;
use crate::bytecode::builtin::POINT_ROW;
use crate::bytecode::expansion::{Expansion, table_index};
use crate::bytecode::format::FIRST_SHARED_DISTINCT;
use crate::bytecode::hooks::{Hooks, hooks_of};
use crate::context::{Attribute, Context, Location, Type, TypeOrAttr};
use crate::prelude::builtin::StringAttr;
use crate::support::diagnostic::{Result, require};
use crate::support::number::Integer;
use crate::text::print_standalone;

/// Writes the parts of a type or an attribute, for a [`DialectEncoding`](crate::bytecode::DialectEncoding). It is MLIR's
/// `DialectBytecodeWriter`, and each method has its like in [`Reader`](crate::bytecode::Reader).
pub struct Writer<'a> {
    pub(super) cx: &'a Context,
    pub(super) version: u32,
    pub(super) out: Buffer<'a>,
    pub(super) expansion: Expansion,
    pub(super) strings: Numbering,
    pub(super) dialects: Numbering,
    /// One for each of the dialects.
    pub(super) hooks: Vec<Hooks>,
    /// The keys of the builtin dialect's resources.
    pub(super) resources: Numbering,
    /// The attributes, and the types.
    pub(super) tables: [Table<'a>; 2],
    points: HashMap<Location, usize>,
    /// About the length of the entries that are text, in which nothing is shared.
    text_size: u64,
}

/// Gives each list of bytes the next number, the first time that it is seen.
#[derive(Default)]
pub(super) struct Numbering {
    numbers: HashMap<Vec<u8>, usize>,
}

impl Numbering {
    pub(super) fn number(&mut self, key: &[u8]) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry_ref(key).or_insert(next)
    }

    pub(super) fn in_order(&self) -> Vec<&[u8]> {
        let mut keys = vec![&[][..]; self.numbers.len()];
        for (key, &number) in &self.numbers {
            keys[number] = key;
        }
        keys
    }
}

#[derive(Default)]
pub(super) struct Table<'a> {
    /// By index in the context: the number of its entry plus one, or 0.
    numbers: Vec<u32>,
    queue: Vec<Pending>,
    /// One for each entry of the queue that is encoded.
    pub(super) sizes: Vec<EntrySize>,
    pub(super) bytes: Buffer<'a>,
}

#[derive(Clone, Copy)]
enum Pending {
    Item(TypeOrAttr),
    /// A `file:line:column`, which need not be interned for this.
    Point(StringAttr, u32, u32),
}

pub(super) struct EntrySize {
    pub(super) len: usize,
    pub(super) dialect: u32,
    pub(super) is_binary: bool,
}

/// The number of the builtin dialect.
pub(super) const BUILTIN: usize = 0;

impl<'a> Writer<'a> {
    pub(super) fn new(cx: &'a Context, version: u32) -> Self {
        let (out, strings, dialects, hooks, resources, tables, points) = Default::default();
        let (expansion, text_size) = (Expansion::unlimited(), 0);
        let mut writer =
            Self { cx, version, out, expansion, strings, dialects, hooks, resources, tables, points, text_size };
        writer.dialect("builtin");
        writer
    }

    /// The context of the types and attributes.
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// Writes a variable-width integer, such as the length of a list.
    pub fn unsigned(&mut self, value: u64) {
        self.out.unsigned(value);
    }

    /// Writes a signed variable-width integer.
    pub fn signed(&mut self, value: i64) {
        self.unsigned((value << 1 ^ value >> 63).cast_unsigned());
    }

    /// Writes a boolean.
    pub fn boolean(&mut self, value: bool) {
        self.out.bytes.push(value.into());
    }

    /// Writes the low `width` bits of `value`, for a reader that knows the width.
    pub fn bits(&mut self, value: &Integer, width: u32) {
        let mut words = value.wrap_unsigned(width).to_words();
        match width {
            0..=8 => self.out.bytes.push(words[0] as u8),
            9..=64 => self.signed(words[0]),
            _ => {
                // The word that only keeps the number from being negative.
                if let [_, .., 0] = words[..] {
                    words.pop();
                }
                self.signed_list(&words);
            }
        }
    }

    pub(super) fn signed_list(&mut self, numbers: &[i64]) {
        self.out.number(numbers.len());
        numbers.iter().for_each(|&number| self.signed(number));
    }

    /// Writes a string, which the file holds once for all its uses.
    pub fn string(&mut self, string: &[u8]) {
        self.expansion.count(string.len() as u64);
        self.out.number(self.strings.number(string));
    }

    /// Writes bytes in place, after their length.
    pub fn blob(&mut self, bytes: &[u8]) {
        self.out.number(bytes.len());
        self.out.bytes.extend_from_slice(bytes);
    }

    /// Writes a type.
    pub fn ty(&mut self, ty: Type) {
        let number = self.entry(TypeOrAttr::Type(ty));
        self.out.number(number);
    }

    /// Writes an attribute.
    pub fn attribute(&mut self, attribute: Attribute) {
        let number = self.entry(TypeOrAttr::Attribute(attribute));
        self.out.number(number);
    }

    /// Writes an attribute that may be absent.
    pub fn optional_attribute(&mut self, attribute: Option<Attribute>) {
        let number = attribute.map_or(0, |attribute| self.entry(TypeOrAttr::Attribute(attribute)));
        self.out.flagged(number, attribute.is_some());
    }

    pub(super) fn location(&mut self, location: Location) {
        let Some((file, line, column)) = location.inline_parts() else {
            return self.attribute(location.to_attribute(self.cx));
        };
        let queue = &mut self.tables[0].queue;
        let number = *self.points.entry(location).or_insert(queue.len());
        if number == queue.len() {
            queue.push(Pending::Point(file, line, column));
        }
        self.out.number(number);
    }

    pub(super) fn entry(&mut self, item: TypeOrAttr) -> usize {
        let (table, index) = table_index(item);
        let Table { numbers, queue, .. } = &mut self.tables[table];
        if numbers.len() <= index {
            numbers.resize(index + 1, 0);
        }
        if numbers[index] == 0 {
            queue.push(Pending::Item(item));
            numbers[index] = queue.len() as u32;
        }
        numbers[index] as usize - 1
    }

    pub(super) fn dialect(&mut self, name: &str) -> usize {
        let number = self.dialects.number(name.as_bytes());
        if number == self.hooks.len() {
            self.hooks.push(hooks_of(self.cx, name.as_bytes()));
        }
        number
    }

    /// Encodes each entry, and those that they refer to.
    pub(super) fn encode_entries(&mut self) -> Result<()> {
        while let Some(table) = self.tables.iter().position(|table| table.sizes.len() < table.queue.len()) {
            std::mem::swap(&mut self.out, &mut self.tables[table].bytes);
            while let Some(&pending) = self.tables[table].queue.get(self.tables[table].sizes.len()) {
                let start = self.out.len();
                let (dialect, is_binary) = self.encode(pending)?;
                let size = EntrySize { len: self.out.len() - start, dialect: dialect as u32, is_binary };
                self.tables[table].sizes.push(size);
            }
            std::mem::swap(&mut self.out, &mut self.tables[table].bytes);
        }
        Ok(())
    }

    /// Gives the number of its dialect, and whether it has a binary encoding.
    fn encode(&mut self, pending: Pending) -> Result<(usize, bool)> {
        let (cx, item) = match pending {
            Pending::Item(item) => (self.cx, item),
            Pending::Point(file, line, column) => {
                self.unsigned(POINT_ROW);
                self.attribute(file.into());
                self.unsigned(line.into());
                self.unsigned(column.into());
                return Ok((BUILTIN, true));
            }
        };
        self.expansion.size(cx, item)?;
        if self.builtin(item) {
            return Ok((BUILTIN, true));
        }
        let (start, is_opaque) = (self.out.bytes.len(), item.uniqued(cx).def.is_builtin());
        let dialect = self.dialect(match item {
            TypeOrAttr::Type(ty) => ty.dialect(cx),
            TypeOrAttr::Attribute(attribute) => attribute.dialect(cx),
        });
        let is_binary = self.hooks[dialect].filter(|_| !is_opaque).is_some_and(|hooks| match item {
            TypeOrAttr::Type(ty) => hooks.write_type(self, ty),
            TypeOrAttr::Attribute(attribute) => hooks.write_attribute(self, attribute),
        });
        if !is_binary {
            self.out.bytes.truncate(start);
            self.text(item)?;
        }
        Ok((dialect, is_binary))
    }

    fn text(&mut self, item: TypeOrAttr) -> Result<()> {
        self.text_size = self.text_size.saturating_add(self.expansion.size(self.cx, item)?);
        let is_too_long = self.expansion.is_out_of_proportion(self.text_size);
        require(!is_too_long, "the types and attributes that bytecode holds as text are too long with no aliases")?;
        let mut printed = print_standalone(self.cx, item, HashMap::new());
        if !printed.distinct.is_empty() {
            let mut in_order: Vec<_> = printed.distinct.iter_mut().collect();
            crate::support::sort::by_key(&mut in_order, |(_, number)| **number);
            for (&distinct, number) in in_order {
                *number = FIRST_SHARED_DISTINCT as usize + self.entry(TypeOrAttr::Attribute(distinct.into()));
            }
            printed = print_standalone(self.cx, item, printed.distinct);
        }
        require(!printed.text.contains(&0), "the text of a type or an attribute has a zero byte, which would end it")?;
        printed.resources.iter().for_each(|key| _ = self.resources.number(key.as_bytes()));
        self.out.bytes.extend_from_slice(&printed.text);
        self.out.bytes.push(0);
        Ok(())
    }
}

impl std::fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Writer").field("version", &self.version).finish_non_exhaustive()
    }
}
