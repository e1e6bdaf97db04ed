//! Handing the names of values from the parser of one part of a file to that of all before it.

use std::ops::Range;

use super::names::Group;
use super::scopes::{Binding, NameId};
use super::{Mark, OpParser, Operand};
use crate::graph::Shifts;
use crate::text::spelling::suffix_end;
use crate::{Block, Type, Use, Value};

/// What a part defines, and what it expects to have been defined.
pub(super) struct Exports {
    /// Where each family of its names stands, and its first id.
    families: Vec<(Range<usize>, NameId)>,
    /// By id, whether it was defined at any depth.
    was_defined: Vec<bool>,
    /// Those that are still in scope at its end.
    bindings: Vec<Binding<Group>>,
    /// Each stand-in for a value from before the part, with its first use and its type.
    free: Vec<(Value, Operand, Type)>,
    /// Each stand-in for a value further down in the part, and that value.
    forward: Vec<(Value, Value)>,
    stand_in_owner: Option<Block>,
}

impl OpParser<'_> {
    pub(super) fn export_values(&mut self) -> Exports {
        let free = self.forward.uses.iter();
        let free =
            free.map(|(&(name, number), &(value, mark))| (value, Operand { name, number, mark }, value.ty(self.ir)));
        Exports {
            families: self.values.families().map(|(spelling, first)| (spelling.range_in(self.text), first)).collect(),
            was_defined: self.values.ever_bound().collect(),
            free: free.collect(),
            bindings: self.values.take_bindings(),
            forward: std::mem::take(&mut self.forward.defined),
            stand_in_owner: self.forward.owner,
        }
    }

    /// Whether all that the part defines is new here, and all else that it uses is defined here.
    pub(super) fn agrees_on_values(&self, exports: &Exports) -> bool {
        let redefines = |(spelling, first): &(Range<usize>, NameId)| {
            let Some(own) = self.values.find_family(&self.text[spelling.clone()]) else { return false };
            first
                .family()
                .zip(own.family())
                .any(|(name, own)| exports.was_defined[name.index()] && self.values.binding(own).is_some())
        };
        let is_defined = |&(_, operand, ty): &(Value, Operand, Type)| {
            self.meaning(operand).is_some_and(|value| value.ty(self.ir) == ty)
        };
        self.forward.uses.is_empty() && !exports.families.iter().any(redefines) && exports.free.iter().all(is_defined)
    }

    /// The value here of an operand of another parser.
    fn meaning(&self, Operand { number, mark: Mark(offset), .. }: Operand) -> Option<Value> {
        let group =
            &self.values.binding(self.values.find(&self.text[offset..suffix_end(self.text, offset + 1)])?)?.meaning;
        (number < group.count).then(|| self.nth_after(group.first, number))
    }

    /// Follows [`agrees_on_values`](Self::agrees_on_values), once the part's IR was absorbed.
    pub(super) fn import_values(&mut self, exports: Exports, shifts: Shifts) {
        let moved = |value| shifts.values.handle(value);
        for (stand_in, operand, _) in exports.free {
            let (value, uses) = (self.meaning(operand).expect("it was checked"), moved(stand_in).uses(self.ir));
            // The oldest first, to leave them in the order that one parser would.
            for Use { op, index } in uses.collect::<Vec<_>>().into_iter().rev() {
                op.set_operand(self.ir, index, value);
            }
        }
        self.forward
            .defined
            .extend(exports.forward.into_iter().map(|(stand_in, value)| (moved(stand_in), moved(value))));
        self.forward.other_owners.extend(exports.stand_in_owner.map(|owner| shifts.blocks.handle(owner)));
        for Binding { mark, meaning, .. } in exports.bindings {
            let rest = &self.parser.text[mark.0..];
            let name = self.values.name(rest, suffix_end(rest, 1));
            self.values.bind(name, mark, Group { first: moved(meaning.first), ..meaning });
        }
    }
}
