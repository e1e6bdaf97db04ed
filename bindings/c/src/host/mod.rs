//! What an `MlirContext` owns: one [`Ir`] for all its ops, the nodes that its handles point to, and its handlers.
//!
//! A call [locks](MlirContext::lock) the context once. No callback runs while it is locked, so a callback can call the
//! API: text is gathered first, and diagnostics wait until the lock is released.

mod diagnostics;
mod nodes;

use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tomlir::affine::AffineExpr;
use tomlir::builtin::StringAttr;
use tomlir::text::ParseOptions;
use tomlir::{Attribute, Block, Context, Ir, Op, Region, Type, Value};

use crate::abi::{Handle, MlirStringRef};
pub(crate) use diagnostics::Report;
use diagnostics::{Handlers, Outbox};
use nodes::Nodes;
pub(crate) use nodes::{DialectName, Node, Operand, Ref};

pub(crate) type MlirContext = Handle<Host>;
pub(crate) type MlirDialect = Ref<DialectName>;
pub(crate) type MlirOperation = Ref<Op>;
pub(crate) type MlirModule = Ref<Op>;
pub(crate) type MlirOpOperand = Ref<Operand>;
pub(crate) type MlirValue = Ref<Value>;
pub(crate) type MlirBlock = Ref<Block>;
pub(crate) type MlirRegion = Ref<Region>;
pub(crate) type MlirType = Ref<Type>;
pub(crate) type MlirAffineExpr = Ref<AffineExpr>;
pub(crate) type MlirAttribute = Ref<Attribute>;
// The core keeps these four as attributes.
pub(crate) type MlirIdentifier = Ref<Attribute>;
pub(crate) type MlirLocation = Ref<Attribute>;
pub(crate) type MlirAffineMap = Ref<Attribute>;
pub(crate) type MlirIntegerSet = Ref<Attribute>;

/// What an `MlirContext` points to.
pub(crate) struct Host {
    pub(crate) handlers: Handlers,
    state: Mutex<State>,
}

struct State {
    /// It has the only handle to the core's context, so that dialects can be loaded into that.
    ir: Ir,
    nodes: Nodes,
    settings: Settings,
    farewells: Vec<Farewell>,
}

#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) allows_unregistered: bool,
    pub(crate) is_single_threaded: bool,
}

/// Runs a callback when it is dropped.
pub(crate) struct Farewell(pub(crate) Box<dyn Fn() + Send + Sync>);

impl Drop for Farewell {
    fn drop(&mut self) {
        self.0();
    }
}

/// A misuse unwinds through whatever is locked, and the caller carries on after it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl MlirContext {
    /// A context with only the builtin dialect.
    pub(crate) fn create() -> Self {
        let ir = Ir::new(&Context::new([tomlir_dialects::builtin::DIALECT]));
        let state = State { ir, nodes: Nodes::default(), settings: Settings::default(), farewells: Vec::new() };
        Self::new(Host { handlers: Handlers::default(), state: Mutex::new(state) })
    }

    pub(crate) fn lock(self) -> Locked {
        Locked { state: lock(&self.get().state), outbox: Outbox::new(self) }
    }
}

/// A context, for the length of a call. It dereferences to the [`Ir`].
pub(crate) struct Locked {
    // Fields are dropped in this order, so the lock is released before the diagnostics are delivered.
    state: MutexGuard<'static, State>,
    outbox: Outbox,
}

impl Locked {
    pub(crate) fn handle(&self) -> MlirContext {
        self.outbox.context
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.state.settings
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.state.settings
    }

    pub(crate) fn parse_options(&self) -> ParseOptions {
        ParseOptions::new().allow_unregistered(self.settings().allows_unregistered)
    }

    /// Has `farewell` run when the context is destroyed.
    pub(crate) fn keep(&mut self, farewell: Farewell) {
        self.state.farewells.push(farewell);
    }

    /// A copy that lives as long as the context. A zero follows it.
    pub(crate) fn lend(&self, bytes: impl AsRef<[u8]>) -> MlirStringRef {
        MlirStringRef::before_zero(StringAttr::new(self, &[bytes.as_ref(), b"\0"].concat(), None).bytes(self))
    }

    pub(crate) fn string(&self, text: MlirStringRef) -> StringAttr {
        StringAttr::new(self, text.bytes(), None)
    }
}

impl Deref for Locked {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        &self.state.ir
    }
}

impl DerefMut for Locked {
    fn deref_mut(&mut self) -> &mut Ir {
        &mut self.state.ir
    }
}
