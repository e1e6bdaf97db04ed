//! Interning types and attributes: normalise the parameters, look them up, and verify them if they are new.
//!
//! Only what has passed its checks is stored, so every handle stands for a valid type or attribute.

use std::hash::Hash;

use smallvec::SmallVec;

use super::interner::{Id, IdCell, Interner};
use super::{Attribute, Context, Param, QuickHash};
use crate::context::def::{ParametricDef, Sort};
use crate::support::diagnostic::Result;

/// An interned type or attribute.
pub(crate) struct Uniqued {
    pub(crate) def: &'static ParametricDef,
    pub(crate) params: SmallVec<[Param<'static>; 2]>,
    /// The levels of types and attributes in it, itself included.
    pub(crate) depth: u32,
    /// The types and attributes in it when it is written out with no aliases. Saturates.
    pub(crate) tree_size: u32,
    /// Whether its verify hook may emit something. That is then run each time that the item is made, since
    /// which time is the first depends on the threads.
    emits: bool,
    /// The first attribute that had this one as its [newest part](newest_part). That is found here and not in the index,
    /// which may be too large for the processor's cache.
    first_user: IdCell,
}

/// Of the attributes directly in an attribute, the one that was interned last.
fn newest_part<'a>(cx: &'a Context, def: &ParametricDef, params: &[Param<'_>]) -> Option<&'a Uniqued> {
    let mut newest = None::<Attribute>;
    for param in params {
        param.attributes().for_each(|part| newest = newest.filter(|newest| newest.0 > part.0).or(Some(part)));
    }
    newest.filter(|_| def.sort == Sort::Attribute).map(|part| part.uniqued(cx))
}

impl Uniqued {
    #[inline]
    fn new(cx: &Context, def: &'static ParametricDef, given: &mut [Param<'_>], emits: bool) -> Self {
        let (mut depth, mut tree_size) = (1, 1_u32);
        let mut count = |inner: &Self| {
            depth = depth.max(inner.depth + 1);
            tree_size = tree_size.saturating_add(inner.tree_size);
        };
        for param in &*given {
            param.types().iter().for_each(|ty| count(ty.uniqued(cx)));
            param.attributes().for_each(|attr| count(attr.uniqued(cx)));
        }
        let mut params = SmallVec::with_capacity(given.len());
        for param in given {
            params.push(std::mem::take(param).into_owned());
        }
        Self { def, params, depth, tree_size, emits, first_user: IdCell::default() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is(&self, def: &ParametricDef, params: &[Param<'_>]) -> bool {
        if !std::ptr::eq(self.def, def) {
            return false;
        }
        for pair in self.params.iter().zip(params) {
            // The commonest kinds are compared in line.
            let is_same = match pair {
                (Param::Int(left), Param::Int(right)) => left == right,
                (Param::Type(left), Param::Type(right)) => left == right,
                (Param::Absent, Param::Absent) => true,
                (left, right) => left == right,
            };
            if !is_same {
                return false;
            }
        }
        true
    }
}

impl PartialEq for Uniqued {
    fn eq(&self, other: &Self) -> bool {
        self.is(other.def, &other.params)
    }
}

impl Context {
    #[inline]
    pub(super) fn store(&self, sort: Sort) -> &Interner<Uniqued> {
        match sort {
            Sort::Type => &self.shared().types,
            Sort::Attribute => &self.shared().attributes,
        }
    }

    /// Owned parameters are moved into the context, so large data is not copied.
    pub(super) fn intern(&self, def: &'static ParametricDef, params: &mut [Param<'_>]) -> Result<Id> {
        let (store, mut quick_hash) = (self.store(def.sort), QuickHash::default());
        std::ptr::from_ref(def).addr().hash(&mut quick_hash);
        for param in &*params {
            param.hash(&mut quick_hash);
        }
        // What equals an interned item is in its normal form already.
        if let Some(id) = store.find_cached(quick_hash, |other| other.is(def, params)) {
            return Ok(id);
        }
        self.find_or_add(def, params, quick_hash)
    }

    #[inline(never)]
    fn find_or_add(&self, def: &'static ParametricDef, params: &mut [Param<'_>], quick_hash: QuickHash) -> Result<Id> {
        if let Some(normalize) = def.hooks.normalize {
            normalize(self, params);
        }
        let (store, cell) = (self.store(def.sort), newest_part(self, def, params).map(|part| &part.first_user));
        let hash = store.hash((std::ptr::from_ref(def), &*params));
        let found = store.find_near(cell, hash, |other| other.is(def, params));
        // An item enters the cache at its second use, so those with only one, as most constants have, push none out.
        if let Some(id) = found.filter(|&id| !store.get(id).emits) {
            return Ok(store.add_to_cache(quick_hash, id));
        }
        // The hook may intern too, so it runs with no lock held.
        let emitted = self.emitted_count();
        def.check(self, params)?;
        let emits = self.emitted_count() != emitted;
        Ok(found.unwrap_or_else(|| store.insert_near(cell, hash, Uniqued::new(self, def, params, emits))))
    }
}
