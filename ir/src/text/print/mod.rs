//! The printer. It needs only `&Ir`, and runs each op's syntax once.
//!
//! The names of aliases are known only when the whole IR was seen. So ops are first printed to a
//! draft, with a hole for each type or attribute that has an alias in it, and the holes are filled
//! as the draft is written out.

mod affine;
mod aliases;
mod asm_state;
mod current_op;
mod draft;
mod file;
mod lines;
mod namer;
mod names;
mod op;
mod options;
mod printable;
mod region;
mod spare;
mod spell;
#[cfg(feature = "bytecode")]
mod standalone;

use std::fmt;
use std::io::Write;

pub use asm_state::AsmState;
pub(crate) use draft::Form;
pub(crate) use names::Names;
pub use op::OpPrinter;
pub use options::PrintOptions;
pub use region::Elide;
#[cfg(feature = "bytecode")]
pub(crate) use standalone::print_standalone;

use super::hex::encode_hex;
use super::spelling::{is_keyword, needs_no_escape, run_end};
use crate::context::{Attribute, Context, NamedAttribute, Type};
use crate::prelude::builtin::{DYNAMIC, FunctionType};
use crate::support::number::{Float, Integer};
use draft::Draft;
pub(super) use printable::Printable;

/// Writes tokens, types and attributes. It adds no spaces of its own, and `write!` works on it.
pub struct Printer<'a> {
    cx: &'a Context,
    pub(crate) options: PrintOptions,
    pub(crate) out: Vec<u8>,
    draft: Draft,
}

impl<'a> Printer<'a> {
    fn new(cx: &'a Context, options: PrintOptions) -> Self {
        Self { cx, options, out: Vec::new(), draft: Draft::default() }
    }

    /// The context of the types and attributes.
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn text(&mut self, text: &str) {
        match *text.as_bytes() {
            [byte] => self.out.push(byte),
            ref bytes => self.out.extend_from_slice(bytes),
        }
    }

    /// What `write!` calls. Types and attributes have their own methods, which know the aliases.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.out.write_fmt(arguments).expect("a vector takes any bytes");
    }

    /// Writes an integer in decimal.
    pub fn integer(&mut self, value: impl Into<Integer>) {
        value.into().write_decimal(&mut self.out);
    }

    /// Writes a float so that it reads back exactly: in decimal, or as its bits in hexadecimal.
    pub fn float(&mut self, value: impl Into<Float>) {
        value.into().write(&mut self.out);
    }

    /// Writes a string in quotes, with escapes.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        self.quoted(bytes.as_ref());
    }

    fn quoted(&mut self, mut rest: &[u8]) {
        self.out.push(b'"');
        while let Some(special) = Some(run_end(rest, 0, needs_no_escape)).filter(|&end| end < rest.len()) {
            self.out.extend_from_slice(&rest[..special]);
            self.out.push(b'\\');
            match rest[special] {
                b'\\' => self.out.push(b'\\'),
                byte => encode_hex(&[byte], &mut self.out),
            }
            rest = &rest[special + 1..];
        }
        self.out.extend_from_slice(rest);
        self.out.push(b'"');
    }

    /// Writes `"0x..."`, of the bytes of all the parts.
    pub(crate) fn hex_string(&mut self, parts: &[&[u8]]) {
        self.text("\"0x");
        parts.iter().for_each(|bytes| encode_hex(bytes, &mut self.out));
        self.text("\"");
    }

    /// Writes `name` bare if it is a keyword, and else in quotes.
    pub fn keyword_or_string(&mut self, name: impl AsRef<[u8]>) {
        let name = name.as_ref();
        if is_keyword(name) { self.out.extend_from_slice(name) } else { self.quoted(name) }
    }

    /// Writes `@name`.
    pub fn symbol_name(&mut self, name: impl AsRef<[u8]>) {
        self.text("@");
        self.keyword_or_string(name);
    }

    /// Writes each size followed by `x`, as the `4x?x` of `4x?xf32`.
    pub fn dimensions(&mut self, sizes: &[i64]) {
        for &size in sizes {
            self.size(size);
            self.text("x");
        }
    }

    /// Writes a number, or `?` for [`DYNAMIC`].
    pub(crate) fn size(&mut self, size: i64) {
        if size == DYNAMIC { self.text("?") } else { self.integer(size) }
    }

    /// Writes a type.
    pub fn ty(&mut self, ty: impl Into<Type>) {
        self.type_in(ty.into(), Form::Full);
    }

    /// Writes a dialect's type without its `!dialect.mnemonic`, and a builtin type in full.
    pub fn stripped_type(&mut self, ty: impl Into<Type>) {
        self.type_in(ty.into(), Form::Stripped);
    }

    /// Writes types, with commas between them.
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.list(types, Self::ty);
    }

    /// Writes ` -> type` or ` -> (types)`, with the space before it. Nothing if there are no types.
    pub fn optional_arrow_types(&mut self, types: impl IntoIterator<Item = Type>) {
        let mut types = types.into_iter().peekable();
        if types.peek().is_some() {
            self.arrow_types(types);
        }
    }

    fn arrow_types(&mut self, types: impl Iterator<Item = Type>) {
        let mut types = types.fuse();
        let (first, second) = (types.next(), types.next());
        match (first, second) {
            (Some(only), None) if !only.is::<FunctionType>(self.cx) => {
                self.text(" -> ");
                self.ty(only);
            }
            _ => {
                self.text(" -> (");
                self.types(first.into_iter().chain(second).chain(types));
                self.text(")");
            }
        }
    }

    /// Writes `(inputs) -> results`.
    pub fn function_type(&mut self, inputs: impl IntoIterator<Item = Type>, results: impl IntoIterator<Item = Type>) {
        self.text("(");
        self.types(inputs);
        self.text(")");
        self.arrow_types(results.into_iter());
    }

    /// Writes an attribute.
    pub fn attribute(&mut self, attribute: impl Into<Attribute>) {
        self.attribute_in(attribute.into(), Form::Full);
    }

    /// Writes an attribute without its `: type`.
    pub fn attribute_without_type(&mut self, attribute: impl Into<Attribute>) {
        self.attribute_in(attribute.into(), Form::Untyped);
    }

    /// Writes a dialect's attribute without its `#dialect.mnemonic`, and a builtin one in full.
    pub fn stripped_attribute(&mut self, attribute: impl Into<Attribute>) {
        self.attribute_in(attribute.into(), Form::Stripped);
    }

    pub(crate) fn attribute_in(&mut self, attribute: Attribute, form: Form) {
        self.item(Printable::Attribute(attribute), form);
    }

    /// Writes `{name = value, flag}`.
    pub(crate) fn entries(&mut self, entries: &[NamedAttribute]) {
        self.text("{");
        self.list(entries, |printer, entry| {
            printer.keyword_or_string(entry.name.bytes(printer.cx));
            if entry.value != Attribute::UNIT {
                printer.text(" = ");
                printer.attribute(entry.value);
            }
        });
        self.text("}");
    }
}

/// Each printer has its own copy, so that the closure receives the one that it was called on.
macro_rules! list_method {
    ($($printer:ident)*) => {$(
        impl $printer<'_> {
            /// Writes each of `items` with `write`, with commas between them.
            pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
                for (index, item) in items.into_iter().enumerate() {
                    if index > 0 {
                        self.text(", ");
                    }
                    write(self, item);
                }
            }
        }
    )*};
}

list_method!(Printer OpPrinter);

impl fmt::Debug for Printer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer").field("options", &self.options).finish_non_exhaustive()
    }
}
