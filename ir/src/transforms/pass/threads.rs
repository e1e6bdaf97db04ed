//! Running a nested pipeline on several ops at once.
//!
//! An `Ir` has one writer. So the calling thread takes a snapshot of a batch of anchors, some thread transforms that
//! in a scratch `Ir` of its own, and the calling thread puts the results back, in order and under their old handles.
//!
//! A batch is kept only if it went quietly. At the first that fails, emits something or is seen to reach outside its
//! anchors, the sharing ends, and the caller goes on in place from there. So diagnostics come from one thread and
//! name the real ops, and a failure leaves the IR as one thread would.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::context::Context;
use crate::graph::snapshot::{ByKind, Depth, Handles, Positions, Snapshot};
use crate::graph::{Ir, Op, OpState, Region};
use crate::support::diagnostic::Result;
use crate::support::parallel::{self, Threads};
use crate::support::storage::Key;

/// A batch ends once it has this many ops. That is little enough to stay in the processor's cache.
const BATCH_OPS: usize = 512;
/// The others must not run out of work while the calling thread does a batch of its own.
const BATCHES_PER_THREAD: usize = 4;
/// More could not be kept busy by the one thread that copies.
const MOST_THREADS: usize = 16;

type Transform<'a> = &'a (dyn Fn(&mut Ir, Op) -> Result<()> + Sync);

/// Runs `transform` on the first so many of `anchors`, which are children of `parent`, and says how many.
pub(super) fn share(
    ir: &mut Ir,
    parent: Op,
    anchors: &[Op],
    positions: &mut Positions,
    transform: Transform<'_>,
) -> usize {
    // A scratch `Ir` has no outer symbol table and no blobs, and its edits are in no journal.
    if !parent.core_traits(ir).symbol_table || !ir.resources.blobs.is_empty() || ir.journal.is_some() {
        return 0;
    }
    let Some(threads) = ir.threads.worth_starting(ir, &mut anchors.iter().copied()) else { return 0 };
    let Some(table) = Table::new(ir, parent, anchors, positions) else { return 0 };
    let (threads, queue) = (threads.min(MOST_THREADS), Queue::default());
    let new_worker = || Worker { table: &table, transform, scratch: None };
    let help = || {
        let (_closer, mut worker) = (Closer(&queue), new_worker());
        while let Some(Turn::Work(number, batch)) = queue.next(Role::Helper) {
            queue.finish(number, worker.run(batch));
        }
    };
    let (mut sent, mut done) = (0, 0);
    parallel::beside(threads - 1, &help, &mut || {
        let (_closer, mut worker, mut pending, mut end) = (Closer(&queue), new_worker(), 0, anchors.len());
        loop {
            while sent < end && pending < threads * BATCHES_PER_THREAD {
                match Batch::take(ir, anchors, sent, positions) {
                    Some(batch) => {
                        (sent, pending) = (batch.anchors.end, pending + 1);
                        queue.add(batch);
                    }
                    None => end = sent,
                }
            }
            match (pending > 0).then(|| queue.next(Role::Caller)).flatten() {
                Some(Turn::Work(number, batch)) => queue.finish(number, worker.run(batch)),
                Some(Turn::Commit(Some(outcome))) => (done, pending) = (outcome.commit(ir, anchors), pending - 1),
                Some(Turn::Commit(None)) | None => return,
            }
        }
    });
    done
}

/// What a pass sees around its anchor: the symbol table, whose ops have empty regions.
struct Table {
    context: Context,
    state: OpState,
    children: Snapshot,
    /// Of each anchor, its position among the children.
    anchors: Vec<usize>,
}

impl Table {
    fn new(ir: &Ir, parent: Op, anchors: &[Op], positions: &mut Positions) -> Option<Self> {
        let (children, _) = Snapshot::take(ir, &[parent], Depth::Children, positions)?;
        let mut places = Vec::new();
        for (place, child) in parent.children(ir).enumerate() {
            if anchors.get(places.len()) == Some(&child) {
                places.push(place);
            }
        }
        Some(Self { context: ir.cx(), state: OpState::of(ir, parent), children, anchors: places })
    }
}

struct Batch {
    anchors: Range<usize>,
    snapshot: Snapshot,
    originals: Handles,
}

impl Batch {
    fn take(ir: &Ir, anchors: &[Op], start: usize, positions: &mut Positions) -> Option<Box<Self>> {
        let (mut end, mut ops) = (start, 0);
        while ops < BATCH_OPS && end < anchors.len() {
            (ops, end) = (ops + anchors[end].walk(ir).count(), end + 1);
        }
        let (snapshot, originals) = Snapshot::take(ir, &anchors[start..end], Depth::Whole, positions)?;
        Some(Box::new(Self { anchors: start..end, snapshot, originals }))
    }
}

/// A batch whose snapshot is of the transformed anchors, and what became of its originals.
struct Outcome {
    batch: Box<Batch>,
    kept: ByKind<Vec<Option<Key>>>,
    erased: Handles,
}

impl Outcome {
    /// Says how many anchors are done with this.
    fn commit(&self, ir: &mut Ir, anchors: &[Op]) -> usize {
        let roots = &anchors[self.batch.anchors.clone()];
        self.batch.originals.vacate(ir, roots, &self.erased);
        self.batch.snapshot.restore(ir, roots, &self.kept);
        self.batch.anchors.end
    }
}

struct Worker<'a> {
    table: &'a Table,
    transform: Transform<'a>,
    /// Made for the first batch, and again after one that left it in an unknown state.
    scratch: Option<Scratch>,
}

struct Scratch {
    ir: Ir,
    anchors: Vec<Op>,
    positions: Positions,
}

impl Scratch {
    fn new(table: &Table) -> Self {
        let (mut ir, mut state) = (Ir::new(&table.context), table.state.clone());
        ir.threads = Threads::ONE;
        state.regions.iter_mut().for_each(|region| *region = Region::new(&mut ir));
        let parent = state.create(&mut ir);
        table.children.restore(&mut ir, &[parent], &ByKind::default());
        let children: Vec<Op> = parent.children(&ir).collect();
        Self {
            ir,
            anchors: table.anchors.iter().map(|&place| children[place]).collect(),
            positions: Positions::default(),
        }
    }
}

impl Worker<'_> {
    /// `None` if the batch must be done in place.
    fn run(&mut self, mut batch: Box<Batch>) -> Option<Box<Outcome>> {
        let mut scratch = self.scratch.take().unwrap_or_else(|| Scratch::new(self.table));
        let Scratch { ir, anchors, positions } = &mut scratch;
        let roots = &anchors[batch.anchors.clone()];
        let copies = batch.snapshot.restore(ir, roots, &ByKind::default());
        let outside = copies.others_in(ir);

        let transform_all = || roots.iter().all(|&root| root.is_live(ir) && (self.transform)(ir, root).is_ok());
        let (has_succeeded, emitted) = self.table.context.collect_diagnostics(transform_all);
        if !has_succeeded || !emitted.is_empty() || !roots.iter().all(|root| root.is_live(ir)) {
            return None;
        }
        let (snapshot, edited) = Snapshot::take(ir, roots, Depth::Whole, positions)?;
        if edited.others_in(ir) != outside || !ir.resources.blobs.is_empty() {
            return None;
        }
        let (kept, erased) = batch.originals.follow(&copies, &edited, positions);
        edited.vacate(ir, roots, &edited);
        (batch.snapshot, self.scratch) = (snapshot, Some(scratch));
        Some(Box::new(Outcome { batch, kept, erased }))
    }
}

/// The batches between being taken and being committed.
#[derive(Default)]
struct Queue {
    state: Mutex<QueueState>,
    has_changed: Condvar,
}

#[derive(Default)]
struct QueueState {
    waiting: VecDeque<Box<Batch>>,
    /// Those that a thread has started, in order. `None` until it has finished.
    started: VecDeque<Option<Option<Box<Outcome>>>>,
    committed: usize,
    is_closed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Caller,
    Helper,
}

enum Turn {
    /// With the number of the batch.
    Work(usize, Box<Batch>),
    Commit(Option<Box<Outcome>>),
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, QueueState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, batch: Box<Batch>) {
        self.lock().waiting.push_back(batch);
        self.has_changed.notify_all();
    }

    /// Waits for something to do. `None` once the queue is closed.
    fn next(&self, role: Role) -> Option<Turn> {
        let mut state = self.lock();
        while !state.is_closed {
            if role == Role::Caller
                && let Some(outcome) = state.started.front_mut().and_then(Option::take)
            {
                state.started.pop_front();
                state.committed += 1;
                return Some(Turn::Commit(outcome));
            }
            if let Some(batch) = state.waiting.pop_front() {
                state.started.push_back(None);
                return Some(Turn::Work(state.committed + state.started.len() - 1, batch));
            }
            state = self.has_changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    fn finish(&self, number: usize, outcome: Option<Box<Outcome>>) {
        let mut state = self.lock();
        let position = number - state.committed;
        state.started[position] = Some(outcome);
        drop(state);
        self.has_changed.notify_all();
    }
}

/// Closes the queue when a thread leaves it, also in a panic, so that no other waits for ever.
struct Closer<'a>(&'a Queue);

impl Drop for Closer<'_> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.has_changed.notify_all();
    }
}
