//! Keeping one copy of each constant, at the start of the nearest isolated region.

use hashbrown::hash_map::Entry;
use hashbrown::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::context::{Attribute, Location, OpName, Type};
use crate::graph::{InsertPoint, Ir, Op, Region};
use crate::support::diagnostic::Result;

/// What makes two constants interchangeable.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    home: Region,
    name: OpName,
    attributes: SmallVec<[Option<Attribute>; 2]>,
    ty: Type,
}

/// The constants that one walk of `root` has met.
pub(super) struct Constants {
    root: Op,
    by_key: HashMap<Key, Op>,
    placed: HashSet<Op>,
}

impl Constants {
    pub(super) fn new(root: Op, count: usize) -> Self {
        Self { root, by_key: HashMap::with_capacity(count), placed: HashSet::with_capacity(count) }
    }

    /// Replaces a `ConstantLike` op with its earlier copy, or else hoists it. One that leaves its
    /// block or is shared no longer belongs to a line of the source, and loses its location.
    pub(super) fn gather(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        let Some(key) = self.key(ir, op) else { return Ok(()) };
        let Some(entry) = key.home.entry(ir) else { return Ok(()) };
        match self.by_key.entry(key) {
            Entry::Occupied(earlier) => {
                earlier.get().set_location(ir, Location::UNKNOWN);
                op.replace_with_op(ir, *earlier.get())
            }
            Entry::Vacant(vacant) => {
                vacant.insert(op);
                let follows_constants = op.previous(ir).is_none_or(|previous| self.placed.contains(&previous));
                let leaves_block = op.parent_block(ir) != Some(entry);
                if leaves_block {
                    op.set_location(ir, Location::UNKNOWN);
                }
                if leaves_block || !follows_constants {
                    op.move_to(ir, InsertPoint::Start(entry));
                }
                self.placed.insert(op);
                Ok(())
            }
        }
    }

    fn key(&self, ir: &Ir, op: Op) -> Option<Key> {
        let is_constant = op.is_live(ir) && op.operands(ir).is_empty();
        let ty = is_constant.then(|| op.result_types(ir).next())??;
        let home = home_of_constants(ir, self.root, op.parent_region(ir)?, ty)?;
        Some(Key { home, name: op.name(ir), attributes: op.slots(ir).into(), ty })
    }
}

/// The region at whose start the constants of type `ty` for `region` go. It is inside `root`.
pub(crate) fn home_of_constants(ir: &Ir, root: Op, region: Region, ty: Type) -> Option<Region> {
    // An unregistered op may be isolated for all we know.
    let is_boundary = |op: Op| op == root || op.def(ir).is_none() || op.cannot_capture(ir, ty);
    let mut around = std::iter::successors(Some(region), |region| region.parent_region(ir));
    around.find(|region| region.parent_op(ir).is_none_or(is_boundary))
}
