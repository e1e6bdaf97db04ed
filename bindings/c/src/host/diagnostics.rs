//! From the core's diagnostics to the caller's handlers.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use tomlir::{Diagnostic, Location, Result, Severity};

use super::nodes::Item;
use super::{Locked, MlirContext, MlirLocation, Ref, lock};

const CURRENT_OP: &str = "see current operation: ";

/// A diagnostic as C sees it, which can be read with no lock.
pub(crate) struct Report {
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) location: MlirLocation,
    pub(crate) notes: Vec<Report>,
}

/// It answers whether it has handled the diagnostic.
pub(crate) type Handler = dyn Fn(&Report) -> bool + Send + Sync;

#[derive(Default)]
pub(crate) struct Handlers {
    /// The newest is last.
    attached: Mutex<Vec<(u64, Arc<Handler>)>>,
    last_id: AtomicU64,
}

impl Handlers {
    pub(crate) fn attach(&self, handler: Arc<Handler>) -> u64 {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed) + 1;
        lock(&self.attached).push((id, handler));
        id
    }

    pub(crate) fn detach(&self, id: u64) {
        // Dropping a handler runs a callback, so that waits until the lock is released.
        let detached: Vec<_> = lock(&self.attached).extract_if(.., |attached| attached.0 == id).collect();
        drop(detached);
    }

    fn deliver(&self, report: &Report) {
        let attached = lock(&self.attached).clone();
        if attached.iter().rev().any(|(_, handler)| handler(report)) || report.severity != Severity::Error {
            return;
        }
        let place = report.location.read(|_, cx| match cx.location(report.location) {
            Location::UNKNOWN => String::new(),
            location => format!("{}: ", location.display(cx)),
        });
        eprintln!("{place}error: {}", report.message);
    }
}

/// The diagnostics of one call, which are delivered when it is dropped.
pub(super) struct Outbox {
    pub(super) context: MlirContext,
    reports: RefCell<Vec<Report>>,
}

impl Outbox {
    pub(super) fn new(context: MlirContext) -> Self {
        Self { context, reports: RefCell::default() }
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        // A second panic would end the process.
        if !std::thread::panicking() {
            self.reports.take().iter().for_each(|report| self.context.get().handlers.deliver(report));
        }
    }
}

impl Locked {
    /// Has the handlers called when the context is unlocked.
    pub(crate) fn report(&self, diagnostic: Diagnostic) {
        for one in diagnostic.with_current_operation(self).all() {
            self.outbox.reports.borrow_mut().push(self.to_report(one, Location::UNKNOWN));
        }
    }

    /// A note with no place of its own has that of its diagnostic, which is `around`.
    fn to_report(&self, diagnostic: &Diagnostic, around: Location) -> Report {
        let location = Some(diagnostic.location(self)).filter(|&own| own != Location::UNKNOWN).unwrap_or(around);
        // Of the core's hints, this is the one that MLIR gives too.
        let current_op = diagnostic.hints().iter().filter_map(|hint| hint.message().strip_prefix(CURRENT_OP));
        let current_op = current_op.map(|op| Report {
            severity: Severity::Note,
            message: format!("{CURRENT_OP}{}{op}", if op.contains('\n') { "\n" } else { "" }),
            location: self.wrap_location(location),
            notes: Vec::new(),
        });
        Report {
            severity: diagnostic.severity(),
            message: diagnostic.message().to_owned(),
            location: self.wrap_location(location),
            notes: current_op.chain(diagnostic.notes().iter().map(|note| self.to_report(note, location))).collect(),
        }
    }

    /// Runs `work`, and reports what it emits and its error.
    pub(crate) fn reporting<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        let (result, emitted) = self.cx().collect_diagnostics(|| work(self));
        // MLIR has none of the core's lints, so a client does not expect them.
        emitted.into_iter().filter(|diagnostic| !diagnostic.is_lint()).for_each(|diagnostic| self.report(diagnostic));
        result.map_err(|error| self.report(error)).ok()
    }

    /// The handle of what was made. If that was refused, it reports why at `location` and gives null.
    pub(crate) fn wrap_checked<T: Item>(&self, location: MlirLocation, made: Result<impl Into<T>>) -> Ref<T> {
        self.wrap_or_null(made.map_err(|error| self.report(error.at(self, self.location(location)))).ok())
    }

    /// As [`wrap_checked`](Self::wrap_checked), for the functions that take no location.
    pub(crate) fn wrap_valid<T: Item>(&self, made: Result<impl Into<T>>) -> Ref<T> {
        self.wrap_checked(MlirLocation::NULL, made)
    }
}
