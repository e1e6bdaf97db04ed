//! From the core's handles to pointers, and back.
//!
//! A core handle is an index, and does not know its context. So each one that C has seen gets one [`Node`], which
//! holds both and never moves. That makes equal handles equal pointers, wherever the op or the block is moved.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, OnceLock};

use tomlir::affine::AffineExpr;
use tomlir::{AttrView, Attribute, Block, Ir, Location, Op, Region, Type, TypeView, Value};

use super::{Locked, MlirBlock, MlirContext, MlirLocation, MlirRegion, lock};
use crate::abi::{Handle, OrMisuse, Owned, misuse};

/// A handle to something in a context.
pub(crate) type Ref<T> = Handle<Node<T>>;

/// What a [`Ref`] points to.
///
/// C makes regions and blocks without naming a context. Such a node is *unbound* until it meets something that has one.
/// Until then it can only be an empty block, or a region of such.
pub(crate) struct Node<T: Item> {
    bound: OnceLock<(MlirContext, T)>,
    pub(crate) while_unbound: T::Unbound,
}

impl<T: Item> Default for Node<T> {
    fn default() -> Self {
        Self { bound: OnceLock::new(), while_unbound: T::Unbound::default() }
    }
}

/// What a node can stand for.
pub(crate) trait Item: Copy + Eq + Hash + Send + Sync + 'static {
    /// What an unbound node knows of its surroundings.
    type Unbound: Default + Send + Sync;

    fn table(nodes: &Nodes) -> &RefCell<Table<Self>>;
    fn exists(self, ir: &Ir) -> bool;
}

/// One operand of one op.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Operand {
    pub(crate) op: Op,
    pub(crate) index: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct DialectName(pub(crate) &'static str);

macro_rules! items {
    ($($table:ident: $item:ty, $unbound:ty, $exists:expr;)*) => {
        #[derive(Default)]
        pub(crate) struct Nodes {
            $($table: RefCell<Table<$item>>,)*
        }

        $(impl Item for $item {
            type Unbound = $unbound;

            fn table(nodes: &Nodes) -> &RefCell<Table<Self>> {
                &nodes.$table
            }

            fn exists(self, ir: &Ir) -> bool {
                let exists: fn(Self, &Ir) -> bool = $exists;
                exists(self, ir)
            }
        })*
    };
}

items! {
    ops: Op, (), Op::is_live;
    operands: Operand, (), |operand, ir| operand.op.is_live(ir);
    values: Value, (), Value::is_live;
    blocks: Block, Mutex<MlirRegion>, Block::is_live;
    regions: Region, Mutex<Vec<MlirBlock>>, Region::is_live;
    types: Type, (), |_, _| true;
    attributes: Attribute, (), |_, _| true;
    affine_exprs: AffineExpr, (), |_, _| true;
    dialects: DialectName, (), |_, _| true;
}

/// A table is swept no sooner than at this size.
const FIRST_SWEEP: usize = 1024;

pub(crate) struct Table<T: Item> {
    nodes: HashMap<T, Owned<Node<T>>>,
    next_sweep: usize,
}

impl<T: Item> Default for Table<T> {
    fn default() -> Self {
        Self { nodes: HashMap::new(), next_sweep: FIRST_SWEEP }
    }
}

impl Locked {
    /// The one handle of `item`.
    pub(crate) fn wrap<T: Item>(&self, item: impl Into<T>) -> Ref<T> {
        self.handle_of(item.into())
    }

    pub(crate) fn wrap_or_null<T: Item>(&self, item: Option<impl Into<T>>) -> Ref<T> {
        item.map_or(Ref::NULL, |item| self.wrap(item))
    }

    pub(crate) fn wrap_location(&self, location: Location) -> MlirLocation {
        self.wrap(location.to_attribute(self))
    }

    fn handle_of<T: Item>(&self, item: T) -> Ref<T> {
        let known = T::table(&self.state.nodes).borrow().nodes.get(&item).map(Owned::handle);
        known.unwrap_or_else(|| self.adopt(Ref::new(Node::default()), item))
    }

    /// Makes an unbound node the one of `item`.
    fn adopt<T: Item>(&self, handle: Ref<T>, item: T) -> Ref<T> {
        handle.get().bound.get_or_init(|| (self.handle(), item));
        let mut table = T::table(&self.state.nodes).borrow_mut();
        // Passes erase ops without a word, so the nodes of what is gone are looked for whenever their number doubles.
        if table.nodes.len() >= table.next_sweep {
            table.nodes.retain(|item, _| item.exists(self));
            table.next_sweep = FIRST_SWEEP.max(2 * table.nodes.len());
        }
        table.nodes.insert(item, handle.take());
        handle
    }

    /// What `handle` stands for, which must be of this context.
    pub(crate) fn get<T: Item>(&self, handle: Ref<T>) -> T {
        match handle.get().bound.get() {
            Some(&(context, item)) if context == self.handle() => item,
            _ => misuse("the handles are not of one context"),
        }
    }

    pub(crate) fn get_optional<T: Item>(&self, handle: Ref<T>) -> Option<T> {
        handle.non_null().map(|handle| self.get(handle))
    }

    pub(crate) fn get_all<T: Item>(&self, handles: &[Ref<T>]) -> Vec<T> {
        handles.iter().map(|&handle| self.get(handle)).collect()
    }

    pub(crate) fn attribute_as<V: AttrView>(&self, handle: Ref<Attribute>) -> V {
        self.get(handle).cast(self).or_misuse("an attribute is of the wrong kind")
    }

    pub(crate) fn type_as<V: TypeView>(&self, handle: Ref<Type>) -> V {
        self.get(handle).cast(self).or_misuse("a type is of the wrong kind")
    }

    /// A null handle is the unknown location.
    pub(crate) fn location(&self, handle: MlirLocation) -> Location {
        let location = |attribute| Location::from_attribute(self, attribute).or_misuse("it is not a location");
        self.get_optional(handle).map_or(Location::UNKNOWN, location)
    }

    /// As [`get`](Self::get), and brings an unbound region into this context, with its blocks.
    pub(crate) fn bind_region(&mut self, handle: MlirRegion) -> Region {
        if handle.context().is_none() {
            let region = Region::new(self);
            self.adopt(handle, region);
            for block in std::mem::take(&mut *lock(&handle.get().while_unbound)) {
                let added = region.add_block(self);
                self.adopt(block, added);
            }
        }
        self.get(handle)
    }

    /// As [`get`](Self::get), and brings an unbound block into this context, with its region.
    pub(crate) fn bind_block(&mut self, handle: MlirBlock) -> Block {
        if handle.context().is_none() {
            let region = *lock(&handle.get().while_unbound);
            if let Some(region) = region.non_null() {
                self.bind_region(region);
            } else {
                let block = Block::new(self);
                self.adopt(handle, block);
            }
        }
        self.get(handle)
    }
}

impl<T: Item> Ref<T> {
    /// `None` if it is unbound.
    pub(crate) fn context(self) -> Option<MlirContext> {
        self.get().bound.get().map(|&(context, _)| context)
    }

    /// Locks its context, unless it is unbound.
    pub(crate) fn try_open(self) -> Option<(Locked, T)> {
        self.get().bound.get().map(|&(context, item)| (context.lock(), item))
    }

    /// Locks its context.
    pub(crate) fn open(self) -> (Locked, T) {
        self.try_open().or_misuse("the block is empty")
    }

    /// Asks the core about it. For an unbound one the answer is the default: none, zero or false.
    pub(crate) fn read<R: Default>(self, read: impl FnOnce(T, &Locked) -> R) -> R {
        self.try_open().map_or_else(R::default, |(ir, item)| read(item, &ir))
    }

    /// The handle of what `step` leads to from it, or null.
    pub(crate) fn follow<U: Item>(self, step: fn(T, &Ir) -> Option<U>) -> Ref<U> {
        self.read(|item, ir| ir.wrap_or_null(step(item, ir)))
    }
}

impl Ref<Type> {
    /// As [`read`](Self::read), for one that must be a `V`.
    pub(crate) fn read_as<V: TypeView, R>(self, read: impl FnOnce(V, &Locked) -> R) -> R {
        let (cx, _) = self.open();
        read(cx.type_as(self), &cx)
    }

    pub(crate) fn is<V: TypeView>(self) -> bool {
        self.read(|ty, cx| ty.is::<V>(cx))
    }
}

impl Ref<Attribute> {
    /// As [`read`](Self::read), for one that must be a `V`.
    pub(crate) fn read_as<V: AttrView, R>(self, read: impl FnOnce(V, &Locked) -> R) -> R {
        let (cx, _) = self.open();
        read(cx.attribute_as(self), &cx)
    }

    pub(crate) fn is<V: AttrView>(self) -> bool {
        self.read(|attribute, cx| attribute.is::<V>(cx))
    }
}
