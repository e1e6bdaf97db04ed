//! The hooks of the prelude's constraints: the few leaves that all the others are composed of.
//!
//! They run for every operand, result and attribute that is verified, so they are kept cheap.
//! An argument that names no type, such as the width in `F<7>`, makes a constraint that nothing
//! meets, and its `build` hook gives `none`.

/// Implements `check` hooks, one a line.
macro_rules! checks {
    ($($hooks:ident for $name:ident($($parameter:tt: $ty:ty),*) = $holds:expr;)*) => {$(
        impl $hooks for $name {
            fn check($($parameter: $ty),*) -> bool {
                $holds
            }
        }
    )*};
}

mod attributes;
mod dialects;
mod scalars;
mod shaped;

use crate::graph::{Ir, Region};

tomlir_macros::prelude!(constraints);

/// A constraint that is the argument of another.
type Check<T> = fn(&crate::context::Context, T) -> bool;

checks! {
    SizedRegionHooks for SizedRegion(ir: &Ir, region: Region, blocks: i64) = count_past(ir, region, blocks) == blocks;
    MinSizedRegionHooks for MinSizedRegion(ir: &Ir, region: Region, min: i64) = count_past(ir, region, min) >= min;
    MaxSizedRegionHooks for MaxSizedRegion(ir: &Ir, region: Region, max: i64) = count_past(ir, region, max) <= max;
}

/// Counts blocks, and stops once there are more than `limit`.
fn count_past(ir: &Ir, region: Region, limit: i64) -> i64 {
    let (mut count, mut next) = (0, region.entry(ir));
    while let Some(block) = next.filter(|_| count <= limit) {
        (count, next) = (count + 1, block.next(ir));
    }
    count
}
