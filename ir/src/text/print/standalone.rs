//! The text of a type or an attribute that bytecode has no binary encoding for.

use hashbrown::HashMap;

use super::{Form, PrintOptions, Printable, Printer};
use crate::context::{Context, TypeOrAttr};
use crate::prelude::builtin::DistinctAttr;

pub(crate) struct Standalone {
    pub(crate) text: Vec<u8>,
    /// The number that it gives each `distinct` attribute.
    pub(crate) distinct: HashMap<DistinctAttr, usize>,
    /// The keys of the resources that it names.
    pub(crate) resources: Vec<String>,
}

/// Writes `item` with each alias spelled out, however long. Any numbers in `distinct` are used.
pub(crate) fn print_standalone(cx: &Context, item: TypeOrAttr, distinct: HashMap<DistinctAttr, usize>) -> Standalone {
    let mut printer = Printer::new(cx, PrintOptions::new());
    (printer.draft.distinct, printer.draft.spells_all_aliases) = (distinct, true);
    let item = match item {
        TypeOrAttr::Type(ty) => Printable::Type(ty),
        TypeOrAttr::Attribute(attribute) => Printable::Attribute(attribute),
    };
    printer.spell(item, Form::Full);
    Standalone { text: printer.out, distinct: printer.draft.distinct, resources: printer.draft.resources }
}
