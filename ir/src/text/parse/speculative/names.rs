//! Joining the names of a piece's values and blocks with those of the main thread.

use std::ops::Range;

use crate::context::Type;
use crate::graph::{Block, Ir, Shifts, Use, Value};
use crate::support::diagnostic::Result;
use crate::text::parse::names::{Label, NamedValues};
use crate::text::parse::scopes::{Binding, NameId};
use crate::text::parse::{Mark, OpParser, Operand};

/// What a piece defines, and what it expects to have been defined.
pub(super) struct Exports {
    /// Where each family of its names stands, and its first id.
    families: Vec<(Range<usize>, NameId)>,
    /// By id, whether it was defined at any depth.
    was_defined: Vec<bool>,
    /// Those that are still in scope at its end.
    bindings: Vec<Binding<NamedValues>>,
    /// Each placeholder for a value from before the piece, with its first use and its type.
    free: Vec<(Value, Operand, Type)>,
    /// Each placeholder for a value further down in the piece, and that value.
    forward: Vec<(Value, Value)>,
    placeholder_owners: Vec<Block>,
    /// The blocks of its own region that it defines or branches to.
    labels: Vec<Binding<Label>>,
}

impl OpParser<'_> {
    pub(super) fn export_names(&mut self) -> Exports {
        let free = |(&(name, number), &(value, mark)): (_, &(Value, _))| {
            (value, Operand { name, number, mark }, value.ty(self.ir))
        };
        Exports {
            families: self.values.families().map(|(spelling, first)| (range_in(self.text, spelling), first)).collect(),
            was_defined: self.values.ever_bound().collect(),
            free: self.forward.uses.iter().map(free).collect(),
            bindings: self.values.take_bindings(),
            forward: std::mem::take(&mut self.forward.defined),
            placeholder_owners: std::mem::take(&mut self.forward.owners),
            labels: self.blocks.take_bindings(),
        }
    }

    /// Whether all that the piece defines is new here, and all else that it uses is defined here.
    pub(super) fn agrees_on_names(&self, exports: &Exports) -> bool {
        let redefines = |(spelling, first): &(Range<usize>, NameId)| {
            let Some(own) = self.values.find_family(&self.text[spelling.clone()]) else { return false };
            let mut pairs = first.family().zip(own.family());
            pairs.any(|(name, own)| exports.was_defined[name.index()] && self.values.binding(own).is_some())
        };
        let is_defined = |&(_, operand, ty): &(Value, Operand, Type)| {
            self.meaning(operand).is_some_and(|value| value.ty(self.ir) == ty)
        };
        let is_relabelled = |label: &Binding<Label>| {
            let own =
                || self.blocks.find(self.name_at(label.mark)).and_then(|name| self.blocks.innermost_binding(name));
            label.meaning.is_defined && own().is_some_and(|own| own.meaning.is_defined)
        };
        self.forward.uses.is_empty()
            && !exports.families.iter().any(redefines)
            && exports.free.iter().all(is_defined)
            && !exports.labels.iter().any(is_relabelled)
    }

    /// The value here of an operand of another parser.
    fn meaning(&self, Operand { number, mark, .. }: Operand) -> Option<Value> {
        let group = &self.values.binding(self.values.find(self.name_at(mark))?)?.meaning;
        (number < group.count).then(|| self.nth_after(group.first, number))
    }

    /// Follows [`agrees_on_names`](Self::agrees_on_names), once the piece's IR was appended.
    pub(super) fn import_names(&mut self, exports: &Exports, shifts: Shifts) -> Result<()> {
        let moved = |value| shifts.values.handle(value);
        for &(placeholder, operand, _) in &exports.free {
            let value = self.meaning(operand).expect("it was checked");
            // Oldest first, they end up in the order that one parser would leave them in.
            let mut uses: Vec<_> = moved(placeholder).uses(self.ir).collect();
            while let Some(Use { op, index }) = uses.pop() {
                op.set_operand(self.ir, index, value);
            }
        }
        self.forward
            .defined
            .extend(exports.forward.iter().map(|&(placeholder, value)| (moved(placeholder), moved(value))));
        self.forward.owners.extend(exports.placeholder_owners.iter().map(|&owner| shifts.blocks.handle(owner)));
        for &Binding { mark, meaning, .. } in &exports.bindings {
            let name = self.values.name(&self.parser.text[mark.0..], self.name_at(mark).len());
            self.values.bind(name, mark, NamedValues { first: moved(meaning.first), ..meaning });
        }
        for &Binding { mark, meaning, .. } in &exports.labels {
            self.import_label(mark, Label { block: shifts.blocks.handle(meaning.block), ..meaning })?;
        }
        Ok(())
    }

    /// Where both sides have made a block for the label, the one that is defined stays.
    fn import_label(&mut self, mark: Mark, label: Label) -> Result<()> {
        let name = self.blocks.name(&self.parser.text[mark.0..], self.name_at(mark).len());
        let Some(own) = self.blocks.innermost_binding_mut(name) else {
            self.blocks.bind(name, mark, label);
            return Ok(());
        };
        let (earlier, later) = (own.meaning.block, label.block);
        redirect(self.ir, later, earlier);
        if !label.is_defined {
            return later.erase(self.ir);
        }
        own.meaning = label;
        redirect(self.ir, earlier, later);
        earlier.erase(self.ir)
    }
}

/// Where `part` stands in the `text` that it is a slice of.
fn range_in(text: &[u8], part: &[u8]) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

fn redirect(ir: &mut Ir, from: Block, to: Block) {
    let mut uses: Vec<_> = from.uses(ir).collect();
    while let Some(Use { op, index }) = uses.pop() {
        op.set_successor(ir, index, to);
    }
}
