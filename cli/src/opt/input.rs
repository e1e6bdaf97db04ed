//! The bytes of the input.

use std::io::{self, Read};
use std::ops::Deref;
use std::path::Path;

type Bytes = Box<dyn Deref<Target = [u8]>>;

/// Reads the file at `path`, or standard input.
pub(super) fn read(path: Option<&Path>) -> io::Result<Bytes> {
    let Some(path) = path else {
        let mut text = Vec::new();
        io::stdin().read_to_end(&mut text)?;
        return Ok(Box::new(text));
    };
    // Nothing else can run yet, and with small pages two thirds of the time go on faults.
    #[cfg(target_os = "linux")]
    if let Ok(len @ 0x40_0000..) = usize::try_from(path.metadata()?.len()) {
        let mut text = memmap2::MmapMut::map_anon(len)?;
        // A kernel without huge pages just gives small ones.
        _ = text.advise(memmap2::Advice::HugePage);
        std::fs::File::open(path)?.read_exact(&mut text)?;
        return Ok(Box::new(text));
    }
    Ok(Box::new(std::fs::read(path)?))
}
