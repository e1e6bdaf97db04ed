//! Parsing a large file on several threads, by speculation.
//!
//! The main thread goes through the whole text. Workers parse *pieces* a little ahead of it, each into an `Ir` of
//! its own. They guess from the indentation where an op starts, and what the default dialect is there. When the
//! main thread comes to the very place where a piece starts, it checks those guesses and commits the piece.
//!
//! Invariants:
//! - The result never depends on a guess: the IR, the order of its use lists and the diagnostics are those of one
//!   thread. The main thread parses a piece again if it cannot show that it would get the same.
//! - A worker reports nothing. A piece with an error or a warning is left to the main thread.
//!
//! The rest of the parser calls only [`read_file`] and [`OpParser::next_ops`].

mod commit;
mod names;
mod pieces;
mod split;
mod worker;

use super::{OpParser, Parser};
use crate::graph::{Block, Ir, Op};
use crate::support::diagnostic::Result;
use crate::support::parallel;
use crate::text::{ParseOptions, Source};
use pieces::Pieces;
use worker::{Alias, read_pieces};

/// A thread is not worth starting for fewer bytes.
const BYTES_PER_THREAD: usize = 1 << 17;
const SMALLEST_PIECE: usize = 1 << 14;
const MOST_PIECES: usize = 256;
/// So many of the next pieces are left to the main thread, which then seldom has to wait for one.
const LEAD: usize = 2;

/// What the main thread knows of the workers.
pub(super) struct Speculation<'a> {
    pieces: Option<&'a Pieces>,
    /// Where the next piece starts.
    next_start: usize,
    /// The aliases that workers take to be defined, and that the main thread has not confirmed.
    unconfirmed_aliases: Vec<Alias>,
}

impl Speculation<'_> {
    pub(super) const NONE: Self = Self { pieces: None, next_start: usize::MAX, unconfirmed_aliases: Vec::new() };
}

/// Reads a whole file, on as many threads as are worth starting.
pub(super) fn read_file(ir: &mut Ir, source: Source<'_>, options: ParseOptions) -> Result<Op> {
    let (cx, text) = (&ir.cx(), source.text());
    let most_threads = if options.piece_size.is_some() { usize::MAX } else { text.len() / BYTES_PER_THREAD };
    let workers = if most_threads < 2 { 0 } else { ir.threads.count().min(most_threads) - 1 };
    if workers == 0 {
        return OpParser::new(Parser::new(cx, source, options), ir).file();
    }
    let pieces = match options.piece_size {
        Some(size) => Pieces::new(text, size.get(), 0),
        None => Pieces::new(text, SMALLEST_PIECE.max(text.len() / MOST_PIECES), LEAD),
    };
    let speculate = || cx.silently(|| read_pieces(Parser::new(cx, source, options), &pieces));
    if options.piece_size.is_some() {
        parallel::beside(workers, &speculate, &mut || ());
    }
    let mut op = None;
    parallel::beside(workers, &speculate, &mut || {
        let speculation = Speculation { pieces: Some(&pieces), next_start: pieces.next_start(), ..Speculation::NONE };
        op = Some(OpParser { speculation, ..OpParser::new(Parser::new(cx, source, options), ir) }.file());
        pieces.close();
    });
    op.expect("the main thread has run")
}

impl OpParser<'_> {
    /// Reads the next op into `block`, or all that a worker has read from here. Gives the block
    /// that is open then.
    pub(super) fn next_ops(&mut self, block: Block) -> Result<Block> {
        if self.speculation.next_start <= self.cursor.offset
            && let Some(piece) = self.parsed_piece_here()
        {
            return self.commit(piece, block);
        }
        self.operation(block).map(|()| block)
    }
}
