//! Sharing out the pieces of a large file, as the threads come to need them.
//!
//! The first thread goes through the whole file. The others keep a little ahead of it, so what they
//! read is still in the cache when it is taken over, and a slow thread just gets fewer pieces.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::part::Part;
use super::split::Split;

/// A thread is not worth starting for fewer bytes.
pub(super) const SMALLEST_SHARE: usize = 1 << 17;
const SMALLEST_PIECE: usize = 1 << 14;
const MOST_PIECES: usize = 256;
/// So many of the next pieces are left to the first thread, which then seldom has to wait for one.
const LEAD: usize = 2;

struct Piece {
    split: Split,
    /// Locked while another thread reads the piece.
    state: Mutex<State>,
}

enum State {
    Open,
    /// With what another thread made of it, until that is taken.
    Claimed(Option<Box<Part>>),
}

#[derive(Default)]
pub(super) struct Pieces {
    all: Vec<Piece>,
    /// How many the first thread has come to.
    reached: AtomicUsize,
}

impl Pieces {
    pub(super) fn new(text: &[u8]) -> Self {
        let (len, mut pieces) = (SMALLEST_PIECE.max(text.len() / MOST_PIECES), Self::default());
        let mut least_indent = 0;
        for index in 1..text.len() / len {
            let Some(split) = Split::find(text, index * len..(index + 1) * len, least_indent) else { continue };
            least_indent = if pieces.all.is_empty() { split.indent } else { least_indent.min(split.indent) };
            pieces.all.push(Piece { split, state: Mutex::new(State::Open) });
        }
        pieces
    }

    /// Where the next piece that the first thread will come to starts.
    pub(super) fn next_start(&self) -> usize {
        self.start_of(self.reached.load(Relaxed))
    }

    fn start_of(&self, index: usize) -> usize {
        self.all.get(index).map_or(usize::MAX, |piece| piece.split.offset())
    }

    /// Brings the first thread to that piece. Waits for what another thread reads there.
    pub(super) fn reach_next(&self) -> Option<Box<Part>> {
        let mut state = self.all[self.reached.fetch_add(1, Relaxed)].state.lock().ok()?;
        match std::mem::replace(&mut *state, State::Claimed(None)) {
            State::Open => None,
            State::Claimed(part) => part,
        }
    }

    /// Leaves no pieces to claim.
    pub(super) fn close(&self) {
        self.reached.store(self.all.len(), Relaxed);
    }

    /// A piece for another thread, that starts at `offset` or later.
    pub(super) fn claim(&self, offset: usize) -> Option<Claim<'_>> {
        let mut open = 0;
        for index in self.reached.load(Relaxed)..self.all.len() {
            let Piece { split, state } = &self.all[index];
            let Some(mut state) = state.try_lock().ok().filter(|state| matches!(**state, State::Open)) else {
                continue;
            };
            open += 1;
            if open > LEAD && split.offset() >= offset {
                *state = State::Claimed(None);
                return Some(Claim { split: *split, end: self.start_of(index + 1), state });
            }
        }
        None
    }
}

pub(super) struct Claim<'a> {
    pub(super) split: Split,
    pub(super) end: usize,
    state: MutexGuard<'a, State>,
}

impl Claim<'_> {
    pub(super) fn deliver(mut self, part: Option<Box<Part>>) {
        *self.state = State::Claimed(part);
    }
}
