//! The [`Ir`] and the handles into it: ops, values, blocks and regions.
//!
//! Invariants that every method keeps:
//! - Operands and successors refer to live values and blocks, and are on their use lists.
//! - An op is in at most one block, a block in at most one region, a region in at most one op,
//!   and nothing is inside itself.
//! - Within a block, each op's `order` is greater than that of the op before it.

pub(crate) mod edit;
#[doc(hidden)]
pub(crate) mod field;
pub(crate) mod resources;
#[cfg(feature = "passes")]
pub(crate) mod snapshot;
pub(crate) mod symbol;

mod append;
mod attributes;
mod block;
mod builder;
mod erase;
mod memo;
mod op;
mod placement;
mod region;
mod state;
mod value;
mod walk;

pub(crate) use append::Shifts;
pub use block::Block;
pub use builder::Builder;
pub(crate) use memo::MemoScope;
pub use op::{Op, OpView};
pub use placement::InsertPoint;
pub(crate) use placement::Rank;
pub use region::Region;
pub use state::OpState;
pub use value::{Definition, Use, Value};

use crate::context::def::Dialect;
use crate::context::{Attribute, Context, Location};
use crate::support::diagnostic::Result;
use crate::support::parallel::Threads;
use crate::support::storage::{Arena, Pool, UseLists};

/// Owns ops, blocks, regions and values, and dereferences to its [`Context`].
///
/// They are reached through small `Copy` handles, whose methods take the `Ir`. Storage is reused
/// after an erase; using a handle to something erased panics, and never reaches another item.
/// What a handle does in another `Ir` than its own is unspecified: it may panic, or reach an item there.
///
/// ```
/// use tomlir::text::{ParseOptions, Source};
/// use tomlir::{Context, Ir};
///
/// let text = r#"
///     "demo.block"() ({
///       %x = "demo.make"() : () -> i32
///       "demo.use"(%x) : (i32) -> ()
///     }) : () -> ()"#;
/// let mut ir = Ir::new(&Context::new([]));
/// let root = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("demo.mlir", text))?;
///
/// let ops: Vec<_> = root.children(&ir).collect();
/// let (maker, user) = (ops[0], ops[1]);
/// assert_eq!(user.operands(&ir), maker.results(&ir));
///
/// // An op cannot be erased while its result is used.
/// assert!(maker.erase(&mut ir).is_err());
/// user.erase(&mut ir)?;
/// maker.erase(&mut ir)?;
/// assert!(!maker.is_live(&ir));
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
pub struct Ir {
    context: Context,
    pub(crate) ops: Arena<Op, op::OpData>,
    pub(crate) values: Arena<Value, value::ValueData>,
    pub(crate) blocks: Arena<Block, block::BlockData>,
    pub(crate) regions: Arena<Region, region::RegionData>,
    operands: UseLists<Value, Op>,
    successors: UseLists<Block, Op>,
    /// Results and block arguments.
    value_lists: Pool<Value>,
    region_lists: Pool<Region>,
    slots: Pool<Option<Attribute>>,
    /// Of block arguments.
    locations: Pool<Location>,
    pub(crate) threads: Threads,
    /// The changes to ops, which are recorded only while a rewrite driver runs.
    pub(crate) journal: Option<Vec<(Op, Change)>>,
    pub(crate) resources: resources::Resources,
}

/// What happened to an op.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    /// It was inserted, moved or changed.
    Edited,
    /// It lost a use of a result, or an op in its regions.
    Affected,
}

impl Ir {
    /// An empty IR.
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            ops: Arena::default(),
            values: Arena::default(),
            blocks: Arena::default(),
            regions: Arena::default(),
            operands: UseLists::default(),
            successors: UseLists::default(),
            value_lists: Pool::default(),
            region_lists: Pool::default(),
            slots: Pool::default(),
            locations: Pool::default(),
            threads: Threads::Available,
            journal: None,
            resources: resources::Resources::default(),
        }
    }

    /// The context, for as long as the `Ir` is not edited. [`cx`](Self::cx) gives one that outlasts edits.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// A handle to the context that does not borrow the `Ir`, or a builder. Types and attributes never change,
    /// so they can be made and read through it in the middle of an edit.
    ///
    /// ```
    /// # use tomlir::builtin::RankedTensorType;
    /// # use tomlir::{Builder, Value};
    /// fn drop_first_dimension(b: &mut Builder<'_>, value: Value) -> Option<i64> {
    ///     let cx = &b.cx();
    ///     let ty = value.ty(b).cast::<RankedTensorType>(cx)?;
    ///     let (first, rest) = ty.shape(cx).split_first()?;
    ///     value.set_type(b, ty.with_shape(cx, rest).ok()?);
    ///     Some(*first)
    /// }
    /// ```
    ///
    /// An op's accessor takes the `Ir`, so the text or list that it gives borrows that.
    /// [`Context::intern_str`] and [`Context::intern_integers`] give the same from the context.
    pub fn cx(&self) -> Context {
        self.context.clone()
    }

    /// Adds `dialect`, and those that it uses, to the context. All handles stay valid. What was made of the dialect
    /// while it was not loaded stays unregistered.
    ///
    /// ```
    /// use tomlir::{Context, Ir};
    ///
    /// tomlir::dialect!(spec = r#"
    ///     dialect.name = "toy"
    ///     ops.halt = { format = "attr-dict" }
    /// "#);
    ///
    /// fn main() -> tomlir::Result<()> {
    ///     let mut ir = Ir::new(&Context::new([]));
    ///     ir.load_dialect(DIALECT)?;
    ///     tomlir::text::parse(&mut ir, "toy.halt").map(drop)
    /// }
    /// ```
    ///
    /// # Errors
    /// If the context has another dialect of one of those names, or if anything but this `Ir` holds the context.
    /// Nothing changes then.
    pub fn load_dialect(&mut self, dialect: Dialect) -> Result<()> {
        self.context.add_dialect(dialect)
    }

    /// Limits the threads that large IR is read, verified, transformed and printed on, by default one for each core.
    /// The errors and the text are the same for any number.
    pub fn set_max_threads(&mut self, threads: std::num::NonZeroUsize) {
        self.threads = Threads::AtMost(threads);
    }

    /// `op` as a `T`, which is one kind of op or an interface.
    pub fn cast<T: OpView>(&self, op: impl Into<Op>) -> Option<T> {
        T::from_op(self, op.into())
    }

    fn record_edit(&mut self, op: Op) {
        self.record(op, Change::Edited);
    }

    fn record(&mut self, op: Op, change: Change) {
        if let Some(journal) = &mut self.journal {
            journal.push((op, change));
        }
    }

    /// Notes that `value` is about to lose a use, which may leave its op dead.
    fn record_lost_use(&mut self, value: Value) {
        if self.journal.is_some()
            && let Some(op) = value.defining_op(self)
        {
            self.record(op, Change::Affected);
        }
    }
}

impl std::ops::Deref for Ir {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl std::fmt::Debug for Ir {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Ir").field("context", &self.context).finish_non_exhaustive()
    }
}
