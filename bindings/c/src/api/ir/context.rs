//! Contexts and dialects. A dialect is loaded as soon as a context is told of it.

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::sync::Mutex;

use tomlir::{Dialect, Ir, OpName};

use crate::api::prelude::*;
use crate::api::shipped;

/// A dialect, in no context.
pub(crate) struct DialectHandle {
    pub(crate) dialect: Dialect,
    /// Its name and a zero.
    pub(crate) c_name: Cow<'static, str>,
}

pub(crate) type MlirDialectHandle = Handle<DialectHandle>;
/// Of two dialects with one name, the earlier counts.
pub(crate) type MlirDialectRegistry = Handle<Mutex<Vec<Dialect>>>;

/// Loads each of `dialects` whose name is free, and whose uses have not given way to others.
pub(crate) fn load_those_that_fit(ir: &mut Ir, dialects: &[Dialect]) {
    dialects.iter().for_each(|&dialect| _ = ir.load_dialect(dialect));
    shipped::load_companions(ir);
}

fn create(registry: MlirDialectRegistry, is_threaded: bool) -> MlirContext {
    let context = MlirContext::create();
    set_threading(context, is_threaded);
    registry.try_get().inspect(|dialects| load_those_that_fit(&mut context.lock(), &lock(dialects)));
    context
}

fn threads(is_threaded: bool) -> NonZeroUsize {
    is_threaded.then(|| std::thread::available_parallelism().ok()).flatten().unwrap_or(NonZeroUsize::MIN)
}

fn set_threading(context: MlirContext, is_threaded: bool) {
    let mut cx = context.lock();
    cx.settings_mut().is_single_threaded = !is_threaded;
    cx.set_max_threads(threads(is_threaded));
}

fn load(handle: MlirDialectHandle, context: MlirContext) -> MlirDialect {
    let (mut cx, dialect) = (context.lock(), handle.get().dialect);
    let loaded = cx.load_dialect(dialect);
    shipped::load_companions(&mut cx);
    cx.wrap_valid(loaded.map(|()| DialectName(dialect.name())))
}

export!(
    fn mlirContextCreate() -> MlirContext {
        MlirContext::create()
    }

    fn mlirContextCreateWithThreading(is_threaded: bool) -> MlirContext {
        create(Handle::NULL, is_threaded)
    }

    fn mlirContextCreateWithRegistry(registry: MlirDialectRegistry, is_threaded: bool) -> MlirContext {
        create(registry, is_threaded)
    }

    fn mlirContextEqual(left: MlirContext, right: MlirContext) -> bool {
        left == right
    }

    /// It also frees the ops, blocks and regions that the caller still owns.
    fn mlirContextDestroy(context: MlirContext) {
        context.destroy();
    }

    fn mlirContextSetAllowUnregisteredDialects(context: MlirContext, allow: bool) {
        context.lock().settings_mut().allows_unregistered = allow;
    }

    fn mlirContextGetAllowUnregisteredDialects(context: MlirContext) -> bool {
        context.lock().settings().allows_unregistered
    }

    fn mlirContextGetNumRegisteredDialects(context: MlirContext) -> isize {
        context.lock().dialects().count() as isize
    }

    /// It loads the dialects at once.
    fn mlirContextAppendDialectRegistry(context: MlirContext, registry: MlirDialectRegistry) {
        load_those_that_fit(&mut context.lock(), &lock(registry.get()));
    }

    fn mlirContextGetNumLoadedDialects(context: MlirContext) -> isize {
        context.lock().dialects().count() as isize
    }

    fn mlirContextGetOrLoadDialect(context: MlirContext, name: MlirStringRef) -> MlirDialect {
        let cx = context.lock();
        cx.wrap_or_null(cx.dialect(&name.text()).map(|dialect| DialectName(dialect.name())))
    }

    fn mlirContextEnableMultithreading(context: MlirContext, enable: bool) {
        set_threading(context, enable);
    }

    /// There is nothing left to do, since registering a dialect loads it.
    fn mlirContextLoadAllAvailableDialects(_context: MlirContext) {}

    fn mlirContextIsRegisteredOperation(context: MlirContext, name: MlirStringRef) -> bool {
        OpName::registered(&context.lock(), &name.text()).is_some()
    }

    fn mlirContextGetNumThreads(context: MlirContext) -> u32 {
        threads(!context.lock().settings().is_single_threaded).get() as u32
    }

    fn mlirDialectGetContext(dialect: MlirDialect) -> MlirContext {
        dialect.context().unwrap_or_default()
    }

    fn mlirDialectEqual(left: MlirDialect, right: MlirDialect) -> bool {
        left == right
    }

    fn mlirDialectGetNamespace(dialect: MlirDialect) -> MlirStringRef {
        dialect.read(|DialectName(name), cx| cx.lend(name))
    }

    fn mlirDialectHandleGetNamespace(handle: MlirDialectHandle) -> MlirStringRef {
        MlirStringRef::before_zero(handle.get().c_name.as_bytes())
    }

    /// The dialect takes the place of one of its name in the registry.
    fn mlirDialectHandleInsertDialect(handle: MlirDialectHandle, registry: MlirDialectRegistry) {
        lock(registry.get()).insert(0, handle.get().dialect);
    }

    fn mlirDialectHandleRegisterDialect(handle: MlirDialectHandle, context: MlirContext) {
        load(handle, context);
    }

    /// Null, with a diagnostic, if the context has another dialect of that name.
    fn mlirDialectHandleLoadDialect(handle: MlirDialectHandle, context: MlirContext) -> MlirDialect {
        load(handle, context)
    }

    fn mlirDialectRegistryCreate() -> MlirDialectRegistry {
        Handle::new(Mutex::default())
    }

    fn mlirDialectRegistryDestroy(registry: MlirDialectRegistry) {
        registry.destroy();
    }
);
