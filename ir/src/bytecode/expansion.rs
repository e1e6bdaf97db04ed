//! How much text a file stands for.
//!
//! Entries are shared, so a short file can hold IR that would take for ever to print. The reader and the writer both
//! count what they meet here, in the same way, so that the writer can tell what the reader would refuse.

use super::limits::{EXPANSION_BYTES, EXPANSION_FACTOR};
use crate::context::{Attribute, Context, Location, Param, Type, TypeOrAttr};
use crate::graph::{Ir, Op};
use crate::prelude::builtin::{AffineMap, DenseStringElementsAttr, DictionaryAttr, IntegerAttr, IntegerSet};
use crate::prelude::traits::LocationAttr;
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::limits::{ATTRIBUTE_DEPTH, INTEGER_BITS};

/// What a name or a number is taken to cost, with its punctuation.
const TOKEN: u64 = 8;

pub(super) struct Expansion {
    /// The size of each type and each attribute, by its index in the context. It is 0 until that is measured.
    sizes: [Vec<u64>; 2],
    /// Each item's own size once, and its whole size for each use by an op.
    total: u64,
    /// Only the first of those.
    stored: u64,
    largest: u64,
    limit: u64,
}

pub(super) fn too_deep(what: &str, limit: u32) -> Diagnostic {
    Diagnostic::error(format!("{what} are nested deeper than the limit of {limit}"))
}

/// Which of two tables `item` belongs in, and its index there.
pub(super) fn table_index(item: TypeOrAttr) -> (usize, usize) {
    match item {
        TypeOrAttr::Attribute(attribute) => (0, attribute.0.index()),
        TypeOrAttr::Type(ty) => (1, ty.0.index()),
    }
}

impl Expansion {
    pub(super) fn unlimited() -> Self {
        Self { sizes: Default::default(), total: 0, stored: 0, largest: 0, limit: u64::MAX }
    }

    pub(super) fn limit_to_file(&mut self, bytes: usize) -> Result<()> {
        self.limit = EXPANSION_BYTES + EXPANSION_FACTOR * bytes as u64;
        self.check()
    }

    /// Whether `bytes` are more than the items so far could stand for in a file.
    pub(super) fn is_out_of_proportion(&self, bytes: u64) -> bool {
        bytes > EXPANSION_BYTES + EXPANSION_FACTOR * self.stored
    }

    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        if self.total.max(self.largest) <= self.limit { Ok(()) } else { Err(self.refusal()) }
    }

    #[cold]
    fn refusal(&self) -> Diagnostic {
        Diagnostic::error(format!("shared entries expand to more than the limit of {} bytes", self.limit))
    }

    #[inline]
    pub(super) fn count(&mut self, bytes: u64) {
        self.total = self.total.saturating_add(bytes);
    }

    #[inline]
    pub(super) fn count_type(&mut self, cx: &Context, ty: Type) -> Result<()> {
        self.size(cx, TypeOrAttr::Type(ty)).map(|size| self.count(size))
    }

    #[inline]
    fn count_attribute(&mut self, cx: &Context, attribute: Attribute) -> Result<()> {
        self.size(cx, TypeOrAttr::Attribute(attribute)).map(|size| self.count(size))
    }

    /// The location of a block's argument is printed in place.
    pub(super) fn count_argument(&mut self, cx: &Context, ty: Type, location: Location) -> Result<()> {
        self.count_type(cx, ty)?;
        self.count_attribute(
            cx,
            location.inline_parts().map_or_else(|| location.to_attribute(cx), |parts| parts.0.into()),
        )
    }

    /// Counts what the generic form of `op` shows, but for its regions.
    pub(super) fn count_op(&mut self, ir: &Ir, op: Op) -> Result<()> {
        self.count(op.name(ir).as_str(ir).len() as u64);
        for values in [op.operands(ir), op.results(ir)] {
            for value in values {
                self.count_type(ir, value.ty(ir))?;
            }
        }
        for &attribute in op.slots(ir).iter().flatten() {
            self.count_attribute(ir, attribute)?;
        }
        self.count_attribute(ir, op.discardable_attributes(ir).into())?;
        // Any other location is printed once, as an alias.
        if let Some((file, ..)) = op.location(ir).inline_parts() {
            self.count_attribute(ir, file.into())?;
        }
        self.check()
    }

    /// About the length of its text. An item that is too deep or too wide is an error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn size(&mut self, cx: &Context, item: TypeOrAttr) -> Result<u64> {
        let (table, index) = table_index(item);
        match self.sizes[table].get(index) {
            None | Some(0) => self.measure(cx, item),
            Some(&size) => Ok(size),
        }
    }

    #[inline(never)]
    fn measure(&mut self, cx: &Context, item: TypeOrAttr) -> Result<u64> {
        let (mut own, mut inner) = (own_size(cx, item)?, 0_u64);
        let is_location = matches!(item, TypeOrAttr::Attribute(attribute) if attribute.has_trait::<LocationAttr>(cx));
        for param in &item.uniqued(cx).params {
            for &ty in param.types() {
                inner = inner.saturating_add(self.size(cx, TypeOrAttr::Type(ty))?);
            }
            for attribute in param.attributes() {
                let size = self.size(cx, TypeOrAttr::Attribute(attribute))?;
                inner = inner.saturating_add(size);
                // Each location's alias spells out what is in it, but for other locations.
                if is_location && !attribute.has_trait::<LocationAttr>(cx) {
                    self.count(size);
                }
            }
            match param {
                Param::Bytes(bytes) => own += bytes.len() as u64,
                Param::Ints(numbers) => own += TOKEN * numbers.len() as u64,
                Param::Exprs(exprs) => exprs.iter().for_each(|expr| own += TOKEN * u64::from(expr.tree_size(cx))),
                Param::Entries(entries) => entries.iter().for_each(|entry| own += entry.name.bytes(cx).len() as u64),
                _ => {}
            }
        }
        let (size, (table, index)) = (own.saturating_add(inner), table_index(item));
        if self.sizes[table].len() <= index {
            self.sizes[table].resize(index + 1, 0);
        }
        (self.sizes[table][index], self.largest) = (size, self.largest.max(size));
        self.stored += own;
        self.count(own);
        self.check().map(|()| size)
    }
}

/// Holds `item` to the limits of text, and gives what its text has beyond its parameters.
fn own_size(cx: &Context, item: TypeOrAttr) -> Result<u64> {
    let attribute = if let TypeOrAttr::Attribute(attribute) = item { attribute } else { Attribute::UNIT };
    // In text, the braces around an op's attributes are no level of their own.
    if item.uniqued(cx).depth > ATTRIBUTE_DEPTH + u32::from(attribute.is::<DictionaryAttr>(cx)) {
        return Err(too_deep("types and attributes", ATTRIBUTE_DEPTH));
    }
    let tokens = match attribute.params(cx) {
        [_, Param::Ints(words)] if attribute.is::<IntegerAttr>(cx) && words.len() > INTEGER_BITS as usize / 64 + 1 => {
            return Err(Diagnostic::error(format!("an integer is wider than the limit of {INTEGER_BITS} bits")));
        }
        [Param::Int(dims), Param::Int(symbols), ..]
            if attribute.is::<AffineMap>(cx) || attribute.is::<IntegerSet>(cx) =>
        {
            (dims + symbols) as usize
        }
        // Each may stand in a pair of brackets for each dimension.
        [_, Param::Attrs(strings)] => attribute
            .cast::<DenseStringElementsAttr>(cx)
            .map_or(0, |dense| strings.len().saturating_mul(dense.ty(cx).rank(cx).unwrap_or(0)) / 4),
        _ => 0,
    };
    Ok(TOKEN * (2 + tokens as u64))
}
