//! Keeping the text of a draft in memory that the caller is done with. Its pages are mapped already, and each new one
//! would cost a page fault.

use std::ops::{DerefMut, Range};
use std::sync::{Mutex, PoisonError};

/// Such as the text that the IR was read from.
pub type SpareMemory = Box<dyn DerefMut<Target = [u8]> + Send>;

/// The memory, and how much of it is used.
pub(super) struct Spare(Mutex<(SpareMemory, usize)>);

impl Spare {
    pub(super) fn new(memory: SpareMemory) -> Self {
        Self(Mutex::new((memory, 0)))
    }

    /// Where it has put a copy of `text`, if there is room.
    pub(super) fn keep(&self, text: &[u8]) -> Option<Range<usize>> {
        let (memory, used) = &mut *self.0.lock().ok()?;
        let place = *used..*used + text.len();
        memory.get_mut(place.clone())?.copy_from_slice(text);
        *used = place.end;
        Some(place)
    }

    pub(super) fn into_memory(self) -> SpareMemory {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).0
    }
}
