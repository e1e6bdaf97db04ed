//! Where emitted diagnostics go: to the collector of the thread, or else to the handlers of the context.
//!
//! Work that is shared among threads, or that may be thrown away, runs under a collector. The thread
//! that started it then emits, in order, what is to be kept. So no handler is called from a helper thread.

use std::cell::RefCell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, MutexGuard, PoisonError};

use super::{Context, Shared};
use crate::support::diagnostic::Diagnostic;

/// What a [handler](Context::attach_handler) answers.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Handled {
    /// The diagnostic goes no further.
    Yes,
    /// The diagnostic goes on to the handler that was attached before this one.
    No,
}

/// Names a handler, to [detach](Context::detach_handler) it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct HandlerId(u64);

type Handler = dyn Fn(&Context, &Diagnostic) -> Handled + Send + Sync;

#[derive(Default)]
pub(super) struct Handlers {
    /// The newest is last.
    attached: Vec<(HandlerId, Arc<Handler>)>,
    next_id: u64,
}

struct Collector {
    /// Only ever compared.
    context: *const Shared,
    diagnostics: Vec<Diagnostic>,
}

thread_local! {
    /// The innermost is last.
    static COLLECTORS: RefCell<Vec<Collector>> = const { RefCell::new(Vec::new()) };
}

/// Keeps the innermost collector open. Dropping it closes that, also in a panic.
struct OpenCollector;

impl OpenCollector {
    fn new(cx: &Context) -> Self {
        COLLECTORS.with_borrow_mut(|open| open.push(Collector { context: cx.shared(), diagnostics: Vec::new() }));
        Self
    }

    fn close(self) -> Vec<Diagnostic> {
        COLLECTORS.with_borrow_mut(|open| std::mem::take(&mut open.last_mut().expect("it is open").diagnostics))
    }
}

impl Drop for OpenCollector {
    fn drop(&mut self) {
        COLLECTORS.with_borrow_mut(Vec::pop);
    }
}

impl Context {
    /// Reports `diagnostic` and carries on. With no [handler](Self::attach_handler) and no
    /// [collector](Self::collect_diagnostics), it is dropped.
    ///
    /// This is for warnings and remarks. An error that is to stop the work is returned instead.
    ///
    /// ```
    /// use tomlir::{Context, Diagnostic};
    ///
    /// let cx = Context::new([]);
    /// let ((), diagnostics) = cx.collect_diagnostics(|| cx.emit(Diagnostic::warning("this may overflow")));
    /// assert_eq!(diagnostics[0].to_string(), "warning: this may overflow");
    /// ```
    #[cold]
    pub fn emit(&self, diagnostic: Diagnostic) {
        self.shared().emitted.fetch_add(1, Relaxed);
        let mut diagnostic = Some(diagnostic);
        self.with_collected(|collected| collected.extend(diagnostic.take()));
        let Some(diagnostic) = diagnostic else { return };
        // The lock is not held during a call, so a handler may emit, attach and detach.
        let attached = self.handlers().attached.clone();
        for (_, handler) in attached.iter().rev() {
            if handler(self, &diagnostic) == Handled::Yes {
                break;
            }
        }
    }

    /// How many diagnostics all threads have emitted. Reading it is cheaper than opening a collector.
    pub(super) fn emitted_count(&self) -> u64 {
        self.shared().emitted.load(Relaxed)
    }

    pub(crate) fn emit_all(&self, diagnostics: Vec<Diagnostic>) {
        diagnostics.into_iter().for_each(|diagnostic| self.emit(diagnostic));
    }

    /// Has `handler` called with what is [emitted](Self::emit) in this context, before the handlers
    /// that were attached earlier. Errors that are returned do not pass through it.
    ///
    /// It is called on the thread that called the parser, the verifier or the pass, in an order that
    /// does not depend on the number of threads.
    pub fn attach_handler(
        &self,
        handler: impl Fn(&Context, &Diagnostic) -> Handled + Send + Sync + 'static,
    ) -> HandlerId {
        let mut handlers = self.handlers();
        let id = HandlerId(handlers.next_id);
        handlers.next_id += 1;
        handlers.attached.push((id, Arc::new(handler)));
        id
    }

    /// Removes a handler, if it is still attached.
    pub fn detach_handler(&self, id: HandlerId) {
        let mut handlers = self.handlers();
        let detached = handlers.attached.iter().position(|it| it.0 == id).map(|at| handlers.attached.remove(at));
        // What the handler owns may use the context as it is dropped.
        drop(handlers);
        drop(detached);
    }

    /// Runs `work`, and gives what it [emitted](Self::emit) in this context, which no handler sees.
    /// What other threads emit meanwhile is left alone, unless tomlir started them for `work`.
    pub fn collect_diagnostics<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<Diagnostic>) {
        let collector = OpenCollector::new(self);
        (work(), collector.close())
    }

    /// Runs `work`, which repeats something, and drops what it emits.
    pub(crate) fn silently<T>(&self, work: impl FnOnce() -> T) -> T {
        self.collect_diagnostics(work).0
    }

    /// Lends `work` what this thread's innermost collector for the context has, if there is one.
    pub(crate) fn with_collected<T>(&self, work: impl FnOnce(&mut Vec<Diagnostic>) -> T) -> Option<T> {
        COLLECTORS.with_borrow_mut(|open| {
            let collector = open.iter_mut().rfind(|collector| std::ptr::eq(collector.context, self.shared()))?;
            Some(work(&mut collector.diagnostics))
        })
    }

    /// How many diagnostics that collector has.
    pub(crate) fn collected_count(&self) -> usize {
        self.with_collected(|collected| collected.len()).unwrap_or(0)
    }

    fn handlers(&self) -> MutexGuard<'_, Handlers> {
        self.shared().handlers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
