//! Analyses, which find facts about IR and change nothing.
//!
//! They know only traits and interfaces, so they work on any dialect. They expect IR that verifies.
//! [`Dominance`](crate::Dominance) is at the crate's root, since the verifier needs it.

pub(crate) mod dataflow;
mod liveness;
mod post_dominance;

pub use dataflow::{DataFlow, Lattice};
pub use liveness::Liveness;
pub use post_dominance::PostDominance;
