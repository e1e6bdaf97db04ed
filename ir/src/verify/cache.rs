//! Direct-mapped caches of what was found to hold. A few types and attributes make up most of any IR, and most ops
//! have the same ones as some op before them.
//!
//! Interned things never change, so each thread keeps its caches from one run of the verifier to the next. After a
//! pass, that spares the tables and rules of nearly all ops, whether the pass left them alone or built them anew.

use std::cell::Cell;
use std::hash::Hasher;

use crate::context::def::Constraint;
use crate::context::{Attribute, Context, QuickHash, Type};
use crate::graph::{Ir, Op};

const CONSTRAINT_SLOTS: usize = 4096;
const SIGNATURE_SLOTS: usize = 4096;
/// The most operands, results and declared attributes that a [`Signature`] holds.
const MOST_PARTS: usize = 10;

thread_local! {
    static SPARE: Cell<Option<Box<Cache>>> = const { Cell::new(None) };
}

pub(super) struct Cache {
    context: u64,
    /// Each slot has the address of a constraint, and the index of a type or attribute that meets it.
    constraints: Vec<(usize, usize)>,
    /// Those of ops that meet their tables, and the checks that read nothing else.
    signatures: Vec<Words>,
}

impl Cache {
    /// Calls `work` with this thread's cache for `cx`.
    pub(super) fn with<T>(cx: &Context, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut cache = Self::take(cx);
        let result = work(&mut cache);
        // A thread that is ending has nowhere to keep it.
        _ = SPARE.try_with(|spare| spare.set(Some(cache)));
        result
    }

    fn take(cx: &Context) -> Box<Self> {
        let spare = SPARE.try_with(Cell::take).ok().flatten().filter(|cache| cache.context == cx.id());
        spare.unwrap_or_else(|| {
            let (constraints, signatures) = (vec![(0, 0); CONSTRAINT_SLOTS], vec![Words::default(); SIGNATURE_SLOTS]);
            Box::new(Self { context: cx.id(), constraints, signatures })
        })
    }

    #[inline]
    pub(super) fn ty(&mut self, cx: &Context, constraint: &'static Constraint, ty: Type) -> bool {
        self.holds(std::ptr::from_ref(constraint).addr(), ty.0.index(), || constraint.admits_type(cx, ty))
    }

    #[inline]
    pub(super) fn attribute(&mut self, cx: &Context, constraint: &'static Constraint, attribute: Attribute) -> bool {
        self.holds(std::ptr::from_ref(constraint).addr(), attribute.0.index(), || {
            constraint.admits_attribute(cx, attribute)
        })
    }

    fn holds(&mut self, constraint: usize, index: usize, check: impl FnOnce() -> bool) -> bool {
        let slot = &mut self.constraints[(constraint / size_of::<usize>() + index) % CONSTRAINT_SLOTS];
        *slot == (constraint, index) || check().then(|| *slot = (constraint, index)).is_some()
    }

    #[inline]
    pub(super) fn has(&self, signature: &Signature) -> bool {
        let pairs = self.signatures[signature.slot()].iter().zip(&signature.words);
        // With no early exit, this is a few vector instructions.
        pairs.fold(0, |differing, (left, right)| differing | (left ^ right)) == 0
    }

    pub(super) fn add(&mut self, signature: &Signature) {
        self.signatures[signature.slot()] = signature.words;
    }
}

/// An op's name, the lengths of its lists, and then its types and attributes. It is never all zeros.
type Words = [u32; 2 + MOST_PARTS];

/// All that the table of an op with no regions asks about.
#[derive(Default)]
pub(super) struct Signature {
    words: Words,
    hash: QuickHash,
}

impl Signature {
    /// Makes an empty signature that of `op`, and says whether that has one: no regions, and only a few parts.
    #[inline]
    pub(super) fn read(&mut self, ir: &Ir, op: Op) -> bool {
        let (operands, results, slots) = (op.operands(ir), op.results(ir), op.slots(ir));
        let Ok(successors) = u8::try_from(op.successors(ir).len()) else { return false };
        if op.has_regions(ir) || operands.len() + results.len() + slots.len() > MOST_PARTS {
            return false;
        }
        let mut len = 0;
        let mut push = |word: u32| {
            self.words[len] = word;
            self.hash.write_u32(word);
            len += 1;
        };
        push(op.name(ir).0);
        push(u32::from_le_bytes([1, operands.len() as u8, results.len() as u8, successors]));
        for value in operands {
            push(value.ty(ir).0.get());
        }
        for value in results {
            push(value.ty(ir).0.get());
        }
        for slot in slots {
            push(slot.map_or(0, |attribute| attribute.0.get()));
        }
        true
    }

    fn slot(&self) -> usize {
        (self.hash.finish() >> (u64::BITS - SIGNATURE_SLOTS.ilog2())) as usize
    }
}
