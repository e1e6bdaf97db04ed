//! Which patterns are tried on an op, and in which order: by falling benefit, and then as they were given.

use std::cmp::Reverse;

use hashbrown::HashMap;

use super::pattern::PatternRef;
use super::{Failure, Rewrite, declared};
use crate::context::OpName;
use crate::context::plan::CanonicalPattern;
use crate::graph::{Builder, Ir, Op};
use crate::support::sort;

pub(super) enum Dispatch<'p> {
    /// Those of [`Patterns::canonical`](super::Patterns::canonical). The context keeps them for each kind of op, so a
    /// run on a small function sets nothing up.
    Canonical,
    Given {
        all: &'p [PatternRef<'p>],
        by_op: HashMap<OpName, Vec<PatternRef<'p>>>,
    },
}

/// A pattern whose root admits the op at hand.
#[derive(Clone, Copy)]
pub(super) enum Candidate<'p> {
    Canonical(CanonicalPattern),
    Given(PatternRef<'p>),
}

impl<'p> Dispatch<'p> {
    pub(super) fn given(all: &'p [PatternRef<'p>]) -> Self {
        Self::Given { all, by_op: HashMap::new() }
    }

    /// The pattern to try on `op` after `tried` others.
    #[inline]
    pub(super) fn next(&mut self, ir: &Ir, op: Op, tried: usize) -> Option<Candidate<'p>> {
        match self {
            Self::Canonical => {
                let patterns = op.name(ir).info(ir).canonical_patterns.get_or_init(|| canonical_for(ir, op));
                patterns.get(tried).copied().map(Candidate::Canonical)
            }
            Self::Given { all, by_op } => {
                let patterns = by_op.entry(op.name(ir)).or_insert_with(|| given_for(ir, op, all));
                patterns.get(tried).copied().map(Candidate::Given)
            }
        }
    }
}

fn canonical_for(ir: &Ir, op: Op) -> Vec<CanonicalPattern> {
    let Some(def) = op.def(ir) else { return Vec::new() };
    let mut chosen = Vec::new();
    for dialect in ir.dialect_defs() {
        let own = dialect.patterns.iter().filter(|pattern| pattern.is_canonical && std::ptr::eq(pattern.root, def));
        chosen.extend(own.map(CanonicalPattern::Declared));
    }
    chosen.extend(def.hooks.canonicalize.map(|_| CanonicalPattern::Hook(def)));
    sort::by_key(&mut chosen, |pattern| match pattern {
        CanonicalPattern::Declared(def) => Reverse(def.benefit),
        CanonicalPattern::Hook(_) => Reverse(1),
    });
    chosen
}

fn given_for<'p>(ir: &Ir, op: Op, all: &[PatternRef<'p>]) -> Vec<PatternRef<'p>> {
    let mut chosen: Vec<_> = all.iter().copied().filter(|pattern| pattern.root.admits(ir, op)).collect();
    sort::by_key(&mut chosen, |pattern| Reverse(pattern.benefit));
    chosen
}

impl<'p> Candidate<'p> {
    pub(super) fn name(self) -> &'p str {
        match self {
            Self::Canonical(CanonicalPattern::Declared(def)) => def.name,
            Self::Canonical(CanonicalPattern::Hook(def)) => def.name,
            Self::Given(pattern) => pattern.name,
        }
    }

    /// Whether a glance shows that it does not apply.
    pub(super) fn is_ruled_out(self, ir: &Ir, op: Op) -> bool {
        matches!(self, Self::Canonical(CanonicalPattern::Declared(def)) if declared::is_ruled_out(ir, def, op))
    }

    pub(super) fn apply(self, op: Op, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
        match self {
            Self::Canonical(CanonicalPattern::Declared(def)) => declared::run(def, op, b),
            Self::Canonical(CanonicalPattern::Hook(def)) => {
                def.hooks.canonicalize.and_then(|hook| hook(b, op)).ok_or(Failure::UNEXPLAINED)
            }
            Self::Given(pattern) => (pattern.apply)(op, b),
        }
    }
}
