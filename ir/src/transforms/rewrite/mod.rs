//! Rewrite patterns, and the driver that applies them until nothing changes. All but
//! [`Rewrite`] needs the feature `passes`.
//!
//! A pattern works on a plain [`Builder`](crate::Builder). The driver learns what it changed from
//! the IR's own journal, so there is no rewriter to go through, and none to forget.

#[cfg(feature = "passes")]
mod checkpoint;
#[cfg(feature = "passes")]
mod constants;
#[cfg(feature = "passes")]
mod dead_code;
#[cfg(feature = "passes")]
mod declared;
#[cfg(feature = "passes")]
mod driver;
#[cfg(feature = "passes")]
mod merge_blocks;
#[cfg(feature = "passes")]
mod options;
#[cfg(feature = "passes")]
mod order;
mod outcome;
#[cfg(feature = "passes")]
mod pattern;
#[cfg(feature = "passes")]
mod worklist;

#[cfg(feature = "passes")]
pub(crate) use options::{Options, RegionSimplification};
pub use outcome::Rewrite;
#[cfg(feature = "passes")]
pub use pattern::{Pattern, Patterns};
