//! Rewrite patterns, and the driver that applies them until nothing changes. All but
//! [`Rewrite`] needs the feature `passes`.
//!
//! A pattern works on a plain [`Builder`](crate::Builder). The driver learns what it changed from
//! the IR's own journal, so there is no rewriter to go through, and none to forget.

pub(super) mod checkpoint;
mod constants;
mod dead_code;
pub(super) mod declared;
mod dispatch;
mod driver;
pub(super) mod failure;
mod merge_blocks;
pub(super) mod mismatch;
mod options;
pub(super) mod order;
mod pattern;
mod setup;
pub(super) mod trace;
mod worklist;

pub use super::outcome::Rewrite;
pub(crate) use constants::home_of_constants;
pub use failure::Failure;
pub(crate) use options::{Options, RegionSimplification};
pub use pattern::{Pattern, Patterns};
pub use setup::{Driver, Report};
