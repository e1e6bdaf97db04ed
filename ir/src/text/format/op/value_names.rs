//! Attributes that keep SSA names.
//!
//! The parser gives such an attribute the value that the names in the text imply, unless the text has one. The
//! printer leaves it out of a dictionary only if the names that it prints imply that very value.

use super::read::ParsedOp;
use super::view::View;
use crate::context::def::{Arity, AttrField, AttributeId, Presence, RegionId, ResultId, Values};
use crate::context::{Attribute, Context};
use crate::graph::field::Groups;
use crate::prelude::builtin::{ArrayAttr, StringAttr};
use crate::text::OpParser;

/// Whether the printer gives such a name to a value that has none: `%0`, `%arg0`, or `%arg0_1` after a clash.
fn is_made_up(name: &str) -> bool {
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number(name) || name.strip_prefix("arg").is_some_and(|rest| rest.splitn(2, '_').all(is_number))
}

/// The value of `field` that `names` imply. A value with no name has the empty one.
fn implied(cx: &Context, field: &AttrField, is_list: bool, names: &[Option<impl AsRef<str>>]) -> Option<Attribute> {
    let chosen = names.iter().map(|name| name.as_ref().map(AsRef::as_ref).filter(|name| !is_made_up(name)));
    if matches!(field.presence, Presence::Optional) && chosen.clone().all(|name| name.is_none()) {
        return None;
    }
    let string = |name: Option<&str>| Attribute::from(StringAttr::of(cx, name.unwrap_or("")));
    let strings: Vec<_> = chosen.map(string).collect();
    Some(if is_list { ArrayAttr::new(cx, &strings).into() } else { strings.first().copied().unwrap_or(string(None)) })
}

impl ParsedOp<'_> {
    #[cold]
    pub(super) fn keep_names(&mut self, parser: &OpParser<'_>) {
        let (cx, def) = (parser.context(), self.def);
        let segments = def.result_sizing.segments(parser.ir, &self.state.slots);
        for (index, field) in def.results.iter().enumerate() {
            if let Some(slot) = field.name_from.filter(|&slot| self.state.slots[slot].is_none()) {
                let results = Groups::range(def.results, segments, index, self.state.result_types.len());
                let names: Vec<_> = results.map(|result| parser.result_name(result)).collect();
                self.state.slots[slot] = implied(cx, &def.attributes[slot], field.arity == Arity::Variadic, &names);
            }
        }
        for (region, field) in RegionId::all(def.regions).zip(def.regions) {
            if let Some(slot) = field.names_from.filter(|&slot| self.state.slots[slot].is_none()) {
                let names: Vec<_> = self.named_arguments(region).map(|&it| Some(parser.name_of(it))).collect();
                self.state.slots[slot] = implied(cx, &def.attributes[slot], true, &names);
            }
        }
    }
}

impl View<'_> {
    /// Whether the attribute in `slot` keeps names, and the printed ones imply its value.
    #[cold]
    pub(super) fn is_implied_by_names(&self, slot: AttributeId) -> bool {
        let def = self.def;
        let result = ResultId::all(def.results).find(|&id| def.results[id].name_from == Some(slot));
        let region = RegionId::all(def.regions).find(|&id| def.regions[id].names_from == Some(slot));
        let (values, is_list) = match (result, region) {
            (Some(id), _) => (self.values(Values::Result(id)), def.results[id].arity == Arity::Variadic),
            // The parser sees only the arguments that the format itself writes.
            (_, Some(id)) if self.format.ranges_of(id).next().is_some() => (self.entry_arguments(id), true),
            _ => return false,
        };
        let names: Vec<_> = values.iter().map(|&value| self.names.name_of(value)).collect();
        implied(self.ir, &def.attributes[slot], is_list, &names) == self.slots[slot]
    }
}
