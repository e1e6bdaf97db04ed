//! The names of values and blocks, and uses that come before their definitions.
//!
//! A spelling is hashed once where it is read. What it stands for is an entry on one stack, so a
//! region's scope is just a height of that stack.

use hashbrown::HashMap;

use super::words::Words;
use super::{Mark, OpParser, Operand};
use crate::storage::assert_room;
use crate::text::spelling::suffix_end;
use crate::{Block, Definition, Diagnostic, Location, Result, Type, Value};

/// Of the names that are never defined, the most that are reported.
const MOST_ERRORS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) struct NameId(u32);

const UNBOUND: u32 = u32::MAX;
/// A name with no last digit, and ten with one.
const FAMILY: usize = 11;

struct Binding<T> {
    name: NameId,
    /// The binding of the same name that this one hides.
    hidden: u32,
    mark: Mark,
    meaning: T,
}

pub(super) struct Scopes<'a, T> {
    /// The first id of each family: the names that differ only in a last digit, or in having none.
    /// Names mostly count up, so this table is a tenth of their number, and stays in the cache.
    families: Words<'a, u32>,
    /// By id, the place of its binding on the stack.
    places: Vec<u32>,
    stack: Vec<Binding<T>>,
    /// Where the innermost scope starts.
    floor: usize,
}

/// Where the scope around an open one starts.
pub(super) struct OuterScope(usize);

impl<T> Default for Scopes<'_, T> {
    fn default() -> Self {
        Self { families: Words::default(), places: Vec::new(), stack: Vec::new(), floor: 0 }
    }
}

impl<'a, T> Scopes<'a, T> {
    /// The name that is the first `len` bytes of `rest`, with its sigil.
    #[inline(always)]
    pub(super) fn name(&mut self, rest: &'a [u8], len: usize) -> NameId {
        let (len, member) = match rest[len - 1] {
            digit @ b'0'..=b'9' => (len - 1, u32::from(digit - b'0') + 1),
            _ => (len, 0),
        };
        NameId(member + self.families.get(rest, len).unwrap_or_else(|| self.add_family(rest, len)))
    }

    #[inline(never)]
    fn add_family(&mut self, rest: &'a [u8], len: usize) -> u32 {
        let first = self.places.len() as u32;
        self.places.extend([UNBOUND; FAMILY]);
        assert_room(self.places.len());
        self.families.insert(rest, len, first);
        first
    }

    #[inline]
    fn binding(&self, name: NameId) -> Option<&Binding<T>> {
        self.stack.get(self.places[name.0 as usize] as usize)
    }

    #[inline]
    fn local_binding(&mut self, name: NameId) -> Option<&mut Binding<T>> {
        let place = self.places[name.0 as usize] as usize;
        self.stack.get_mut(place).filter(|_| place >= self.floor)
    }

    #[inline]
    fn bind(&mut self, name: NameId, mark: Mark, meaning: T) {
        let hidden = std::mem::replace(&mut self.places[name.0 as usize], self.stack.len() as u32);
        self.stack.push(Binding { name, hidden, mark, meaning });
    }

    #[inline]
    pub(super) fn open_scope(&mut self) -> OuterScope {
        OuterScope(std::mem::replace(&mut self.floor, self.stack.len()))
    }

    #[inline]
    pub(super) fn close_scope(&mut self, outer: OuterScope) {
        for binding in &self.stack[self.floor..] {
            self.places[binding.name.0 as usize] = binding.hidden;
        }
        self.stack.truncate(self.floor);
        self.floor = outer.0;
    }
}

/// A block argument, or some results of one op.
pub(super) struct Group {
    first: Value,
    count: u32,
}

pub(super) struct Label {
    block: Block,
    is_defined: bool,
}

pub(super) type Values<'a> = Scopes<'a, Group>;
pub(super) type Blocks<'a> = Scopes<'a, Label>;

/// Stand-ins for the values that were used and are not defined yet.
#[derive(Default)]
pub(super) struct Forward {
    /// By name and result number, with the first use.
    uses: HashMap<(NameId, u32), (Value, Mark)>,
    /// The stand-ins are the arguments of this block, which is in no region.
    owner: Option<Block>,
    /// Each stand-in and its value. Uses are replaced only at the end of the file, since an op that
    /// is still being read may hold one.
    defined: Vec<(Value, Value)>,
}

impl OpParser<'_> {
    /// The value that `operand` names, which must have type `ty`. It may be defined further down.
    #[inline]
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
            None => self.stand_in(operand, ty),
        };
        if value.ty(self.ir) == ty { Ok(value) } else { Err(self.type_clash(operand, ty, value, mark)) }
    }

    #[inline]
    fn nth_after(&self, first: Value, number: u32) -> Value {
        match (number != 0).then(|| first.definition(self.ir)) {
            Some(Definition::Result(op, index)) => op.results(self.ir)[index + number as usize],
            _ => first,
        }
    }

    fn stand_in(&mut self, operand: Operand, ty: Type) -> (Value, Mark) {
        let Forward { uses, owner, .. } = &mut self.forward;
        *uses.entry((operand.name, operand.number)).or_insert_with(|| {
            let owner = *owner.get_or_insert_with(|| Block::new(self.ir));
            (owner.add_argument(self.ir, ty, Location::UNKNOWN), operand.mark)
        })
    }

    fn spelling(&self, mark: Mark) -> std::borrow::Cow<'_, str> {
        let rest = &self.text[mark.0..];
        String::from_utf8_lossy(&rest[..suffix_end(rest, 1)])
    }

    #[cold]
    fn type_clash(&self, operand: Operand, ty: Type, value: Value, prior: Mark) -> Diagnostic {
        let (name, wanted, actual) =
            (self.spelling(operand.mark), ty.display(self.ir), value.ty(self.ir).display(self.ir));
        self.refuse_at(
            operand.mark,
            format_args!("use of value '{name}' expects different type than prior uses: '{wanted}' vs '{actual}'"),
        )
        .note_at_position(Some(self.position(prior)), "prior use here")
    }

    /// Makes `name` stand for `count` values from `first` on.
    #[inline]
    pub(super) fn define(&mut self, name: Operand, first: Value, count: u32) -> Result<()> {
        if let Some(earlier) = self.values.binding(name.name) {
            return Err(self.redefinition(name, earlier.mark));
        }
        self.values.bind(name.name, name.mark, Group { first, count });
        if self.forward.uses.is_empty() { Ok(()) } else { self.replace_stand_ins(name, first, count) }
    }

    #[cold]
    fn redefinition(&self, name: Operand, earlier: Mark) -> Diagnostic {
        let error = self.refuse_at(name.mark, format_args!("redefinition of SSA value '{}'", self.spelling(name.mark)));
        error.note_at_position(Some(self.position(earlier)), "previously defined here")
    }

    fn replace_stand_ins(&mut self, name: Operand, first: Value, count: u32) -> Result<()> {
        (0..count)
            .try_for_each(|number| self.replace_stand_in(Operand { number, ..name }, self.nth_after(first, number)))
    }

    fn replace_stand_in(&mut self, name: Operand, value: Value) -> Result<()> {
        let Some((stand_in, used)) = self.forward.uses.remove(&(name.name, name.number)) else { return Ok(()) };
        let (defined_type, used_type) = (value.ty(self.ir), stand_in.ty(self.ir));
        if defined_type != used_type {
            let (spelling, ty) = (self.spelling(name.mark), defined_type.display(self.ir));
            let error = self.refuse_at(
                name.mark,
                format_args!("definition of SSA value '{spelling}#{}' has type '{ty}'", name.number),
            );
            let note = format!("previously used here with type '{}'", used_type.display(self.ir));
            return Err(error.note_at_position(Some(self.position(used)), note));
        }
        self.forward.defined.push((stand_in, value));
        Ok(())
    }

    /// Refuses a region's argument whose name means something already.
    #[inline]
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
        let error = self.refuse_at(
            name.mark,
            format_args!("region entry argument '{}' is already in use", self.spelling(name.mark)),
        );
        Err(error.note_at_position(Some(self.position(earlier)), "previously referenced here"))
    }

    /// Whether no name of a value or block means anything here, or waits for its meaning.
    pub(super) fn names_nothing(&self) -> bool {
        self.values.stack.is_empty() && self.blocks.stack.is_empty() && self.forward.uses.is_empty()
    }

    /// Defines each value that is still undefined as an argument of `block`.
    #[cfg(feature = "testing")]
    pub(super) fn define_free_values(&mut self, block: Block) {
        let mut free: Vec<_> = self.forward.uses.drain().map(|(_, used)| used).collect();
        crate::sort::by_key(&mut free, |used| used.1);
        for (stand_in, _) in free {
            let ty = stand_in.ty(self.ir);
            self.forward.defined.push((stand_in, block.add_argument(self.ir, ty, Location::UNKNOWN)));
        }
    }

    /// At the end of the file, every value must have been defined.
    pub(super) fn finish_values(&mut self) -> Result<()> {
        let mut marks: Vec<_> = self.forward.uses.values().map(|used| used.1).collect();
        crate::sort::by_key(&mut marks, |&item| item);
        self.refuse_each(marks.into_iter(), "use of undeclared SSA value name")?;
        for (stand_in, value) in self.forward.defined.drain(..) {
            stand_in.replace_uses_with(self.ir, value);
        }
        self.forward.owner.take().map_or(Ok(()), |owner| owner.erase(self.ir))
    }

    fn refuse_each(&self, marks: impl Iterator<Item = Mark>, message: &str) -> Result<()> {
        marks.take(MOST_ERRORS).map(|mark| self.diagnostic(mark, message)).reduce(Diagnostic::and).map_or(Ok(()), Err)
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
        if self.blocks.local_binding(name).is_none() {
            self.blocks.bind(name, mark, Label { block: Block::new(self.ir), is_defined: false });
        }
        Ok(&mut self.blocks.local_binding(name).expect("it was just bound").meaning)
    }

    /// At the end of a region, every block that it branches to must have been defined.
    #[inline]
    pub(super) fn close_block_scope(&mut self, outer: OuterScope) -> Result<()> {
        let undefined = self.blocks.stack[self.blocks.floor..].iter().filter(|binding| !binding.meaning.is_defined);
        if undefined.clone().next().is_some() {
            self.refuse_each(undefined.map(|binding| binding.mark), "reference to an undefined block")?;
        }
        self.blocks.close_scope(outer);
        Ok(())
    }
}

/// The candidate that `name` is most likely a slip for.
pub(super) fn nearest(name: &str, candidates: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let close = candidates.filter(|candidate| name.len() <= 2 * candidate.len() + 2);
    let scored = close.map(|candidate| (edit_distance(name.as_bytes(), candidate.as_bytes()), candidate));
    scored.filter(|&(distance, candidate)| distance <= candidate.len().div_ceil(3)).min().map(|best| best.1)
}

fn edit_distance(from: &[u8], to: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for old in from {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, new) in to.iter().enumerate() {
            let changed = diagonal + usize::from(!old.eq_ignore_ascii_case(new));
            diagonal = row[index + 1];
            row[index + 1] = changed.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[to.len()]
}
