//! Handing out the pieces of a file, each to at most one worker.
//!
//! Workers keep only a little ahead of the main thread, so what they parse is still in the processor's cache when it
//! is committed, and a slow worker just gets fewer pieces.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::split::Split;
use super::worker::ParsedPiece;

struct Piece {
    split: Split,
    /// Locked while a worker reads the piece.
    state: Mutex<State>,
}

enum State {
    Open,
    /// With what a worker made of it, until that is taken.
    Claimed(Option<Box<ParsedPiece>>),
}

pub(super) struct Pieces {
    all: Vec<Piece>,
    /// How many the main thread has come to.
    reached: AtomicUsize,
    /// How many of the next pieces are left to the main thread.
    lead: usize,
}

impl Pieces {
    /// Cuts `text` about every `len` bytes.
    pub(super) fn new(text: &[u8], len: usize, lead: usize) -> Self {
        let mut pieces = Self { all: Vec::new(), reached: AtomicUsize::new(0), lead };
        let mut least_indent = 0;
        for index in 1..text.len() / len {
            let Some(split) = Split::find(text, index * len..(index + 1) * len, least_indent) else { continue };
            least_indent = if pieces.all.is_empty() { split.indent } else { least_indent.min(split.indent) };
            pieces.all.push(Piece { split, state: Mutex::new(State::Open) });
        }
        pieces
    }

    /// Where the next piece that the main thread will come to starts.
    pub(super) fn next_start(&self) -> usize {
        self.start_of(self.reached.load(Relaxed))
    }

    fn start_of(&self, index: usize) -> usize {
        self.all.get(index).map_or(usize::MAX, |piece| piece.split.offset())
    }

    /// Brings the main thread to that piece. Waits for what a worker reads there.
    pub(super) fn reach_next(&self) -> Option<Box<ParsedPiece>> {
        let mut state = self.all[self.reached.fetch_add(1, Relaxed)].state.lock().ok()?;
        match std::mem::replace(&mut *state, State::Claimed(None)) {
            State::Open => None,
            State::Claimed(piece) => piece,
        }
    }

    /// Leaves no pieces to claim.
    pub(super) fn close(&self) {
        self.reached.store(self.all.len(), Relaxed);
    }

    /// A piece for a worker, that starts at `offset` or later.
    pub(super) fn claim(&self, offset: usize) -> Option<Claim<'_>> {
        let mut open = 0;
        for index in self.reached.load(Relaxed)..self.all.len() {
            let Piece { split, state } = &self.all[index];
            let Some(mut state) = state.try_lock().ok().filter(|state| matches!(**state, State::Open)) else {
                continue;
            };
            open += 1;
            if open > self.lead && split.offset() >= offset {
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
    pub(super) fn deliver(mut self, piece: Option<Box<ParsedPiece>>) {
        *self.state = State::Claimed(piece);
    }
}
