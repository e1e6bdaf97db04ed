//! What running an op does, from its traits and interfaces together.
//!
//! An op that declares nothing may do anything.

use hashbrown::HashSet;

use super::{ConditionallySpeculatable, MemoryEffects};
use crate::graph::{Ir, Op, Region, Value};
use crate::prelude::traits::{MemAlloc, MemFree, MemRead, MemWrite};

/// One thing that an op does to memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The value that stands for the memory, if one does.
    pub on: Option<Value>,
}

impl Effect {
    /// An effect on the memory of a value, or with `None` on any memory.
    pub fn new(kind: EffectKind, on: impl Into<Option<Value>>) -> Self {
        Self { kind, on: on.into() }
    }
}

/// The kinds of [`Effect`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum EffectKind {
    /// Makes new memory.
    Allocate,
    /// Gives memory up.
    Free,
    /// Depends on what memory holds.
    Read,
    /// Changes what memory holds.
    Write,
}

/// Whether an op can be run where the program would not have run it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Speculatability {
    /// It may not end, or may have undefined behaviour.
    No,
    /// It is safe.
    Yes,
    /// It is safe if the ops in its regions are, and no branch there goes back.
    IfNestedOpsAre,
}

impl Op {
    /// Its effects, with those of nested ops where it has `RecursiveMemoryEffects`. `None` if they
    /// are not known.
    pub fn effects(self, ir: &Ir) -> Option<Vec<Effect>> {
        let mut effects = Vec::new();
        let are_known = self.all_effects(ir, &mut |_, effect| {
            effects.push(effect);
            true
        });
        are_known.then_some(effects)
    }

    /// Whether its [effects](Self::effects) are known, and there are none.
    pub fn has_no_effects(self, ir: &Ir) -> bool {
        self.all_effects(ir, &mut |_, _| false)
    }

    /// Whether it is sure to end with no undefined behaviour, whatever its operands are.
    pub fn is_speculatable(self, ir: &Ir) -> bool {
        let (mut op, mut pending) = (self, Vec::new());
        loop {
            match op.own_speculatability(ir) {
                Speculatability::No => return false,
                Speculatability::Yes => {}
                Speculatability::IfNestedOpsAre if op.regions(ir).iter().any(|&it| branches_back(ir, it)) => {
                    return false;
                }
                Speculatability::IfNestedOpsAre => pending.extend(op.children(ir)),
            }
            let Some(next) = pending.pop() else { return true };
            op = next;
        }
    }

    /// Whether it is unused, and at most reads memory or allocates its own results. Terminators and
    /// symbols never are.
    pub fn is_trivially_dead(self, ir: &Ir) -> bool {
        !self.is_used(ir) && self.is_dead_if_unused(ir)
    }

    pub(crate) fn is_dead_if_unused(self, ir: &Ir) -> bool {
        let mut is_harmless = |op, Effect { kind, on }| match kind {
            EffectKind::Read => true,
            EffectKind::Allocate => on.is_some_and(|value| value.defining_op(ir) == Some(op)),
            EffectKind::Free | EffectKind::Write => false,
        };
        let traits = self.core_traits(ir);
        !traits.terminator && !traits.symbol && self.all_effects(ir, &mut is_harmless)
    }

    /// Whether its effects are known, and `accept` holds for each, with the op that has it.
    pub(crate) fn all_effects(self, ir: &Ir, accept: &mut dyn FnMut(Op, Effect) -> bool) -> bool {
        if !self.core_traits(ir).recursive_effects {
            return self.own_effects(ir, accept);
        }
        let mut pending = vec![self];
        while let Some(op) = pending.pop() {
            if !op.own_effects(ir, accept) {
                return false;
            }
            if op.core_traits(ir).recursive_effects {
                pending.extend(op.children(ir));
            }
        }
        true
    }

    /// As [`all_effects`](Self::all_effects), without the ops inside it.
    #[inline]
    fn own_effects(self, ir: &Ir, accept: &mut dyn FnMut(Op, Effect) -> bool) -> bool {
        let traits = self.core_traits(ir);
        let is_accepted = match ir.cast::<MemoryEffects>(self) {
            Some(op) => op.memory_effects(ir).into_iter().all(|effect| accept(self, effect)),
            None => traits.no_memory_effect || traits.lists_effects || traits.recursive_effects,
        };
        is_accepted && (!traits.lists_effects || self.listed_effects(ir, accept))
    }

    /// Whether `accept` holds for the effects that its traits list.
    fn listed_effects(self, ir: &Ir, accept: &mut dyn FnMut(Op, Effect) -> bool) -> bool {
        let by_trait = [
            (EffectKind::Allocate, MemAlloc::on(ir, self)),
            (EffectKind::Read, MemRead::on(ir, self)),
            (EffectKind::Write, MemWrite::on(ir, self)),
            (EffectKind::Free, MemFree::on(ir, self)),
        ];
        for (kind, fields) in by_trait {
            let Some(fields) = fields else { continue };
            // Memory that an attribute names, such as a global, has no value to stand for it.
            let has_no_value = fields.is_empty() || fields.iter().any(|field| field.attribute(ir, self).is_some());
            if has_no_value && !accept(self, Effect::new(kind, None)) {
                return false;
            }
            for field in fields {
                if !field.values(ir, self).iter().all(|&value| accept(self, Effect::new(kind, value))) {
                    return false;
                }
            }
        }
        true
    }

    fn own_speculatability(self, ir: &Ir) -> Speculatability {
        match ir.cast::<ConditionallySpeculatable>(self) {
            Some(op) => op.speculatability(ir),
            None if self.core_traits(ir).recursively_speculatable => Speculatability::IfNestedOpsAre,
            None if self.core_traits(ir).always_speculatable => Speculatability::Yes,
            None => Speculatability::No,
        }
    }
}

/// Whether a branch leads to its own block or an earlier one, as one does in every loop of blocks.
fn branches_back(ir: &Ir, region: Region) -> bool {
    let mut seen = HashSet::new();
    region.single_block(ir).is_none()
        && region.blocks(ir).any(|block| seen.insert(block) && block.successors(ir).iter().any(|to| seen.contains(to)))
}
