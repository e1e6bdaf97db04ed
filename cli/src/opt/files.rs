//! Reading the input.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::{fs, thread};

/// Files of these sizes are worth a second thread. A larger one may not fit in memory, which `fs::read` reports.
const HALVED: std::ops::Range<u64> = 1 << 22..1 << 31;

pub(super) fn read_stdin() -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    io::stdin().read_to_end(&mut text).map(|_| text)
}

/// As `fs::read`, in half the time for a large file: most of that goes to page faults, which threads can share.
pub(super) fn read_in_halves(path: &Path) -> io::Result<Vec<u8>> {
    let len = fs::metadata(path)?.len();
    if !HALVED.contains(&len) {
        return fs::read(path);
    }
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
