//! The checks of one kind of op, in order. The context keeps them for the verifier, which lists and runs them.

use crate::context::def::{Check, InferHook, OpDef, OpVerifier, Relation, TraitArg, TraitVerifier};

pub(crate) struct Plan {
    pub(crate) checks: Vec<PlanStep>,
    /// How many of them come before the op's regions.
    pub(crate) before_regions: usize,
}

pub(crate) enum PlanStep {
    Trait(TraitVerifier, &'static [TraitArg]),
    Relation(&'static OpDef, &'static Relation),
    Check(&'static OpDef, &'static Check),
    Hook(OpVerifier),
    Inference(InferHook),
}
