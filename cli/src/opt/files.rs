//! Reading the input.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::{fs, thread};

use tomlir::bytecode::is_bytecode;

/// Files of these sizes are worth a second thread. A larger one may not fit in memory, which `read_to_end` reports.
const HALVED: std::ops::Range<u64> = 1 << 22..1 << 31;

/// Text, or else a stream of bytecode, which is never in memory as a whole.
#[derive(Default)]
pub(super) struct Input {
    pub(super) text: Vec<u8>,
    pub(super) bytecode: Option<Box<dyn Read>>,
}

/// Opens `path`, or with none the standard input.
pub(super) fn open(path: Option<&Path>, single_thread: bool) -> io::Result<Input> {
    let mut stream: Box<dyn Read> = match path {
        Some(path) => Box::new(fs::File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut text = Vec::new();
    stream.by_ref().take(4).read_to_end(&mut text)?;
    if is_bytecode(&text) {
        return Ok(Input { bytecode: Some(Box::new(io::Cursor::new(text).chain(stream))), ..Input::default() });
    }
    match path.filter(|_| !single_thread).map(|path| (path, fs::metadata(path).map_or(0, |found| found.len()))) {
        Some((path, len)) if HALVED.contains(&len) => text = read_in_halves(path, len)?,
        _ => _ = stream.read_to_end(&mut text)?,
    }
    Ok(Input { text, bytecode: None })
}

/// Frees what [`open`] has read. If it is large, another thread does that, while this one names the values to print.
pub(super) fn close(text: Vec<u8>, single_thread: bool) {
    if !single_thread && HALVED.contains(&(text.len() as u64)) {
        // A thread that cannot start drops its closure.
        let _ = thread::Builder::new().spawn(move || drop(text));
    }
}

/// As `fs::read`, in half the time for a large file: most of that goes to page faults, which threads can share.
fn read_in_halves(path: &Path, len: u64) -> io::Result<Vec<u8>> {
    let fill = |start, half: &mut [u8]| {
        let mut file = fs::File::open(path)?;
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(half)
    };
    let mut text = vec![0; len as usize];
    let (first, second) = text.split_at_mut(len as usize / 2);
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || fill(len / 2, second))?;
        fill(0, first).and(other.join().expect("reading does not panic"))
    })?;
    Ok(text)
}
