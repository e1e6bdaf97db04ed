//! The [`Context`]: loaded dialects, and everything that is interned.
//!
//! The set of dialects changes only while a context has no clone, so asking about an op takes no lock.
//! Interning takes `&self`, and what is interned never moves or changes.

pub mod affine;
#[doc(hidden)]
pub(crate) mod def;

mod cache;
mod handlers;
mod handles;
pub(crate) mod interner;
pub(crate) mod location;
mod op_name;
#[doc(hidden)]
mod param;
pub(crate) mod plan;
pub(crate) mod rule;
mod uniqued;

use std::borrow::BorrowMut;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, RwLock};

use hashbrown::HashMap;

pub(crate) use cache::QuickHash;
pub use handlers::{Handled, HandlerId};
pub use handles::{AttrView, Attribute, Interned, NamedAttribute, Type, TypeView};
pub(crate) use handles::{TypeOrAttr, TypeOrAttrCase};
pub use location::{Location, LocationKind};
pub use op_name::OpName;
pub(crate) use op_name::{CoreTraits, Entries, Filter, OpInfo};
pub use param::{FromParam, IntoParam, Param, edit_list, edit_value};
pub(crate) use uniqued::Uniqued;

use crate::context::affine::AffineNode;
use crate::context::def::{
    Dialect, DialectDef, Implementation, InterfaceDef, InterfaceUse, ParametricDef, Sort, Target,
};
use crate::support::diagnostic::{Result, refuse};
use handlers::Handlers;
use interner::Interner;
use op_name::OpTable;

/// Holds dialects, diagnostic handlers, and interned types, attributes, affine expressions and names.
///
/// A clone is cheap and shares everything. Handles such as [`Type`] mean something only in the
/// context that made them.
#[derive(Clone)]
pub struct Context(Arc<Contents>);

// A debug build describes each type that a `Context` leads to again in each codegen unit, here and in
// a user's crate. Behind `dyn` it leads to none.
#[cfg(debug_assertions)]
type Contents = dyn BorrowMut<Shared> + Send + Sync;
#[cfg(not(debug_assertions))]
type Contents = Shared;

type ExactTypes = RwLock<HashMap<Box<str>, Option<Type>>>;
type TextBodies = RwLock<HashMap<Vec<u8>, Vec<u8>>>;

static CONTEXTS_MADE: AtomicU64 = AtomicU64::new(0);

struct Shared {
    id: u64,
    dialects: Vec<&'static DialectDef>,
    parametrics: HashMap<(Sort, &'static str, &'static str), &'static ParametricDef>,
    implementations: Vec<Implementation>,
    ops: OpTable,
    types: Interner<Uniqued>,
    attributes: Interner<Uniqued>,
    affine_nodes: Interner<AffineNode>,
    /// The type that each argument of `ExactType` spells, or `None` if it does not parse.
    exact_types: ExactTypes,
    /// How each text body was first spelled, by its name and its text without needless white space.
    text_bodies: TextBodies,
    serial_numbers: AtomicI64,
    handlers: Mutex<Handlers>,
    emitted: AtomicU64,
    traces_patterns: AtomicBool,
}

impl Context {
    /// A context with `dialects`, the dialects that they use, and the builtin types and attributes.
    ///
    /// # Panics
    /// If two of the dialects define an op, a type or an attribute of the same name.
    pub fn new(dialects: impl IntoIterator<Item = Dialect>) -> Self {
        Self::with_implementations(dialects, [])
    }

    /// As [`new`](Self::new), with interfaces implemented for ops, types or attributes whose own
    /// specs do not list them.
    pub fn with_implementations(
        dialects: impl IntoIterator<Item = Dialect>,
        implementations: impl IntoIterator<Item = Implementation>,
    ) -> Self {
        Self::load(dialects.into_iter().collect(), implementations.into_iter().collect())
    }

    fn load(wanted: Vec<Dialect>, implementations: Vec<Implementation>) -> Self {
        let dialects = with_dependencies(wanted);
        let mut parametrics = HashMap::new();
        for &def in dialects.iter().flat_map(|dialect| dialect.parametrics) {
            let clash = parametrics.insert((def.sort, def.dialect, def.mnemonic), def);
            assert!(clash.is_none(), "two loaded dialects define '{}.{}'", def.dialect, def.mnemonic);
        }
        let mut ops = OpTable::default();
        ops.add(&dialects, &implementations);
        let context = Self(Arc::new(Shared {
            id: CONTEXTS_MADE.fetch_add(1, Ordering::Relaxed),
            parametrics,
            ops,
            dialects,
            implementations,
            types: Interner::default(),
            attributes: Interner::default(),
            affine_nodes: Interner::default(),
            exact_types: ExactTypes::default(),
            text_bodies: TextBodies::default(),
            serial_numbers: AtomicI64::new(0),
            handlers: Mutex::default(),
            emitted: AtomicU64::new(0),
            traces_patterns: AtomicBool::new(false),
        }));
        handles::intern_constants(&context);
        context
    }

    /// See [`Ir::load_dialect`](crate::Ir::load_dialect).
    pub(crate) fn add_dialect(&mut self, dialect: Dialect) -> Result<()> {
        let mut added = with_dependencies(vec![dialect]);
        added.retain(|&def| !self.dialect_defs().iter().any(|&loaded| std::ptr::eq(loaded, def)));
        for (index, def) in added.iter().enumerate() {
            if self.dialect_defs().iter().chain(&added[..index]).any(|other| other.name == def.name) {
                return refuse(format_args!("the context has another dialect called '{}'", def.name));
            }
        }
        let Some(contents) = Arc::get_mut(&mut self.0) else {
            return refuse("a dialect cannot be loaded into a context that has a clone");
        };
        let shared: &mut Shared = contents.borrow_mut();
        for &def in added.iter().flat_map(|dialect| dialect.parametrics) {
            shared.parametrics.insert((def.sort, def.dialect, def.mnemonic), def);
        }
        shared.id = CONTEXTS_MADE.fetch_add(1, Ordering::Relaxed);
        shared.ops.add(&added, &shared.implementations);
        shared.dialects.append(&mut added);
        crate::support::sort::by_key(&mut shared.dialects, |def| def.name);
        Ok(())
    }

    #[inline]
    fn shared(&self) -> &Shared {
        std::borrow::Borrow::borrow(&*self.0)
    }

    /// A number that no other context has, not even one that was dropped. Loading a dialect changes it.
    pub(crate) fn id(&self) -> u64 {
        self.shared().id
    }

    /// Whether one is a clone of the other, so that a handle means the same in both.
    pub(crate) fn is_same_context(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The loaded dialects, in the order of their names. Of several that share a name, it gives one.
    pub fn dialects(&self) -> impl Iterator<Item = Dialect> {
        let by_name = self.shared().dialects.chunk_by(|a, b| a.name == b.name);
        by_name.map(|parts| Dialect::new(parts[parts.len() - 1]))
    }

    /// The loaded dialect called `name`.
    pub fn dialect(&self, name: &str) -> Option<Dialect> {
        self.dialects().find(|dialect| dialect.name() == name)
    }

    /// Sets whether the pattern driver [emits](Self::emit) a remark on each op that it changes or tries patterns on.
    /// The remark names the pattern that applied, and has a note on why each other one did not.
    pub fn trace_patterns(&self, is_on: bool) {
        self.shared().traces_patterns.store(is_on, Ordering::Relaxed);
    }

    #[cfg(feature = "passes")]
    pub(crate) fn traces_patterns(&self) -> bool {
        self.shared().traces_patterns.load(Ordering::Relaxed)
    }

    /// Every loaded table of a dialect. Several may have the same name.
    pub(crate) fn dialect_defs(&self) -> &[&'static DialectDef] {
        &self.shared().dialects
    }

    /// The type or attribute that is written `dialect.mnemonic`.
    pub(crate) fn parametric_def(&self, sort: Sort, dialect: &str, mnemonic: &str) -> Option<&'static ParametricDef> {
        let map: &HashMap<(Sort, &str, &str), &'static ParametricDef> = &self.shared().parametrics;
        map.get(&(sort, dialect, mnemonic)).copied()
    }

    fn attached_interface(&self, def: &'static ParametricDef, interface: &InterfaceDef) -> Option<InterfaceUse> {
        let is_for_it =
            |found: &&Implementation| matches!(found.target, Target::Parametric(other) if std::ptr::eq(other, def));
        let mut attached = self.shared().implementations.iter().filter(is_for_it);
        attached.find_map(|found| InterfaceUse::find(found.interfaces, interface))
    }

    pub(crate) fn affine_nodes(&self) -> &Interner<AffineNode> {
        &self.shared().affine_nodes
    }

    pub(crate) fn exact_types(&self) -> &ExactTypes {
        &self.shared().exact_types
    }

    pub(crate) fn text_bodies(&self) -> &TextBodies {
        &self.shared().text_bodies
    }

    /// A number that this context has not given before.
    pub(crate) fn serial_number(&self) -> i64 {
        self.shared().serial_numbers.fetch_add(1, Ordering::Relaxed)
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Context").field(&self.dialects().collect::<Vec<_>>()).finish()
    }
}

fn with_dependencies(mut pending: Vec<Dialect>) -> Vec<&'static DialectDef> {
    let mut loaded = vec![crate::prelude::builtin::DIALECT.def()];
    while let Some(def) = pending.pop().map(Dialect::def) {
        if !loaded.iter().any(|&other| std::ptr::eq(other, def)) {
            loaded.push(def);
            pending.extend_from_slice(def.uses);
        }
    }
    crate::support::sort::by_key(&mut loaded, |def| def.name);
    loaded
}
