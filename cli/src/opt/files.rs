//! The input and the output file.

use std::io::{self, Read, Seek, SeekFrom, Write};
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

/// Makes `path` hold `text`. If that fails a file gets its old text back, since it may be the input. It is
/// written in place, which keeps its owner and its links.
pub(super) fn replace(path: &Path, text: &[u8]) -> io::Result<()> {
    let Some(old) = path.is_file().then(|| fs::read(path).ok()).flatten() else { return fs::write(path, text) };
    let mut file = fs::File::options().write(true).open(path)?;
    let mut overwrite = |text: &[u8]| {
        file.rewind()?;
        file.write_all(text)?;
        file.set_len(text.len() as u64)
    };
    overwrite(text).inspect_err(|_| _ = overwrite(&old))
}
