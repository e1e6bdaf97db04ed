//! The ops of `memref`.

mod access;
mod allocation;
mod copy;
mod descriptor;
mod metadata;
mod sizes;
pub(super) mod unranked;
mod views;

pub use descriptor::MemRefDescriptor;

use super::Patterns;

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    access::add_patterns(patterns);
    allocation::add_patterns(patterns);
    copy::add_patterns(patterns);
    metadata::add_patterns(patterns);
    views::add_patterns(patterns);
}
