//! The checks and the patterns of one kind of op, in order. The context keeps them for the verifier and the pattern
//! driver, which list and run them.

use crate::context::def::{Check, InferHook, OpDef, OpVerifier, Relation, TraitArg, TraitVerifier};

pub(crate) struct Plan {
    pub(crate) checks: Vec<PlanStep>,
    /// How many of them come before the op's regions.
    pub(crate) before_regions: usize,
    /// Those of the checks that read nothing but the types and attributes of an op with no regions.
    pub(crate) of_signature: Vec<PlanStep>,
    /// All the others.
    pub(crate) of_surroundings: Vec<PlanStep>,
}

#[derive(Clone, Copy)]
pub(crate) enum PlanStep {
    Trait(TraitVerifier, &'static [TraitArg]),
    /// A trait that asks only about the types of operands and results.
    TypeTrait(TraitVerifier),
    Relation(&'static OpDef, &'static Relation),
    Check(&'static OpDef, &'static Check),
    Hook(OpVerifier),
    Inference(InferHook),
}

/// A pattern that `canonicalize` applies.
#[cfg(feature = "passes")]
#[derive(Clone, Copy)]
pub(crate) enum CanonicalPattern {
    Declared(&'static super::def::PatternDef),
    /// The `canonicalize` hook of this op.
    Hook(&'static OpDef),
}
