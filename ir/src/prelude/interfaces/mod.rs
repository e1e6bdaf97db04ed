//! The interfaces of the prelude.

mod branch;
mod call;
mod cast;
mod effects;
mod inlining;
mod loops;
mod repair;

pub use branch::RegionSuccessor;
#[cfg(feature = "passes")]
pub(crate) use branch::forwarded;
pub use call::Callee;
pub use effects::{Effect, EffectKind, Speculatability};
pub use loops::LoopBound;

tomlir_macros::prelude!(interfaces);
