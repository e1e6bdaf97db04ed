//! Reading the input.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::DerefMut;
use std::path::Path;
use std::{fs, thread};

use memmap2::MmapMut;
use tomlir::bytecode::is_bytecode;

/// Files of these sizes are worth a second thread. A larger one may not fit in memory, which `read_to_end` reports.
const HALVED: std::ops::Range<u64> = 1 << 22..1 << 31;

pub(super) type Bytes = Box<dyn DerefMut<Target = [u8]> + Send>;

/// Text, or else a stream of bytecode, which is never in memory as a whole.
pub(super) struct Input {
    pub(super) text: Bytes,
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
        return Ok(Input { text: Box::new(Vec::new()), bytecode: Some(Box::new(io::Cursor::new(text).chain(stream))) });
    }
    let large = path.filter(|_| !single_thread).map(|path| (path, fs::metadata(path).map_or(0, |found| found.len())));
    if let Some((path, len)) = large.filter(|(_, len)| HALVED.contains(len)) {
        return Ok(Input { text: Box::new(read_in_halves(path, len)?), bytecode: None });
    }
    stream.read_to_end(&mut text)?;
    Ok(Input { text: Box::new(text), bytecode: None })
}

/// As `fs::read`, but quicker for a large file. Most of that time goes to page faults, which huge pages make few and
/// threads can share.
fn read_in_halves(path: &Path, len: u64) -> io::Result<MmapMut> {
    let fill = |start, half: &mut [u8]| {
        let mut file = fs::File::open(path)?;
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(half)
    };
    let mut text = MmapMut::map_anon(len as usize)?;
    // It is only advice, which a kernel may refuse.
    #[cfg(target_os = "linux")]
    let _ = text.advise(memmap2::Advice::HugePage);
    let (first, second) = text.split_at_mut(len as usize / 2);
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || fill(len / 2, second))?;
        fill(0, first).and(other.join().expect("reading does not panic"))
    })?;
    Ok(text)
}
