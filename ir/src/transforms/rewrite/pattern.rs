//! Patterns, and sets of them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::dispatch::Dispatch;
use super::driver::Run;
use super::{Failure, Options, Rewrite};
use crate::context::def::OpDef;
use crate::context::{Context, OpName};
use crate::graph::{Builder, Ir, Op, OpView};
use crate::support::diagnostic::Result;

type Apply = dyn Fn(Op, &mut Builder<'_>) -> Result<Rewrite, Failure> + Send + Sync;

/// A named way to rewrite one kind of op, or the ops of an interface.
///
/// ```
/// use tomlir::rewrite::{Pattern, Patterns};
/// use tomlir::{Builder, Context, Ir, Rewrite};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.program = { regions = ["body: AnyRegion"], traits = ["NoTerminator", "SingleBlock"], format = "$body attr-dict" }
///     ops.wait = { attributes = ["seconds: I64Attr"], format = "$seconds attr-dict" }
/// "#);
///
/// fn drop_empty_wait(op: WaitOp, b: &mut Builder<'_>) -> Option<Rewrite> {
///     (op.seconds(b) == 0).then_some(Rewrite::ERASE)
/// }
///
/// fn main() -> tomlir::Result<()> {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let program = tomlir::text::parse(&mut ir, "toy.program { toy.wait 0  toy.wait 5 }")?;
///     Patterns::default().with(Pattern::new("drop_empty_wait", drop_empty_wait)).apply(&mut ir, program)?;
///     assert_eq!(program.display(&ir).to_string(), "toy.program {\n  toy.wait 5\n}\n");
///     Ok(())
/// }
/// ```
#[derive(Clone)]
pub struct Pattern {
    name: Cow<'static, str>,
    benefit: u32,
    root: Root,
    pub(crate) apply: Arc<Apply>,
}

/// The ops that a pattern is tried on.
#[derive(Clone, Copy)]
pub(super) enum Root {
    Def(&'static OpDef),
    View(fn(&Ir, Op) -> bool),
}

impl Root {
    pub(super) fn of<T: OpView>() -> Self {
        Self::View(|ir, op| op.is::<T>(ir))
    }

    /// The same for all ops of one name.
    pub(super) fn admits(self, ir: &Ir, op: Op) -> bool {
        match self {
            Self::Def(def) => op.def(ir).is_some_and(|own| std::ptr::eq(own, def)),
            Self::View(is_root) => is_root(ir, op),
        }
    }
}

/// A pattern as the driver sees it, whoever owns it.
#[derive(Clone, Copy)]
pub(super) struct PatternRef<'p> {
    pub(super) name: &'p str,
    pub(super) benefit: u32,
    pub(super) root: Root,
    pub(super) apply: &'p dyn Fn(Op, &mut Builder<'_>) -> Result<Rewrite, Failure>,
}

impl Pattern {
    /// A pattern for the ops that are a `T`, with a benefit of 1.
    ///
    /// `rewrite` gets a builder that stands before the op and has its location. If it returns
    /// `None`, it must have changed nothing, or the driver [emits](Context::emit) a warning.
    pub fn new<T: OpView>(
        name: impl Into<Cow<'static, str>>,
        rewrite: impl Fn(T, &mut Builder<'_>) -> Option<Rewrite> + Send + Sync + 'static,
    ) -> Self {
        Self::fallible(name, move |op: T, b| rewrite(op, b).ok_or(Failure::UNEXPLAINED))
    }

    /// As [`new`](Self::new), for a pattern that says why it does not apply, or that can fail with an error. See
    /// [`Failure`].
    pub fn fallible<T: OpView>(
        name: impl Into<Cow<'static, str>>,
        rewrite: impl Fn(T, &mut Builder<'_>) -> Result<Rewrite, Failure> + Send + Sync + 'static,
    ) -> Self {
        let apply = Arc::new(move |op, b: &mut Builder<'_>| rewrite(b.cast(op).ok_or(Failure::UNEXPLAINED)?, b));
        Self { name: name.into(), benefit: 1, root: Root::of::<T>(), apply }
    }

    pub(super) fn for_def(name: &'static str, def: &'static OpDef, apply: Arc<Apply>) -> Self {
        Self { name: name.into(), benefit: 1, root: Root::Def(def), apply }
    }

    /// Sets its benefit. Higher ones are tried first, and equal ones in the order of their set.
    #[must_use]
    pub fn with_benefit(self, benefit: u32) -> Self {
        Self { benefit, ..self }
    }

    /// What errors call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its rank among the patterns for an op.
    pub fn benefit(&self) -> u32 {
        self.benefit
    }

    /// The same for all ops of one name.
    #[cfg(feature = "conversion")]
    pub(crate) fn is_for(&self, ir: &Ir, op: Op) -> bool {
        self.root.admits(ir, op)
    }

    pub(super) fn as_ref(&self) -> PatternRef<'_> {
        PatternRef { name: &self.name, benefit: self.benefit, root: self.root, apply: &*self.apply }
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pattern").field("name", &self.name).field("benefit", &self.benefit).finish_non_exhaustive()
    }
}

/// A set of patterns. Collect it from them, or extend it with them or with another set.
#[derive(Clone, Default, Debug)]
pub struct Patterns {
    pub(super) all: Vec<Pattern>,
    pub(super) limit: Option<usize>,
}

impl Patterns {
    /// What the `canonicalize` pass applies: the loaded ops' hooks, and the patterns of their specs.
    pub fn canonical(cx: &Context) -> Self {
        let defs = OpName::all_registered(cx).filter_map(|name| name.def(cx));
        let hooks = defs.filter_map(|def| {
            let canonicalize = def.hooks.canonicalize?;
            Some(Pattern::for_def(
                def.name,
                def,
                Arc::new(move |op, b| canonicalize(b, op).ok_or(Failure::UNEXPLAINED)),
            ))
        });
        let declared = cx.dialect_defs().iter().flat_map(|dialect| dialect.patterns);
        declared.filter(|def| def.is_canonical).map(Pattern::declared).chain(hooks).collect()
    }

    /// Adds a pattern.
    #[must_use]
    pub fn with(mut self, pattern: Pattern) -> Self {
        self.all.push(pattern);
        self
    }

    /// Sets after how many rewrites [`apply`](Self::apply) takes the patterns to be looping. By
    /// default that is 10,000, and 32 more for each op.
    #[must_use]
    pub fn with_limit(self, rewrites: usize) -> Self {
        Self { limit: Some(rewrites), ..self }
    }

    /// Rewrites the ops inside `op` until no pattern applies, and says whether anything changed.
    ///
    /// It also folds, erases dead ops, block arguments and unreachable blocks, and keeps one copy of
    /// each constant at the start of the nearest isolated region. A [`Driver`](super::Driver) has options.
    ///
    /// # Errors
    /// If the patterns loop, or one fails with an error or returns a [`Rewrite`] that cannot be done. The rewrites
    /// before that stay.
    pub fn apply(&self, ir: &mut Ir, op: impl Into<Op>) -> Result<bool> {
        self.apply_with(ir, op.into(), Options::default())
    }

    pub(crate) fn apply_with(&self, ir: &mut Ir, op: Op, options: Options) -> Result<bool> {
        let patterns: Vec<_> = self.all.iter().map(Pattern::as_ref).collect();
        Ok(Run::all(ir, op, Dispatch::given(&patterns), self.limit, options)?.has_changed())
    }

    /// As [`apply_with`](Self::apply_with) on the [canonical](Self::canonical) set, without making that.
    pub(crate) fn apply_canonical(ir: &mut Ir, op: Op, options: Options) -> Result<bool> {
        Ok(Run::all(ir, op, Dispatch::Canonical, None, options)?.has_changed())
    }
}

impl FromIterator<Pattern> for Patterns {
    fn from_iter<I: IntoIterator<Item = Pattern>>(patterns: I) -> Self {
        Self { all: patterns.into_iter().collect(), limit: None }
    }
}

impl Extend<Pattern> for Patterns {
    fn extend<I: IntoIterator<Item = Pattern>>(&mut self, patterns: I) {
        self.all.extend(patterns);
    }
}

impl IntoIterator for Patterns {
    type Item = Pattern;
    type IntoIter = std::vec::IntoIter<Pattern>;

    fn into_iter(self) -> Self::IntoIter {
        self.all.into_iter()
    }
}
