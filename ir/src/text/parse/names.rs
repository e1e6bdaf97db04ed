//! The names of values and blocks, and uses that come before their definitions.

use hashbrown::HashMap;

use super::scopes::{NameId, OuterScope, Scopes};
use super::{Mark, OpParser, Operand};
use crate::context::{Location, Type};
use crate::graph::{Block, Definition, Value};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::spelling::suffix_end;

/// Of the names that are never defined, the most that are reported.
const MOST_ERRORS: usize = 20;

/// A block argument, or some results of one op.
#[derive(Clone, Copy)]
pub(super) struct NamedValues {
    pub(super) first: Value,
    pub(super) count: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub(super) block: Block,
    pub(super) is_defined: bool,
}

pub(super) type Values<'a> = Scopes<'a, NamedValues>;
pub(super) type Blocks<'a> = Scopes<'a, Label>;

/// Placeholders for the values that were used and are not defined yet.
#[derive(Default)]
pub(super) struct ForwardReferences {
    /// By name and result number, with the first use.
    pub(super) uses: HashMap<(NameId, u32), (Value, Mark)>,
    /// Each name in `uses` has an index below this. Names are numbered as they are met, so most definitions need no look-up.
    names_below: usize,
    /// The placeholders are the arguments of these blocks, which are in no region. Each thread makes one.
    pub(super) owners: Vec<Block>,
    /// Each placeholder and its value. Uses are replaced only at the end of the file, since an op that
    /// is still being read may hold one.
    pub(super) defined: Vec<(Value, Value)>,
}

impl ForwardReferences {
    fn may_have(&self, name: NameId) -> bool {
        !self.uses.is_empty() && name.index() < self.names_below
    }
}

impl<'a> OpParser<'a> {
    /// The value that `operand` names, which must have type `ty`. It may be defined further down.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn resolve(&mut self, operand: Operand, ty: impl Into<Type>) -> Result<Value> {
        let ty = ty.into();
        match self.values.binding(operand.name).map(|binding| binding.meaning.first) {
            Some(first) if operand.number == 0 && first.ty(self.ir) == ty => Ok(first),
            _ => self.resolve_any(operand, ty),
        }
    }

    fn resolve_any(&mut self, operand: Operand, ty: Type) -> Result<Value> {
        let (value, mark) = match self.values.binding(operand.name) {
            Some(binding) if operand.number < binding.meaning.count => {
                (self.nth_after(binding.meaning.first, operand.number), binding.mark)
            }
            Some(_) => return Err(self.refuse_at(operand.mark, "reference to invalid result number")),
            None => self.placeholder(operand, ty),
        };
        if value.ty(self.ir) == ty { Ok(value) } else { Err(self.type_clash(operand, ty, value, mark)) }
    }

    pub(super) fn nth_after(&self, first: Value, number: u32) -> Value {
        match (number != 0).then(|| first.definition(self.ir)) {
            Some(Definition::Result(op, index)) => op.results(self.ir)[index + number as usize],
            _ => first,
        }
    }

    fn placeholder(&mut self, operand: Operand, ty: Type) -> (Value, Mark) {
        let ForwardReferences { uses, owners, names_below, .. } = &mut self.forward;
        *names_below = (*names_below).max(operand.name.index() + 1);
        *uses.entry((operand.name, operand.number)).or_insert_with(|| {
            if owners.is_empty() {
                owners.push(Block::new(self.ir));
            }
            (owners[0].add_argument(self.ir, ty, Location::UNKNOWN), operand.mark)
        })
    }

    fn spelling(&self, mark: Mark) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.name_at(mark))
    }

    pub(super) fn name_at(&self, Mark(offset): Mark) -> &'a [u8] {
        &self.text[offset..suffix_end(self.text, offset + 1)]
    }

    #[cold]
    fn type_clash(&self, operand: Operand, ty: Type, value: Value, prior: Mark) -> Diagnostic {
        let (name, wanted, actual) =
            (self.spelling(operand.mark), ty.display(self.ir), value.ty(self.ir).display(self.ir));
        let message = format!("use of value '{name}' expects different type than prior uses: '{wanted}' vs '{actual}'");
        self.refuse_at(operand.mark, message).note_at_position(Some(self.position(prior)), "prior use here")
    }

    /// Makes `name` stand for `count` values from `first` on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn define(&mut self, name: Operand, first: Value, count: u32) -> Result<()> {
        if let Some(earlier) = self.values.binding(name.name) {
            return Err(self.redefinition(name, earlier.mark));
        }
        self.values.bind(name.name, name.mark, NamedValues { first, count });
        if self.forward.may_have(name.name) { self.replace_placeholders(name, first, count) } else { Ok(()) }
    }

    #[cold]
    fn redefinition(&self, name: Operand, earlier: Mark) -> Diagnostic {
        let error = self.refuse_at(name.mark, format_args!("redefinition of SSA value '{}'", self.spelling(name.mark)));
        error.note_at_position(Some(self.position(earlier)), "previously defined here")
    }

    fn replace_placeholders(&mut self, name: Operand, first: Value, count: u32) -> Result<()> {
        (0..count)
            .try_for_each(|number| self.replace_placeholder(Operand { number, ..name }, self.nth_after(first, number)))
    }

    fn replace_placeholder(&mut self, name: Operand, value: Value) -> Result<()> {
        let Some((placeholder, used)) = self.forward.uses.remove(&(name.name, name.number)) else { return Ok(()) };
        let (defined_type, used_type) = (value.ty(self.ir), placeholder.ty(self.ir));
        if defined_type != used_type {
            let (spelling, ty) = (self.spelling(name.mark), defined_type.display(self.ir));
            let message = format!("definition of SSA value '{spelling}#{}' has type '{ty}'", name.number);
            let error = self.refuse_at(name.mark, message);
            let note = format!("previously used here with type '{}'", used_type.display(self.ir));
            return Err(error.note_at_position(Some(self.position(used)), note));
        }
        self.forward.defined.push((placeholder, value));
        Ok(())
    }

    /// Refuses a region's argument whose name means something already.
    pub(super) fn check_unused(&self, name: Operand) -> Result<()> {
        if self.values.binding(name.name).is_none() && self.forward.uses.is_empty() {
            Ok(())
        } else {
            self.find_use(name)
        }
    }

    fn find_use(&self, name: Operand) -> Result<()> {
        let defined = self.values.binding(name.name).map(|binding| binding.mark);
        let Some(earlier) = defined.or_else(|| Some(self.forward.uses.get(&(name.name, 0))?.1)) else { return Ok(()) };
        let message = format!("region entry argument '{}' is already in use", self.spelling(name.mark));
        let error = self.refuse_at(name.mark, message);
        Err(error.note_at_position(Some(self.position(earlier)), "previously referenced here"))
    }

    /// Defines each value that is still undefined as an argument of `block`.
    #[cfg(feature = "testing")]
    pub(super) fn define_free_values(&mut self, block: Block) {
        let mut free: Vec<_> = self.forward.uses.drain().map(|(_, used)| used).collect();
        crate::support::sort::by_key(&mut free, |used| used.1);
        for (placeholder, _) in free {
            let ty = placeholder.ty(self.ir);
            self.forward.defined.push((placeholder, block.add_argument(self.ir, ty, Location::UNKNOWN)));
        }
    }

    /// At the end of the file, every value must have been defined.
    pub(super) fn finish_values(&mut self) -> Result<()> {
        let mut marks: Vec<Mark> = self.forward.uses.values().map(|used| used.1).collect();
        crate::support::sort::by_key(&mut marks, |&item| item);
        self.error_at_each(&marks, "use of undeclared SSA value name")?;
        for &(placeholder, value) in &self.forward.defined {
            placeholder.replace_uses_with(self.ir, value);
        }
        Block::erase_all(self.ir, &self.forward.owners)
    }

    fn error_at_each(&self, marks: &[Mark], message: &str) -> Result<()> {
        let errors = marks.iter().take(MOST_ERRORS).map(|&mark| self.diagnostic(mark, message));
        errors.reduce(Diagnostic::and).map_or(Ok(()), Err)
    }

    /// Reads `^name`. The block may be defined further down in the region.
    pub fn successor(&mut self) -> Result<Block> {
        self.label().map(|label| label.block)
    }

    /// Reads the `^name` that starts a block.
    pub(super) fn define_block(&mut self) -> Result<Block> {
        let (mark, label) = (self.mark(), self.label()?);
        if std::mem::replace(&mut label.is_defined, true) {
            return Err(self.refuse_at(mark, format_args!("redefinition of block '{}'", self.spelling(mark))));
        }
        Ok(label.block)
    }

    fn label(&mut self) -> Result<&mut Label> {
        if self.byte() != b'^' {
            return Err(self.missing("expected block name"));
        }
        let (mark, rest, len) = (self.mark(), self.rest(), self.peek_sigil_name()?.len());
        self.advance(len);
        let name = self.blocks.name(rest, len);
        if self.blocks.innermost_binding_mut(name).is_none() {
            self.blocks.bind(name, mark, Label { block: Block::new(self.ir), is_defined: false });
        }
        Ok(&mut self.blocks.innermost_binding_mut(name).expect("it was just bound").meaning)
    }

    /// At the end of a region, every block that it branches to must have been defined.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn close_block_scope(&mut self, outer: OuterScope) -> Result<()> {
        if !self.blocks.innermost().is_empty() {
            self.check_labels()?;
        }
        self.blocks.close_scope(outer);
        Ok(())
    }

    fn check_labels(&self) -> Result<()> {
        let undefined = self.blocks.innermost().iter().filter(|binding| !binding.meaning.is_defined);
        let undefined: Vec<Mark> = undefined.map(|binding| binding.mark).collect();
        self.error_at_each(&undefined, "reference to an undefined block")
    }
}
