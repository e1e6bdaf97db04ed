//! A context: one `Ir` behind a lock, and the calls that take it.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyDict, PyTuple};
use tomlir::reflect::OpDecl;
use tomlir::{Diagnostic, Handled, Ir, OpName};

use crate::create::inferred_results;
use crate::dialects;
use crate::error::{Error, Result};
use crate::handle::{Key, Part};
use crate::ownership::{Root, Roots};
use crate::reply::{IntoReply, Reply};

/// What a function gives Python.
pub(crate) type Answer<'py> = PyResult<Bound<'py, PyAny>>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ContextId(u64);

impl ContextId {
    /// Fails unless a handle of `other` can be used here.
    pub(crate) fn admit(self, other: Self, noun: &str) -> PyResult<()> {
        if self == other {
            return Ok(());
        }
        Err(pyo3::exceptions::PyValueError::new_err(format!("the {noun} belongs to another context")))
    }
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
    /// What the handles in the reply to this call share.
    pub(crate) reply_root: Option<Arc<Root>>,
    emitted: Receiver<Diagnostic>,
    /// The [`dialects::generation`] that `ir` has caught up with.
    generation: usize,
}

impl State {
    /// What `key` stands for, if that is of this context and has not been erased.
    pub(crate) fn get<T: Part>(&self, key: Key<T>) -> Result<T> {
        self.id.admit(key.context, T::NOUN)?;
        match key.part.into().erased_noun(&self.ir) {
            None => Ok(key.part),
            Some(noun) => Err(Error::runtime(format!("the {noun} has been invalidated"))),
        }
    }

    pub(crate) fn get_all<T: Part>(&self, keys: &[Key<T>]) -> Result<Vec<T>> {
        keys.iter().map(|&key| self.get(key)).collect()
    }

    fn run(&mut self, root: Option<Arc<Root>>, work: &mut dyn FnMut(&mut Self) -> Result<Reply>) -> Outcome {
        self.reply_root = root;
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.roots.collect(&mut self.ir);
            self.load_new_dialects();
            work(self)
        }));
        let reply = match outcome.unwrap_or_else(|panic| Err(error_of_panic(&*panic))) {
            Ok(reply) => Ok(reply),
            Err(Error::Raise(error)) => Err(Failure::Raise(error)),
            Err(Error::Refused(message, why)) => {
                Err(Failure::Refused(message, why.all().collect::<Vec<_>>().into_reply(&self.ir)))
            }
        };
        let emitted = self.emitted.try_iter().map(|diagnostic| (&diagnostic).into_reply(&self.ir)).collect();
        Outcome { reply, emitted, root: self.reply_root.take() }
    }

    fn load_new_dialects(&mut self) {
        if self.generation != dialects::generation() {
            self.generation = dialects::generation();
            for dialect in dialects::all() {
                // A context that has a dialect of the same name keeps that.
                let _ = self.ir.load_dialect(dialect);
            }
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
struct Outcome {
    reply: std::result::Result<Reply, Failure>,
    emitted: Vec<Reply>,
    root: Option<Arc<Root>>,
}

impl Outcome {
    fn deliver<'py>(self, context: &Bound<'py, Context>) -> Answer<'py> {
        let py = context.py();
        for diagnostic in self.emitted {
            context.call_method1(intern!(py, "_report"), (diagnostic.into_object(context, None)?,))?;
        }
        match self.reply {
            Ok(reply) => reply.into_object(context, self.root.as_ref()),
            Err(Failure::Raise(error)) => Err(error),
            Err(Failure::Refused(message, diagnostics)) => {
                let arguments = (message, diagnostics.into_object(context, None)?);
                Err(PyErr::from_value(context.call_method1(intern!(py, "_refusal"), arguments)?))
            }
        }
    }
}

/// A context, and the root that the handles in a reply share.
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
        let outcome = self.context.get().lock(self.context.py()).run(self.root.cloned(), work);
        outcome.deliver(self.context)
    }

    /// As [`run`](Self::run), while other Python threads go on.
    pub(crate) fn run_long<T: IntoReply>(self, mut work: impl FnMut(&mut State) -> Result<T> + Send) -> Answer<'py> {
        let (state, root) = (&self.context.get().state, self.root.cloned());
        let work = &mut |state: &mut State| Ok(work(state)?.into_reply(&state.ir));
        let outcome = self.context.py().detach(|| state.lock().unwrap_or_else(PoisonError::into_inner).run(root, work));
        outcome.deliver(self.context)
    }
}

impl Context {
    /// No Python code may run until the guard is dropped.
    pub(crate) fn lock(&self, py: Python<'_>) -> MutexGuard<'_, State> {
        let mut state = self.state.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        state.load_new_dialects();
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
        let (sender, emitted) = channel();
        ir.attach_handler(move |_, diagnostic| sender.send(diagnostic.clone()).map_or(Handled::No, |()| Handled::Yes));
        let roots = Roots::new();
        let state = State { id, ir, roots, allows_unregistered: false, reply_root: None, emitted, generation };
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
                .and_then(|_| inferred_results(&state.ir, op))
                .is_some_and(|results| !results.is_empty()))
        })
    }

    fn _set_threads(&self, py: Python<'_>, threads: NonZeroUsize) {
        self.lock(py).ir.set_max_threads(threads);
    }
}
