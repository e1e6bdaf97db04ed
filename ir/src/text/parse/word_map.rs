//! A map from the short words of a text, such as the names of ops and values.

use super::text_map::TextMap;

const CACHE_SLOTS: usize = 128;

/// Keeps as many low bytes as its index says.
const MASKS: [u128; 17] = {
    let (mut masks, mut len) = ([0; 17], 1);
    while len < masks.len() {
        masks[len] = masks[len - 1] << 8 | 0xff;
        len += 1;
    }
    masks
};

/// A hash map behind a small cache. The cache pads a word with zero bytes, so no word may end in one.
pub(super) struct WordMap<'a, T> {
    all: TextMap<'a, T>,
    /// Words that fit one number are found by that, with no hashing or comparing of bytes.
    cache: Box<[Option<(Packed, T)>; CACHE_SLOTS]>,
}

#[derive(Clone, Copy, PartialEq)]
struct Packed([u64; 2]);

impl Packed {
    fn new(rest: &[u8], len: usize) -> Option<Self> {
        let bytes = u128::from_le_bytes(*rest.first_chunk()?) & MASKS.get(len)?;
        Some(Self([bytes as u64, (bytes >> 64) as u64]))
    }

    fn slot(self) -> usize {
        let [low, high] = self.0;
        (low.wrapping_add(high).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - CACHE_SLOTS.ilog2())) as usize
    }
}

impl<T: Copy> Default for WordMap<'_, T> {
    fn default() -> Self {
        Self { all: TextMap::default(), cache: Box::new([None; CACHE_SLOTS]) }
    }
}

impl<'a, T: Copy> WordMap<'a, T> {
    /// The meaning of the first `len` bytes of `rest`.
    #[inline(always)]
    pub(super) fn get(&mut self, rest: &'a [u8], len: usize) -> Option<T> {
        let cached = Packed::new(rest, len).and_then(|word| self.cache[word.slot()].filter(|entry| entry.0 == word));
        cached.map(|entry| entry.1).or_else(|| self.look_up(rest, len))
    }

    #[inline(never)]
    fn look_up(&mut self, rest: &'a [u8], len: usize) -> Option<T> {
        let meaning = self.find(&rest[..len])?;
        self.add_to_cache(rest, len, meaning);
        Some(meaning)
    }

    pub(super) fn find(&self, word: &[u8]) -> Option<T> {
        self.all.get(word)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&'a [u8], T)> {
        self.all.iter()
    }

    pub(super) fn insert(&mut self, rest: &'a [u8], len: usize, meaning: T) {
        self.all.insert(&rest[..len], meaning);
        self.add_to_cache(rest, len, meaning);
    }

    fn add_to_cache(&mut self, rest: &[u8], len: usize, meaning: T) {
        if let Some(word) = Packed::new(rest, len) {
            self.cache[word.slot()] = Some((word, meaning));
        }
    }
}
