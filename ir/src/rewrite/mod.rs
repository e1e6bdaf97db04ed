//! Rewrite patterns, and the driver that applies them until nothing changes.
//!
//! A pattern works on a plain [`Builder`](crate::Builder). The driver learns what it changed from
//! the IR's own journal, so there is no rewriter to go through, and none to forget.

mod constants;
mod dead_code;
mod declared;
mod driver;
mod order;
mod pattern;
mod worklist;

pub use pattern::{Pattern, Patterns, Rewrite};
