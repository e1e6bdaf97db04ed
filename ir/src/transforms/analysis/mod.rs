//! Analyses, which find facts about IR and change nothing.
//!
//! They know only traits and interfaces, so they work on any dialect. They expect IR that verifies.
//! [`Dominance`](crate::Dominance) is at the crate's root, since the verifier needs it.

mod call_graph;
pub(crate) mod dataflow;
mod liveness;
mod post_dominance;

pub use call_graph::CallGraph;
pub use dataflow::{DataFlow, Lattice};
pub use liveness::Liveness;
pub use post_dominance::PostDominance;
