//! A context: one `Ir` behind a lock, and the calls that take it.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyDict, PyTuple};
use tomlir::reflect::OpDecl;
use tomlir::{Attribute, Diagnostic, Handled, Ir, Location, OpName};

use crate::create::inferred_results;
use crate::dialects;
use crate::error::{Error, Result};
use crate::handle::{Item, Key, Part, Target};
use crate::inbox::Inbox;
use crate::ownership::{Root, Roots};
use crate::reply::{IntoReply, Reply};

/// What a function gives Python.
pub(crate) type Answer<'py> = PyResult<Bound<'py, PyAny>>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ContextId(u64);

impl ContextId {
    /// Fails unless a handle of `other` can be used here.
    pub(crate) fn admit(self, other: Self, noun: &str) -> PyResult<()> {
        if self == other { Ok(()) } else { Err(foreign(noun)) }
    }
}

#[cold]
fn foreign(noun: &str) -> PyErr {
    pyo3::exceptions::PyValueError::new_err(format!("the {noun} belongs to another context"))
}

#[cold]
fn invalidated(noun: &str) -> Error {
    Error::runtime(format!("the {noun} has been invalidated"))
}

/// The base of `tomlir.ir.Context`.
#[pyclass(frozen, subclass, module = "tomlir._native")]
pub(crate) struct Context {
    pub(crate) id: ContextId,
    state: Mutex<State>,
}

pub(crate) struct State {
    id: ContextId,
    pub(crate) ir: Ir,
    pub(crate) roots: Roots,
    pub(crate) allows_unregistered: bool,
    /// What the handles in the reply to this call share, if that is not the root of the [`Call`].
    pub(crate) reply_root: Option<Arc<Root>>,
    /// That of the op made last, which the next is likely to have too.
    pub(crate) last_location: Option<(Key<Attribute>, Location)>,
    /// Likewise.
    last_name: Option<OpName>,
    emitted: Arc<Inbox<Diagnostic>>,
    /// The [`dialects::generation`] that `ir` has caught up with.
    generation: usize,
}

impl State {
    /// What `key` stands for, if that is of this context and has not been erased.
    #[inline(always)]
    pub(crate) fn get<T: Part>(&self, key: Key<T>) -> Result<T> {
        self.id.admit(key.context, T::NOUN)?;
        match key.part.into().erased_noun(&self.ir) {
            None => Ok(key.part),
            Some(noun) => Err(invalidated(noun)),
        }
    }

    #[inline(always)]
    pub(crate) fn op_name(&mut self, name: &str) -> OpName {
        let last = self.last_name.filter(|last| last.as_str(&self.ir) == name);
        *self.last_name.insert(last.unwrap_or_else(|| OpName::new(&self.ir, name)))
    }

    pub(crate) fn get_all<T: Part>(&self, keys: &[Key<T>]) -> Result<Vec<T>> {
        keys.iter().map(|&key| self.get(key)).collect()
    }

    #[inline(always)]
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.roots.collect(&mut self.ir);
            self.catch_up();
            work(self)
        }));
        outcome.unwrap_or_else(|panic| Err(error_of_panic(&*panic)))
    }

    fn outcome<T>(&mut self, result: Result<T>) -> Outcome<T> {
        let result = result.map_err(|error| match error {
            Error::Raise(error) => Failure::Raise(error),
            Error::Refused(message, why) => {
                Failure::Refused(message, why.all().collect::<Vec<_>>().into_reply(&self.ir))
            }
        });
        let emitted = self.emitted.take().iter().map(|diagnostic| diagnostic.into_reply(&self.ir)).collect();
        Outcome { result, emitted }
    }

    /// Does `work`, and takes the root that it has set.
    fn reply(&mut self, work: &mut dyn FnMut(&mut Self) -> Result<Reply>) -> Result<(Reply, Option<Arc<Root>>)> {
        self.reply_root = None;
        let reply = work(self)?;
        Ok((reply, self.reply_root.take()))
    }

    fn catch_up(&mut self) {
        if self.generation != dialects::generation() {
            self.load_new_dialects();
        }
    }

    #[cold]
    fn load_new_dialects(&mut self) {
        self.generation = dialects::generation();
        // A new dialect may define it.
        self.last_name = None;
        for dialect in dialects::all() {
            // A context that has a dialect of the same name keeps that.
            let _ = self.ir.load_dialect(dialect);
        }
    }
}

fn error_of_panic(panic: &(dyn std::any::Any + Send)) -> Error {
    let message = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    Error::runtime(format!("tomlir panicked: {}", message.unwrap_or("with no message")))
}

enum Failure {
    Raise(PyErr),
    Refused(&'static str, Reply),
}

/// What a call has come to, for after the lock is released.
struct Outcome<T> {
    result: std::result::Result<T, Failure>,
    emitted: Vec<Reply>,
}

impl<T> Outcome<T> {
    #[inline(never)]
    fn deliver(self, context: &Bound<'_, Context>) -> PyResult<T> {
        let py = context.py();
        for diagnostic in self.emitted {
            context.call_method1(intern!(py, "_report"), (diagnostic.into_object(context, None)?,))?;
        }
        match self.result {
            Ok(value) => Ok(value),
            Err(Failure::Raise(error)) => Err(error),
            Err(Failure::Refused(message, diagnostics)) => {
                let arguments = (message, diagnostics.into_object(context, None)?);
                Err(PyErr::from_value(context.call_method1(intern!(py, "_refusal"), arguments)?))
            }
        }
    }
}

/// A context, and the root that the handles in a reply share.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a, 'py> {
    pub(crate) context: &'a Bound<'py, Context>,
    pub(crate) root: Option<&'a Arc<Root>>,
}

impl<'a, 'py> Call<'a, 'py> {
    pub(crate) fn on(context: &'a Bound<'py, Context>) -> Self {
        Self { context, root: None }
    }

    /// Does `work` under the lock.
    pub(crate) fn run<T: IntoReply>(self, mut work: impl FnMut(&mut State) -> Result<T>) -> Answer<'py> {
        self.run_dyn(&mut |state| Ok(work(state)?.into_reply(&state.ir)))
    }

    fn run_dyn(self, work: &mut dyn FnMut(&mut State) -> Result<Reply>) -> Answer<'py> {
        let (reply, root) = self.locked(|state| state.reply(work))?;
        reply.into_object(self.context, root.as_ref().or(self.root))
    }

    /// Does `work` under the lock, and gives its value as it is. Each use is a copy of this code, so it is only for the
    /// calls that a front end makes for every op.
    #[inline(always)]
    pub(crate) fn locked<T>(self, work: impl FnOnce(&mut State) -> Result<T>) -> PyResult<T> {
        let mut state = self.context.get().lock(self.context.py());
        match state.attempt(work) {
            Ok(value) if state.emitted.is_empty() => Ok(value),
            result => {
                let outcome = state.outcome(result);
                drop(state);
                outcome.deliver(self.context)
            }
        }
    }

    /// What a handle to `item` holds.
    #[inline(always)]
    pub(crate) fn target(self, item: impl Into<Item>) -> Target {
        let item = item.into();
        let root = self.root.filter(|_| !item.is_interned()).cloned();
        Target { context: self.context.clone().unbind(), item, root }
    }

    /// As [`run`](Self::run), while other Python threads go on.
    pub(crate) fn run_long<T: IntoReply>(self, mut work: impl FnMut(&mut State) -> Result<T> + Send) -> Answer<'py> {
        let state = &self.context.get().state;
        let work = &mut |state: &mut State| Ok(work(state)?.into_reply(&state.ir));
        let outcome = self.context.py().detach(|| {
            let mut state = state.lock().unwrap_or_else(PoisonError::into_inner);
            let result = state.attempt(|state| state.reply(work));
            state.outcome(result)
        });
        let (reply, root) = outcome.deliver(self.context)?;
        reply.into_object(self.context, root.as_ref().or(self.root))
    }
}

impl Context {
    /// No Python code may run until the guard is dropped.
    pub(crate) fn lock(&self, py: Python<'_>) -> MutexGuard<'_, State> {
        let mut state = self.state.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        state.catch_up();
        state
    }
}

#[pymethods]
impl Context {
    #[new]
    #[pyo3(signature = (*_arguments, **_keywords))]
    fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = ContextId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let generation = dialects::generation();
        let ir = Ir::new(&tomlir::Context::new(dialects::all()));
        let emitted = Arc::new(Inbox::new());
        let inbox = emitted.clone();
        ir.attach_handler(move |_, diagnostic| {
            inbox.push(diagnostic.clone());
            Handled::Yes
        });
        let roots = Roots::new();
        let state = State {
            id,
            ir,
            roots,
            allows_unregistered: false,
            reply_root: None,
            last_location: None,
            last_name: None,
            emitted,
            generation,
        };
        Self { id, state: Mutex::new(state) }
    }

    /// Whether the ops, types and attributes of dialects that are not loaded are accepted.
    #[getter]
    fn allow_unregistered_dialects(&self, py: Python<'_>) -> bool {
        self.lock(py).allows_unregistered
    }

    #[setter]
    fn set_allow_unregistered_dialects(&self, py: Python<'_>, is_allowed: bool) {
        self.lock(py).allows_unregistered = is_allowed;
    }

    /// Whether a dialect of the context defines the op.
    fn is_registered_operation<'py>(this: &Bound<'py, Self>, operation_name: &str) -> Answer<'py> {
        Call::on(this).run(|state| Ok(OpName::registered(&state.ir, operation_name).is_some()))
    }

    fn _has_dialect<'py>(this: &Bound<'py, Self>, name: &str) -> Answer<'py> {
        Call::on(this).run(|state| Ok(state.ir.dialect(name).is_some()))
    }

    /// Whether the op called `op` has the trait or the interface called `name`.
    fn _has_trait<'py>(this: &Bound<'py, Self>, op: &str, name: &str) -> Answer<'py> {
        let has_it = |op: OpDecl| op.traits().map(|used| used.name()).chain(op.interfaces()).any(|it| it == name);
        Call::on(this).run(|state| {
            Ok(OpName::registered(&state.ir, op).is_some() && OpDecl::find(&state.ir, op).is_ok_and(has_it))
        })
    }

    /// Whether the op called `op` has results, and their types can be inferred.
    fn _infers_results<'py>(this: &Bound<'py, Self>, op: &str) -> Answer<'py> {
        Call::on(this).run(|state| {
            Ok(OpName::registered(&state.ir, op)
                .and_then(|_| inferred_results(OpDecl::find(&state.ir, op).ok()?))
                .is_some_and(|results| results.all > 0))
        })
    }

    fn _set_threads(&self, py: Python<'_>, threads: NonZeroUsize) {
        self.lock(py).ir.set_max_threads(threads);
    }
}
