//! Setting up a run of the pattern driver, and what it reports.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;

use super::dispatch::Dispatch;
use super::driver::Run;
use super::pattern::{PatternRef, Root};
use super::{Failure, Options, Pattern, Patterns, Rewrite};
use crate::graph::{Builder, Ir, Op, OpView};
use crate::support::diagnostic::Result;

/// The pattern driver with options of your choice, and with patterns that may borrow.
///
/// With no option set, it does what [`Patterns::apply`] does.
///
/// ```
/// use tomlir::rewrite::Driver;
/// use tomlir::{Context, Ir, Rewrite};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.program = { regions = ["body: AnyRegion"], traits = ["NoTerminator", "SingleBlock"], format = "$body attr-dict" }
///     ops.wait = { attributes = ["seconds: I64Attr"], format = "$seconds attr-dict" }
/// "#);
///
/// fn main() -> tomlir::Result<()> {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let program = tomlir::text::parse(&mut ir, "toy.program { toy.wait 2  toy.wait 60  toy.wait 3 }")?;
///
///     let mut saved = 0;
///     let report = Driver::new()
///         .pattern("drop_short_wait", |op: WaitOp, b| {
///             saved += Some(op.seconds(b)).filter(|&seconds| seconds < 10).ok_or("it is too long")?;
///             Ok(Rewrite::ERASE)
///         })
///         .run(&mut ir, program)?;
///     assert_eq!((saved, report.rewrites(), report.has_converged()), (5, 2, true));
///     Ok(())
/// }
/// ```
#[derive(Default)]
#[must_use = "a driver does nothing until it is run"]
pub struct Driver<'a> {
    patterns: Vec<Entry<'a>>,
    limit: Option<usize>,
    options: Options,
}

enum Entry<'a> {
    Shared(&'a Pattern),
    Own { name: Cow<'static, str>, benefit: u32, root: Root, apply: Box<OwnApply<'a>> },
}

type OwnApply<'a> = dyn Fn(Op, &mut Builder<'_>) -> Result<Rewrite, Failure> + 'a;

impl<'a> Driver<'a> {
    /// A driver with no patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a set of patterns, and takes on its [limit](Patterns::with_limit) if it has one.
    pub fn patterns(mut self, patterns: &'a Patterns) -> Self {
        self.patterns.extend(patterns.all.iter().map(Entry::Shared));
        Self { limit: patterns.limit.or(self.limit), ..self }
    }

    /// Adds a pattern as [`Pattern::fallible`] takes it, except that it may borrow, and change what it borrows.
    pub fn pattern<T: OpView>(
        self,
        name: impl Into<Cow<'static, str>>,
        rewrite: impl FnMut(T, &mut Builder<'_>) -> Result<Rewrite, Failure> + 'a,
    ) -> Self {
        self.pattern_with_benefit(name, 1, rewrite)
    }

    /// As [`pattern`](Self::pattern), with another [benefit](Pattern::with_benefit) than 1.
    pub fn pattern_with_benefit<T: OpView>(
        mut self,
        name: impl Into<Cow<'static, str>>,
        benefit: u32,
        rewrite: impl FnMut(T, &mut Builder<'_>) -> Result<Rewrite, Failure> + 'a,
    ) -> Self {
        let rewrite = RefCell::new(rewrite);
        let apply = move |op, b: &mut Builder<'_>| rewrite.borrow_mut()(b.cast(op).ok_or(Failure::UNEXPLAINED)?, b);
        self.patterns.push(Entry::Own { name: name.into(), benefit, root: Root::of::<T>(), apply: Box::new(apply) });
        self
    }

    /// Sets whether ops are folded. By default they are.
    pub fn fold(mut self, folds: bool) -> Self {
        self.options.folds = folds;
        self
    }

    /// Sets whether dead ops, dead block arguments and unreachable blocks are erased. By default they are. Patterns
    /// are not tried in unreachable blocks either way.
    pub fn erase_dead_code(mut self, erases: bool) -> Self {
        self.options.erases_dead_code = erases;
        self
    }

    /// Sets whether equal constants are merged, and moved to the start of their function. By default they are.
    pub fn hoist_constants(mut self, hoists: bool) -> Self {
        self.options.hoists_constants = hoists;
        self
    }

    /// Sets whether each op that is there at the start is visited just once, and no new op is. By default the driver
    /// goes on until nothing changes.
    pub fn one_walk(mut self, is_one_walk: bool) -> Self {
        self.options.is_one_walk = is_one_walk;
        self
    }

    /// Sets whether a round starts at the first op, as by default, or at the last.
    pub fn top_down(mut self, is_top_down: bool) -> Self {
        self.options.is_top_down = is_top_down;
        self
    }

    /// Sets after how many rounds the driver stops, whether or not it has converged. By default that is 16.
    pub fn max_rounds(mut self, rounds: usize) -> Self {
        self.options.max_rounds = rounds;
        self
    }

    /// Rewrites the ops inside `op`.
    ///
    /// # Errors
    /// If the patterns loop, or one fails with an error or returns a [`Rewrite`] that cannot be done. The rewrites
    /// before that stay.
    pub fn run(&mut self, ir: &mut Ir, op: impl Into<Op>) -> Result<Report> {
        let patterns: Vec<_> = self.patterns.iter().map(Entry::as_ref).collect();
        Run::all(ir, op.into(), Dispatch::given(&patterns), self.limit, self.options)
    }
}

impl Entry<'_> {
    fn as_ref(&self) -> PatternRef<'_> {
        match self {
            Self::Shared(pattern) => pattern.as_ref(),
            Self::Own { name, benefit, root, apply } => {
                PatternRef { name, benefit: *benefit, root: *root, apply: &**apply }
            }
        }
    }
}

impl fmt::Debug for Driver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.patterns.iter().map(|entry| entry.as_ref().name).collect();
        f.debug_struct("Driver").field("patterns", &names).field("options", &self.options).finish_non_exhaustive()
    }
}

/// What came of a run of the [`Driver`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Report {
    pub(super) has_changed: bool,
    pub(super) has_converged: bool,
    pub(super) rewrites: usize,
}

impl Report {
    /// Whether the IR changed in any way.
    pub fn has_changed(self) -> bool {
        self.has_changed
    }

    /// Whether the last round found nothing to rewrite. If not, another run may find more.
    pub fn has_converged(self) -> bool {
        self.has_converged
    }

    /// How many folds and patterns were applied.
    pub fn rewrites(self) -> usize {
        self.rewrites
    }
}
