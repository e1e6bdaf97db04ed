//! How the driver goes about its work.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// Whether a round starts at the first op, or at the last.
    pub(crate) is_top_down: bool,
    /// Bounds the time for input in which each round only prepares one more rewrite.
    pub(crate) max_rounds: usize,
    pub(crate) max_rewrites_per_round: usize,
    pub(crate) region_simplification: RegionSimplification,
    /// Whether it is an error if the last round still changes something.
    pub(crate) must_converge: bool,
    pub(crate) folds: bool,
    pub(crate) erases_dead_code: bool,
    pub(crate) hoists_constants: bool,
    /// Whether there is one round, in which no op is visited again.
    pub(crate) is_one_walk: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            is_top_down: true,
            max_rounds: 16,
            max_rewrites_per_round: usize::MAX,
            region_simplification: RegionSimplification::Normal,
            must_converge: false,
            folds: true,
            erases_dead_code: true,
            hoists_constants: true,
            is_one_walk: false,
        }
    }
}

/// What is done to blocks and their arguments. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(crate) enum RegionSimplification {
    /// Only unreachable blocks are erased, which patterns rely on.
    Disabled,
    /// Dead arguments are erased.
    Normal,
    /// Blocks that do the same are merged, and arguments that are always one value are replaced.
    Aggressive,
}
